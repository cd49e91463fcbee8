"""Theories about spells, titles, counts, a player's past, tolls and other hands are judged by what they do."""

import pytest

from mao.games import load_game
from mao.trials.sameness import compare, counter_example, have_an_effect_in_common

MAO = load_game("mao")
HI = 'the player must say "Hi"'
BAN, FOUR = "a heart may not be played", "after a 4 is played"
LEAVE = "a queen may be played"


def held(cards):
    return f"when a 4 is played and {cards}: {HI}"


def titled(whoever):
    return f"the chief is whoever {whoever}\nwhen a card is played and the player is the chief: {HI}"


def past(deed):
    return f"when a card is played and {deed}: {HI}"


DIFFERENT = [
    (f"{BAN} for 3 turns {FOUR}", f"{BAN} for 2 turns {FOUR}"),
    (f"{BAN} for 7 turns {FOUR}", f"{BAN} for 8 turns {FOUR}"),
    (f"{BAN} for 2 rounds {FOUR}", f"{BAN} for 3 rounds {FOUR}"),
    (f"{BAN} for a round {FOUR}", f"{BAN} for 4 turns {FOUR}"),
    (f"{BAN} for 5 turns {FOUR}", f"{BAN} {FOUR}"),
    (f"{BAN} on their next turn {FOUR}", f"{BAN} on their next 2 turns {FOUR}"),
    (f"{BAN} on their next turn {FOUR}", f"{BAN} for a round {FOUR}"),
    (f"{BAN} until a 9 is played", f"{BAN} until a 9 is played for each player"),
    (f"{BAN} {FOUR} until a 9 is played", f"{BAN} {FOUR} until a red 9 is played"),
    (titled("first played a 2"), titled("last played a 2")),
    (titled("last drew a card"), titled("last drew a red card")),
    (titled("holds the 2 of clubs"), titled("holds the 2 of hearts")),
    (f"when a heart is played every third time: {HI}", f"when a heart is played every fourth time: {HI}"),
    (f"when a 5 is played every third time: {HI}", f"when a 5 is played for the third time: {HI}"),
    (f"when a club is played every tenth time: {HI}", f"when a club is played every eleventh time: {HI}"),
    (
        f"when a 5 is played for the first time: {HI}",
        f"when a 5 is played for the first time for each player: {HI}",
    ),
    (past("the player last moved by drawing"), past("the previous player last moved by drawing")),
    (past("the player was skipped"), past("the player was penalised")),
    (past("the player was skipped"), past("the next player was skipped")),
    (
        past("suit is suit of the last card of the player"),
        past("rank is rank of the last card of the player"),
    ),
    (f"when a player is skipped: {HI}", f"when play reverses: {HI}"),
    (f"when play reverses: {HI}", f"when play reverses for the first time: {HI}"),
    (held("the next player holds an 8"), held("the next player holds a red 8")),
    (held("the next player holds an 8"), held("the previous player holds an 8")),
    (f'{LEAVE} by saying "Please"', LEAVE),
    (f'{LEAVE} by saying "Please"', f'{LEAVE} by saying "Sorry"'),
    (f'{LEAVE} by saying "Please"', f'{LEAVE}\nwhen a queen is played: the player must say "Please"'),
    (f'{LEAVE} by doing "bow" and drawing 1 card', f'{LEAVE} by doing "bow" and drawing 2 cards'),
    (f"{LEAVE} by drawing 1 card", LEAVE),
    (f'{LEAVE} out of turn by doing "clap"', f"{LEAVE} out of turn"),
    (f"{BAN} on a club instead of matching", f"{BAN} on a club"),
    ("nobody may say a player's name", 'nobody may say "Ada"'),
    ('nobody may say "{the number of times (a 4 is played)}"', 'nobody may say "0"'),
]
SAME = [
    (
        f"{BAN} for 3 turns {FOUR}",
        f"counter n\n{BAN} if n > 0\nwhen a turn starts and n > 0: subtract 1 from n\nwhen a 4 is played: set n to 4",
    ),
    (f"{BAN} until a 9 is played", f"flag f\n{BAN} unless f\nwhen a 9 is played: set f to true"),
    (f"night lasts {FOUR} until a 9 is played\n{BAN} during night", f"{BAN} {FOUR} until a 9 is played"),
    (
        titled("last played a 2"),
        f"remember a player as p\n{past('the player is p')}\nwhen a 2 is played: set p to the player",
    ),
    (
        f"when a heart is played every third time: {HI}",
        f"counter n\nwhen a heart is played: add 1 to n; {HI} if n mod 3 is 0",
    ),
    (held("the next player holds an 8"), held("the next player holds a red 8 or a black 8")),
    (f'{LEAVE} by saying "Please"', 'a card may be played by saying "please" if rank is queen'),
]


@pytest.mark.parametrize(("theory", "rule"), DIFFERENT)
def test_they_are_told_apart_with_an_example(theory, rule):
    comparison = compare(MAO, theory, rule)
    assert not comparison.same
    by_the_rule, by_the_theory = (line.partition(":")[2].strip() for line in counter_example(comparison)[-2:])
    assert by_the_rule != by_the_theory


@pytest.mark.parametrize(("theory", "rule"), SAME)
def test_another_way_to_write_it_is_the_same(theory, rule):
    assert compare(MAO, theory, rule).same


def test_having_a_title_is_no_effect_in_common():
    other = "the boss is whoever holds a 2\nwhen a 5 is played: the boss draws 1 card"
    assert not have_an_effect_in_common(MAO, titled("last played a 2"), other)
