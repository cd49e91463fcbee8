"""The last move and what came of it, large enough to be read from a sofa."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from mao.console import style
from mao.console.canvas import Area, Canvas, Span, with_suits
from mao.console.panes.cards import Size, draw_back, draw_card
from mao.core import events as e
from mao.core.columns import wrapped
from mao.match.narration import call_in_full, last_move, narrate, quoted, what_was_done
from mao.match.view import View

# Three rows of half blocks for each sign.
_SIGNS = "+0123456789"
_FONT = (
    " ▄  █▀█ ▄█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█ ",
    "▀█▀ █ █  █  █▀▀  ▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ ",
    "    ▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀ ",
)
_SIGN_COLUMNS = 4


class Notice(NamedTuple):
    """A block of colour beside the last move: a penalty, or a call to look away or back."""

    look: str
    lines: Sequence[str]
    # A number of cards, such as +2, to draw in large figures.
    figure: str = ""


def penalty_notice(penalties: Sequence[e.Penalised], names: Sequence[str]) -> Notice:
    """Make the notice of some penalties, with a line for each player."""
    lines = []
    for seat, run in groupby(penalties, lambda each: each.seat):
        own = list(run)
        lines.append(
            f"{names[seat]} +{sum(each.cards for each in own)}   {' · '.join(map(call_in_full, own))}"
        )
    return Notice(
        style.PENALTY, lines, f"+{sum(each.cards for each in penalties)}" if len(lines) == 1 else ""
    )


def draw_verdict(
    canvas: Canvas, room: Area, size: Size, view: View, title: str, notice: Notice | None
) -> int:
    """Draw the last move, and any notice beside it. They grow with their words, and the rows taken are returned."""
    columns = room.width * 2 // 5 if notice else room.width
    events = [each for each in last_move(view.events) if not isinstance(each, e.Penalised)]
    indent = _draw_card(canvas, room, size, events[0]) if events else 0
    told = [row for event in events for row in _rows(event, view, title, columns - indent - 1)]
    figure = [_large(notice.figure, row) for row in _FONT] if notice else [""]
    block = Area(room.x + columns, room.y, room.width - columns, 0)
    inside = block.width - len(figure[0]) - 4
    called = [part for line in notice.lines for part in wrapped(line, inside)] if notice else []
    height = min(max(size.rows, len(told), len(called)), room.height)
    # The move and the latest news matter most.
    told = told if len(told) <= height else [told[0], *told[len(told) - height + 1 :]]
    for y, row in enumerate(told, room.y + (height - len(told)) // 2):
        canvas.spans(room.x + indent, y, row)
    if notice:
        block = block._replace(height=height)
        canvas.fill(block, notice.look)
        canvas.picture(block._replace(x=block.x + 2, width=len(figure[0])), figure, notice.look)
        for y, line in enumerate(called[-height:], room.y + max(height - len(called), 0) // 2):
            canvas.write(block.x + len(figure[0]) + 3, y, line, notice.look)
    return height


def _draw_card(canvas: Canvas, room: Area, size: Size, move: e.Event) -> int:
    """Draw the card that was played or drawn, if any, and return the columns that it takes."""
    if isinstance(move, e.Played):
        draw_card(canvas, room.x, room.y, move.cards[-1], size)
    elif isinstance(move, e.Drew) and move.cards:
        draw_back(canvas, room.x, room.y, size)
    else:
        return 0
    return size.columns + 2


def _rows(event: e.Event, view: View, title: str, columns: int) -> list[list[Span]]:
    """Lay out an event, with any words on rows of their own."""
    look = style.BOLD if isinstance(event, e.Acted | e.Began | e.HandOver) else style.WARNING
    texts = [(narrate(event, view.names, title), look)]
    if isinstance(event, e.TurnMove) and event.words:
        deed = f"{view.names[event.seat]} {what_was_done(event, view.names)}"
        texts = [(deed, look), (quoted(event.words), style.TITLE)]
    return [with_suits(part, look) for text, look in texts for part in wrapped(text, columns)]


def _large(figure: str, row: str) -> str:
    return "".join(row[_SIGNS.index(sign) * _SIGN_COLUMNS :][:_SIGN_COLUMNS] for sign in figure)
