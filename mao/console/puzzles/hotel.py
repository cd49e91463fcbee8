"""The ladder, drawn as a hotel with a lit window for each puzzle that is solved."""

from datetime import date
from functools import partial

from mao.console import style
from mao.console.canvas import Canvas, with_keys
from mao.console.screen import Screen
from mao.puzzles.daily import daily_key
from mao.puzzles.ladder import floors, ladder
from mao.puzzles.puzzle import Puzzle
from mao.puzzles.record import Record, star_marks

_WINDOW, _NAME = 9, 20
_SIGN = " H O T E L   M A O "


class HotelScreen(Screen):
    """The puzzle picker. Its answer is a puzzle's name, an empty name for a friend's code, or None for leaving."""

    def __init__(self, record: Record, last: Puzzle | None) -> None:
        """Select `last`, the puzzle that has just been left, or else the next on the ladder."""
        self.record = record
        self.chosen = last if last and last.number else record.next_on_the_ladder()

    def key(self, key: str) -> None:
        answers = {"enter": str(self.chosen.number), "d": "daily", "c": "", "escape": None, "q": None}
        if key.lower() in answers:
            self.finish(answers[key.lower()])
        elif key in ("left", "right"):
            place = ladder().index(self.chosen) + (1 if key == "right" else -1)
            self.chosen = ladder()[place % len(ladder())]
        elif key in ("up", "down"):
            level = next(level for level, floor in enumerate(floors()) if self.chosen in floor.puzzles)
            room = floors()[level].puzzles.index(self.chosen)
            floor = floors()[(level + (1 if key == "up" else -1)) % len(floors())]
            self.chosen = floor.puzzles[min(room, len(floor.puzzles) - 1)]

    def paste(self, text: str) -> None:
        self.finish(text)

    def draw(self, canvas: Canvas) -> None:
        canvas.frame(
            "Puzzles", "[←↑↓→] choose   [Enter] play   [D] daily   [C] a friend's code   [Esc] leave"
        )
        columns = _NAME + _WINDOW * max(len(floor.puzzles) for floor in floors()) + 3
        spacing = 2 if canvas.height >= 2 * len(floors()) + 14 else 1
        rows = spacing * (len(floors()) - 1) + 5
        x, y = (canvas.width - columns) // 2, 2 + (canvas.height - rows - 11) // 2
        canvas.box(x, y, columns, rows)
        canvas.centre(y, [(style.TITLE, _SIGN)])
        for level, floor in enumerate(reversed(floors())):
            row = y + 2 + level * spacing
            canvas.write(x + 2, row, floor.name, style.BOLD if self.chosen in floor.puzzles else style.DIM)
            for room, puzzle in enumerate(floor.puzzles):
                self._draw_window(canvas, x + 1 + _NAME + room * _WINDOW, row, puzzle)
        self._draw_notices(canvas, x + 1, y + rows)

    def _draw_window(self, canvas: Canvas, x: int, y: int, puzzle: Puzzle) -> None:
        result, chosen = self.record.result(puzzle), puzzle is self.chosen
        marks = star_marks(result.stars) if result else " … " if self.record.under_way(puzzle) else "   "
        look = style.CHOSEN if chosen else style.BANNER if result and result.stars else ""
        canvas.write(x, y, f"{'▸' if chosen else ' '}{puzzle.number:>2} {marks} ", look)
        canvas.on_click(x, y, _WINDOW, 1, partial(self.finish, str(puzzle.number)))

    def _draw_notices(self, canvas: Canvas, x: int, y: int) -> None:
        record, puzzle = self.record, self.chosen
        canvas.spans(x, y, [(style.TITLE, puzzle.title), (style.DIM, f"   {record.standing(puzzle)}")])
        canvas.write(x, y + 1, puzzle.about[0])
        done = record.has_finished(daily_key(date.today()))
        canvas.spans(
            x,
            y + 3,
            with_keys(
                "Today's daily puzzle is done." if done else "[D] Today's daily puzzle is waiting.", ""
            ),
        )
        canvas.on_click(x, y + 3, 40, 1, partial(self.finish, "daily"))
        for row, line in enumerate(record.summary(), y + 4):
            canvas.write(x, row, line, style.DIM)
        canvas.write(x, y + 7, record.trouble or "", style.WARNING)
