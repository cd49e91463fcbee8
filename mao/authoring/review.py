"""What an author is told about their rule before they seal it. None of it depends on a secret rule."""

from typing import NamedTuple

from mao.authoring.examples import examples, introduction
from mao.authoring.fairness import in_the_open
from mao.authoring.masking import as_sealed
from mao.games import Game

_MOST_READ_BACK = 7


class Draft(NamedTuple):
    fair: bool
    reason: str
    lines: list[str]


def review(game: Game, text: str, seats: int) -> Draft:
    """Raises `RuleError`."""
    text = as_sealed(game, text)
    reading = text.splitlines()
    if len(reading) > _MOST_READ_BACK:
        reading[_MOST_READ_BACK - 1 :] = [f"… and {len(reading) - _MOST_READ_BACK + 1} more lines"]
    verdict = in_the_open(game, text, seats)
    lines = [
        *reading,
        "",
        introduction(seats),
        *(f"  {example}" for example in examples(game, text, seats)),
        "",
    ]
    return Draft(
        verdict.fair,
        verdict.reason,
        [*lines, *filter(None, (verdict.frequency, verdict.warning, verdict.reason))],
    )
