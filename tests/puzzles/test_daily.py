from datetime import date, timedelta
from functools import cache
from zlib import crc32

from mao.puzzles.attempt import Attempt
from mao.puzzles.daily import daily
from mao.puzzles.dialogue import reading
from mao.puzzles.record import Record


@cache
def a_year():
    return [daily(date(2027, 1, 1) + timedelta(days)) for days in range(365)]


def test_a_date_always_has_the_same_puzzle():
    """People compare their results, whichever release they have. Never record this again."""
    puzzles = [(puzzle.rule, puzzle.shown, puzzle.par) for puzzle in a_year()]
    assert crc32(repr(puzzles).encode()) == 0


def test_each_shows_its_rule_at_work_and_can_be_answered_on_one_line():
    record = Record()
    for puzzle in a_year():
        attempt = Attempt(puzzle, record)
        shown = [row.surprising for row in attempt.evidence.rows if row.is_a_move]
        assert any(shown) and not all(shown), puzzle
        assert attempt.weigh(reading(puzzle.rule)).same
        assert "___" in puzzle.hints[-1]


def test_few_come_twice_in_a_year():
    assert len({puzzle.rule for puzzle in a_year()}) > 330
