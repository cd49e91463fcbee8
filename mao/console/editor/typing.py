"""The screen where a rule is typed, with completion, highlighting and live errors."""

from enum import Enum

from mao.console import style
from mao.console.canvas import Canvas, Span
from mao.console.field import Field
from mao.console.screen import Page
from mao.core.columns import padded, width, wrapped
from mao.evening.sealing import EXAMPLES
from mao.games import Game
from rules_dsl import RuleError, limits, parse, read_back
from rules_dsl.editing.completion import Completion, complete
from rules_dsl.editing.highlight import highlight

# The rule is read once the typing pauses, so that no key press waits for it.
_PAUSE = 0.15
_MOST_OFFERED, _OFFER_COLUMNS = 5, 34
_ROWS_WANTED = 34
_INSTEAD = "in place of this line"


class Leaving(Enum):
    DONE = "done"
    BACK = "back"
    TEMPLATE = "template"


def highlighted(line: str) -> list[Span]:
    return [(style.SYNTAX.get(role, ""), text) for role, text in highlight(line)]


class TypingScreen(Page):
    def __init__(self, title: str, game: Game, text: Field, complaint: str = "") -> None:
        self.title, self.game = title, game
        self.text = self.field = text
        self.complaint = complaint
        self.offers: list[Completion] = []
        self.offered = 0
        self.error: RuleError | None = None
        self.reading = ""
        self._read_text: str | None = None
        self._idle = 0.0
        self._insisting = False
        self._offer()
        self._read()

    def key(self, key: str) -> None:
        text = self.text
        self._insisting = False
        if key == "escape":
            self.finish(Leaving.BACK)
        elif key == "c-t":
            self.finish(Leaving.TEMPLATE)
        elif key == "c-n" or (key == "enter" and text.text[: text.cursor].rstrip(" ").endswith(":")):
            text.insert("\n" + ("    " if key == "enter" else ""))
        elif key == "enter":
            self._read()
            self._insisting = True
            if self.reading:
                self.finish(Leaving.DONE)
            elif self.error:
                self._offer_instead(self.error)
            return
        elif key == "tab" and self.offers:
            offer = self.offers[self.offered]
            text.insert(offer.text + ("" if offer.text.endswith((" ", '"')) else " "), offer.replaces)
        elif not text.key(key):
            if key in ("up", "down") and self.offers:
                self.offered = (self.offered + (1 if key == "down" else -1)) % len(self.offers)
            return
        self._offer()

    def paste(self, text: str) -> None:
        super().paste(text)
        self._offer()

    def tick(self, seconds: float) -> bool:
        self._idle += seconds
        stale = self._read_text != self.text.text and self._idle > _PAUSE
        if stale:
            self._read()
        return stale

    def rows_wanted(self, columns: int) -> int:
        return _ROWS_WANTED

    def draw(self, canvas: Canvas) -> None:
        canvas.frame(
            self.title, "[Enter] read it back   [Tab] complete   [^N] new line   [^T] templates   [Esc] back"
        )
        height = (canvas.height - 14) // 2
        canvas.box(0, 2, canvas.width, height + 2)
        self._draw_text(canvas, 3, height)
        first = max(self.offered - _MOST_OFFERED + 1, 0)
        columns = min(max([_OFFER_COLUMNS, *(width(offer.text) for offer in self.offers)]), canvas.width - 30)
        for place, offer in list(enumerate(self.offers))[first : first + _MOST_OFFERED]:
            chosen = place == self.offered
            row = [
                (style.KEY, "Tab " if chosen else "    "),
                (style.CHOSEN if chosen else "", padded(offer.text, columns)),
            ]
            canvas.spans(2, height + 4 + place - first, [*row, (style.DIM, f" {offer.hint}")])
        top = height + 4 + _MOST_OFFERED
        canvas.rule(top)
        for y, spans in enumerate(self._verdict(canvas.width - 4)[: canvas.height - top - 3], top + 1):
            canvas.spans(2, y, spans)

    def _offer(self) -> None:
        self.offers, self.offered = complete(self.text.text[: self.text.cursor], self.game.kinds), 0
        self._idle = 0.0

    def _read(self) -> None:
        if self._read_text not in (None, self.text.text):
            self.complaint = ""
        self._read_text, self.error, self.reading = self.text.text, None, ""
        try:
            self.reading = read_back(parse(self.text.text, kinds=self.game.kinds))
        except RuleError as error:
            self.error = error
            self._offer_instead(error)

    def _offer_instead(self, error: RuleError) -> None:
        """At the end of a line that wasn't understood, Tab takes the rule that the referee suggests."""
        before, after = self.text.text[: self.text.cursor].split("\n"), self.text.text[self.text.cursor :]
        if (
            error.offers
            and error.line == len(before)
            and not after.partition("\n")[0]
            and not self._mid_word()
        ):
            self.offers = [Completion(offer, len(before[-1]), _INSTEAD) for offer in error.offers]
            self.offered = 0

    def _mid_word(self) -> bool:
        """A word that is still being typed is no mistake yet."""
        return not self._insisting and any(offer.replaces and offer.hint != _INSTEAD for offer in self.offers)

    def _verdict(self, columns: int) -> list[list[Span]]:
        if self.complaint:
            return [[(style.WARNING, line)] for line in wrapped(self.complaint, columns)]
        if self.error and self._mid_word():
            return [[(style.DIM, "Keep typing, or press Tab.")]]
        if self.error:
            rows = [
                [(style.PENALTY if self._insisting else style.WARNING, part)]
                for part in wrapped(self.error.problem, columns)
            ]
            return rows + [
                [("", part)] for line in self.error.fix.split("\n") for part in wrapped(line, columns)
            ]
        if not self.reading:
            return [
                [(style.DIM, "Put it in your own words. For example:")],
                *([("", f"  {each}")] for each in EXAMPLES),
            ]
        lines = [part for line in self.reading.split("\n") for part in wrapped(line, columns - 2)]
        return [
            [(style.GOOD, "✓ The referee reads it as:")],
            *([("", "  "), *highlighted(line)] for line in lines),
        ]

    def _draw_text(self, canvas: Canvas, top: int, height: int) -> None:
        """Long lines fold, and the rows slide to keep the cursor in sight."""
        rows: list[list[Span]] = []
        cursor, offset = (0, 0), 0
        error = self.error if self._read_text == self.text.text else None
        for number, line in enumerate(self.text.text.split("\n"), 1):
            looks = [look for look, text in highlighted(line[: limits.LINE_LENGTH]) for _ in text]
            rows.append([])
            x = 0
            for column, char in enumerate(f"{line} "):
                if x + width(char) > canvas.width - 4:
                    rows.append([])
                    x = 0
                if offset + column == self.text.cursor:
                    cursor = (x, len(rows) - 1)
                wrong = (
                    error
                    and error.line == number
                    and column + 1 - error.column >= 0
                    and " " not in line[error.column - 1 : column + 1]
                )
                rows[-1].append(
                    (f"underline {style.RED}" if wrong else "".join(looks[column : column + 1]), char)
                )
                x += width(char)
            offset += len(line) + 1
        first = max(cursor[1] - height + 1, 0)
        for y, row in enumerate(rows[first : first + height], top):
            canvas.spans(2, y, row)
        canvas.cursor = (2 + cursor[0], top + cursor[1] - first)
