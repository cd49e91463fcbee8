"""Sentences indexed by card, so that a move pays only for the rules that it can trigger."""

from collections.abc import Container, Hashable, Iterable, Iterator
from typing import Any, NamedTuple, cast

from mao.cards import Card
from mao.referee.facts import FIXED, Lookup
from mao.referee.moment import Failure, Moment
from mao.referee.values import Scope, compile_value
from mao.table import Laid, Table
from rules_dsl import tree as t

_FIXED_FORMS = (t.Number, t.Kind, t.Arithmetic, t.Compare, t.Logic, t.Not, t.Gap)
_STEADY_FORMS = (*_FIXED_FORMS, t.Text, t.Price, t.Say, t.Choose, t.Skip, t.Command, t.Draw, t.Owe, t.Act)
_STEADY_FACTS = (
    *("card", "rank", "value", "suit", "colour", "previous suit", "hand size", "players", "direction"),
    *("the player", "the next player", "the previous player", "everyone", "everyone else"),
)


class Clause(NamedTuple):
    """One compiled sentence. What it `gives` depends on its kind: a body, a verdict, a face."""

    gives: Any
    test: Lookup | None
    rule: int
    sentence: t.Sentence
    # The part of its condition that the card, the card under it and the suit in force settle.
    cards: frozenset[Card] | None = None
    on: frozenset[Card] | None = None
    fixed: Lookup | None = None
    # Whether it sees nothing else but the card, the seating, and how many cards the player has left.
    steady: bool = False

    def holds(self, moment: Moment) -> bool:
        """Whether the rest of the condition holds. A test that fails while running doesn't."""
        try:
            return self.test is None or bool(self.test(moment))
        except Failure:
            return False

    def fits(self, moment: Moment) -> bool:
        if self.cards is not None and moment.card not in self.cards:
            return False
        if self.on is not None and not (moment.below and moment.below[-1].face in self.on):
            return False
        try:
            return self.fixed is None or bool(self.fixed(moment))
        except Failure:
            return False

    def applies(self, moment: Moment) -> bool:
        return self.fits(moment) and self.holds(moment)


def compile_clause(
    gives: object, sentence: t.Sentence, scope: Scope, cards: t.Cards = t.ANY_CARD, on: t.Cards = t.ANY_CARD
) -> Clause:
    parts = list(_conjuncts(sentence.test))
    moving = [part for part in parts if not _is_fixed(part)]
    return Clause(
        gives,
        _all_of(moving, scope),
        scope.rule,
        sentence,
        None if cards == t.ANY_CARD else scope.faces(cards),
        None if on == t.ANY_CARD else scope.faces(on),
        _all_of([part for part in parts if _is_fixed(part)], scope),
        steady=all(map(_is_steady, (*moving, getattr(sentence, "effects", ())))),
    )


def _conjuncts(test: t.Value | None) -> Iterator[t.Value]:
    if isinstance(test, t.Logic) and test.word == "and":
        yield from _conjuncts(test.left)
        yield from _conjuncts(test.right)
    elif test:
        yield test


def _is_fixed(test: t.Value) -> bool:
    return all(
        node.name in FIXED if isinstance(node, t.Fact) else isinstance(node, _FIXED_FORMS)
        for node in t.walk(test)
    )


def _is_steady(tree: object) -> bool:
    return all(
        node.name in _STEADY_FACTS if isinstance(node, t.Fact) else isinstance(node, _STEADY_FORMS)
        for node in t.walk(tree)
    )


def _all_of(tests: list[t.Value], scope: Scope) -> Lookup | None:
    if not tests:
        return None
    joined = tests[0]
    for test in tests[1:]:
        joined = t.Logic(joined, "and", test)
    return compile_value(joined, scope)


class Index(dict[tuple[Card, Card, str | None], tuple[Clause, ...]]):
    """The clauses that fit a card on a card with a suit in force, worked out the first time they meet."""

    def __init__(self, clauses: Iterable[Clause]) -> None:
        self.clauses = tuple(clauses)

    def __missing__(self, key: tuple[Card, Card, str | None]) -> tuple[Clause, ...]:
        card, under, suit = key
        # Fixed tests never look at the table.
        moment = Moment(cast(Table, None), 0, card, [Laid(under)], suit)
        fitting = self[key] = tuple([clause for clause in self.clauses if clause.fits(moment)])
        return fitting


class Precedents(dict[tuple[Card, Card, str | None], dict[Hashable, Any] | None]):
    """For a card on a card with a suit in force, a place to keep what it led to, if its triggers are steady."""

    def __init__(self, played: Index, recast: Container[Card]) -> None:
        self.played, self.recast = played, recast
        # Most triggers don't care which card is underneath, so many plays can share a place.
        self.places: dict[Hashable, dict[Hashable, Any]] = {}

    def __missing__(self, key: tuple[Card, Card, str | None]) -> dict[Hashable, Any] | None:
        (card, _, suit), clauses = key, self.played[key]
        steady = card not in self.recast and all(clause.steady for clause in clauses)
        self[key] = self.places.setdefault((card, suit, *map(id, clauses)), {}) if steady else None
        return self[key]


class Verdicts(dict[Card, bool | None]):
    """Whether each card may go on one top card, in an ordinary turn. None where that depends on more."""

    def __init__(self, legality: Index, recast: Container[Card], top: Card, suit: str | None) -> None:
        self.legality, self.recast, self.top, self.suit = legality, recast, top, suit

    def __missing__(self, card: Card) -> bool | None:
        fitting = self.legality[card, self.top, self.suit]
        if card in self.recast or (fitting and fitting[0].test):
            self[card] = None
        else:
            self[card] = bool(fitting and fitting[0].gives)
        return self[card]
