"""Playing cards, in three sizes."""

from enum import Enum

from mao.console import style
from mao.console.canvas import Canvas
from mao.core.cards import SIGNS, Card

_COURTS = {0: "★", 11: "♞", 12: "♛", 13: "♚"}
# By rank, how many pips there are in each row of a large card.
_PIPS = ("", "00100", "10001", "10101", "20002", "20102", "20202", "21202", "21212", "22122", "23032")
_PIP_ROWS = {"0": "", "1": "{0}", "2": "{0}   {0}", "3": "{0} {0} {0}"}


class Size(Enum):
    """The size of a drawn card, in columns and rows."""

    LARGE = 9, 7
    MEDIUM = 7, 5
    SMALL = 4, 3

    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows

    def width_of(self, card: Card) -> int:
        """Return a card's width. A small one widens to keep its name in the middle."""
        return max(self.columns, len(str(card)) + 2)

    @classmethod
    def within(cls, rows: int) -> list["Size"]:
        """List the sizes that fit in so many rows, largest first."""
        return [size for size in cls if size.rows <= rows]


def draw_card(
    canvas: Canvas, x: int, y: int, card: Card, size: Size, edge: str = style.CARD_EDGE, *, whole: bool = True
) -> None:
    """Draw a card face up. One that is not `whole` will be overlapped, so its far corner has no name."""
    look, columns, name = style.CARD[card.suit], size.width_of(card), str(card)
    canvas.box(x, y, columns, size.rows, edge)
    for row, text in enumerate(_face(card, size), y + 1):
        canvas.write(x + 1, row, text.center(columns - 2), look)
    if size is not Size.SMALL:
        # The pips of a large card need all the room inside its edge.
        inset = 0 if size is Size.LARGE else 1
        canvas.write(x + 1, y + inset, name, look)
        canvas.write(x + columns - 1 - len(name), y + size.rows - 1 - inset, name if whole else "", look)


def draw_tile(canvas: Canvas, x: int, y: int, card: Card) -> None:
    """Draw a small card with felt above and below it, so that hands in rows don't run together."""
    columns = Size.SMALL.width_of(card)
    canvas.write(x, y, "▄" * columns, style.CARD_ON_FELT)
    canvas.write(x, y + 1, f" {card} ", style.CARD[card.suit])
    canvas.write(x, y + 2, "▀" * columns, style.CARD_ON_FELT)


def draw_back(canvas: Canvas, x: int, y: int, size: Size, label: str = "") -> None:
    """Draw a card face down, with any label in its middle."""
    inside = size.columns - 2
    canvas.box(x, y, size.columns, size.rows, style.CARD_BACK)
    for row in range(1, size.rows - 1):
        text = label.center(inside) if label and row == size.rows // 2 else "░" * inside
        canvas.write(x + 1, y + row, text, f"bold {style.CARD_BACK}")


def _face(card: Card, size: Size) -> list[str]:
    sign = SIGNS[card.suit] if card.suit else "★"
    if size is Size.SMALL:
        return [str(card)]
    if size is Size.MEDIUM:
        return ["", sign, ""]
    if card.value in _COURTS:
        return [f"{sign}    ", "╭───╮", f"│ {_COURTS[card.value]} │", "╰───╯", f"    {sign}"]
    return [_PIP_ROWS[pips].format(sign) for pips in _PIPS[card.value]]
