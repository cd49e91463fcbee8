"""Everything about one hand in progress, as plain values that can be copied and saved."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, fields
from enum import StrEnum
from operator import attrgetter
from random import Random
from typing import NamedTuple

from mao.core.calls import Call
from mao.core.cards import Card
from mao.core.speech import Phrase

Remembered = int | bool | str | Card | None
# The stock, where a seat is expected.
STOCK = -1


class Stage(StrEnum):
    """How far the turn has got."""

    DEAL = "deal"
    NAMING = "naming"  # the dealer owes the opening card a suit
    FRESH = "fresh"
    AGAIN = "again"  # as fresh, but the same player has already moved
    DREW = "drew"
    PLAYING_ON = "playing on"
    FACING_SKIP = "facing a skip"
    OVER = "over"


# Plain names for the referee's inner loops: in Python 3.11 it is slow to look up a member of an enum.
DEAL, NAMING, FRESH, AGAIN, DREW, PLAYING_ON, FACING_SKIP, OVER = Stage


class Laid(NamedTuple):
    """A card that reached the pile in this hand, with who played it and what it counted as."""

    face: Card
    # The suit in force before it came.
    over_suit: str | None = None
    # Who played it, and the card whose rules it ran. A card that was only turned up has neither.
    seat: int | None = None
    acted_as: Card | None = None


class Fine(NamedTuple):
    """What a rule charges: so many cards for each call. With no calls, the usual one is made."""

    cards: int = 1
    calls: tuple[str, ...] = ()
    when_caught: bool = False


class Naming(NamedTuple):
    """The details of a duty to name something from a list, such as a fruit."""

    title: str
    # For each of the duty's phrases, the entry that it is a way of saying.
    entries: tuple[int, ...]
    no_repeats: bool


class Contest(NamedTuple):
    """The details of a duty that is a race: whoever meets it last takes `cards`."""

    cards: int
    # The move that started it, which tells it from a later one under the same rule.
    started: int


class Duty(NamedTuple):
    """A player's obligation to say or mime any one of some phrases. With no phrases, any words will do."""

    seat: int
    phrases: tuple[Phrase, ...]
    gesture: bool = False
    optional: bool = False
    fine: Fine = Fine()
    # The added rule's number, or 0 for the game's own; and the sentence that it came from.
    rule: int = 0
    origin: str = ""
    # Even the mover may take their time, because they couldn't know of it when they typed.
    waits: bool = False
    naming: Naming | None = None
    contest: Contest | None = None


class Offence(NamedTuple):
    """A breach of the rules by one seat, with the call and the fine that it earns."""

    seat: int
    call: Call
    fine: Fine = Fine()
    rule: int = 0
    missed: Duty | None = None


class Penalty(NamedTuple):
    """A penalty that has been given. Its cards and its rule are secrets."""

    seat: int
    cards: tuple[Card, ...]
    call: Call
    rule: int


class Race(NamedTuple):
    """The race to name a suit after `mover`'s play, which the first to speak wins."""

    mover: int
    won: bool = False


@dataclass(slots=True)
class Table:
    """The whole state of one hand, secrets included: the cards, the turn, and what each player owes."""

    names: tuple[str, ...]
    seed: int
    number: int
    dealer: int
    # The seats still in the match, in the order of play when it runs clockwise.
    ring: list[int]
    hands: list[list[Card]]
    # The last card of each is on top.
    stock: list[Card]
    pile: list[Card] = field(default_factory=list)
    laid: list[Laid] = field(default_factory=list)
    suit: str | None = None

    stage: Stage = Stage.DEAL
    turn: int = 0
    direction: int = 1
    # How many seats the turn moves at a time.
    stride: int = 1
    # Who is owed a turn out of order; and during one, the seat from which the order goes on.
    extra_turns: list[int] = field(default_factory=list)
    resumes_after: int | None = None
    # The added rule that last decided whose turn it is.
    turn_rule: int = 0
    debts: dict[int, int] = field(default_factory=dict)
    skips: int = 0
    turns_to_miss: dict[int, int] = field(default_factory=dict)
    hurried: dict[int, int] = field(default_factory=dict)
    # Who has drawn since the last play, if anyone, and what.
    last_drawer: int | None = None
    drawn: tuple[Card, ...] = ()
    new_penalties: list[tuple[int, Card]] = field(default_factory=list)
    # Who has let the chance to play out of turn go by.
    declined: list[int] = field(default_factory=list)
    # Giver to receiver, and the cards chosen so far. A giver who is their own receiver trades with the stock.
    gifts: dict[int, int] = field(default_factory=dict)
    given: dict[int, Card] = field(default_factory=dict)

    point_of_order: int | None = None
    race: Race | None = None
    waiting: list[Duty] = field(default_factory=list)
    late: list[Duty] = field(default_factory=list)
    # The entries that have been used up, of each list that allows no repeats.
    named: dict[str, tuple[int, ...]] = field(default_factory=dict)
    # Who may say "bad call", and the added rule that caught them.
    aggrieved: dict[int, int] = field(default_factory=dict)

    # Offences left to the players; the table before a card that should have gone back, and whose it was;
    # and the penalty cards given since.
    uncalled: list[Offence] = field(default_factory=list)
    rewind: tuple[int, Table] | None = None
    given_since: list[tuple[int, int]] = field(default_factory=list)

    memory: dict[str, Remembered] = field(default_factory=dict)
    moves: int = 0
    turns: int = 0
    idle_moves: int = 0
    draws_in_a_row: int = 0
    # How often each seat has drawn since it last played.
    own_draws: dict[int, int] = field(default_factory=dict)
    stuck: int = 0
    shuffles: int = 0
    # Until the stock runs out or a rule takes a card back, no position can come up twice.
    may_repeat: bool = False
    positions: dict[int, int] = field(default_factory=dict)
    finishers: list[int] = field(default_factory=list)
    doubled_by: int | None = None
    win_is_open: bool = False
    winner: int | None = None
    # This hand's penalties that cost a card or came from an added rule. No others are kept, since the table is
    # saved at every move. Then how often each added rule has caught each seat.
    penalties: list[Penalty] = field(default_factory=list)
    caught: dict[tuple[int, int], int] = field(default_factory=dict)

    # These go on to the next hand: what rules remember for the match, and how often each unquoted phrase was missed.
    lasting: dict[str, Remembered] = field(default_factory=dict)
    misses: dict[str, int] = field(default_factory=dict)
    # Whether people are playing with no bot that knows the game.
    is_untaught: bool = False

    # In a scene: how each reshuffle and die falls, so far as that has been given or has come up.
    chance: dict[str, list[int]] | None = None

    def generator(self, kind: str, which: object) -> Random:
        """Return the random generator for one reshuffle or die. It is seeded afresh, so a table needs to keep none."""
        seed = f"{kind} {self.seed} {self.number} {which}"
        if self.chance is None:
            return Random(seed)
        return _TapedRandom(seed, self.chance.setdefault(_tape_key(kind, which), []))

    def copy(self) -> Table:
        """Return a copy that can be played on without changing this table."""
        twin = Table(
            *[value.copy() if type(value) in (list, dict) else value for value in _FIELD_VALUES(self)]
        )
        twin.hands = [hand.copy() for hand in self.hands]
        return twin

    def seat_from(self, seat: int, steps: int) -> int:
        """Return the seat so many steps clockwise from another."""
        ring = self.ring
        return ring[(ring.index(seat) + steps) % len(ring)]

    def all_cards(self) -> list[Card]:
        return sorted([*self.stock, *self.pile, *(card for hand in self.hands for card in hand)])


_FIELD_VALUES = attrgetter(*(each.name for each in fields(Table)))


class _TapedRandom(Random):
    """A random generator that replays the numbers on its tape, and records any more that it is asked for.

    With it a scene repeats a hand's luck without the match's seed.
    """

    def __init__(self, seed: str, tape: list[int]) -> None:
        super().__init__(seed)
        self._tape, self._place = tape, 0

    def getrandbits(self, k: int, /) -> int:
        if self._place == len(self._tape):
            self._tape.append(super().getrandbits(k))
        self._place += 1
        return self._tape[self._place - 1] % (1 << k)


def _tape_key(kind: str, which: object) -> str:
    """Return the key under which a scene lists the numbers for one reshuffle or die."""
    return "_".join(re.findall(r"[^\W_]+", f"{kind} {which}".casefold()))
