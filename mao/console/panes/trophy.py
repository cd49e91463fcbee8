"""Cups and confetti."""

from random import Random

from mao.console import style
from mao.console.canvas import Area, Canvas

SMALL_CUP = ("▜█▛", " ┻ ")
CUP = ("╭█████╮", "╰█████╯", " ▀███▀ ", "   █   ", " ▄███▄ ")
GREAT_CUP = (
    " ▄▄███████████▄▄ ",
    "█  ███████████  █",
    "▀▄ ███████████ ▄▀",
    "  ▀▀█████████▀▀  ",
    "      ▀███▀      ",
    "       ███       ",
    "    ▄███████▄    ",
)
CONFETTI_SECONDS = 4.0
_CELLS_TO_A_SCRAP = 14
_INKS = (style.TITLE, style.KEY, style.RED, style.GOOD, style.BACK)


def draw_confetti(canvas: Canvas, area: Area, seconds: float) -> None:
    """Draw confetti as it is `seconds` after the throw. It falls behind whatever has been drawn."""
    chance = Random(area.x)
    for _ in range(area.width * area.height // _CELLS_TO_A_SCRAP):
        x, sign, ink = area.x + chance.randrange(area.width), chance.choice("★♥♦♣♠"), chance.choice(_INKS)
        fallen = seconds / CONFETTI_SECONDS * chance.uniform(2, 3) - chance.uniform(0, 1)
        y = area.y + int(fallen * area.height)
        if 0 <= fallen < 1 and (ground := canvas.blank_at(x, y)) in ("", style.FELT):
            canvas.write(x, y, sign, f"{ground} {style.TITLE}" if ground else ink)
