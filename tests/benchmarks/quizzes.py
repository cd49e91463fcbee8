"""Who passes a quiz: someone who knows the rule, guessers, and someone who always says "Nothing happens".

Run: python -m tests.benchmarks.quizzes [INVENTED_RULES]
"""

import re
import sys
from collections import Counter
from random import Random

from mao.authoring.invent import invent
from mao.games import load_game
from mao.games.library import library_names, locate, read_rules
from mao.rulebook import Rulebook
from mao.trials.quiz import make_quiz
from tests.benchmarks.oracle import knowing_answer

GUESSES = 500


def library():
    """Each rule, with the game that its file says to play it in."""
    for name in library_names():
        game = load_game("mao", dict(re.findall(r"--set (\w+)=(\w+)", locate(name).read_text("utf-8"))))
        for text in read_rules(name, game):
            yield name, game, text


def guess_when(question, chance):
    """Someone who has heard the calls knows what a rule asks for, and tosses a coin for whether it applies."""
    nothing = question.options.index("Nothing happens")
    return chance.choice((nothing, 0 if question.answer == nothing else question.answer))


def main(invented=150):
    mao, tally, chance = load_game("mao"), Counter(), Random(0)
    rules = [*library()]
    rules += [
        (text, mao, text) for seed in range(invented // 3) for text in invent(Rulebook(mao), str(seed), 3)
    ]
    for name, game, text in rules:
        quiz = make_quiz(Rulebook(game).with_rule(text), 1, name)
        if quiz is None:
            print("No quiz:", name, "(an honour rule)" * ("on your honour" in text))
            continue
        questions = quiz.questions
        answers = [knowing_answer(game, text, question) for question in questions]
        for question, answer in zip(questions, answers, strict=True):
            if answer != question.answer:
                verdicts = f"quiz: {question.options[question.answer]} | oracle: {question.options[answer]}"
                print(name, *question.text[1:], verdicts, sep="\n  ")
        tally["quizzes"] += 1
        tally["the oracle"] += quiz.passed(answers)
        tally["always nothing"] += quiz.passed([each.options.index("Nothing happens") for each in questions])
        for _ in range(GUESSES):
            tally["random answers"] += (
                quiz.passed([chance.randrange(len(each.options)) for each in questions]) / GUESSES
            )
            tally["knowing what but not when"] += (
                quiz.passed([guess_when(each, chance) for each in questions]) / GUESSES
            )
    quizzes = tally.pop("quizzes")
    print(f"{len(rules)} rules, {quizzes} quizzes")
    for who, passes in tally.items():
        print(f"passed by {who}: {passes / quizzes:.3%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
