"""The table at which a puzzle is played: the evidence, the top card, the referee's reply and a line to type."""

from mao.console import style
from mao.console.canvas import Canvas, Span, with_keys, with_suits
from mao.console.field import Field
from mao.console.panes.cards import Size, draw_card
from mao.console.panes.text import SCROLLS
from mao.console.puzzles.main_line import main_line_rows
from mao.console.screen import Screen
from mao.core.columns import padded, wrapped
from mao.puzzles.attempt import HINT_PRICES, Attempt
from mao.puzzles.commands import Command
from mao.puzzles.dialogue import Reply, Tone, greeting, known_so_far, preview
from mao.puzzles.evidence import Row, Source
from mao.puzzles.ladder import after
from mao.puzzles.record import star_marks
from mao.puzzles.visit import Visit
from mao.trials.scenario import SEAT_NAMES, USUAL_SEATS

_SIDE, _DEED, _NEXT = 15, 15, 6
# Any wider, and the eye loses its way from a verdict to who is next.
_WIDEST = 96
_FEWEST_REPLY_ROWS, _MOST_REPLY_ROWS = 2, 7
_THEORY = f"/{Command.THEORY} "
_PAUSE_BEFORE_READING = 0.3
_LOOKS = {Tone.SLIP: style.WARNING, Tone.ENDED: style.GOOD}
_PILES = {
    Source.SHOWN: "To begin with, a pile",
    Source.OWN: "A new pile",
    Source.COUNTER_EXAMPLE: "Counter-example: a new pile",
}


class PuzzleScreen(Screen):
    """The screen on which a puzzle is played. Its answer is the line that was typed."""

    def __init__(self, attempt: Attempt) -> None:
        self.attempt, self._in_a_match = attempt, isinstance(attempt, Visit)
        self.line = self.field = Field()
        self.reply = greeting(attempt)
        # How the theory that is being typed would be read, and for how long it has been left alone.
        self.preview: Reply | None = None
        self._previewed, self._idle_seconds = "", 0.0
        self._scrolled = 0

    def key(self, key: str) -> None:
        self._idle_seconds = 0
        if key == "enter":
            self.finish(self.line.text.strip())
        elif key == "escape" and not self.line.text:
            self.finish(f"/{Command.LADDER}")
        elif key == "escape":
            self.line.clear()
        elif key == "tab":
            self.line = self.field = Field(self._next_theory())
        elif key in SCROLLS:
            self._scrolled = max(self._scrolled - SCROLLS[key], 0)
        else:
            self.line.key(key)

    def _next_theory(self) -> str:
        """Return the line after Tab: what is typed, as a theory; or else the last theory, and then none."""
        typed, last = self.line.text, _THEORY + self.attempt.last_theory
        if typed in ("", _THEORY, last):
            return _THEORY if typed == last else last
        return typed if typed.startswith("/") else _THEORY + typed

    def tick(self, seconds: float) -> bool:
        self._idle_seconds += seconds
        if self._previewed == self.line.text or self._idle_seconds < _PAUSE_BEFORE_READING:
            return False
        self._previewed, self.preview = self.line.text, preview(self.attempt, self.line.text)
        return True

    def show(self, reply: Reply) -> None:
        """Take the reply to the last line, and be ready for another."""
        self.line.clear()
        if reply.tone is not Tone.PAGE:
            self.reply = reply
        self.finished, self.preview, self._previewed, self._scrolled = False, None, self.line.text, 0

    def draw(self, canvas: Canvas) -> None:
        attempt, puzzle = self.attempt, self.attempt.puzzle
        canvas.frame(puzzle.title, self._keys())
        stars = star_marks(attempt.result.stars if attempt.result else attempt.stars)
        score = "   ".join(f"{name} {figure}" for name, figure in attempt.score.items())
        canvas.right(0, [(style.BOLD, score), (style.TITLE, "" if self._in_a_match else f"   {stars}")])
        room = canvas.width - 3
        about = [(style.DIM, part) for line in puzzle.about for part in wrapped(line, room)]
        about += [(style.WARNING, part) for line in known_so_far(attempt) for part in wrapped(line, room)]
        about = about[-_MOST_REPLY_ROWS:]
        for y, span in enumerate(about, 2):
            canvas.spans(2, y, [span])
        reply = self._reply_rows(room)
        top, bottom = 3 + len(about), canvas.height - 4 - len(reply)
        self._draw_evidence(canvas, top, bottom - top)
        self._draw_table(canvas, top, bottom - top)
        canvas.rule(bottom)
        for y, spans in enumerate(reply, bottom + 1):
            canvas.spans(2, y, spans)
        canvas.write(1, canvas.height - 3, ">", style.KEY)
        hint = "" if attempt.result else "type a card to try it, such as ks, or ks on 5s"
        self.line.draw(canvas, 3, canvas.height - 3, canvas.width - 4, hint)

    def _keys(self) -> str:
        attempt = self.attempt
        if attempt.result:
            onward = "[Enter] next puzzle   " if after(attempt.puzzle) else ""
            return f"{onward}[Esc] ladder   [ks] go on trying cards, for free"
        prices = HINT_PRICES[attempt.tally.hints :]
        hint = f"[/hint] costs {prices[0]}   " if prices else ""
        if self._in_a_match:
            return "[Tab] /theory   [/build]   [/help]   [Esc] back to the match"
        return f"[Tab] /theory   [/build]   {hint}[/help]   [/giveup]   [Esc] ladder"

    def _reply_rows(self, room: int) -> list[list[Span]]:
        reply = self.preview or self.reply
        rows = [
            with_suits(part, _LOOKS.get(reply.tone, ""))
            for line in reply.lines
            for part in wrapped(line, room)
        ]
        if len(rows) > _MOST_REPLY_ROWS:
            rows[_MOST_REPLY_ROWS - 1 :] = [with_keys("…")]
        rows += [[(style.WARNING, part)] for part in wrapped(self.attempt.record.trouble or "", room) if part]
        return rows + [[]] * (_FEWEST_REPLY_ROWS - len(rows))

    def _draw_evidence(self, canvas: Canvas, top: int, height: int) -> None:
        room = min(canvas.width, _WIDEST) - _SIDE - 2
        lines, pointed_at = [], None
        for row in self.attempt.evidence.rows:
            lines += self._row_lines(row, room)
            pointed_at = len(lines) if row.is_a_move and row.number == self.reply.about else pointed_at
        if self.attempt.puzzle.as_a_line:
            lines, pointed_at = main_line_rows(self.attempt.evidence, room, self.reply.about), None
        last = min(len(lines), max(pointed_at + height // 2, height) if pointed_at else len(lines))
        self._scrolled = min(self._scrolled, max(last - height, 0))
        first = max(last - height - self._scrolled, 0)
        for y, spans in enumerate(lines[first : first + height], top):
            canvas.spans(1, y, spans, room)
        if first:
            canvas.write(room - 16, top - 1, "earlier: ↑ PgUp", style.DIM)

    def _row_lines(self, row: Row, room: int) -> list[list[Span]]:
        if not row.is_a_move:
            look = style.WARNING if row.source is Source.COUNTER_EXAMPLE else style.DIM
            pile = _PILES[Source.OWN if row.source is Source.SHOWN and row.number else row.source]
            heading = f"{pile} starts with {row.observation.step[0]}. {row.verdict}"
            return [with_suits(f"   {part}", look) for part in wrapped(heading, room - 3)]
        number = (style.CHOSEN if row.number == self.reply.about else style.DIM, f"{row.number:>2}")
        look = style.TITLE if row.surprising else style.DIM
        mark = (style.GOOD, "✓ ") if row.observation.stood else (style.RED, "✗ ")
        columns = room - _DEED - _NEXT - 6
        first, *rest = wrapped(row.verdict, columns)
        deeds = [""] if len(row.deed) <= _DEED else wrapped(row.deed, room - 3)
        lines = [[("", "   "), *with_suits(deed)] for deed in deeds if deed]
        deed = padded("" if lines else row.deed, _DEED + 1)
        following = (style.DIM, f" → {row.next_up}" if row.next_up else "")
        lines.append(
            [("", "   "), *with_suits(deed), mark, *with_suits(padded(first, columns), look), following]
        )
        lines[0][0:1] = [number, ("", " ")]
        return lines + [[("", " " * (_DEED + 6)), *with_suits(part, look)] for part in rest]

    def _draw_table(self, canvas: Canvas, top: int, height: int) -> None:
        evidence, x = self.attempt.evidence, min(canvas.width, _WIDEST) - _SIDE + 2
        arrow = "↑" if evidence.runs_backwards else "↓"
        for seat, name in enumerate(SEAT_NAMES[:USUAL_SEATS]):
            on_turn = evidence.is_open and seat == evidence.turn
            label = f"{arrow if on_turn else ' '} {name}{' deals' if seat == USUAL_SEATS - 1 else ''}"
            if height >= 5 + USUAL_SEATS:
                canvas.write(x, top + 5 + seat, label, style.KEY if on_turn else style.DIM)
        draw_card(canvas, x + 2, top, evidence.top, Size.MEDIUM)
