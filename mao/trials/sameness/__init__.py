"""Judges a theory by what it does: two rules are the same if the real referee can't tell them apart."""

from mao.trials.sameness.comparing import Comparison, compare
from mao.trials.sameness.twins import Difference

__all__ = ["Comparison", "Difference", "compare"]
