"""The language that Mao's rules are written in."""

from rules_dsl.errors import RuleError
from rules_dsl.parser import parse
from rules_dsl.printer import read_back

__all__ = ["RuleError", "parse", "read_back"]
