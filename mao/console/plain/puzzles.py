"""Puzzles, line by line."""

from collections.abc import Sequence

from mao.console.plain.streams import Streams
from mao.evening.prompts import Flow
from mao.puzzles.attempt import Attempt
from mao.puzzles.commands import Command
from mao.puzzles.dialogue import Tone, answer, greeting
from mao.puzzles.evidence import Row, Source
from mao.puzzles.puzzle import Puzzle
from mao.puzzles.record import Record

_HOW = "Type a card to try it, such as ks, or ks on 5s. /help tells the rest."


def plain_puzzles(puzzle: Puzzle | None) -> Flow[None]:
    """Play puzzles in plain mode, starting from this one or else the next on the ladder."""
    streams, record = Streams(), Record()
    puzzle = puzzle or record.next_on_the_ladder()
    while puzzle:
        puzzle = yield from _play(streams, Attempt(puzzle, record))


def _play(streams: Streams, attempt: Attempt) -> Flow[Puzzle | None]:
    """Play one puzzle, and return the one to go on to, if any."""
    puzzle, rows, trouble = attempt.puzzle, attempt.evidence.rows, None
    streams.say(
        "",
        f"{puzzle.title}. Par {puzzle.par}.",
        *puzzle.about,
        *_progress_lines(attempt),
        *greeting(attempt).lines,
        _HOW,
    )
    while True:
        if attempt.record.trouble not in (None, trouble):
            streams.say(trouble := attempt.record.trouble or "")
        told, cost = len(rows), attempt.tally.cost
        reply = yield from answer(attempt, streams.ask())
        streams.say(*_lines(rows[told:]), *reply.lines)
        if reply.puzzle or reply.command is Command.QUIT:
            return reply.puzzle
        if reply.command is Command.EVIDENCE:
            streams.say(*_progress_lines(attempt))
        elif reply.command is Command.LADDER:
            streams.say(*attempt.record.ladder_lines(), "/puzzle N plays one, and /puzzle daily today's.")
        elif reply.tone is Tone.ENDED:
            streams.say("/next goes on, and /quit leaves.")
        elif attempt.tally.cost != cost:
            streams.say(_spent(attempt))


def _progress_lines(attempt: Attempt) -> list[str]:
    hints = [f"Hint: {hint}" for hint in attempt.hints]
    return [*_lines(attempt.evidence.rows), *hints, *([_spent(attempt)] if attempt.tally.cost else [])]


def _lines(rows: Sequence[Row]) -> list[str]:
    return [
        f"Counter-example. {row}" if row.source is Source.COUNTER_EXAMPLE and not row.is_a_move else str(row)
        for row in rows
    ]


def _spent(attempt: Attempt) -> str:
    return f"Spent: {attempt.tally.cost}. Par: {attempt.puzzle.par}."
