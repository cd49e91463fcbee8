"""What a rule is, once it has been read. Nodes are never changed, and equal rules have equal trees.

`Value`, `Effect` and `Sentence` are closed unions, so that mypy names each pass that a new node is missing from.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, TypeVar, dataclass_transform

from rules_dsl.words import (
    Attribute,
    Conduct,
    Deed,
    FactName,
    Manner,
    Occasion,
    Payment,
    PlayerAction,
    TableAction,
    Type,
    Unit,
)

T = TypeVar("T")


class Place(NamedTuple):
    """Where something was written, counting from 1."""

    line: int = 1
    column: int = 1


@dataclass_transform(field_specifiers=(field,), eq_default=False)
def node(kind: type[T]) -> type[T]:
    """Make a dataclass that inherits its comparison from `Node`. Generating one for each would slow every start."""
    return dataclass(eq=False, repr=False)(kind)


@node
class Node:
    """A part of a rule.

    In a draft, a node with a `blank` only stands in for a part that is still to be chosen. The `blank` says what
    is wanted there, such as "who" or "which card".
    """

    at: Place = field(default=Place(), kw_only=True)
    blank: str = field(default="", kw_only=True)

    def _meaning(self) -> tuple[object, ...]:
        """Return what equal nodes have in common, which is all but where they were written."""
        return type(self), *(value for name, value in vars(self).items() if name != "at")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Node) and type(other) is type(self) and self._meaning() == other._meaning()

    def __hash__(self) -> int:
        return hash(self._meaning())

    def __repr__(self) -> str:
        return f"<{self.blank}>" if self.blank else f"{type(self).__name__}{self._meaning()[2:]}"


def walk(root: object) -> Iterator[Node]:
    """Yield every node in a tree, or in a tuple of trees, parents first."""
    if isinstance(root, Node):
        yield root
        yield from walk(tuple(vars(root).values()))
    elif isinstance(root, tuple):
        for child in root:
            if isinstance(child, Node | tuple):
                yield from walk(child)


def mapped(root: Any, change: Callable[[Node], Node]) -> Any:
    """Rebuild a tree, or a tuple of trees, with each node as `change` gives it back, children first."""
    if isinstance(root, Node):
        return change(replace(root, **{name: mapped(child, change) for name, child in vars(root).items()}))
    return tuple(mapped(child, change) for child in root) if type(root) is tuple else root


# Values


@node
class Number(Node):
    amount: int


@node
class Text(Node):
    """A quoted phrase: its words, and the values of its placeholders."""

    parts: tuple[str | Value, ...]


@node
class Fact(Node):
    name: FactName


THE_PLAYER = Fact(FactName.PLAYER)


@node
class Kind(Node):
    """The cards that have all these traits: `a red face card`. With none, `a card`."""

    traits: tuple[str, ...]


Cards = tuple[Kind, ...]
ANY_CARD: Cards = (Kind(()),)


@node
class Memory(Node):
    name: str
    owner: Value | None = None


@node
class Back(Node):
    """An older card. One back is the previous card."""

    count: Value


@node
class Part(Node):
    """An attribute of a card or of a player: `suit of` a card, `hand size of` or `the last card of` a player."""

    attribute: Attribute
    whole: Value


@node
class Seat(Node):
    count: Value
    onward: bool


@node
class PlayerOf(Node):
    card: Value


@node
class LastToPlay(Node):
    kind: Kind


@node
class Streak(Node):
    kind: Kind


@node
class Roll(Node):
    sides: Value


@node
class Gap(Node):
    left: Value
    right: Value


@node
class Item(Node):
    index: Value
    phrases: tuple[Value, ...]


@node
class Arithmetic(Node):
    left: Value
    sign: str
    right: Value


@node
class Compare(Node):
    """`suit is hearts or spades`: true for any option, or with `is not`, for none."""

    left: Value
    relation: str
    options: tuple[Value, ...]


@node
class Logic(Node):
    left: Value
    word: str
    right: Value


@node
class Not(Node):
    test: Value


@node
class Holds(Node):
    """The test that a player holds one of these cards."""

    cards: Cards
    who: Value = THE_PLAYER


@node
class HoldsLike(Node):
    """The test that a player holds that card, or one of that suit, rank or colour."""

    value: Value
    who: Value = THE_PLAYER


@node
class Says(Node):
    phrase: Value


@node
class Event(Node):
    """Something that can happen: a trigger, and a test that must hold at that moment."""

    trigger: Trigger
    test: Value | None = None


@node
class Length(Node):
    """How long a spell lasts: `for 3 turns`, `for a round`, `on their next turn`."""

    count: Value
    unit: Unit = Unit.TURNS


@node
class Spell(Node):
    """The test that a stretch of the hand is under way: `for 3 turns after an ace is played`.

    With no `start` it holds from the deal, and then has an `end` but no `length`. It is over at its `end` or
    after its `length`, whichever comes first. With neither, it lasts for the rest of the hand.
    """

    start: Event | None = None
    length: Length | None = None
    end: Event | None = None


@node
class During(Node):
    """The test that a named `State` is under way: `during night`."""

    name: str


@node
class Times(Node):
    """The number of times that an event has happened in this hand."""

    event: Event


@node
class Whoever(Node):
    """The player who last, or first, set an event off in this hand: `whoever first played a 2`. It may be nobody."""

    event: Event
    first: bool = False


@node
class Holder(Node):
    """The nearest player who holds such a card: `whoever holds the queen of spades`. It may be nobody."""

    kind: Kind


@node
class Titled(Node):
    """The player who has a `Title` now: `the chairman`. It may be nobody."""

    name: str


@node
class Past(Node):
    """A test of a player's past: `the player last moved by drawing`, `the next player was skipped`."""

    who: Value
    deed: Deed


Value = (
    Number
    | Text
    | Fact
    | Kind
    | Memory
    | Back
    | Part
    | Seat
    | PlayerOf
    | LastToPlay
    | Streak
    | Roll
    | Gap
    | Item
    | Arithmetic
    | Compare
    | Logic
    | Not
    | Holds
    | HoldsLike
    | Says
    | Spell
    | During
    | Times
    | Whoever
    | Holder
    | Titled
    | Past
)


@node
class Price(Node):
    """What an offence costs, where that is not one card and the usual call."""

    cards: Value | None = None
    calls: tuple[Text, ...] = ()
    when_caught: bool = False


@node
class Conditional(Node):
    """Anything that may end in `if` and a test."""

    test: Value | None = field(default=None, kw_only=True)


# Effects


@node
class Say(Conditional):
    """A duty or a permission: any one of the phrases, or with none, any words at all."""

    who: Value
    phrases: tuple[Value, ...]
    price: Price = Price()
    gesture: bool = False
    optional: bool = False


@node
class NameFrom(Conditional):
    """A duty to name anything on a list, which goes by its title: `a planet`."""

    who: Value
    title: str
    no_repeats: bool = False
    price: Price = Price()


@node
class LastTo(Conditional):
    """Everyone is to say or do this, and the slowest draws."""

    phrase: Value
    count: Value
    gesture: bool = False


@node
class Announce(Conditional):
    phrase: Value


@node
class Skip(Conditional):
    count: Value


@node
class Stride(Conditional):
    """A change to how far each turn moves: `the turn moves 2 seats at a time`."""

    count: Value


class Reverse(Conditional):
    pass


@node
class PlayGoes(Conditional):
    clockwise: bool


@node
class Miss(Conditional):
    who: Value
    count: Value


@node
class PlaysNext(Conditional):
    who: Value
    how: Literal["plays again", "plays next", "may play on"]


@node
class TableActs(Conditional):
    action: TableAction


@node
class Draw(Conditional):
    who: Value
    count: Value


@node
class Owe(Conditional):
    who: Value
    count: Value
    more: bool = False


@node
class Penalise(Conditional):
    who: Value
    calls: tuple[Text, ...]


@node
class Hurry(Conditional):
    who: Value
    seconds: Value


@node
class PlayerActs(Conditional):
    who: Value
    action: PlayerAction
    other: Value | None = None


@node
class Choose(Conditional):
    who: Value
    thing: Type


@node
class ChangeSuit(Conditional):
    suit: Value


@node
class ChangeCard(Conditional):
    other: Value


@node
class ActsAs(Conditional):
    card: Value


@node
class Store(Conditional):
    verb: Literal["add", "subtract", "set", "forget"]
    memory: Memory
    value: Value | None = None


Effect = (
    Say
    | NameFrom
    | LastTo
    | Announce
    | Skip
    | Stride
    | Reverse
    | PlayGoes
    | Miss
    | PlaysNext
    | TableActs
    | Draw
    | Owe
    | Penalise
    | Hurry
    | PlayerActs
    | Choose
    | ChangeSuit
    | ChangeCard
    | ActsAs
    | Store
)


# Sentences


@node
class Ordinal(Node):
    """Which occurrences of a trigger count: `for the third time`, or with `every`, `every third time`."""

    place: int
    every: bool = False


@node
class Trigger(Node):
    """What sets off a `when`, or an event: an occasion, narrowed by its cards or its phrase.

    With `each_player`, each player's occurrences are kept apart: they have their own count, and start or end only
    their own spell.
    """

    occasion: Occasion
    cards: Cards = ANY_CARD
    on: Cards = ANY_CARD
    manner: Manner | None = None
    phrase: Value | None = None
    ordinal: Ordinal | None = None
    each_player: bool = False


@node
class When(Conditional):
    trigger: Trigger
    effects: tuple[Effect, ...] = ()


@node
class Declare(Conditional):
    name: str
    type: Type
    each_player: bool = False
    whole_match: bool = False


@node
class State(Conditional):
    """A name for a spell: `night lasts from when an ace is played until a heart is played`."""

    name: str
    spell: Spell


@node
class Title(Conditional):
    """A name for a player: `the chairman is whoever last played a king`. Its holder's words start with `whoever`."""

    name: str
    holder: Value


@node
class OwnList(Conditional):
    """A rule's own list of things to name. Each entry is all the ways to say one thing."""

    name: str
    entries: tuple[tuple[Text, ...], ...]


@node
class Belongs(Conditional):
    """Cards that are added to a kind: `a king is a royal card`."""

    cards: Cards
    kind: Kind


@node
class Toll(Node):
    """One part of the price of leave to play a card: a phrase to say, a gesture to do, or so many cards to draw."""

    payment: Payment
    value: Value


@node
class Permit(Conditional):
    """Leave to play cards though they don't match, or a ban on them though they do.

    Leave may have `tolls`, which are paid only for a card that needed it. With `instead_of_matching`, the sentence
    takes the place of matching on the cards `on`, and has no tolls. The `price` is for a card that is sent back.
    """

    cards: Cards
    allowed: bool
    on: Cards = ANY_CARD
    tolls: tuple[Toll, ...] = ()
    instead_of_matching: bool = False
    price: Price = Price()


@node
class JumpIn(Conditional):
    """Leave to play cards out of turn, perhaps for `tolls`; or a ban on that."""

    cards: Cards
    allowed: bool
    on: Cards = ANY_CARD
    tolls: tuple[Toll, ...] = ()


class FreeDraw(Conditional):
    """Leave for anyone to draw out of turn."""


class NoDraw(Conditional):
    """A ban on drawing."""


@node
class NotLast(Conditional):
    cards: Cards
    price: Price = Price()


@node
class Only(Conditional):
    """A ban on every other card. These must still match, unless it is `instead_of_matching`."""

    cards: Cards
    on: Cards = ANY_CARD
    instead_of_matching: bool = False
    price: Price = Price()


@node
class Answer(Conditional):
    pending: Literal["a debt", "a skip"]
    cards: Cards


@node
class Group(Conditional):
    cards: Cards
    on: Cards


@node
class Alone(Conditional):
    cards: Cards


@node
class CountsAs(Conditional):
    cards: Cards
    other: Value


@node
class Ban(Conditional):
    conduct: Conduct
    phrases: tuple[Text, ...] = ()
    price: Price = Price()


@node
class Order(Conditional):
    phrase: Text
    place: Literal["first", "last"]
    price: Price = Price()


@node
class Rename(Conditional):
    old: Text
    new: Text


@node
class PointOfOrder(Conditional):
    endings: tuple[Text, ...]


class FreeSpeech(Conditional):
    """Leave to say anything in a point of order."""


@node
class Catchword(Conditional):
    phrase: Text


@node
class Honour(Conditional):
    wording: Text
    price: Price = Price()


Sentence = (
    When
    | Declare
    | State
    | Title
    | OwnList
    | Belongs
    | Permit
    | JumpIn
    | FreeDraw
    | NoDraw
    | NotLast
    | Only
    | Answer
    | Group
    | Alone
    | CountsAs
    | Ban
    | Order
    | Rename
    | PointOfOrder
    | FreeSpeech
    | Catchword
    | Honour
)


@node
class Rule(Node):
    name: str | None
    sentences: tuple[Sentence, ...]


def conjuncts(test: Value | None) -> list[Value]:
    """Split a test into the tests that `and` joins."""
    if isinstance(test, Logic) and test.word == "and":
        return [*conjuncts(test.left), *conjuncts(test.right)]
    return [test] if test else []


def all_of(tests: Iterable[Value | None]) -> Value | None:
    """Join tests with `and`, from the left. Return None if there are none."""
    joined = None
    for test in filter(None, tests):
        joined = Logic(joined, "and", test, at=test.at) if joined else test
    return joined


def declarations(rules: Iterable[Rule]) -> list[Declare]:
    return [sentence for rule in rules for sentence in rule.sentences if isinstance(sentence, Declare)]


def definitions(rules: Iterable[Rule]) -> list[Declare | State | Title]:
    """Return every sentence that gives a name a meaning: memory, kinds of card, states and titles."""
    return [each for rule in rules for each in rule.sentences if isinstance(each, Declare | State | Title)]
