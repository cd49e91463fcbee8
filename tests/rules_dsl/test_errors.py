import inspect
from pathlib import Path

import pytest

from rules_dsl import RuleError, errors, limits, parse

PARAGRAPHS = Path(__file__).with_name("errors.txt").read_text(encoding="utf-8").strip().split("\n\n")[1:]
CASES = [(*heading.split(": ", 1), text) for heading, text in (each.split("\n", 1) for each in PARAGRAPHS)]


def refusal(text, **options):
    with pytest.raises(RuleError) as caught:
        parse(text, **options)
    return caught.value


@pytest.mark.parametrize(("kind", "rule", "text"), CASES, ids=[kind for kind, *_ in CASES])
def test_the_full_text_of_an_error(kind, rule, text):
    assert str(refusal(rule.encode().decode("unicode_escape"))) == text


def test_every_kind_of_error_has_its_text_tested():
    functions = inspect.getmembers(errors, inspect.isfunction)
    kinds = {name for name, function in functions if function.__annotations__["return"] is RuleError}
    assert kinds == {kind for kind, *_ in CASES}


def test_the_nearest_wording_for_a_line_under_a_when_has_no_trigger_of_its_own():
    error = refusal('when a king is played:\n    reverse\n    they got to say "Hi" Bob')
    assert error.offers == ['the player must say "Hi"']


def test_an_error_names_its_file_and_line():
    error = refusal("nobody may talk\n\na 9 may be", source="house.mao")
    assert str(error).startswith("house.mao, line 3, column 11: ")


@pytest.mark.parametrize(
    ("text", "problem", "limit"),
    [
        ("#" * (limits.FILE_LENGTH + 1), "This text is too long.", "100,000 characters"),
        ("\n" * limits.FILE_LINES, "This text is too long.", "2,000 lines"),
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


def test_a_line_too_long_for_everyday_english_is_read_as_the_plain_form():
    error = refusal("hearts reverse and " * (limits.EVERYDAY_WORDS // 3) + "spades skip")
    assert error.problem == "I don't understand 'reverse' here."


@pytest.mark.parametrize("denial", ["you must not say anything", 'you can\'t say "hi"', "don't knock"])
def test_a_ban_is_never_offered_back_as_a_duty(denial):
    [offer] = refusal(f"If you play a queen {denial}").offers
    assert offer.startswith(("nobody may", "on your honour"))
