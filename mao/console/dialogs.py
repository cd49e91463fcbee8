"""The screens that any flow can ask for: a choice, a page to read, a line to type, a wait."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from mao.console import style
from mao.console.canvas import Canvas, Span, with_keys, with_suits
from mao.console.field import Field
from mao.console.form import STEPS
from mao.console.panes import pile
from mao.console.screen import Page, asking
from mao.core.cards import Card
from mao.core.columns import padded, width, wrapped
from mao.evening import background
from mao.evening.prompts import Ask, Busy, ChangeDisplay, Choose, Flow, Menu, Quit, Read, Role, way_out

SCROLLS = {"up": -1, "down": 1, "scroll-up": -3, "scroll-down": 3, "pageup": -10, "pagedown": 10}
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
    """The height of a page that has this text, and so many `more` rows."""
    return max(sum(len(wrapped(line, columns - 5)) for line in text) + more + _FRAME_ROWS, _FEWEST_ROWS)


def _draw_picture(canvas: Canvas, cards: Sequence[tuple[Card, str]]) -> int:
    """Returns how many rows it takes, from the top of the page."""
    pile.draw_pile(canvas, 3, 2, cards)
    return pile.HEIGHT if cards else 0


class _Text:
    """The lines above a question. Where they don't all fit, they scroll."""

    def __init__(self, lines: Sequence[str]) -> None:
        self.lines = lines
        self.first = self._most_hidden = 0

    def key(self, key: str) -> bool:
        """Whether it was a key that scrolled them. The arrows are left to the question."""
        scrolls = self._most_hidden > 0 and key in SCROLLS and key not in ("up", "down")
        self.first += SCROLLS[key] if scrolls else 0
        return scrolls

    def draw(self, canvas: Canvas, top: int, room: int) -> int:
        """Returns the row on which to go on."""
        rows = [part for line in self.lines for part in wrapped(line, canvas.width - 5)]
        self._most_hidden = max(len(rows) - room, 0)
        self.first = min(max(self.first, 0), self._most_hidden)
        shown = rows[self.first : self.first + room]
        for y, row in enumerate(shown, top):
            canvas.spans(3, y, with_suits(row))
        if self._most_hidden:
            more = "more: [PgDn]" if self.first < self._most_hidden else "earlier: [PgUp]"
            canvas.right(top + room, with_keys(more, style.WARNING))
        return top + len(shown) + 1 if shown else top


class ChooseScreen(Page):
    """A question with its options below it. The answer is the chosen option's value."""

    def __init__(self, prompt: Choose[Any]) -> None:
        self.prompt, self.way_out = prompt, way_out(prompt.options)
        labels, values = [each.label for each in prompt.options], [each.value for each in prompt.options]
        self.text, self.options = (
            _Text(prompt.lines),
            Options(labels, lambda place: self.finish(values[place])),
        )
        self.options.place = 0 if prompt.start is None else values.index(prompt.start)

    def key(self, key: str) -> None:
        if key == "escape" and self.way_out:
            self.finish(self.way_out.value)
        elif key == "/" and isinstance(self.prompt, Menu) and self.prompt.command:
            self.finish(partial(_typed_command, self.prompt))
        elif not self.text.key(key):
            self.options.key(key)

    def rows_wanted(self, columns: int) -> int:
        picture = pile.HEIGHT if self.prompt.cards else 0
        return _rows_for(self.prompt.lines, columns, picture + 1 + self.options.height)

    def draw(self, canvas: Canvas) -> None:
        escape = "   [Esc] back" if self.way_out and self.way_out.role is not Role.ONWARD else ""
        canvas.frame(self.prompt.title, f"[↑↓] choose   [Enter] confirm{escape}")
        top = 2 + (_draw_picture(canvas, self.prompt.cards) or 1)
        top = self.text.draw(canvas, top, canvas.height - 3 - top - min(self.options.height, _FEWEST_OPTIONS))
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
        self.cards = prompt.cards
        self.top = 0

    def key(self, key: str) -> None:
        if key in ("enter", "escape", " ", "q"):
            self.finish()
        self.top = max(self.top + SCROLLS.get(key, 0), 0)

    def rows_wanted(self, columns: int) -> int:
        return _rows_for(self.lines, columns, pile.HEIGHT if self.cards else 0)

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, canvas.height - 4)
        canvas.on_click(0, canvas.height - 1, 20, 1, self.finish)

    def draw_page(self, canvas: Canvas, height: int) -> None:
        picture = _draw_picture(canvas, self.cards)
        height -= picture
        rows = self.rows(canvas.width - 3)
        rows = [[], *rows] if len(rows) < height else rows
        self.top = max(min(self.top, len(rows) - height), 0)
        canvas.frame(self.title, self.keys + ("   [↑↓] scroll" if len(rows) > height else ""))
        for y, spans in enumerate(rows[self.top : self.top + height], 2 + picture):
            canvas.spans(2, y, spans)
        if self.top + height < len(rows):
            canvas.right(canvas.height - 1, [(style.WARNING, "more ↓")])

    def rows(self, columns: int) -> list[list[Span]]:
        return [
            self.looks(part, heading=not line.startswith(" ") and below.startswith("  "))
            for line, below in zip(self.lines, [*self.lines[1:], ""], strict=False)
            for part in wrapped(line, columns)
        ]

    def looks(self, line: str, *, heading: bool) -> list[Span]:
        return with_suits(line, style.TITLE if heading else "")


class AskScreen(Page):
    def __init__(self, prompt: Ask) -> None:
        self.prompt = prompt
        self.text = _Text(prompt.lines)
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
        top = self.text.draw(canvas, 3, canvas.height - 7)
        canvas.write(3, top, ">", style.KEY)
        self.typed.draw(canvas, 5, top, canvas.width - 7)


class HandOverScreen(Page):
    """Asks the others to look away while one player takes the keyboard."""

    def __init__(self, name: str, why: str) -> None:
        self.banner = f"  {name} takes the keyboard {why}  "

    def key(self, key: str) -> None:
        if key == "enter":
            self.finish()

    def rows_wanted(self, columns: int) -> int:
        return _FEWEST_ROWS

    def draw(self, canvas: Canvas) -> None:
        canvas.frame("In private", "[Enter] when the others have looked away")
        middle = canvas.height // 2
        canvas.centre(middle - 2, [(style.BANNER, self.banner)])
        canvas.centre(middle, [("", "Everybody else, look away.")])
        canvas.on_click(0, 0, canvas.width, canvas.height, self.finish)


class PauseScreen(Page):
    def __init__(self, why: str = "The clock is stopped.") -> None:
        self.why = why

    def key(self, key: str) -> None:
        if key.lower() == "d":
            self.open(asking(ChangeDisplay()))
        elif key.lower() == "q":
            raise Quit
        elif key in ("enter", "escape", " "):
            self.finish()

    def rows_wanted(self, columns: int) -> int:
        return _FEWEST_ROWS

    def draw(self, canvas: Canvas) -> None:
        canvas.frame("", "[Enter] play on   [D] display and sound   [Q] quit")
        canvas.centre(canvas.height // 2 - 2, [(style.BANNER, "  PAUSED  ")])
        canvas.centre(canvas.height // 2, [("", self.why)])


class BusyScreen(Page):
    def __init__(self, prompt: Busy[Any]) -> None:
        self.prompt = prompt
        self.job = background.start(prompt.work)
        self.waited = 0.0

    def rows_wanted(self, columns: int) -> int:
        return _FEWEST_ROWS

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
        """It fills as steps are done. Where there is only one, a patch of it moves along."""
        if self.prompt.done is None:
            lit = {(int(self.waited * _BAR) + cell) % _BAR for cell in range(_SWEEP)}
        else:
            lit = set(range(round(self.prompt.done * _BAR)))
        return [(style.KEY, "█") if cell in lit else (style.DIM, "─") for cell in range(_BAR)]
