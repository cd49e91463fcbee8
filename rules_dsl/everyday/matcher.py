"""Finds every way in which the grammar fits a line, so that a second reading is never overlooked."""

import re
from collections.abc import Sequence

from rules_dsl.everyday.open_words import OPEN_WORDS, Line, Match
from rules_dsl.everyday.patterns import Choice, Literal, Part, Wording, grammar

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
        self._grammar = grammar()
        self._known: dict[tuple[str, int], list[Match]] = {}
        # From each position, the tokens that could be matched next if filler is passed over.
        self._ahead: dict[int, list[int]] = {len(line.tokens): []}
        self._endings = {len(line.tokens)}
        for index, token in reversed(list(enumerate(line.tokens))):
            self._ahead[index] = [index, *self._ahead[index + token.filler]] if token.filler else [index]
            if index + token.filler in self._endings:
                self._endings.add(index)

    def translations(self, name: str) -> list[str]:
        """What the whole line could mean, as a wording of this name."""
        return list(dict.fromkeys(meaning for end, meaning in self.matches(name, 0) if end in self._endings))

    def matches(self, name: str, start: int) -> list[Match]:
        if (name, start) not in self._known:
            if name in OPEN_WORDS:
                found = [each for index in self._ahead[start] for each in OPEN_WORDS[name](self.line, index)]
            else:
                found = [each for wording in self._grammar[name] for each in self._translate(wording, start)]
            self._known[name, start] = list(dict.fromkeys(found))
        return self._known[name, start]

    def _translate(self, wording: Wording, start: int) -> list[Match]:
        return [
            (end, " ".join(_fill(wording.translation, dict(parts)).split()))
            for end, parts in self._step(wording.pattern, [(start, ())])
        ]

    def _step(self, step: Literal | Part | Choice, so_far: Sequence[_Progress]) -> list[_Progress]:
        onward: list[_Progress] = []
        if isinstance(step, Literal):
            for at, parts in so_far:
                for index in self._ahead[at]:
                    token = self.line.tokens[index]
                    if token.stem in step.stems or token.spelling in step.spellings:
                        onward.append((index + 1, parts))
                        self.reached = max(self.reached, index + 1)
        elif isinstance(step, Part):
            for at, parts in so_far:
                for end, meaning in self.matches(step.name, at):
                    if not meaning:
                        onward.append((end, parts))
                    elif dict(parts).get(step.label, meaning) == meaning:
                        onward.append((end, (*parts, (step.label, meaning))))
        else:
            for option in step.options:
                progress = so_far
                for each in option:
                    if not (progress := self._step(each, progress)):
                        break
                onward += progress
        if len(onward) > 1 and len(onward := list(dict.fromkeys(onward))) > _MOST_READINGS:
            raise TangledError
        return onward


def _fill(translation: str | None, parts: dict[str, str]) -> str:
    if translation is None:
        return " ".join(parts.values())
    return _SLOT.sub(lambda slot: parts.get(slot[1], slot[2] or ""), translation)
