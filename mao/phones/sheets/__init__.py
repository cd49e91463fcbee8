"""What a phone shows away from the felt: prompts for the whole table, and those for one player alone."""
