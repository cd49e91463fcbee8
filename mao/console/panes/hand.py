"""A player's cards, and the buttons beside them."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from mao.cards import Card
from mao.console import style
from mao.console.canvas import Canvas

HEIGHT = 3
# A card, or the word on a button.
Slot = Card | str


def draw_hand(
    canvas: Canvas,
    top: int,
    slots: Sequence[Slot],
    chosen: Collection[int],
    playable: Collection[Card],
    on_slot: Callable[[int], object],
) -> None:
    """Cards overlap if they must. If even that is not enough, they lose their edges and take three rows."""
    room = canvas.width - 4
    sizes = [5 if isinstance(slot, Card) else len(slot) + 4 for slot in slots]
    if sum(sizes) > room + sum(isinstance(slot, Card) for slot in slots):
        _draw_small(canvas, top, slots, chosen, playable, on_slot)
        return
    overlap, x = sum(sizes) > room, 2
    for place, (slot, size) in enumerate(zip(slots, sizes, strict=True)):
        lit = isinstance(slot, Card) and slot in playable
        edge = style.CHOSEN_EDGE if place in chosen else style.PLAYABLE_EDGE if lit else style.CARD_EDGE
        canvas.box(x, top, size, HEIGHT, edge)
        canvas.write(x + 1, top + 1, f"{slot!s:^{size - 2}}", _look(slot))
        if place in chosen:
            canvas.write(x + 1, top + 2, "▀" * (size - 2), style.CHOSEN_EDGE)
        if lit:
            canvas.write(x + 2, top, "✓", edge)
        canvas.on_click(x, top, size, HEIGHT, partial(on_slot, place))
        x += size - (overlap and isinstance(slot, Card))


def _draw_small(
    canvas: Canvas,
    top: int,
    slots: Sequence[Slot],
    chosen: Collection[int],
    playable: Collection[Card],
    on_slot: Callable[[int], object],
) -> None:
    across = (canvas.width - 4) // 5
    first_row = max(max(chosen, default=0) // across - HEIGHT + 1, 0)
    for place, slot in enumerate(slots):
        x, y = 2 + place % across * 5, top + place // across - first_row
        if top <= y < top + HEIGHT:
            mark = "▸" if place in chosen else "✓" if isinstance(slot, Card) and slot in playable else " "
            canvas.spans(x, y, [(style.KEY, mark), (_look(slot), f"{slot!s:^3}")])
            canvas.on_click(x, y, 5, 1, partial(on_slot, place))
    if len(slots) > across * (first_row + HEIGHT):
        canvas.right(top + HEIGHT - 1, [(style.KEY, "→")])


def _look(slot: Slot) -> str:
    return f"bold {style.CARD[slot.colour]}" if isinstance(slot, Card) else style.BOLD
