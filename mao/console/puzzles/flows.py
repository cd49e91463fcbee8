"""From the ladder to a puzzle, and on to the next."""

from collections.abc import Callable

from mao.console.puzzles.hotel import HotelScreen
from mao.console.puzzles.playing import PuzzleScreen
from mao.errors import MaoError
from mao.evening.prompts import Ask, Flow, Read
from mao.puzzles.attempt import Attempt
from mao.puzzles.choosing import puzzle_called
from mao.puzzles.dialogue import share_line
from mao.puzzles.puzzle import Puzzle
from mao.puzzles.record import Record


def puzzles(puzzle: Puzzle | None = None, to_share: Callable[[str], object] = lambda _: None) -> Flow[None]:
    """`to_share` is given the line that a daily puzzle ends with."""
    record = Record()
    while puzzle := puzzle or (yield from _choose(record)):
        attempt = Attempt(puzzle, record)
        puzzle = yield PuzzleScreen(attempt, lambda ended: to_share(share_line(ended)))


def _choose(record: Record) -> Flow[Puzzle | None]:
    while (name := (yield HotelScreen(record))) is not None:
        name = name or (yield Ask("A friend's puzzle", ["Paste the code that you were sent."]))
        try:
            if name:
                return puzzle_called(name)
        except MaoError as error:
            yield Read("That didn't work", [str(error)])
    return None
