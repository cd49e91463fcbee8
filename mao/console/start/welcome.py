"""The first screen."""

from collections.abc import Callable
from typing import Any

from mao.console import style
from mao.console.canvas import Canvas
from mao.console.dialogs import Options
from mao.console.screen import Screen
from mao.evening.prompts import Flow
from mao.saves.folder import saved_matches
from mao.saves.home import Preferences

_CHOICES = {
    "new": "New match",
    "resume": "Resume a match",
    "tour": "Tour (two minutes)",
    "puzzles": "Puzzles, and today's daily",
    "own": "Our own Mao",
    "write": "Write a rule",
    "display": "Display and sound",
    "quit": "Quit",
}
_TITLE_CARDS = (("M", "♠", "spades"), ("A", "♥", "hearts"), ("O", "♣", "clubs"))


def welcome(preferences: Preferences, playing: Callable[[Any], object]) -> Flow[None]:
    """`playing` is told of each match's host, as the match is opened."""
    while True:
        offered = [choice for choice in _CHOICES if choice != "resume" or saved_matches()]
        choice = offered[(yield _WelcomeScreen([_CHOICES[each] for each in offered]))]
        if choice == "quit":
            return
        if choice == "display":
            from mao.console.display import DisplayScreen

            yield DisplayScreen(preferences)
            continue
        # The game itself is loaded only now, so that this screen comes up at once.
        from mao.console.start.choices import follow

        yield from follow(choice, preferences, playing)


class _WelcomeScreen(Screen):
    def __init__(self, choices: list[str]) -> None:
        self.options = Options(choices, self)

    def key(self, key: str) -> None:
        if key.lower() == "q":
            self.finish(len(self.options.rows) - 1)
        self.options.key(key)

    def draw(self, canvas: Canvas) -> None:
        middle, top = canvas.width // 2, (canvas.height - 20) // 2
        for place, (letter, sign, suit) in enumerate(_TITLE_CARDS):
            x, y = middle - 17 + place * 12, top + (place != 1)
            canvas.box(x, y, 11, 7, style.CARD_EDGE)
            for row, text in enumerate((f" {sign:<8}", "", f"{letter:^9}", "", f"{sign:>8} "), y + 1):
                canvas.write(x + 1, row, text.ljust(9), style.CARD[suit])
        canvas.centre(top + 9, [(style.TITLE, "The only rule we can tell you is this one.")])
        self.options.draw(canvas, middle - 21, top + 12, self.options.height)
        canvas.centre(
            canvas.height - 2,
            [(style.KEY, "↑↓"), (style.DIM, " choose   "), (style.KEY, "Enter"), (style.DIM, " go")],
        )
