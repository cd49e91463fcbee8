"""The tour: the table, with a guide where the log would be; then, for someone alone, a practice puzzle."""

from mao.console import style
from mao.console.canvas import Area, Canvas, with_keys
from mao.console.screen import ScreenFlow
from mao.console.start.ways import Way, ask_the_way
from mao.console.table import TableScreen
from mao.core.columns import wrapped
from mao.errors import Refused
from mao.evening.commands import command_in
from mao.evening.live.tour import TourTable
from mao.evening.prompts import Flow, Read
from mao.saves.preferences import Preferences

_ON_PHONES = [
    "A new match shows a code for everyone to scan, and nobody installs anything. Tap a card and then Play; "
    "tap or type what you say with it.",
    "",
    "The game itself is the same anywhere, so here is a short hand at this keyboard.",
]


def tour(preferences: Preferences) -> ScreenFlow[None]:
    """Ask how the visitor will be playing, and run the tour that suits."""
    if not (way := (yield from ask_the_way(preferences.way))):
        return
    preferences.way = way.name.lower()
    if way is Way.PHONES:
        yield from Read("On phones", _ON_PHONES)
    if (yield TourScreen(preferences, way)) and way is Way.ALONE:
        # Puzzles bring the judge of theories, which a new match shouldn't have to wait for.
        from mao.console.puzzles import puzzles
        from mao.puzzles.tour import PRACTICE

        yield from puzzles(PRACTICE)


class TourScreen(TableScreen):
    """The table screen with the tour's guide. Its answer is whether the tour was played to its end."""

    def __init__(self, preferences: Preferences, way: Way) -> None:
        self.tour = TourTable(way.settings)
        super().__init__(self.tour, preferences)
        self.title, self.heading = "Practice", "Esc leaves the tour"

    def draw_log(self, canvas: Canvas, area: Area) -> None:
        for y, line in enumerate(wrapped(self.tour.guide, area.width - 2)[: area.height], area.y):
            canvas.spans(area.x + 1, y, with_keys(line, style.GOOD))

    def command(self, line: str, seat: int | None) -> Flow[None]:
        if command_in(line).name == "notes":
            yield from self.tour.notebook(line.partition(" ")[2])
        elif command_in(line).changes_nothing:
            yield from super().command(line, seat)
        else:
            raise Refused("That works in a real match.")

    def key(self, key: str) -> None:
        idle = self.keyboard.taken is None and not self.line.field.text
        is_over = not (self.tour.steps or self.tour.question(at_once=True))
        if (key == "escape" and idle) or (key == "enter" and is_over):
            self.finish(not self.tour.steps)
        else:
            super().key(key)
