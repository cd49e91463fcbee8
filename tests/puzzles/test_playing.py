from datetime import date

import pytest

from mao.evening.prompts import Busy
from mao.puzzles.attempt import Attempt
from mao.puzzles.daily import daily
from mao.puzzles.dialogue import Tone, answer, known_so_far
from mao.puzzles.ladder import ladder
from mao.puzzles.puzzle import Puzzle
from mao.puzzles.record import Record, Result
from tests.evening.hosting import answered

RULE = 'when a black 9 is played: the player must say "Hello"'
RIGHT = f"/theory {RULE}"


def start(rule=RULE):
    return Attempt(Puzzle("test", "Test", (), rule, 3, ("9s on 4s 4s",), ("One", "Two", "Three")), Record())


def typed(attempt, *lines):
    """Returns the last reply."""
    for line in lines:
        flow, result = answer(attempt, line, by_script=True), None
        try:
            while isinstance(prompt := flow.send(result), Busy):
                result = prompt.work()
        except StopIteration as end:
            reply = end.value
    return reply


def last_rows(attempt, count=1):
    return [str(row) for row in attempt.evidence.rows[-count:]]


@pytest.mark.parametrize(
    ("line", "rows"),
    [
        ("KS", ["3. Cal K♠ on 4♠: allowed. Next: Dot."]),
        ("king of spades on 4♠", ["3. Cal K♠ on 4♠: allowed. Next: Dot."]),
        ("9c on 9h", ["A new pile starts with 9♥.", '3. Ada 9♣ on 9♥: must say "Hello". Next: Ben.']),
        ("9s hello", ['3. Cal 9♠ on 4♠: must say "Hello". Next: Dot.']),
        ("as, ah", ["3. Cal A♠ on 4♠: allowed. Next: Dot.", "4. Dot A♥ on A♠: allowed. Next: Ada."]),
        ("2s and then 3s", ["3. Cal 2♠ on 4♠: allowed. Next: Dot.", "4. Dot 3♠ on 2♠: allowed. Next: Ada."]),
        ("2h 3h 4h", ["3. Cal 2♥ on 4♠: no match. Next: Cal."]),
        ("Ada: 2s", ["3. Ada 2♠ on 4♠: out of turn. Next: Cal."]),
        ("draw 2h", ["3. Cal draws 2♥: allowed. Next: Dot."]),
        ("2s with 0 left", ["3. Cal plays 2♠ on 4♠ (with 0 cards left): wins the hand."]),
    ],
)
def test_any_card_can_be_tried_on_any_card(line, rows):
    attempt = start()
    typed(attempt, line)
    assert last_rows(attempt, len(rows)) == rows
    assert attempt.tally.cost == sum(row[0].isdigit() for row in rows)


def test_a_surprise_in_the_order_of_play_tells_a_skip_from_a_reversal():
    skip, reversal = start("when a 4 is played: skip 2 players"), start("when a 4 is played: reverse")
    assert last_rows(skip) == ["2. Ben 4♠ on 9♠: Cal and Dot are skipped. Next: Ada."]
    assert last_rows(reversal) == ["2. Ben 4♠ on 9♠: play reverses. Next: Ada."]


@pytest.mark.parametrize(
    "line",
    [
        "",
        "hello",
        "jk",
        "ks on",
        "ks on 14s",
        "ks " * 21,
        "/theory",
        "/theory zzz",
        "/theory # hm",
        "/thoery",
        "/puzzle 0",
        "/",
        "9s say hello",
        "next player draws a card",
    ],
)
def test_a_slip_costs_nothing(line):
    attempt = start()
    assert typed(attempt, line).tone is Tone.SLIP
    assert (attempt.tally.cost, len(attempt.evidence.rows)) == (0, 3)


def test_a_theory_without_its_command_is_kept_and_never_played_as_a_card():
    attempt = Attempt(ladder()[1], Record())
    for line in ("6s say mind the step", "6s are the ones", "kings say bravo"):
        assert "/theory" in typed(attempt, line).lines[0]
        assert (attempt.last_theory, attempt.tally.cost) == (line, 0)
    typed(attempt, "6d mind the step")
    assert attempt.tally.cost == 1


@pytest.mark.parametrize(
    ("line", "tone"), [("?", Tone.PAGE), ("Give up", Tone.ENDED), (RIGHT[1:], Tone.ENDED)]
)
def test_a_command_needs_no_slash(line, tone):
    assert typed(start(), line).tone is tone


def test_a_theory_that_is_not_understood_is_never_sent_to_the_players_honour():
    reply = typed(start(), "/theory zzz when the moon is full")
    assert "honour" not in " ".join(reply.lines)
    assert "/build" in reply.lines[-1]


def test_a_wrong_theory_costs_only_if_the_evidence_allows_it():
    attempt = start()
    reply = typed(attempt, "/theory spades say hello")
    assert (reply.about, attempt.tally.cost) == (2, 0)
    reply = typed(attempt, "/theory 9s say hello")
    assert (reply.about, attempt.tally.cost) == (3, 3)
    assert attempt.evidence.rows[-1].observation.step.cards[0].code in ("9H", "9D")
    typed(attempt, "/theory 9s say hello")
    assert attempt.tally.cost == 3
    assert "Solved for 3, against a par of 3: 3 stars." in typed(attempt, RIGHT).lines


def test_three_hints_cost_more_and_more_and_the_stars_go():
    attempt, costs = start(), []
    for _ in range(4):
        typed(attempt, "/hint")
        costs.append((attempt.tally.cost, attempt.stars))
    assert costs == [(2, 3), (5, 2), (9, 1), (9, 1)]


def test_a_puzzle_goes_on_from_where_it_was_left():
    attempt = start()
    typed(attempt, "draw 2h", "Ada: 2s with 1 left", "/hint", "/theory 9s say hello")
    again = start()
    assert last_rows(again, 99) == last_rows(attempt, 99)
    assert (again.tally, again.hints, again.last_theory) == (attempt.tally, ("One",), "9s say hello")


def test_the_first_result_stands_and_giving_up_leaves_one_star_to_be_had():
    assert 'When you play a black 9, you must say "Hello".' in typed(start(), "/giveup").lines[1]
    attempt = start()
    assert (attempt.record.result(attempt.puzzle).stars, attempt.tally.cost) == (0, 0)
    typed(attempt, RIGHT)
    typed(start(), "/giveup")
    assert Record().result(attempt.puzzle).stars == 1


def test_a_streak_counts_dailies_that_were_solved_on_their_own_day():
    record = Record()
    for day, solved_on, stars in ((1, 1, 3), (2, 2, 1), (3, 3, 2), (4, 5, 3), (5, 5, 0), (6, 6, 1)):
        record.finish(daily(date(2027, 3, day)), Result(stars, 9, 9, 0, 0, f"2027-03-0{solved_on}"))
    assert [Record().streaks(date(2027, 3, day)) for day in (6, 7, 8)] == [(1, 3), (1, 3), (0, 3)]


def test_a_daily_ends_with_a_line_that_spoils_nothing():
    attempt = Attempt(daily(date(2027, 1, 4)), Record())
    reply = typed(attempt, "ks", "/hint", f"/theory {attempt.puzzle.rule}")
    assert reply.lines[-1] == "Mao daily 2027-01-04 ★★★ | 3 (par 6) | 1 hint"


@pytest.mark.parametrize(
    "theory", ["black nines: hello", "a black 9 needs a Hello", "hello on black 9s", 'black 9 = "Hello"']
)
def test_a_phrase_from_the_evidence_needs_no_quotes(theory):
    attempt = start()
    typed(attempt, f"/theory {theory}")
    assert attempt.result.stars == 3


def test_a_theory_may_call_the_dealer_by_name():
    attempt = start("when a black 9 is played: the dealer plays next")
    typed(attempt, "/theory after a black 9 it's Dot's turn")
    assert attempt.result.stars == 3


def on_the_ladder(number):
    return Attempt(ladder()[number - 1], Record())


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("a 6 counts as a 9", "9s say allez-oop"),
        ("6s and 9s say allez-oop", "6s can be played on 9s; 9s can be played on 6s"),
        ("a 9 counts as a 6", "6s say allez-oop"),
    ],
)
def test_one_of_two_rules_is_told_so_for_free_and_is_kept(first, second):
    assert "That is one of the two" in typed(on_the_ladder(46), f"/theory {first}").lines[1]
    attempt = on_the_ladder(46)
    assert typed(attempt, f"/theory {first}").tone is Tone.PLAIN
    typed(attempt, f"/theory {second}")
    assert (attempt.result.stars, attempt.result.cost) == (3, 0)


def test_only_the_right_part_of_a_theory_is_kept():
    attempt = on_the_ladder(44)
    assert "Only a part" in typed(attempt, "/theory threes skip and changing suit reverses").lines[1]
    assert known_so_far(attempt) == ["One of the two: When you play a 3, the next player is skipped."]


def test_a_theory_that_fails_only_on_a_cards_twin_costs_nothing():
    attempt = on_the_ladder(44)
    assert "Very nearly" in typed(attempt, "/theory changing suit reverses").lines[1]
    assert attempt.tally.cost == 0


def test_a_wrong_theory_of_one_rule_is_shown_wrong_about_that_rule_only():
    reply = typed(on_the_ladder(43), "/theory if you play on a queen say two sugars")
    assert reply.tone is Tone.WRONG and "Crumpet" not in reply.lines[-1]


def test_a_puzzle_that_the_last_release_left_under_way_goes_on():
    attempt = start()
    typed(attempt, "ks")
    state = attempt.record.under_way(attempt.puzzle)
    attempt.record.keep(attempt.puzzle, {key: state[key] for key in ("steps", "tally", "theory")})
    assert start().tally.cost == 1


@pytest.mark.parametrize(
    "theory",
    [
        "a card may not be played if colour is previous colour",
        "a card may be played if colour is not previous colour",
        "only a red card may be played on a black card; only a black card may be played on a red card",
    ],
)
def test_on_a_line_of_cards_a_theory_need_not_say_that_it_replaces_matching(theory):
    attempt = on_the_ladder(49)
    typed(attempt, f"/theory {theory}")
    assert attempt.result.cost == 0


def test_a_theory_can_be_built_with_the_evidence_at_hand():
    attempt = start()
    shown = answered(answer(attempt, "/build black nines: hello"), "Read the evidence", "That is my answer")
    assert '1. Ada 9♠ on 4♠: must say "Hello"' in shown
    assert attempt.result.stars == 3


def test_leaving_the_builder_costs_nothing():
    attempt = start()
    answered(answer(attempt, "/build"), "Type it instead", "")
    assert (attempt.result, attempt.tally.cost) == (None, 0)
