"""The seats in a ring, with the pile and the stock between them."""

from collections.abc import Callable, Mapping
from functools import partial

from mao.console import style
from mao.console.canvas import Canvas, Span, span_width, with_suits
from mao.core.cards import RANK_CODES, SIGNS, Card
from mao.core.text import clipped
from mao.match.view import View

HEIGHT = 7
_SEAT_WIDTH = 26
# Clockwise from the left: a place's column (left, middle, right) and its row.
_PLACES = ((0, 3), (0, 0), (1, 0), (2, 0), (2, 3), (2, 6), (1, 6), (0, 6))
_TAKEN = {2: "04", 3: "024", 4: "0246", 5: "01346", 6: "013457", 7: "0123457", 8: "01234567"}


def draw_felt(
    canvas: Canvas, top: int, view: View, notes: Mapping[int, Span], on_seat: Callable[[int], object]
) -> None:
    """`notes` is a word to put after a seat, such as the penalty that it has just had."""
    middle = canvas.width // 2
    for seat in range(len(view.names)):
        x, y = seat_corner(canvas, top, view, seat)
        canvas.spans(x, y, _seat(view, seat, notes.get(seat)), _SEAT_WIDTH)
        canvas.on_click(x, y, _SEAT_WIDTH - 2, 1, partial(on_seat, seat))
    if view.pile:
        _face_up(canvas, middle - 9, top + 1, view.pile[-1])
        under = with_suits(" ".join(map(str, view.pile[-4:-1])))
        canvas.spans(middle - 10 - span_width(under), top + 5, under)
    x, y = stock_corner(canvas, top)
    canvas.box(x, y, 9, 5, style.CARD_EDGE)
    for row in range(3 if view.stock else 0):
        canvas.write(x + 1, y + 1 + row, "▒" * 7, style.BACK)
    canvas.write(x + 2, y + 2, f"{view.stock:^5}", style.BOLD)
    if view.open and view.pile and view.open.suit not in (None, view.pile[-1].suit):
        named = with_suits(f"Suit: {SIGNS[view.open.suit]} {view.open.suit}", style.BOLD)
        canvas.spans(middle - 10 - span_width(named), top + 1, named)


def stock_corner(canvas: Canvas, top: int) -> tuple[int, int]:
    return canvas.width // 2 + 1, top + 1


def seat_corner(canvas: Canvas, top: int, view: View, seat: int) -> tuple[int, int]:
    column, row = _PLACES[int(_TAKEN[len(view.names)][seat])]
    spare = min((canvas.width - 80) // 4, 8)
    # A seat on the top or bottom row moves in towards the pile, if nobody is in the middle.
    inward = 9 * (row != 3 and _TAKEN[len(view.names)].find("2" if row == 0 else "6") < 0)
    offsets = (-39 - spare + inward, -12, 14 + spare - inward)
    return canvas.width // 2 + offsets[column], top + row


def _seat(view: View, seat: int, note: Span | None) -> list[Span]:
    if seat not in view.playing:
        return [(style.DIM, f" {seat + 1} {clipped(view.names[seat], 12)}  out")]
    on_turn = bool(view.open and view.open.turn == seat and not (view.over or view.dealing))
    count = view.counts[seat]
    head = [
        (style.KEY, "▸" if on_turn else " "),
        (style.KEY, f"{seat + 1} "),
        (style.CHOSEN if on_turn else style.BOLD, clipped(view.names[seat], 10)),
    ]
    note = note or ((style.DIM, "dealer") if seat == view.dealer else None)
    tail = [(style.WARNING if count == 1 else "", f" {count}"), *([("", " "), note] if note else [])]
    room = _SEAT_WIDTH - 2 - span_width(head + tail)
    return [*head, (style.BACK, f" {'▮' * min(count, room)}"), *tail]


def _face_up(canvas: Canvas, x: int, y: int, card: Card) -> None:
    look, rank = f"bold {style.CARD[card.colour]}", RANK_CODES[card.value]
    canvas.box(x, y, 9, 5, style.CARD_EDGE)
    for row, text in enumerate(
        (f" {rank:<6}", f"{SIGNS[card.suit] if card.suit else '★':^7}", f"{rank:>6} "), y + 1
    ):
        canvas.write(x + 1, row, text, look)
