"""Reviews a rule for its author before they seal it. None of the review depends on a secret rule."""

from typing import NamedTuple

from mao.authoring.examples import examples, introduction
from mao.authoring.fairness import in_the_open
from mao.authoring.masking import as_sealed
from mao.games import Game

_MOST_READ_BACK = 7


class Draft(NamedTuple):
    """The review of an unsealed rule: whether it is fair, why not, and the lines to show its author."""

    fair: bool
    reason: str
    lines: list[str]


def review(game: Game, text: str, seats: int) -> Draft:
    """Read a rule back, with its examples and the open half of the fairness test. Raises `RuleError`."""
    text = as_sealed(game, text)
    reading = text.splitlines()
    if len(reading) > _MOST_READ_BACK:
        reading[_MOST_READ_BACK - 1 :] = [f"… and {len(reading) - _MOST_READ_BACK + 1} more lines"]
    verdict = in_the_open(game, text, seats)
    lines = [
        *reading,
        "",
        introduction(seats),
        *(f"  {example.describe()}" for example in examples(game, text, seats)),
        "",
    ]
    return Draft(
        verdict.fair,
        verdict.reason,
        [*lines, *filter(None, (verdict.frequency, verdict.warning, verdict.reason))],
    )
