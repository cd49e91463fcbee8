"""Hearing what players say: forgiving about typing, exact about words."""

from mao.core.speech.line import SILENCE, Claim, Run, Speech
from mao.core.speech.phrase import Phrase
from mao.core.speech.words import words_of

__all__ = ["SILENCE", "Claim", "Phrase", "Run", "Speech", "words_of"]
