"""The kinds of bot, by name."""

from mao.core.text import sanitised
from mao.errors import MaoError
from rules_dsl.errors import did_you_mean, listed

KINDS = {
    "novice": "Knows only to match suit or rank, and learns the rest",
    "regular": "Knows the game's own rules, and learns the added ones",
    "master": "Knows every rule, and plays to win",
    "random": "Knows every rule, and plays any legal card",
}
LEARNERS = ("novice", "regular")


def checked_kind(typed: str) -> str:
    """Return the kind of bot that was typed. Raises `MaoError` if there is none."""
    kind = typed.strip().casefold()
    if kind not in KINDS:
        hint = did_you_mean(kind, tuple(KINDS)) or f"It can be {listed(tuple(KINDS))}."
        raise MaoError(f"There is no kind of bot called '{sanitised(typed)[:40]}'. {hint}")
    return kind
