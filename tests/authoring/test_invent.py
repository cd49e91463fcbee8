from random import Random

import pytest

from mao.authoring.fairness import playtest
from mao.authoring.invent import invent, mystery_rule
from mao.authoring.invent.generator import KINDS, LEVELS, compose
from mao.authoring.invent.vetting import NOW_AND_THEN, OFTEN, TO_BE_FOUND, is_worth_playing
from mao.core.speech import words_of
from mao.games import load_game
from mao.games.word_lists import themes
from mao.rulebook import Rulebook
from rules_dsl import parse, read_back
from rules_dsl import tree as t
from rules_dsl.words import RANKS, SUITS

MAO = Rulebook(load_game("mao"))


def test_three_suggestions_are_different_plain_and_fair():
    texts = invent(MAO, "seed", 3)
    assert len(set(texts)) == 3
    assert [read_back(parse(text)) for text in texts] == texts
    assert [playtest(MAO, text).reason for text in texts] == [""] * 3


def test_a_seed_gives_the_same_rule_unless_that_is_in_force():
    (text,) = invent(MAO, "again")
    assert invent(MAO, "again") == [text]
    assert text not in invent(MAO.with_rule(text), "again")


def test_a_game_that_insists_on_a_phrase_gets_one():
    texts = invent(Rulebook(load_game("mao-chatty")), "seed", 2)
    assert [" must say " in text for text in texts] == [True, True]


def test_it_gives_up_where_no_rule_could_come_up(monkeypatch):
    monkeypatch.setattr("mao.authoring.invent.choosing.LEVELS", (2, 2, 2))
    assert invent(MAO.with_rule("a card may not be played"), "stuck") == []


@pytest.mark.parametrize(
    ("text", "good_for"),
    [
        ("when a red queen is played on a heart: reverse", []),
        ('when a red 4 is played: the player must say "Hi"', [NOW_AND_THEN]),
        ("a 5 may be played on anything", [NOW_AND_THEN]),
        ('when a 4 is played: the player must say "Hi"', [NOW_AND_THEN, TO_BE_FOUND]),
        ("a face card may not be played on a red card", [NOW_AND_THEN, TO_BE_FOUND, OFTEN]),
        ("when a card is played: reverse", []),
        ("when a card is played for a turn after the 4 of clubs is played for the ninth time: reverse", []),
        (
            "when a red card is played for 2 rounds after a club is played: reverse",
            [NOW_AND_THEN, TO_BE_FOUND, OFTEN],
        ),
        ('a 5 may be played by saying "Please"', [NOW_AND_THEN]),
    ],
)
def test_a_rule_must_come_up_often_enough_for_its_purpose(text, good_for):
    assert [
        minimum for minimum in (NOW_AND_THEN, TO_BE_FOUND, OFTEN) if is_worth_playing(MAO, text, minimum)
    ] == good_for


@pytest.mark.parametrize(
    ("older", "text"),
    [
        (
            'when a player says "banana": the player is penalised',
            'when a club is played: the player must say "A ripe banana"',
        ),
        ('when a 4 is played: the player must say "Hi"', 'when a club is played: the player must say "Hi"'),
        ("when a black card is played: skip the next player", "when a club is played: skip the next player"),
        (
            "when a red card is played: everyone else draws 1 card",
            "when a club is played: the next player draws 1 card",
        ),
    ],
)
def test_a_rule_that_is_good_alone_may_be_no_good_beside_another(older, text):
    assert is_worth_playing(MAO, text)
    assert not is_worth_playing(MAO.with_rule(older), text)


@pytest.mark.parametrize(("difficulty", "level"), [("easy", 1), ("medium", 2), ("hard", 3)])
def test_mystery_rules_are_as_hard_as_the_setting_asks(monkeypatch, difficulty, level):
    levels = set()

    def composed(values, kind, level, chance):
        levels.add(level)
        return compose(values, kind, level, chance)

    monkeypatch.setattr("mao.authoring.invent.choosing.compose", composed)
    rules = Rulebook(load_game("mao", {"mystery_difficulty": difficulty}))
    assert all(mystery_rule(rules, seed) for seed in "abcd")
    assert levels == {level}


def test_a_few_invented_rules_have_a_spell_a_title_a_count_or_a_toll():
    chance, values = Random(0), MAO.settings.ranks
    texts = [
        compose(values, kind, level, chance) for kind in KINDS for level in LEVELS[1:] for _ in range(60)
    ]
    parts = {type(node) for text in texts for node in t.walk(parse(text))}
    assert parts >= {t.Spell, t.Title, t.Ordinal, t.Toll}
    assert t.Declare not in parts


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("level", LEVELS)
def test_whatever_is_composed_reads_and_suits_the_deck(kind, level):
    values, chance = load_game("mau-mau").settings.ranks, Random(0)
    missing = {rank for value, rank in enumerate(RANKS) if value not in values}
    for _ in range(25):
        rules = parse(compose(values, kind, level, chance))
        assert missing.isdisjoint(
            trait for node in t.walk(rules) if isinstance(node, t.Kind) for trait in node.traits
        )


def test_no_phrase_could_be_taken_for_a_suit_or_one_of_maos_own():
    words = {word for theme in themes("phrases").values() for phrase in theme for word in words_of(phrase)}
    assert words.isdisjoint({*SUITS, "mao", "mau", "rule", "rules", "card"})


def test_where_cracking_scores_two_things_to_say_are_followed_by_something_else():
    rules = Rulebook(load_game("mao", {"insight": "3"}))
    rules = rules.with_rule("On a 4, say hi").with_rule("On a 5, knock")
    assert not any(" must " in mystery_rule(rules, seed) for seed in "abcdef")
