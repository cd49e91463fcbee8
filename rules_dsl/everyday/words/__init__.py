"""Finds the words that no pattern can list: phrases, gestures and titles."""
