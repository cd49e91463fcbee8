"""Whether a year of daily puzzles can be solved: each must show its rule at work, and accept it reworded.

Run: python -m tests.benchmarks.dailies [DAYS]
"""

import sys
from collections import Counter
from datetime import date, timedelta

from mao.puzzles.daily import daily
from mao.puzzles.evidence import Evidence, Source
from mao.puzzles.experiments import read_experiments
from mao.puzzles.puzzle import puzzle_game
from mao.trials.sameness import compare
from mao.trials.scenario import USUAL_SEATS, NewPile
from tests.trials.rewriting import rewordings


def shows_its_rule(puzzle):
    evidence, (on, _, steps) = Evidence(puzzle.rule), read_experiments(puzzle.shown[0])
    for step in (NewPile(on), *steps):
        evidence.add(step, Source.SHOWN)
    return 0 < sum(row.surprising for row in evidence.rows) < len(steps)


def main(days=365):
    game, counts = puzzle_game(), Counter()
    for day in range(int(days)):
        puzzle = daily(date(2027, 1, 1) + timedelta(day))
        theory = [puzzle.rule, *rewordings(game, puzzle.rule)][-1]
        counts["show their rule at work"] += shows_its_rule(puzzle)
        counts["are solved"] += compare(game, theory, puzzle.rule, USUAL_SEATS).same
    print(f"Of {days} dailies:", *(f"{count:4} {what}" for what, count in counts.items()), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
