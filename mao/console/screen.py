"""A screen draws itself and takes keys. It knows nothing of the terminal."""

from typing import Any

from mao.console import style
from mao.console.canvas import Canvas
from mao.console.field import Field
from mao.evening.prompts import Flow

_PAGE_COLUMNS, _PAGE_ROWS = 96, 24
# A page is laid on the felt only if this much of it shows on every side.
_MARGIN = 3


class Screen:
    # An overlay is drawn on top of the screen that opened it.
    is_overlay = False
    # Where pasted text goes.
    field: Field | None = None

    # What the screen wants of the console, which looks after every key and tick.
    finished = False
    answer: Any = None
    opening: Flow[Any] | None = None
    wants_bell = False

    def fill_window(self, window: Canvas) -> None:
        self.draw(window)

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def key(self, key: str) -> None:
        """A character, or a name such as `enter`, `left` or `c-n`."""

    def paste(self, text: str) -> None:
        if self.field:
            self.field.insert(text)

    def tick(self, seconds: float) -> bool:
        """Time passes while this screen is on top. Returns whether it looks different."""
        return False

    def hide(self) -> None:
        """The players are leaving the keyboard, and anybody may be the one to come back to it."""

    def finish(self, answer: Any = None) -> None:
        self.finished, self.answer = True, answer

    def open(self, flow: Flow[Any]) -> None:
        """Run a flow on top of this screen, which comes back when that ends."""
        self.opening = flow


class Page(Screen):
    """A screen of text. In a large window it lies in the middle of the felt, and isn't lost in a corner."""

    def rows_wanted(self, columns: int) -> int:
        return _PAGE_ROWS

    def fill_window(self, window: Canvas) -> None:
        if window.width < _PAGE_COLUMNS + 2 * _MARGIN or window.height < _PAGE_ROWS + 2 * _MARGIN:
            self.draw(window)
            return
        rows = min(self.rows_wanted(_PAGE_COLUMNS), window.height - 2 * _MARGIN)
        page = Canvas(_PAGE_COLUMNS, rows, window.game)
        self.draw(page)
        window.fill(window.area, style.FELT)
        edge = window.area.centred(page.width + 4, page.height + 2)
        window.box(*edge)
        window.lay(page, edge.x + 2, edge.y + 1)


class ChangeDisplay:
    """A prompt for the display's settings, which only the console has at hand."""


def asking(prompt: object) -> Flow[None]:
    """A flow of one prompt, or one screen."""
    yield prompt


class Quit(Exception):
    """Leave the program."""
