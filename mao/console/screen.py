"""A screen draws itself and takes keys. It knows nothing of the terminal."""

from typing import Any

from mao.console.canvas import Canvas
from mao.console.field import Field
from mao.evening.prompts import Flow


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


class Quit(Exception):
    """Leave the program."""
