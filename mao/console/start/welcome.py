"""The first screen."""

from collections.abc import Callable

from mao.console import style
from mao.console.canvas import Canvas
from mao.console.dialogs import Options
from mao.console.screen import Screen
from mao.console.start.setup import SetupScreen
from mao.errors import MaoError
from mao.evening import Host
from mao.evening.programme import evening
from mao.evening.prompts import Choose, Flow, Read
from mao.evening.summary import summary
from mao.games import load_game
from mao.home import Preferences
from mao.referee import Rulebook
from mao.saves import saved_matches
from rules_dsl import RuleError

_NEW, _RESUME, _TOUR, _WRITE, _QUIT = (
    "New match",
    "Resume a match",
    "Tour of the controls (two minutes)",
    "Write a rule",
    "Quit",
)
_MOST_LISTED = 9
_TITLE_CARDS = (("M", "♠", "black"), ("A", "♥", "red"), ("O", "♣", "black"))


def welcome(preferences: Preferences, playing: Callable[[Host], object]) -> Flow[None]:
    """`playing` is told of each match that is opened."""
    while True:
        choices = [_NEW, *[_RESUME] * bool(saved_matches()), _TOUR, _WRITE, _QUIT]
        choice, host = choices[(yield _WelcomeScreen(choices))], None
        try:
            if choice == _QUIT:
                return
            if choice == _NEW:
                setup = yield SetupScreen(preferences)
                host = Host.start(setup) if setup else None
            elif choice == _RESUME:
                host = yield from _resume()
            elif choice == _TOUR:
                from mao.console.start.tour import TourScreen

                yield TourScreen(preferences)
            else:
                from mao.console.editor import write_file

                yield from write_file(None, "", Rulebook(load_game()))
        except (MaoError, RuleError) as error:
            yield Read("That didn't work", str(error).splitlines())
        if host:
            playing(host)
            yield from evening(host)
            host.close()


def _resume() -> Flow[Host | None]:
    paths = saved_matches()[:_MOST_LISTED]
    chosen = yield Choose("Which match?", [], [summary(path) for path in paths], len(paths))
    return Host.resume(paths[chosen]) if chosen < len(paths) else None


class _WelcomeScreen(Screen):
    def __init__(self, choices: list[str]) -> None:
        self.options = Options(choices, self)

    def key(self, key: str) -> None:
        if key.lower() == "q":
            self.finish(len(self.options.rows) - 1)
        self.options.key(key)

    def draw(self, canvas: Canvas) -> None:
        middle, top = canvas.width // 2, (canvas.height - 20) // 2
        for place, (letter, sign, colour) in enumerate(_TITLE_CARDS):
            x, y = middle - 17 + place * 12, top + (place != 1)
            canvas.box(x, y, 11, 7, style.CARD_EDGE)
            for row, text in enumerate((f" {sign:<8}", "", f"{letter:^9}", "", f"{sign:>8} "), y + 1):
                canvas.write(x + 1, row, text.ljust(9), f"bold {style.CARD[colour]}")
        canvas.centre(top + 9, [(style.TITLE, "The only rule we can tell you is this one.")])
        self.options.draw(canvas, middle - 21, top + 12, self.options.height)
        canvas.centre(
            canvas.height - 2,
            [(style.KEY, "↑↓"), (style.DIM, " choose   "), (style.KEY, "Enter"), (style.DIM, " go")],
        )
