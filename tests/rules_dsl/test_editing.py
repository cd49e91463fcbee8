"""Completion, highlighting and templates."""

from functools import cache
from pathlib import Path

import pytest

from rules_dsl.editing.completion import HINT_WIDTH, Completion, complete
from rules_dsl.editing.highlight import highlight

ROOT = Path(__file__).parents[2]
FILES = sorted([*ROOT.glob("secret_rules/**/*.mao"), *ROOT.glob("tests/rules_dsl/**/*.mao")])


def offered(text, kinds=()):
    return [each.text for each in complete(text, kinds)]


@pytest.mark.parametrize(
    ("text", "best"),
    [
        ("", "when"),
        ("WH", "when"),
        ("when a dia", "diamond"),
        ("when a 9 ", "is played"),
        ("when a 9 is p", "is played"),
        ("when a 9 of h", "of hearts"),
        ("when a 9 or ", "a"),
        ("when a 9 is played ", ":"),
        ("when a 9 is played: ", "the player"),
        ("when a 9 is played:\n    the n", "the next player"),
        ("when a 9 is played: the player must say ", '"'),
        ('when a 9 is played: the player must say "It is {previous s', "previous suit"),
        ("counter sheep\nwhen a 9 is played: add 1 to sh", "sheep"),
    ],
)
def test_the_likeliest_word_comes_first(text, best):
    assert offered(text)[0] == best


def test_a_completion_replaces_all_the_words_that_began_it():
    assert complete("when a 9 is  pl") == [Completion("is played", 6, "put on the pile")]


def test_the_games_kinds_are_offered():
    assert "action" in offered("when an ac", kinds=["action"])


def test_synonyms_are_not_offered():
    assert offered("when a card is played and value is l") == ["is less than", "lowest value in hand"]


@pytest.mark.parametrize("text", ['nobody may say "wh', "# wh", "when \x1b", "xyzzy plugh ", "(" * 2000])
def test_nothing_is_offered_in_a_phrase_a_comment_or_nonsense(text):
    assert complete(text) == []


@cache  # many lines start alike
def check_prefix(typed):
    completions = complete(typed)
    assert len({each.text for each in completions}) == len(completions)
    for text, replaces, hint in completions:
        assert text.casefold().startswith(" ".join(typed[len(typed) - replaces :].casefold().split()))
        assert len(hint) <= HINT_WIDTH
    assert "".join(text for _, text in highlight(typed)) == typed


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_every_prefix_is_completed_and_coloured(path):
    for line in {line.strip() for line in path.read_text().splitlines()}:
        for end in range(len(line.partition("#")[0]) + 1):
            check_prefix(line[:end])


def test_each_role_is_coloured():
    runs = highlight('when a 2 is played: the player must say "Hi" or take 2 cards # why')
    assert [run for run in runs if run[0] != "keyword" and run[0]] == [
        ("card", "2"),
        ("phrase", '"Hi"'),
        ("number", "2"),
        ("comment", "# why"),
    ]
    assert runs[0] == ("keyword", "when")
