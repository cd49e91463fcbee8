"""The flow that leads from the ladder to a puzzle, and on to the next."""

from collections.abc import Callable

from mao.console.puzzles.hotel import HotelScreen
from mao.console.puzzles.playing import PuzzleScreen
from mao.console.screen import ScreenFlow
from mao.errors import MaoError
from mao.evening.bench import Bench
from mao.evening.prompts import Ask, Quit, Read
from mao.puzzles.attempt import Attempt
from mao.puzzles.commands import Command
from mao.puzzles.dialogue import Reply, Tone, answer, share_line, show_evidence
from mao.puzzles.lookup import puzzle_called
from mao.puzzles.puzzle import Puzzle
from mao.puzzles.record import Record
from mao.puzzles.visit import visit_to


def puzzles(
    puzzle: Puzzle | None = None, to_share: Callable[[str], object] = lambda _: None
) -> ScreenFlow[None]:
    """Play puzzles until the player leaves. `to_share` is called with the line that a daily puzzle ends with."""
    record, last = Record(), None
    while puzzle := puzzle or (yield from _choose(record, last)):
        last = puzzle
        puzzle = (yield from _play(Attempt(puzzle, record), to_share)).puzzle


def experiments(bench: Bench) -> ScreenFlow[str | None]:
    """Try cards on a rule of the match, and return any theory that is to be taken back to it."""
    visit = yield from visit_to(bench)
    return (yield from _play(visit)).theory if visit else None


def _play(attempt: Attempt, to_share: Callable[[str], object] = lambda _: None) -> ScreenFlow[Reply]:
    """Play at the puzzle table, and return the reply that leads away from it."""
    screen = PuzzleScreen(attempt)
    while True:
        reply = yield from answer(attempt, (yield screen))
        screen.show(reply)
        if reply.puzzle or reply.theory is not None or reply.command is Command.LADDER:
            return reply
        if reply.command is Command.QUIT:
            raise Quit
        if reply.command is Command.EVIDENCE:
            yield from show_evidence(attempt)
        elif reply.tone is Tone.PAGE:
            yield from Read("How to play a puzzle", reply.lines)
        elif reply.tone is Tone.ENDED and attempt.puzzle.day:
            to_share(share_line(attempt))


def _choose(record: Record, last: Puzzle | None) -> ScreenFlow[Puzzle | None]:
    """Show the ladder, and return the puzzle that is picked, or None for leaving."""
    while (name := (yield HotelScreen(record, last))) is not None:
        name = name or (yield from Ask("A friend's puzzle", ["Paste the code that you were sent."]))
        try:
            if name:
                return puzzle_called(name)
        except MaoError as error:
            yield from Read("That didn't work", [str(error)])
    return None
