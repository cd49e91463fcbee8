"""The seats: round the table, or in rows where face-up hands are too large for that."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from mao.console import style
from mao.console.canvas import Area, Canvas
from mao.console.panes import plates
from mao.console.panes.cards import Size
from mao.console.panes.hand import Fan, draw_face_down
from mao.console.panes.middle import draw_end, draw_middle, middle_width
from mao.console.panes.oval import draw_oval
from mao.evening.live import LiveView

_PILE_COLUMNS = 11
# From so many rows, cards lie in front of each seat. Face up, they need this many columns too.
ROOMY_ROWS, _ROOMY_COLUMNS = 17, 100
_VAST_COLUMNS = 150
# By the number of seats, how many sit along the top and along the bottom. One more sits at each end.
_SIDES = {2: (0, 0), 3: (1, 0), 4: (1, 1), 5: (2, 1), 6: (2, 2), 7: (3, 2), 8: (3, 3)}


def rows_for_a_ring(live: LiveView) -> int:
    """Count the rows that the smallest round table takes."""
    if live.hands and len(live.table.playing) > 2:
        return Size.LARGE.rows + 2 * Size.SMALL.rows
    return Size.MEDIUM.rows + 2 * plates.ROWS


class Drawn(NamedTuple):
    """Where the stock and each seat's name plate were drawn."""

    stock: Area
    plates: dict[int, Area]


class Seats:
    """Draws the table: the felt, the pile, and each seat's plate and cards."""

    def __init__(
        self, canvas: Canvas, live: LiveView, face_up: Mapping[int, Fan], on_click: Callable[[int], object]
    ) -> None:
        self.canvas, self.view, self.face_up = canvas, live.table, face_up
        self.plates = plates.Plates(canvas, live, on_click)

    def draw(self, area: Area) -> Drawn:
        """Draw the seats in a ring, or in rows if face-up hands leave no room for one."""
        if not self.face_up or (area.height >= ROOMY_ROWS and area.width >= _ROOMY_COLUMNS):
            return self._in_a_ring(area)
        places = dict(zip(self.face_up, self._tight_places(area), strict=False))
        if any(
            self.face_up[seat].rows_as_names(cards.width) > cards.height
            for seat, (_, cards) in places.items()
        ):
            return self._in_rows(area)
        self._draw_table(area, roomy=False)
        for seat, (plate, cards) in places.items():
            self.plates.draw(plate, seat, bars=False)
            # Tiles leave felt between a hand and the pile.
            is_beside = plate.x + plate.width < cards.x
            self.face_up[seat].draw(self.canvas, cards, centred=not is_beside, tiles=is_beside)
        stock = draw_middle(self.canvas, area, self.view, Size.LARGE)
        return Drawn(stock, {seat: plate for seat, (plate, _) in places.items()})

    def _tight_places(self, area: Area) -> Iterator[tuple[Area, Area]]:
        """Yield the areas of each face-up seat's plate and cards, where there is little room round the pile."""
        # No hand is as large as the top card.
        rows = min(max((area.height - Size.LARGE.rows) // 2, Size.SMALL.rows), Size.MEDIUM.rows + 1)
        ends = area.centred(area.width, Size.LARGE.rows)
        ring = _ring(area, len(self.face_up), rows, middle_width(Size.LARGE))
        for fan, place in zip(self.face_up.values(), ring, strict=False):
            if place.y == area.centred(0, rows).y:
                place = place._replace(y=ends.y, height=ends.height)
            elif place.centred(0, 0).x == area.centred(0, 0).x and len(self.face_up) < 7:
                # Alone on its side, a seat has room for its cards beside its plate.
                wanted = self.plates.width + 3 + len(fan.slots) * (Size.SMALL.columns + 2)
                both = place.centred(min(wanted, area.width - 6), rows)
                plate = both.centred(0, 1)._replace(x=both.x, width=self.plates.width)
                yield plate, both._replace(x=both.x + plate.width + 1, width=both.width - plate.width - 1)
                continue
            plate = place.centred(min(self.plates.width, place.width - 1), 1)._replace(y=place.y)
            yield plate, Area(place.x + 1, place.y + 1, place.width - 1, place.height - 1)

    def _in_a_ring(self, area: Area) -> Drawn:
        roomy = area.height >= ROOMY_ROWS
        self._draw_table(area, roomy=roomy)
        size = Size.LARGE if roomy else Size.MEDIUM
        stock = draw_middle(self.canvas, area, self.view, size)
        seats = self.view.playing
        rows = plates.ROWS + (self._rows_for_cards(area) if roomy else 0)
        facing = roomy and len(seats) == 2
        places = _facing(area, rows) if facing else _ring(area, len(seats), rows, middle_width(size) + 2)
        where = {}
        for seat, place in zip(seats, places, strict=False):
            # Cards lie between their holder and the middle.
            plate = place.centred(min(self.plates.width, place.width), plates.ROWS)._replace(y=place.y)
            cards = Area(place.x + 1, place.y + plates.ROWS, place.width - 2, rows - plates.ROWS)
            if place.y > area.y + area.height // 2:
                plate, cards = plate._replace(y=place.y + cards.height), cards._replace(y=place.y)
            self.plates.draw(plate, seat, bars=not roomy)
            if roomy:
                self._draw_cards(cards, seat)
            where[seat] = plate
        return Drawn(stock, where)

    def _draw_table(self, area: Area, *, roomy: bool) -> None:
        """Draw the oval of felt: wider and squarer when hands lie face up, since they need its corners."""
        margin = 2 if self.face_up else plates.NARROWEST
        oval = area.centred(area.width - margin, area.height - (2 if roomy else 0))
        draw_oval(self.canvas, oval, min(oval.height, oval.width // 2) // (2 if self.face_up else 1))

    def _rows_for_cards(self, area: Area) -> int:
        facing = len(self.view.playing) == 2
        wide = facing or area.width >= _VAST_COLUMNS
        largest = Size.SMALL if not self.face_up else Size.LARGE if wide else Size.MEDIUM
        # Between the top and the bottom come the pile and, unless two face each other, the seats at the ends.
        each = min((area.height - Size.LARGE.rows) // 2, area.height if facing else area.height // 3)
        return min(each - plates.ROWS, largest.rows + 1)

    def _draw_cards(self, area: Area, seat: int) -> None:
        if self.face_up:
            self.face_up[seat].draw(self.canvas, area)
        else:
            room = area.centred(min(area.width, plates.WIDEST), area.height)
            draw_face_down(self.canvas, room, self.view.counts[seat], Size.SMALL)

    def _in_rows(self, area: Area) -> Drawn:
        self.canvas.fill(area, style.FELT)
        left, plate_width = area.x + _PILE_COLUMNS, self.plates.width
        x = left + plate_width + 1
        columns = area.x + area.width - x - 1
        heights = dict.fromkeys(self.face_up, min(area.height // len(self.face_up), Size.LARGE.rows + 1))
        for seat, fan in self.face_up.items():
            wanted = max(fan.rows_as_names(columns) - heights[seat], 0)
            heights[seat] += min(wanted, area.height - sum(heights.values()))
        # Plates that touched would run together.
        plate_rows = plates.ROWS if min(heights.values()) > plates.ROWS else 1
        y, where = area.centred(area.width, sum(heights.values())).y, {}
        for seat, rows in heights.items():
            where[seat] = Area(left, y, plate_width, rows).centred(plate_width, plate_rows)
            self.plates.draw(where[seat], seat, bars=False)
            cards = Area(x, y, columns, rows)
            self.face_up[seat].draw(self.canvas, cards, centred=False, tiles=rows == Size.SMALL.rows)
            y += rows
        return Drawn(draw_end(self.canvas, area._replace(width=_PILE_COLUMNS), self.view), where)


def _facing(area: Area, rows: int) -> list[Area]:
    """Return the areas of two seats that face each other, the bottom one first."""
    top = area.centred(area.width * 4 // 5, rows)._replace(y=area.y)
    return [top._replace(y=area.y + area.height - rows), top]


def _ring(area: Area, seats: int, rows: int, middle: int) -> list[Area]:
    """Return an area for each seat, clockwise from the left."""
    top, bottom = _SIDES[max(seats, 2)]
    end = Area(area.x, area.centred(0, rows).y, (area.width - middle) // 2, rows)

    def along(y: int, count: int) -> list[Area]:
        each = area.width // 3 if count == 3 else area.width * 2 // 5
        return [Area(area.centred(each * count, 0).x + place * each, y, each, rows) for place in range(count)]

    return [
        end,
        *along(area.y, top),
        end._replace(x=area.x + area.width - end.width),
        *reversed(along(area.y + area.height - rows, bottom)),
    ]
