"""The start screen: the title and the main menu."""

from collections.abc import Callable
from typing import Any

from mao.console import style
from mao.console.canvas import Area, Canvas, doubled, with_keys
from mao.console.dialogs import Options
from mao.console.panes.oval import draw_oval
from mao.console.screen import Screen, ScreenFlow
from mao.core.cards import SIGNS
from mao.evening.prompts import ChangeDisplay
from mao.saves.folder import saved_matches
from mao.saves.preferences import Preferences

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
# M, A and O.
_TITLE_CARDS = {
    "spades": ("█▄ ▄█", "█ ▀ █", "█   █"),
    "hearts": ("▄▀▀▀▄", "█▄▄▄█", "█   █"),
    "clubs": ("▄▀▀▀▄", "█   █", "▀▄▄▄▀"),
}
_ROWS_FOR_LARGE_CARDS = 33


def welcome(preferences: Preferences, playing: Callable[[Any], object]) -> ScreenFlow[None]:
    """Show the main menu until the players quit. `playing` is called with each match's host as it opens."""
    while True:
        choice = yield _WelcomeScreen()
        if choice == "quit":
            return
        if choice == "display":
            yield from ChangeDisplay()
            continue
        # The game itself is loaded only now, so that this screen comes up at once.
        from mao.console.start.choices import follow

        yield from follow(choice, preferences, playing)


class _WelcomeScreen(Screen):
    def __init__(self) -> None:
        offered = [choice for choice in _CHOICES if choice != "resume" or saved_matches()]
        self.options = Options([_CHOICES[each] for each in offered], lambda at: self.finish(offered[at]))

    def key(self, key: str) -> None:
        if key.lower() == "q":
            self.finish("quit")
        self.options.key(key)

    def draw(self, canvas: Canvas) -> None:
        large = canvas.height >= _ROWS_FOR_LARGE_CARDS
        felt_columns, felt_rows = (100, 18) if large else (60, 11)
        # Under the felt come the motto, the choices and the keys, each after a blank row.
        whole = canvas.area.centred(min(felt_columns, canvas.width), felt_rows + self.options.height + 5)
        felt = whole._replace(height=felt_rows)
        draw_oval(canvas, felt, felt_rows)
        _draw_title(canvas, felt, large=large)
        y = felt.y + felt_rows + 1
        canvas.centre(y, [(style.TITLE, "The only rule we can tell you is this one.")])
        self.options.draw(canvas, canvas.width // 2 - 18, y + 2, self.options.height)
        canvas.centre(y + self.options.height + 3, with_keys("[↑↓] choose   [Enter] go"))


def _draw_title(canvas: Canvas, felt: Area, *, large: bool) -> None:
    columns, rows = (18, 12) if large else (11, 7)
    row = felt.centred(3 * columns + 4, rows)
    for place, (suit, letter) in enumerate(_TITLE_CARDS.items()):
        card, look = Area(row.x + place * (columns + 2), row.y, columns, rows), style.CARD[suit]
        canvas.box(*card, style.CARD_EDGE, look)
        canvas.write(card.x + 1, card.y + 1, SIGNS[suit], look)
        canvas.write(card.x + columns - 2, card.y + rows - 2, SIGNS[suit], look)
        canvas.picture(card, doubled(letter) if large else letter, look)
