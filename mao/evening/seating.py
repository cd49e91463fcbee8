"""Fills empty seats with bots."""

from collections.abc import Sequence
from itertools import cycle, islice

from mao.core.names import seat_of
from mao.core.settings import MOST_PLAYERS
from mao.errors import MaoError

# A table to learn at: one to watch, one whose mistakes are clues, and one in between.
MIXED = ("master", "novice", "regular")
_BOT_NAMES = (
    "Robin",
    "Wren",
    "Finch",
    "Lark",
    "Heron",
    "Swift",
    "Martin",
    "Teal",
    "Pipit",
    "Ibis",
    "Kite",
    "Owl",
)
_A_GOOD_TABLE = 4


def bots_to_suit(humans: int) -> int:
    """Friends need none. Somebody alone gets a full table."""
    return 0 if humans > 1 else _A_GOOD_TABLE - 1


def seat_bots(humans: Sequence[str], count: int, kind: str) -> tuple[tuple[str, ...], dict[int, str]]:
    """Everyone's names, and the kind of bot in each seat that has one."""
    humans = humans or ["Player"]
    if len(humans) + count > MOST_PLAYERS:
        raise MaoError(f"A table has at most {MOST_PLAYERS} seats, not {len(humans) + count}.")
    free = [name for name in _BOT_NAMES if seat_of(name, humans) is None]
    kinds = islice(cycle(MIXED if kind == "mixed" else (kind,)), count)
    return (*humans, *free[:count]), dict(enumerate(kinds, len(humans)))
