"""The end of a match: a great cup and confetti for the winner, over the final scores."""

from mao.console import style
from mao.console.canvas import Canvas, doubled
from mao.console.panes.trophy import CONFETTI_SECONDS, GREAT_CUP, draw_confetti
from mao.console.screen import Screen
from mao.core.columns import width, wrapped
from mao.evening.prompts import Read
from mao.saves.preferences import Preferences

_ROWS_FOR_A_DOUBLE_CUP = 34


class CelebrationScreen(Screen):
    """Shows the match's winner and final scores, under a cup and confetti."""

    def __init__(self, prompt: Read, preferences: Preferences) -> None:
        self.prompt = prompt
        self.seconds = 0.0 if preferences.motion else CONFETTI_SECONDS

    def key(self, key: str) -> None:
        if key in ("enter", "escape", " "):
            self.finish()

    def tick(self, seconds: float) -> bool:
        falling = self.seconds < CONFETTI_SECONDS
        self.seconds += seconds
        return falling

    def draw(self, canvas: Canvas) -> None:
        canvas.frame("The match is over", "[Enter] go on")
        canvas.on_click(*canvas.area, self.finish)
        room = canvas.area._replace(y=2, height=canvas.height - 4)
        banner = wrapped(self.prompt.title, canvas.width - 8)
        scores = [part for line in self.prompt.lines for part in wrapped(line, canvas.width - 2)]
        cup = doubled(GREAT_CUP) if canvas.height >= _ROWS_FOR_A_DOUBLE_CUP else GREAT_CUP
        text_rows = len(banner) + len(scores) + 2
        # With very many names, the scores need the cup's room.
        cup_rows = len(cup) if len(cup) + text_rows <= room.height else 0
        x, top, _, _ = room.centred(min(max(map(width, scores)), room.width), cup_rows + text_rows)
        top = max(top, 1)
        if cup_rows:
            canvas.picture(room._replace(y=top, height=cup_rows), cup, style.CUP)
        for y, line in enumerate(banner, top + cup_rows + 1):
            canvas.centre(y, [(style.BANNER, f"  {line}  ")])
        for row, line in enumerate(scores):
            canvas.write(x, top + cup_rows + len(banner) + 2 + row, line, style.BOLD if row else style.DIM)
        draw_confetti(canvas, room, self.seconds)
