"""A match of several hands: its scores, its added rules, and what each seat may know of it."""

from mao.match.match import Match, Standing

__all__ = ["Match", "Standing"]
