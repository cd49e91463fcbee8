"""An editable text field.

It has no history, undo or kill ring, which is why prompt_toolkit's buffers aren't used: each of those would
hand one player's text to the next.
"""

import re

from mao.console import style
from mao.console.canvas import Canvas
from mao.core.columns import width
from mao.core.text import sanitised, with_narrow_start


class Field:
    """Editable text with a cursor, on one line or many."""

    def __init__(self, text: str = "", *, limit: int = 1_000, many_lines: bool = False) -> None:
        self.text = text
        self.cursor = len(text)
        self.limit = limit
        self.many_lines = many_lines

    def clear(self) -> None:
        self.text, self.cursor = "", 0

    def insert(self, text: str, replacing: int = 0) -> None:
        """Insert text at the cursor, in place of the `replacing` characters before it."""
        lines = map(sanitised, re.split(r"\r\n?|\n", text))
        text = ("\n" if self.many_lines else " ").join(lines)[: max(self.limit - len(self.text), 0)]
        self._replace(self.cursor - replacing, self.cursor, text)

    def key(self, key: str) -> bool:
        """Apply a key, and return whether it was one for editing."""
        before, after = self.text[: self.cursor], self.text[self.cursor :]
        line_start, line_end = before.rfind("\n") + 1, self.cursor + len(after.partition("\n")[0])
        word_start = len(re.sub(r"\S*\s*$", "", before, count=1))
        word_end = len(self.text) - len(re.sub(r"\s*\S*", "", after, count=1))
        moves = {"left": self.cursor - 1, "right": self.cursor + 1, "c-left": word_start, "c-right": word_end}
        moves |= {"home": line_start, "c-a": line_start, "end": line_end, "c-e": line_end}
        cuts = {"backspace": self.cursor - 1, "delete": self.cursor + 1, "c-w": word_start}
        cuts |= {"c-delete": word_end, "c-u": line_start, "c-k": line_end}
        if len(key) == 1:
            self.insert(key)
        elif key in moves:
            self.cursor = min(max(moves[key], 0), len(self.text))
        elif key in cuts:
            self._replace(max(min(self.cursor, cuts[key]), 0), max(self.cursor, cuts[key]), "")
        elif self.many_lines and key == "up" and line_start:
            above = self.text.rfind("\n", 0, line_start - 1) + 1
            self.cursor = min(above + self.cursor - line_start, line_start - 1)
        elif self.many_lines and key == "down" and line_end < len(self.text):
            below = self.text[line_end + 1 :].partition("\n")[0]
            self.cursor = line_end + 1 + min(self.cursor - line_start, len(below))
        else:
            return False
        return True

    def draw(self, canvas: Canvas, x: int, y: int, room: int, hint: str = "") -> None:
        """Draw the text on one line, which slides to keep the cursor in sight."""
        start = max(self.cursor - room, 0)
        while width(self.text[start : self.cursor]) >= room - 1:
            start += 1
        canvas.write(x, y, self.text[start:] or hint, style.BOLD if self.text else style.DIM, room)
        canvas.cursor = (x + width(self.text[start : self.cursor]), y)

    def _replace(self, start: int, end: int, text: str) -> None:
        self.text = with_narrow_start(self.text[:start] + text + self.text[end:])
        self.cursor = start + len(text)
