from pathlib import Path
from typing import get_args

import pytest

from rules_dsl import grammar, parse, read_back
from rules_dsl import tree as t
from rules_dsl.words import Occasion, PlayerAction, TableAction

HERE = Path(__file__).parent


def test_the_grammar_has_no_conflicts():
    assert grammar.build(strict=True).rules


@pytest.mark.parametrize("name", ["first_sentences.mao", "every_part.mao"])
def test_a_file_read_back_is_the_same_tree(name):
    rules = parse((HERE / name).read_text())
    assert parse(read_back(rules)) == rules


def test_the_plain_form_is_read_back_word_for_word():
    lines = (HERE / "every_part.mao").read_text().splitlines()[1:]
    assert read_back(parse("\n".join(lines))).splitlines() == lines


@pytest.mark.parametrize(
    "careless",
    [
        "WHEN A Two IS Played:\n\n  The Player must say “Two” or be penalized for “Mum”.  # why not",
        "when 2s are played: the player must say 'Two' or be penalised for 'Mum'",
        '\ufeffwhen\ta\u00a02 is played:\r\nthe player must say "Two" or be penalised for "Mum";',
    ],
)
def test_case_spacing_and_spelling_do_not_matter(careless):
    assert parse(careless) == parse('when a 2 is played: the player must say "Two" or be penalised for "Mum"')


def test_every_kind_of_node_is_among_the_parts():
    used = {type(node) for node in t.walk(parse((HERE / "every_part.mao").read_text()))}
    assert used >= {*get_args(t.Sentence), *get_args(t.Effect), *get_args(t.Value)}


def test_every_action_and_occasion_can_be_written():
    written = (HERE.parents[1] / "rules_dsl" / "grammar.lark").read_text()
    assert not [each for each in (*PlayerAction, *TableAction, *Occasion) if f'{each}"' not in written]


@pytest.mark.parametrize(
    "name", ["after", "during", "until", "rounds", "nobody", "by", "time", "lasts", "holds"]
)
def test_memory_may_be_named_with_a_word_of_the_grammar(name):
    text = (
        f"counter {name}\nwhen a 2 is played and {name} is 1: the player draws {name} cards if {name} is odd"
    )
    assert read_back(parse(text)) == text
