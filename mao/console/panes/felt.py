"""The table itself, with the pile and the stock on it."""

from functools import lru_cache

from mao.console import style
from mao.console.canvas import Area, Canvas, Span
from mao.console.panes.cards import Size, draw_back, draw_card
from mao.console.panes.trophy import CUP, draw_cup
from mao.core.cards import SIGNS
from mao.match.view import View

# The room to the left of the top card, for the cards under it or for a suit that has been named.
_BESIDE = 12
_EARLIER_CARDS = 3
_GAP = 2
_PAGE, _RAIL, _FELT = range(3)
# A cell is twice as high as it is wide, so the table is drawn in half cells.
_CELLS: dict[tuple[int, int], Span] = {
    (_PAGE, _PAGE): ("", " "),
    (_FELT, _FELT): (style.FELT, " "),
    (_RAIL, _PAGE): (style.RAIL_ON_PAGE, "▀"),
    (_PAGE, _RAIL): (style.RAIL_ON_PAGE, "▄"),
    (_RAIL, _FELT): (style.RAIL_ON_FELT, "▀"),
    (_FELT, _RAIL): (style.RAIL_ON_FELT, "▄"),
}


def draw_oval(canvas: Canvas, area: Area, radius: int) -> None:
    """`radius` is that of its corners, in columns."""
    for y, row in enumerate(_oval(area.width, area.height, radius), area.y):
        canvas.cells[y][area.x : area.x + area.width] = row


@lru_cache(maxsize=4)
def _oval(columns: int, rows: int, radius: int) -> list[list[Span]]:
    rail = 1 if rows < 16 else 2

    def part(x: int, y: int) -> int:
        across = max(abs(x + 0.5 - columns / 2) - (columns / 2 - radius), 0)
        down = max(abs(y + 0.5 - rows) - (rows - radius), 0)
        inside = radius - (across**2 + down**2) ** 0.5
        return _PAGE if inside < 0 else _RAIL if inside < rail else _FELT

    halves = [[(part(x, 2 * y), part(x, 2 * y + 1)) for x in range(columns)] for y in range(rows)]
    return [[_CELLS.get(pair, (style.RAIL, " ")) for pair in row] for row in halves]


def middle_width(size: Size) -> int:
    return _BESIDE + _GAP + 2 * size.columns


def draw_middle(canvas: Canvas, area: Area, view: View, size: Size) -> Area:
    """The pile and the stock side by side. Returns where the stock is."""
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
    """The top card above the stock, where the hands need the middle. Returns where the stock is."""
    size = Size.MEDIUM
    x, y, _, _ = area.centred(size.columns, 2 * size.rows + 2)
    if view.pile:
        draw_card(canvas, x, y, view.pile[-1], size)
    if suit := _named_suit(view):
        _draw_suit(canvas, area._replace(y=y + size.rows, height=2), suit)
    return _draw_stock(canvas, x, y + size.rows + 2, view, size)


def _draw_stock(canvas: Canvas, x: int, y: int, view: View, size: Size) -> Area:
    """Once the hand is won, the cup takes its place."""
    area = Area(x, y, size.columns, size.rows)
    if view.over and view.winner is not None:
        draw_cup(canvas, area, CUP, style.FELT)
    elif view.stock:
        draw_back(canvas, x, y, size, str(view.stock))
    else:
        canvas.box(*area, style.FELT, style.FELT)
        canvas.write(x + size.columns // 2, y + size.rows // 2, "0", style.FELT)
    return area


def _named_suit(view: View) -> str | None:
    return view.open.suit if view.open and view.pile and view.open.suit != view.pile[-1].suit else None


def _draw_suit(canvas: Canvas, area: Area, suit: str) -> None:
    for y, text in enumerate(("Suit:", f"{SIGNS[suit]} {suit}"), area.y):
        canvas.write(area.x, y, text.center(area.width), style.CARD[suit])
