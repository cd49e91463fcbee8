"""The screen where a rule is typed, with completion, highlighting and live errors."""

from typing import Any

from mao.console import style
from mao.console.canvas import Canvas, Span
from mao.console.dialogs import Options
from mao.console.field import Field
from mao.console.screen import Page
from mao.core.columns import padded, width, wrapped
from mao.evening.prompts import Feedback, Tone, Typed, TypeRule, way_out
from rules_dsl import limits
from rules_dsl.editing.completion import Completion, complete
from rules_dsl.editing.highlight import highlight

# The rule is read once the typing pauses, so that no key press waits for it.
_PAUSE = 0.15
_MOST_OFFERED, _OFFER_COLUMNS = 5, 34
# The page's height in a large window; and the rows that the text above the field must leave for the rest.
_ROWS_WANTED, _ROWS_BESIDES = 34, 16
_LOOKS = {Tone.GOOD: style.GOOD, Tone.BAD: style.WARNING, Tone.PLAIN: style.DIM}


def highlighted(line: str) -> list[Span]:
    return [(style.SYNTAX.get(role, ""), text) for role, text in highlight(line)]


class TypingScreen(Page):
    """A field for a rule, with completions and feedback below it. While it is empty, other ways are offered."""

    def __init__(self, prompt: TypeRule[Any]) -> None:
        self.prompt = prompt
        self.text = self.field = Field(prompt.start, limit=limits.FILE_LENGTH, many_lines=True)
        self.ways = Options([each.label for each in prompt.options], self._take_another_way)
        self.completions: list[Completion] = []
        self.pointed_at = 0
        self.feedback = prompt.feedback(prompt.start)
        if prompt.complaint:
            self.feedback = Feedback(Tone.BAD, prompt.complaint.split("\n"), marks=self.feedback.marks)
        self._read_text, self._idle, self._shows_ways = prompt.start, 0.0, False
        self._changed()

    def key(self, key: str) -> None:
        text = self.text
        # In an empty field a digit starts a rule, as in "3s skip".
        if self._shows_ways and (key in ("up", "down", "enter") or (key.isdigit() and text.text)):
            self.ways.key(key)
        elif key == "escape" and not self._shows_ways:
            self._shows_ways = True
        elif key == "escape" and (leave := way_out(self.prompt.options)):
            self.finish(Typed(text.text, leave.value))
        elif key == "c-n" or (key == "enter" and text.text[: text.cursor].rstrip(" ").endswith(":")):
            text.insert("\n" + ("    " if key == "enter" else ""))
            self._changed()
        elif key == "enter":
            self.finish(Typed(text.text))
        elif key == "tab" and self.completions and not self._shows_ways:
            offer = self.completions[self.pointed_at]
            text.insert(offer.text + ("" if offer.text.endswith((" ", '"')) else " "), offer.replaces)
            self._changed()
        elif text.key(key):
            self._changed()
        elif key in ("up", "down") and self.completions:
            self.pointed_at = (self.pointed_at + (1 if key == "down" else -1)) % len(self.completions)

    def paste(self, text: str) -> None:
        super().paste(text)
        self._changed()

    def tick(self, seconds: float) -> bool:
        self._idle += seconds
        if self._read_text == self.text.text or self._idle < _PAUSE:
            return False
        self._read_text, self.feedback = self.text.text, self.prompt.feedback(self.text.text)
        return True

    def rows_wanted(self, columns: int) -> int:
        return _ROWS_WANTED

    def draw(self, canvas: Canvas) -> None:
        keys = "[Enter] read it back   [Tab] complete   [^N] new line   [Esc] other ways"
        if self._shows_ways:
            keys = "Type it, or   [↑↓] choose   [Enter] confirm   [Esc] leave"
        canvas.frame(self.prompt.title, keys)
        about = [part for line in self.prompt.lines for part in wrapped(line, canvas.width - 4)]
        about = about[: canvas.height - _ROWS_BESIDES]
        for y, line in enumerate(about, 2):
            canvas.write(2, y, line)
        top, height = 2 + len(about), max((canvas.height - len(about) - 16) // 2, 1)
        canvas.box(0, top, canvas.width, height + 2)
        self._draw_text(canvas, top + 1, height)
        top += height + 2
        if self._shows_ways:
            self.ways.draw(canvas, 2, top, _MOST_OFFERED)
        else:
            self._draw_completions(canvas, top)
        top += _MOST_OFFERED
        canvas.rule(top)
        for y, spans in enumerate(self._feedback_rows(canvas.width - 4)[: canvas.height - top - 3], top + 1):
            canvas.spans(2, y, spans)

    def _take_another_way(self, place: int) -> None:
        self.finish(Typed(self.text.text, self.prompt.options[place].value))

    def _changed(self) -> None:
        self.completions = complete(self.text.text[: self.text.cursor], self.prompt.game.kinds)
        self.pointed_at, self._idle, self._shows_ways = 0, 0.0, not self.text.text

    def _draw_completions(self, canvas: Canvas, top: int) -> None:
        first = max(self.pointed_at - _MOST_OFFERED + 1, 0)
        columns = min(
            max([_OFFER_COLUMNS, *(width(each.text) for each in self.completions)]), canvas.width - 30
        )
        for place, offer in list(enumerate(self.completions))[first : first + _MOST_OFFERED]:
            chosen = place == self.pointed_at
            label = (style.CHOSEN if chosen else "", padded(offer.text, columns))
            row = [(style.KEY, "Tab " if chosen else "    "), label, (style.DIM, f" {offer.hint}")]
            canvas.spans(2, top + place - first, row)

    def _feedback_rows(self, columns: int) -> list[list[Span]]:
        """Lay out the feedback, unless it is about older text."""
        if self._read_text != self.text.text:
            return []
        first, *rest = [*self.feedback.lines, *(f"  {label}" for label in self.feedback.offers)]
        rows = [[(_LOOKS[self.feedback.tone], part)] for part in wrapped(first, columns)]
        return rows + [
            [("", part)] for text in rest for line in text.split("\n") for part in wrapped(line, columns)
        ]

    def _draw_text(self, canvas: Canvas, top: int, height: int) -> None:
        """Draw the text, wrapped at words. The rows slide to keep the cursor in sight."""
        rows: list[list[Span]] = []
        cursor, offset = (0, 0), 0
        marks = self.feedback.marks if self._read_text == self.text.text else ()
        room = canvas.width - 4
        for line in self.text.text.split("\n"):
            looks = [look for look, text in highlighted(line[: limits.LINE_LENGTH]) for _ in text]
            rows.append([])
            x = 0
            for column, char in enumerate(f"{line} "):
                starts_a_word = x > 0 and line[column - 1] == " "
                needed = width(line[column : column + room].partition(" ")[0]) if starts_a_word else 0
                if x + max(needed, width(char)) > room:
                    rows.append([])
                    x = 0
                if offset + column == self.text.cursor:
                    cursor = (x, len(rows) - 1)
                wrong = any(offset + column in mark for mark in marks)
                rows[-1].append(
                    (f"underline {style.RED}" if wrong else "".join(looks[column : column + 1]), char)
                )
                x += width(char)
            offset += len(line) + 1
        first = max(cursor[1] - height + 1, 0)
        for y, row in enumerate(rows[first : first + height], top):
            canvas.spans(2, y, row)
        canvas.cursor = (2 + cursor[0], top + cursor[1] - first)
