"""The story of a match as a list of moves, each with what an onlooker could note about it."""

import re
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from mao.core import events as e
from mao.core.calls import CallKind
from mao.core.cards import Card
from rules_dsl.words import SUITS

# The public half of one step of the story: what happened, and how many cards each seat then held.
Seen = tuple[Sequence[e.Event], Sequence[int]]
CARDS_RECALLED = 3
# Words that differ from move to move go by these names, so that they share a page.
OWN_NAME, A_SUIT = "<the card>", "<a suit>"
_PHRASE = re.compile(r"\*[^*]+\*|[^,*\s][^,*]*")
FOR_SILENCE = (CallKind.MISSED_PHRASE, CallKind.MISSED_GESTURE)


class Surprise(StrEnum):
    """What a rule can do without any call being made."""

    SKIP = "Somebody was passed over"
    REVERSAL = "Play went back the other way"
    AGAIN = "The same player went again"
    NO_MATCH = "A card stood that didn't match"
    CARDS = "Cards were taken, with no penalty"
    REMARK = "The referee announced something"


@dataclass(eq=False)
class Sighting:
    """One move as an onlooker saw it, with its context and its penalties."""

    hand: int
    action: e.Acted
    # The pile's last few cards before it, who had last taken a turn, and the cards that its player had left.
    pile: Sequence[Card]
    after: int | None
    left: int
    penalties: tuple[e.Penalised, ...]
    # Whatever else came of it.
    sequels: Sequence[e.Received | e.Remark]
    # Who took the next turn, and who would have been expected to.
    followed: tuple[int, int] | None = None
    upset: Surprise | None = None

    @property
    def seat(self) -> int | None:
        return getattr(self.action, "seat", None)

    @property
    def on(self) -> Card | None:
        return self.pile[-1] if self.pile else None

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.action.cards if isinstance(self.action, e.Played) else ()

    @property
    def words(self) -> str:
        return getattr(self.action, "words", "")

    @cached_property
    def phrases(self) -> list[str]:
        """The phrases and *gestures* that came with the move, unless it drew a call that they could have caused."""
        if any(each.seat == self.seat and each.offence.kind not in FOR_SILENCE for each in self.penalties):
            return []
        said = (each.strip() for each in _PHRASE.findall(self.in_general(self.words)))
        return [A_SUIT if each.casefold() in SUITS else each.capitalize() for each in said]

    def in_general(self, text: str) -> str:
        """Replace the name of the card that was played, wherever a text has it."""
        return re.sub(self.cards[-1].name, OWN_NAME, text, flags=re.IGNORECASE) if self.cards else text

    @cached_property
    def calls(self) -> dict[str, e.Penalised]:
        """The move's penalties, by the heading of the page that each belongs on."""
        return {
            f"Rule {each.rule}: " * bool(each.rule) + self.in_general(each.call): each
            for each in self.penalties
        }

    def called(self, headings: Container[str]) -> list[e.Penalised]:
        """List this move's penalties that come under these headings."""
        return [each for heading, each in self.calls.items() if heading in headings]

    @property
    def matches(self) -> bool:
        """Whether the first card played has the top card's suit or rank. True if there are no two to compare."""
        return (
            not (self.cards and self.on)
            or self.cards[0].suit == self.on.suit
            or self.cards[0].value == self.on.value
        )

    @property
    def surprises(self) -> list[Surprise]:
        action, kinds = self.action, set(map(type, self.sequels))
        seen = {
            Surprise.NO_MATCH: isinstance(action, e.Played) and action.stood and not self.matches,
            Surprise.CARDS: e.Received in kinds or (isinstance(action, e.Drew) and action.cards > 1),
            Surprise.REMARK: e.Remark in kinds and bool(self.cards),
        }
        return [each for each in Surprise if each is self.upset or seen.get(each)]


class _TurnTracker:
    """Follows the order of play as an onlooker would: by who gets away with moving."""

    def __init__(self, ring: Sequence[int]) -> None:
        self.ring, self.direction = list(ring), 1
        self.seat: int | None = None
        self._last: Sighting | None = None
        self._has_skipped = False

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
            # A skip can hide a reversal, so one that shows just after it may belong to either move.
            if self._has_skipped and last.upset is Surprise.REVERSAL:
                last.followed = last.upset = None
            self._has_skipped = last.upset is Surprise.SKIP
        self._last, self.seat = move, seat


def sightings(seen: Iterable[Seen]) -> list[Sighting]:
    """Turn a match's public events into a sighting for each move."""
    found: list[Sighting] = []
    hand, pile, turns = 0, list[Card](), _TurnTracker(())
    for events, counts in seen:
        if events and isinstance(action := events[0], e.Acted):
            seat = getattr(action, "seat", None)
            given = [
                each for each in events if isinstance(each, e.Penalised | e.Received) and each.seat == seat
            ]
            left = 0 if seat is None else max(counts[seat] - sum(each.cards for each in given), 0)
            penalties = tuple(each for each in events if isinstance(each, e.Penalised))
            sequels = [each for each in events if isinstance(each, e.Received | e.Remark)]
            found.append(Sighting(hand, action, pile[-CARDS_RECALLED:], turns.seat, left, penalties, sequels))
        for event in events:
            match event:
                case e.Dealt(number, seats=seats):
                    hand, pile, turns = number, [], _TurnTracker(seats)
                case e.Began(card, direction):
                    pile, turns.direction = [card], direction
                case e.NewTop(card):
                    pile = [card]
                case e.TakenBack():
                    turns.lose_track()
                case e.Played(mover, stood=True) | e.Drew(mover, stood=True) | e.Passed(mover, stood=True):
                    pile += found[-1].cards
                    turns.taken(found[-1], mover)
                case e.TimeRanOut() if found[-1].penalties:
                    turns.taken(found[-1], found[-1].penalties[0].seat)
    return found
