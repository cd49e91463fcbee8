"""Filling in a template."""

from mao.console import style
from mao.console.canvas import Canvas
from mao.console.editor.typing import highlighted
from mao.console.field import Field
from mao.console.screen import Page
from mao.core.columns import wrapped
from rules_dsl.editing.templates import Template


class BlanksScreen(Page):
    """The answer is the rule's text, or None."""

    def __init__(self, template: Template) -> None:
        self.template = template
        self.answers = [Field(limit=200) for _ in template.blanks]
        self.place = 0
        self.field = self.answers[0]

    def key(self, key: str) -> None:
        if key == "escape":
            self.finish()
        elif key == "enter" and self.place == len(self.answers) - 1:
            self.finish(self._rule())
        elif key in ("enter", "tab", "down", "up", "s-tab"):
            self.place = (self.place + (-1 if key in ("up", "s-tab") else 1)) % len(self.answers)
            self.field = self.answers[self.place]
        else:
            self.answers[self.place].key(key)

    def draw(self, canvas: Canvas) -> None:
        canvas.frame(self.template.title, "[Enter] next   [↑↓] move   [Esc] back")
        y = 3
        for place, (blank, answer) in enumerate(zip(self.template.blanks, self.answers, strict=True)):
            canvas.write(3, y, blank.question, style.BOLD if place == self.place else "")
            if place == self.place:
                canvas.write(3, y + 1, ">", style.KEY)
                answer.draw(canvas, 5, y + 1, canvas.width - 7, blank.example)
            else:
                canvas.write(5, y + 1, answer.text or blank.example, "" if answer.text else style.DIM)
            y += 3
        canvas.rule(y)
        lines = [part for line in self._rule().split("\n") for part in wrapped(line, canvas.width - 6)]
        for row, line in enumerate(lines[: canvas.height - y - 3], y + 1):
            canvas.spans(3, row, highlighted(line))

    def _rule(self) -> str:
        """A blank that is left empty takes its example."""
        blanks = zip(self.answers, self.template.blanks, strict=True)
        return self.template.fill([answer.text.strip() or blank.example for answer, blank in blanks])
