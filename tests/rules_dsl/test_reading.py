"""Drafts of what an author has typed. The wordings are model-written."""

import random

import pytest

from rules_dsl import RuleError, parse, read_back
from rules_dsl import tree as t
from rules_dsl.drafts import lines, menu, next_blank, opened
from rules_dsl.reading import read_draft
from tests.rules_dsl.joints import known_wordings


def blanks(reading):
    return [node.blank for node in t.walk(reading.rule) if node.blank]


def test_a_guess_at_how_the_words_fit_is_said_to_be_one():
    reading = read_draft("When you play a 9, say rock and roll")
    assert not reading.complete and "guess" in reading.advice


def test_a_hand_that_is_named_before_the_play_may_be_counted_before_it():
    reading = read_draft("If you have fewer than four cards and you play a club, knock")
    assert ["before the play" in read_back([it]) for it in (reading.rule, *reading.rivals)] == [True, False]


def test_a_count_of_ones_own_plays_reads_back_as_that():
    [rule] = parse("You can't play a king unless you've already played a queen this hand")
    assert "that you play a queen" in lines(rule)[0].text


def test_a_title_is_not_blamed_for_being_a_players_name():
    assert not read_draft("Whoever juggles best is the Mule. The Mule can't play kings").advice


@pytest.mark.parametrize(
    "typed",
    [
        "Two cards penalty for playing a club on a club",
        "If the last three cards were all different suits, knock",
    ],
)
def test_a_line_with_two_fair_readings_offers_both(typed):
    reading = read_draft(typed)
    assert (len(reading.rivals), reading.leftovers) == (1, ())


def test_a_whole_line_is_complete():
    reading = read_draft("I bet kings reverse")
    assert reading.complete
    assert (reading.rule,) == parse("when a king is played: reverse")
    assert not (reading.leftovers or reading.rivals or reading.advice)


@pytest.mark.parametrize(
    ("typed", "left_over", "plain"),
    [
        (
            "Kings skip because it is funny. Everyone knocks",
            "because it is funny",
            'when a king is played: skip the next player; everyone must do "knock"',
        ),
        (
            "When you play a 5, knock. We all join in",
            "We all join in",
            'when a 5 is played: the player must do "knock"',
        ),
        (
            "Play a jack and you're in the penalty box: no black cards on your next turn",
            "and you're in the penalty box",
            "a black card may not be played on their next turn after a jack is played",
        ),
        (
            "The four of diamonds may lawfully be played upon any card",
            "lawfully",
            "the 4 of diamonds may be played on anything",
        ),
        (
            "When you play a king, say hello because he is royal, and knock",
            "because he is royal",
            'when a king is played: the player must say "hello"; the player must do "knock"',
        ),
        ("Anticlockwise: kings skip", "Anticlockwise", "when a king is played: skip the next player"),
        (
            "When you play a king you may swap hands with the dealer",
            "you may",
            "when a king is played: the player swaps hands with the dealer",
        ),
        (
            "Kings reverse\nYou can't play a heart when the moon is full",
            "when the moon is full",
            "when a king is played: reverse\na heart may not be played",
        ),
    ],
)
def test_words_with_no_place_are_marked_and_the_rest_is_kept(typed, left_over, plain):
    reading = read_draft(typed)
    assert [typed[each.start : each.end] for each in reading.leftovers] == [left_over]
    assert (reading.rule,) == parse(plain)
    assert not reading.complete


@pytest.mark.parametrize(
    ("typed", "blank"),
    [
        ("9: pick up 4", "who"),
        ("Sevens mean draw two", "who"),
        ("Say hi and knock", "when"),
        ("when you play a king", "what happens"),
        ("if you play a 4 you have to say", "what words"),
        ("After a king nobody may talk", "how long"),
    ],
)
def test_what_was_not_said_is_a_blank(typed, blank):
    reading = read_draft(typed)
    assert (blanks(reading), reading.leftovers, reading.complete) == ([blank], (), False)


@pytest.mark.parametrize(
    ("typed", "shows"),
    [
        ("A red 7, 8 or 9 skips", "a red 7 or a red 8 or a red 9"),
        ("Sevens and eights of clubs skip", "the 7 of clubs or the 8 of clubs"),
        ("If the top card is a 4, the next player is skipped", "when a 4 is played"),
        ("after a face card say two sugars", "the next player must say"),
        (
            'On a 6 say "hi" to the player on your right, and they must answer "ho"',
            "the player on the right must",
        ),
        ("no hearts and no spades until an ace is played", "a heart may not be played until"),
        ("Hearts can go on spades if you blow a kiss", "by doing"),
    ],
)
def test_each_reading_is_a_rival(typed, shows):
    reading = read_draft(typed)
    assert reading.rivals
    assert not reading.complete
    assert sum(shows in read_back([rule]) for rule in (reading.rule, *reading.rivals)) == 1


@pytest.mark.parametrize(
    "typed",
    [
        "Eights skip. This is not true for bots",
        "Out of turn: jacks are wild",
        "If you are able to play a heart, knock",
        "If the same player plays a king, reverse",
        "If you play a jack you can choose to reverse the direction",
        "When a heart is played on a heart, both players say aww",
        "Knock when you play a 4 but don't say anything",
        'Only say "mao" when you have one card',
        "You can't draw twice in a row",
    ],
)
def test_near_is_not_the_same(typed):
    assert not read_draft(typed).complete


def test_a_phrase_that_the_table_has_heard_needs_no_quotes():
    typed = "say rock and roll on a 9"
    assert not read_draft(typed).complete
    reading = read_draft(typed, phrases=["Rock and roll!"])
    assert reading.complete
    assert (reading.rule,) == parse('when a 9 is played: the player must say "rock and roll"')


@pytest.mark.parametrize("typed", ["9s: {}", "a 9 needs a {}", "{} on 9s", "9 = {}"])
def test_a_phrase_that_the_table_has_heard_stands_wherever_a_quoted_one_can(typed):
    reading = read_draft(typed.format("rock and roll"), phrases=["Rock and roll!"])
    assert reading.complete
    assert (reading.rule,) == parse(typed.format('"rock and roll"'))


def test_the_two_cards_are_a_pair_and_not_the_twos():
    assert read_draft("If the two cards are the same colour, reverse").complete


def test_a_word_that_was_acted_is_a_gesture():
    reading = read_draft("you must moonwalk backwards on a 9", gestures=["moonwalk backwards"])
    assert reading.complete
    assert (reading.rule,) == parse('when a 9 is played: the player must do "moonwalk backwards"')


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("bo can't play hearts", "treat every player alike"),
        ("name an animal when you play an 8", "on your honour"),
        ("Everyone starts with 9 cards", "hand_size=9"),
        ("harts reverse", "Did you mean 'hearts'?"),
    ],
)
def test_advice_names_the_cause(typed, advice):
    assert advice in read_draft(typed, players=["Ann", "Bo"]).advice


def test_honour_is_not_advised_for_what_the_referee_could_judge():
    assert not read_draft("You can't play a heart whilst the dealer is winning").advice


@pytest.mark.parametrize("text", ["", " ", "#", '"', "?", "when", "a" * 2_000, "\x1b[2J", "say 99999", "*"])
def test_any_text_gives_a_draft(text):
    assert not read_draft(text).complete


def test_every_start_of_a_wording_opens_in_the_builder_and_agrees_with_parse():
    chance = random.Random(1)
    for typed, _ in chance.sample(list(known_wordings()), 150):
        text = typed[: chance.randrange(1, len(typed))]
        reading = read_draft(text)
        for draft in map(opened, (reading.rule, *reading.rivals)):
            assert lines(draft), text
            assert not (address := next_blank(draft)) or menu(draft, address), text
        try:
            rules = parse(text)
        except RuleError:
            assert not reading.complete, text
        else:
            assert rules == ((reading.rule,) if reading.complete else ()), text
