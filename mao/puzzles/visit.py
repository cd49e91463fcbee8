"""A visit to the puzzle table from a match, to try cards on one added rule with no other in force."""

import json
from functools import partial
from typing import Any

from mao.errors import MaoError
from mao.evening.bench import CARDS_FOR_A_POINT, Bench, price
from mao.evening.prompts import Busy, Flow, Read
from mao.games import RuleFile
from mao.puzzles.attempt import Attempt
from mao.puzzles.puzzle import Puzzle
from mao.puzzles.record import Record
from mao.puzzles.sharing import puzzle_of
from mao.trials.describe import USUAL_HAND_NOTE
from rules_dsl import RuleError

_ABOUT = (
    f"Only this rule is in force here. Every {CARDS_FOR_A_POINT} cards cost 1 insight.",
    "A new pile forgets the last, and the card that starts it is no part of a run.",
    f"{USUAL_HAND_NOTE} Try: ks with 2 left",
)


class Visit(Attempt):
    """An attempt that is saved with its match, and paid for in insight. The match judges its theories."""

    def __init__(self, puzzle: Puzzle, bench: Bench) -> None:
        self.bench = bench
        super().__init__(puzzle, Record())
        self._save()

    @property
    def score(self) -> dict[str, int]:
        cards = self.tally.experiments
        return {"Insight spent": price(cards), "Cards left": price(cards) * CARDS_FOR_A_POINT - cards}

    def _keep(self, state: object) -> None:
        lines = [*map(str, self.evidence.rows)]
        self.bench.keep(self.tally.experiments, json.dumps(state), lines, self.evidence.heard)

    def _saved(self) -> Any:
        return self.bench.kept and json.loads(self.bench.kept.state)


def visit_to(bench: Bench) -> Flow[Visit | None]:
    """Set the table for a rule of the match, or say that it can't be done."""
    if puzzle := (yield from Busy("The table is being laid…", partial(_puzzle_for, bench))):
        return Visit(puzzle, bench)
    yield from Read("No experiments", ["That rule can't be shown by itself, so this has cost nothing."])
    return None


def _puzzle_for(bench: Bench) -> Puzzle | None:
    try:
        return puzzle_of(RuleFile("", bench.rule))._replace(title=f"Rule {bench.number}", about=_ABOUT)
    except (MaoError, RuleError):
        return None
