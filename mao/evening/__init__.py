"""An evening's match, with its bots, its save and all that happens between hands. Screens drive this."""
