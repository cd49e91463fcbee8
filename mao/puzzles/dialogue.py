"""What the player types in a puzzle, and the referee's replies. The console and plain mode share it."""

import re
from collections.abc import Sequence
from datetime import date
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, assert_never

from mao.core.speech import words_of
from mao.core.text import counted
from mao.errors import MaoError, Refused, Unreadable
from mao.evening.prompts import Busy, Flow, Option, Read
from mao.evening.read_back import in_prose
from mao.evening.writing import Purpose, Writing
from mao.evening.writing.typed import read_typed
from mao.puzzles import tour
from mao.puzzles.attempt import HINT_PRICES, WRONG_THEORY, Attempt, Half, Verdict
from mao.puzzles.commands import Command, help_page, read_command
from mao.puzzles.evidence import Refuted
from mao.puzzles.experiments import read_experiments
from mao.puzzles.ladder import after
from mao.puzzles.lookup import puzzle_called
from mao.puzzles.puzzle import Puzzle, puzzle_game
from mao.puzzles.record import star_marks
from mao.puzzles.visit import Visit
from mao.trials.describe import describe_outcome, one_line
from mao.trials.sameness import Comparison
from mao.trials.scenario import SEAT_NAMES, USUAL_SEATS
from rules_dsl import RuleError, read_back
from rules_dsl.reading import Reading

_NOT_IN_A_MATCH = (Command.HINT, Command.GIVE_UP, Command.NEXT, Command.PUZZLE)


class Tone(Enum):
    """The kind of a reply, which decides how a front end shows it."""

    PLAIN = auto()
    # A line that cost nothing and did nothing.
    SLIP = auto()
    WRONG = auto()
    ENDED = auto()
    # Too long for a corner of the screen.
    PAGE = auto()


class Reply(NamedTuple):
    """The referee's response to one typed line, and anything that the front end should do next."""

    lines: Sequence[str] = ()
    tone: Tone = Tone.PLAIN
    # The number of the move that it speaks of.
    about: int | None = None
    command: Command | None = None
    # The puzzle to go on to.
    puzzle: Puzzle | None = None
    # A theory to take back to the match, which judges it.
    theory: str | None = None


def answer(attempt: Attempt, line: str, *, by_script: bool = False) -> Flow[Reply]:
    """Carry out a typed line, whether it is an experiment or a command, and return the reply.

    A theory that isn't read whole opens in the builder, unless it came `by_script`.
    """
    try:
        if attempt.result and not line:
            line = f"/{Command.NEXT if after(attempt.puzzle) else Command.LADDER}"
        if not (asked := read_command(line)):
            return _experiment(attempt, line)
        command, text = asked
        if attempt.result and command in (Command.THEORY, Command.BUILD, Command.HINT, Command.GIVE_UP):
            raise Refused("This puzzle is over. /next goes on.")
        if command is Command.THEORY and not (by_script or _can_be_read(attempt, text)):
            attempt.last_theory, command = text or attempt.last_theory, Command.BUILD
        if isinstance(attempt, Visit) and (reply := _in_a_match(attempt, command, text)):
            return reply
        return (yield from _carry_out(attempt, command, text))
    except MaoError as refusal:
        return Reply([str(refusal)], Tone.SLIP)
    except RuleError as error:
        return Reply(
            [f"{error.problem} That costs nothing. /{Command.BUILD} finishes it by picking."], Tone.SLIP
        )


def _in_a_match(visit: Visit, command: Command, text: str) -> Reply | None:
    """Answer the commands that differ in a match. A theory that the evidence rules out never leaves the table."""
    if command in _NOT_IN_A_MATCH:
        raise Refused(f"There is no /{command} in a match. /back returns to it.")
    if command is Command.BUILD:
        return Reply(theory=_without_names(text or visit.last_theory))
    if command is not Command.THEORY:
        return None
    visit.last_theory, theory = text, _plain_form(visit, text)
    read_as, refuted = _read_as(theory), visit.evidence.refutation(theory)
    return _reply_to_a_theory(visit, read_as, refuted) if refuted else Reply(theory=theory)


def _experiment(attempt: Attempt, line: str) -> Reply:
    if _is_meant_as_a_theory(attempt, line):
        attempt.last_theory = line
        raise Unreadable(f"If that is your answer, start it with /{Command.THEORY}. Nothing was played.")
    attempt.experiment(line)
    return Reply(_guidance(attempt))


def _is_meant_as_a_theory(attempt: Attempt, line: str) -> bool:
    """Whether a line reads as a rule, so that "6s say hello" isn't charged for as a play of the 6 of spades."""
    try:
        said = [step.words for step in read_experiments(line).steps if step.cards and step.words]
    except Unreadable:
        return _can_be_read(attempt, line)
    if not said or words_of(said[0].strip("*")) in map(words_of, _phrases_heard(attempt)):
        return False
    # Only a friend's rule can depend on what is said.
    return not attempt.puzzle.is_a_friends or _can_be_read(attempt, line)


def _phrases_heard(attempt: Attempt) -> list[str]:
    return [each.strip("*") for each in attempt.evidence.heard]


def _without_names(theory: str) -> str:
    """Turn the name of the seat that deals into "the dealer", since that is all that a rule could mean by it."""
    return re.sub(rf"\b{SEAT_NAMES[USUAL_SEATS - 1]}(?:'s)?\b", "the dealer", theory, flags=re.IGNORECASE)


def _read(attempt: Attempt, theory: str) -> Reading:
    return read_typed(puzzle_game(), attempt.evidence.heard, (), _without_names(theory))


def _can_be_read(attempt: Attempt, theory: str) -> bool:
    return _read(attempt, theory).complete


def _plain_form(attempt: Attempt, theory: str) -> str:
    """Read a theory with the evidence's phrases in mind. Raises `RuleError`, or `Unreadable` if there is none."""
    reading = _read(attempt, theory)
    if reading.error:
        raise reading.error
    if not reading.complete:
        raise Unreadable(f"Put your rule after it, as in: /{Command.THEORY} {attempt.puzzle.wordings[0]}")
    return read_back([reading.rule])


def greeting(attempt: Attempt) -> Reply:
    """Return the reply that opens a puzzle."""
    example = f"An answer looks like: /{Command.THEORY} {attempt.puzzle.wordings[0]}"
    hidden = "Two hidden rules sit" if attempt.halves else "One hidden rule sits"
    base = f"Match the suit or the rank. {hidden} on top of that."
    if attempt.puzzle.as_a_line:
        base = "A hidden rule says which cards may join the line, and which are refused."
    return Reply([base, *(_guidance(attempt) or [example])])


def known_so_far(attempt: Attempt) -> list[str]:
    """Return the hints that have been taken, and the one of two rules that has been found."""
    kept = [f"One of the two: {_prose(attempt.kept.theory)}"] if attempt.kept and not attempt.result else []
    return [*(f"Hint: {hint}" for hint in attempt.hints), *kept]


def show_evidence(attempt: Attempt) -> Flow[None]:
    """Show every move so far on one page."""
    yield from Read("The evidence", [*map(str, attempt.evidence.rows), *known_so_far(attempt)])


def _guidance(attempt: Attempt) -> list[str]:
    return (
        [tour.guide(attempt.evidence.rows)] if attempt.puzzle is tour.PRACTICE and not attempt.result else []
    )


def preview(attempt: Attempt, line: str) -> Reply | None:
    """Show how the theory in a half-typed line would be read, if the line has one."""
    name, _, theory = line.partition(" ")
    if name.casefold() != f"/{Command.THEORY}" or not theory.strip():
        return None
    if _can_be_read(attempt, theory):
        return Reply([_read_as(_plain_form(attempt, theory))])
    return Reply(["The referee can't read all of that. Enter lets you finish it by picking, for free."])


def _carry_out(attempt: Attempt, command: Command, text: str) -> Flow[Reply]:
    match command:
        case Command.THEORY:
            attempt.last_theory = text
            theory = _plain_form(attempt, text)
            read_as = _read_as(theory)
            verdict = yield Busy("The referee is trying your theory…", partial(attempt.judge_theory, theory))
            attempt.accept(verdict)
            return _reply_to_a_theory(attempt, read_as, verdict)
        case Command.BUILD:
            built = yield from _built(attempt, _without_names(text or attempt.last_theory))
            return (yield from _carry_out(attempt, Command.THEORY, one_line(built))) if built else Reply()
        case Command.READ:
            return Reply([_read_as(_plain_form(attempt, text))])
        case Command.HINT:
            return Reply([f"Hint {attempt.tally.hints + 1} of {len(HINT_PRICES)}: {attempt.take_hint()}"])
        case Command.GIVE_UP:
            attempt.give_up()
            return Reply(_ending(attempt), Tone.ENDED)
        case Command.HELP:
            return Reply(help_page(attempt), Tone.PAGE)
        case Command.NEXT:
            return Reply(puzzle=after(attempt.puzzle) or attempt.record.next_on_the_ladder())
        case Command.PUZZLE if text:
            return Reply(puzzle=puzzle_called(text))
        case Command.PUZZLE:
            return Reply(command=Command.LADDER)
        case Command.LADDER | Command.EVIDENCE | Command.QUIT:
            return Reply(command=command)
    assert_never(command)


def _built(attempt: Attempt, start: str) -> Flow[str | None]:
    """Open a theory in the builder, and return it once its solver gives it as their answer."""
    heard, evidence = attempt.evidence.heard, Option("Read the evidence", partial(show_evidence, attempt))
    writing = Writing(
        Purpose.PUZZLE, "Your theory", [], puzzle_game(), USUAL_SEATS, heard, evidence=evidence, text=start
    )
    yield from writing.open()
    return (yield from writing.run())


def _read_as(theory: str) -> str:
    return f"Read as: {_prose(theory)}"


def _prose(text: str) -> str:
    return " ".join(map(str.strip, in_prose(puzzle_game(), text)))


def _reply_to_a_theory(attempt: Attempt, read_as: str, verdict: Verdict) -> Reply:
    if isinstance(verdict, Half):
        is_all_kept = read_as == _read_as(verdict.theory)
        found = "That is one of the two" if is_all_kept else "Only a part of that is one of the two"
        return Reply([read_as, f"{found}. It costs nothing, and is kept: now state the other."])
    if isinstance(verdict, Refuted):
        row, difference = verdict
        news = f"Move {row.number} already rules that out, so it costs nothing."
    elif verdict.example:
        row, difference = attempt.evidence.rows[-1], verdict.example
        price = (
            "Very nearly, so it costs nothing"
            if row.is_on_its_twin
            else f"Not quite, and that costs {WRONG_THEORY}"
        )
        news = f"{price}. Move {row.number} is a counter-example."
    else:
        return Reply(_ending(attempt), Tone.ENDED)
    _, baseline, by_rule = difference
    if attempt.halves:
        # What they agree on may be the work of the other rule.
        agreed = baseline.notes.keys() & by_rule.notes.keys()
        baseline, by_rule = (
            seen._replace(notes={key: note for key, note in seen.notes.items() if key not in agreed})
            for seen in (baseline, by_rule)
        )
    contrast = (
        f"{' '.join(row.deed.split())}. By the rule, {describe_outcome(by_rule, baseline)}. "
        f"By your theory, {describe_outcome(baseline, by_rule)}."
    )
    supposing = (
        [f"Supposing also: {'; '.join(verdict.supposed)}"]
        if isinstance(verdict, Comparison) and verdict.supposed
        else []
    )
    return Reply([read_as, news, *supposing, contrast], Tone.WRONG, row.number)


def _ending(attempt: Attempt) -> list[str]:
    """Return the lines that close a puzzle: the score, and the rule."""
    puzzle, result = attempt.puzzle, attempt.result
    first = attempt.record.result(puzzle)
    assert result and first
    score = f"Solved for {result.cost}, against a par of {puzzle.par}: {counted(result.stars, 'star')}."
    lines = [score if result.stars else "You gave up.", puzzle.told or f"The rule: {_prose(puzzle.rule)}"]
    if puzzle.told:
        lines.append(f"In the referee's words: {_prose(puzzle.rule)}")
    if puzzle is tour.PRACTICE:
        lines.append(tour.FAREWELL)
    elif first != result:
        lines.append(f"You had seen this one before, so the record says: {attempt.record.standing(puzzle)}.")
    return [*lines, "A line to share:", share_line(attempt)] if puzzle.day else lines


def share_line(attempt: Attempt) -> str:
    """Return a line to share that says how a daily puzzle went, and nothing of its rule."""
    puzzle, streak = attempt.puzzle, attempt.record.streaks(date.today())[0]
    result = attempt.record.result(puzzle)
    assert result
    parts = [
        f"Mao daily {puzzle.day} {star_marks(result.stars)}",
        f"{result.cost} (par {puzzle.par})" if result.stars else "gave up",
        counted(result.wrong_theories, "wrong turn") if result.wrong_theories else "",
        counted(result.hints, "hint") if result.hints else "",
        f"streak {streak}" if streak > 1 and puzzle.day == date.today() else "",
    ]
    return " | ".join(filter(None, parts))
