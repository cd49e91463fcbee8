"""Hand after hand, with scores; and what each seat may know of it."""

from mao.match.match import Match, Standing

__all__ = ["Match", "Standing"]
