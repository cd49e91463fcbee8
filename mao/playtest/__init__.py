"""The fairness test: bots that know every rule try a new one before it is sealed."""

from mao.playtest.verdict import Verdict, playtest

__all__ = ["Verdict", "playtest"]
