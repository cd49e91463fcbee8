"""Generates scenarios in which two tables may part, in the manner of property-based testing."""

from mao.trials.search.scenarios import Search
from mao.trials.search.space import SearchSpace

__all__ = ["Search", "SearchSpace"]
