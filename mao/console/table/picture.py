"""Lays the panes out to suit the window, from the header down to the line being typed."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from mao.console import style
from mao.console.canvas import Area, Canvas, Span, span_width, with_keys, with_suits
from mao.console.field import Field
from mao.console.panes.cards import Size
from mao.console.panes.hand import Fan, draw_face_down
from mao.console.panes.header import draw_header
from mao.console.panes.seats import ROOMY_ROWS, Drawn, Seats, rows_for_a_ring
from mao.console.panes.verdict import Notice, draw_verdict
from mao.console.table.guidance import Guidance
from mao.core.columns import wrapped
from mao.evening.live import LiveView
from mao.match.narration import cards_just_dealt

# The seconds that a penalty card takes to reach its seat.
FLIGHT = 0.45
# From this width, the log is at the side.
_WIDE = 118
# The desk's rule and banner, the line, its preview and the keys.
_DESK_ROWS = 5
# A table in a narrow window is made roomy only if that leaves this much for the verdict and the log.
_ROWS_BELOW = 10
# With no more rows than this, the log does without the line above it.
_FEWEST_LOG_ROWS = 4


class Desk(NamedTuple):
    """The part of the screen that belongs to whoever has the keyboard."""

    guidance: Guidance
    seat: int | None
    # A hand that is being held up.
    hand: Fan | None
    field: Field
    preview: str
    message: str
    # The phrases that Tab would complete, in turn.
    offers: Sequence[str]


class Clicks(NamedTuple):
    """What to call when each part of the table is clicked."""

    seat: Callable[[int], object]
    stock: Callable[[], object]
    face_down_hand: Callable[[], object]
    offer: Callable[[int], object]


class Picture:
    """One frame of the table screen, laid out for the size of the window."""

    def __init__(self, canvas: Canvas, live: LiveView, clicks: Clicks) -> None:
        self.canvas, self.live, self.clicks = canvas, live, clicks
        self.wide = canvas.width >= _WIDE
        self.hand_size = (
            Size.LARGE if canvas.height >= 38 else Size.MEDIUM if canvas.height >= 30 else Size.SMALL
        )
        # Large cards have a blank row above and below them.
        self.hand_rows = self.hand_size.rows + (2 if canvas.height >= 40 else 0)
        free = canvas.height - 1 - _DESK_ROWS - (0 if live.hands else self.hand_rows)
        self.verdict_size = Size.MEDIUM if free >= ROOMY_ROWS + _ROWS_BELOW else Size.SMALL
        if self.wide:
            columns = canvas.width - max(canvas.width * 7 // 25, 38)
            self.table = Area(0, 1, columns, free - self.verdict_size.rows)
        else:
            rows = free - _ROWS_BELOW if free >= ROOMY_ROWS + _ROWS_BELOW else rows_for_a_ring(live)
            self.table = Area(0, 1, canvas.width, rows)

    def draw(
        self, heading: str, desk: Desk, face_up: Mapping[int, Fan], notice: Notice | None, *, timer: bool
    ) -> tuple[Drawn, Area]:
        """Draw all but the log. Return where things are on the table, and the room that is left for the log."""
        canvas, table = self.canvas, self.table
        drawn = Seats(canvas, self.live, face_up, self.clicks.seat).draw(table)
        canvas.on_click(*drawn.stock, self.clicks.stock)
        draw_header(canvas, self.live, heading, timer=timer)
        top, desk_top = table.y + table.height, self._draw_desk(desk)
        room = Area(1, top, table.width - 2, desk_top - top)
        end = top + draw_verdict(canvas, room, self.verdict_size, self.live.table, self.live.title, notice)
        if not self.wide:
            if desk_top - end > _FEWEST_LOG_ROWS:
                canvas.rule(end)
                end += 1
            return drawn, Area(1, end, canvas.width - 2, desk_top - end)
        for y in range(table.y, desk_top):
            canvas.write(table.width, y, "│", style.FRAME)
        return drawn, Area(
            table.width + 1, table.y + 1, canvas.width - table.width - 2, desk_top - table.y - 1
        )

    def draw_cards_in_flight(self, drawn: Drawn, progress: float) -> None:
        """Draw penalty cards on their way from the stock to their seats. `progress` runs from 0 to 1."""
        start = drawn.stock.centred(3, 1)
        for seat in cards_just_dealt(self.live.table.events):
            if plate := drawn.plates.get(seat):
                end = plate.centred(3, 1)
                x, y = start.x + (end.x - start.x) * progress, start.y + (end.y - start.y) * progress
                self.canvas.write(round(x), round(y), "░░░", style.CARD_BACK)

    def _draw_desk(self, desk: Desk) -> int:
        """Draw the keys, input line, hand and banner from the bottom up, and return their top row."""
        canvas, told = self.canvas, desk.guidance
        self._draw_keys(desk)
        under: list[list[Span]] = [with_suits(desk.preview, style.DIM)]
        if desk.message:
            under = [with_suits(line, style.WARNING) for line in wrapped(desk.message, canvas.width - 5)[:3]]
        y = canvas.height - 1 - len(under)
        for row, spans in enumerate(under, y):
            canvas.spans(4, row, spans)
        canvas.write(2, y - 1, ">", style.KEY)
        desk.field.draw(canvas, 4, y - 1, canvas.width - 5, told.hint)
        y -= 2
        # Under the table, the log takes the room of a hand that is down.
        if desk.hand or (self.wide and not self.live.hands):
            y -= self.hand_rows
            self._draw_hand(desk, Area(2, y + 1, canvas.width - 4, self.hand_rows))
        canvas.spans(2, y, [(style.BANNER, f" {told.banner} "), ("", "  "), *with_keys(told.aside, "")])
        canvas.rule(y - 1, "═")
        return y - 1

    def _draw_hand(self, desk: Desk, area: Area) -> None:
        canvas, view = self.canvas, self.live.table
        if desk.hand:
            desk.hand.draw(canvas, area, centred=False)
        elif desk.seat is not None:
            draw_face_down(canvas, area, view.counts[desk.seat], self.hand_size, centred=False)
            canvas.on_click(*area, self.clicks.face_down_hand)
        elif not view.over:
            self._draw_seat_buttons(area)

    def _draw_seat_buttons(self, area: Area) -> None:
        seats, canvas = self.live.at_the_keyboard, self.canvas
        each = min(area.width // max(len(seats), 1), 20)
        row = area.centred(each * len(seats), 3)
        for place, seat in enumerate(seats):
            box = row._replace(x=area.x + place * each, width=each - 1)
            label = [(style.KEY, f"{seat + 1} "), ("", self.live.table.names[seat])]
            canvas.box(*box)
            canvas.spans(
                box.x + max((box.width - span_width(label)) // 2, 1), box.y + 1, label, box.width - 2
            )
            canvas.on_click(*box, partial(self.clicks.seat, seat))

    def _draw_keys(self, desk: Desk) -> None:
        canvas, y = self.canvas, self.canvas.height - 1
        x = canvas.spans(1, y, with_keys("[Tab] " if desk.offers else desk.guidance.keys))
        for place, phrase in enumerate(desk.offers):
            end = canvas.write(x, y, f" {phrase} ", style.DIM if place else style.BUTTON)
            canvas.on_click(x, y, end - x, 1, partial(self.clicks.offer, place))
            x = end + 1
