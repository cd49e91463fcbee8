"""What the evening is doing just now, as it concerns the phones: a hand, a question for all, or private errands."""

from collections.abc import Callable
from itertools import count
from typing import Any

from mao.evening.live import LiveTable
from mao.evening.prompts import (
    Ask,
    Busy,
    Choose,
    Flow,
    InPrivate,
    Phones,
    PlayHand,
    Read,
    at_one_keyboard,
)
from mao.phones.playing import Playing
from mao.phones.seats import Player, Seats, Where
from mao.phones.sheets.ballot import Ballot
from mao.phones.sheets.errands import Errand
from mao.phones.sheets.layout import Json
from rules_dsl.errors import listed

_HAND_IS_OVER = Choose("", [], ["See the scores"], escape=0)
# The answer to a prompt that is out of date.
_AGAIN = -1


class Agenda:
    """A front end passes its prompts through `relay`, and keeps asking `answer_to` whether the phones have answered."""

    def __init__(self, seats: Seats) -> None:
        self.seats = seats
        self.playing: Playing | None = None
        self.paused = False
        self.waiting_for = ""
        # A flow that a phone has put to the table, such as /undo, for the front end to take and run.
        self.motion: Flow[Any] | None = None
        # The table's sheets have even numbers: see `Player.sheet_numbers`.
        self._sheet_numbers = count(2, 2)
        self._ballot: Ballot | None = None
        # Once the hand is over, the vote to leave it for the scores.
        self._onward: Ballot | None = None
        # The prompt that the front end is showing, and how to tell whether the phones have answered it.
        self._watched: tuple[object, Callable[[], int | None]] | None = None
        # The votes to go on, for a prompt that is about to be asked again.
        self._carried_votes: dict[str, int] = {}
        self._at_last_tick: object = None

    @property
    def ballot(self) -> Ballot | None:
        return self._ballot or self._onward

    @property
    def hand_is_over(self) -> bool:
        return bool(self._onward and not self._ballot)

    def is_held_up_by(self, player: Player) -> bool:
        """Whether something of their own, such as the notebook, is hiding a question that they should answer."""
        ballot = self._ballot
        is_urgent = bool(ballot and (self.playing or ballot.votes) and player.name not in ballot.votes)
        return is_urgent and bool(player.errands) and not player.awaited and player.name in self._voters()

    def ballot_for(self, player: Player | None) -> Json | None:
        if not self.ballot:
            return None
        voters = self._voters()
        all_on_phones = all(self.seats.where(name) is Where.PHONE for name in voters)
        you = player.name if player else None
        return self.ballot.sheet(you, voters, all_on_phones=all_on_phones)

    def at_table(self, table: LiveTable | None, *, paused: bool) -> None:
        """The hand that the front end has open, if any, and whether something is in front of it."""
        self.paused = paused
        if table is not (self.playing and self.playing.table):
            self.playing, self.motion = Playing(table, self.seats) if table else None, None
            for player in self.seats.players.values() if table else ():
                player.errands.clear()

    def tick(self) -> bool:
        """Returns whether anything has changed that the phones should be shown."""
        changed = bool(self.playing and self.playing.follow())
        for name in self.seats.players.keys() - self.seats.people:
            self.seats.hand_over(name, Where.BOT)
        for player in self.seats.players.values():
            for errand in player.errands:
                changed |= errand.tick()
            player.errands = [errand for errand in player.errands if errand.prompt]
        if not (self.playing and self.playing.live.table.over):
            self._onward = None
        elif not self._onward:
            self._onward = Ballot(next(self._sheet_numbers), _HAND_IS_OVER)
        errands = [player.errands[-1:] for player in self.seats.players.values()]
        now = (self.playing, self.paused, self.ballot, self.waiting_for, self.seats.company(), errands)
        before, self._at_last_tick = self._at_last_tick, now
        return changed or before != now

    def take_motion(self) -> Flow[Any] | None:
        motion, self.motion = self.motion, None
        return motion

    def status(self) -> str:
        """For the console: who has answered on their phone, and who is busy there."""
        busy = [f"{name} is busy" for name in self._busy()]
        return " · ".join([*busy, *self.ballot.tally()]) if self.ballot else ""

    def answer_to(self, prompt: object) -> int | None:
        if isinstance(prompt, PlayHand) and self._onward:
            return self._onward.outcome(self._voters())
        return self._watched[1]() if self._watched and prompt is self._watched[0] else None

    def relay(self, prompt: object, *, public: bool) -> Flow[Any]:
        """What is private goes to the phone of whoever has one, and what is `public` is shown on all of them."""
        if isinstance(prompt, InPrivate):
            return (yield from self._in_private(prompt))
        if (
            public
            and isinstance(prompt, Choose | Read | Ask | Busy)
            and not getattr(prompt, "private", False)
        ):
            return (yield from self._in_public(prompt))
        return (yield prompt)

    def _voters(self) -> list[str]:
        """Someone who is out of the match has a say for as long as they stay."""
        host = self.seats.host
        return [
            name
            for seat, name in enumerate(host.match.names)
            if seat in host.humans
            and (seat in host.match.standing.seats or self.seats.where(name) is Where.PHONE)
        ]

    def _busy(self) -> list[str]:
        return [name for name, player in self.seats.players.items() if player.awaited]

    def _in_public(self, prompt: Choose | Read | Ask | Busy) -> Flow[Any]:
        """A prompt that a phone can act on alone tells the latest news, so it is asked again when there is some."""
        ballot = self._ballot = Ballot(next(self._sheet_numbers), prompt, is_motion=bool(self.playing))
        ballot.votes, self._carried_votes = self._carried_votes, {}
        log = self.seats.host.match.log
        tells_news, told = isinstance(prompt, Choose) and bool(prompt.commands or prompt.solo), len(log)
        self._watched = (
            prompt,
            lambda: _AGAIN if tells_news and len(log) > told else ballot.outcome(self._voters()),
        )
        answer = yield prompt
        self._ballot = self._watched = None
        if tells_news and answer == _AGAIN:
            self._carried_votes = {name: option for name, option in ballot.votes.items() if option == 0}
            return None
        while not self.playing and self._busy():
            yield from self._wait_while(self._busy, "to finish")
        return answer

    def _in_private(self, prompt: InPrivate) -> Flow[None]:
        """Have phones answer all at once, while the others take the keyboard in turn.

        If a seat changes hands meanwhile, its flow starts again, so that nothing half written goes with it.
        """
        seats, asides = self.seats, {aside.name: aside for aside in prompt.asides}
        errands: dict[str, Errand] = {}

        def unfinished() -> list[str]:
            going = [name for name in asides if name not in errands or errands[name].prompt]
            return [name for name in going if name in seats.people]

        while names := unfinished():
            for name in seats.players.keys() & names:
                if errands.get(name) not in seats.players[name].errands:
                    errands[name] = seats.players[name].begin(asides[name].start(), is_awaited=True)
            if at_the_keyboard := [name for name in names if name not in seats.players]:
                self.waiting_for = f"Waiting for {listed(names, 'and')} {prompt.why}."
                aside = asides.pop(at_the_keyboard[0])
                yield from at_one_keyboard(InPrivate(prompt.why, [aside], alone=False))
            elif unfinished():
                yield from self._wait_while(unfinished, prompt.why)
        self.waiting_for = ""

    def _wait_while(self, unfinished: Callable[[], list[str]], why: str) -> Flow[None]:
        """Wait until one of the players that the table is waiting for finishes, or their seat changes hands."""

        def holders() -> list[tuple[str, Player | None]]:
            return [(name, self.seats.players.get(name)) for name in unfinished()]

        at_first = holders()
        self.waiting_for = f"Waiting for {listed(unfinished(), 'and')} {why}."
        about = ["If a phone is lost or flat, its seat can go to another, to the keyboard or to a bot."]
        waiting = Choose(self.waiting_for.rstrip("."), about, ["Phones and seats"])
        self._watched = waiting, lambda: None if holders() == at_first else _AGAIN
        if (yield waiting) != _AGAIN:
            yield Phones(self.seats.host)
        self.waiting_for = ""
