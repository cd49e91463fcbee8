"""Cuts a line into its sentences, each with its riders, in every way that the grammar allows."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from rules_dsl.everyday.matcher import Match, Matcher, TangledError
from rules_dsl.everyday.riders.rider import STRAIN, Riders, Stated

_MOST_TRANSLATIONS = 2_000


class Translation(NamedTuple):
    title: str
    sentences: tuple[Stated, ...]

    @property
    def strain(self) -> int:
        """Words that fit a rule as it stands are not taken for a rider: the least strained reading wins."""
        strain = sum(STRAIN.get(rider.role, 1) for each in self.sentences for rider in each.all_riders)
        # In "No talking: after a king…", the first words are a title, though they could be a ban.
        if (
            self.sentences[0].text.startswith("nobody may")
            and self.sentences[1:]
            and len(self.sentences[0].words) < 3
        ):
            strain += 3 if self.sentences[1].words[0] == ":" else 0
        return strain


def translations(matcher: Matcher, strict: Matcher, shape: str) -> list[Translation]:
    """What the line could mean as a whole `line`, a `heading` or its `continuation`."""

    @cache
    def rest(start: int) -> list[tuple[Stated, ...]]:
        is_over = any(end in strict.endings for end, _, _ in strict.matches(f"end of {shape}", start))
        found: list[tuple[Stated, ...]] = [()] if is_over else []
        return found + (onward("later sentence", start) if shape == "line" else [])

    def onward(name: str, start: int, riders: Riders = frozenset()) -> list[tuple[Stated, ...]]:
        found = [
            (sentence, *later)
            for end, sentence in _stated(matcher, strict, name, Match(start, "", riders))
            for later in rest(end)
        ]
        if len(found) > _MOST_TRANSLATIONS:
            raise TangledError
        return list(dict.fromkeys(found))

    if shape != "line":
        return [Translation("", each) for each in onward(shape, 0)]
    return [
        Translation(title, each)
        for start, title, riders in strict.matches("opening", 0)
        for each in onward("sentence", start, riders)
    ]


def _stated(matcher: Matcher, strict: Matcher, name: str, before: Match) -> Iterator[tuple[int, Stated]]:
    line = matcher.line
    for middle, text, riders in matcher.matches(name, before.end):
        words = tuple(line.spellings(before.end, middle))
        for end, _, afterthoughts in (Match(middle, ""), *strict.matches("afterthoughts", middle)):
            yield (
                end,
                Stated(
                    text, before.riders | riders, words, afterthoughts, tuple(line.spellings(middle, end))
                ),
            )
