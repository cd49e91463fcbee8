"""What can set an invented rule off, from the plain to the subtle."""

from collections.abc import Sequence
from typing import NamedTuple

from rules_dsl.words import COLOURS, PROPERTIES, RANKS, SUITS

PARITIES = PROPERTIES[:2]


class Cue(NamedTuple):
    # What follows `when`.
    words: str
    # Which phrases suit it.
    theme: str
    # It comes up too often to deal cards, or to give anyone another turn.
    common: bool = False


def cues(values: Sequence[int], level: int) -> list[list[Cue]]:
    """In families, so that a family with many members is no likelier than one with few."""
    return (_plain, _paired, _subtle)[level - 1](values)


def _plain(values: Sequence[int]) -> list[list[Cue]]:
    """One thing about the card."""
    by_rank = [Cue(f"a {RANKS[value]} is played", RANKS[value]) for value in values]
    by_suit = [Cue(f"a {suit} is played", suit, common=True) for suit in SUITS]
    others = [Cue("a face card is played", "face", common=True), Cue("a card is drawn", "draw", common=True)]
    return [by_rank, by_rank, by_rank, by_suit + others]


def _paired(values: Sequence[int]) -> list[list[Cue]]:
    """Two things about the card, or one about the card under it or the hand."""
    ranks = [RANKS[value] for value in values]
    return [
        [Cue(f"a {colour} {rank} is played", rank) for colour in COLOURS for rank in ranks],
        [Cue(f"an {parity} {suit} is played", suit) for parity in PARITIES for suit in SUITS]
        + [Cue(f"a {colour} face card is played", theme) for colour in COLOURS for theme in (colour, "face")],
        [Cue(f"a card is played on a {rank}", rank) for rank in ranks],
        [Cue(f"a {rank} is played on an {parity} card", rank) for rank in ranks for parity in PARITIES],
        [
            Cue("a card is played and rank is previous rank", "same", common=True),
            Cue("a card is played and suit is not previous suit", "change", common=True),
            Cue("a card is played and colour is not previous colour", "change", common=True),
            Cue("a face card is played on a face card", "face"),
            Cue("a card is played and hand size is 2", "few", common=True),
            Cue("a card is played and hand size is 3", "few", common=True),
            Cue("a card is played and hand size is at least 5", "many", common=True),
        ],
    ]


def _subtle(values: Sequence[int]) -> list[list[Cue]]:
    """Sums, comparisons and streaks."""
    middle, gap = (
        min(values) + max(values),
        "a card is played and the gap between value and previous value is",
    )
    return [
        [
            Cue(f"a {suit} is played and value is {way} than previous value", theme)
            for suit in SUITS
            for theme, way in (("up", "more"), ("down", "less"))
        ],
        [
            Cue("a card is played and value is previous value + 1", "up"),
            Cue("a card is played and value is previous value - 1", "down"),
            *(Cue(f"{gap} {size}", "near") for size in (1, 2)),
            *(Cue(f"{gap} at least {len(values) // 2 + more}", "far") for more in (1, 2)),
        ],
        [
            Cue(f"a card is played and value + previous value is {total}", "sum")
            for total in range(middle - 4, middle + 3)
        ],
        [
            *(Cue(f"a card is played and suit streak is {run}", "streak") for run in (3, 4)),
            *(Cue(f"a {colour} card is played and streak is 3", "streak") for colour in COLOURS),
            *(Cue(f"a {suit} is played and streak is 2", suit) for suit in SUITS),
            Cue("a card is played and rank is rank of the card 2 back", "same"),
        ],
        [
            Cue(f"a {sort} {colour} card is played", sort, common=True)
            for sort in PROPERTIES
            for colour in COLOURS
        ]
        + [
            Cue(f"a {suit} is played and hand size is {parity}", suit)
            for suit in SUITS
            for parity in PARITIES
        ],
    ]
