"""Puzzles, line by line."""

from mao.console.capabilities import is_full_screen
from mao.console.plain.streams import Streams
from mao.evening.bench import Bench
from mao.evening.prompts import Flow, Quit
from mao.puzzles.attempt import Attempt
from mao.puzzles.commands import Command
from mao.puzzles.dialogue import Reply, Tone, answer, greeting, known_so_far
from mao.puzzles.evidence import Source
from mao.puzzles.puzzle import Puzzle
from mao.puzzles.record import Record
from mao.puzzles.visit import Visit, visit_to

_HOW = "Type a card to try it, such as ks, or ks on 5s. /help tells the rest."


def plain_puzzles(streams: Streams, puzzle: Puzzle | None) -> Flow[None]:
    """Play puzzles in plain mode, starting from this one or else the next on the ladder."""
    record = Record()
    puzzle = puzzle or record.next_on_the_ladder()
    while puzzle:
        puzzle = (yield from _play(streams, Attempt(puzzle, record))).puzzle


def plain_experiments(streams: Streams, bench: Bench) -> Flow[str | None]:
    """Try cards on a rule of the match, and return any theory that is to be taken back to it."""
    visit = yield from visit_to(bench)
    return (yield from _play(streams, visit)).theory if visit else None


def _play(streams: Streams, attempt: Attempt) -> Flow[Reply]:
    """Play at the puzzle table, and return the reply that leads away from it."""
    puzzle, rows, trouble = attempt.puzzle, attempt.evidence.rows, None
    in_a_match = isinstance(attempt, Visit)
    streams.say(
        "",
        puzzle.title + ("." if in_a_match else f". Par {puzzle.par}."),
        *puzzle.about,
        *_progress_lines(attempt),
        *greeting(attempt).lines,
        _HOW + " /back returns to the match." * in_a_match,
    )
    while True:
        if attempt.record.trouble not in (None, trouble):
            streams.say(trouble := attempt.record.trouble or "")
        told, cost = len(rows), attempt.tally.cost
        reply = yield from answer(attempt, streams.ask(), by_script=not is_full_screen())
        streams.say(*_lines(attempt, told), *reply.lines)
        if reply.command is Command.QUIT:
            raise Quit
        if reply.puzzle or reply.theory is not None or (in_a_match and reply.command is Command.LADDER):
            return reply
        if reply.command is Command.EVIDENCE:
            streams.say(*_progress_lines(attempt))
        elif reply.command is Command.LADDER:
            streams.say(*attempt.record.ladder_lines(), "/puzzle N plays one, and /puzzle daily today's.")
        elif reply.tone is Tone.ENDED:
            streams.say("/next goes on, and /quit leaves.")
        elif attempt.tally.cost != cost:
            streams.say(_score_line(attempt))


def _progress_lines(attempt: Attempt) -> list[str]:
    has_spent = attempt.tally.cost or isinstance(attempt, Visit)
    return [*_lines(attempt), *known_so_far(attempt), *([_score_line(attempt)] if has_spent else [])]


def _lines(attempt: Attempt, start: int = 0) -> list[str]:
    """Describe the evidence from a row on, and then the line of cards that it has added to, if it is shown as one."""
    lines = [
        f"Counter-example. {row}" if row.source is Source.COUNTER_EXAMPLE and not row.is_a_move else str(row)
        for row in attempt.evidence.rows[start:]
    ]
    if lines and attempt.puzzle.as_a_line:
        places = [
            row.cards + (f" (refused: {' '.join(each.cards for each in refused)})" if refused else "")
            for row, refused in attempt.evidence.main_lines()[-1]
        ]
        lines.append(f"The line: {' '.join(places)}")
    return lines


def _score_line(attempt: Attempt) -> str:
    return " ".join(f"{name}: {figure}." for name, figure in attempt.score.items())
