"""The ladder, and the table at which a puzzle is played."""

from mao.console.puzzles.flows import experiments, puzzles

__all__ = ["experiments", "puzzles"]
