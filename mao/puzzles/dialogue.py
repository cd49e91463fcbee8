"""What the player types in a puzzle, and the referee's replies. The console and plain mode share it."""

from collections.abc import Sequence
from datetime import date
from enum import Enum, StrEnum, auto
from functools import partial
from typing import NamedTuple, assert_never

from mao.core.text import counted
from mao.errors import MaoError, Refused, Unreadable
from mao.evening.prompts import Busy, Flow
from mao.puzzles import tour
from mao.puzzles.attempt import HINT_PRICES, WRONG_THEORY, Attempt, Refuted
from mao.puzzles.choosing import puzzle_called
from mao.puzzles.ladder import after
from mao.puzzles.puzzle import Puzzle, puzzle_game
from mao.puzzles.record import star_marks
from mao.trials.sameness import Comparison
from mao.trials.sameness.telling import one_line, what_came_of_it
from rules_dsl import RuleError
from rules_dsl.errors import near_miss

_BASE_RULE = "Match the suit or the rank. One hidden rule sits on top of that."

_RARER_EXPERIMENTS = (
    "A friend's rule may need other experiments",
    "  draw 4c          draw that card; or pass",
    "  5h+5c            two cards at once",
    "  Cal: ks          Cal plays it, whoever's turn it is",
    "  ks with 1 left   the player has one card left",
    "  ks hello         with some words, or a *gesture*",
    '  "hello           words alone',
)


class Command(StrEnum):
    THEORY = "theory"
    READ = "read"
    HINT = "hint"
    GIVE_UP = "giveup"
    HELP = "help"
    NEXT = "next"
    PUZZLE = "puzzle"
    # The front end carries these out.
    LADDER = "ladder"
    EVIDENCE = "evidence"
    QUIT = "quit"


class Tone(Enum):
    PLAIN = auto()
    # A line that cost nothing and did nothing.
    SLIP = auto()
    WRONG = auto()
    ENDED = auto()
    # Too long for a corner of the screen.
    PAGE = auto()


class Reply(NamedTuple):
    lines: Sequence[str] = ()
    tone: Tone = Tone.PLAIN
    # The number of the move that it speaks of.
    about: int | None = None
    command: Command | None = None
    # The puzzle to go on to.
    puzzle: Puzzle | None = None
    # Theories that may have been meant.
    offers: Sequence[str] = ()


def answer(attempt: Attempt, line: str) -> Flow[Reply]:
    try:
        if attempt.result and not line:
            line = f"/{Command.NEXT if after(attempt.puzzle) else Command.LADDER}"
        if not line.startswith("/"):
            attempt.experiment(line)
            return Reply(_guidance(attempt))
        command, text = read_command(line)
        if attempt.result and command in (Command.THEORY, Command.HINT, Command.GIVE_UP):
            raise Refused("This puzzle is over. /next goes on.")
        return (yield from _carry_out(attempt, command, text))
    except MaoError as refusal:
        return Reply([str(refusal)], Tone.SLIP)
    except RuleError as error:
        return Reply(
            [f"{error.problem} That costs nothing.", *error.fix.splitlines()], Tone.SLIP, offers=error.offers
        )


def greeting(attempt: Attempt) -> Reply:
    example = f"An answer looks like: /{Command.THEORY} {attempt.puzzle.wordings[0]}"
    return Reply([_BASE_RULE, *(_guidance(attempt) or [example])])


def _guidance(attempt: Attempt) -> list[str]:
    return (
        [tour.guide(attempt.evidence.rows)] if attempt.puzzle is tour.PRACTICE and not attempt.result else []
    )


def preview(line: str) -> Reply | None:
    """How the theory in a line would be read, if the line has one."""
    name, _, theory = line.partition(" ")
    if name.casefold() != f"/{Command.THEORY}" or not theory.strip():
        return None
    try:
        return Reply([f"Read as: {reading(theory)}"])
    except RuleError:
        return Reply(["The referee can't read that yet. Enter says why, for free."])


def read_command(line: str) -> tuple[Command, str]:
    name, _, text = " ".join(line.removeprefix("/").split()).partition(" ")
    name = name.casefold().rstrip(":").replace("-", "")
    name = "giveup" if name == "give" else name
    if name not in tuple(Command):
        raise Unreadable(f"There is no such command. Did you mean /{near_miss(name, Command) or 'help'}?")
    return Command(name), text


def reading(theory: str) -> str:
    """The plain form, on one line that can be typed back. Raises `RuleError`."""
    return one_line(puzzle_game().plain_text(theory))


def _carry_out(attempt: Attempt, command: Command, text: str) -> Flow[Reply]:
    match command:
        case Command.THEORY:
            attempt.last_theory = text
            read_as = _read_as(attempt, text)
            verdict = yield Busy("The referee is trying your theory…", partial(attempt.weigh, text))
            attempt.accept(verdict)
            return _on_a_theory(attempt, read_as, verdict)
        case Command.READ:
            return Reply([_read_as(attempt, text)])
        case Command.HINT:
            return Reply([f"Hint {attempt.tally.hints + 1} of {len(HINT_PRICES)}: {attempt.take_hint()}"])
        case Command.GIVE_UP:
            attempt.give_up()
            return Reply(_ending(attempt), Tone.ENDED)
        case Command.HELP:
            return Reply(_help(attempt), Tone.PAGE)
        case Command.NEXT:
            return Reply(puzzle=after(attempt.puzzle) or attempt.record.next_on_the_ladder())
        case Command.PUZZLE if text:
            return Reply(puzzle=puzzle_called(text))
        case Command.PUZZLE:
            return Reply(command=Command.LADDER)
        case Command.LADDER | Command.EVIDENCE | Command.QUIT:
            return Reply(command=command)
    assert_never(command)


def _read_as(attempt: Attempt, theory: str) -> str:
    if not (plain := reading(theory)):
        raise Unreadable(f"Put your rule after it, as in: /{Command.THEORY} {attempt.puzzle.wordings[0]}")
    return f"Read as: {plain}"


def _on_a_theory(attempt: Attempt, read_as: str, verdict: Refuted | Comparison) -> Reply:
    if isinstance(verdict, Refuted):
        row, difference = verdict
        news = f"Move {row.number} already rules that out, so it costs nothing."
    elif verdict.example:
        row, difference = attempt.evidence.rows[-1], verdict.example
        news = f"Not quite, and that costs {WRONG_THEORY}. Move {row.number} is a counter-example."
    else:
        return Reply(_ending(attempt), Tone.ENDED)
    _, by_theory, by_rule = difference
    contrast = (
        f"{' '.join(row.deed.split())}. By the rule, {what_came_of_it(by_rule, by_theory)}. "
        f"By your theory, {what_came_of_it(by_theory, by_rule)}."
    )
    supposing = (
        [f"Supposing also: {'; '.join(verdict.props)}"]
        if isinstance(verdict, Comparison) and verdict.props
        else []
    )
    return Reply([read_as, news, *supposing, contrast], Tone.WRONG, row.number)


def _ending(attempt: Attempt) -> list[str]:
    puzzle, result = attempt.puzzle, attempt.result
    first = attempt.record.result(puzzle)
    assert result and first
    score = f"Solved for {result.cost}, against a par of {puzzle.par}: {counted(result.stars, 'star')}."
    lines = [score if result.stars else "You gave up.", puzzle.told or f"The rule: {reading(puzzle.rule)}"]
    if puzzle.told and not result.stars:
        lines.append(f"In the referee's words: {reading(puzzle.rule)}")
    if puzzle is tour.PRACTICE:
        lines.append(tour.FAREWELL)
    elif first != result:
        lines.append(f"You had seen this one before, so the record says: {attempt.record.standing(puzzle)}.")
    return [*lines, "A line to share:", share_line(attempt)] if puzzle.day else lines


def share_line(attempt: Attempt) -> str:
    """It says how the day went, and nothing of the rule."""
    puzzle, streak = attempt.puzzle, attempt.record.streaks(date.today())[0]
    result = attempt.record.result(puzzle)
    assert result
    parts = [
        f"Mao daily {puzzle.day} {star_marks(result.stars)}",
        f"{result.cost} (par {puzzle.par})" if result.stars else "beaten",
        counted(result.wrong_theories, "wrong turn") if result.wrong_theories else "",
        counted(result.hints, "hint") if result.hints else "",
        f"streak {streak}" if streak > 1 and puzzle.day == date.today() else "",
    ]
    return " | ".join(filter(None, parts))


def _help(attempt: Attempt) -> list[str]:
    prices = ", then ".join(map(str, HINT_PRICES))
    return [
        "Experiments cost 1 a move. You play every seat, with any card that you like.",
        "  ks           the king of spades, on the top card (ah, 10d, qc...)",
        "  ks on 5s     the same, on a new pile that starts with the 5 of spades",
        "  2h 3h 4h     one after another",
        "  An ace is 1, a jack 11, a queen 12 and a king 13.",
        "  A new pile forgets the last, and the card that starts it is no part of a run.",
        "Answers",
        f"  /theory RULE  in your own words. A wrong one costs {WRONG_THEORY} and gets a counter-example, unless the "
        "evidence already rules it out.",
        "  /read RULE    how the referee would read it, for free",
        f"  /hint         costs {prices}",
        "  /giveup       shows the rule",
        "  /next  /puzzle N  /ladder  /evidence  /quit   Your place is kept.",
        "Ways to say a rule of this sort",
        *(f"  {wording}" for wording in attempt.puzzle.wordings),
        "Stars",
        f"  Three for {attempt.puzzle.par} (par) or less, two for up to twice that, and else one.",
        *([] if attempt.puzzle.told or attempt.puzzle.day else _RARER_EXPERIMENTS),
    ]
