"""Words typed for one part of a draft."""

import re

import pytest

from rules_dsl import RuleError, parse
from rules_dsl.drafts import EMPTY, TITLE, additions, menu, next_blank, plain_form, typed

(DRAFT,) = parse('when a 4 is played and players is 2: the player must say "hi"; the dealer draws 1 card')
CARDS, TEST = "sentences.0.trigger.cards.0", "sentences.0.test"
EFFECT, PHRASE, COUNT = (
    "sentences.0.effects.0",
    "sentences.0.effects.0.phrases.0",
    "sentences.0.effects.1.count",
)


@pytest.mark.parametrize(
    ("address", "words", "expected"),
    [
        (CARDS, "red 4", "when a red 4 is played"),
        (CARDS, "7s", "when a 7 is played"),
        (CARDS, "7S or qh", "when the 7 of spades or the queen of hearts is played"),
        (CARDS, "hearts or clubs", "when a heart or a club is played"),
        (PHRASE, "mind the gap", 'say "mind the gap"'),
        (PHRASE, "“It's #1; really.”", 'say "It\'s #1; really."'),
        (PHRASE, 'say "hi" to {card}', "say \"say 'hi' to (card)\""),
        (PHRASE, '"King {value}" * 2', 'say "King {value}" * 2'),
        (COUNT, "three", "draws 3 cards"),
        (COUNT, "value - previous value", "draws value - previous value cards"),
        (TEST, "value mod 3 is 1", "and value mod 3 is 1:"),
        (TEST, "for 2 turns after an ace is played", "played for 2 turns after an ace is played:"),
        (TEST, "if you drew last turn", "and the player last moved by drawing:"),
        (TEST, "the card underneath is red", "and previous card is red:"),
        (TEST, "from when someone plays a 6 until they play a heart", "from when a 6 is played until"),
        (CARDS, "a red 4 or a 5", "when a red 4 or a 5 is played"),
        (EFFECT, "the next guy picks up two", "the next player draws 2 cards"),
        ("sentences.0.trigger", "somebody gets a penalty", "when a player is penalised and"),
        (EFFECT, "add 1 to kings; reverse if kings is 3", "reverse if kings is 3"),
        (EFFECT, "add 1 to kings", "counter kings\n"),
        (EFFECT, "set last_suit to suit", "remember a suit as last_suit\n"),
        ("sentences.0.trigger", "a player passes", "when a player passes and"),
        ("sentences.0", "a 9 may not be played last", "a 9 may not be played last"),
        (TITLE, "The Gap", 'rule "The Gap"'),
    ],
)
def test_words_are_read_as_that_part(address, words, expected):
    draft = typed(DRAFT, address, words)
    assert expected in plain_form(draft)
    assert parse(plain_form(draft)) == (draft,)


@pytest.mark.parametrize(
    ("address", "words", "cause"),
    [
        (CARDS, "red spade", "red spade"),
        (CARDS, "2, 4 or 6 of clubs", "two ways"),
        (CARDS, "dimond", "dimond"),
        (CARDS, "hand size", "Which cards?"),
        (PHRASE, " ", "Nothing was typed"),
        (PHRASE, "x" * 201, "too long"),
        (PHRASE, "a\x1b[2Jb", "character"),
        (COUNT, "hearts", "is a suit"),
        (COUNT, "100000", "too large"),
        (TEST, "lives is 3", "lives"),
        ("sentences.0.effects.1.who", "Bo", "by name"),
        (EFFECT, "nobody may talk", "isn't something that happens"),
    ],
)
def test_words_that_do_not_fit_name_the_cause(address, words, cause):
    with pytest.raises(RuleError) as error:
        typed(DRAFT, address, words)
    assert re.search(re.escape(cause), error.value.problem)


def test_a_new_name_renames_every_use():
    (draft,) = parse("counter n; when a 4 is played: add 1 to n; reverse if n is 2")
    for address in ("sentences.0.name", "sentences.1.effects.0.memory"):
        assert plain_form(typed(draft, address, "fours")) == plain_form(draft).replace(" n", " fours")
    with pytest.raises(RuleError):
        typed(draft, "sentences.0.name", "suit")


def test_a_blank_that_is_left_is_named():
    with pytest.raises(RuleError, match="what condition"):
        plain_form(additions(DRAFT)[0].draft)
    assert menu(EMPTY, next_blank(EMPTY)).question == "What kind of rule is it?"
