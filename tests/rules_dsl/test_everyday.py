"""Everyday English. The wordings here and under wordings/ are model-written."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from rules_dsl import parse, read_back
from rules_dsl.everyday.patterns import grammar
from rules_dsl.everyday.terminals import TERMINALS
from tests.rules_dsl.joints import known_wordings
from tests.rules_dsl.refusing import offers, refusal

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


@pytest.mark.parametrize(
    ("typed", "plain"), [pytest.param(*each, id=each[0][:60]) for each in known_wordings()]
)
def test_a_wording_is_the_same_rule_as_its_read_back(typed, plain):
    rules = parse(typed)
    assert read_back(rules) == plain
    assert rules == parse(plain)


@pytest.mark.parametrize(
    ("typed", "effects"),
    [
        ("say hello or draw 2", 'the player must say "hello" or take 2 cards'),
        ("say hello. If you forget, draw 2.", 'the player must say "hello" or take 2 cards'),
        ("say hello and knock", 'the player must say "hello"; the player must do "knock"'),
        ("say hello twice", 'the player must say "hello" * 2'),
        ("say pretty please", 'the player must say "pretty please"'),
        ("say its name", 'the player must say "{card}"'),
        (
            "the next player draws 2 and misses their turn",
            "the next player draws 2 cards; skip the next player",
        ),
        ("the next player draws 2 and you say ha", 'the next player draws 2 cards; the player must say "ha"'),
        ("skip the next player and they draw 2", "the next player draws 2 cards; skip the next player"),
        (
            "swap hands with the dealer, who draws 2",
            "the player swaps hands with the dealer; the dealer draws 2 cards",
        ),
        ("swap hands with anyone", "the player names a player; the player swaps hands with the named player"),
    ],
)
def test_each_clause_keeps_its_own_subject_and_words(typed, effects):
    assert parse(f"When you play a 9, {typed}") == parse(f"when a 9 is played: {effects}")


@pytest.mark.parametrize(
    "typed",
    [
        "when a 9 is played: say hello; reverse",
        'when a 9 is played the player must say "hello" and reverse',
        "when a 9 is played:\n    say hello\n    the direction changes",
        'If you play a 9:\nthe player must say "hello"\nreverse',
        "whenever u play a nine\n    say hello\n    reverse",
    ],
)
def test_the_two_forms_can_be_mixed(typed):
    assert parse(typed) == parse('when a 9 is played: the player must say "hello"; reverse')


def test_an_everyday_effect_can_follow_a_test_that_only_the_plain_form_has():
    heading = "when a card is played and value mod 3 is hand size:"
    assert parse(f"{heading} knock") == parse(f'{heading} the player must do "knock"')


def test_a_remark_after_a_banned_word_is_not_banned_too():
    assert parse('Do not use the word "problem", it is prohibited.') == parse('nobody may say "problem"')
    assert refusal("don't say sorry or you lose").problem == "I can only guess at this."


def test_a_demand_of_two_things_bans_a_card_that_fails_either():
    plain = "a card may not be played on a 9 if not (value is at least 3 and value is at most 6)"
    assert parse("After a 9 you must play a card between 3 and 6") == parse(plain)


def test_a_finished_sentence_takes_no_more_effects():
    assert refusal("Hearts reverse\nthe player draws 1 card").problem == "This doesn't say when it happens."


def test_a_games_own_kinds_are_card_words():
    everyday = parse("Action cards reverse the direction", kinds=["action"])
    assert everyday == parse("when an action card is played: reverse", kinds=["action"])


def test_a_hand_is_counted_before_the_play_in_a_ban_and_after_it_in_a_trigger():
    assert parse("No kings if you have 3 cards") == parse(
        "a king may not be played if hand size before the play is 3"
    )
    assert parse("If you have 3 cards, reverse") == parse("when a card is played and hand size is 3: reverse")


@pytest.mark.parametrize(
    "typed",
    [
        "when someone plays a 9 you say hi",
        "when you play a 9 skip a turn",
        "when you play a 9 give a card to the dealer and they say thanks",
        "two hearts in a row and the last player draws 1",
        "say uno on your last card",
        "A king must be played on a queen",
        "when you play a 9 name the suit",
        "after a 9 you must draw a card",
        "Nines can be played at any time",
        "Freedom: nines can be played at any time",
        "if you play a card over a 5 say big",
        "You can only play a king on a red card",
        "stomp every fifth turn",
        "play a king with 3 cards in hand and say hi",
        "when a 9 is played: reverse\nsay hi if you have 2 cards left",
    ],
)
def test_two_readings_get_a_question(typed):
    assert refusal(typed).problem == "This can be read in more than one way."


@pytest.mark.parametrize(
    "words",
    [
        "the name of a fruit",
        "an animal",
        "your age",
        "hello in French",
        "hi sarcastically",
        "hi with feeling",
        "hi on tuesdays",
        "good luck everyone claps",
        "good luck next turn",
        "good luck real quick",
        "hi everyone else draws 1",
        "hi on red cards",
        "rock and roll",
        "nothing",
    ],
)
def test_words_that_may_not_be_the_phrase_itself_need_quotes(words):
    assert refusal(f"when you play a 9 say {words}")
    assert parse(f'when you play a 9 say "{words}"') == parse(
        f'when a 9 is played: the player must say "{words}"'
    )


@pytest.mark.parametrize(
    "typed",
    [
        "when you play 2 cards say hi",
        "when you play three of the same suit say hi",
        "when you draw 2 say hi",
        "when you play a king and a queen say hi",
        "when you play the king of hearts and a queen say hi",
        "when you don't play a 9 say hi",
        "when the next player plays a 9 say hi",
        "if you play a 9 on your last turn say hi",
        "if you play a 9 you can draw a card",
        'if you play a 9 say "[your name]"',
        "if you play a 9 everyone but the dealer draws 1",
        "Nines are not wild",
        "if you play a 9 you must play a heart",
        "if you play a 9 give the next player 2 cards",
        "if you play a 9 steal a card",
        "Kings: can't play on aces",
        "Dealer only: aces reverse",
        "Spade tax: if you play a 9 draw a card",
        "Nines are skip cards: skip 2 players",
        "food is banned",
        "Bob draws 2 when a 9 is played",
        "no elbows on the table",
    ],
)
def test_a_line_in_doubt_is_refused_and_each_offer_is_a_rule(typed):
    for offer in offers(refusal(typed)):
        assert parse(offer)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("when a dimond is played: reverse", "diamond"),
        ("when you play a dimond say hi", "diamond"),
        ("harts reverse the direction", "hearts"),
        ("when a 9 is playd: reverse", "played"),
        ('when a 9 is played: the player mst say "hi"', "must"),
        ("when a 9 is played: the player must say hand sze", "size"),
        ("counter sheep\nwhen a 9 is played: the player must say shep", "sheep"),
    ],
)
def test_a_slip_is_pointed_out_and_never_corrected(typed, meant):
    assert refusal(typed).fix == f"Did you mean '{meant}'?"


def test_every_name_in_the_grammar_is_defined_once_and_used():
    text = "".join(path.read_text() for path in ROOT.glob("rules_dsl/everyday/wordings/*.txt"))
    used = {name.removesuffix("2") for name in re.findall(r"<([a-z0-9 ]+)>", text)}
    starts = {"opening", "sentence", "later sentence", "heading", "continuation", "modifier", "afterthoughts"}
    starts |= {"fragment", "start of a clause"}
    ends = {f"end of {shape}" for shape in ("line", "heading", "continuation")}
    assert used | starts | ends == {*grammar(), *TERMINALS}
    assert len(re.findall(r"(?m)^[a-z ()]+:$", text)) == len(grammar())


def test_a_template_uses_only_the_parts_of_its_own_wording():
    for path in ROOT.glob("rules_dsl/everyday/wordings/*.txt"):
        for line in path.read_text().replace("\n        ", " ").splitlines():
            pattern, _, template = line.partition(" => ")
            assert all(f"<{name}>" in pattern for name in re.findall(r"<([a-z0-9 ]+)", template)), line


def test_the_plain_form_is_read_without_loading_everyday_english():
    program = "import sys, rules_dsl; rules_dsl.parse('nobody may talk'); print('rules_dsl.everyday' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True) == "False\n"
