"""Bots: some know the rules, and some work them out at the table."""

from mao.bots.kinds import KINDS
from mao.bots.roster import Roster, play_hand

__all__ = ["KINDS", "Roster", "play_hand"]
