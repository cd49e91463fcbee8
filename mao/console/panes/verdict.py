"""The last move and what came of it, for those who were looking away."""

from itertools import groupby

from mao.console import style
from mao.console.canvas import Span, with_suits
from mao.core import events as e
from mao.core.columns import wrapped
from mao.match.narration import call_in_full, last_move, narrate
from mao.match.view import View


def verdict_rows(view: View, title: str, columns: int) -> list[list[Span]]:
    """Lay out the last move and its penalties as styled rows."""
    rows: list[list[Span]] = []
    for seat, run in groupby(
        last_move(view.events), lambda each: each.seat if isinstance(each, e.Penalised) else None
    ):
        events = list(run)
        if seat is None:
            for event in events:
                look = style.BOLD if not rows or isinstance(event, e.HandOver) else style.WARNING
                rows += [
                    with_suits(line, look) for line in wrapped(narrate(event, view.names, title), columns)
                ]
        else:
            penalties = [each for each in events if isinstance(each, e.Penalised)]
            calls = " · ".join(map(call_in_full, penalties))
            text = f"{view.names[seat]} +{sum(each.cards for each in penalties)}   {calls}"
            rows += [[(style.PENALTY, f" {line} ")] for line in wrapped(text, columns - 2)]
    return rows
