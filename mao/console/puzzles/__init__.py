"""The ladder, and the table at which a puzzle is played."""

from mao.console.puzzles.flows import puzzles

__all__ = ["puzzles"]
