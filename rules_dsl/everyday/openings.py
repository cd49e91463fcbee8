"""How each wording can begin, so that the matcher tries only the few that could fit."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from rules_dsl.everyday.open_words import OPEN_WORDS
from rules_dsl.everyday.patterns import Literal, Part, Step, grammar


class Opening(NamedTuple):
    words: frozenset[str] = frozenset()
    open_words: frozenset[str] = frozenset()  # the names of those that may come first
    may_be_empty: bool = False


def opening(step: Step) -> Opening:
    if isinstance(step, Literal):
        return Opening(step.words)
    if isinstance(step, Part):
        return opening_of_name(step.name)
    return _any_of(map(_in_turn, step.options))


@cache
def opening_of_name(name: str) -> Opening:
    if name in OPEN_WORDS:
        return Opening(open_words=frozenset((name,)))
    return _any_of(openings_of_wordings(name))


@cache
def openings_of_wordings(name: str) -> list[Opening]:
    return [opening(wording.pattern) for wording in grammar()[name]]


def _in_turn(steps: Iterable[Step]) -> Opening:
    reachable = []
    for each in map(opening, steps):
        reachable.append(each)
        if not each.may_be_empty:
            return _any_of(reachable)._replace(may_be_empty=False)
    return _any_of(reachable)._replace(may_be_empty=True)


def _any_of(openings: Iterable[Opening]) -> Opening:
    words, open_words, may_be_empty = zip(Opening(), *openings, strict=True)
    return Opening(frozenset().union(*words), frozenset().union(*open_words), any(may_be_empty))
