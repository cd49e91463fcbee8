"""Cuts a line into statements, each with the modifiers after it, in every way that the patterns allow."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from rules_dsl import tree as t
from rules_dsl.everyday.matcher import Match, Matcher, TangledError
from rules_dsl.everyday.meaning.parts import NOTHING, Statement

_FEW, _TOO_MANY = 8, 300


class Segmentation(NamedTuple):
    title: str | None
    statements: tuple[Statement, ...]
    cuts: frozenset[int]  # where each statement ends, and where its modifiers begin


def segmentations(
    matcher: Matcher, shape: str, thin: Callable[[list[Segmentation]], list[Segmentation]]
) -> list[Segmentation]:
    """Return the ways to cut up a whole `line`, a `heading` or its `continuation`.

    Ways multiply from one statement to the next, so where there are many, `thin` keeps those worth going on with.
    """
    strict, length = matcher.strict, len(matcher.line.tokens)
    reaching: list[list[Segmentation]] = [[] for _ in range(length + 1)]
    for start, opening in strict.matches("opening", 0) if shape == "line" else [Match(0, NOTHING)]:
        title = next((item.name for item in opening.items if isinstance(item, t.Rule)), None)
        for end, statement, cuts in statements(matcher, "sentence" if shape == "line" else shape, start):
            reaching[end].append(Segmentation(title, (statement,), cuts | {0} if title else cuts))
    whole: list[Segmentation] = []
    for at, ways in enumerate(reaching):
        if not ways:
            continue
        ways = list(dict.fromkeys(ways))
        if len(ways) > _TOO_MANY:
            raise TangledError
        if any(end in strict.endings for end, _ in strict.matches(f"end of {shape}", at)):
            whole += ways
        if shape == "line" and (later := list(statements(matcher, "later sentence", at))):
            for way in thin(ways) if len(ways) > _FEW else ways:
                for end, statement, cuts in later:
                    reaching[end].append(
                        way._replace(statements=(*way.statements, statement), cuts=way.cuts | cuts)
                    )
    return whole


def statements(matcher: Matcher, name: str, start: int) -> Iterator[tuple[int, Statement, frozenset[int]]]:
    line = matcher.line
    for middle, core in matcher.matches(name, start):
        words = tuple(line.spellings(start, middle))
        for end, after in (Match(middle, NOTHING), *matcher.strict.matches("afterthoughts", middle)):
            if end > start:
                statement = Statement(core, after.modifiers, words, tuple(line.spellings(middle, end)))
                yield end, statement, frozenset((middle, end))
