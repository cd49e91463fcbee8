"""One go at a puzzle: what has been tried, what it has cost, and how it ended. It is saved after every line."""

from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

from mao.core.cards import Card, read_card
from mao.core.moves import Verb
from mao.errors import Refused
from mao.puzzles.evidence import Evidence, Row, Source
from mao.puzzles.experiments import read_experiments
from mao.puzzles.puzzle import Puzzle, puzzle_game
from mao.puzzles.record import Record, Result
from mao.trials.bench import Bench
from mao.trials.sameness import Comparison, Difference, compare
from mao.trials.sameness.interests import Interests
from mao.trials.sameness.steps import USUAL_SEATS, NewPile, Step
from mao.trials.sameness.twins import Twins
from rules_dsl import tree as t

WRONG_THEORY = 3
HINT_PRICES = (2, 3, 4)


class Refuted(NamedTuple):
    """A theory that the evidence already rules out."""

    row: Row
    difference: Difference


@dataclass
class Tally:
    experiments: int = 0
    wrong_theories: int = 0
    hints: int = 0

    @property
    def cost(self) -> int:
        return self.experiments + WRONG_THEORY * self.wrong_theories + sum(HINT_PRICES[: self.hints])


class Attempt:
    def __init__(self, puzzle: Puzzle, record: Record) -> None:
        """It goes on from where the puzzle was left, if it was."""
        self.puzzle, self.record = puzzle, record
        self.evidence, self.tally = Evidence(puzzle.rule), Tally()
        self.last_theory = ""
        self.result: Result | None = None
        interests = Interests([Bench(puzzle_game(), puzzle.rule)])
        self._listens = interests.listens or bool(interests.parts(t.Choose))
        if not self._resume():
            for line in puzzle.shown:
                self._play(line, Source.SHOWN)
            for step in puzzle.example:
                self.evidence.add(step, Source.SHOWN)

    @property
    def stars(self) -> int:
        """What solving it now would earn."""
        cost, par = self.tally.cost, self.puzzle.par
        return 3 if cost <= par else 2 if cost <= 2 * par else 1

    @property
    def hints(self) -> tuple[str, ...]:
        return self.puzzle.hints[: self.tally.hints]

    def experiment(self, line: str) -> None:
        """Raises `Unreadable`, at no cost."""
        moves = self._play(line, Source.OWN)
        self.tally.experiments += 0 if self.result else moves
        self._save()

    def take_hint(self) -> str:
        if self.tally.hints == len(HINT_PRICES):
            raise Refused("There are no more hints. /giveup shows the rule.")
        self.tally.hints += 1
        self._save()
        return self.hints[-1]

    def weigh(self, theory: str) -> Refuted | Comparison:
        """It changes nothing, and may take half a second. Raises `RuleError`."""
        twins = Twins(puzzle_game(), theory, self.puzzle.rule)
        for row in self.evidence.rows:
            if difference := twins.take(row.seen.step):
                return Refuted(row, difference)
        return compare(puzzle_game(), theory, self.puzzle.rule, USUAL_SEATS)

    def accept(self, verdict: Refuted | Comparison) -> None:
        if isinstance(verdict, Comparison) and verdict.example:
            self.tally.wrong_theories += 1
            for step in verdict.example.story:
                self.evidence.add(step, Source.COUNTER_EXAMPLE)
        elif isinstance(verdict, Comparison):
            # What is left to the players' honour can't be found by experiment, so it needn't be in the answer.
            self._end(self.stars)
        self._save()

    def give_up(self) -> None:
        self._end(0)

    def _end(self, stars: int) -> None:
        tally = self.tally
        self.result = Result(
            stars, tally.cost, tally.experiments, tally.wrong_theories, tally.hints, str(date.today())
        )
        self.record.finish(self.puzzle, self.result)

    def _play(self, line: str, source: Source) -> int:
        """Returns how many moves were made."""
        evidence, (on, seat, steps) = self.evidence, read_experiments(line)
        if on and not (steps and evidence.is_open and on is evidence.top):
            evidence.add(NewPile(on, seed=len(evidence.rows)), source)
        for made, step in enumerate(steps, 1):
            if not evidence.is_open:
                evidence.add(NewPile(evidence.top, seed=len(evidence.rows)), source)
            if seat is not None:
                step, seat = step._replace(seats_on=(seat - evidence.turn) % USUAL_SEATS), None
            # Saying a phrase would only hide that it was owed.
            deaf = not (self._listens or step.verb is Verb.SAY)
            evidence.add(step._replace(words="") if deaf else step, source)
            # The rest were meant to go on this card. The shown plays are chosen knowing better.
            if source is Source.OWN and not evidence.rows[-1].seen.stood:
                return made
        return len(steps)

    def _save(self) -> None:
        if not self.result:
            steps = [[row.source, _stored(row.seen.step)] for row in self.evidence.rows]
            self.record.keep(
                self.puzzle, {"steps": steps, "tally": vars(self.tally), "theory": self.last_theory}
            )

    def _resume(self) -> bool:
        if saved := self.record.under_way(self.puzzle):
            self.tally, self.last_theory = Tally(**saved["tally"]), saved["theory"]
            for source, step in saved["steps"]:
                self.evidence.add(_restored(step), Source(source))
        return bool(saved)


def _stored(step: NewPile | Step) -> dict[str, Any]:
    def plain(value: object) -> object:
        if isinstance(value, Card):
            return value.code
        return [*map(plain, value)] if isinstance(value, tuple) else value

    return {name: plain(value) for name, value in step._asdict().items()}


def _restored(stored: dict[str, Any]) -> NewPile | Step:
    fields: Any = {name: tuple(value) if isinstance(value, list) else value for name, value in stored.items()}
    if "card" in fields:
        return NewPile(**fields | {"card": read_card(fields["card"])})
    cards = {name: tuple(map(read_card, fields[name])) for name in ("cards", "holding")}
    return Step(
        **fields | cards | {"verb": Verb(fields["verb"]), "coming": read_card(fields["coming"] or "")}
    )
