"""The log pane: what was played, said and called in this hand."""

from mao.console import style
from mao.console.canvas import Area, Canvas, Span, with_suits
from mao.core import events as e
from mao.core.cards import shown
from mao.core.columns import padded, width, wrapped
from mao.match.narration import call_in_full, looks_in_a_row, narrate, quoted, what_was_done
from mao.match.view import View

# The columns at the left, where moves are numbered.
_NUMBERS = 5
_Turn = e.Played | e.Drew | e.Passed


class Log:
    """The scrolling log of a hand. Each event is laid out once, so a long hand draws as quickly as a short one."""

    def __init__(self) -> None:
        self.back = 0
        self._start(columns=0)

    def _start(self, columns: int) -> None:
        self._columns = columns
        self._rows: list[list[Span]] = []
        # The looks since anything else happened, which share their rows.
        self._looks: list[int] = []
        self._read = self._moves = 0

    def draw(self, canvas: Canvas, area: Area, view: View, title: str) -> None:
        if area.width != self._columns:
            self._start(area.width)
        for event in view.events[self._read :]:
            if isinstance(event, e.Looked):
                self._looks.append(event.seat)
            else:
                # In an open game everybody picks up their hand to move, so that look is no news.
                to_move = view.open and isinstance(event, _Turn) and self._looks == [event.seat]
                self._rows += [
                    *([] if to_move else self._look_rows(view)),
                    *self._event_rows(event, view, title),
                ]
                self._looks = []
            self.back = 0
        self._read = len(view.events)
        rows = self._rows + self._look_rows(view)
        self.back = max(min(self.back, len(rows) - area.height), 0)
        end = len(rows) - self.back
        for y, row in enumerate(rows[max(end - area.height, 0) : end], area.y):
            canvas.spans(area.x, y, row)
        if len(rows) > area.height > 0:
            more = f" {self.back} more: PgDn " if self.back else " earlier: PgUp "
            canvas.right(area.y - 1, [(style.DIM, more)])

    def _look_rows(self, view: View) -> list[list[Span]]:
        return self._remark_rows(looks_in_a_row(self._looks, view.names)) if self._looks else []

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
        if isinstance(event, _Turn):
            self._moves += 1
            number = str(self._moves)
        column = min(max(map(width, view.names)), self._columns // 5) + 2
        head = [(style.DIM, f"{number:>3}  "), (look, padded(view.names[seat], column - 1) + " ")]
        first, *rest = wrapped(text, self._columns - column - _NUMBERS)
        indent = ("", " " * (column + _NUMBERS))
        return [head + with_suits(first, look), *([indent, *with_suits(line, look)] for line in rest)]


def _saying(words: str) -> str:
    return f" {quoted(words)}" if words else ""
