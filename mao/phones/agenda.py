"""What the evening is doing just now, as it concerns the phones."""

from collections.abc import Callable
from itertools import count
from typing import Any

from mao.evening.live import LiveTable
from mao.evening.prompts import Choose, Flow, Option, PlayHand, Role
from mao.phones.playing import Playing
from mao.phones.seats import Player, Seats, Where
from mao.phones.sheets.ballot import Ballot
from mao.phones.sheets.layout import Json, Shown

_HAND_IS_OVER = Choose("", [], [Option("See the scores", None, Role.ONWARD)])


class Agenda:
    """The hand being played, the question put to everybody, and whom the table is waiting for.

    `routing` fills it in from the evening's prompts, and `Room` sends it to the phones.
    """

    def __init__(self, seats: Seats) -> None:
        self.seats = seats
        self.playing: Playing | None = None
        self.paused = False
        # Says whom the evening is waiting for, if anybody.
        self.waiting_for: Callable[[], str] = str
        # Whoever brought up the question that is about to be put.
        self.asker = ""
        # A flow that a phone has put to the table, such as /undo, for the console to take and run.
        self.motion: Flow[object] | None = None
        # The vote on the prompt that the console is showing.
        self.question: Ballot | None = None
        # That prompt, and how to tell whether the phones have answered it.
        self.watched: tuple[object, Callable[[], Option[Any] | None]] | None = None
        # Who had voted to go on, at a menu that is about to be shown afresh.
        self.ready_to_go_on: list[str] = []
        # Once the hand is over, the vote to leave it for the scores.
        self._onward: Ballot | None = None
        # The table's sheets have even numbers: see `Player.sheet_numbers`.
        self._sheet_numbers = count(2, 2)
        self._at_last_tick: object = None

    @property
    def ballot(self) -> Ballot | None:
        """The vote that the phones are being shown."""
        return self.question or self._onward

    @property
    def hand_is_over(self) -> bool:
        return bool(self._onward and not self.question)

    @property
    def voters(self) -> list[str]:
        """The people whose votes count. Someone who is out of the match has a say for as long as they stay."""
        host = self.seats.host
        return [
            name
            for seat, name in enumerate(host.match.names)
            if seat in host.humans
            and (seat in host.match.standing.seats or self.seats.where(name) is Where.PHONE)
        ]

    def busy(self) -> list[str]:
        """List the players whom the evening is waiting for, to finish something on their phones."""
        return [name for name, player in self.seats.players.items() if player.awaited]

    def new_ballot(self, prompt: Shown) -> Ballot:
        return Ballot(next(self._sheet_numbers), prompt)

    def is_held_up_by(self, player: Player) -> bool:
        """Whether something of their own, such as the notebook, is hiding a question that they should answer."""
        ballot = self.question
        is_urgent = bool(ballot and (self.playing or ballot.votes) and player.name not in ballot.votes)
        return is_urgent and bool(player.flows) and not player.awaited and player.name in self.voters

    def ballot_for(self, player: Player | None) -> Json | None:
        """Lay out the present vote for a player's phone, or an onlooker's."""
        if not self.ballot:
            return None
        all_on_phones = all(self.seats.where(name) is Where.PHONE for name in self.voters)
        you, seat = (player.name, self.seats.seat_of(player)) if player else (None, None)
        return self.ballot.sheet(you, seat, self.voters, all_on_phones=all_on_phones)

    def at_table(self, table: LiveTable | None, *, paused: bool) -> None:
        """Note which hand the console has open, if any, and whether something is in front of it."""
        self.paused = paused
        if table is not (self.playing and self.playing.table):
            self.playing, self.motion = Playing(table, self.seats) if table else None, None
            for player in self.seats.players.values() if table else ():
                player.flows.clear()

    def tick(self) -> bool:
        """Catch up with the table and with background work. Returns whether the phones have anything new to see."""
        changed = bool(self.playing and self.playing.follow())
        for name in self.seats.players.keys() - self.seats.people:
            if not self.seats.players[name].excused or name not in self.seats.company():
                self.seats.hand_over(name, Where.BOT)
        for player in self.seats.players.values():
            for flow in player.flows:
                changed |= flow.tick()
                player.told = flow.receipt or player.told
            player.flows = [flow for flow in player.flows if flow.prompt]
        if not (self.playing and self.playing.live.table.over):
            self._onward = None
        elif not self._onward:
            self._onward = self.new_ballot(_HAND_IS_OVER)
        flows = [player.flows[-1:] for player in self.seats.players.values()]
        now = (self.playing, self.paused, self.ballot, self.waiting_for(), self.seats.company(), flows)
        before, self._at_last_tick = self._at_last_tick, now
        return changed or before != now

    def take_motion(self) -> Flow[object] | None:
        """Return the flow that a phone has put to the table, if any, and clear it."""
        motion, self.motion = self.motion, None
        return motion

    def status(self) -> str:
        """Say, for the console, who has answered on their phone and who is busy there."""
        busy = [f"{name} is busy" for name in self.busy()]
        return " · ".join([*busy, *self.ballot.tally()]) if self.ballot else ""

    def answer_to(self, prompt: object) -> Option[Any] | None:
        """Return the phones' answer to the prompt that the console is showing, once they have one."""
        if isinstance(prompt, PlayHand) and self._onward:
            return self._onward.outcome(self.voters)
        return self.watched[1]() if self.watched and prompt is self.watched[0] else None
