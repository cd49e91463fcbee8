"""The public log, cut into exchanges: what somebody did, and what the referee made of it."""

from collections.abc import Iterator, Sequence
from copy import copy
from typing import NamedTuple

from mao.core import events as e
from mao.core.calls import Call, CallKind
from mao.core.table import Offence
from mao.referee.advice import ANYTHING
from rules_dsl.lists import LISTS

_STARTS = e.Acted | e.Dealt | e.Began | e.TakenBack | e.Forgiven


class Exchange(NamedTuple):
    """One action in the log, and the events that followed from it."""

    action: e.Event
    sequel: tuple[e.Event, ...] = ()

    def penalties(self, seat: int) -> list[e.Penalised]:
        """List the penalties that a seat got in this exchange."""
        return [event for event in self.sequel if isinstance(event, e.Penalised) and event.seat == seat]


def exchanges_in(events: Sequence[e.Event]) -> Iterator[Exchange]:
    """Cut a log into exchanges, starting a new one at each action."""
    starts = [at for at, event in enumerate(events) if isinstance(event, _STARTS)]
    for start, end in zip(starts, [*starts[1:], len(events)], strict=False):
        yield Exchange(events[start], tuple(events[start + 1 : end]))


class HeardCalls:
    """What a learner can tell from one player's penalties in an exchange: what was missed, banned or sent back."""

    def __init__(self, exchange: Exchange, seat: int) -> None:
        self.seat = seat
        # Why the move didn't stand, if the referee said.
        self.fault: CallKind | None = None
        self.missed: list[str] = []
        self.unnamed: list[str] = []
        self.banned: list[str] = []
        # Whether each misplaced phrase should have come first.
        self.placed: dict[str, bool] = {}
        self.talking = self.vague = False
        self.costly = any(isinstance(event, e.Received) and event.seat == seat for event in exchange.sequel)
        gestures = [
            gesture for penalty in exchange.penalties(seat) if (gesture := self._read(penalty.offence))
        ]
        # Among calls that a rule has worded for itself, "Failure to win" is probably one more.
        self.missed += [] if self.vague else gestures
        for hint in exchange.sequel:
            if isinstance(hint, e.Hinted) and hint.seat == seat:
                self.missed.append(f"*{hint.phrase}*" if hint.gesture else hint.phrase)

    def without(self, expected: Sequence[Offence]) -> "HeardCalls":
        """Return a copy without the calls that the known rules account for."""
        calls_due = [e.Penalised(offence.seat, 0, offence.call) for offence in expected]
        rest, usual = copy(self), HeardCalls(Exchange(e.TimeRanOut(), tuple(calls_due)), self.seat)
        rest.missed = [text for text in self.missed if text not in usual.missed]
        rest.unnamed = [thing for thing in self.unnamed if thing not in usual.unnamed]
        return rest

    def _read(self, call: Call) -> str | None:
        """Note what one call means, and return the gesture that it seems to ask for, if any."""
        match call.kind:
            case CallKind.OUT_OF_TURN | CallKind.BAD_CARD | CallKind.UNPAID_DEBT | CallKind.FAILURE_TO_PLAY:
                self.fault = call.kind
            case CallKind.TALKING:
                self.talking = True
            case CallKind.HOUSE_RULE:
                self.costly = True
            case CallKind.NO_WORDS | CallKind.NO_GESTURE:
                self.missed.append(ANYTHING[call.kind is CallKind.NO_GESTURE])
            case CallKind.MISSED_PHRASE:
                self.missed.append(call.subject)
            case CallKind.NOT_FIRST | CallKind.NOT_LAST:
                self.placed[call.subject] = call.kind is CallKind.NOT_FIRST
            case CallKind.UNNAMED if call.subject in LISTS:
                self.missed.append(LISTS[call.subject][0][0])
            case CallKind.UNNAMED:
                self.unnamed.append(call.subject)
            case CallKind.BANNED_PHRASE:
                self.banned.append(call.subject)
            case CallKind.MISSED_GESTURE:
                return f"*{call.subject}*"
            case _:
                self.vague = True
        return None
