"""One go at a puzzle: what has been tried, what it has cost, and how it ended. It is saved after every line."""

from dataclasses import dataclass, replace
from datetime import date
from math import inf
from typing import Any, NamedTuple

from mao.core.cards import Card, read_card
from mao.core.moves import Verb
from mao.errors import Refused
from mao.puzzles.evidence import Evidence, Refuted, Source
from mao.puzzles.experiments import read_experiments
from mao.puzzles.puzzle import Puzzle, halves_of, puzzle_game
from mao.puzzles.record import Record, Result
from mao.trials.features import LISTENING, Feature
from mao.trials.rule_under_test import RuleUnderTest
from mao.trials.sameness import Comparison, compare
from mao.trials.scenario import USUAL_SEATS, NewPile, Step
from rules_dsl import read_back
from rules_dsl import tree as t

WRONG_THEORY = 3
HINT_PRICES = (2, 3, 4)


class Half(NamedTuple):
    """A theory that is just one of a puzzle's two rules: the first or the second."""

    place: int
    theory: str


Verdict = Refuted | Half | Comparison


@dataclass
class Tally:
    """What a solver has used so far: experiments, wrong theories and hints."""

    experiments: int = 0
    wrong_theories: int = 0
    hints: int = 0

    @property
    def cost(self) -> int:
        """The score so far, to set against par. Lower is better."""
        return self.experiments + WRONG_THEORY * self.wrong_theories + sum(HINT_PRICES[: self.hints])


class Attempt:
    """One solver's go at a puzzle, saved after every line."""

    def __init__(self, puzzle: Puzzle, record: Record) -> None:
        """Start a puzzle, or go on from where it was left."""
        self.puzzle, self.record = puzzle, record
        self.evidence, self.tally = Evidence(puzzle.rule, as_a_line=puzzle.as_a_line), Tally()
        self.last_theory = ""
        self.halves = halves_of(puzzle.rule)
        self.kept: Half | None = None
        self.result: Result | None = None
        self._listens = RuleUnderTest(puzzle_game(), puzzle.rule).mentions(LISTENING | Feature.CHOICE)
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
    def score(self) -> dict[str, int]:
        """The figures that say how it is going, by name."""
        return {"Spent": self.tally.cost, "Par": self.puzzle.par}

    @property
    def hints(self) -> tuple[str, ...]:
        """The hints that have been taken."""
        return self.puzzle.hints[: self.tally.hints]

    def experiment(self, line: str) -> None:
        """Play a typed line of moves, and charge for them. Raises `Unreadable`, at no cost."""
        moves = self._play(line, Source.OWN)
        self.tally.experiments += 0 if self.result else moves
        self._save()

    def take_hint(self) -> str:
        """Charge for the next hint, and return it. Raises `Refused` if there are no more."""
        if self.tally.hints == len(HINT_PRICES):
            raise Refused("There are no more hints. /giveup shows the rule.")
        self.tally.hints += 1
        self._save()
        return self.hints[-1]

    def judge_theory(self, theory: str) -> Verdict:
        """Test each thing that a theory could mean against the evidence and the rule, and give the kindest verdict.

        It changes nothing, and may take a second. Raises `RuleError`.
        """
        plain, verdicts = puzzle_game().plain_text(theory), []
        for reading in self._readings(plain):
            verdicts.append(self._judge(reading))
            if _is_right(verdicts[-1]):
                return verdicts[-1]
        for place in range(len(self.halves)):
            verdict = self._judge_as_half(plain, place)
            if _is_right(verdict):
                if self.kept and self.kept.place != place:
                    return verdict
                # The other rule can hide a wrong part, which must not be kept as if it were right.
                right = (part for part in halves_of(plain) if _is_right(self._judge_as_half(part, place)))
                return Half(place, next(right, theory))
            # A wrong theory of one rule should be shown wrong about that one, and not about the other.
            verdicts += [] if halves_of(plain) else [verdict]
        return max(verdicts, key=lambda each: each.row.number if isinstance(each, Refuted) else inf)

    def _readings(self, theory: str) -> list[str]:
        """List what a theory could mean as the whole answer. On a line, "instead of matching" may go unsaid."""
        readings = [theory]
        if self.kept and not halves_of(theory):
            readings.append(f"{puzzle_game().plain_text(self.kept.theory)}\n{theory}")
        if self.puzzle.as_a_line:
            readings.append(read_back(t.mapped(puzzle_game().parse(theory), _instead_of_matching)))
        return [*dict.fromkeys(readings)]

    def _judge_as_half(self, theory: str, place: int) -> Refuted | Comparison:
        return self._judge("\n".join([*self.halves[:place], theory, *self.halves[place + 1 :]]))

    def _judge(self, theory: str) -> Refuted | Comparison:
        return self.evidence.refutation(theory) or compare(
            puzzle_game(), theory, self.puzzle.rule, USUAL_SEATS
        )

    def accept(self, verdict: Verdict) -> None:
        """Apply a verdict from `judge_theory`: end the puzzle, keep half of it, or charge for a counter-example."""
        if isinstance(verdict, Comparison) and verdict.example:
            for step in verdict.example.scenario:
                self.evidence.add(step, Source.COUNTER_EXAMPLE)
            self.tally.wrong_theories += not self.evidence.rows[-1].is_on_its_twin
        elif isinstance(verdict, Half):
            self.kept = verdict
        elif _is_right(verdict):
            self._end(self.stars)
        self._save()

    def give_up(self) -> None:
        """End the puzzle with no stars."""
        self._end(0)

    def _end(self, stars: int) -> None:
        tally = self.tally
        self.result = Result(
            stars, tally.cost, tally.experiments, tally.wrong_theories, tally.hints, str(date.today())
        )
        self.record.finish(self.puzzle, self.result)

    def _play(self, line: str, source: Source) -> int:
        """Add a line's moves to the evidence, and return how many were made."""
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
            if source is Source.OWN and not evidence.rows[-1].observation.stood:
                return made
        return len(steps)

    def _save(self) -> None:
        if not self.result:
            steps = [[row.source, _stored(row.observation.step)] for row in self.evidence.rows]
            self._keep(
                {"steps": steps, "tally": vars(self.tally), "theory": self.last_theory, "kept": self.kept}
            )

    def _resume(self) -> bool:
        if saved := self._saved():
            self.tally, self.last_theory = Tally(**saved["tally"]), saved["theory"]
            self.kept = Half(*saved["kept"]) if saved.get("kept") else None
            for source, step in saved["steps"]:
                self.evidence.add(_restored(step), Source(source))
        return bool(saved)

    def _keep(self, state: object) -> None:
        self.record.keep(self.puzzle, state)

    def _saved(self) -> Any:
        return self.record.under_way(self.puzzle)


def _instead_of_matching(node: t.Node) -> t.Node:
    if isinstance(node, t.Only) or (isinstance(node, t.Permit) and not node.tolls):
        return replace(node, instead_of_matching=True)
    return node


def _is_right(verdict: Verdict) -> bool:
    # What is left to the players' honour can't be found by experiment, so it needn't be in the answer.
    return isinstance(verdict, Comparison) and not verdict.example


def _stored(step: NewPile | Step) -> dict[str, Any]:
    """Turn a step into plain data for the record."""

    def plain(value: object) -> object:
        if isinstance(value, Card):
            return value.code
        return [*map(plain, value)] if isinstance(value, tuple) else value

    return {name: plain(value) for name, value in step._asdict().items()}


def _restored(stored: dict[str, Any]) -> NewPile | Step:
    """Turn plain data from the record back into a step."""
    fields: Any = {name: tuple(value) if isinstance(value, list) else value for name, value in stored.items()}
    if "card" in fields:
        return NewPile(**fields | {"card": read_card(fields["card"])})
    cards = {name: tuple(map(read_card, fields[name])) for name in ("cards", "holding")}
    fields["others_holding"] = tuple(tuple(map(read_card, hand)) for hand in stored.get("others_holding", ()))
    return Step(
        **fields | cards | {"verb": Verb(fields["verb"]), "coming": read_card(fields["coming"] or "")}
    )
