"""The rules in force, compiled. They return effects, and change nothing."""

from mao.rulebook.rulebook import Rulebook

__all__ = ["Rulebook"]
