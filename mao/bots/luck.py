"""A bot's luck is worked out from where the match stands, so a resumed match has no generator to restore."""

from hashlib import blake2b

from mao.core.settings import MOST_PLAYERS
from mao.match import Match

_WORD = 2**64 - 1


class Luck:
    """The bots' random numbers for one hand, hashed from the seed and the length of the log."""

    def __init__(self, match: Match) -> None:
        table = match.current.table
        self._match, self._of_the_hand = match, luck_of_the_hand(table.seed, table.number)

    def of(self, seat: int) -> int:
        """Return a seat's random number, which stays the same until something more happens.

        Unrelated choices shift it, to use different bits.
        """
        return remix(self._of_the_hand, len(self._match.log) * MOST_PLAYERS + seat)


def luck_of_the_hand(seed: int, number: int) -> int:
    """Hash a match's seed and a hand's number into 64 random bits."""
    return int.from_bytes(blake2b(f"bots {seed} {number}".encode(), digest_size=8).digest())


def remix(luck: int, place: int) -> int:
    """Derive a new random number from another and an index. This is half of SplitMix64."""
    mixed = (luck + place * 0x9E3779B97F4A7C15) & _WORD
    return ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _WORD) >> 24
