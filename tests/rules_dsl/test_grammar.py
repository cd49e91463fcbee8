from pathlib import Path

import pytest

from rules_dsl import grammar, parse, read_back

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
