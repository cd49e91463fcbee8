"""The flows that are running, each with the screen that it is waiting on."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from mao.console import dialogs, style
from mao.console.canvas import Canvas
from mao.console.celebration import CelebrationScreen
from mao.console.screen import ChangeDisplay, Quit, Screen, asking
from mao.core.text import with_narrow_start
from mao.evening import prompts
from mao.evening.prompts import Flow, at_one_keyboard, relayed
from mao.phones.switch import Switch
from mao.saves.preferences import Preferences

if TYPE_CHECKING:
    from mao.evening.live import LiveTable

# Windows reports a window of 80 columns as 79.
SMALLEST = (79, 24)
_NO_GAME = "Mao"


class _Frame(NamedTuple):
    flow: Flow[Any]
    prompt: object
    screen: Screen


class Stack:
    def __init__(self, flow: Flow[Any], preferences: Preferences) -> None:
        self.preferences = preferences
        self.flows: list[_Frame] = []
        self.canvas = Canvas(*SMALLEST)
        self.ring: Callable[[], None] = lambda: None
        self._cramped = False
        self._game: str | None = None
        self._phones = Switch()
        # That of the latest `PlayHand`.
        self._table: LiveTable | None = None
        self._start(flow, public=True)

    @property
    def running(self) -> bool:
        return bool(self.flows)

    def draw(self, columns: int, rows: int) -> Canvas:
        canvas = self.canvas = Canvas(columns, rows, self._game or _NO_GAME)
        self._cramped = columns < SMALLEST[0] or rows < SMALLEST[1]
        if self._cramped:
            canvas.centre(rows // 2 - 1, [(style.BOLD, "Please enlarge the window")])
            canvas.centre(rows // 2, [("", f"to {SMALLEST[0]}x{SMALLEST[1]}. It is {columns}x{rows}.")])
            canvas.centre(rows // 2 + 2, [(style.DIM, "--plain fits any size.")])
        elif self.flows:
            screens = [frame.screen for frame in self.flows]
            base = max((place for place, screen in enumerate(screens) if not screen.is_overlay), default=0)
            for screen in screens[base:]:
                screen.fill_window(canvas)
            if status := self._phones.status:
                canvas.right(canvas.height - 2, [(style.KEY, f" {status} ")])
        return canvas

    def key(self, key: str) -> None:
        self._tell(
            lambda screen: screen.key(key if screen.field and screen.field.text else with_narrow_start(key))
        )

    def paste(self, text: str) -> None:
        self._tell(lambda screen: screen.paste(text))

    def click(self, x: int, y: int) -> None:
        self._tell(lambda _: self.canvas.click(x, y))

    def tick(self, seconds: float) -> bool:
        changed = self._tell(lambda screen: screen.tick(seconds))
        return self._attend_to_phones() or changed

    def pause(self) -> None:
        """Cover whatever is showing, and stop its clock, until somebody asks to play on."""
        screens = [frame.screen for frame in self.flows]
        for screen in screens:
            screen.hide()
        if screens and not isinstance(screens[-1], dialogs.PauseScreen):
            self.canvas.spots = []
            self._advance(asking(dialogs.PauseScreen()), None)

    def _tell(self, happening: Callable[[Screen], object]) -> bool:
        """Returns whether anything changed. Nothing does while the window is too small to see it."""
        if not self.flows or self._cramped:
            return False
        flow, _, screen = self.flows[-1]
        try:
            changed = bool(happening(screen)) or screen.finished or screen.opening is not None
            if screen.wants_bell and self.preferences.bell:
                self.ring()
            screen.wants_bell = False
            if screen.finished:
                self.flows.pop()
                self.canvas.spots = []
                self._advance(flow, screen.answer)
            elif opening := screen.opening:
                screen.opening = None
                self._start(opening)
        except Quit:
            self.flows = []
            return True
        return changed

    def _attend_to_phones(self) -> bool:
        """They may answer the prompt that is showing, or put a question to the table. Returns whether to redraw."""
        if not (self.flows and self._phones.is_on):
            return False
        prompt, first, *above = self.flows[-1].prompt, *self.flows
        table = self._table if isinstance(first.prompt, prompts.PlayHand) else None
        paused = self._cramped or not all(frame.screen.is_overlay for frame in above)
        changed = self._phones.attend(table, paused=paused)
        if (answer := self._phones.answer_to(prompt)) is not None:
            return self._tell(lambda screen: screen.finish(answer))
        if not above and (motion := self._phones.take_motion()):
            first.screen.hide()
            self._start(motion, public=True)
            return True
        return changed

    def _start(self, flow: Flow[Any], *, public: bool = False) -> None:
        """Phones are shown a `public` flow's prompts. What a screen opens is for whoever is at the keyboard."""
        flow = self._phones.relayed(relayed(flow, self._note_the_game), public=public)
        self._advance(relayed(relayed(flow, at_one_keyboard), _with_the_editor), None)

    def _note_the_game(self, prompt: object) -> Flow[Any]:
        if not isinstance(prompt, prompts.NowPlaying):
            return (yield prompt)
        self._game = prompt.host.match.game.title if prompt.host else None

    def _advance(self, flow: Flow[Any], answer: object) -> None:
        try:
            wanted = flow.send(answer)
        except StopIteration:
            return
        self.flows.append(
            _Frame(flow, wanted, wanted if isinstance(wanted, Screen) else self._screen_for(wanted))
        )

    def _screen_for(self, prompt: object) -> Screen:
        # Most screens are imported when they are reached, to keep the first screen quick.
        match prompt:
            case prompts.PlayHand(host):
                from mao.console.table import TableScreen
                from mao.evening.live import LiveTable

                self._table = LiveTable(host)
                # It must know who is on a phone before it is first drawn, or their hand would show.
                self._phones.attend(self._table, paused=False)
                return TableScreen(self._table, self.preferences)
            case ChangeDisplay():
                from mao.console.display import DisplayScreen

                return DisplayScreen(self.preferences)
            case prompts.ShowNotebook(book, typed):
                from mao.console.table.asides import NotebookScreen

                return NotebookScreen(book, typed)
            case prompts.Invitation():
                from mao.console.invitation import InvitationScreen

                return InvitationScreen(prompt, self.preferences)
            case prompts.Choose():
                return dialogs.ChooseScreen(prompt)
            case prompts.Read(celebrate=True):
                return CelebrationScreen(prompt, self.preferences)
            case prompts.Read():
                return dialogs.ReadScreen(prompt)
            case prompts.Ask():
                return dialogs.AskScreen(prompt)
            case prompts.HandOverKeyboard():
                return dialogs.HandOverScreen(prompt)
        assert isinstance(prompt, prompts.Busy)
        return dialogs.BusyScreen(prompt)


def _with_the_editor(prompt: object) -> Flow[Any]:
    """Writing a rule takes several screens, so that prompt is answered by a flow of its own."""
    if not isinstance(prompt, prompts.WriteRule):
        return (yield prompt)
    from mao.console.editor import winners_rule

    return (yield from winners_rule(prompt))
