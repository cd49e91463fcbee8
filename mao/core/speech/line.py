"""One line of speech, and which of its words have been accounted for."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from typing import TypeVar

from mao.core.speech.matching import CLAIMED, Span, Words, first_among, places_of
from mao.core.speech.words import MARKS, QUESTION_MARK, SIGN_MARK, as_heard, is_noise, words_of

T = TypeVar("T")
_GESTURE = re.compile(r"[*＊]+([^*＊]+)[*＊]+")


class Claim(IntEnum):
    """Whether a spoken word is accounted for: not at all, as allowed, or as part of a phrase that was owed."""

    LOOSE = 0
    # No longer talking, but a ban can still catch it.
    EXCUSED = 1
    OWED = 2


# Plain names for the referee's inner loops: in Python 3.11 it is slow to look up a member of an enum.
LOOSE, EXCUSED, OWED = Claim


class WordRun:
    """The spoken words of a line, or the words of its gestures, with the claim on each."""

    def __init__(self, words: Words, signs: tuple[int, ...] = (), *, gesture: bool = False) -> None:
        self.words = words
        # The places of words that were typed as signs. Where no phrase wants one, it is only punctuation.
        self.signs = signs
        self.gesture = gesture
        self.claims = [LOOSE] * len(words)
        # Where the phrases that rules called for were said.
        self.phrases: list[Span] = []

    @property
    def loose(self) -> int:
        """How many words nothing has claimed."""
        loose = self.claims.count(LOOSE)
        return loose - sum(self.claims[place] == LOOSE for place in self.signs) if self.signs else loose

    def find(self, phrase: str) -> Span | None:
        """Find a phrase among the unclaimed words, preferring the fewest typos and then the earliest place."""
        if LOOSE not in self.claims:
            return None
        places = places_of(words_of(phrase, self.gesture), self._loose_words())
        return places[0] if places else None

    def take(self, phrase: str, claim: Claim = OWED) -> Span | None:
        """Find a phrase and claim its words, so that they can't count twice."""
        found = self.find(phrase)
        if found:
            self.mark(found, claim)
        return found

    def mark(self, found: Span, claim: Claim) -> None:
        """Put a claim on the words of a match."""
        self.claims[found.start : found.end] = [claim] * (found.end - found.start)

    def first_of(self, options: Iterable[tuple[str, T]]) -> tuple[Span, T] | None:
        """Find which of some (phrase, value) options was said first. Words inside a card's name don't count."""
        options = tuple(options)
        first = first_among(options, self.words, self._loose_words())
        return (first[0], options[first[1]][1]) if first else None

    def has(self, phrase: str) -> bool:
        """Whether these exact words were said where they weren't owed."""
        wanted = _exact_words(phrase, self.gesture)
        size = len(wanted)
        return (
            bool(size)
            and wanted[0] in self.words
            and any(
                self.words[start : start + size] == wanted and OWED not in self.claims[start : start + size]
                for start in range(len(self.words) - size + 1)
            )
        )

    def _loose_words(self) -> Words:
        if not any(self.claims):
            return self.words
        return tuple(
            [CLAIMED if claim else word for word, claim in zip(self.words, self.claims, strict=True)]
        )


class Speech:
    """One line of speech, split into the words `said` and the `*gestures*` `done`, for rules to claim."""

    def __init__(self, text: str) -> None:
        self.text = text
        said, done, self._questions, signs = _taken_apart(text)
        self.said, self.done = WordRun(said, signs), WordRun(done, gesture=True)
        self.is_tested = False

    def run(self, gesture: bool) -> WordRun:
        """Return the gestures' words, or else the spoken ones."""
        return self.done if gesture else self.said

    def run_for(self, phrase: str, gesture: bool) -> WordRun:
        """Return the words in which to look for a phrase. A noise counts whether it was said or acted."""
        own, other = self.run(gesture), self.run(not gesture)
        crosses = other.words and is_noise(words_of(phrase)) and not own.find(phrase)
        return other if crosses else own

    def run_with_leftovers(self, gesture: bool) -> WordRun:
        """Return the words in which to look for anything unclaimed. A noise counts whether it was said or acted."""
        own, other = self.run(gesture), self.run(not gesture)
        left = [word for word, claim in zip(other.words, other.claims, strict=True) if claim == LOOSE]
        return other if not own.loose and is_noise(left) else own

    def has(self, phrase: str, gesture: bool) -> bool:
        """Whether a phrase is among the unclaimed words, typos forgiven."""
        return self.run_for(phrase, gesture).find(phrase) is not None

    def afresh(self) -> Speech:
        """Return a copy of the line with nothing claimed."""
        return Speech(self.text)

    def for_a_test(self) -> Speech:
        """Return the line afresh for a rule to test, and note that the verdict may depend on it."""
        self.is_tested = True
        return self.afresh()

    def copy(self) -> Speech:
        """Return a copy of the line with the same claims, to try things on."""
        twin = self.afresh()
        twin.said.claims, twin.done.claims = self.said.claims[:], self.done.claims[:]
        return twin

    @property
    def is_all_owed(self) -> bool:
        """Whether the line is nothing but phrases that were owed, with no gesture or question mark."""
        said = self.said
        return said.claims.count(OWED) == len(said.words) and not (self.done.words or self._questions)

    @property
    def is_question(self) -> bool:
        """Whether the line has a question mark, other than in a phrase that was owed."""
        phrases = self.said.phrases
        return any(all(not each.start <= place < each.end for each in phrases) for place in self._questions)


@lru_cache(maxsize=1024)
def _exact_words(phrase: str, gesture: bool) -> Words:
    return tuple(word for word in as_heard(phrase, gesture) if word not in MARKS)


@lru_cache(maxsize=1024)
def _taken_apart(text: str) -> tuple[Words, Words, tuple[int, ...], tuple[int, ...]]:
    """Split a line into spoken words, gesture words, and the places of words that end a question or were signs."""
    said: list[str] = []
    marked: dict[str, list[int]] = {mark: [] for mark in MARKS}
    for word in as_heard(_GESTURE.sub(" ", text)):
        if word in MARKS:
            marked[word].append(len(said) - 1)
        else:
            said.append(word)
    done = [word for each in _GESTURE.findall(text) for word in as_heard(each, gesture=True)]
    return tuple(said), tuple(done), tuple(marked[QUESTION_MARK]), tuple(marked[SIGN_MARK])


SILENCE = Speech("")
