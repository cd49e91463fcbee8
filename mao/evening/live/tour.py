"""A tour of the controls, played by hand on a stacked deal."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from mao.core.events import Began, Dealt, Event
from mao.core.moves import LEFT, Move, Verb
from mao.core.speech import Speech
from mao.errors import Refused
from mao.evening.host import Host
from mao.evening.live.table import LiveTable
from mao.evening.live.view import LiveView
from mao.evening.notebook import Notebook
from mao.evening.prompts import Flow, ShowNotebook
from mao.games.text_files import DATA, read_text
from mao.match.changes import change_settings
from mao.match.view import View
from mao.scenes import read_scenes

_SCRIPT = DATA / "tour.yaml"
# In the script, the words for someone who types alone, for friends with hidden hands, and for those face up.
_BY_WAY = re.compile(r"<([^|>]*)\|([^|>]*)\|([^|>]*)>")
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

    def __init__(self, settings: Mapping[str, str]) -> None:
        [scene] = read_scenes(_SCRIPT)
        self._alone = settings["speech"] == "typed"
        way = 1 if self._alone else 2 if settings["hands"] == "hidden" else 3
        match = scene.match
        lines = ["", *_BY_WAY.sub(lambda words: words[way], read_text(_SCRIPT)).split("\n")]
        change_settings(match, {"hands": settings["hands"]})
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
        if self._ears.held:
            return "You are the referee's ears: whenever words matter, it asks the table what it heard."
        return (self.steps[0].guide or "Sam is thinking…") if self.steps else _FAREWELL

    def view(self, seat: int | None = None) -> LiveView:
        return super().view(seat)._replace(aloud=not self._alone)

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
        if wanted.words and not self._alone:
            # Only the last move is asked about, since any answer to it leaves the rest of the deal as it is.
            change_settings(self._match, {"speech": "aloud"})
        elif wanted.words and not Speech(move.words).said.find(wanted.words):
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
