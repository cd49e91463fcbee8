"""Chance within a hand, which can be written down so that a scene repeats it without the match's seed."""

import re
from random import Random


class TapedRandom(Random):
    """A random generator that replays the numbers on its tape, and records any more that it is asked for.

    With it a scene repeats a hand's luck without the match's seed.
    """

    def __init__(self, seed: str, tape: list[int]) -> None:
        super().__init__(seed)
        self._tape, self._place = tape, 0

    def getrandbits(self, k: int, /) -> int:
        if self._place == len(self._tape):
            self._tape.append(super().getrandbits(k))
        self._place += 1
        return self._tape[self._place - 1] % (1 << k)


def key_for(kind: str, which: object) -> str:
    """Return the key under which a scene lists the numbers for one reshuffle or die."""
    return "_".join(re.findall(r"[^\W_]+", f"{kind} {which}".casefold()))
