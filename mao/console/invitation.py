"""The screen that guests scan, with the seats filling up beside it."""

from typing import Any

import segno

from mao.console import style
from mao.console.canvas import Canvas
from mao.console.capabilities import needs_ascii
from mao.console.dialogs import Options
from mao.console.screen import Screen
from mao.core.columns import padded
from mao.evening.prompts import Invitation
from mao.saves.preferences import Preferences

# A camera wants black on white, which a spade is in every theme.
_INK = "class:card"
# By the upper and the lower square. Some terminals leave gaps between glyphs, so the ground is painted where it can be.
_CELLS = {
    (0, 0): (_INK, " "),
    (0, 1): (_INK, "▄"),
    (1, 0): (f"{_INK} reverse", "▄"),
    (1, 1): (f"{_INK} reverse", " "),
}
_BESIDE = 40


class InvitationScreen(Screen):
    """Shows the phones' address and its QR code, who has joined, and the host's menu."""

    def __init__(self, prompt: Invitation[Any], preferences: Preferences) -> None:
        self.prompt = prompt
        labels = [each.label for each in prompt.options]
        self.options = Options(labels, lambda place: self.finish(prompt.options[place].value))
        self.code = [] if needs_ascii(preferences) else qr_rows(prompt.url)

    def key(self, key: str) -> None:
        if key == "escape":
            self.options.choose(0)
        self.options.key(key)

    def draw(self, canvas: Canvas) -> None:
        canvas.frame("Phones", "[↑↓] choose   [Enter] confirm   [/phones] brings this back")
        code = self.code if self.code and len(self.code[0]) + _BESIDE < canvas.width else []
        columns = len(code[0]) + 2 if code else 0
        left = max((canvas.width - columns - _BESIDE) // 2, 1)
        x, top = left + columns, max((canvas.height - 20) // 2, 2)
        for y, row in enumerate(code, top + 1):
            canvas.spans(left, y, row)
        canvas.write(x, top + 1, f"On the same Wi-Fi, {'scan this or ' if code else ''}go to")
        canvas.write(x, top + 2, self.prompt.url, style.TITLE)
        company = self.prompt.company()
        for y, (name, where) in enumerate(company.items(), top + 4):
            canvas.spans(x + 2, y, [(style.BOLD, padded(name, 21)), (style.DIM, where)])
        y = top + 5 + len(company)
        self.options.draw(canvas, x, y, canvas.height - 2 - y)


def qr_rows(url: str) -> list[list[tuple[str, str]]]:
    """Render a URL as a QR code with its margin, two squares to a character, one above the other."""
    rows = [list(row) for row in segno.make_qr(url, error="L").matrix_iter(border=4)]
    rows.append([0] * len(rows))
    return [
        [_CELLS[pair] for pair in zip(upper, lower, strict=True)]
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]
