"""A prompt's lines as rows of the screen: wrapped, with any cards drawn beside them, and scrolled if need be."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from mao.console import style
from mao.console.canvas import Canvas, Span, with_keys, with_suits
from mao.console.panes.cards import Size, draw_card
from mao.core.cards import Card
from mao.core.columns import wrapped
from mao.evening.rows import Pictured

SCROLLS = {"up": -1, "down": 1, "scroll-up": -3, "scroll-down": 3, "pageup": -10, "pagedown": 10}
# The columns from one card to the next, without and with captions; and the room for cards beside a text.
_STEP, _CAPTIONED_STEP, _BESIDE = 5, 7, 16


def text_rows(
    lines: Sequence[str], columns: int, looks: Callable[[str], list[Span]] = with_suits
) -> list[list[Span]]:
    """Lay lines out for a page of this width. A few cards go beside their line, and more go above it."""
    rows: list[list[Span]] = []
    for line in lines:
        cards = line.cards if isinstance(line, Pictured) else ()
        if cards and len(cards) * _STEP < _BESIDE and not any(caption for _, caption in cards):
            text = [looks(part) for part in wrapped(line, columns - _BESIDE)]
            beside = zip_longest(picture(cards, _BESIDE), text if text[2:] else [[], *text])
            rows += [[*(left or [("", " " * _BESIDE)]), *(right or [])] for left, right in beside]
        else:
            rows += [*picture(cards, columns), *map(looks, wrapped(line, columns))]
    return rows


def picture(cards: Sequence[tuple[Card, str]], columns: int) -> list[list[Span]]:
    """Draw small cards in a row, with the last one marked. If they don't all fit, the first are left out."""
    has_captions = any(caption for _, caption in cards)
    step = _CAPTIONED_STEP if has_captions else _STEP
    canvas, shown = Canvas(columns, Size.SMALL.rows + has_captions), cards[-(columns // step) :]
    for place, (card, caption) in enumerate(shown):
        is_last = place == len(shown) - 1
        draw_card(
            canvas, place * step, 0, card, Size.SMALL, style.CHOSEN_EDGE if is_last else style.CARD_EDGE
        )
        canvas.write(place * step, Size.SMALL.rows, caption, style.KEY if is_last else style.DIM, step - 1)
    return [canvas.row(y) for y in range(canvas.height)] if cards else []


class Text:
    """The rows above a question. Where they don't all fit, they scroll."""

    def __init__(self) -> None:
        self.first = self._most_hidden = 0

    def key(self, key: str) -> bool:
        """Scroll if the key is for that, and return whether it was. The arrows are left to the question."""
        scrolls = self._most_hidden > 0 and key in SCROLLS and key not in ("up", "down")
        self.first += SCROLLS[key] if scrolls else 0
        return scrolls

    def draw(self, canvas: Canvas, rows: Sequence[list[Span]], top: int, room: int) -> int:
        """Draw as many rows as there is room for, and return the row on which to go on."""
        self._most_hidden = max(len(rows) - room, 0)
        self.first = min(max(self.first, 0), self._most_hidden)
        shown = rows[self.first : self.first + room]
        for y, row in enumerate(shown, top):
            canvas.spans(3, y, row)
        if self._most_hidden:
            more = "more: [PgDn]" if self.first < self._most_hidden else "earlier: [PgUp]"
            canvas.right(top + room, with_keys(more, style.WARNING))
        return top + len(shown) + 1 if shown else top
