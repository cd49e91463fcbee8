"""The referee: it takes a move and returns events. It does no I/O and reads no clock."""

from mao.referee.judge import Referee
from mao.referee.rulebook import Rulebook

__all__ = ["Referee", "Rulebook"]
