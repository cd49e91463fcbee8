"""Rows of things to set, with the arrows."""

from functools import partial
from typing import NamedTuple

from mao.console import style
from mao.console.canvas import Canvas
from mao.console.screen import Screen


class Row(NamedTuple):
    label: str
    value: str
    about: str


class Form(Screen):
    place = 0

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def change(self, step: int) -> None:
        raise NotImplementedError

    def key(self, key: str) -> None:
        if key in ("up", "s-tab", "scroll-up", "down", "tab", "scroll-down"):
            self.place = (self.place + (1 if key in ("down", "tab", "scroll-down") else -1)) % len(
                self.rows()
            )
        elif key in ("left", "right", " "):
            self.change(-1 if key == "left" else 1)

    def draw_row(self, canvas: Canvas, y: int, place: int, row: Row, column: int) -> None:
        chosen = place == self.place
        canvas.spans(2, y, [(style.KEY, "▸ " if chosen else "  "), (style.BOLD if chosen else "", row.label)])
        if row.value:
            canvas.write(
                column - 2 * chosen,
                y,
                f"◂ {row.value} ▸" if chosen else row.value,
                (style.CHOSEN if chosen else ""),
            )
        canvas.on_click(0, y, canvas.width, 1, partial(self._click, place))

    def _click(self, place: int) -> None:
        if place == self.place:
            self.change(1)
        self.place = place
