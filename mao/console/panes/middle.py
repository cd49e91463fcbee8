"""The middle of the table: the pile and the stock."""

from mao.console import style
from mao.console.canvas import Area, Canvas
from mao.console.panes.cards import Size, draw_back, draw_card
from mao.console.panes.trophy import CUP
from mao.core.cards import SIGNS
from mao.match.view import View

# The room to the left of the top card, for the cards under it or for a suit that has been named.
_BESIDE = 12
_EARLIER_CARDS = 3
_GAP = 2


def middle_width(size: Size) -> int:
    return _BESIDE + _GAP + 2 * size.columns


def draw_middle(canvas: Canvas, area: Area, view: View, size: Size) -> Area:
    """Draw the pile and the stock side by side, and return where the stock is."""
    x, y, _, _ = area.centred(middle_width(size), size.rows)
    top, small = x + _BESIDE, Size.SMALL
    if view.pile:
        draw_card(canvas, top, y, view.pile[-1], size)
    if suit := _named_suit(view):
        _draw_suit(canvas, Area(x, y + size.rows // 2 - 1, _BESIDE - 1, 2), suit)
    else:
        earlier = view.pile[-1 - _EARLIER_CARDS : -1]
        left = top - 2 - sum(small.width_of(card) - 1 for card in earlier)
        for card in earlier:
            draw_card(canvas, left, y + (size.rows - small.rows) // 2, card, small)
            left += small.width_of(card) - 1
    return _draw_stock(canvas, top + size.columns + _GAP, y, view, size)


def draw_end(canvas: Canvas, area: Area, view: View) -> Area:
    """Draw the top card above the stock, for when hands fill the middle, and return where the stock is."""
    size = Size.MEDIUM
    x, y, _, _ = area.centred(size.columns, 2 * size.rows + 2)
    if view.pile:
        draw_card(canvas, x, y, view.pile[-1], size)
    if suit := _named_suit(view):
        _draw_suit(canvas, area._replace(y=y + size.rows, height=2), suit)
    return _draw_stock(canvas, x, y + size.rows + 2, view, size)


def _draw_stock(canvas: Canvas, x: int, y: int, view: View, size: Size) -> Area:
    """Draw the stock, or the cup once the hand is won, and return its area."""
    area = Area(x, y, size.columns, size.rows)
    if view.over and view.winner is not None:
        canvas.picture(area, CUP, f"{style.FELT} {style.CUP}")
    elif view.stock:
        draw_back(canvas, x, y, size, str(view.stock))
    else:
        canvas.box(*area, style.FELT, style.FELT)
        canvas.write(x + size.columns // 2, y + size.rows // 2, "0", style.FELT)
    return area


def _named_suit(view: View) -> str | None:
    """Return the suit to follow, if that is public and differs from the top card's."""
    return view.open.suit if view.open and view.pile and view.open.suit != view.pile[-1].suit else None


def _draw_suit(canvas: Canvas, area: Area, suit: str) -> None:
    for y, text in enumerate(("Suit:", f"{SIGNS[suit]} {suit}"), area.y):
        canvas.write(area.x, y, text.center(area.width), style.CARD[suit])
