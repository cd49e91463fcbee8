"""A grid of cells to draw a screen on. All text passes through here, and comes out as nothing but text."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from mao.console import style
from mao.core.cards import SUIT_MARKS
from mao.core.columns import clipped, width
from mao.core.text import sanitised

Span = tuple[str, str]
_CARD = re.compile(r"((?:10|[2-9AJQK])?[♣♦♥♠])")
_KEY = re.compile(r"\[([^]]+)\]")


class Area(NamedTuple):
    """A rectangle of cells."""

    x: int
    y: int
    width: int
    height: int

    def centred(self, columns: int, rows: int) -> "Area":
        """Return a rectangle of this size in the middle of this one."""
        return Area(self.x + (self.width - columns) // 2, self.y + (self.height - rows) // 2, columns, rows)


class Spot(NamedTuple):
    """A clickable area, and what a click there does."""

    area: Area
    action: Callable[[], object]


class Canvas:
    """A grid of styled characters, with a cursor and clickable areas. A `look` is a style string."""

    def __init__(self, columns: int, rows: int, game: str = "Mao") -> None:
        self.width, self.height = columns, rows
        # The name of the game that is being played, which heads every screen.
        self.game = game
        self.cells: list[list[Span]] = [[("", " ")] * columns for _ in range(rows)]
        self.spots: list[Spot] = []
        self.cursor: tuple[int, int] | None = None

    def write(self, x: int, y: int, text: str, look: str = "", room: int | None = None) -> int:
        """Write text, cut short if it doesn't fit, and return the column after it."""
        text = clipped(sanitised(text), min(self.width - x, self.width if room is None else room))
        if not (0 <= y < self.height and x >= 0):
            return x
        row = self.cells[y]
        if text and not row[x][1]:
            row[x - 1] = (row[x][0], " ")  # half of a wide character is being covered
        for char in text:
            size = width(char)
            if size:
                row[x : x + size] = [(look, char), (look, "")][:size]
            elif x:
                row[x - 1] = (look, row[x - 1][1] + char)
            x += size
        if x < self.width and not row[x][1]:
            row[x] = ("", " ")
        return x

    def spans(self, x: int, y: int, spans: Iterable[Span], room: int | None = None) -> int:
        """Write (look, text) pairs one after another, and return the column after them."""
        end = self.width if room is None else x + room
        for look, text in spans:
            x = self.write(x, y, text, look, end - x)
        return x

    @property
    def area(self) -> Area:
        return Area(0, 0, self.width, self.height)

    def centre(self, y: int, spans: Sequence[Span]) -> None:
        """Write spans in the middle of a row."""
        self.spans(max((self.width - span_width(spans)) // 2, 0), y, spans)

    def right(self, y: int, spans: Sequence[Span]) -> None:
        """Write spans at the right-hand end of a row."""
        self.spans(max(self.width - 1 - span_width(spans), 0), y, spans)

    def rule(self, y: int, char: str = "─") -> None:
        """Draw a horizontal line across the canvas."""
        self.write(0, y, char * self.width, style.FRAME)

    def fill(self, area: Area, look: str) -> None:
        for row in self.cells[area.y : area.y + area.height]:
            row[area.x : area.x + area.width] = [(look, " ")] * min(area.width, self.width - area.x)

    def lay(self, other: "Canvas", x: int, y: int) -> None:
        """Lay a smaller canvas on this one, with its cursor and whatever can be clicked on it."""
        for row, cells in zip(self.cells[y:], other.cells, strict=False):
            row[x : x + other.width] = cells
        self.spots += [
            Spot(area._replace(x=area.x + x, y=area.y + y), action) for area, action in other.spots
        ]
        self.cursor = other.cursor and (other.cursor[0] + x, other.cursor[1] + y)

    def blank_at(self, x: int, y: int) -> str | None:
        """Return the look of a cell if it and its neighbours are blank, or else None."""
        cells = set(self.cells[y][max(x - 1, 0) : x + 2])
        look, char = cells.pop()
        return look if char == " " and not cells else None

    def box(self, x: int, y: int, columns: int, rows: int, edge: str = style.FRAME, fill: str = "") -> None:
        inside = columns - 2
        self.write(x, y, f"╭{'─' * inside}╮", edge)
        for row in range(y + 1, y + rows - 1):
            self.spans(x, row, [(edge, "│"), (fill, " " * inside), (edge, "│")])
        self.write(x, y + rows - 1, f"╰{'─' * inside}╯", edge)

    def picture(self, area: Area, rows: Sequence[str], look: str) -> None:
        """Draw lines of character art in the middle of an area."""
        x, top, _, _ = area.centred(len(rows[0]), len(rows))
        for y, row in enumerate(rows, top):
            self.write(x, y, row, look)

    def frame(self, title: str, keys: str) -> None:
        """Draw a title above and the keys below. Rows 2 to `height - 3` are left for the screen."""
        self.spans(1, 0, [(style.TITLE, self.game.upper()), ("", "   "), (style.BOLD, title)])
        self.rule(1)
        self.rule(self.height - 2)
        self.spans(1, self.height - 1, with_keys(keys))

    def on_click(self, x: int, y: int, columns: int, rows: int, action: Callable[[], object]) -> None:
        """Make a rectangle clickable."""
        self.spots.append(Spot(Area(x, y, columns, rows), action))

    def click(self, x: int, y: int) -> None:
        """Run the action of the topmost clickable area at this cell."""
        for area, action in reversed(self.spots):
            if 0 <= x - area.x < area.width and 0 <= y - area.y < area.height:
                action()
                return

    def row(self, y: int) -> list[Span]:
        """Return a row as spans, merging neighbours that look alike."""
        return [
            (look, "".join(char for _, char in run)) for look, run in groupby(self.cells[y], itemgetter(0))
        ]

    def __str__(self) -> str:
        return "\n".join("".join(char for _, char in row).rstrip() for row in self.cells)


def doubled(picture: Sequence[str]) -> list[str]:
    """Scale a picture of blocks and half blocks to twice its size."""
    return [
        "".join("██" if char in half else "  " for char in row) for row in picture for half in ("▀█", "▄█")
    ]


def span_width(spans: Iterable[Span]) -> int:
    return sum(width(text) for _, text in spans)


def on(ground: str, spans: Iterable[Span]) -> list[Span]:
    """Put a background style under each span."""
    return [(f"{ground} {look}", text) for look, text in spans]


def with_suits(text: str, look: str = "") -> list[Span]:
    """Split text into spans, with cards in the colours of their suits."""
    return [
        (f"{look} {style.SUIT[SUIT_MARKS[part[-1]]]}" if place % 2 else look, part)
        for place, part in enumerate(_CARD.split(text))
    ]


def with_keys(text: str, look: str = style.DIM) -> list[Span]:
    """Split text into spans, highlighting what is in [brackets] as something to press or type."""
    return [(style.KEY if place % 2 else look, part) for place, part in enumerate(_KEY.split(text))]
