"""A player's cards, and the buttons beside them."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from mao.console import style
from mao.console.canvas import Area, Canvas
from mao.console.panes.cards import Size, draw_back, draw_card, draw_tile
from mao.core.cards import Card
from mao.core.columns import width
from mao.core.moves import Verb

# However cards overlap, this much of each is seen: an edge and a name.
_LEAST_SEEN = 4
_BUTTON_ROWS = 3


class Button(NamedTuple):
    """A move, such as Draw, offered beside the cards."""

    verb: Verb
    label: str


Slot = Card | Button


class Fan(NamedTuple):
    """A hand of cards and its buttons, drawn as a row of clickable slots."""

    slots: Sequence[Slot]
    on_click: Callable[[int], object]
    # `chosen` holds places among the slots.
    chosen: Collection[int] = ()
    playable: Collection[Slot] = ()
    fresh: Sequence[Slot] = ()

    def draw(self, canvas: Canvas, area: Area, *, centred: bool = True, tiles: bool = False) -> None:
        """Draw the largest cards that fit, overlapping or in two rows if they must. If none fit, draw bare names."""
        places, half = range(len(self.slots)), (len(self.slots) + 1) // 2
        for rows in ([places], [places[:half], places[half:]]):
            for size in Size.within(area.height // len(rows)):
                most_overlap = max(size.columns - _LEAST_SEEN, 1)
                for gap in range(1, -most_overlap - 1, -1):
                    if all(self._slot_columns(row, size, gap)[1] <= area.width for row in rows):
                        top = area.centred(area.width, size.rows * len(rows))._replace(height=size.rows)
                        for down, row in enumerate(rows):
                            line = top._replace(y=top.y + down * size.rows)
                            self._draw_row(
                                canvas, line, row, size, gap, centred=centred, tiles=tiles and gap > 0
                            )
                        return
        self._draw_names(canvas, area)

    def _draw_row(
        self, canvas: Canvas, area: Area, places: range, size: Size, gap: int, *, centred: bool, tiles: bool
    ) -> None:
        starts, columns = self._slot_columns(places, size, gap)
        left = area.centred(columns, size.rows).x if centred else area.x
        for place, start in zip(places, starts, strict=True):
            if tiles and not self._marking(place)[0]:
                self._draw_tile(canvas, left + start, area.y, place)
            else:
                self._draw_slot(canvas, left + start, area.y, place, size, gap)

    def rows_as_names(self, columns: int) -> int:
        """Count the rows that the slots need when drawn as bare names."""
        return max((row for row, _ in _wrap_positions(self._names(), columns)), default=0) + 1

    def _slot_columns(self, places: range, size: Size, gap: int) -> tuple[list[int], int]:
        """Return the column where each slot starts, and where the last one ends. Buttons never overlap."""
        starts: list[int] = []
        end = 0
        for slot in self.slots[places.start : places.stop]:
            starts.append(end + (gap if isinstance(slot, Card) else 1) if starts else 0)
            end = starts[-1] + _width(slot, size)
        return starts, end

    def _draw_slot(self, canvas: Canvas, x: int, y: int, place: int, size: Size, gap: int) -> None:
        slot, (edge, mark) = self.slots[place], self._marking(place)
        columns, rows = _width(slot, size), size.rows
        if isinstance(slot, Card):
            draw_card(canvas, x, y, slot, size, edge or style.CARD_EDGE, whole=gap >= -1)
        else:
            y, rows = y + (rows - _BUTTON_ROWS) // 2, _BUTTON_ROWS
            canvas.box(x, y, columns, rows, edge or style.BUTTON)
            canvas.write(x + 1, y + 1, slot.label.center(columns - 2), edge or style.BUTTON)
        canvas.write(x + 1, y + rows - 1, mark, edge)
        canvas.on_click(x, y, columns, rows, partial(self.on_click, place))

    def _draw_tile(self, canvas: Canvas, x: int, y: int, place: int) -> None:
        slot = self.slots[place]
        if isinstance(slot, Card):
            draw_tile(canvas, x, y, slot)
        else:
            canvas.write(x, y + 1, f" {slot.label} ", style.BUTTON)
        canvas.on_click(x, y, _width(slot, Size.SMALL), Size.SMALL.rows, partial(self.on_click, place))

    def _draw_names(self, canvas: Canvas, area: Area) -> None:
        """Draw the slots as bare names, in rows that slide to keep what is chosen in sight."""
        names = self._names()
        if sum(width(name) + 3 for name in names) <= area.width:
            names = [name.center(4) if len(name) < 4 else f" {name} " for name in names]
        spots = _wrap_positions(names, area.width)
        first = max(max((spots[place][0] for place in self.chosen), default=0) - area.height + 1, 0)
        top = area.centred(area.width, min(self.rows_as_names(area.width), area.height)).y
        for place, (row, x) in enumerate(spots):
            slot, name, y = self.slots[place], names[place], top + row - first
            if first <= row < first + area.height:
                look = style.CARD[slot.suit] if isinstance(slot, Card) else style.BUTTON
                canvas.write(area.x + x, y, name, style.CHOSEN if place in self.chosen else look)
                canvas.on_click(area.x + x, y, width(name), 1, partial(self.on_click, place))
        if any(row >= first + area.height for row, _ in spots):
            canvas.write(area.x + area.width - 1, area.y + area.height - 1, "→", style.BUTTON)

    def _names(self) -> list[str]:
        return [self._name(place) for place in range(len(self.slots))]

    def _is_fresh(self, place: int) -> bool:
        """Whether a card is marked as new. Of two alike, only as many are as have come."""
        return self.slots[place:].count(self.slots[place]) <= self.fresh.count(self.slots[place])

    def _name(self, place: int) -> str:
        slot = self.slots[place]
        mark = "✓" if slot in self.playable else "+" if self._is_fresh(place) else ""
        return f"{slot.label if isinstance(slot, Button) else slot}{mark}"

    def _marking(self, place: int) -> tuple[str, str]:
        """Return the edge style and the mark that show a slot to be chosen, playable or new."""
        slot = self.slots[place]
        tick = "✓" if slot in self.playable else ""
        if place in self.chosen:
            return style.CHOSEN_EDGE, f"{tick}▲"
        if tick:
            return style.PLAYABLE_EDGE, tick
        return (style.FRESH_EDGE, "+") if self._is_fresh(place) else ("", "")


def draw_face_down(canvas: Canvas, area: Area, count: int, size: Size, *, centred: bool = True) -> None:
    """Draw a hand face down: as many of its cards as fit."""
    step = size.columns // 2
    count = min(count, (area.width - size.columns) // step + 1)
    row = area.centred((count - 1) * step + size.columns, size.rows)
    for place in range(count):
        draw_back(canvas, (row.x if centred else area.x) + place * step, row.y, size)


def _wrap_positions(names: Iterable[str], columns: int) -> list[tuple[int, int]]:
    """Wrap names to a width, and return the row and the column at which each starts."""
    spots, x, row = [], 0, 0
    for size in map(width, names):
        if x + size >= columns:
            x, row = 0, row + 1
        spots.append((row, x))
        x += size + 1
    return spots


def _width(slot: Slot, size: Size) -> int:
    if isinstance(slot, Card):
        return size.width_of(slot)
    return width(slot.label) + (4 if size is Size.LARGE else 2)
