"""Each seat's name plate: its number, name, face, count of cards and cups."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from mao.console import style
from mao.console.canvas import Area, Canvas, Span, on, span_width
from mao.console.panes.trophy import SMALL_CUP
from mao.core.columns import clipped, width
from mao.core.text import counted
from mao.evening.live import LiveView
from mao.evening.live.view import Presence
from mao.match.narration import cards_just_dealt, looks_since_moving

NARROWEST, WIDEST, ROWS = 17, 23, 2
_CUP_COLUMNS = 4


class Plates(NamedTuple):
    """Draws the seats' name plates, all of one width."""

    canvas: Canvas
    live: LiveView
    on_click: Callable[[int], object]

    @property
    def width(self) -> int:
        live = self.live
        longest = max(width(f"{live.table.names[seat]} {live.faces[seat]}") for seat in live.table.playing)
        cup = _CUP_COLUMNS if any(self.live.wins) else 0
        return min(max(longest + 4, NARROWEST) + cup, WIDEST)

    def draw(self, area: Area, seat: int, *, bars: bool) -> None:
        """Draw one seat's plate. With `bars`, picture its cards as well as counting them."""
        canvas, wins = self.canvas, self.live.wins[seat]
        face = ("", f" {self.live.faces[seat]}".rstrip())
        canvas.fill(area, style.PLATE)
        canvas.on_click(*area, partial(self.on_click, seat))
        room = area.width - 1
        if area.height < ROWS:
            tail = [*(self._tag(seat) or [face]), (style.TITLE, f" ★{wins}" if wins else "")]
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
        tail += self._tag(seat)
        cards = "▮" * min(count, room - 1 - span_width(tail)) if bars else ""
        return [(style.BACK, f" {cards}" if cards else ""), *tail]

    def _tag(self, seat: int) -> list[Span]:
        """Return a seat's tag: cards just dealt to it, or looked, phone, away, dealer or bot."""
        view, where = self.live.table, self.live.on_phones.get(seat)
        if dealt := cards_just_dealt(view.events)[seat]:
            return [("", " "), (style.PENALTY, f"+{dealt}")]
        # So a peek at another's hand is noticed, without a line of the log for every innocent look.
        if not where and (looks := looks_since_moving(view.events, seat)):
            return [(style.KEY, " looked" if looks == 1 else f" looked {looks}x")]
        if where:
            return [(style.DIM, " phone") if where is Presence.HERE else (style.WARNING, " away")]
        if seat == view.dealer:
            return [(style.DIM, " dealer")]
        return [] if seat in self.live.people or self.live.faces[seat] else [(style.DIM, " bot")]
