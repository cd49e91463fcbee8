"""Fills empty seats with bots."""

import re
from collections.abc import Iterable, Sequence
from itertools import cycle

from mao.bots.characters import character_named, characters
from mao.core.names import seat_of
from mao.core.settings import MOST_PLAYERS, Settings
from mao.core.text import excerpt
from mao.errors import MaoError
from rules_dsl.errors import did_you_mean, listed

# A table to learn at: one to watch, one whose mistakes are clues, and one in between.
MIXED = ("master", "novice", "regular")
# For bots that have no character.
_PLAIN_NAMES = ("Robin", "Wren", "Finch", "Lark", "Heron", "Swift", "Martin", "Teal", "Pipit", "Ibis", "Kite")
_A_GOOD_TABLE = 4
# The seat of someone who gave no name.
UNNAMED = "Player"


def names_in(text: str) -> list[str]:
    """Split typed names at "and", and at commas or, if there are none, at spaces."""
    names = re.split(rf"(?i)(?<=\s)(?:and|&)(?=\s)|{',' if ',' in text else ' '}", text)
    return [name.strip() for name in names if name.strip()]


def bots_to_suit(humans: int, settings: Settings) -> int:
    """Return how many bots to seat by default: enough to fill a table for someone alone or for a masquerade."""
    wanted = humans <= 1 or settings.masquerade
    return max(min(_A_GOOD_TABLE, settings.most_players) - max(humans, 1), 0) if wanted else 0


def free_names(taken: Sequence[str], first: Iterable[str] = ()) -> list[str]:
    """List the bot names that aren't taken: any that are to come `first`, the named bots, and then the rest."""
    wanted = [name for name in first if name in characters()]
    names = dict.fromkeys((*wanted, *characters(), *_PLAIN_NAMES))
    return [name for name in names if seat_of(name, taken) is None]


def free_bot(taken: Sequence[str]) -> tuple[str, str]:
    """Return the name and kind of the first bot whose name isn't taken."""
    name = free_names(taken)[0]
    return name, characters()[name].kind if name in characters() else "regular"


def bots_called(typed: Iterable[str]) -> list[str]:
    """Return the proper names of the named bots that were typed. Raises `MaoError` for an unknown one."""
    names = []
    for name in typed:
        if not (character := character_named(name)):
            hint = (
                did_you_mean(name, characters()) or f"The named bots are {listed(list(characters()), 'and')}."
            )
            raise MaoError(f"There is no bot called '{excerpt(name)}'. {hint}")
        names.append(character.name)
    return names


def seat_bots(
    humans: Sequence[str], bots: int | Sequence[str], kind: str
) -> tuple[tuple[str, ...], dict[int, str]]:
    """Return everyone's names, and the kind in each bot's seat. `bots` is their names, or a number of plain ones."""
    humans = humans or [UNNAMED]
    seats = len(humans) + (bots if isinstance(bots, int) else len(bots))
    if seats > MOST_PLAYERS:
        raise MaoError(f"A table has at most {MOST_PLAYERS} seats, not {seats}.")
    if isinstance(bots, int):
        bots = [name for name in _PLAIN_NAMES if seat_of(name, humans) is None][:bots]
    mixed = [
        characters()[name].kind if name in characters() else usual for name, usual in zip(bots, cycle(MIXED))
    ]
    kinds = mixed if kind == "mixed" else [kind] * len(bots)
    return (*humans, *bots), dict(enumerate(kinds, len(humans)))
