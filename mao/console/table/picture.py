"""Lays the panes out, from the header down to the line being typed."""

import math
from typing import TYPE_CHECKING

from mao import events as e
from mao.console import style
from mao.console.canvas import Canvas, Span, with_keys, with_suits
from mao.console.panes import felt, hand
from mao.console.panes.verdict import fresh_cards, last_move, verdict_rows
from mao.console.table.pace import FLIGHT, OPEN_WIN
from mao.text import wrapped
from mao.view import View

if TYPE_CHECKING:
    from mao.console.table.screen import TableScreen

_FELT = 2
_VERDICT = _FELT + felt.HEIGHT
_FEWEST_VERDICT_ROWS = 2


def draw_table(canvas: Canvas, screen: "TableScreen") -> None:
    view = screen.view
    _header(canvas, screen, view)
    felt.draw_felt(canvas, _FELT, view, fresh_cards(view.events), screen.click_seat)
    desk = _desk(canvas, screen, view)
    rows = verdict_rows(view, screen.log.title, canvas.width - 4)
    height = min(max(len(rows), _FEWEST_VERDICT_ROWS), desk - _VERDICT - 1)
    # If it can't all fit, the move and the latest news matter most.
    for y, row in enumerate(
        rows if len(rows) <= height else [rows[0], *rows[len(rows) - height + 1 :]], _VERDICT
    ):
        canvas.spans(2, y, row)
    canvas.rule(_VERDICT + height)
    screen.draw_log(canvas, _VERDICT + height + 1, desk - _VERDICT - height - 1)
    if screen.preferences.motion and screen.pace.since_move < FLIGHT:
        _cards_in_flight(canvas, view, screen.pace.since_move / FLIGHT)


def seconds_left(screen: "TableScreen", view: View) -> int | None:
    limit = OPEN_WIN if view.win_is_open else view.clock
    return None if limit is None or view.over else max(math.ceil(limit - screen.pace.on_the_clock), 0)


def _header(canvas: Canvas, screen: "TableScreen", view: View) -> None:
    facts = [screen.heading, *[f"Added rules: {view.added_rules}"] * bool(view.added_rules)]
    if view.open and not view.dealing:
        facts.append("Play goes left ↻" if view.open.direction > 0 else "Play goes right ↺")
        facts += [f"Debt: {view.open.debt}"] * bool(view.open.debt)
    canvas.spans(1, 0, [(style.TITLE, screen.log.title.upper()), ("", "   " + "   ".join(facts))])
    left = seconds_left(screen, view)
    if view.point_of_order:
        canvas.right(0, [(style.BANNER, " POINT OF ORDER ")])
    elif view.win_is_open:
        canvas.right(0, [(style.BANNER, f" Any calls? {left} ")])
    elif left is not None:
        canvas.right(0, [(style.WARNING if left <= 5 else style.DIM, f"Clock {left // 60}:{left % 60:02}")])
    canvas.rule(1)
    if screen.host.trouble:
        canvas.centre(1, [(style.PENALTY, f" {screen.host.trouble} ")])


def _desk(canvas: Canvas, screen: "TableScreen", view: View) -> int:
    """The private part, drawn from the bottom up. Returns its top row."""
    told, slots = screen.guidance(), screen.slots()
    canvas.spans(1, canvas.height - 1, with_keys(told.keys))
    # With a hand showing, the log needs the row more than this line does.
    foot = canvas.height - (1 if slots else 2)
    if not slots:
        canvas.rule(foot)
    under: list[list[Span]] = [with_suits(screen.preview(), style.DIM)]
    if screen.message:
        under = [with_suits(line, style.WARNING) for line in wrapped(screen.message, canvas.width - 5)[:3]]
    y = foot - len(under)
    for row, spans in enumerate(under, y):
        canvas.spans(4, row, spans)
    canvas.write(2, y - 1, ">", style.KEY)
    screen.line.field.draw(canvas, 4, y - 1, canvas.width - 5, told.hint)
    y -= 2 + hand.HEIGHT * bool(slots)
    if slots:
        playable = view.open.playable if view.open and not view.giving else ()
        hand.Fan(slots, screen.line.chosen, playable, screen.click_slot).draw(canvas, y + 1)
    canvas.spans(2, y, [(style.BANNER, f" {told.banner} "), ("", "  "), *with_keys(told.aside, "")])
    canvas.rule(y - 1, "═")
    return y - 1


def _cards_in_flight(canvas: Canvas, view: View, progress: float) -> None:
    """A penalty card is seen to arrive."""
    from_x, from_y = felt.stock_corner(canvas, _FELT)
    for event in last_move(view.events):
        if isinstance(event, e.Penalised) and event.cards:
            to_x, to_y = felt.seat_corner(canvas, _FELT, view, event.seat)
            x, y = from_x + 3 + (to_x + 6 - from_x) * progress, from_y + 2 + (to_y - from_y - 2) * progress
            canvas.write(round(x), round(y), "▒▒▒", f"reverse {style.BACK}")
