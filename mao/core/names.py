"""Checks and looks up players' names."""

from collections.abc import Iterable

from mao.core.speech import words_of
from mao.core.text import sanitised
from mao.errors import MaoError

LONGEST_NAME = 20
# For tables where nobody real is sitting.
STAND_INS = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def checked_names(typed: Iterable[str]) -> tuple[str, ...]:
    """Tidy the players' names, and raise `MaoError` if one is unusable or two would sound alike."""
    names = tuple(" ".join(sanitised(name).split()) for name in typed)
    for place, name in enumerate(names):
        if not words_of(name):
            raise MaoError(f"'{name}' can't be a name: it needs a letter or a digit.")
        if len(name) > LONGEST_NAME:
            raise MaoError(
                f"'{name[:LONGEST_NAME]}…' is too long a name. The limit is {LONGEST_NAME} characters."
            )
        if any(mark in name for mark in ":*"):
            raise MaoError(f"'{name}' can't be a name: colons and stars mean something in a move.")
        if (twin := seat_of(name, names[:place])) is not None:
            raise MaoError(f"'{names[twin]}' and '{name}' would sound the same at the table. Change one.")
    return names


def seat_of(name: str, names: Iterable[str]) -> int | None:
    """Find a name's seat, ignoring letter case, accents and spacing. Returns None if nobody has it."""
    spoken = "".join(words_of(name))
    return next((seat for seat, each in enumerate(names) if "".join(words_of(each)) == spoken), None)
