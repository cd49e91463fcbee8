"""Bots that work the rules out, from nothing but their seat's view.

A `Watch` follows the hand on a `Shadow` table, which runs the rules that the learner knows, and writes down
as `Evidence` whatever those don't explain. The `Mind` fits a `Theory` to each question in the evidence: what is
said, what is banned, who goes next. That is the hand's `Study`, and the `Learner` acts on it.
"""

from mao.bots.learning.learner import Learner

__all__ = ["Learner"]
