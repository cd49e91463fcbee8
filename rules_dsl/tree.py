"""What a rule is, once it has been read. Nodes are never changed, and equal rules have equal trees."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar, dataclass_transform

from rules_dsl.words import Type

T = TypeVar("T")


class Place(NamedTuple):
    """Where something was written, counting from 1."""

    line: int = 1
    column: int = 1


@dataclass_transform(field_specifiers=(field,), eq_default=False)
def node(kind: type[T]) -> type[T]:
    """A dataclass that inherits its comparison from `Node`. Generating one for each would slow every start."""
    return dataclass(eq=False, repr=False)(kind)


@node
class Node:
    at: Place = field(default=Place(), kw_only=True)

    def _meaning(self) -> tuple[object, ...]:
        """Where a node was written is no part of it."""
        return type(self), *(value for name, value in vars(self).items() if name != "at")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Node) and type(other) is type(self) and self._meaning() == other._meaning()

    def __hash__(self) -> int:
        return hash(self._meaning())

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self._meaning()[1:]}"


def walk(root: object) -> Iterator[Node]:
    """Every node in a tree, or in a tuple of trees, parents first."""
    if isinstance(root, Node):
        yield root
        yield from walk(tuple(vars(root).values()))
    elif isinstance(root, tuple):
        for child in root:
            if isinstance(child, Node | tuple):
                yield from walk(child)


# Values


class Value(Node):
    pass


@node
class Number(Value):
    amount: int


@node
class Text(Value):
    """A quoted phrase: its words, and the values of its placeholders."""

    parts: tuple[str | Value, ...]


@node
class Fact(Value):
    """One of `words.FACTS`."""

    name: str


@node
class Kind(Value):
    """The cards that have all these traits: `a red face card`. With none, `a card`."""

    traits: tuple[str, ...]


Cards = tuple[Kind, ...]
ANY_CARD: Cards = (Kind(()),)


@node
class Memory(Value):
    name: str
    owner: Value | None = None


@node
class Back(Value):
    """An older card. One back is the previous card."""

    count: Value


@node
class Part(Value):
    """`suit of` a card, `hand size of` a player."""

    attribute: str
    whole: Value


@node
class Seat(Value):
    count: Value
    onward: bool


@node
class PlayerOf(Value):
    card: Value


@node
class LastToPlay(Value):
    kind: Kind


@node
class Streak(Value):
    kind: Kind


@node
class Roll(Value):
    sides: Value


@node
class Gap(Value):
    left: Value
    right: Value


@node
class Item(Value):
    index: Value
    phrases: tuple[Value, ...]


@node
class Arithmetic(Value):
    left: Value
    sign: str
    right: Value


@node
class Compare(Value):
    """`suit is hearts or spades`: true for any option, or with `is not`, for none."""

    left: Value
    relation: str
    options: tuple[Value, ...]


@node
class Logic(Value):
    left: Value
    word: str
    right: Value


@node
class Not(Value):
    test: Value


@node
class Holds(Value):
    cards: Cards


@node
class Says(Value):
    phrase: Value


@node
class Price(Node):
    """What an offence costs, where that is not one card and the usual call."""

    cards: Value | None = None
    calls: tuple[Text, ...] = ()
    when_caught: bool = False


@node
class Clause(Node):
    """Anything that may end in `if` and a test."""

    test: Value | None = field(default=None, kw_only=True)


# Effects


class Effect(Clause):
    pass


@node
class Say(Effect):
    """A duty or a permission: any one of the phrases, or with none, any words at all."""

    who: Value
    duty: str
    phrases: tuple[Value, ...]
    price: Price = Price()


@node
class Announce(Effect):
    phrase: Value


@node
class Skip(Effect):
    count: Value


@node
class Stride(Effect):
    count: Value


@node
class Command(Effect):
    """An effect of fixed words: `reverse`, `anyone may name a suit`, `turn up a card`."""

    words: str


@node
class Draw(Effect):
    who: Value
    count: Value


@node
class Owe(Effect):
    who: Value
    count: Value
    more: bool = False


@node
class Penalise(Effect):
    who: Value
    calls: tuple[Text, ...]


@node
class Hurry(Effect):
    who: Value
    seconds: Value


@node
class Act(Effect):
    """Something a player does, alone (`plays again`) or with another (`swaps hands with`)."""

    who: Value
    deed: str
    other: Value | None = None


@node
class Choose(Effect):
    who: Value
    thing: Type


@node
class ChangeSuit(Effect):
    suit: Value


@node
class ChangeCard(Effect):
    other: Value


@node
class ActsAs(Effect):
    card: Value


@node
class Store(Effect):
    """`add`, `subtract`, `set` or `forget`."""

    verb: str
    memory: Memory
    value: Value | None = None


# Sentences


class Sentence(Clause):
    pass


@node
class Trigger(Node):
    """`event` is `played`, `drawn`, `picked up`, `turned up`, `says`, `does`, or an occasion of the grammar."""

    event: str
    cards: Cards = ANY_CARD
    on: Cards = ANY_CARD
    manner: str | None = None
    phrase: Value | None = None


@node
class When(Sentence):
    trigger: Trigger
    effects: tuple[Effect, ...] = ()


@node
class Declare(Sentence):
    name: str
    type: Type
    each_player: bool = False
    whole_match: bool = False


@node
class Belongs(Sentence):
    cards: Cards
    kind: Kind


@node
class Permit(Sentence):
    cards: Cards
    allowed: bool
    on: Cards = ANY_CARD


@node
class JumpIn(Sentence):
    cards: Cards
    allowed: bool
    on: Cards = ANY_CARD


class FreeDraw(Sentence):
    pass


@node
class NotLast(Sentence):
    cards: Cards


@node
class Only(Sentence):
    """A ban on every other card. These must still match."""

    cards: Cards
    on: Cards = ANY_CARD


@node
class Answer(Sentence):
    pending: str
    cards: Cards


@node
class Group(Sentence):
    cards: Cards
    on: Cards


@node
class Alone(Sentence):
    cards: Cards


@node
class CountsAs(Sentence):
    cards: Cards
    other: Value


@node
class Ban(Sentence):
    """`conduct` is `say`, with its phrases, or one of the grammar's kinds of talk."""

    conduct: str
    phrases: tuple[Text, ...] = ()
    price: Price = Price()


@node
class Order(Sentence):
    phrase: Text
    place: str
    price: Price = Price()


@node
class Rename(Sentence):
    old: Text
    new: Text


@node
class PointOfOrder(Sentence):
    endings: tuple[Text, ...]


class FreeSpeech(Sentence):
    pass


@node
class Catchword(Sentence):
    phrase: Text


@node
class Honour(Sentence):
    wording: Text
    price: Price = Price()


@node
class Rule(Node):
    name: str | None
    sentences: tuple[Sentence, ...]


def declarations(rules: Iterable[Rule]) -> list[Declare]:
    return [sentence for rule in rules for sentence in rule.sentences if isinstance(sentence, Declare)]
