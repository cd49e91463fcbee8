"""The README's picture: the real screen, some moves into a seeded match. It needs Pillow and DejaVu Sans Mono.

python -m tests.picture docs/table.png
"""

import sys

from PIL import Image, ImageDraw, ImageFont

from mao import Match, load_game
from mao.console import style
from mao.console.themes import colours
from mao.evening.host import Host
from mao.evening.programme import evening
from tests.driving import Desk, right_move

# In these first moves, none of the game's own secrets comes up.
SEED, MOVES = 352, 6
COLUMNS, ROWS = 132, 36
WIDE, HIGH = 12, 23


def host_at_a_penalty():
    game = load_game("mao", {"hands": "face-up", "speech": "aloud"})
    match = Match(game, ("Ann", "Bo", "Cy", "Hawk"), seed=SEED)
    match.add_rule("if you play a heart, say Lovely")
    host = Host(match, {3: "master"})
    host.deal()
    for move in range(MOVES + 1):
        seat, line = right_move(match)
        host.play(seat, match.read(seat, line.replace("Lovely", "") if move == MOVES else line))
    return host


def picture(canvas):
    image = Image.new("RGB", (canvas.width * WIDE, canvas.height * HIGH))
    pen, theme = ImageDraw.Draw(image), colours("dark", False)
    fonts = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 20) for weight in ("", "-Bold")]
    for y, row in enumerate(canvas.cells):
        for x, (look, char) in enumerate(row):
            its = theme.get_attrs_for_style_str(f"{style.PAGE} {look}")
            ink, ground = (its.bgcolor, its.color) if its.reverse else (its.color, its.bgcolor)
            pen.rectangle((x * WIDE, y * HIGH, (x + 1) * WIDE, (y + 1) * HIGH), f"#{ground}")
            pen.text((x * WIDE, y * HIGH), char, f"#{ink}", fonts[its.bold])
    return image


if __name__ == "__main__":
    desk = Desk(evening(host_at_a_penalty()), (COLUMNS, ROWS))
    picture(desk.canvas).quantize(64).save(sys.argv[1], optimize=True)
