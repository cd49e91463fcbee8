"""A tour of the controls, played by hand on a stacked deal."""

from typing import Any, NamedTuple

from mao.console import style
from mao.console.canvas import Canvas, with_keys
from mao.console.table import TableScreen
from mao.errors import Refused
from mao.evening.host import Host
from mao.evening.prompts import Flow
from mao.events import Began, Dealt
from mao.files import read_text
from mao.games.layers import DATA
from mao.home import Preferences
from mao.moves import LEFT, Move, Verb
from mao.scenes import read_scenes
from mao.speech import Speech
from mao.text import wrapped
from mao.view import View

_SCRIPT = DATA / "tour.yaml"
# Time enough to read what has just happened.
_BEAT = 3.0
_FAREWELL = (
    "You have worked out a secret rule, and that is the whole game. Nothing shows whose turn it is, so watch. "
    "[/help] is always there. Press [Enter] to finish."
)


class _Step(NamedTuple):
    # What the guide says. A step with nothing to say is the other player's.
    guide: str
    seat: int
    line: str


class TourScreen(TableScreen):
    def __init__(self, preferences: Preferences) -> None:
        [scene] = read_scenes(_SCRIPT)
        match, lines = scene.match, ["", *read_text(_SCRIPT).split("\n")]
        super().__init__(Host(match, {}), preferences)
        self.log.title, self.heading = "Practice", "Esc leaves the tour"
        self.steps = []
        for step in scene.steps:
            above, (name, _, line) = lines[step.line.line - 1].strip(), step.line.text().partition(": ")
            self.steps.append(_Step(above[2:] * above.startswith("#"), match.seat_of(name), line))
        self.keyboard.humans = [self.steps[0].seat]
        match.log += [Dealt(1, 0, (0, 1), 5), Began(match.current.table.pile[-1], LEFT)]
        self.host.keep(self.host.entry(match.log))

    def draw_log(self, canvas: Canvas, top: int, height: int) -> None:
        """The guide speaks where the log would be."""
        guide = self.steps[0].guide or "Sam is thinking…" if self.steps else _FAREWELL
        for y, line in enumerate(wrapped(guide, canvas.width - 4)[:height], top):
            canvas.spans(2, y, with_keys(line, style.GOOD))

    def key(self, key: str) -> None:
        idle = self.keyboard.seat is None and not self.line.field.text
        if (key == "escape" and idle) or (key == "enter" and not self.steps):
            self.finish()
        else:
            super().key(key)

    def submit(self, move: Move) -> None:
        """Nothing but the step is judged, so the deal can't go astray."""
        if move.verb is Verb.LOOK:
            super().submit(move)
            return
        if not self.steps or not self.steps[0].guide:
            raise Refused("One moment.")
        step = self.steps[0]
        wanted = self.host.match.read(step.seat, step.line)
        if (move.verb, move.cards) != (wanted.verb, wanted.cards):
            raise Refused(f"In the tour, this step is: {step.line.split()[0]}")
        if wanted.words and not Speech(move.words).said.find(wanted.words):
            raise Refused(f"That would be a penalty. Remember what Sam said, and try: {step.line}")
        super().submit(move if wanted.words else wanted)
        del self.steps[0]

    def move_by_itself(self, view: View) -> bool:
        if not self.steps or self.steps[0].guide or self.pace.since_move < _BEAT:
            return False
        step = self.steps.pop(0)
        self.show(self.host.play(step.seat, self.host.match.read(step.seat, step.line)))
        return True

    def command(self, words: str) -> Flow[Any]:
        if words in ("undo", "end"):
            self.message = "That works in a real match."
            return
        if self.steps and self.steps[0].line == f"/{words.split()[0]}" and self.keyboard.seat is not None:
            del self.steps[0]
        yield from super().command(words)
