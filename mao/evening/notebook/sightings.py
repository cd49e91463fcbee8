"""The story of a match as a list of moves, each with what an onlooker could note about it."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from mao.core import events as e
from mao.core.cards import Card

# The public half of one step of the story: what happened, and how many cards each seat then held.
Seen = tuple[Sequence[e.Event], Sequence[int]]


class Surprise(StrEnum):
    """What a rule can do without any call being made."""

    SKIP = "Somebody was passed over"
    REVERSAL = "Play went back the other way"
    AGAIN = "The same player went again"
    NO_MATCH = "A card stood that didn't match"


@dataclass(eq=False)
class Sighting:
    """One move as an onlooker saw it, with its context and its penalties."""

    hand: int
    action: e.Acted
    # The card on top before it, who had last taken a turn, and the cards that its player had left.
    on: Card | None
    after: int | None
    left: int
    penalties: tuple[e.Penalised, ...]
    # Who took the next turn, and who would have been expected to.
    followed: tuple[int, int] | None = None
    upset: Surprise | None = None

    @property
    def seat(self) -> int | None:
        return getattr(self.action, "seat", None)

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.action.cards if isinstance(self.action, e.Played) else ()

    @property
    def words(self) -> str:
        return getattr(self.action, "words", "")

    @property
    def headings(self) -> list[str]:
        """The headings of the notebook pages that this move belongs on."""
        return [*dict.fromkeys(map(_heading, self.penalties)), *self._surprises]

    def called(self, headings: Container[str]) -> list[e.Penalised]:
        """List this move's penalties that come under these headings."""
        return [each for each in self.penalties if _heading(each) in headings]

    @property
    def matches(self) -> bool:
        """Whether the first card played has the top card's suit or rank. True if there are no two to compare."""
        return (
            not (self.cards and self.on)
            or self.cards[0].suit == self.on.suit
            or self.cards[0].value == self.on.value
        )

    @property
    def _surprises(self) -> list[Surprise]:
        stood_anyway = isinstance(self.action, e.Played) and self.action.stood and not self.matches
        return [*([self.upset] if self.upset else []), *([Surprise.NO_MATCH] if stood_anyway else [])]


def _heading(penalty: e.Penalised) -> str:
    return f"Rule {penalty.rule}: {penalty.call}" if penalty.rule else penalty.call


class _TurnTracker:
    """Follows the order of play as an onlooker would: by who gets away with moving."""

    def __init__(self, ring: Sequence[int]) -> None:
        self.ring, self.direction = list(ring), 1
        self.seat: int | None = None
        self._last: Sighting | None = None

    def lose_track(self) -> None:
        self._last = None

    def taken(self, move: Sighting, seat: int) -> None:
        """Note that a seat has taken a turn, and mark the turn before if this seat is a surprise."""
        last, ring = self._last, self.ring
        # A draw, a pass or a time-out may leave the turn where it was.
        if last and self.seat in ring and seat in ring and (seat != self.seat or last.cards):
            place = ring.index(self.seat)
            ahead, behind = (ring[(place + way * self.direction) % len(ring)] for way in (1, -1))
            last.followed = seat, ahead
            if seat == self.seat:
                last.upset = Surprise.AGAIN
            elif seat == behind != ahead:
                last.upset, self.direction = Surprise.REVERSAL, -self.direction
            elif seat != ahead:
                last.upset = Surprise.SKIP
        self._last, self.seat = move, seat


def sightings(seen: Iterable[Seen]) -> list[Sighting]:
    """Turn a match's public events into a sighting for each move."""
    found: list[Sighting] = []
    hand, top, turns = 0, None, _TurnTracker(())
    for events, counts in seen:
        if events and isinstance(action := events[0], e.Acted):
            seat = getattr(action, "seat", None)
            given = [
                each for each in events if isinstance(each, e.Penalised | e.Received) and each.seat == seat
            ]
            left = 0 if seat is None else max(counts[seat] - sum(each.cards for each in given), 0)
            penalties = tuple(each for each in events if isinstance(each, e.Penalised))
            found.append(Sighting(hand, action, top, turns.seat, left, penalties))
        for event in events:
            match event:
                case e.Dealt(number, seats=seats):
                    hand, top, turns = number, None, _TurnTracker(seats)
                case e.Began(card, direction):
                    top, turns.direction = card, direction
                case e.NewTop(card):
                    top = card
                case e.TakenBack():
                    turns.lose_track()
                case e.Played(mover, stood=True) | e.Drew(mover, stood=True) | e.Passed(mover, stood=True):
                    top = found[-1].cards[-1] if found[-1].cards else top
                    turns.taken(found[-1], mover)
                case e.TimeRanOut() if found[-1].penalties:
                    turns.taken(found[-1], found[-1].penalties[0].seat)
    return found
