"""The circumstances of one happening at the table: all that a learner will suspect a rule of depending on."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import cache
from itertools import takewhile
from operator import attrgetter
from typing import Any, NamedTuple

from mao.core.cards import FACES, JOKER, Card
from mao.core.table import Laid, Table
from rules_dsl.traits import number_has


class Happening(StrEnum):
    """The kinds of thing that a learner records a sighting of."""

    DEAL = "deal"
    OPENING = "opening"
    PLAY = "play"
    DRAW = "draw"
    PAYMENT = "payment"
    PASS = "pass"
    TIMEOUT = "timeout"
    PENALTY = "penalty"
    SPEECH = "aside"


# The ways in which cards can be alike, and so make a streak.
LIKENESSES: dict[str, Callable[[Card], object]] = {
    "rank": lambda card: card.value,
    "suit": lambda card: card.suit,
    "colour": lambda card: card.colour,
    "sort": lambda card: number_has(card.value, "face"),
    "parity": lambda card: card.value % 2,
    "play": lambda card: True,
}


class Situation(NamedTuple):
    """The public circumstances of one happening, such as the card played, the cards under it and any streaks."""

    happening: Happening
    seat: int
    direction: int
    # The card played, or the top card where none is; then the two under it, and the suit in force.
    card: Card
    under: Card
    older: Card
    suit: str | None
    hand_size: int
    draws_before: int
    # For each likeness, the plays of such cards: in a row, and in this hand. This one is included.
    streaks: tuple[int, ...]
    tallies: tuple[int, ...]

    def plain(self) -> list[Any]:
        """Convert to JSON data, for a save."""
        return [
            str(self.happening),
            *map(int, self[1:6]),
            *self[6:9],
            list(self.streaks),
            list(self.tallies),
        ]

    @classmethod
    def from_plain(cls, data: Sequence[Any]) -> "Situation":
        """Restore a situation from what `plain` returned."""
        happening, seat, direction, *cards, suit, hand_size, draws, streaks, tallies = data
        card, under, older = (FACES[each - 1] for each in cards)
        counts = tuple(streaks), tuple(tallies)
        return cls(Happening(happening), seat, direction, card, under, older, suit, hand_size, draws, *counts)


def count_of(counts: str, likeness: str) -> Callable[[Situation], int]:
    """Return a reader of one of a situation's `streaks` or `tallies`. Where no card is played, it reads 0."""
    of, place = attrgetter(counts), list(LIKENESSES).index(likeness)
    return lambda situation: of(situation)[place] if situation.streaks else 0


# Nobody counts further back than this.
_LONGEST_TALLY = 60


@cache
def _cards_like(card: Card) -> list[frozenset[Card]]:
    """Return, for each likeness, the cards that are like this one."""
    return [frozenset(each for each in FACES if like(each) == like(card)) for like in LIKENESSES.values()]


def situation_at(
    table: Table, happening: Happening, seat: int, hand_size: int, card: Card | None = None
) -> Situation:
    """Describe the table as a situation, with `card` about to be played, or with none."""
    laid: Sequence[Laid] = table.laid[-_LONGEST_TALLY:]
    under, older = laid[-1].face, laid[-2].face if len(laid) > 1 else JOKER
    played = [each.face for each in reversed(laid) if each.seat is not None]
    alike = [[each in cards for each in played] for cards in _cards_like(card)] if card else []
    return Situation(
        happening,
        seat,
        table.direction,
        card or under,
        under,
        older,
        table.suit,
        hand_size,
        table.draws_in_a_row,
        tuple(1 + sum(takewhile(bool, each)) for each in alike),
        tuple(1 + sum(each) for each in alike),
    )
