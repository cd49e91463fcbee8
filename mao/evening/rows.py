"""Lines of a prompt that are more than text. A front end that can't draw one shows its text, which says the same."""

from collections.abc import Iterable

from mao.core.cards import Card


class Row(str):
    """A line of a table, laid out in columns for a terminal. It keeps its cells for a phone, which lays out its own."""

    cells: tuple[str, ...]

    def __new__(cls, text: str, cells: Iterable[object]) -> "Row":
        row = super().__new__(cls, text)
        row.cells = tuple(map(str, cells))
        return row


class Pictured(str):
    """A line about some plays, with the cards to draw beside it. Each has a caption, and the last is the one meant."""

    cards: tuple[tuple[Card, str], ...]

    def __new__(cls, text: str, cards: Iterable[tuple[Card, str]]) -> "Pictured":
        line = super().__new__(cls, text)
        line.cards = tuple(cards)
        return line
