"""Forms: screens of rows whose values are changed with the arrow keys."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from mao.console import style
from mao.console.canvas import Canvas
from mao.console.screen import Page, ScreenFlow
from mao.core.columns import clipped

T = TypeVar("T")
STEPS = {"up": -1, "s-tab": -1, "scroll-up": -1, "down": 1, "tab": 1, "scroll-down": 1}


class Row(NamedTuple):
    """One row of a form. The arrows `change` its value by 1 or -1, or else it `opens` a screen of its own."""

    label: str
    value: str
    about: str
    change: Callable[[int], object] | None = None
    opens: Callable[[], ScreenFlow[None]] | None = None


def stepped(values: Sequence[T], value: T, step: int) -> T:
    """Return the next value or the one before, wrapping round; or the first, if `value` isn't among them."""
    return values[(values.index(value) + step) % len(values) if value in values else 0]


class Form(Page):
    """A page of rows to move between and change. `place` is the index of the selected row."""

    place = 0

    def rows(self) -> list[Row]:
        raise NotImplementedError

    @property
    def row(self) -> Row:
        """The selected row."""
        return self.rows()[self.place]

    def key(self, key: str) -> None:
        if key in ("enter", "escape"):
            self.finish()
        elif key in STEPS:
            self.place = (self.place + STEPS[key]) % len(self.rows())
        elif key in ("left", "right", " "):
            self.change(-1 if key == "left" else 1)

    def change(self, step: int) -> None:
        """Step the selected row's value, or open its screen."""
        row = self.row
        if row.change:
            row.change(step)
        elif row.opens:
            self.open(row.opens())

    def draw_rows(self, canvas: Canvas, lines: range, column: int) -> None:
        """Draw a row on each of these lines, with the values in a column. If there are too many, they scroll."""
        rows = self.rows()
        first = min(max(self.place - len(lines) // 2, 0), max(len(rows) - len(lines), 0))
        for y, (place, row) in zip(lines, list(enumerate(rows))[first:], strict=False):
            chosen, value = place == self.place, clipped(row.value, canvas.width - column - 4)
            label = [(style.KEY, "▸ " if chosen else "  "), (style.BOLD if chosen else "", row.label)]
            canvas.spans(2, y, label, column - 5)
            if chosen and value:
                canvas.write(column - 2, y, f"◂ {value} ▸" if row.change else f"  {value} ▸", style.CHOSEN)
            else:
                canvas.write(column, y, value)
            canvas.on_click(0, y, canvas.width, 1, partial(self._click, place))
        if first + len(lines) < len(rows):
            canvas.right(lines[-1], [(style.DIM, "more ↓")])

    def _click(self, place: int) -> None:
        if place == self.place:
            self.change(1)
        self.place = place


class TickList(Form):
    """A form of check boxes. It edits `ticked` in place, keeping names in the order in which they were ticked."""

    def __init__(self, title: str, about: str, labels: dict[str, str], ticked: list[str]) -> None:
        self.title, self.about, self.labels, self.ticked = title, about, labels, ticked

    def rows(self) -> list[Row]:
        return [
            Row(f"[{'✓' if name in self.ticked else ' '}] {label}", "", "", partial(self._toggle, name))
            for name, label in self.labels.items()
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.frame(self.title, "[↑↓] move   [Space] tick or untick   [Enter] done")
        canvas.write(4, 3, self.about, style.DIM)
        self.draw_rows(canvas, spread(len(self.labels), 5, canvas.height - 3), canvas.width + 3)

    def _click(self, place: int) -> None:
        self.place = place
        self.change(1)

    def _toggle(self, name: str, _step: int) -> None:
        if name in self.ticked:
            self.ticked.remove(name)
        else:
            self.ticked.append(name)


def spread(rows: int, top: int, bottom: int) -> range:
    """Return the screen lines for so many rows: double-spaced, if they fit that way."""
    airy = range(top, bottom, 2)
    return airy if len(airy) >= rows else range(top, bottom)
