"""Table rows that can go among a prompt's lines."""

from collections.abc import Iterable


class Row(str):
    """A line that is laid out in columns for a terminal. It keeps its cells for a phone, which lays out its own."""

    cells: tuple[str, ...]

    def __new__(cls, text: str, cells: Iterable[object]) -> "Row":
        row = super().__new__(cls, text)
        row.cells = tuple(map(str, cells))
        return row
