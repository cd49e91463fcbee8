"""Finds every way in which the grammar fits a line, so that a second reading is never overlooked."""

import re
from collections.abc import Iterator, Sequence

from rules_dsl.everyday.open_words import OPEN_WORDS, Line, Match
from rules_dsl.everyday.openings import options_before, wordings_before
from rules_dsl.everyday.patterns import Choice, Literal, Option, Part

_SLOT = re.compile(r"<([a-z0-9 ]+)(?:\|([^>]*))?>")
# Readings multiply from clause to clause. No rule that a person means has anything like this many.
_MOST_READINGS = 300

# How far a pattern has got, and what its parts have meant so far.
_Progress = tuple[int, tuple[tuple[str, str], ...]]


class TangledError(Exception):
    """The line has too many readings to weigh."""


class Matcher:
    def __init__(self, line: Line) -> None:
        self.line = line
        self.reached = 0  # tokens that some wording has accounted for
        self._known: dict[tuple[str, int], list[Match]] = {}
        # From each position, the tokens that could be matched next if filler is passed over.
        self._ahead: dict[int, list[int]] = {len(line.tokens): []}
        self._endings = {len(line.tokens)}
        for index, token in reversed(list(enumerate(line.tokens))):
            self._ahead[index] = [index, *self._ahead[index + token.filler]] if token.filler else [index]
            if index + token.filler in self._endings:
                self._endings.add(index)
        self._forms = [{token.stem, f"'{token.spelling}"} for token in line.tokens]
        self._words_ahead = {
            at: frozenset(form for index in ahead for form in self._forms[index])
            for at, ahead in self._ahead.items()
        }

    def translations(self, name: str) -> list[str]:
        """What the whole line could mean, as a wording of this name."""
        return list(dict.fromkeys(meaning for end, meaning in self.matches(name, 0) if end in self._endings))

    def matches(self, name: str, start: int) -> list[Match]:
        if (known := self._known.get((name, start))) is None:
            known = self._known[name, start] = list(dict.fromkeys(self._search(name, start)))
        return known

    def _search(self, name: str, start: int) -> Iterator[Match]:
        if name in OPEN_WORDS:
            for index in self._ahead[start]:
                yield from OPEN_WORDS[name](self.line, index)
        else:
            for wording, open_words in wordings_before(name, self._words_ahead[start]):
                if not open_words or any(self.matches(each, start) for each in open_words):
                    for end, parts in self._choose(wording.pattern, [(start, ())]):
                        yield end, " ".join(_fill(wording.translation, dict(parts)).split())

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
        for at, parts in so_far:
            for index in self._ahead[at]:
                if not literal.words.isdisjoint(self._forms[index]):
                    onward.append((index + 1, parts))
                    self.reached = max(self.reached, index + 1)
        return onward

    def _take_part(self, part: Part, so_far: list[_Progress]) -> list[_Progress]:
        onward: list[_Progress] = []
        for at, parts in so_far:
            for end, meaning in self.matches(part.name, at):
                if not meaning:
                    onward.append((end, parts))
                elif dict(parts).get(part.label, meaning) == meaning:
                    onward.append((end, (*parts, (part.label, meaning))))
        return _distinct(onward)


def _distinct(progress: list[_Progress]) -> list[_Progress]:
    if len(progress) > 1 and len(progress := list(dict.fromkeys(progress))) > _MOST_READINGS:
        raise TangledError
    return progress


def _fill(translation: str | None, parts: dict[str, str]) -> str:
    if translation is None:
        return " ".join(parts.values())
    return _SLOT.sub(lambda slot: parts.get(slot[1], slot[2] or ""), translation)
