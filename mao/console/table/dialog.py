"""A question that a move needs answered, such as which suit to name."""

from mao.console import style
from mao.console.canvas import Canvas, with_keys
from mao.console.dialogs import Options
from mao.console.screen import Screen
from mao.console.table.keyboard import Keyboard
from mao.core.columns import width
from mao.evening.live.questions import Question

_NARROWEST, _MOST_SHOWN = 38, 7


class QuestionDialog(Screen):
    """A pop-up question over the table.

    The answer is an option's place; one past the last, for Esc; or None, if the hand behind it hides itself.
    """

    is_overlay = True

    def __init__(self, question: Question, keyboard: Keyboard) -> None:
        self.title, self.keyboard = f" {question.title} ", keyboard
        self.labels = [label for label, _ in question.answers]
        self.options = Options(self.labels, self.finish)

    def key(self, key: str) -> None:
        self.keyboard.idle = 0.0
        if key == "escape":
            self.finish(len(self.labels))
        self.options.key(key)

    def tick(self, seconds: float) -> bool:
        if self.keyboard.tick(seconds):
            self.finish()
        return False

    def draw(self, canvas: Canvas) -> None:
        columns = max(width(self.title) + 8, *(width(label) + 12 for label in self.labels), _NARROWEST)
        shown = min(self.options.height, _MOST_SHOWN)
        # It leaves the pile and the hand in sight. Hands that lie face up fill the table, so it goes below them.
        y = canvas.height - shown - 3 if self.keyboard.public.hands else canvas.height // 2 - 2
        x = (canvas.width - columns) // 2
        canvas.spots, canvas.cursor = [], None
        canvas.box(x, y, columns, shown + 2, style.KEY)
        canvas.write(x + 2, y, self.title, style.TITLE)
        self.options.draw(canvas, x + 2, y + 1, shown)
        canvas.spans(x + 2, y + shown + 1, with_keys(" [↑↓] [Enter] · [Esc] back "))
