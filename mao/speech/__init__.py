"""Hearing what players say: forgiving about typing, exact about words."""

from mao.speech.line import SILENCE, Claim, Run, Speech
from mao.speech.phrase import Phrase
from mao.speech.words import words_of

__all__ = ["SILENCE", "Claim", "Phrase", "Run", "Speech", "words_of"]
