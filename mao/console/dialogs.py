"""The screens that any flow can ask for: a choice, a page to read, a line to type, a wait."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from mao.console import style
from mao.console.canvas import Canvas, Span, with_suits
from mao.console.field import Field
from mao.console.form import STEPS
from mao.console.panes.text import SCROLLS, Text, text_rows
from mao.console.screen import Page, asking
from mao.core.columns import padded, width, wrapped
from mao.evening import background
from mao.evening.prompts import Ask, Busy, ChangeDisplay, Choose, Flow, Menu, Quit, Read, Role, way_out

# A page's frame, with a blank row inside it at the top and the bottom; and the least that a page has.
_FRAME_ROWS, _FEWEST_ROWS = 6, 16
_STEPS = STEPS | {"left": -1, "right": 1}
# However long the text above them, so many rows of options are shown.
_FEWEST_OPTIONS = 4
_BAR, _SWEEP = 30, 6


class Options:
    """A list to choose from, by arrows, number or click. `choose` is called with the chosen label's place."""

    def __init__(self, labels: Sequence[str], choose: Callable[[int], object], columns: int = 70) -> None:
        self.rows = [
            [part for line in label.split("\n") for part in wrapped(line, columns)] for label in labels
        ]
        self.choose = choose
        self.place = 0

    @property
    def height(self) -> int:
        return sum(map(len, self.rows))

    def key(self, key: str) -> None:
        if key in _STEPS:
            self.place = (self.place + _STEPS[key]) % len(self.rows)
        elif key in SCROLLS:
            self.place = min(max(self.place + SCROLLS[key], 0), len(self.rows) - 1)
        elif key == "enter":
            # Not Space: whoever starts typing here by mistake would seal a rule, and type on in public.
            self.choose(self.place)
        elif len(key) == 1 and key in "123456789"[: len(self.rows)]:
            self.place = int(key) - 1

    def draw(self, canvas: Canvas, x: int, y: int, height: int) -> None:
        first, columns = 0, max(width(line) for lines in self.rows for line in lines)
        while first < self.place and sum(map(len, self.rows[first : self.place + 1])) > height:
            first += 1
        bottom = y + height
        for place, lines in list(enumerate(self.rows))[first:]:
            chosen, lines = place == self.place, lines[: max(bottom - y, 0)]
            if lines:
                canvas.write(x, y, f"{'▸' if chosen else ' '} {place + 1 if place < 9 else '·'}", style.KEY)
            canvas.on_click(x, y, columns + 6, len(lines), partial(self.choose, place))
            for line in lines:
                label = f" {padded(line, columns)} "
                canvas.spans(x + 4, y, [(style.CHOSEN, label)] if chosen else with_suits(label))
                y += 1
        if y >= bottom and sum(map(len, self.rows[first:])) > height:
            canvas.write(x + columns + 7, bottom - 1, "↓", style.WARNING)


def _rows_for(text: Sequence[str], columns: int, more: int = 0) -> int:
    """Count the rows of a page that has this text, and so many `more` rows."""
    return max(len(text_rows(text, columns - 5)) + more + _FRAME_ROWS, _FEWEST_ROWS)


class ChooseScreen(Page):
    """A question with its options below it. The answer is the chosen option's value."""

    def __init__(self, prompt: Choose[Any]) -> None:
        self.prompt, self.way_out = prompt, way_out(prompt.options)
        labels, values = [each.label for each in prompt.options], [each.value for each in prompt.options]
        self.text = Text()
        self.options = Options(labels, lambda place: self.finish(values[place]))
        self.options.place = 0 if prompt.start is None else values.index(prompt.start)

    def key(self, key: str) -> None:
        if key == "escape" and self.way_out:
            self.finish(self.way_out.value)
        elif key == "/" and isinstance(self.prompt, Menu) and self.prompt.command:
            self.finish(partial(_typed_command, self.prompt))
        elif not self.text.key(key):
            self.options.key(key)

    def rows_wanted(self, columns: int) -> int:
        return _rows_for(self.prompt.lines, columns, 1 + self.options.height)

    def draw(self, canvas: Canvas) -> None:
        escape = "   [Esc] back" if self.way_out and self.way_out.role is not Role.ONWARD else ""
        canvas.frame(self.prompt.title, f"[↑↓] choose   [Enter] confirm{escape}")
        room = canvas.height - 6 - min(self.options.height, _FEWEST_OPTIONS)
        top = self.text.draw(canvas, text_rows(self.prompt.lines, canvas.width - 5), 3, room)
        self.options.draw(canvas, 2, top, canvas.height - 2 - top)


def _typed_command(menu: Menu, seat: int | None) -> Flow[None]:
    """Ask for a command, and carry it out as the menu would."""
    assert menu.command
    if line := (yield from Ask("Type a command", ["/help lists them."], "/")).removeprefix("/"):
        yield from menu.command(line)(seat)


class ReadScreen(Page):
    """A page of text that scrolls. Lines that are followed by indented ones are headings."""

    keys = "[Enter] go on"

    def __init__(self, prompt: Read) -> None:
        self.title = prompt.title
        self.lines = prompt.lines
        self.top = 0

    def key(self, key: str) -> None:
        if key in ("enter", "escape", " ", "q"):
            self.finish()
        self.top = max(self.top + SCROLLS.get(key, 0), 0)

    def rows_wanted(self, columns: int) -> int:
        return _rows_for(self.lines, columns)

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, canvas.height - 4)
        canvas.on_click(0, canvas.height - 1, 20, 1, self.finish)

    def draw_page(self, canvas: Canvas, height: int) -> None:
        rows = self.rows(canvas.width - 3)
        rows = [[], *rows] if len(rows) < height else rows
        self.top = max(min(self.top, len(rows) - height), 0)
        canvas.frame(self.title, self.keys + ("   [↑↓] scroll" if len(rows) > height else ""))
        for y, spans in enumerate(rows[self.top : self.top + height], 2):
            canvas.spans(2, y, spans)
        if self.top + height < len(rows):
            canvas.right(canvas.height - 1, [(style.WARNING, "more ↓")])

    def rows(self, columns: int) -> list[list[Span]]:
        rows = []
        for line, below in zip(self.lines, [*self.lines[1:], ""], strict=False):
            is_a_heading = not line.startswith(" ") and below.startswith("  ")
            rows += text_rows([line], columns, partial(self.looks, heading=is_a_heading))
        return rows

    def looks(self, line: str, *, heading: bool) -> list[Span]:
        return with_suits(line, style.TITLE if heading else "")


class AskScreen(Page):
    def __init__(self, prompt: Ask) -> None:
        self.prompt = prompt
        self.text = Text()
        self.typed = self.field = Field(prompt.start)

    def key(self, key: str) -> None:
        if key in ("enter", "escape"):
            self.finish(self.typed.text.strip() if key == "enter" else "")
        elif not self.text.key(key):
            self.typed.key(key)

    def rows_wanted(self, columns: int) -> int:
        return _rows_for(self.prompt.lines, columns, 2)

    def draw(self, canvas: Canvas) -> None:
        canvas.frame(self.prompt.title, "[Enter] confirm   [Esc] back")
        top = self.text.draw(canvas, text_rows(self.prompt.lines, canvas.width - 5), 3, canvas.height - 7)
        canvas.write(3, top, ">", style.KEY)
        self.typed.draw(canvas, 5, top, canvas.width - 7)


class _ShortPage(Page):
    def rows_wanted(self, columns: int) -> int:
        return _FEWEST_ROWS


class HandOverScreen(_ShortPage):
    """Asks the others to look away while one player takes the keyboard."""

    def __init__(self, name: str, why: str) -> None:
        self.banner = f"  {name} takes the keyboard {why}  "

    def key(self, key: str) -> None:
        if key == "enter":
            self.finish()

    def draw(self, canvas: Canvas) -> None:
        canvas.frame("In private", "[Enter] when the others have looked away")
        middle = canvas.height // 2
        canvas.centre(middle - 2, [(style.BANNER, self.banner)])
        canvas.centre(middle, [("", "Everybody else, look away.")])
        canvas.on_click(*canvas.area, self.finish)


class PauseScreen(_ShortPage):
    def __init__(self, why: str = "The clock is stopped.") -> None:
        self.why = why

    def key(self, key: str) -> None:
        if key.lower() == "d":
            self.open(asking(ChangeDisplay()))
        elif key.lower() == "q":
            raise Quit
        elif key in ("enter", "escape", " "):
            self.finish()

    def draw(self, canvas: Canvas) -> None:
        canvas.frame("", "[Enter] play on   [D] display and sound   [Q] quit")
        canvas.centre(canvas.height // 2 - 2, [(style.BANNER, "  PAUSED  ")])
        canvas.centre(canvas.height // 2, [("", self.why)])


class BusyScreen(_ShortPage):
    def __init__(self, prompt: Busy[Any]) -> None:
        self.prompt = prompt
        self.job = background.start(prompt.work)
        self.waited = 0.0

    def draw(self, canvas: Canvas) -> None:
        canvas.frame("", "")
        canvas.centre(canvas.height // 2 - 1, [(style.BOLD, self.prompt.text)])
        canvas.centre(canvas.height // 2 + 1, self._bar())

    def tick(self, seconds: float) -> bool:
        self.waited += seconds
        if self.job.done():
            self.finish(self.job.result())
        return True

    def _bar(self) -> list[Span]:
        """Return the progress bar, which fills as steps are done. With only one step, a patch of it moves along."""
        if self.prompt.done is None:
            lit = {(int(self.waited * _BAR) + cell) % _BAR for cell in range(_SWEEP)}
        else:
            lit = set(range(round(self.prompt.done * _BAR)))
        return [(style.KEY, "█") if cell in lit else (style.DIM, "─") for cell in range(_BAR)]
