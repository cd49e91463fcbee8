"""Puzzles for one: a hidden rule, found by experiment and stated in the player's own words."""
