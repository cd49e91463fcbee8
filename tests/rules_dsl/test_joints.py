"""No word that matters is passed over, wherever it is put."""

import random

import pytest

from tests.rules_dsl.joints import (
    CLAUSES,
    DENIALS,
    SENTENCES,
    is_passed_over,
    joints,
    known_wordings,
    with_words,
)


@pytest.mark.parametrize("insertions", [CLAUSES, DENIALS, SENTENCES], ids=["a clause", "a not", "a sentence"])
def test_words_at_a_joint_change_the_rule_or_get_a_question(insertions):
    """Every joint of a few wordings is tried here. `tests.benchmarks.reader` tries more."""
    chance = random.Random(insertions[0])
    passed_over = [
        longer
        for typed, _ in chance.sample(list(known_wordings()), 20)
        for joint in joints(typed)
        if is_passed_over(typed, longer := with_words(typed, joint, chance.choice(insertions)))
    ]
    assert not passed_over
