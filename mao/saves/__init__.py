"""Saved matches: one SQLite file each."""
