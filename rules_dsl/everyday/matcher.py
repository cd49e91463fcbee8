"""Finds every way in which the grammar fits a line, so that a second reading is never overlooked."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules_dsl.everyday.open_words import FREE_WORDS, OPEN_WORDS
from rules_dsl.everyday.openings import options_before, wordings_before
from rules_dsl.everyday.patterns import Choice, Literal, Option, Part, Wording
from rules_dsl.everyday.riders.rider import Rider, Riders
from rules_dsl.everyday.tokens import Line

_SLOT = re.compile(r"<([a-z0-9 ]+)(?:\|([^>]*))?>")
# Readings multiply from clause to clause. No rule that a person means has anything like this many.
_MOST_READINGS = 300
_NO_RIDERS: Riders = frozenset()
# No rider comes between these and the words that they lead up to.
_UNFINISHED = frozenset(("a", "an", "the", "any", "every", "each", "of", "on", "with", "or", "nor"))

# How far a pattern has got, what its parts have meant so far, and the riders met on the way.
_Progress = tuple[int, tuple[tuple[str, str], ...], Riders]


class Match(NamedTuple):
    end: int
    meaning: str
    riders: Riders = _NO_RIDERS


class TangledError(Exception):
    """The line has too many readings to weigh."""


class Matcher:
    """Filler is passed over wherever it stands. Given a `strict` matcher of the same line, so are riders."""

    def __init__(self, line: Line, strict: "Matcher | None" = None) -> None:
        self.line = line
        self.reached = 0  # tokens that some wording has accounted for
        self._strict = strict
        self._known: dict[tuple[str, int], list[Match]] = {}
        # From each position, the tokens that could be matched next, with the riders passed over to reach each.
        self._ahead: dict[int, list[tuple[int, Riders]]] = {len(line.tokens): []}
        self.endings = {len(line.tokens)}  # the positions that have only filler after them
        for index, token in reversed(list(enumerate(line.tokens))):
            beyond = self._ahead[index + token.filler] if token.filler else []
            self._ahead[index] = list(
                dict.fromkeys([(index, _NO_RIDERS), *beyond, *self._past_riders(index)])
            )
            if index + token.filler in self.endings:
                self.endings.add(index)
        self._forms = [{token.stem, f"'{token.spelling}"} for token in line.tokens]
        self._words_ahead = {
            at: frozenset(form for index, _ in ahead for form in self._forms[index])
            for at, ahead in self._ahead.items()
        }

    def matches(self, name: str, start: int) -> list[Match]:
        if (known := self._known.get((name, start))) is None:
            known = self._known[name, start] = list(dict.fromkeys(self._search(name, start)))
        return known

    def _past_riders(self, start: int) -> Iterator[tuple[int, Riders]]:
        if not self._strict or not _UNFINISHED.isdisjoint(self.line.spellings(max(start - 1, 0), start)):
            return
        for end, _, riders in self._strict.matches("rider", start):
            yield from ((index, riders | further) for index, further in self._ahead[end])

    def _search(self, name: str, start: int) -> Iterator[Match]:
        if name in OPEN_WORDS:
            for index, riders in self._ahead[start]:
                if not (riders and name in FREE_WORDS):
                    for end, meaning in OPEN_WORDS[name](self.line, index):
                        if name not in FREE_WORDS:
                            self.reached = max(self.reached, end)
                        yield Match(end, meaning, riders)
        elif self._strict and name == "and then":
            # A rider between two effects belongs to one of them, so there a new sentence must start.
            for match in self._strict.matches(name, start):
                if not any(riders for _, riders in (*self._ahead[start], *self._ahead[match.end])):
                    yield match
        else:
            for wording, open_words in wordings_before(name, self._words_ahead[start]):
                if not open_words or any(self.matches(each, start) for each in open_words):
                    for progress in self._choose(wording.pattern, [(start, (), _NO_RIDERS)]):
                        yield _translate(wording, progress)

    def _choose(self, choice: Choice, so_far: list[_Progress]) -> list[_Progress]:
        onward: list[_Progress] = []
        for option in self._options(choice, so_far):
            progress = so_far
            for step in option:
                if isinstance(step, Literal):
                    progress = self._take_word(step, progress)
                elif isinstance(step, Part):
                    progress = self._take_part(step, progress)
                else:
                    progress = self._choose(step, progress)
                if not progress:
                    break
            onward += progress
        return _distinct(onward)

    def _options(self, choice: Choice, so_far: list[_Progress]) -> Sequence[Option]:
        if len(so_far) > 1:
            return choice.options
        return options_before(choice, self._words_ahead[so_far[0][0]])

    def _take_word(self, literal: Literal, so_far: list[_Progress]) -> list[_Progress]:
        onward: list[_Progress] = []
        for at, parts, riders in so_far:
            for index, passed in self._ahead[at]:
                if not literal.words.isdisjoint(self._forms[index]):
                    onward.append((index + 1, parts, riders | passed if passed else riders))
                    self.reached = max(self.reached, index + 1)
        return onward

    def _take_part(self, part: Part, so_far: list[_Progress]) -> list[_Progress]:
        onward: list[_Progress] = []
        for at, parts, earlier in so_far:
            for end, meaning, own in self.matches(part.name, at):
                riders = earlier | own if own else earlier
                if not meaning:
                    onward.append((end, parts, riders))
                elif dict(parts).get(part.label, meaning) == meaning:
                    onward.append((end, (*parts, (part.label, meaning)), riders))
        return _distinct(onward)


def _distinct(progress: list[_Progress]) -> list[_Progress]:
    if len(progress) > 1 and len(progress := list(dict.fromkeys(progress))) > _MOST_READINGS:
        raise TangledError
    return progress


def _translate(wording: Wording, progress: _Progress) -> Match:
    end, parts, riders = progress
    if wording.riders:
        riders |= {Rider(role, _fill(words, dict(parts))) for role, words in wording.riders}
    return Match(end, _fill(wording.translation, dict(parts)), riders)


def _fill(translation: str | None, parts: dict[str, str]) -> str:
    if translation is None:
        return " ".join(parts.values())
    return " ".join(_SLOT.sub(lambda slot: parts.get(slot[1], slot[2] or ""), translation).split())
