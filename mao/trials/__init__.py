"""What a rule does, found by trying it on the real referee."""
