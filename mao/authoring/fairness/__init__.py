"""The fairness test: bots that know every rule try a new one before it is sealed."""

from mao.authoring.fairness.verdict import Verdict, playtest

__all__ = ["Verdict", "playtest"]
