"""Cracking a rule: six situations, in each of which the player says what the rule calls for."""

from mao.trials.outcomes import Outcome
from mao.trials.quiz.setting import Question, Quiz, make_quiz
from mao.trials.situation import Situation, Step

__all__ = ["Outcome", "Question", "Quiz", "Situation", "Step", "make_quiz"]
