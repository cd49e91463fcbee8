"""What was played, said and called in this hand."""

from mao.console import style
from mao.console.canvas import Canvas, Span, with_suits
from mao.core import events as e
from mao.core.cards import shown
from mao.core.text import padded, width, wrapped
from mao.match.narration import call_in_full, narrate, quoted, what_was_done
from mao.match.view import View


class Log:
    """Each event is put into rows once, so a long hand draws as quickly as a short one."""

    def __init__(self) -> None:
        self.back = 0
        self._rows: list[list[Span]] = []
        self._read = self._moves = self._columns = 0

    def draw(self, canvas: Canvas, top: int, height: int, view: View, title: str) -> None:
        if canvas.width != self._columns:
            self._rows, self._read, self._moves, self._columns = [], 0, 0, canvas.width
        for event in view.events[self._read :]:
            self._rows += self._told(event, view, title)
            self.back = 0
        self._read = len(view.events)
        self.back = max(min(self.back, len(self._rows) - height), 0)
        end = len(self._rows) - self.back
        for y, row in enumerate(self._rows[max(end - height, 0) : end], top):
            canvas.spans(1, y, row)
        if len(self._rows) > height > 0:
            canvas.right(
                top - 1, [(style.DIM, f" {self.back} more: PgDn " if self.back else " earlier: PgUp ")]
            )

    def _told(self, event: e.Event, view: View, title: str) -> list[list[Span]]:
        column = min(max(map(width, view.names)), 12) + 2
        number, name, look = "", "", ""
        match event:
            case e.Played(seat, cards, words, stood):
                text = f"{shown(cards, '+'):<4}{'' if stood else '(goes back) '}{_saying(words)}"
            case e.Drew() | e.Passed() | e.Gave() | e.Accused():
                seat, text = (
                    event.seat,
                    what_was_done(event, view.names) + _saying(event.words),
                )
            case e.Said(seat, words):
                text = quoted(words)
            case e.Looked(seat):
                text, look = "looks at their cards", style.DIM
            case e.Penalised(seat, cards):
                text, look = f"+{cards} {call_in_full(event)}", f"bold {style.RED}"
            case _:
                lines = wrapped(narrate(event, view.names, title), self._columns - 8)
                return [[("", " " * 6), *with_suits(line, style.DIM)] for line in lines]
        if isinstance(event, e.Played | e.Drew | e.Passed):
            self._moves += 1
            number = str(self._moves)
        name = view.names[seat]
        head = [(style.DIM, f"{number:>4}  "), (look, padded(name, column - 1) + " ")]
        first, *rest = wrapped(text, self._columns - column - 8)
        return [
            head + with_suits(first, look),
            *([("", " " * (column + 6)), *with_suits(line, look)] for line in rest),
        ]


def _saying(words: str) -> str:
    return f" {quoted(words)}" if words else ""
