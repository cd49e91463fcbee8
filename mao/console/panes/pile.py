"""A picture of some plays: small cards in a row, each with a word under it."""

from collections.abc import Sequence

from mao.console import style
from mao.console.canvas import Canvas
from mao.console.panes.cards import Size, draw_card
from mao.core.cards import Card

HEIGHT = Size.SMALL.rows + 1
_STEP = 7


def draw_pile(canvas: Canvas, x: int, y: int, cards: Sequence[tuple[Card, str]]) -> None:
    """Draw captioned cards in a row, highlighting the last. If they don't all fit, the first are left out."""
    shown = cards[-((canvas.width - x) // _STEP) :]
    for place, (card, caption) in enumerate(shown):
        last = place == len(shown) - 1
        draw_card(
            canvas, x + place * _STEP, y, card, Size.SMALL, style.CHOSEN_EDGE if last else style.CARD_EDGE
        )
        canvas.write(
            x + place * _STEP, y + Size.SMALL.rows, caption, style.KEY if last else style.DIM, _STEP - 1
        )
