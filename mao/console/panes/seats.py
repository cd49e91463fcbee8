"""The seats: round the table, or in rows where hands lie face up on a small screen."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from mao.console import style
from mao.console.canvas import Area, Canvas, Span, on, span_width
from mao.console.panes.cards import Size
from mao.console.panes.hand import Fan, draw_face_down
from mao.console.panes.middle import draw_end, draw_middle, middle_width
from mao.console.panes.oval import draw_oval
from mao.console.panes.trophy import SMALL_CUP
from mao.core.text import clipped, counted, width
from mao.evening.live import LiveView
from mao.evening.live.view import Presence
from mao.match.narration import cards_just_dealt

_NARROWEST_PLATE, _WIDEST_PLATE, _PLATE_ROWS = 17, 23, 2
_CUP_COLUMNS = 4
_PILE_COLUMN = 11
# From so many rows, cards lie in front of each seat. Face up, they need this many columns too.
_ROOMY_ROWS, _ROOMY_COLUMNS = 17, 100
_VAST_COLUMNS = 150
# By the number of seats, how many sit along the top and along the bottom. One more sits at each end.
_SIDES = {2: (0, 0), 3: (1, 0), 4: (1, 1), 5: (2, 1), 6: (2, 2), 7: (3, 2), 8: (3, 3)}


class Drawn(NamedTuple):
    """Where the stock and each seat's name plate are."""

    stock: Area
    plates: dict[int, Area]


class Seats(NamedTuple):
    canvas: Canvas
    live: LiveView
    # The hands that lie face up.
    fans: Mapping[int, Fan]
    on_seat: Callable[[int], object]

    def draw(self, area: Area) -> Drawn:
        cramped = area.height < _ROOMY_ROWS or area.width < _ROOMY_COLUMNS
        return self._in_rows(area) if self.fans and cramped else self._in_a_ring(area)

    def _in_a_ring(self, area: Area) -> Drawn:
        canvas, view = self.canvas, self.live.table
        roomy = area.height >= _ROOMY_ROWS
        size = Size.LARGE if roomy else Size.MEDIUM
        # Hands that lie face up need the corners.
        oval = area.centred(
            area.width - (2 if self.fans else _NARROWEST_PLATE), area.height - (2 if roomy else 0)
        )
        draw_oval(canvas, oval, min(oval.height, oval.width // 2) // (2 if self.fans else 1))
        stock = draw_middle(canvas, area, view, size)
        # Two players face each other across the table, where there is room for the largest cards.
        facing = roomy and len(view.playing) == 2
        wide = facing or area.width >= _VAST_COLUMNS
        largest = Size.SMALL if not self.fans else Size.LARGE if wide else Size.MEDIUM
        fan_rows = min((area.height - size.rows) // 2 - _PLATE_ROWS, largest.rows + 1) if roomy else 0
        rows = _PLATE_ROWS + fan_rows
        places = (
            _facing(area, rows) if facing else _ring(area, len(view.playing), rows, middle_width(size) + 2)
        )
        plates = {}
        for seat, place in zip(view.playing, places, strict=False):
            # Cards lie between their holder and the middle.
            at_the_bottom = place.y > area.y + area.height // 2
            plate_y, fan_y = (
                (place.y + fan_rows, place.y) if at_the_bottom else (place.y, place.y + _PLATE_ROWS)
            )
            plates[seat] = place.centred(self._plate_width(), _PLATE_ROWS)._replace(y=plate_y)
            self._draw_plate(plates[seat], seat, bars=not roomy)
            if roomy:
                self._draw_cards(Area(place.x + 1, fan_y, place.width - 2, fan_rows), seat)
        return Drawn(stock, plates)

    def _draw_cards(self, area: Area, seat: int) -> None:
        if self.fans:
            self.fans[seat].draw(self.canvas, area)
        else:
            room = area.centred(min(area.width, _WIDEST_PLATE), area.height)
            draw_face_down(self.canvas, room, self.live.table.counts[seat], Size.SMALL)

    def _in_rows(self, area: Area) -> Drawn:
        self.canvas.fill(area, style.FELT)
        left, plate_width = area.x + _PILE_COLUMN, self._plate_width()
        x = left + plate_width + 1
        columns = area.x + area.width - x - 1
        heights = dict.fromkeys(self.fans, min(area.height // len(self.fans), Size.LARGE.rows + 1))
        for seat, fan in self.fans.items():
            wanted = max(fan.rows_as_names(columns) - heights[seat], 0)
            heights[seat] += min(wanted, area.height - sum(heights.values()))
        y, plates = area.centred(area.width, sum(heights.values())).y, {}
        for seat, rows in heights.items():
            # Plates that touched would run together.
            plate_rows = _PLATE_ROWS if min(heights.values()) > _PLATE_ROWS else 1
            plates[seat] = Area(left, y, plate_width, rows).centred(plate_width, plate_rows)
            self._draw_plate(plates[seat], seat, bars=False)
            self.fans[seat].draw(
                self.canvas, Area(x, y, columns, rows), centred=False, tiles=rows == Size.SMALL.rows
            )
            y += rows
        end = area._replace(width=_PILE_COLUMN)
        return Drawn(draw_end(self.canvas, end, self.live.table), plates)

    def _plate_width(self) -> int:
        live = self.live
        longest = max(width(f"{live.table.names[seat]} {live.faces[seat]}") for seat in live.table.playing)
        cup = _CUP_COLUMNS if any(self.live.wins) else 0
        return min(max(longest + 4, _NARROWEST_PLATE) + cup, _WIDEST_PLATE)

    def _draw_plate(self, area: Area, seat: int, *, bars: bool) -> None:
        canvas, wins = self.canvas, self.live.wins[seat]
        face = ("", f" {self.live.faces[seat]}".rstrip())
        canvas.fill(area, style.PLATE)
        canvas.on_click(*area, partial(self.on_seat, seat))
        room = area.width - 1
        if area.height < _PLATE_ROWS:
            tail = [*(self._note(seat) or [face]), (style.TITLE, f" ★{wins}" if wins else "")]
            canvas.spans(area.x, area.y, on(style.PLATE, self._name(seat, room, tail)))
            return
        if wins:
            cup = Area(area.x + area.width - _CUP_COLUMNS, area.y, _CUP_COLUMNS - 1, area.height)
            canvas.picture(cup, SMALL_CUP, f"{style.PLATE} {style.CUP}")
            canvas.write(cup.x + cup.width - 1, cup.y + 1, str(wins), f"{style.PLATE} {style.TITLE}", 2)
            room -= _CUP_COLUMNS
        canvas.spans(area.x, area.y, on(style.PLATE, self._name(seat, room, [face])))
        canvas.spans(area.x, area.y + 1, on(style.PLATE, self._count(seat, room, bars=bars)), room)

    def _name(self, seat: int, room: int, tail: list[Span]) -> list[Span]:
        view = self.live.table
        on_turn = bool(view.open and view.open.turn == seat and not (view.over or view.dealing))
        number = (style.KEY, f"{'▸' if on_turn else ' '}{seat + 1} ")
        name = clipped(view.names[seat], room - span_width([number, *tail]))
        return [number, (style.CHOSEN if on_turn else style.BOLD, name), *tail]

    def _count(self, seat: int, room: int, *, bars: bool) -> list[Span]:
        count = self.live.table.counts[seat]
        tail = [(style.WARNING if count == 1 else "", f" {count if bars else counted(count, 'card')}")]
        tail += self._note(seat)
        cards = "▮" * min(count, room - 1 - span_width(tail)) if bars else ""
        return [(style.BACK, f" {cards}" if cards else ""), *tail]

    def _note(self, seat: int) -> list[Span]:
        view, where = self.live.table, self.live.on_phones.get(seat)
        if dealt := cards_just_dealt(view.events)[seat]:
            return [("", " "), (style.PENALTY, f"+{dealt}")]
        if where:
            return [(style.DIM, " phone") if where is Presence.HERE else (style.WARNING, " away")]
        if seat == view.dealer:
            return [(style.DIM, " dealer")]
        return [] if seat in self.live.people or self.live.faces[seat] else [(style.DIM, " bot")]


def _facing(area: Area, rows: int) -> list[Area]:
    top = area.centred(area.width * 4 // 5, rows)._replace(y=area.y)
    return [top._replace(y=area.y + area.height - rows), top]


def _ring(area: Area, seats: int, rows: int, middle: int) -> list[Area]:
    """A place for each seat, clockwise from the left."""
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
