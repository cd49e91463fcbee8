"""How the console looks and sounds. Every change shows at once, and is remembered."""

from functools import partial

from mao.console import style
from mao.console.canvas import Area, Canvas
from mao.console.form import Form, Row, stepped
from mao.console.panes.hand import Fan
from mao.core.cards import card_of
from mao.saves.preferences import THEMES, Preferences

_SWITCHES = {
    "four_colour": ("Four-colour deck", "Green clubs and blue diamonds"),
    "ascii": ("ASCII only", "For a terminal that draws the suits and lines too wide"),
    "timer": ("Timer", "Show how long this hand has taken"),
    "bell": ("Bell", "Ring the bell at a penalty"),
    "motion": ("Motion", "Penalty cards fly to their seat, and confetti falls for a winner"),
}
_SAMPLE = (card_of(7, "clubs"), card_of(12, "diamonds"), card_of(10, "hearts"), card_of(1, "spades"))


class DisplayScreen(Form):
    """The form for the theme, the bell and the other display preferences, with sample cards."""

    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences

    def rows(self) -> list[Row]:
        preferences = self.preferences
        switches = [
            Row(label, "on" if getattr(preferences, key) else "off", about, partial(self._switch, key))
            for key, (label, about) in _SWITCHES.items()
        ]
        return [Row("Theme", preferences.theme, "A dark page or a light one", self._change_theme), *switches]

    def draw(self, canvas: Canvas) -> None:
        canvas.frame("Display and sound", "[↑↓] move   [←→] change   [Enter] done")
        below = 3 + len(self.rows())
        self.draw_rows(canvas, range(3, below), 26)
        canvas.write(4, below + 1, f"{self.row.about}.", style.DIM)
        felt = Area(4, below + 3, 47, 9)
        canvas.fill(felt, style.FELT)
        Fan(_SAMPLE, lambda _: None).draw(canvas, felt)

    def _change_theme(self, step: int) -> None:
        self.preferences.choose("theme", stepped(THEMES, self.preferences.theme, step))

    def _switch(self, key: str, _step: int) -> None:
        self.preferences.choose(key, not getattr(self.preferences, key))
