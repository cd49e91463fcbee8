"""The questions that are laid over the table: what a move lacks, such as a suit, and what was said aloud."""

from functools import partial

from mao.console import style
from mao.console.canvas import Area, Canvas, Span, span_width, with_keys, with_suits
from mao.console.dialogs import Options
from mao.console.field import Field
from mao.console.screen import Screen
from mao.console.table.keyboard import Keyboard
from mao.core.columns import width, wrapped
from mao.evening.live.phrases import offers
from mao.evening.live.questions import Question
from mao.evening.prompts import Option, Witness

_NARROWEST, _MOST_SHOWN = 38, 7
# A key that comes sooner than this was on its way before the referee's question was.
_DEAF = 0.25
# That question covers the desk, and no more unless it must, so that the table stays in sight.
_FEWEST_ROWS = 5


class QuestionDialog(Screen):
    """A pop-up question for one player. Its answer is the move to make, if any."""

    is_overlay = True

    def __init__(self, question: Question, keyboard: Keyboard) -> None:
        self.question, self.keyboard = question, keyboard
        self.labels = [label for label, _ in question.answers]
        self.options = Options(self.labels, lambda place: self.finish(question.answers[place][1]))

    def key(self, key: str) -> None:
        self.keyboard.idle = 0.0
        if key == "escape":
            self.finish(self.question.otherwise)
        self.options.key(key)

    def tick(self, seconds: float) -> bool:
        if self.keyboard.tick(seconds):
            self.finish()
        return False

    def draw(self, canvas: Canvas) -> None:
        title = f" {self.question.title} "
        columns = max(width(title) + 8, *(width(label) + 12 for label in self.labels), _NARROWEST)
        shown = min(self.options.height, _MOST_SHOWN)
        # It leaves the pile and the hand in sight. Hands that lie face up fill the table, so it goes below them.
        y = canvas.height - shown - 3 if self.keyboard.public.hands else canvas.height // 2 - 2
        x = (canvas.width - columns) // 2
        canvas.spots, canvas.cursor = [], None
        canvas.box(x, y, columns, shown + 2, style.KEY)
        canvas.write(x + 2, y, title, style.TITLE)
        self.options.draw(canvas, x + 2, y + 1, shown)
        canvas.spans(x + 2, y + shown + 1, with_keys(" [↑↓] [Enter] · [Esc] back "))


class WitnessDialog(Screen):
    """A question along the bottom of the table, which one key answers. Enter alone never does."""

    is_overlay = True

    def __init__(self, prompt: Witness) -> None:
        self.prompt, self.typed = prompt, Field(limit=200)
        self.field = self.typed if prompt.takes_words else None
        self._age = 0.0

    def tick(self, seconds: float) -> bool:
        self._age += seconds
        return False

    def key(self, key: str) -> None:
        option = next((each for each in self.prompt.options if each.key == key.lower()), None)
        if not self.prompt.takes_words:
            if option and (self._age >= _DEAF or not key.isdecimal()):
                self.finish(option.value)
        elif key == "enter" and (answer := self.prompt.answer_in(self.typed.text)) is not None:
            self.finish(answer)
        elif key == "tab":
            phrases = [each.value for each in self.prompt.options if each.value]
            for phrase, replaces in offers(self.typed.text, (), phrases)[:1]:
                self.typed.insert(phrase, replaces)
        elif key == "escape":
            self.typed.clear()
        else:
            self.typed.key(key)

    def draw(self, canvas: Canvas) -> None:
        columns, prompt = canvas.width - 4, self.prompt
        text = [[(style.BANNER, f" {part} ")] for part in wrapped(prompt.title, columns - 2)]
        text += [with_suits(part) for part in wrapped("    ".join(prompt.lines), columns) if part]
        buttons = self._button_rows(columns)
        height = max(len(text) + len(buttons) + prompt.takes_words + 2, _FEWEST_ROWS)
        top = canvas.height - height
        canvas.spots, canvas.cursor = [], None
        canvas.fill(Area(0, top, canvas.width, height), "")
        canvas.box(0, top, canvas.width, height, style.KEY)
        canvas.write(2, top, " The referee asks the table ", style.TITLE)
        for y, row in enumerate(text, top + 1):
            canvas.spans(2, y, row)
        for y, options in enumerate(buttons, top + 1 + len(text)):
            x = 2
            for option in options:
                x, start = canvas.spans(x, y, _button(option), canvas.width - 2 - x), x
                canvas.on_click(start, y, x - start, 1, partial(self.finish, option.value))
        if prompt.takes_words:
            canvas.write(2, canvas.height - 2, ">", style.KEY)
            hint = "type the words or the *gesture*, or a key from above"
            self.typed.draw(canvas, 4, canvas.height - 2, columns - 2, hint)
            canvas.spans(2, canvas.height - 1, with_keys(" [Enter] answer "))

    def _button_rows(self, columns: int) -> list[list[Option[str]]]:
        rows: list[list[Option[str]]] = [[]]
        for option in self.prompt.options:
            if rows[-1] and sum(span_width(_button(each)) for each in (*rows[-1], option)) > columns:
                rows.append([])
            rows[-1].append(option)
        return rows


def _button(option: Option[str]) -> list[Span]:
    return [(style.KEY, f"{option.key} "), (style.BUTTON, f" {option.label} "), ("", "   ")]
