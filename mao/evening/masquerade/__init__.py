"""The game in which everyone seals a rule, and then works out whose is whose."""
