"""The top row: the game, how far it has got, and the clock."""

from mao.console import style
from mao.console.canvas import Canvas, Span, span_width
from mao.evening.live import LiveView

_HURRY = 5


def draw_header(canvas: Canvas, live: LiveView, heading: str, *, timer: bool) -> None:
    view = live.table
    facts = [heading]
    if live.added_rules:
        facts.append(f"Added rules: {live.added_rules}")
    if view.open:
        facts.append(f"Plays {live.plays}")
    if timer:
        facts.append(f"Time {_minutes(live.seconds_played)}")
    if view.open and not view.dealing:
        facts.append("Play goes left ↻" if view.open.direction > 0 else "Play goes right ↺")
    clock = _clock(live)
    left = [(style.TITLE, live.title.upper()), *(("", f"   {fact}") for fact in facts)]
    canvas.spans(1, 0, left, canvas.width - 3 - span_width(clock))
    canvas.right(0, clock)
    if live.trouble:
        canvas.centre(1, [(style.PENALTY, f" {live.trouble} ")])


def _clock(live: LiveView) -> list[Span]:
    view, left = live.table, live.seconds_left
    if view.point_of_order:
        return [(style.BANNER, " POINT OF ORDER ")]
    if view.win_is_open:
        return [(style.BANNER, f" Any calls? {left} ")]
    if left is None:
        return []
    if live.clock_is_held:
        return [(style.KEY, f"Clock held at {_minutes(left)}")]
    return [(style.WARNING if left <= _HURRY else style.DIM, f"Clock {_minutes(left)}")]


def _minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
