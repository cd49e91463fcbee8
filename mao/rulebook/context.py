"""What a rule can see while it runs."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar, cast

from mao.core.cards import Card
from mao.core.speech import SILENCE, Speech
from mao.core.table import Laid, Remembered, Table
from mao.rulebook.effects import Effect
from rules_dsl.words import Type

T = TypeVar("T")
Choices = Mapping[Type, Any]
NO_CHOICES: Choices = MappingProxyType({})


class Failure(Exception):
    """A rule went wrong while running. It does nothing for this move, and the table learns nothing."""


class Lapse(Failure):
    """An effect needed a choice that wasn't made, or a title that nobody holds. The rest of its rule stands."""


def or_fail(thing: T | None) -> T:
    if thing is None:
        raise Failure
    return thing


def or_lapse(thing: T | None) -> T:
    """Return a thing that an effect needs, or let that effect lapse if there is none."""
    if thing is None:
        raise Lapse
    return thing


class Upcoming(NamedTuple):
    """Who plays next, and who would have but for a skip, and that skip's id."""

    seat: int
    but_for_the_skip: int
    skip: int | None = None


class Context:
    """A play as it would stand: the card on the pile and out of the hand, though the table is untouched."""

    choices: Choices = NO_CHOICES
    speech: Speech = SILENCE
    # The effects of the rules that have run so far, and what they have remembered.
    effects: Sequence[Effect] = ()
    written: Mapping[str, Remembered] = MappingProxyType({})
    # Who plays next is only known once every rule has run. If one asks, it is told a guess and may run again.
    upcoming: Upcoming | None = None
    # Only a rule about drawing may ask, and the referee then fills it in.
    can_play = False

    def __init__(
        self,
        table: Table,
        seat: int,
        card: Card | None,
        below: Sequence[Laid],
        suit: str | None,
        group: tuple[Card, ...] = (),
    ) -> None:
        self.table = table
        self.seat = seat
        # What the card counts as, the cards under it, and the suit that was in force.
        self.card = card
        self.below = below
        self.suit = suit
        # The cards being played, as printed.
        self.group = group

    @classmethod
    def of_top_card(cls, table: Table, seat: int) -> "Context":
        """Make the context for when nothing is being played, whose `card` is the top of the pile."""
        if not table.laid:
            return cls(table, seat, None, (), None)
        top = table.laid[-1]
        return cls(table, seat, top.face, table.laid[:-1], top.over_suit)

    @classmethod
    def of_two_cards(cls, card: Card | None, under: Card, suit: str | None) -> "Context":
        """Make a context with no table, for a test that needs only the cards and the suit in force."""
        return cls(cast(Table, None), 0, card, [Laid(under)], suit)

    def back(self, count: int) -> Laid:
        if not 1 <= count <= len(self.below):
            raise Failure
        return self.below[-count]

    def hand(self) -> list[Card]:
        hand = self.table.hands[self.seat].copy()
        for card in self.group:
            # To tell a player what would do, cards are tried that they don't hold.
            if card in hand:
                hand.remove(card)
        return hand

    def hand_of(self, seat: int) -> list[Card]:
        return self.hand() if seat == self.seat else self.table.hands[seat]

    def hand_size(self, seat: int) -> int:
        return len(self.table.hands[seat]) - (len(self.group) if seat == self.seat else 0)

    @property
    def place(self) -> int:
        """The card's index in its group. They are laid one by one, so the cards below it tell."""
        return len(self.below) - len(self.table.laid)

    def goes_out(self) -> bool:
        return self.place + 1 == len(self.group) == len(self.table.hands[self.seat])

    def seat_on(self, steps: int) -> int:
        return self.table.seat_from(self.seat, steps * self.table.direction)

    def who_is_next(self) -> Upcoming:
        if self.upcoming is None:
            self.upcoming = Upcoming(self.seat_on(1), self.seat_on(1))
        return self.upcoming

    def everyone(self) -> list[int]:
        """List the seats in the order of play, starting with the player."""
        return [self.seat_on(steps) for steps in range(len(self.table.ring))]
