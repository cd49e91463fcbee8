"""How speech is judged."""
