"""Bots play hand after hand, to show how a game or a rule turns out."""

from mao.simulate.playing import HandResult, Simulation

__all__ = ["HandResult", "Simulation"]
