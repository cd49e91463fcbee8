"""The flows that are running, each with the screen that it is waiting on."""

from collections.abc import Callable, Generator
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple, assert_never

from mao.console import dialogs, style
from mao.console.canvas import Canvas
from mao.console.celebration import CelebrationScreen
from mao.console.screen import Screen, ScreenFlow, asking
from mao.core.text import with_narrow_start
from mao.evening import prompts
from mao.evening.prompts import Prompt, Quit, relayed
from mao.phones.switch import Switch
from mao.saves.preferences import Preferences

if TYPE_CHECKING:
    from mao.evening.live import LiveTable

# Windows reports a window of 80 columns as 79.
SMALLEST = (79, 24)
_NO_GAME = "Mao"
# A flow whose prompts have each been paired with a screen.
_Screens = Generator[tuple[Prompt | Screen, Screen], Any, Any]


class _Frame(NamedTuple):
    flow: _Screens
    prompt: Prompt | Screen
    screen: Screen


class Stack:
    """Runs the console's flows. Keys and ticks go to the screen on top, and its answer to the flow that asked."""

    def __init__(self, flow: ScreenFlow[object], preferences: Preferences) -> None:
        self.preferences = preferences
        self.flows: list[_Frame] = []
        self.canvas = Canvas(*SMALLEST)
        self.ring: Callable[[], None] = lambda: None
        self._cramped = False
        self._game = _NO_GAME
        self._phones = Switch()
        # That of the latest `PlayHand`.
        self._table: LiveTable | None = None
        self._start(flow, public=True)

    @property
    def running(self) -> bool:
        return bool(self.flows)

    def draw(self, columns: int, rows: int) -> Canvas:
        canvas = self.canvas = Canvas(columns, rows, self._game)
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
            if (agenda := self._phones.agenda) and (status := agenda.status()):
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
            self._start(asking(dialogs.PauseScreen()))

    def _tell(self, happening: Callable[[Screen], object]) -> bool:
        """Pass something to the top screen, unless the window is too small. Returns whether anything changed."""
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
        """Let the phones answer the prompt on top, or put a question to the table. Returns whether to redraw."""
        if not (self.flows and self._phones.agenda):
            return False
        prompt, first, *above = self.flows[-1].prompt, *self.flows
        table = self._table if isinstance(first.prompt, prompts.PlayHand) else None
        paused = self._cramped or not all(frame.screen.is_overlay for frame in above)
        changed = self._phones.attend(table, paused=paused)
        agenda = self._phones.agenda  # None, if that has switched them off
        if agenda and (answer := agenda.answer_to(prompt)):
            return self._tell(lambda screen: screen.finish(answer.value))
        if agenda and not above and (motion := agenda.take_motion()):
            first.screen.hide()
            self._start(motion, public=True)
            return True
        return changed

    def _start(self, flow: ScreenFlow[object], *, public: bool = False) -> None:
        """Run a flow on top of the others. Phones are shown its prompts too if it is `public`."""

        def shared(prompt: Prompt | Screen) -> ScreenFlow[Any]:
            if isinstance(prompt, Screen):
                return (yield prompt)
            return (yield from self._phones.share(prompt, public=public))

        self._advance(relayed(relayed(flow, shared), self._show), None)

    def _advance(self, flow: _Screens, answer: object) -> None:
        with suppress(StopIteration):
            self.flows.append(_Frame(flow, *flow.send(answer)))

    def _show(self, prompt: Prompt | Screen) -> _Screens:
        """Answer a prompt with its screen, or with several."""
        # Most screens are imported when they are reached, to keep the first screen quick.
        screen: Screen
        match prompt:
            case Screen():
                screen = prompt
            case prompts.NowPlaying(host):
                self._game = host.match.game.title if host else _NO_GAME
                return None
            case prompts.Phones(host):
                return (yield from relayed(self._phones.invite(host), self._show))
            case prompts.InPrivate(why, flows, alone):
                for name, start in flows.items():
                    if not alone:
                        yield prompt, dialogs.HandOverScreen(name, why)
                    yield from relayed(start(), self._show)
                return None
            case prompts.Experiment(bench):
                from mao.console.puzzles import experiments

                return (yield from relayed(experiments(bench), self._show))
            case prompts.PlayHand(host):
                from mao.console.table import TableScreen
                from mao.evening.live import LiveTable

                self._table = LiveTable(host)
                # It must know who is on a phone before it is first drawn, or their hand would show.
                self._phones.attend(self._table, paused=False)
                screen = TableScreen(self._table, self.preferences)
            case prompts.TypeRule():
                from mao.console.editor.typing import TypingScreen

                screen = TypingScreen(prompt)
            case prompts.Build():
                from mao.console.editor.building import BuildScreen

                screen = BuildScreen(prompt)
            case prompts.TryRule(match):
                from mao.console.editor.scratch import ScratchScreen

                screen = ScratchScreen(match, self.preferences)
            case prompts.ChangeDisplay():
                from mao.console.display import DisplayScreen

                screen = DisplayScreen(self.preferences)
            case prompts.ShowNotebook(book, typed):
                from mao.console.table.pages import NotebookScreen

                screen = NotebookScreen(book, typed)
            case prompts.ShowHelp(commands):
                from mao.console.table.pages import HelpScreen

                screen = HelpScreen(commands)
            case prompts.Witness():
                from mao.console.table.overlays import WitnessDialog

                screen = WitnessDialog(prompt)
            case prompts.Invitation():
                from mao.console.invitation import InvitationScreen

                screen = InvitationScreen(prompt, self.preferences)
            case prompts.Choose():
                screen = dialogs.ChooseScreen(prompt)
            case prompts.Celebrate():
                screen = CelebrationScreen(prompt, self.preferences)
            case prompts.Pause(_, lines):
                screen = dialogs.PauseScreen(*lines)
            case prompts.Read():
                screen = dialogs.ReadScreen(prompt)
            case prompts.Ask():
                screen = dialogs.AskScreen(prompt)
            case prompts.Busy():
                screen = dialogs.BusyScreen(prompt)
            case _:
                assert_never(prompt)
        return (yield prompt, screen)
