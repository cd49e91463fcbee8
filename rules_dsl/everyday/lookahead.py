"""Works out how each pattern can begin, so that the matcher tries only the few that could fit the words ahead."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from rules_dsl.everyday.patterns import Choice, Literal, Option, Part, Step, Wording, grammar
from rules_dsl.everyday.terminals import TERMINALS

# The editor reads much the same words again at every key.
_REMEMBERED = 20_000


class _First(NamedTuple):
    words: frozenset[str] = frozenset()
    terminals: frozenset[str] = frozenset()  # the names of those that may come first
    may_be_empty: bool = False

    def fits(self, ahead: frozenset[str]) -> bool:
        return self.may_be_empty or not self.words.isdisjoint(ahead)


@lru_cache(maxsize=_REMEMBERED)
def wordings_before(name: str, ahead: frozenset[str]) -> list[tuple[Wording, frozenset[str]]]:
    """Return the patterns that could fit. Some come with terminals, and fit only if one of those does."""
    return [
        (wording, frozenset() if first.fits(ahead) else first.terminals)
        for wording, first in _wordings(name)
        if first.terminals or first.fits(ahead)
    ]


@lru_cache(maxsize=_REMEMBERED)
def options_before(choice: Choice, ahead: frozenset[str]) -> list[Option]:
    return [option for option, first in _options(choice) if first.terminals or first.fits(ahead)]


@cache
def _wordings(name: str) -> list[tuple[Wording, _First]]:
    return [(wording, _first(wording.pattern)) for wording in grammar()[name]]


@cache
def _options(choice: Choice) -> list[tuple[Option, _First]]:
    return [(option, _in_turn(option)) for option in choice.options]


@cache
def _first(step: Step) -> _First:
    if isinstance(step, Literal):
        return _First(step.words)
    if isinstance(step, Part) and step.is_denied:
        return _First(may_be_empty=True)
    if isinstance(step, Part) and step.name in TERMINALS:
        return _First(terminals=frozenset((step.name,)))
    ways = _wordings(step.name) if isinstance(step, Part) else _options(step)
    return _any_of([first for _, first in ways])


def _in_turn(steps: Iterable[Step]) -> _First:
    reachable = []
    for each in map(_first, steps):
        reachable.append(each)
        if not each.may_be_empty:
            return _any_of(reachable)._replace(may_be_empty=False) if len(reachable) > 1 else each
    return _any_of(reachable)._replace(may_be_empty=True)


def _any_of(firsts: list[_First]) -> _First:
    if len(firsts) == 1:
        return firsts[0]
    words, terminals, may_be_empty = zip(_First(), *firsts, strict=True)
    return _First(frozenset().union(*words), frozenset().union(*terminals), any(may_be_empty))
