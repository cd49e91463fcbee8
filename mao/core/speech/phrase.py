"""A phrase that a rule asks for."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple


class Phrase(NamedTuple):
    """A phrase that a rule asks for: pieces of text, each with its number of repeats, or None if it is just said."""

    pieces: tuple[tuple[str, int | None], ...]

    @classmethod
    def of(cls, text: str) -> Phrase:
        """Make a phrase of fixed text."""
        return cls(((text, None),))

    @property
    def text(self) -> str:
        """The phrase written out, with its repeats."""
        return _joined(self.pieces)

    def miscounts(self, most: int) -> Iterator[str]:
        """Yield this phrase with each wrong number of a repeated word, from `most` down."""
        pieces = [each for piece in self.pieces for each in _runs(*piece)]
        for place, (piece, times) in enumerate(pieces):
            if times is not None:
                for wrong in range(most, -1, -1):
                    if wrong != times:
                        yield Phrase((*pieces[:place], (piece, wrong), *pieces[place + 1 :])).text


def _runs(piece: str, times: int | None) -> Iterator[tuple[str, int | None]]:
    """Split a piece into words with their repeats, so that "ho, ho" counts as a repeated word too."""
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
