import pytest

from mao.authoring.fairness import playtest
from mao.authoring.fairness.faults import CANCELS, CANNOT_BE_OBEYED, NEVER_ENDS, TOO_MANY_CARDS
from mao.authoring.fairness.frequency import how_often
from mao.authoring.fairness.verdict import CLASH, NEEDS_A_PHRASE, TOO_RARE, in_the_open, instead_of_matching
from mao.authoring.masking import as_sealed, can_catch
from mao.games import load_game
from mao.games.library import read_rules
from mao.rulebook import Rulebook
from rules_dsl import RuleError

MAO = Rulebook(load_game("mao"))
MOO = 'when a 9 is played: the player must say "Moo"'


@pytest.mark.parametrize(
    "text",
    [
        "when a diamond is played: skip 2 players",
        # The game has this rule already, and saying so would give it away.
        "when an ace is played: skip the next player",
        "a jack may not be played on a jack",
        "when a 2 is played: the next player owes 2 more cards\na debt may be answered with a 2",
        "when a 5 is played: the player is penalised",
        # Each of these would cancel a rule, if it held for ever or for nothing.
        "an ace may not be played until a 5 is played",
        "when an ace is played for the first time: skip 2 players",
        "a card may be played until a king is played",
        "a card may be played by drawing 1 card",
        "a card may not be played instead of matching if suit is previous suit",
        *read_rules("mao-unlock-the-win", MAO.game),
    ],
)
def test_ordinary_rules_are_fair(text):
    assert playtest(MAO, text)[:2] == (True, "")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("when the 4 of clubs is played on the 9 of clubs: the next player draws 6 cards", TOO_MANY_CARDS),
        ("when a heart is played: the next player draws value cards", TOO_MANY_CARDS),
        ('nobody may say "um" or take 3 cards for "Dithering", "Mumbling"', TOO_MANY_CARDS),
        ("a card may not be played last", NEVER_ENDS),
        ("a card may not be played after a card is drawn", NEVER_ENDS),
        ("the 4 of clubs may be played on the 9 of hearts by drawing 6 cards", TOO_MANY_CARDS),
        ("a card may be played by drawing value cards", TOO_MANY_CARDS),
        ("a card may be played on anything", CANCELS),
        ("a card may be played instead of matching", CANCELS),
        (
            f'{MOO}; the player must say "Baa"\n"Moo" must be said last\n"Baa" must be said last',
            CANNOT_BE_OBEYED,
        ),
        ("when a 4 is played:" + '\nthe player must say "Moo" * 99' * 3, CANNOT_BE_OBEYED),
        ('when a 4 is played: the player must say "Point of order"', CLASH),
        ("when an ace is played: skip 2 players", CLASH),
        ("a 7 counts as a 3", CLASH),
    ],
)
def test_a_rule_is_turned_down_on_evidence(text, reason):
    assert playtest(MAO, text)[:2] == (False, reason)


def test_an_added_rule_may_be_overlapped_but_not_cancelled():
    rules = MAO.with_rule("a face card may not be played on a face card")
    assert playtest(rules, "a king may be played on anything").fair
    assert playtest(rules, "a face card may be played on anything").reason == CLASH


@pytest.mark.parametrize(
    "older",
    [
        "a card may not be played last",
        "when a 9 is played: the next player draws 9 cards",
        'when a 9 is played: the player must say "Point of order"',
    ],
)
def test_an_older_rules_fault_is_not_blamed_on_a_new_one_and_does_not_show(older):
    assert playtest(MAO.with_rule(older), MOO) == playtest(MAO, MOO)


@pytest.mark.parametrize(
    ("text", "frequency", "warning"),
    [
        (MOO, "a hand, or one move in", ""),
        ("when a hand starts: the dealer draws 1 card", "about once a hand", ""),
        ('when a turn starts: the player may say "Hi"', "on most moves", "It comes up nearly all"),
        ("when a joker is played: reverse", "did not come up", "It may never"),
        ("when play reverses: everyone draws 1 card", "another rule reverses", ""),
        ("when a spade is played for the first time: reverse", "about once a hand", ""),
        ('a queen may be played by saying "Please"', "a hand, or one move in", ""),
        ('when a debt is paid: the player must say "Ouch"', "owing cards", ""),
    ],
)
def test_the_author_is_told_how_often(text, frequency, warning):
    verdict = playtest(MAO, text)
    assert frequency in verdict.frequency
    assert verdict.warning.startswith(warning)
    assert bool(verdict.warning) == bool(warning)


@pytest.mark.parametrize("seats", [3, 6])
@pytest.mark.parametrize(
    ("text", "too_rare"),
    [
        (MOO.replace("a 9", "a club"), False),
        (MOO.replace("a 9", "the 9 of clubs"), True),
        (MOO.replace("played", "played for the third time"), True),
        (MOO.replace("a 9 is played", "a card is played for a round after a club is played"), False),
        (f'{MOO}; the player must say "Baa"\nwhen a card is played: reverse if a roll of 3 is 1', False),
        ('the 9 of clubs may be played on a heart by saying "Moo"', True),
    ],
)
def test_the_quick_measure_agrees_with_the_verdict_on_the_rule_as_it_is_sealed(text, too_rare, seats):
    game = load_game("mao-masquerade")
    frequency, verdict = how_often(game, text, seats), playtest(Rulebook(game), as_sealed(game, text), seats)
    assert frequency.too_rare == verdict.reason.endswith(TOO_RARE) == too_rare
    assert frequency.describe() == verdict.frequency


@pytest.mark.parametrize(
    ("sentence", "test", "reason"),
    [
        ("a card may not be played", " if colour is previous colour or rank is previous rank", CANCELS),
        ("a card may not be played", " if (value - previous value) mod 13 is not 1 or 2 or 3", NEVER_ENDS),
    ],
)
def test_a_ban_that_stalls_hands_is_offered_instead_of_matching(sentence, test, reason):
    ban, offer = sentence + test, f"{sentence} instead of matching{test}"
    verdict = playtest(MAO, ban)
    assert (verdict.reason, verdict.offer) == (reason, offer)
    assert instead_of_matching(MAO, ban) == offer
    assert playtest(MAO, offer).fair


@pytest.mark.parametrize(
    "text", [MOO, "a 9 may not be played on a 9", "a card may not be played", "a card may not be played last"]
)
def test_nothing_is_offered_for_a_rule_that_is_fair_already_or_would_be_no_better(text):
    assert instead_of_matching(MAO, text) is None


def test_new_matching_may_not_cancel_older_new_matching():
    rules = MAO.with_rule("a card may be played instead of matching if colour is not previous colour")
    newer = (
        "a card may be played instead of matching if the gap between value and previous value is at most 5"
    )
    assert playtest(MAO, newer).fair
    assert playtest(rules, newer).reason == CLASH
    assert playtest(rules, rules.added[0].text).fair


def test_new_matching_can_be_broken_and_leave_at_a_price_cannot():
    assert can_catch(MAO.game, "a card may be played instead of matching if colour is not previous colour")
    assert not can_catch(MAO.game, 'a queen may be played by saying "Please"')


def test_a_rule_is_tested_at_the_size_of_the_table():
    verdicts = [playtest(MAO, "a 3 may not be played", seats) for seats in (2, 8)]
    assert [verdict.reason for verdict in verdicts] == [NEVER_ENDS, ""]
    assert (
        playtest(MAO, "when a 4 is played: the next player draws players cards", 6).reason == TOO_MANY_CARDS
    )


def test_long_hands_get_a_warning_and_no_count_by_the_hand():
    verdict = playtest(MAO, "only an odd card may be played on an even card")
    assert verdict.fair
    assert verdict.warning.startswith("Hands get much longer")
    assert "a hand" not in verdict.frequency


def test_a_title_has_no_say():
    text = "when a card is played and a roll of 9 is 1: reverse"
    assert playtest(MAO, f'# Mine\nrule "Luck"\n{text}') == playtest(MAO, text)


def test_the_open_half_tells_nothing_of_a_secret_rule():
    assert in_the_open(MAO.game, "when an ace is played: skip 2 players").fair


def test_an_older_rule_that_stalls_does_not_excuse_a_new_one():
    stuck = MAO.with_rule("a card may not be played last")
    assert playtest(stuck, "when a card is played: the player takes the card").reason == NEVER_ENDS


def test_a_game_can_insist_on_a_phrase():
    chatty = Rulebook(load_game("mao-chatty"))
    assert playtest(chatty, "when a 9 is played: reverse").reason == NEEDS_A_PHRASE
    assert playtest(chatty, MOO).fair


def test_what_is_no_rule_is_an_error():
    with pytest.raises(RuleError):
        playtest(MAO, "when a 9 is played:")
