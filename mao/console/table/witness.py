"""The referee's question to a table that talks aloud."""

from functools import partial

from mao.console import style
from mao.console.canvas import Area, Canvas, Span, span_width, with_keys, with_suits
from mao.console.field import Field
from mao.console.screen import Screen
from mao.core.columns import wrapped
from mao.evening.live.phrases import offers
from mao.evening.prompts import Option, Witness

# A key that comes sooner than this was on its way before the question was.
_DEAF = 0.25
# It covers the desk, and no more unless it must, so that the table stays in sight.
_FEWEST_ROWS = 5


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
            self.typed.draw(
                canvas,
                4,
                canvas.height - 2,
                columns - 2,
                "type the words or the *gesture*, or a key from above",
            )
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
