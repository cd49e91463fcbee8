"""Which slips of the fingers are forgiven."""

from rapidfuzz.distance import OSA

from mao.core.cards import RANK_NAMES
from mao.core.speech.words import stands_alone
from rules_dsl.words import NUMBER_NAMES, SUITS, stem

LONG_WORD = 4
_EXACT_WORDS = frozenset(stem(word.replace(" ", "")) for word in (*RANK_NAMES, *SUITS, *NUMBER_NAMES))


def one_slip(typed: str, meant: str) -> bool:
    """Whether two words differ by one letter added, dropped or changed, or by two swapped."""
    return OSA.distance(typed, meant, score_cutoff=1) == 1


def forgiven(typed: str, meant: str) -> bool:
    """Whether a word passes as a typo of another: one slip away, and not itself another card word or number."""
    if not one_slip(typed, meant) or meant.isdigit() or stands_alone(meant[0]):
        return False
    return stem(typed) not in _EXACT_WORDS or stem(typed) == stem(meant)
