"""Sentences indexed by card, so that a move pays only for the rules that it can trigger."""

from collections.abc import Callable, Container, Hashable, Iterable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from mao.core.cards import Card
from mao.core.table import Fine
from mao.rulebook.compile_effects import Body
from mao.rulebook.compile_values import Scope, compile_value
from mao.rulebook.context import Context, Failure
from mao.rulebook.facts import FIXED, Lookup
from rules_dsl import tree as t
from rules_dsl.words import FactName as F

_FIXED_FORMS = (t.Number, t.Kind, t.Arithmetic, t.Compare, t.Logic, t.Not, t.Gap)
# A sentence made only of these gives the same effects whenever the same card is played from the same position.
_CACHEABLE_FORMS = (
    *(*_FIXED_FORMS, t.Text, t.Price, t.Say, t.NameFrom, t.Choose, t.Draw, t.Owe),
    *(t.Skip, t.Reverse, t.PlayGoes, t.Miss, t.PlaysNext, t.PlayerActs, t.TableActs),
)
_CACHEABLE_FACTS = (
    *(F.CARD, F.RANK, F.VALUE, F.SUIT, F.COLOUR, F.PREVIOUS_SUIT, F.HAND_SIZE, F.PLAYERS, F.DIRECTION),
    F.HAND_SIZE_BEFORE,
    *(F.PLAYER, F.NEXT_PLAYER, F.PREVIOUS_PLAYER, F.EVERYONE, F.EVERYONE_ELSE),
)
T = TypeVar("T")


class Clause(NamedTuple, Generic[T]):
    """One compiled sentence. What it `gives` depends on its kind: effects, a verdict, a face."""

    gives: T
    test: Lookup | None
    rule: int
    sentence: t.Sentence
    # The part of its condition that the card, the card under it and the suit in force settle.
    cards: frozenset[Card] | None = None
    on: frozenset[Card] | None = None
    fixed: Lookup | None = None
    # Whether it sees nothing else but the card, the seating, and how many cards the player has left.
    cacheable: bool = False
    # For leave that has a price, the effects that pay it.
    toll: Body | None = None
    # For a ban on a card, what breaking it costs.
    fine: Callable[[Context], Fine] = lambda context: Fine()
    # Whether it is said `instead of matching`, so that a card which needn't match is not bound by it.
    replaces_matching: bool = False

    def holds(self, context: Context) -> bool:
        """Whether the rest of the condition holds. A test that fails while running doesn't."""
        try:
            return self.test is None or bool(self.test(context))
        except Failure:
            return False

    def fits(self, context: Context) -> bool:
        """Whether the part of the condition that the cards and the suit settle holds."""
        if self.cards is not None and context.card not in self.cards:
            return False
        if self.on is not None and not (context.below and context.below[-1].face in self.on):
            return False
        try:
            return self.fixed is None or bool(self.fixed(context))
        except Failure:
            return False

    def applies(self, context: Context) -> bool:
        return self.fits(context) and self.holds(context)

    def only_if(self, extra: Lookup) -> "Clause[T]":
        test = self.test
        return self._replace(test=(lambda c: extra(c) and test(c)) if test else extra, cacheable=False)


def newest(clauses: Sequence[Clause[T]], context: Context) -> Clause[T] | None:
    """Return the newest clause that applies, which decides where only one answer is possible."""
    return next((clause for clause in reversed(clauses) if clause.applies(context)), None)


def compile_clause(gives: T, sentence: t.Sentence, scope: Scope, cards: t.Cards, on: t.Cards) -> Clause[T]:
    parts = t.conjuncts(sentence.test)
    fixed = [part for part in parts if all(map(is_fixed, t.walk(part)))]
    moving = [part for part in parts if part not in fixed]
    return Clause(
        gives,
        _all_of(moving, scope),
        scope.rule,
        scope.written or sentence,
        None if cards == t.ANY_CARD else scope.faces(cards),
        None if on == t.ANY_CARD else scope.faces(on),
        _all_of(fixed, scope),
        cacheable=_is_cacheable((*moving, *getattr(sentence, "effects", ()))),
    )


def is_fixed(node: t.Node) -> bool:
    """Whether a node, leaving its children aside, needs only the card, the card under it and the suit in force."""
    return node.name in FIXED if isinstance(node, t.Fact) else isinstance(node, _FIXED_FORMS)


def _is_cacheable(tree: object) -> bool:
    return all(
        node.name in _CACHEABLE_FACTS if isinstance(node, t.Fact) else isinstance(node, _CACHEABLE_FORMS)
        for node in t.walk(tree)
    )


def _all_of(tests: list[t.Value], scope: Scope) -> Lookup | None:
    joined = t.all_of(tests)
    return compile_value(joined, scope) if joined else None


class ClauseIndex(dict[tuple[Card, Card, str | None], tuple[Clause[T], ...]]):
    """The clauses that fit a card on a card with a suit in force, worked out the first time they meet."""

    def __init__(self, clauses: Iterable[Clause[T]]) -> None:
        self.clauses = tuple(clauses)

    def __missing__(self, key: tuple[Card, Card, str | None]) -> tuple[Clause[T], ...]:
        context = Context.of_two_cards(*key)
        fitting = self[key] = tuple([clause for clause in self.clauses if clause.fits(context)])
        return fitting


class ForecastCache(dict[tuple[Card, Card, str | None], dict[Hashable, Any] | None]):
    """Where forecasts are kept, by card, card under it and suit in force. None where they can't be cached."""

    def __init__(self, played: ClauseIndex[Any], uncacheable: Container[Card]) -> None:
        self.played, self.uncacheable = played, uncacheable
        # Most triggers don't care which card is underneath, so many plays can share a place.
        self.places: dict[Hashable, dict[Hashable, Any]] = {}

    def __missing__(self, key: tuple[Card, Card, str | None]) -> dict[Hashable, Any] | None:
        (card, _, suit), clauses = key, self.played[key]
        cacheable = card not in self.uncacheable and all(clause.cacheable for clause in clauses)
        self[key] = self.places.setdefault((card, suit, *map(id, clauses)), {}) if cacheable else None
        return self[key]


class LegalityCache(dict[Card, bool | None]):
    """The verdict on each card going on one top card, in an ordinary turn. None where that depends on more."""

    def __init__(
        self, legality: ClauseIndex[bool], may_count_as_another: Container[Card], top: Card, suit: str | None
    ) -> None:
        self.legality, self.may_count_as_another = legality, may_count_as_another
        self.top, self.suit = top, suit

    def __missing__(self, card: Card) -> bool | None:
        fitting = self.legality[card, self.top, self.suit]
        if card in self.may_count_as_another or (fitting and fitting[0].test):
            self[card] = None
        else:
            self[card] = bool(fitting and fitting[0].gives)
        return self[card]
