"""Working out the rules, and who wrote them."""
