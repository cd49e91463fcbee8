from calendar import SUNDAY
from datetime import date, timedelta
from zlib import crc32

from mao.puzzles.attempt import Attempt
from mao.puzzles.daily import daily, daily_rule
from mao.puzzles.dialogue import greeting, reading
from mao.puzzles.record import Record

A_YEAR = [date(2027, 1, 1) + timedelta(days) for days in range(365)]
# Every form of rule comes up in four weeks.
FOUR_WEEKS = A_YEAR[:28]


def test_a_date_always_has_the_same_puzzle():
    """People compare their results, whichever release they have, so these must never be recorded again."""
    assert crc32(repr([*map(daily_rule, A_YEAR)]).encode()) == 3829850742
    openings = [(it.shown if it.day.weekday() < SUNDAY else (), it.par) for it in map(daily, FOUR_WEEKS)]
    assert crc32(repr(openings).encode()) == 3106259738


def test_sunday_says_that_it_has_two_rules_and_opens_with_each_at_work():
    for day in (day for day in A_YEAR if day.weekday() == SUNDAY):
        attempt = Attempt(daily(day), Record())
        assert "Two hidden rules" in greeting(attempt).lines[0]
        assert [bool(attempt.evidence.refutation(half)) for half in attempt.halves] == [True, True], day


def test_some_dates_spelled_out():
    assert [daily_rule(date(2027, month, 1)) for month in (1, 3, 6)] == [
        "a odd card may not be played if value + previous value is more than 17",
        'when a even diamond is played: the player must say "Periwinkle"',
        'when a red card is played on a even card: the player must do "yawn"',
    ]


def test_a_years_rules_can_each_be_typed_on_one_line_and_few_come_twice():
    answers = [reading(daily_rule(day)) for day in A_YEAR]
    assert [*map(reading, answers)] == answers
    assert len(set(answers)) > 320


def test_each_shows_its_rule_at_work_and_has_a_last_hint_that_leaves_something_to_find():
    for puzzle in map(daily, FOUR_WEEKS):
        shown = [row.surprising for row in Attempt(puzzle, Record()).evidence.rows if row.is_a_move]
        assert any(shown) and not all(shown), puzzle
        assert "___" in puzzle.hints[-1]
