"""A player's cards, and the buttons beside them."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from mao.console import style
from mao.console.canvas import Canvas
from mao.core.cards import Card
from mao.core.moves import Verb

HEIGHT = 3
_CARD_WIDTH = 5
# A card, or a button.
Slot = Card | Verb


class Fan(NamedTuple):
    slots: Sequence[Slot]
    chosen: Collection[int]
    playable: Collection[Slot]
    on_click: Callable[[int], object]

    def draw(self, canvas: Canvas, top: int) -> None:
        """Cards overlap if they must. If even that is not enough, they lose their edges and take three rows."""
        sizes = [_CARD_WIDTH if isinstance(slot, Card) else len(slot) + 4 for slot in self.slots]
        excess, x = sum(sizes) - (canvas.width - 4), 2
        if excess > sum(isinstance(slot, Card) for slot in self.slots):
            self._draw_small(canvas, top)
            return
        for place, (slot, size) in enumerate(zip(self.slots, sizes, strict=True)):
            edge = style.PLAYABLE_EDGE if slot in self.playable else style.CARD_EDGE
            edge = style.CHOSEN_EDGE if place in self.chosen else edge
            canvas.box(x, top, size, HEIGHT, edge)
            canvas.write(x + 1, top + 1, f"{_label(slot):^{size - 2}}", _look(slot))
            if place in self.chosen:
                canvas.write(x + 1, top + 2, "▀" * (size - 2), edge)
            if slot in self.playable:
                canvas.write(x + 2, top, "✓", edge)
            canvas.on_click(x, top, size, HEIGHT, partial(self.on_click, place))
            x += size - (excess > 0 and isinstance(slot, Card))

    def _draw_small(self, canvas: Canvas, top: int) -> None:
        across = (canvas.width - 4) // _CARD_WIDTH
        first_row = max(max(self.chosen, default=0) // across - HEIGHT + 1, 0)
        for place, slot in enumerate(self.slots):
            x, y = 2 + place % across * _CARD_WIDTH, top + place // across - first_row
            if top <= y < top + HEIGHT:
                mark = "▸" if place in self.chosen else "✓" if slot in self.playable else " "
                canvas.spans(x, y, [(style.KEY, mark), (_look(slot), f"{_label(slot):^3}")])
                canvas.on_click(x, y, _CARD_WIDTH, 1, partial(self.on_click, place))
        if len(self.slots) > across * (first_row + HEIGHT):
            canvas.right(top + HEIGHT - 1, [(style.KEY, "→")])


def _label(slot: Slot) -> str:
    return str(slot) if isinstance(slot, Card) else slot.capitalize()


def _look(slot: Slot) -> str:
    return f"bold {style.CARD[slot.colour]}" if isinstance(slot, Card) else style.BOLD
