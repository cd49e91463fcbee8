import inspect
import re
from pathlib import Path

import pytest

from mao import load_game
from rules_dsl import RuleError, limits, meaning_errors, parse, syntax_errors
from rules_dsl import tree as t
from rules_dsl.checker import check
from rules_dsl.everyday.settings import SETTINGS
from rules_dsl.lines import messages
from rules_dsl.words import Occasion
from tests.rules_dsl.refusing import offers, refusal

PARAGRAPHS = Path(__file__).with_name("errors.txt").read_text(encoding="utf-8").strip().split("\n\n")[1:]
CASES = [(*heading.split(": ", 1), text) for heading, text in (each.split("\n", 1) for each in PARAGRAPHS)]


@pytest.mark.parametrize(("kind", "rule", "text"), CASES, ids=[kind for kind, *_ in CASES])
def test_the_full_text_of_an_error(kind, rule, text):
    assert str(refusal(rule.encode().decode("unicode_escape"))) == text


def test_every_kind_of_error_has_its_text_tested():
    functions = [
        each
        for module in (messages, syntax_errors, meaning_errors)
        for each in inspect.getmembers(module, inspect.isfunction)
    ]
    kinds = {name for name, function in functions if function.__annotations__.get("return") is RuleError}
    only_in_drafts = {"left_blank", "spell_without_start", "not_a_holder"}
    assert kinds == {kind for kind, *_ in CASES} | only_in_drafts


def test_a_draft_is_refused_at_its_blank():
    blank = t.Kind((), at=t.Place(1, 6), blank="which card")
    with pytest.raises(RuleError, match="still blank: which card") as caught:
        check([t.Rule(None, (t.When(t.Trigger(Occasion.PLAYED, (blank,)), (t.Reverse(),)),))])
    assert caught.value.column == 6


def test_a_spell_with_a_length_needs_a_start():
    with pytest.raises(RuleError, match="when it starts"):
        check([t.Rule(None, (t.NoDraw(test=t.Spell(length=t.Length(t.Number(3)))),))])


def test_the_nearest_wording_for_a_line_under_a_when_has_no_trigger_of_its_own():
    error = refusal('when a king is played:\n    reverse\n    they got to say "Hi" Bob')
    assert offers(error) == ['the player must say "Hi"']


def test_an_error_names_its_file_and_line():
    error = refusal("nobody may talk\n\na 9 may be", source="house.mao")
    assert str(error).startswith("house.mao, line 3, column 11: ")


@pytest.mark.parametrize(
    ("text", "problem", "limit"),
    [
        ("#" * (limits.FILE_LENGTH + 1), "This text is too long.", "100,000 characters"),
        ("\n" * (limits.FILE_LINES + 1), "This text is too long.", "2,000 lines"),
        ("a" * (limits.LINE_LENGTH + 1), "This line is too long.", "1,000 characters"),
        (
            f'nobody may say "{"a" * (limits.PHRASE_LENGTH + 1)}"',
            "This phrase is too long.",
            "200 characters",
        ),
        (
            f'Nines mean you say "{"a" * (limits.PHRASE_LENGTH + 1)}"',
            "This phrase is too long.",
            "200 characters",
        ),
        (f"a 9 may be played if {'not ' * 200}true", "This is nested too deeply.", "30 levels"),
        (f"a 9 may be played if {'1 + ' * 200}1 is 2", "This is nested too deeply.", "30 levels"),
        (f"a 9 counts as {'9' * 900}", "This number is too large.", "9,999"),
        ("Nines make the next player draw 10000", "This number is too large.", "9,999"),
    ],
    ids=lambda value: value[:24],
)
def test_each_limit_is_refused(text, problem, limit):
    error = refusal(text)
    assert (error.problem, error.fix) == (problem, f"The limit is {limit}.")


def test_a_file_of_exactly_the_most_lines_is_within_the_limit():
    assert parse("\n" * (limits.FILE_LINES - 1) + "nobody may talk\n")


def test_the_limit_on_everyday_words_is_named_and_counts_no_punctuation():
    line = "hearts reverse, " * (limits.EVERYDAY_WORDS // 2)
    assert "limit is 70 words" in refusal(f"{line} please").problem
    assert parse("kings reverse" + ", please" * (limits.EVERYDAY_WORDS - 2))


def test_every_bad_line_is_reported_and_the_first_is_the_error():
    error = refusal(
        "Kings reverse\n"
        "when a dimond is played:\n"
        "    reverse\n"
        "a red spade may not be played\n"
        "when a 9 is played:\n"
        "    the player draws 2 elephants\n"
        "    the player draws suit cards\n"
        "The loser makes the tea",
        source="ours.mao",
    )
    assert (error.line, error.fix) == (2, "Did you mean 'diamond'?")
    assert re.findall(r"ours.mao, line (\d+)", str(error)) == ["2", "4", "6", "7", "8"]


def test_a_text_of_nothing_but_bad_lines_is_given_up_on():
    assert len(refusal("?\n" * 500).others) == limits.ERRORS_REPORTED - 1


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("The loser makes the tea", "The loser makes the tea"),
        ("If you play a 9 on a Tuesday, say hi", "on a Tuesday"),
        ("Name an animal when you play an 8", "Name an animal"),
        ("if you play a 9 the next player does the washing up", "the next player does the washing up"),
    ],
)
def test_the_words_that_are_left_over_are_named(typed, word):
    error = refusal(typed)
    assert (error.problem, error.column) == (f"I don't understand '{word}' here.", typed.index(word) + 1)


@pytest.mark.parametrize(
    ("typed", "setting"),
    [
        ("Everybody is dealt six cards", "hand_size=6"),
        ("We play with two decks", "decks=2"),
        ("You get 10 seconds for each turn", "clock=10"),
        ("Keep drawing until you can play", "draw=until-playable"),
        ("First to 3 wins", "target=3"),
        ("You can't hold more than 12 cards in your hand", "hand_limit=12"),
        ("The winner makes up a new rule", "new_rules=winner"),
    ],
)
def test_a_line_that_describes_a_setting_is_pointed_to_it(typed, setting):
    assert refusal(typed).fix.endswith(f"--set {setting}")


def test_a_test_of_a_hand_is_not_taken_for_the_hand_limit():
    assert "hand_limit" not in refusal("if you have more than 6 cards you must juggle chainsaws").fix


def test_every_setting_that_is_pointed_to_exists():
    for setting in SETTINGS:
        key, value = setting.replace("N", "3").split("=")
        assert load_game("mau-mau", {key: value}).choices[key] == value


@pytest.mark.parametrize("denial", ["you must not say anything", 'you can\'t say "hi"', "don't knock"])
def test_a_ban_is_never_offered_back_as_a_duty(denial):
    error = refusal(f"If you play a queen {denial}")
    assert all(offer.startswith("on your honour") for offer in offers(error))
    assert "the player must" not in error.fix


def test_a_title_goes_to_whoever_earns_it():
    with pytest.raises(RuleError, match="has to be won"):
        check([t.Rule(None, (t.Title("boss", t.THE_PLAYER),))])
