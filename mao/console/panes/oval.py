"""An oval of felt, with a wooden rail."""

from functools import lru_cache

from mao.console import style
from mao.console.canvas import Area, Canvas, Span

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
    """Draw the felt and its rail. `radius` is that of its corners, in columns."""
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
