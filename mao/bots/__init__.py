"""Bots: some know the rules, and some work them out at the table."""

from mao.bots.company import Company, play_hand
from mao.bots.kinds import KINDS

__all__ = ["KINDS", "Company", "play_hand"]
