import pytest

from mao.games import load_game
from mao.rulebook import Rulebook
from mao.trials.quiz import make_quiz
from tests.benchmarks.oracle import knowing_answer

MAO = load_game("mao")
MOO = 'when a 9 is played: the player must say "Moo"'
RULES = [
    MOO,
    'when a heart is played on an odd card: the player must say "{card}"',
    'when a red card is drawn: the previous player must do "gasp"',
    "when a card is played and suit streak is 3: reverse; skip the next player",
    "counter n\nwhen a club is played: add 1 to n; everyone else draws 1 card if n is 2",
    "when a queen is played: the player names a player; the player swaps hands with the named player",
    "when a 5 is played and a roll of 6 is 6: the player plays again",
    "when a card is played and the player holds a king: the next player owes 2 cards",
    "a 10 may be played on anything",
    "only an even card may be played on a 4",
    "a red queen counts as a 5",
    'when a 10 is played and the player says "Hooray": the player may say "Hooray"',
    'nobody may say "um"',
    '"hearts" is said as "cups"',
]


def quiz_on(text, seed="seed"):
    return make_quiz(Rulebook(MAO).with_rule(text), 1, seed)


@pytest.mark.parametrize("text", RULES)
def test_someone_who_knows_the_rule_passes_and_a_shrug_does_not(text):
    quiz = quiz_on(text)
    assert quiz.passed([knowing_answer(MAO, text, question) for question in quiz.questions])
    nothing = [question.options.index("Nothing happens") for question in quiz.questions]
    assert 1 <= sum(each.answer == index for each, index in zip(quiz.questions, nothing, strict=True)) <= 4
    assert len({question.text for question in quiz.questions}) == 6
    for question in quiz.questions:
        assert len(question.text) <= 8
        assert len(set(question.options)) == len(question.outcomes) == 6
        assert max(map(len, question.text)) <= 74
        assert not any(option.endswith("…") for option in question.options)


def test_every_answer_must_be_given_and_right():
    quiz = quiz_on(MOO)
    right = [question.answer for question in quiz.questions]
    assert [quiz.passed(each) for each in (right, right[:5], [*right[:5], right[5] + 1], [])] == [
        True,
        False,
        False,
        False,
    ]


def test_the_options_do_not_tell_a_hit_from_a_miss():
    questions = quiz_on(MOO).questions
    assert len({question.options for question in questions}) == 1
    for question in questions:
        situation, outcome = question.situation, question.outcomes[question.answer]
        is_hit = situation.move.laid and situation.move.cards[0].value == 9
        assert (outcome.kind, outcome.phrase) == (("say", "Moo") if is_hit else ("nothing", ""))


def test_the_quiz_is_the_same_whatever_other_secret_rules_are_in_force():
    def quiz_among(game, before, after):
        return make_quiz(
            Rulebook(load_game(game)).with_rule(before).with_rule(MOO).with_rule(after), 2, "seed"
        )

    one = quiz_among("mao", "a 9 counts as a 4", "when a card is played: reverse")
    assert one == quiz_among("mao-school", 'nobody may say "Moo"', "a red card may not be played")
    assert one.questions != quiz_on(MOO, "another seed").questions


def test_nothing_can_be_asked_of_an_honour_rule_or_of_no_rule():
    assert quiz_on('on your honour "No elbows"') is None
    assert make_quiz(Rulebook(MAO), 1, "seed") is None
