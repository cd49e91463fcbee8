"""The public log, cut into lines: what somebody did, and what the referee made of it."""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from typing import NamedTuple, get_args

from mao import events as e
from mao.referee import calls
from mao.referee.bans import TALKING
from mao.referee.compile import HOUSE_RULE
from mao.table import Offence

_ACTIONS = (*get_args(e.Action), e.Dealt, e.Began)
_MISSED = re.compile(r"Failure to say '(.*)'")
_MISPLACED = re.compile(r"Failure to say '(.*)' (first|last)")
_UNNAMED = re.compile(r"Failure to name (an? \w+)")
_UNDONE = re.compile(r"Failure to (.*)")
_BANNED = re.compile(r"Saying '(.*)'")
_ANYTHING = {"Failure to speak": "Well, well", "Failure to make a gesture": "*shrug*"}
_FAULTS = (calls.OUT_OF_TURN, calls.BAD_CARD, calls.UNPAID_DEBT, calls.FAILURE_TO_PLAY)


class Line(NamedTuple):
    action: e.Event
    sequel: tuple[e.Event, ...] = ()

    def penalties(self, seat: int) -> list[e.Penalised]:
        return [event for event in self.sequel if type(event) is e.Penalised and event.seat == seat]


def lines_of(events: Sequence[e.Event]) -> Iterator[Line]:
    starts = [at for at, event in enumerate(events) if isinstance(event, _ACTIONS) or event == e.TAKEN_BACK]
    for start, end in zip(starts, [*starts[1:], len(events)], strict=False):
        yield Line(events[start], tuple(events[start + 1 : end]))


class Verdict:
    """The calls on one player, as far as their wording can be understood."""

    def __init__(self, line: Line, seat: int) -> None:
        self.seat = seat
        # Why the move didn't stand, if the referee said.
        self.fault: str | None = None
        self.missed: list[str] = []
        self.unnamed: list[str] = []
        self.banned: list[str] = []
        self.placed: dict[str, str] = {}
        self.talking = self.vague = False
        self.costly = any(type(event) is e.Received and event.seat == seat for event in line.sequel)
        gestures = [gesture for penalty in line.penalties(seat) if (gesture := self._read(penalty.call))]
        # Among calls that a rule has worded for itself, "Failure to win" is probably one more.
        self.missed += [] if self.vague else gestures
        for hint in line.sequel:
            if type(hint) is e.Hinted and hint.seat == seat:
                self.missed.append(f"*{hint.phrase}*" if hint.gesture else hint.phrase)

    def less(self, expected: Sequence[Offence]) -> "Verdict":
        """Without the calls that the known rules account for."""
        calls_due = [e.Penalised(offence.seat, 0, offence.call) for offence in expected]
        rest, usual = copy(self), Verdict(Line(e.TimeRanOut(), tuple(calls_due)), self.seat)
        rest.missed = [text for text in self.missed if text not in usual.missed]
        rest.unnamed = [thing for thing in self.unnamed if thing not in usual.unnamed]
        return rest

    def _read(self, call: str) -> str | None:
        """Returns the gesture that the call seems to ask for, if any."""
        if call in _FAULTS:
            self.fault = call
        elif call == TALKING:
            self.talking = True
        elif call == HOUSE_RULE:
            self.costly = True
        elif call in _ANYTHING:
            self.missed.append(_ANYTHING[call])
        elif found := _MISSED.fullmatch(call):
            self.missed.append(found[1])
        elif found := _MISPLACED.fullmatch(call):
            self.placed[found[1]] = found[2]
        elif found := _UNNAMED.fullmatch(call):
            self.unnamed.append(found[1])
        elif found := _BANNED.fullmatch(call):
            self.banned.append(found[1])
        elif found := _UNDONE.fullmatch(call):
            return f"*{found[1]}*"
        else:
            self.vague = True
        return None
