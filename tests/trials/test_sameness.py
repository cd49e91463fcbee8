from dataclasses import replace

import pytest

from mao.games import RuleFile, load_game
from mao.games.library import locate
from mao.puzzles.puzzle import puzzle_game
from mao.trials.sameness import compare, counter_example, have_an_effect_in_common

MAO = load_game("mao")
FIVE, ANY = "when a 5 is played:", "when a card is played and"
HI = 'the player must say "Hi"'
RARE = "when the 2 of hearts is played and"
ACES = f"counter n\nwhen the ace of spades is played: add 1 to n\n{RARE}"
TOTAL = f"counter n\nwhen a card is played: add value to n; {HI} if n"

SAME = [
    (f"{FIVE} skip the next player", f"{FIVE} the next player misses a turn"),
    (f'{FIVE} the player must say "Tea" or "Cake"', f'{FIVE} the player must say "CAKE!" or "tea"'),
    (f'{FIVE} the player must say "Moo"', f'{FIVE} the player must do "moo"'),
    (f'{FIVE} the player must say "Ho" * 2', f'{FIVE} the player must say "Ho, ho"'),
    (f"{FIVE} {HI}; reverse", f"{ANY} value is 5: reverse\n{FIVE} {HI} or take 1 card"),
    (f"{FIVE} reverse if a roll of 6 is 1", "when a 5 is played and a roll of 6 is less than 2: reverse"),
    (
        f"{FIVE} the player swaps hands with the next player",
        f"{FIVE} the next player swaps hands with the player",
    ),
    ("only an even card may be played on a 4", "an odd card may not be played on a 4"),
    (f"flag f\n{FIVE} set f to not f; reverse if f", f"counter n\n{FIVE} add 1 to n; reverse if n is odd"),
    (f"{ANY} debt is more than 0: {HI}", f"{ANY} debt is at least 1: {HI}"),
    (f"{FIVE} everyone draws a card", f"{FIVE} everyone else draws a card; the player draws a card"),
]
DIFFERENT = [
    (f"{FIVE} {HI}", f'{FIVE} the player must do "Hi"'),
    (f"{FIVE} {HI}", f'{FIVE} the player may say "Hi"'),
    (f"{FIVE} {HI}", f"{FIVE} {HI} or take 2 cards"),
    (f"{FIVE} {HI}", f"{FIVE} {HI} when caught"),
    (f"{FIVE} {HI}", f"{FIVE} {HI}; {HI}"),
    (f"{FIVE} reverse", f"{FIVE} the previous player plays next"),
    (f"{FIVE} skip 3 players", f"{FIVE} the player plays again"),
    (f"{FIVE} the next player owes 2 cards", f"{FIVE} the next player draws 2 cards"),
    (f"{FIVE} the next player takes the card", f"{FIVE} the next player draws a card"),
    (f"{FIVE} the suit becomes hearts", f"{FIVE} the suit becomes clubs"),
    (f"{FIVE} the player must name a planet", f"{FIVE} the player must name a planet with no repeats"),
    (f'{FIVE} the last to do "nod" draws a card', f'{FIVE} the last to do "nod" draws 2 cards'),
    (
        f"when the 9 of clubs is played on the 4 of clubs: {HI}",
        f"when the 9 of clubs is played on the 3 of clubs: {HI}",
    ),
    (f"{ANY} suit streak is 5: {HI}", f"{ANY} suit streak is at least 5: {HI}"),
    (f"{ANY} hand size is 12: {HI}", f"{ANY} hand size is 13: {HI}"),
    (f"{ANY} players is 7: {HI}", f"{ANY} players is at least 7: {HI}"),
    (f"{ANY} stock size is less than 5: {HI}", f"{ANY} stock size is less than 6: {HI}"),
    (f"{ANY} the player holds a king: {HI}", f"{ANY} the player holds a red king: {HI}"),
    (f"counter n\n{FIVE} add 1 to n; {HI} if n is 9", f"counter n\n{FIVE} add 1 to n; {HI} if n is 10"),
    (
        f"counter n\n{FIVE} add 1 to n; {HI} if n is 2",
        f"counter n for the match\n{FIVE} add 1 to n; {HI} if n is 2",
    ),
    (f"when a card is drawn and streak is 3: {HI}", f"when a card is drawn and draw streak is 3: {HI}"),
    (f"when a card is drawn: {HI}", f"when a card is picked up: {HI}"),
    ("nobody may draw if the player can play", "nobody may draw if the player holds previous suit"),
    ("a debt may be answered with a 3", "a debt may be answered with a red 3"),
    ("a 4 may be played out of turn", "a black 4 may be played out of turn"),
    ("a 4 may not be played last", "a 4 or a 5 may not be played last"),
    ("a 4 may be grouped with a 4", "a 4 may be grouped with a 4 or a 5"),
    ('nobody may say "yes"', 'nobody may say "yes", "no"'),
    ('"Hi" must be said first', '"Hi" must be said last'),
    ('"hearts" is said as "cups"', '"hearts" is said as "mugs"'),
    (f"{ANY} hand size is more than 35: {HI}", f"{ANY} hand size is more than 36: {HI}"),
    (f"{ACES} n is at least 4: {HI}", f"{ACES} n is at least 5: {HI}"),
    (f"{TOTAL} is more than 100", f"{TOTAL} is at least 100"),
    (
        f"{RARE} moves since the last play is at least 5: {HI}",
        f"{RARE} moves since the last play is at least 6: {HI}",
    ),
    (f"{ANY} the card was just drawn: {HI}", f"{ANY} the card was just drawn: {HI} or take 3 cards"),
    ('on your honour "No elbows"', 'on your honour "No knees"'),
]


@pytest.mark.parametrize(("theory", "rule"), SAME)
def test_wording_makes_no_difference(theory, rule):
    assert compare(MAO, theory, rule, effort=0.4).same


@pytest.mark.parametrize(("theory", "rule"), DIFFERENT)
def test_what_a_rule_does_makes_one(theory, rule):
    comparison = compare(MAO, theory, rule)
    assert not comparison.same
    assert comparison.example or comparison.on_honour


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("mao-ouija", "add 1 to fingers", "add 0 to fingers"),
        ("mao-solfege", "note is at least 8", "note is more than 8"),
        ("mao-tax-break", "hand size + 1 is more than highest", "hand size + 2 is more than highest"),
        ("regional-prsi-finish-on-queen", "0 and rank", "0 or rank"),
        ("mao-wait-to-go-out", " if waits is less than 2", ""),
    ],
)
def test_a_difference_that_takes_a_ritual_to_show_is_found(name, old, new):
    rule = locate(name).read_text(encoding="utf-8")
    assert compare(MAO, rule.replace(old, new), rule).example


def test_suits_that_change_places_are_shown_up_by_a_call():
    rule = "a club counts as a diamond\na diamond counts as a club"
    assert not compare(MAO, "a club counts as a club", rule).same


def test_a_table_of_a_known_size_is_the_only_one_tried():
    assert compare(MAO, f"{FIVE} skip 3 players", f"{FIVE} the player plays again", seats=4, effort=0.4).same


def test_the_counter_example_has_nothing_in_it_that_is_not_needed():
    simple = compare(MAO, f"{ANY} hand size is 2: {HI}", f"{ANY} hand size is 2 or 3: {HI}")
    assert [line.partition(" (")[2] for line in counter_example(simple)[:2]] == ["", "with 3 cards left)."]
    assert counter_example(simple)[2:] == [
        '  By the rule:   Ada must say "Hi".',
        "  By the theory: nothing happens.",
    ]
    streak = compare(MAO, f"{ANY} suit streak is 3: {HI}", f"{ANY} suit streak is at least 3: {HI}")
    assert len(streak.example.scenario) == 1 + 4


def test_the_counter_example_says_how_many_cards_the_player_really_holds():
    comparison = compare(MAO, "a 5 may not be played last", "a 5 may not be played if hand size is 1")
    pile, play = comparison.example.scenario
    assert play.left in (0, 1) and play.cards != (pile.card,)


def test_a_counter_example_owes_nothing_to_the_games_secret_rules():
    secret = RuleFile(
        "secret", 'a card may be played on anything\nwhen a card is played: everyone must say "Psst"'
    )
    pair = f"when a spade is played on a 7: {HI}", f"when an odd spade is played on a 7: {HI}"
    with_more = replace(MAO, files=(*MAO.files, secret))
    assert counter_example(compare(with_more, *pair)) == counter_example(compare(MAO, *pair))


def test_a_catchword_may_put_the_cards_back_in_the_middle_of_a_search():
    rule = (
        'anyone may accuse by saying "Gotcha"\nwhen a player gets away with it: the player draws 1 card\n'
        'when a card is drawn: the player must say "Ho" when caught; the player plays again'
    )
    game = load_game("mao", {"enforcement": "players"})
    assert compare(game, rule, f"{rule}\nwhen a joker is played: reverse").same


def test_a_difference_that_takes_a_secret_rule_to_show_has_no_example():
    pair = (
        f"when a heart is played on a club: {HI}",
        f"when a heart is played on a club and rank is previous rank: {HI}",
    )
    game = puzzle_game()
    with_a_secret = replace(game, files=(*game.files, RuleFile("secret", "a 3 may be played on anything")))
    assert compare(game, *pair, effort=0.4).same
    assert compare(with_a_secret, *pair, effort=0.4)[:2] == (False, None)


@pytest.mark.parametrize(
    ("theory", "shared"),
    [
        ('when a 2 is played: the next player must say "HI!" * streak', True),
        ("when a 2 is played: the next player misses a turn", True),
        ('when a 5 is played: the player must say "Ho"', False),
        ("when a 5 is played: reverse", False),
    ],
)
def test_an_effect_is_the_same_whenever_it_comes(theory, shared):
    assert have_an_effect_in_common(MAO, theory, f"{FIVE} {HI}; skip the next player") == shared
