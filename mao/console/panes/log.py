"""The log pane: what was played, said and called in this hand."""

from mao.console import style
from mao.console.canvas import Area, Canvas, Span, with_suits
from mao.core import events as e
from mao.core.cards import shown
from mao.core.columns import padded, width, wrapped
from mao.match.narration import call_in_full, narrate, quoted, what_was_done
from mao.match.view import View

# The columns at the left, where moves are numbered.
_NUMBERS = 5


class Log:
    """The scrolling log of a hand. Each event is laid out once, so a long hand draws as quickly as a short one.

    The last move of the seat that is its `own`, and the verdict on it, never scroll out of sight.
    """

    def __init__(self, own: int | None) -> None:
        self.back, self._own = 0, own
        self._start(columns=0)

    def _start(self, columns: int) -> None:
        self._columns = columns
        self._rows: list[list[Span]] = []
        self._own_rows = range(0)
        self._read = self._moves = 0

    def draw(self, canvas: Canvas, area: Area, view: View, title: str) -> None:
        if area.width != self._columns:
            self._start(area.width)
        for event in view.events[self._read :]:
            self._add(event, view, title)
        self._read, rows = len(view.events), self._rows
        self.back = max(min(self.back, len(rows) - area.height), 0)
        places = [*range(len(rows) - self.back)[-area.height :]] if area.height > 0 else []
        if places and not self.back and self._own_rows and self._own_rows[0] < places[0]:
            places = [*self._own_rows, *places[len(self._own_rows) :]][: area.height]
        for y, (before, place) in enumerate(zip([*places[:1], *places], places, strict=False), area.y):
            gap = [(style.WARNING, "  ↑ PgUp for the moves between")] if place > before + 1 else []
            canvas.spans(area.x, y, [*rows[place], *gap], area.width)
        if places and len(rows) > area.height:
            more = f" {self.back} more: PgDn " if self.back else " earlier: PgUp "
            if canvas.blank_at(canvas.width - len(more) - 2, area.y) is not None:
                canvas.right(area.y, [(style.DIM, more)])

    def _add(self, event: e.Event, view: View, title: str) -> None:
        """Lay out one more event. A look shows beside its seat instead."""
        if isinstance(event, e.Looked):
            return
        start, self.back = len(self._rows), 0
        self._rows += self._event_rows(event, view, title)
        if isinstance(event, e.TurnMove) and event.seat == self._own:
            self._own_rows = range(start, len(self._rows))
        elif self._own_rows and self._own_rows.stop == start and not isinstance(event, e.Acted):
            self._own_rows = range(self._own_rows.start, len(self._rows))

    def _remark_rows(self, text: str) -> list[list[Span]]:
        lines = wrapped(text, self._columns - _NUMBERS)
        return [[("", " " * _NUMBERS), *with_suits(line, style.DIM)] for line in lines]

    def _event_rows(self, event: e.Event, view: View, title: str) -> list[list[Span]]:
        number, look = "", ""
        match event:
            case e.Played(seat, cards, words, stood):
                text = f"{shown(cards, '+'):<3}{'' if stood else ' (goes back)'}{_saying(words)}"
            case e.Drew() | e.Passed() | e.Gave() | e.Accused():
                seat, text = event.seat, what_was_done(event, view.names) + _saying(event.words)
            case e.Said(seat, words):
                text = quoted(words)
            case e.Penalised(seat, cards):
                text, look = f"+{cards} {call_in_full(event)}", f"bold {style.RED}"
            case _:
                return self._remark_rows(narrate(event, view.names, title))
        if isinstance(event, e.TurnMove):
            self._moves += 1
            number = str(self._moves)
        column = min(max(map(width, view.names)), self._columns // 5) + 2
        head = [(style.DIM, f"{number:>3}  "), (look, padded(view.names[seat], column - 1) + " ")]
        first, *rest = wrapped(text, self._columns - column - _NUMBERS)
        indent = ("", " " * (column + _NUMBERS))
        return [head + with_suits(first, look), *([indent, *with_suits(line, look)] for line in rest)]


def _saying(words: str) -> str:
    return f" {quoted(words)}" if words else ""
