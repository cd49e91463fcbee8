"""The base classes of screens, which draw themselves and take keys, and know nothing of the terminal."""

from collections.abc import Generator
from typing import Any, TypeVar, Union

from mao.console import style
from mao.console.canvas import Canvas
from mao.console.field import Field
from mao.evening.prompts import Prompt

T = TypeVar("T")
# A flow that only the console runs, and so may yield screens as well as prompts.
ScreenFlow = Generator[Union[Prompt, "Screen"], Any, T]
_PAGE_COLUMNS, _PAGE_ROWS = 96, 24
# A page is laid on the felt only if this much of it shows on every side.
_MARGIN = 3


class Screen:
    """Something that fills the window, and ends with an answer for the flow that showed it."""

    # An overlay is drawn on top of the screen that opened it.
    is_overlay = False
    # Where pasted text goes.
    field: Field | None = None

    # What the screen wants of the console, which looks after every key and tick.
    finished = False
    answer: Any = None
    opening: ScreenFlow[Any] | None = None
    wants_bell = False

    def fill_window(self, window: Canvas) -> None:
        """Draw this screen on the whole window. A subclass may draw on only a part of it."""
        self.draw(window)

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def key(self, key: str) -> None:
        """Take a key: a character, or a name such as `enter`, `left` or `c-n`."""

    def paste(self, text: str) -> None:
        if self.field:
            self.field.insert(text)

    def tick(self, seconds: float) -> bool:
        """Let time pass while this screen is on top. Returns whether it looks different."""
        return False

    def hide(self) -> None:
        """Put away anything private, since anybody may be the next to look."""

    def finish(self, answer: Any = None) -> None:
        """Close this screen, and give `answer` to the flow that showed it."""
        self.finished, self.answer = True, answer

    def open(self, flow: ScreenFlow[Any]) -> None:
        """Run a flow on top of this screen, which comes back when that ends."""
        self.opening = flow


class Page(Screen):
    """A screen of text. In a large window it lies in the middle of the felt, and isn't lost in a corner."""

    def rows_wanted(self, columns: int) -> int:
        """Return how tall the page would like to be at this width."""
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


def asking(prompt: Prompt | Screen) -> ScreenFlow[None]:
    """Make a flow of one prompt, or one screen."""
    yield prompt
