"""Finds a phrase among the words of a line, forgiving typos. Results are cached, since players repeat themselves."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from rapidfuzz.distance import OSA

from mao.core.cards import RANK_NAMES, read_card
from mao.core.speech.words import stands_alone, words_of
from rules_dsl.words import NUMBER_NAMES, SUITS, stem

Words = tuple[str, ...]
# Stands in for a word that is already accounted for.
CLAIMED = "\0"
LONG_WORD = 4
_EXACT_WORDS = frozenset(stem(word.replace(" ", "")) for word in (*RANK_NAMES, *SUITS, *NUMBER_NAMES))


class Span(NamedTuple):
    """Where a phrase was matched, as a range of word positions, and with how many typos."""

    start: int
    typos: int
    end: int


def one_slip(typed: str, meant: str) -> bool:
    """Whether two words differ by one letter added, dropped or changed, or by two swapped."""
    return OSA.distance(typed, meant, score_cutoff=1) == 1


def forgiven(typed: str, meant: str) -> bool:
    """Whether a word passes as a typo of another: one slip away, and not itself another card word or number."""
    if not one_slip(typed, meant) or meant.isdigit() or stands_alone(meant[0]):
        return False
    return stem(typed) not in _EXACT_WORDS or stem(typed) == stem(meant)


@lru_cache(maxsize=1024)
def places_of(wanted: Words, loose: Words) -> tuple[Span, ...]:
    """Find every match of a phrase among unclaimed words: the fewest typos first, and then the earliest."""
    return tuple(sorted(_forgiving(wanted, loose), key=lambda found: (found.typos, found.start)))


@lru_cache(maxsize=1024)
def first_among(
    options: tuple[tuple[str, object], ...], words: Words, loose: Words
) -> tuple[Span, int] | None:
    """Find the earliest match of any of these phrases, outside a card's name, and that phrase's index."""
    said = [
        (found, place)
        for place, (phrase, _) in enumerate(options)
        for found in places_of(words_of(phrase), loose)
        # A word that is owed for its own sake is no misspelt "of".
        if found.start < 2 or not _in_a_card_name(words[found.start - 2], loose[found.start - 1])
    ]
    return min(said, key=lambda each: (each[0].start, each[0].typos, -each[0].end), default=None)


def _in_a_card_name(first: str, second: str) -> bool:
    """Whether these two words before a suit make it part of a card's name."""
    return (second == "of" or forgiven(second, "of")) and any(
        first == rank or forgiven(first, rank) for rank in RANK_NAMES
    )


def _forgiving(wanted: Words, words: Words) -> Iterator[Span]:
    """Yield every match of a phrase, allowing typos and card codes.

    Spacing doesn't count, so it matches letters; but a phrase starts and ends where words do.
    """
    letters = "".join(words)
    edges = {offset: place for place, offset in enumerate(accumulate(map(len, words), initial=0))}
    # After so many words of the phrase: (first word, letter reached, short typo spent) -> fewest typos.
    reached: list[dict[tuple[int, int, bool], int]] = [{} for _ in range(len(wanted) + 1)]
    reached[0] = {(place, offset, len(wanted) == 1): 0 for offset, place in edges.items()}

    def reach(count: int, state: tuple[int, int, bool], typos: int) -> None:
        reached[count][state] = min(typos, reached[count].get(state, typos))

    for count, word in enumerate(wanted):
        short = len(word) < LONG_WORD
        for (start, at, spent), typos in reached[count].items():
            if letters.startswith(word, at):
                reach(count + 1, (start, at + len(word), spent), typos)
            for end in range(at + len(word) - 1, at + len(word) + 2) if not (short and spent) else ():
                typed = letters[at:end]
                if (
                    end <= len(letters)
                    and forgiven(typed, word)
                    and CLAIMED not in typed
                    and not any(inner in edges for inner in range(at + 1, end))
                ):
                    reach(count + 1, (start, end, spent or short), typos + 1)
            if word in RANK_NAMES and edges.get(at, len(words)) < len(words):
                card, code = read_card(words[edges[at]]), words[edges[at]]
                name = card.name.split() if card else []
                if name and list(wanted[count : count + len(name)]) == name:
                    reach(count + len(name), (start, at + len(code), spent), typos)
    for (start, at, _), typos in reached[-1].items():
        if edges.get(at, 0) > start:
            yield Span(start, typos, edges[at])
