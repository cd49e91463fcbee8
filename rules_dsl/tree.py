"""What a rule is, once it has been read. Nodes are plain values; equal rules have equal trees."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from rules_dsl.words import Type


class Place(NamedTuple):
    """Where something was written, counting from 1."""

    line: int = 1
    column: int = 1


@dataclass(frozen=True)
class Node:
    at: Place = field(default=Place(), compare=False, repr=False, kw_only=True)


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


@dataclass(frozen=True)
class Number(Value):
    amount: int


@dataclass(frozen=True)
class Text(Value):
    """A quoted phrase: its words, and the values of its placeholders."""

    parts: tuple[str | Value, ...]


@dataclass(frozen=True)
class Fact(Value):
    """One of `words.FACTS`."""

    name: str


@dataclass(frozen=True)
class Kind(Value):
    """The cards that have all these traits: `a red face card`. With none, `a card`."""

    traits: tuple[str, ...]


Cards = tuple[Kind, ...]
ANY_CARD: Cards = (Kind(()),)


@dataclass(frozen=True)
class Memory(Value):
    name: str
    owner: Value | None = None


@dataclass(frozen=True)
class Back(Value):
    """An older card. One back is the previous card."""

    count: Value


@dataclass(frozen=True)
class Part(Value):
    """`suit of` a card, `hand size of` a player."""

    attribute: str
    whole: Value


@dataclass(frozen=True)
class Seat(Value):
    count: Value
    onward: bool


@dataclass(frozen=True)
class PlayerOf(Value):
    card: Value


@dataclass(frozen=True)
class LastToPlay(Value):
    kind: Kind


@dataclass(frozen=True)
class Streak(Value):
    kind: Kind


@dataclass(frozen=True)
class Roll(Value):
    sides: Value


@dataclass(frozen=True)
class Gap(Value):
    left: Value
    right: Value


@dataclass(frozen=True)
class Item(Value):
    index: Value
    phrases: tuple[Value, ...]


@dataclass(frozen=True)
class Arithmetic(Value):
    left: Value
    sign: str
    right: Value


@dataclass(frozen=True)
class Compare(Value):
    """`suit is hearts or spades`: true for any option, or with `is not`, for none."""

    left: Value
    relation: str
    options: tuple[Value, ...]


@dataclass(frozen=True)
class Logic(Value):
    left: Value
    word: str
    right: Value


@dataclass(frozen=True)
class Not(Value):
    test: Value


@dataclass(frozen=True)
class Holds(Value):
    cards: Cards


@dataclass(frozen=True)
class Says(Value):
    phrase: Value


@dataclass(frozen=True)
class Price(Node):
    """What an offence costs, where that is not one card and the usual call."""

    cards: Value | None = None
    calls: tuple[Text, ...] = ()
    when_caught: bool = False


@dataclass(frozen=True)
class Clause(Node):
    """Anything that may end in `if` and a test."""

    test: Value | None = field(default=None, kw_only=True)


# Effects


class Effect(Clause):
    pass


@dataclass(frozen=True)
class Say(Effect):
    """A duty or a permission: any one of the phrases, or with none, any words at all."""

    who: Value
    duty: str
    phrases: tuple[Value, ...]
    price: Price = Price()


@dataclass(frozen=True)
class Announce(Effect):
    phrase: Value


@dataclass(frozen=True)
class Skip(Effect):
    count: Value


@dataclass(frozen=True)
class Stride(Effect):
    count: Value


@dataclass(frozen=True)
class Command(Effect):
    """An effect of fixed words: `reverse`, `anyone may name a suit`, `turn up a card`."""

    words: str


@dataclass(frozen=True)
class Draw(Effect):
    who: Value
    count: Value


@dataclass(frozen=True)
class Owe(Effect):
    who: Value
    count: Value
    more: bool = False


@dataclass(frozen=True)
class Penalise(Effect):
    who: Value
    calls: tuple[Text, ...]


@dataclass(frozen=True)
class Hurry(Effect):
    who: Value
    seconds: Value


@dataclass(frozen=True)
class Act(Effect):
    """Something a player does, alone (`plays again`) or with another (`swaps hands with`)."""

    who: Value
    deed: str
    other: Value | None = None


@dataclass(frozen=True)
class Choose(Effect):
    who: Value
    thing: Type


@dataclass(frozen=True)
class ChangeSuit(Effect):
    suit: Value


@dataclass(frozen=True)
class ChangeCard(Effect):
    other: Value


@dataclass(frozen=True)
class ActsAs(Effect):
    card: Value


@dataclass(frozen=True)
class Store(Effect):
    """`add`, `subtract`, `set` or `forget`."""

    verb: str
    memory: Memory
    value: Value | None = None


# Sentences


class Sentence(Clause):
    pass


@dataclass(frozen=True)
class Trigger(Node):
    """`event` is `played`, `drawn`, `picked up`, `turned up`, `says`, `does`, or an occasion of the grammar."""

    event: str
    cards: Cards = ANY_CARD
    on: Cards = ANY_CARD
    manner: str | None = None
    phrase: Value | None = None


@dataclass(frozen=True)
class When(Sentence):
    trigger: Trigger
    effects: tuple[Effect, ...] = ()


@dataclass(frozen=True)
class Declare(Sentence):
    name: str
    type: Type
    each_player: bool = False
    whole_match: bool = False


@dataclass(frozen=True)
class Belongs(Sentence):
    cards: Cards
    kind: Kind


@dataclass(frozen=True)
class Permit(Sentence):
    cards: Cards
    allowed: bool
    on: Cards = ANY_CARD


@dataclass(frozen=True)
class JumpIn(Sentence):
    cards: Cards
    allowed: bool
    on: Cards = ANY_CARD


class FreeDraw(Sentence):
    pass


@dataclass(frozen=True)
class NotLast(Sentence):
    cards: Cards


@dataclass(frozen=True)
class Only(Sentence):
    """A ban on every other card. These must still match."""

    cards: Cards
    on: Cards = ANY_CARD


@dataclass(frozen=True)
class Answer(Sentence):
    pending: str
    cards: Cards


@dataclass(frozen=True)
class Group(Sentence):
    cards: Cards
    on: Cards


@dataclass(frozen=True)
class Alone(Sentence):
    cards: Cards


@dataclass(frozen=True)
class CountsAs(Sentence):
    cards: Cards
    other: Value


@dataclass(frozen=True)
class Ban(Sentence):
    """`conduct` is `say`, with its phrases, or one of the grammar's kinds of talk."""

    conduct: str
    phrases: tuple[Text, ...] = ()
    price: Price = Price()


@dataclass(frozen=True)
class Order(Sentence):
    phrase: Text
    place: str
    price: Price = Price()


@dataclass(frozen=True)
class Rename(Sentence):
    old: Text
    new: Text


@dataclass(frozen=True)
class PointOfOrder(Sentence):
    endings: tuple[Text, ...]


class FreeSpeech(Sentence):
    pass


@dataclass(frozen=True)
class Catchword(Sentence):
    phrase: Text


@dataclass(frozen=True)
class Honour(Sentence):
    wording: Text
    price: Price = Price()


@dataclass(frozen=True)
class Rule(Node):
    name: str | None
    sentences: tuple[Sentence, ...]


def declarations(rules: Iterable[Rule]) -> list[Declare]:
    return [sentence for rule in rules for sentence in rule.sentences if isinstance(sentence, Declare)]
