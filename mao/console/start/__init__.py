"""The start screen, and all that it leads to."""

from mao.console.start.welcome import welcome

__all__ = ["welcome"]
