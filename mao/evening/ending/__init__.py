"""When a match is over: the reveal, and what the table does next."""
