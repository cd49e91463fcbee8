"""What an author is told about their rule before they seal it."""

from typing import NamedTuple

from mao.authoring.examples import examples
from mao.authoring.fairness import playtest
from mao.games import Game
from mao.rulebook import Rulebook
from rules_dsl.parser import doubts

_MOST_READ_BACK = 7


class Draft(NamedTuple):
    fair: bool
    reason: str
    lines: list[str]


class Question(NamedTuple):
    words: str
    # Each answer, with the whole text as it would then be. The first keeps the present reading.
    answers: dict[str, str]


def question(game: Game, text: str) -> Question | None:
    """What to ask before a review, if the text could mean something else. Ask again after each answer."""
    return next((Question(doubt.question, doubt.answers) for doubt in doubts(text, game.kinds)), None)


def review(rules: Rulebook, text: str) -> Draft:
    """Raises `RuleError`."""
    reading = rules.game.plain_text(text).splitlines()
    if len(reading) > _MOST_READ_BACK:
        reading[_MOST_READ_BACK - 1 :] = [f"… and {len(reading) - _MOST_READ_BACK + 1} more lines"]
    verdict = playtest(rules, text)
    lines = [*reading, "", *(f"  {example}" for example in examples(rules.game, text)), ""]
    return Draft(
        verdict.fair,
        verdict.reason,
        [*lines, *filter(None, (verdict.frequency, verdict.warning, verdict.reason))],
    )
