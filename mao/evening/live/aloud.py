"""Play with `speech=aloud`: a move is held back until the table has said what it heard.

Meanwhile the table is shown a rehearsal of it, in which nothing is missed. The answers then become the lines that
would have been typed, and go through the referee's usual door.
"""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

from mao.core.events import Event
from mao.core.moves import Move, Verb, written
from mao.core.table import Duty
from mao.errors import Refused
from mao.evening.host import Host
from mao.evening.live.witnesses import Witnesses
from mao.evening.prompts import Flow
from mao.match import Match
from mao.match.narration import narrate
from mao.referee import Referee


class Rehearsal(NamedTuple):
    """A move made on a copy of the match, with its events and the mover's duties that its words didn't meet."""

    seat: int
    move: Move
    match: Match
    events: list[Event]
    unheard: list[Duty]


def rehearse(match: Match, seat: int, move: Move) -> Rehearsal:
    """Make a move on a copy of the match, with no penalty for what goes unsaid. Raises `Refused`."""
    twin, unheard = copy(match), list[Duty]()
    twin.log, twin.referee = match.log.copy(), Referee(match.current.rules, match.current.table.copy())
    twin.referee.judging.unheard = unheard
    return Rehearsal(seat, move, twin, twin.judge(seat, move, may_undo=False), unheard)


class Ears:
    """Holds back a move that was made aloud, and finds out what was said. Where words are typed, it does nothing."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.held: Rehearsal | None = None
        # What people owe outside a move of their own: that which is to be asked about now, and which has been.
        self._due: list[Duty] = []
        self._asked: set[Duty] = set()
        if host.ledger.unheard:
            seat, line = host.ledger.unheard
            self.held = rehearse(host.match, seat, host.match.read(seat, line))
            self.must_ask()

    @property
    def has_questions(self) -> bool:
        return bool(self.held or self._due)

    def play(self, seat: int | None, move: Move) -> list[Event]:
        """Make a person's move and return its events, which are a rehearsal's if it is held. Raises `Refused`."""
        host = self._host
        if self._is_on and seat is not None and move.verb in (Verb.PLAY, Verb.DRAW, Verb.PASS):
            rehearsal = rehearse(host.match, seat, move)
            if self.must_ask() or rehearsal.unheard:
                self.held, host.ledger.unheard = rehearsal, (seat, written(move, host.match.names))
                host.keep()
                return rehearsal.events
        return host.play(seat, move)

    def must_ask(self, *, time_is_up: bool = False) -> bool:
        """Note that the next move is coming, and return whether the table must first be asked what people owe."""
        table, settings = self._host.match.current.table, self._host.match.game.settings
        late = table.late if time_is_up and settings.insist else []
        owed = [*table.waiting, *late] if self._is_on else []
        self._asked &= {*owed}
        by_people = [duty for duty in owed if duty.seat not in self._host.bots]
        self._due = [duty for duty in by_people if not duty.optional and duty not in self._asked]
        return bool(self._due)

    def time_ran_out(self) -> None:
        """Ask again about whatever is still owed, since there has been time to say it."""
        self._asked.clear()

    def ask(self, heard: Sequence[str]) -> Flow[None]:
        """Ask what the table heard, and judge those words and any move that was held. Raises `Refused`."""
        host, witnesses = self._host, self._witnesses(heard)
        # Two open questions about the mover couldn't be told apart, so theirs all wait for the one about the move.
        due = [
            it for it in self._due if witnesses.may_quote(it) or not (self.held and self.held.seat == it.seat)
        ]
        for seat, words in (yield from witnesses.about_several(due)):
            host.play(seat, Move(Verb.SAY, words=words))
        table = host.match.current.table
        asked = Counter(duty for duty in due if duty in (*table.waiting, *table.late))
        self._asked, self._due = self._asked | {*asked}, []
        if not self.held:
            return
        seat, move, *_ = self.held
        try:
            # An answer may bring more duties, as when a phrase depends on the suit that was named.
            while duties := Counter(rehearse(host.match, seat, move).unheard) - asked:
                asked += duties
                words = yield from witnesses.about_one([*duties.elements()])
                move = move._replace(words=", ".join(filter(None, (move.words, words))))
            host.ledger.unheard = None
            host.play(seat, move)
        except Refused:
            host.ledger.unheard = self.held = None
            host.keep()
            raise
        self.held = None

    @property
    def _is_on(self) -> bool:
        return self._host.match.game.settings.speech == "aloud"

    def _witnesses(self, heard: Sequence[str]) -> Witnesses:
        match, held = self._host.match, self.held
        about = narrate(held.events[0], match.names) if held else ""
        mover = held.seat if held and self._host.lone_human is None else None
        return Witnesses(match.current.judging, heard, about, mover)
