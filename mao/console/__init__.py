"""What players see: the full-screen console, and plain mode."""
