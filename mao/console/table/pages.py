"""The pages that open over the table: help and the notebook."""

from collections.abc import Mapping
from itertools import zip_longest

from mao.console import style
from mao.console.canvas import Canvas, Span, with_keys, with_suits
from mao.console.dialogs import ReadScreen
from mao.console.field import Field
from mao.console.panes.text import SCROLLS
from mao.core.move_reader import MOVES_HELP
from mao.evening.notebook import Notebook
from mao.evening.prompts import Read

_KEYS = {
    "2 7h  Bo: hello": "At a shared keyboard, start with your number or name",
    "2 Tab": "Take seat 2 and see its hand. Tab hides it, and Esc leaves",
    "7h ha Tab": "Finish a phrase heard here, a card's name or a command",
    "← → ↑  PgUp": "Pick a card, or raise it for a group; scroll the log",
}
_NOTEBOOK_ROWS = 36


class HelpScreen(ReadScreen):
    """The moves, the keys and the commands, on one page."""

    keys = "[Enter] back to the table"

    def __init__(self, commands: Mapping[str, str]) -> None:
        lines = ["Get rid of your cards: match the top card's suit or rank, or else draw."]
        lines += [f"[{typed:<16}] {meaning}" for typed, meaning in (MOVES_HELP | _KEYS).items()]
        cells = [f"[{command:<8}] {meaning}" for command, meaning in commands.items()]
        half = (len(cells) + 1) // 2
        lines += [
            f"{left:<42}{right}" for left, right in zip_longest(cells[:half], cells[half:], fillvalue="")
        ]
        super().__init__(Read("Help: a slip of the fingers never costs a card", lines))

    def rows(self, columns: int) -> list[list[Span]]:
        return [with_keys(line, "") for line in self.lines]


class NotebookScreen(ReadScreen):
    """A player's notebook, with a line for filtering it or adding a note."""

    keys = "Type to filter   [+text] [Enter] adds a note   [Esc] back"

    def __init__(self, book: Notebook, typed: str = "") -> None:
        super().__init__(Read(f"{book.owner}'s notebook", []))
        self.book = book
        self.typed = self.field = Field(typed)
        self._shown_for: str | None = None
        if typed.startswith("+"):
            self.key("enter")

    def key(self, key: str) -> None:
        if key == "enter" and self.typed.text.startswith("+"):
            if note := self.typed.text[1:].strip():
                self.book.add(note)
            self.typed.clear()
            self._shown_for = None
        elif key in ("escape", "enter"):
            self.finish()
        elif key in SCROLLS:
            super().key(key)
        else:
            self.typed.key(key)

    def rows_wanted(self, columns: int) -> int:
        """Ask for a fixed height, so that the line being typed stays put as the notebook is filtered."""
        return _NOTEBOOK_ROWS

    def draw(self, canvas: Canvas) -> None:
        wanted = "" if self.typed.text.startswith("+") else self.typed.text
        if wanted != self._shown_for:
            self.lines, self._shown_for, self.top = self.book.lines(wanted), wanted, 0
        self.draw_page(canvas, canvas.height - 5)
        canvas.write(1, canvas.height - 3, ">", style.KEY)
        self.typed.draw(
            canvas, 3, canvas.height - 3, canvas.width - 4, "a card (7h, queen, hearts) or part of a call"
        )

    def looks(self, line: str, *, heading: bool) -> list[Span]:
        """Style one line, colouring its tick or cross."""
        marks = {"  ✗": f"bold {style.RED}", "  ✓": style.GOOD}
        if line[:3] in marks:
            return [(marks[line[:3]], line[:3]), *with_suits(line[3:])]
        return super().looks(line, heading=heading)
