"""What an author is told about their rule before they seal it."""

from typing import NamedTuple

from mao.authoring.examples import examples
from mao.authoring.fairness import playtest
from mao.rulebook import Rulebook

_MOST_READ_BACK = 7


class Draft(NamedTuple):
    fair: bool
    reason: str
    lines: list[str]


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
