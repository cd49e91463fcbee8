"""Draws evidence as Eleusis lays it out: a line of the cards that stood, with the refused ones hanging below."""

from itertools import zip_longest

from mao.console import style
from mao.console.canvas import Span, with_suits
from mao.puzzles.evidence import Evidence, Row
from mao.trials.scenario import SEAT_NAMES

_COLUMNS = 10


def main_line_rows(evidence: Evidence, room: int, pointed_at: int | None) -> list[list[Span]]:
    """Lay out every pile, on as many bands as it needs. The move with the number `pointed_at` stands out."""
    rows: list[list[Span]] = []
    across = room // _COLUMNS
    for line in evidence.main_lines():
        for start in range(0, len(line), across):
            band = line[start : start + across]
            rows += [[]] if rows else []
            rows.append([span for place in band for span in _card(place.row, pointed_at)])
            for refused in zip_longest(*(place.refused for place in band)):
                rows.append([span for row in refused for span in _card(row, pointed_at)])
    return rows


def _card(row: Row | None, pointed_at: int | None) -> list[Span]:
    if not row:
        return [("", " " * _COLUMNS)]
    pointer = (style.CHOSEN, "▸") if row.is_a_move and row.number == pointed_at else ("", " ")
    player = SEAT_NAMES[row.observation.seat] if row.is_a_move else "new"
    by = (style.DIM, f" {player}".ljust(_COLUMNS - 2 - len(row.cards)))
    if row.is_a_move and not row.observation.stood:
        return [pointer, (style.RED, "✗"), *with_suits(row.cards), by]
    return [pointer, ("", " "), (style.CARD[row.observation.face.suit], row.cards), by]
