from pathlib import Path

import pytest
import yaml

from mao.games import built_in_games, load_game
from mao.puzzles.attempt import HINT_PRICES, Attempt
from mao.puzzles.ladder import floors, ladder
from mao.puzzles.puzzle import WORDINGS, puzzle_game
from mao.puzzles.record import Record
from mao.trials.differential import TablePair
from mao.trials.sameness import compare
from rules_dsl import tree as t
from tests.trials.rewriting import one_step_changes

SOLUTIONS = yaml.safe_load((Path(__file__).parent / "solutions.yaml").read_text(encoding="utf-8"))
GAME = puzzle_game()


def sentences(text):
    return {sentence for rule in GAME.parse(text) for sentence in rule.sentences}


@pytest.mark.parametrize("puzzle", ladder(), ids=lambda puzzle: puzzle.title)
def test_its_solution_rules_out_its_near_misses_within_par(puzzle):
    solution, attempt = SOLUTIONS[puzzle.key.removeprefix("ladder ")], Attempt(puzzle, Record())
    shown = [row.surprising for row in attempt.evidence.rows if row.is_a_move]
    assert any(shown) and not all(shown)
    assert len(puzzle.hints) == len(HINT_PRICES)
    for line in solution["experiments"]:
        attempt.experiment(line)
    for theory in [*solution["near misses"], *one_step_changes(GAME, puzzle.rule)]:
        is_a_rewording = theory not in solution["near misses"]
        assert attempt.evidence.refutation(theory) or (
            is_a_rewording and compare(GAME, theory, puzzle.rule, 4).same
        ), theory
    assert attempt.tally.cost <= puzzle.par
    # A whole verdict on each would make this the slowest test of all.
    story = tuple(row.observation.step for row in attempt.evidence.rows)
    assert not TablePair.of_rules(GAME, solution["answer"], puzzle.rule).run(story).differs
    assert compare(GAME, solution["answer"], puzzle.rule, seats=4, effort=0.1).same


def test_it_has_forty_puzzles_or_more_each_with_a_name_of_its_own():
    assert len({puzzle.key for puzzle in ladder()}) == len(ladder()) >= 40
    assert [puzzle.number for puzzle in ladder()] == [*range(1, len(ladder()) + 1)]


def test_a_puzzle_that_was_renamed_keeps_its_number_and_its_place_in_the_record():
    first_titles = ["Tea Party", "Weathervane", "Pigeon Loft", "Acrobat", "Telescope", "Chairman's Balloon"]
    assert [puzzle.key for puzzle in ladder()[42:48]] == [f"ladder The {title}" for title in first_titles]


def test_no_puzzle_spoils_a_built_in_game():
    games = [load_game(name) for name in built_in_games()]
    rules = [rule for game in games for file in game.files for rule in game.rules_of(file)]
    theirs = {
        sentence for rule in rules for sentence in rule.sentences if not isinstance(sentence, t.Declare)
    }
    assert not [puzzle.title for puzzle in ladder() if sentences(puzzle.rule) & theirs]


def test_the_wordings_on_offer_can_be_read_and_answer_nothing():
    offered = {*WORDINGS, *(wording for floor in floors() for wording in floor.puzzles[0].wordings)}
    answers = set().union(*(sentences(puzzle.rule) for puzzle in ladder()))
    assert not [wording for wording in offered if sentences(wording) & answers]
