"""The pattern of a phrase: its fixed words, the words that stand for something, and the words that repeat."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from mao.bots.learning.situation import LIKENESSES, Situation, count_of
from mao.core.cards import RANK_NAMES
from mao.core.speech import Speech

GESTURE = "*"
MOST_PATTERNS = 60
_LONGEST_PIECE = 3


@lru_cache(maxsize=8192)
def heard_as(text: str) -> tuple[str, ...]:
    """Split a text into words as the referee hears them. A gesture's are starred."""
    speech = Speech(text)
    return (*speech.said.words, *(GESTURE + word for word in speech.done.words))


# What a number or a word may stand for, each with its price in bits against being a fixed word.
_NUMBERS: dict[str, tuple[float, Callable[[Situation], int]]] = {
    "value": (-1, lambda s: s.card.value),
    "previous value": (-0.5, lambda s: s.under.value),
    "sum": (0.5, lambda s: s.card.value + s.under.value),
    "gap": (1.5, lambda s: abs(s.card.value - s.under.value)),
    "product": (2, lambda s: s.card.value * s.under.value),
    "hand size": (0.5, lambda s: s.hand_size),
    "draws": (2, lambda s: s.draws_before + 1),
    **{f"{name} streak": (1 + at / 4, count_of("streaks", name)) for at, name in enumerate(LIKENESSES)},
    **{f"{name} tally": (1.1 + at / 4, count_of("tallies", name)) for at, name in enumerate(LIKENESSES)},
}
_WORDS: dict[str, tuple[float, Callable[[Situation, Sequence[str]], object]]] = {
    "card": (-4, lambda s, _: s.card.name),
    "previous card": (-3.5, lambda s, _: s.under.name),
    "older card": (-2.5, lambda s, _: s.older.name),
    "rank": (-1.1, lambda s, _: RANK_NAMES[s.card.value]),
    "previous rank": (-0.6, lambda s, _: RANK_NAMES[s.under.value]),
    "suit": (-1, lambda s, _: s.card.suit),
    "previous suit": (-0.5, lambda s, _: s.suit),
    "colour": (-1, lambda s, _: s.card.colour),
    "previous colour": (-0.5, lambda s, _: s.under.colour),
    "player": (-1, lambda s, names: names[s.seat]),
    "next player": (-1, lambda s, names: names[(s.seat + s.direction) % len(names)]),
    "previous player": (-1, lambda s, names: names[(s.seat - s.direction) % len(names)]),
}
_SHIFTS = {0: 0, -1: 1, 1: 2}


class Piece(NamedTuple):
    """One part of a pattern: fixed `text`, a blank filled from `source`, or text repeated as often as `source` says."""

    text: str = ""
    source: str = ""
    shift: int = 0

    def filled(self, situation: Situation, names: Sequence[str]) -> str:
        """Write the piece as it would be said in this situation."""
        if not self.source:
            return self.text
        if self.source in _WORDS:
            return str(_WORDS[self.source][1](situation, names) or "")
        number = self.number(situation)
        return " ".join([self.text] * number) if self.text else str(number)

    def number(self, situation: Situation) -> int:
        """Return the number that the piece says, or how often it repeats its text."""
        return _NUMBERS[self.source][1](situation) + self.shift

    @property
    def bits(self) -> float:
        """The piece's cost in bits, compared with a fixed word."""
        if self.source in _NUMBERS:
            # It takes more than one hearing to tell "ho ho ho" from a word that is counted out.
            return _NUMBERS[self.source][0] + _SHIFTS[self.shift] + 2 * bool(self.text or self.shift)
        return _WORDS[self.source][0] if self.source else 0


class Pattern(NamedTuple):
    """A template for a phrase whose words may depend on the situation, such as "<rank> of spades"."""

    pieces: tuple[Piece, ...]
    gesture: bool

    def filled(self, situation: Situation, names: Sequence[str]) -> str:
        """Write the phrase as it would be said in this situation."""
        return self._joined([piece.filled(situation, names) for piece in self.pieces])

    @property
    def fixed_words(self) -> frozenset[str]:
        """The words that are said in every situation."""
        return frozenset(heard_as(self._joined([each.text for each in self.pieces if not each.source])))

    @property
    def bits(self) -> float:
        """The pattern's cost in bits. The cheaper, the likelier."""
        return sum(piece.bits for piece in self.pieces)

    def _joined(self, texts: Sequence[str]) -> str:
        text = " ".join(filter(None, texts)).rstrip(",")
        return f"{GESTURE}{text}{GESTURE}" if self.gesture and text else text


def patterns_of(phrase: str, situation: Situation, names: Sequence[str]) -> list[Pattern]:
    """List the likeliest patterns that would have given this phrase in this situation."""
    tokens = phrase.strip(GESTURE).split()
    blanks: dict[tuple[str, ...], list[Piece]] = {}
    for piece in (*(Piece("", name) for name in _WORDS), *_counters("")):
        blanks.setdefault(heard_as(piece.filled(situation, names)), []).append(piece)

    @cache
    def pieces_from(start: int, may_repeat: bool) -> list[tuple[Piece, int]]:
        """List the pieces that could start here, the likeliest first, each with where it would end."""
        choices = [(Piece(tokens[start]), start + 1)]
        for end in range(start + 1, min(start + _LONGEST_PIECE, len(tokens)) + 1):
            text = " ".join(tokens[start:end])
            choices += [(piece, end) for piece in blanks.get(heard_as(text), ()) if heard_as(text)]
            times = _repeats(tokens[start:], end - start)
            if may_repeat and (times > 1 or end == start + 1):
                counted = (each for each in _counters(text) if each.number(situation) == times)
                choices += [(piece, start + times * (end - start)) for piece in counted]
        return sorted(choices, key=lambda choice: choice[0].bits)

    def readings(start: int, may_repeat: bool) -> Iterator[tuple[Piece, ...]]:
        if start == len(tokens):
            yield ()
            return
        for piece, end in pieces_from(start, may_repeat):
            for rest in readings(end, may_repeat and not (piece.text and piece.source)):
                yield (piece, *rest)

    gesture = phrase.startswith(GESTURE)
    found = [Pattern(pieces, gesture) for pieces in islice(readings(0, True), 5 * MOST_PATTERNS)]
    return sorted(found, key=lambda pattern: pattern.bits)[:MOST_PATTERNS]


def _counters(text: str) -> Iterator[Piece]:
    return (Piece(text, name, shift) for name in _NUMBERS for shift in _SHIFTS)


def _repeats(tokens: Sequence[str], size: int) -> int:
    """Count how many times over the first `size` tokens are said."""
    words = [heard_as(token) for token in tokens]
    times = 1
    while words[times * size : (times + 1) * size] == words[:size]:
        times += 1
    return times
