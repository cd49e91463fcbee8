"""Lays the panes out, from the header down to the line being typed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mao.console import style
from mao.console.canvas import Canvas, Span, with_keys, with_suits
from mao.console.panes import felt, hand
from mao.console.panes.verdict import fresh_cards, last_move, verdict_rows
from mao.console.table.guidance import Guidance
from mao.console.table.line import Line
from mao.core import events as e
from mao.core.text import wrapped
from mao.evening.live import LiveView

# The seconds that a penalty card takes to reach its seat.
FLIGHT = 0.45
_FELT = 2
_VERDICT = _FELT + felt.HEIGHT
_FEWEST_VERDICT_ROWS = 2


class Desk(NamedTuple):
    """The part of the screen that belongs to whoever has the keyboard."""

    guidance: Guidance
    slots: Sequence[hand.Slot]
    line: Line
    preview: str
    message: str
    on_slot: Callable[[int], object]


class Picture(NamedTuple):
    canvas: Canvas
    live: LiveView

    def draw(self, heading: str, desk: Desk, on_seat: Callable[[int], object]) -> tuple[int, int]:
        """Returns the top and the height of the room that is left for the log."""
        canvas, view = self.canvas, self.live.table
        self._header(heading)
        felt.draw_felt(canvas, _FELT, view, fresh_cards(view.events), on_seat)
        desk_top = self._desk(desk)
        rows = verdict_rows(view, self.live.title, canvas.width - 4)
        height = min(max(len(rows), _FEWEST_VERDICT_ROWS), desk_top - _VERDICT - 1)
        if len(rows) > height:
            # The move and the latest news matter most.
            rows = [rows[0], *rows[len(rows) - height + 1 :]]
        for y, row in enumerate(rows, _VERDICT):
            canvas.spans(2, y, row)
        canvas.rule(_VERDICT + height)
        return _VERDICT + height + 1, desk_top - _VERDICT - height - 1

    def draw_cards_in_flight(self, progress: float) -> None:
        canvas, view = self.canvas, self.live.table
        from_x, from_y = felt.stock_corner(canvas, _FELT)
        for event in last_move(view.events):
            if isinstance(event, e.Penalised) and event.cards:
                to_x, to_y = felt.seat_corner(canvas, _FELT, view, event.seat)
                x, y = (
                    from_x + 3 + (to_x + 6 - from_x) * progress,
                    from_y + 2 + (to_y - from_y - 2) * progress,
                )
                canvas.write(round(x), round(y), "▒▒▒", f"reverse {style.BACK}")

    def _header(self, heading: str) -> None:
        canvas, view, left = self.canvas, self.live.table, self.live.seconds_left
        facts = [heading]
        if view.added_rules:
            facts.append(f"Added rules: {view.added_rules}")
        if view.open and not view.dealing:
            facts.append("Play goes left ↻" if view.open.direction > 0 else "Play goes right ↺")
        if view.open and view.open.debt:
            facts.append(f"Debt: {view.open.debt}")
        canvas.spans(1, 0, [(style.TITLE, self.live.title.upper()), ("", "   " + "   ".join(facts))])
        if view.point_of_order:
            canvas.right(0, [(style.BANNER, " POINT OF ORDER ")])
        elif view.win_is_open:
            canvas.right(0, [(style.BANNER, f" Any calls? {left} ")])
        elif left is not None:
            canvas.right(
                0, [(style.WARNING if left <= 5 else style.DIM, f"Clock {left // 60}:{left % 60:02}")]
            )
        canvas.rule(1)
        if self.live.trouble:
            canvas.centre(1, [(style.PENALTY, f" {self.live.trouble} ")])

    def _desk(self, desk: Desk) -> int:
        """Drawn from the bottom up. Returns its top row."""
        canvas, view, told = self.canvas, self.live.table, desk.guidance
        canvas.spans(1, canvas.height - 1, with_keys(told.keys))
        # With a hand showing, the log needs the row more than this line does.
        foot = canvas.height - (1 if desk.slots else 2)
        if not desk.slots:
            canvas.rule(foot)
        under: list[list[Span]] = [with_suits(desk.preview, style.DIM)]
        if desk.message:
            under = [with_suits(line, style.WARNING) for line in wrapped(desk.message, canvas.width - 5)[:3]]
        y = foot - len(under)
        for row, spans in enumerate(under, y):
            canvas.spans(4, row, spans)
        canvas.write(2, y - 1, ">", style.KEY)
        desk.line.field.draw(canvas, 4, y - 1, canvas.width - 5, told.hint)
        y -= 2
        if desk.slots:
            y -= hand.HEIGHT
            playable = view.open.playable if view.open and not view.giving else ()
            hand.Fan(desk.slots, desk.line.chosen, playable, desk.on_slot).draw(canvas, y + 1)
        canvas.spans(2, y, [(style.BANNER, f" {told.banner} "), ("", "  "), *with_keys(told.aside, "")])
        canvas.rule(y - 1, "═")
        return y - 1
