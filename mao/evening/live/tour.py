"""A tour of the controls, played by hand on a stacked deal."""

import re
from typing import NamedTuple

from mao.core.events import Began, Dealt, Event
from mao.core.moves import LEFT, Move, Verb
from mao.core.speech import Speech
from mao.errors import Refused
from mao.evening.host import Host
from mao.evening.live.table import LiveTable
from mao.evening.notebook import Notebook
from mao.evening.prompts import Flow, ShowNotebook
from mao.games.text_files import DATA, read_text
from mao.match.view import View
from mao.scenes import read_scenes

_SCRIPT = DATA / "tour.yaml"
# In the script, what is only for those who share a keyboard.
_FOR_FRIENDS = re.compile(r"<([^>]*)>")
# Time enough to read what has just happened.
_BEAT = 3.0
_FAREWELL = (
    "You have worked out a secret rule, and that is the whole game. Nothing shows whose turn it is, so watch. "
    "[/help] is always there. Press [Enter] to go on."
)


class _Step(NamedTuple):
    # What the guide says. A step with nothing to say is the other player's.
    guide: str
    seat: int
    line: str


class TourTable(LiveTable):
    """A live table that follows the tour's script, and refuses any other move."""

    def __init__(self, *, alone: bool) -> None:
        [scene] = read_scenes(_SCRIPT)
        script = _FOR_FRIENDS.sub("" if alone else r"\1", read_text(_SCRIPT))
        match, lines = scene.match, ["", *script.split("\n")]
        self._alone = alone
        super().__init__(Host(match, {}))
        self.steps = []
        for step in scene.steps:
            above, (name, _, line) = lines[step.line.line - 1].strip(), step.line.text().partition(": ")
            self.steps.append(_Step(above[2:] if above.startswith("#") else "", match.seat_of(name), line))
        self._visitor = self.steps[0].seat
        match.log += [Dealt(1, 0, (0, 1), 5), Began(match.current.table.pile[-1], LEFT)]
        self.host.keep(self.host.entry(match.log))

    @property
    def lone_player(self) -> int | None:
        return self._visitor if self._alone else None

    @property
    def guide(self) -> str:
        """What the guide says at this step."""
        return (self.steps[0].guide or "Sam is thinking…") if self.steps else _FAREWELL

    def check_seat(self, seat: int) -> None:
        if seat != self._visitor:
            raise Refused(f"That is {self._match.names[seat]}'s seat. Take your own.")

    def submit(self, seat: int | None, move: Move, seen: int) -> list[Event]:
        """Make a move only if it is a look or the script's next step, so that the deal can't go astray."""
        if move.verb is Verb.LOOK:
            return super().submit(seat, move, seen)
        if not self.steps or not self.steps[0].guide:
            raise Refused("One moment.")
        step = self.steps[0]
        wanted = self.read(step.seat, step.line)
        if (move.verb, move.cards) != (wanted.verb, wanted.cards):
            raise Refused(f"In the tour, this step is: {step.line.split()[0]}")
        if wanted.words and not Speech(move.words).said.find(wanted.words):
            raise Refused(f"That would be a penalty. Remember what Sam said, and try: {step.line}")
        events = super().submit(seat, move if wanted.words else wanted, seen)
        del self.steps[0]
        return events

    def notebook(self, typed: str) -> Flow[None]:
        """Open the visitor's notebook, which is one of the steps."""
        if self.steps and self.steps[0].line == "/notes":
            del self.steps[0]
        yield from ShowNotebook(Notebook(self.host, self._visitor), typed)

    def _by_itself(self, view: View) -> list[Event]:
        if not self.steps or self.steps[0].guide or self._pace.since_move < _BEAT:
            return []
        step = self.steps.pop(0)
        return self.host.play(step.seat, self.read(step.seat, step.line))

    def _people(self, view: View) -> tuple[int, ...]:
        return (self._visitor,)
