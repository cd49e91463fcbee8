"""A phrase that a rule asks for."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple


class Phrase(NamedTuple):
    """Pieces of text, each with how often it is repeated, or None where it is simply said."""

    pieces: tuple[tuple[str, int | None], ...]

    @classmethod
    def of(cls, text: str) -> Phrase:
        return cls(((text, None),))

    @property
    def text(self) -> str:
        return _joined(self.pieces)

    def miscounts(self, most: int) -> Iterator[str]:
        """This phrase with each wrong number of a repeated word, the longest first."""
        pieces = [each for piece in self.pieces for each in _runs(*piece)]
        for place, (piece, times) in enumerate(pieces):
            if times is not None:
                for wrong in range(most, -1, -1):
                    if wrong != times:
                        yield Phrase((*pieces[:place], (piece, wrong), *pieces[place + 1 :])).text


def _runs(piece: str, times: int | None) -> Iterator[tuple[str, int | None]]:
    """A word written twice over, as in "ho, ho", is a repeated word too."""
    if times is not None:
        yield piece, times
        return
    for word, run in groupby(piece.split(), key=lambda word: word.casefold().strip(",.!")):
        count = len(list(run))
        yield word, count if count > 1 else None


@lru_cache(maxsize=1024)
def _joined(pieces: tuple[tuple[str, int | None], ...]) -> str:
    said = (piece.strip() for piece, times in pieces for _ in range(1 if times is None else times))
    return " ".join(filter(None, said))
