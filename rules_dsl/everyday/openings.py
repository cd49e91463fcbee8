"""How each wording can begin, so that the matcher tries only the few that could fit the words ahead."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from rules_dsl.everyday.open_words import OPEN_WORDS
from rules_dsl.everyday.patterns import Choice, Literal, Option, Part, Step, Wording, grammar

# The editor reads much the same words again at every key.
_REMEMBERED = 20_000


class _Opening(NamedTuple):
    words: frozenset[str] = frozenset()
    open_words: frozenset[str] = frozenset()  # the names of those that may come first
    may_be_empty: bool = False

    def fits(self, ahead: frozenset[str]) -> bool:
        return self.may_be_empty or not self.words.isdisjoint(ahead)


@lru_cache(maxsize=_REMEMBERED)
def wordings_before(name: str, ahead: frozenset[str]) -> list[tuple[Wording, frozenset[str]]]:
    """The wordings that could fit. Some come with open words, and fit only if one of those does."""
    return [
        (wording, frozenset() if opening.fits(ahead) else opening.open_words)
        for wording, opening in _wordings(name)
        if opening.open_words or opening.fits(ahead)
    ]


@lru_cache(maxsize=_REMEMBERED)
def options_before(choice: Choice, ahead: frozenset[str]) -> list[Option]:
    return [option for option, opening in _options(choice) if opening.open_words or opening.fits(ahead)]


@cache
def _wordings(name: str) -> list[tuple[Wording, _Opening]]:
    return [(wording, _opening(wording.pattern)) for wording in grammar()[name]]


@cache
def _options(choice: Choice) -> list[tuple[Option, _Opening]]:
    return [(option, _in_turn(option)) for option in choice.options]


@cache
def _opening(step: Step) -> _Opening:
    if isinstance(step, Literal):
        return _Opening(step.words)
    if isinstance(step, Part) and step.name in OPEN_WORDS:
        return _Opening(open_words=frozenset((step.name,)))
    ways = _wordings(step.name) if isinstance(step, Part) else _options(step)
    return _any_of([opening for _, opening in ways])


def _in_turn(steps: Iterable[Step]) -> _Opening:
    reachable = []
    for each in map(_opening, steps):
        reachable.append(each)
        if not each.may_be_empty:
            return _any_of(reachable)._replace(may_be_empty=False) if len(reachable) > 1 else each
    return _any_of(reachable)._replace(may_be_empty=True)


def _any_of(openings: list[_Opening]) -> _Opening:
    if len(openings) == 1:
        return openings[0]
    words, open_words, may_be_empty = zip(_Opening(), *openings, strict=True)
    return _Opening(frozenset().union(*words), frozenset().union(*open_words), any(may_be_empty))
