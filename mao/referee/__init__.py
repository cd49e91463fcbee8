"""The referee: it takes a move and returns events. It does no I/O and reads no clock."""

from mao.referee.judge import Referee

__all__ = ["Referee"]
