"""One line of speech, and which of its words have been accounted for."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from itertools import accumulate
from typing import NamedTuple, TypeVar

from mao.cards import RANK_NAMES, read_card
from mao.speech.typos import LONG_WORD, forgiven
from mao.speech.words import QUESTION_MARK, as_heard, words_of

T = TypeVar("T")
_GESTURE = re.compile(r"\*+([^*]+)\*+")


class Claim(IntEnum):
    LOOSE = 0
    # No longer talking, but a ban can still catch it.
    EXCUSED = 1
    OWED = 2


class Found(NamedTuple):
    start: int
    typos: int
    end: int


class Run:
    """The words of a line, or the words of its gestures."""

    def __init__(self, words: list[str], *, gesture: bool = False) -> None:
        self.words = words
        self.gesture = gesture
        self.claims = [Claim.LOOSE] * len(words)
        # Where the phrases that rules called for were said.
        self.phrases: list[Found] = []

    @property
    def loose(self) -> int:
        return self.claims.count(Claim.LOOSE)

    def find(self, phrase: str) -> Found | None:
        """Where a phrase was said among the loose words: with the fewest typos, and then the earliest."""
        wanted = words_of(phrase, self.gesture)
        if not wanted or Claim.LOOSE not in self.claims:
            return None
        size, exact = len(wanted), list(wanted)
        for start in range(len(self.words) - size + 1):
            if self.words[start : start + size] == exact and not any(self.claims[start : start + size]):
                return Found(start, 0, start + size)
        return min(self._forgiving(wanted), key=lambda found: (found.typos, found.start), default=None)

    def take(self, phrase: str, claim: Claim = Claim.OWED) -> Found | None:
        found = self.find(phrase)
        if found:
            self.mark(found, claim)
        return found

    def mark(self, found: Found, claim: Claim) -> None:
        self.claims[found.start : found.end] = [claim] * (found.end - found.start)

    def first_of(self, options: Iterable[tuple[str, T]]) -> tuple[Found, T] | None:
        """The option that was said first. Words inside a card's name are no choice on their own."""
        said = []
        for phrase, option in options:
            said += [(found, option) for found in self._each(phrase) if not self._in_a_card_name(found)]
        return min(said, key=lambda each: (each[0].start, each[0].typos, -each[0].end), default=None)

    def has(self, phrase: str) -> bool:
        """Whether these exact words were said where they weren't owed."""
        wanted = [word for word in as_heard(phrase, self.gesture) if word != QUESTION_MARK]
        size = len(wanted)
        return bool(size) and any(
            self.words[start : start + size] == wanted and Claim.OWED not in self.claims[start : start + size]
            for start in range(len(self.words) - size + 1)
        )

    def _each(self, phrase: str) -> list[Found]:
        wanted = words_of(phrase, self.gesture)
        return list(self._forgiving(wanted)) if wanted and Claim.LOOSE in self.claims else []

    def _in_a_card_name(self, found: Found) -> bool:
        before = self.words[max(0, found.start - 2) : found.start]
        return (
            len(before) == 2
            and (before[1] == "of" or forgiven(before[1], "of"))
            and any(before[0] == rank or forgiven(before[0], rank) for rank in RANK_NAMES)
        )

    def _forgiving(self, wanted: Sequence[str]) -> Iterator[Found]:
        """Spacing doesn't count, so match letters; but a phrase starts and ends where words do."""
        words = [word if not claim else "\0" for word, claim in zip(self.words, self.claims, strict=True)]
        letters = "".join(words)
        edges = {offset: place for place, offset in enumerate(accumulate(map(len, words), initial=0))}
        # After so many words of the phrase: (first word, letter reached, short typo spent) -> fewest typos.
        reached: list[dict[tuple[int, int, bool], int]] = [{} for _ in range(len(wanted) + 1)]
        reached[0] = {(place, offset, len(wanted) == 1): 0 for offset, place in edges.items()}

        def reach(count: int, state: tuple[int, int, bool], typos: int) -> None:
            reached[count][state] = min(typos, reached[count].get(state, typos))

        for count, word in enumerate(wanted):
            short = len(word) < LONG_WORD
            for (start, at, spent), typos in reached[count].items():
                if letters.startswith(word, at):
                    reach(count + 1, (start, at + len(word), spent), typos)
                for end in range(at + len(word) - 1, at + len(word) + 2) if not (short and spent) else ():
                    typed = letters[at:end]
                    if (
                        end <= len(letters)
                        and forgiven(typed, word)
                        and "\0" not in typed
                        and not any(inner in edges for inner in range(at + 1, end))
                    ):
                        reach(count + 1, (start, end, spent or short), typos + 1)
                if word in RANK_NAMES and edges.get(at, len(words)) < len(words):
                    card, code = read_card(words[edges[at]]), words[edges[at]]
                    name = card.name.split() if card else []
                    if name and list(wanted[count : count + len(name)]) == name:
                        reach(count + len(name), (start, at + len(code), spent), typos)
        for (start, at, _), typos in reached[-1].items():
            if edges.get(at, 0) > start:
                yield Found(start, typos, edges[at])


class Speech:
    def __init__(self, text: str) -> None:
        self.text = text
        gestures = _GESTURE.findall(text) if "*" in text else []
        words: list[str] = []
        # The place of the word that each question mark follows.
        self._questions: list[int] = []
        for word in as_heard(_GESTURE.sub(" ", text) if gestures else text):
            if word == QUESTION_MARK:
                self._questions.append(len(words) - 1)
            else:
                words.append(word)
        self.said = Run(words)
        done = [word for each in gestures for word in as_heard(each, gesture=True)]
        self.done = Run(done, gesture=True)

    def run(self, gesture: bool) -> Run:
        return self.done if gesture else self.said

    def afresh(self) -> Speech:
        """The same line with nothing claimed."""
        return Speech(self.text)

    def copy(self) -> Speech:
        """The same line, with the same claims, to try things on."""
        twin = self.afresh()
        twin.said.claims, twin.done.claims = self.said.claims[:], self.done.claims[:]
        return twin

    @property
    def is_question(self) -> bool:
        """It has a question mark that doesn't end a phrase that was called for."""
        phrases = self.said.phrases
        return any(all(not each.start <= place < each.end for each in phrases) for place in self._questions)


SILENCE = Speech("")
