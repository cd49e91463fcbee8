"""Cracking a rule: six situations, in each of which the player says what the rule calls for."""

from mao.deduction.quiz.setting import Question, Quiz, make_quiz
from mao.examples.outcomes import Outcome
from mao.examples.situation import Situation, Step

__all__ = ["Outcome", "Question", "Quiz", "Situation", "Step", "make_quiz"]
