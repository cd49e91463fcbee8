"""The tour's screen: the table, with a guide where the log would be."""

from mao.console import style
from mao.console.canvas import Area, Canvas, with_keys
from mao.console.table import TableScreen
from mao.core.text import wrapped
from mao.evening.live.tour import TourTable
from mao.saves.home import Preferences


class TourScreen(TableScreen):
    def __init__(self, preferences: Preferences) -> None:
        self.tour = TourTable()
        super().__init__(self.tour, preferences)
        self.title, self.heading = "Practice", "Esc leaves the tour"

    def draw_log(self, canvas: Canvas, area: Area) -> None:
        for y, line in enumerate(wrapped(self.tour.guide, area.width - 2)[: area.height], area.y):
            canvas.spans(area.x + 1, y, with_keys(line, style.GOOD))

    def key(self, key: str) -> None:
        idle = self.keyboard.seat is None and not self.line.field.text
        if (key == "escape" and idle) or (key == "enter" and not self.tour.steps):
            self.finish()
        else:
            super().key(key)
