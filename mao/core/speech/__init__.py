"""Hearing what players say: forgiving about typing, exact about words."""

from mao.core.speech.line import SILENCE, Claim, Speech, WordRun
from mao.core.speech.phrase import Phrase
from mao.core.speech.words import words_of

__all__ = ["SILENCE", "Claim", "Phrase", "Speech", "WordRun", "words_of"]
