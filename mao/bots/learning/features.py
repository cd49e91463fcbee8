"""The features from which a learner builds its guesses: yes-or-no tests of a situation.

Each has a price in bits: the less likely a rule's author is to think of it, the more evidence it takes.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from operator import eq, ge, le, ne
from typing import Any, NamedTuple

from mao.bots.learning.situation import Happening, Situation, count_of
from mao.core.cards import RANK_NAMES, VALUES
from rules_dsl.traits import COLOUR_OF, number_has
from rules_dsl.words import COLOURS, SUITS

Test = tuple[str, float, Callable[[Any], bool]]


class Feature(NamedTuple):
    """A yes-or-no test of a situation, such as "suit is hearts", and its cost in bits."""

    name: str
    bits: float


def _one_of(things: tuple[Any, ...], bits: float, denial: float | None = None) -> Iterator[Test]:
    for thing in things:
        yield f"is {thing}", bits, partial(eq, thing)
        if denial:
            yield f"is not {thing}", denial, partial(ne, thing)


def _bounds(limits: range, bits: float) -> Iterator[Test]:
    for limit in limits:
        yield f"is at least {limit}", bits, partial(le, limit)
        yield f"is less than {limit}", bits, partial(ge, limit - 1)


def _traits(bits: float, *traits: str) -> Iterator[Test]:
    for trait in traits:
        yield f"is {trait}", bits, partial(number_has, trait=trait)


def _multiples(bits: float, *factors: int) -> Iterator[Test]:
    for factor in factors:
        yield f"is a multiple of {factor}", bits, partial(_divides, factor)


def _divides(factor: int, number: int) -> bool:
    return number % factor == 0


def _same(bits: float, denial: float) -> list[Test]:
    return [("is the same", bits, bool), ("is different", denial, lambda same: not same)]


def _of_a_value(extra: float) -> list[Test]:
    return [
        *_one_of(tuple(range(len(RANK_NAMES))), 5 + extra, 11 + extra),
        *_traits(5 + extra, "face"),
        *_traits(6 + extra, "odd", "even", "prime", "number"),
        ("is no face", 8 + extra, lambda value: not number_has(value, "face")),
        ("is not prime", 9 + extra, lambda value: not number_has(value, "prime")),
        *_bounds(VALUES[2:-1], 9 + extra),
        *_multiples(9 + extra, 3, 4, 5),
    ]


_PARITY = ("odd", "even")
# What can be measured of a play, and the tests of each measure.
_MEASURES: dict[str, tuple[Callable[[Situation], Any], list[Test]]] = {
    "value": (lambda s: s.card.value, _of_a_value(0)),
    "suit": (lambda s: s.card.suit, [*_one_of(SUITS, 4.5, 8.5)]),
    "colour": (lambda s: s.card.colour, [*_one_of(COLOURS, 4.5)]),
    "previous value": (lambda s: s.under.value, _of_a_value(2)),
    "previous suit": (lambda s: s.suit, [*_one_of(SUITS, 6.5, 10)]),
    # After a wild card, this is not the suit in force.
    "the suit underneath": (lambda s: s.under.suit, [*_one_of(SUITS, 7)]),
    "previous colour": (lambda s: s.under.colour, [*_one_of(COLOURS, 6.5)]),
    "the suit": (lambda s: s.card.suit == s.suit, _same(6, 5.5)),
    "the colour": (lambda s: s.card.colour == s.under.colour, _same(6, 6)),
    "the colour in force": (lambda s: s.card.colour == COLOUR_OF.get(s.suit or ""), _same(10, 10)),
    "the card": (lambda s: s.card == s.under, _same(6.5, 10)),
    "the rank": (lambda s: s.card.value == s.under.value, _same(5, 7.5)),
    "the rank two back": (lambda s: s.card.value == s.older.value, _same(9, 12)),
    "the suit two back": (lambda s: s.card.suit == s.older.suit, _same(10, 11)),
    "the rise": (
        lambda s: s.card.value - s.under.value,
        [
            ("is positive", 6, partial(le, 1)),
            ("is negative", 6, partial(ge, -1)),
            ("is not positive", 8, partial(ge, 0)),
            ("is not negative", 8, partial(le, 0)),
            *_one_of((1, -1), 7),
            *_one_of((2, -2, 3, -3), 10),
            *_bounds(range(2, 9), 11),
            *_bounds(range(-7, 0), 11),
        ],
    ),
    "the gap": (
        lambda s: abs(s.card.value - s.under.value),
        [*_one_of((1,), 7), *_one_of((2, 3, 4, 5), 9.5), *_bounds(range(2, 11), 10)],
    ),
    "the sum": (
        lambda s: s.card.value + s.under.value,
        [
            *_one_of((10,), 7.5),
            *_one_of((*range(3, 10), *range(11, 26)), 9),
            *_bounds(range(5, 24), 10),
            *_traits(7.5, *_PARITY, "prime"),
            *_multiples(9, 3, 4, 5, 7),
        ],
    ),
    "hand size": (
        lambda s: s.hand_size,
        [
            *_one_of((0, 1), 5.5),
            *_one_of((2, 3, 4), 6.5),
            *_one_of((5, 6, 7, 8), 8.5),
            *_bounds(range(2, 10), 8.5),
            *_traits(7.5, *_PARITY),
            *_traits(10, "prime"),
        ],
    ),
    "value less hand size": (
        lambda s: s.card.value - s.hand_size,
        [*_one_of((0,), 8.5), *_bounds(range(2), 10)],
    ),
    "draws before": (lambda s: s.draws_before, [*_bounds(range(1, 3), 9.5)]),
    "direction": (lambda s: s.direction, [*_one_of((1, -1), 9.5)]),
    **{
        f"{likeness} streak": (
            count_of("streaks", likeness),
            [*_one_of((1, 2, 3, 4), bits), *_bounds(range(2, 6), bits), *_traits(bits + 2, *_PARITY)],
        )
        for likeness, bits in (("rank", 8), ("suit", 7), ("colour", 8), ("sort", 9.5), ("parity", 9.5))
    },
    **{
        f"{likeness} tally": (
            count_of("tallies", likeness),
            [*_one_of((1, 2, 3), bits + 1), *_traits(bits, *_PARITY), *_multiples(bits + 1, 3, 4, 5)],
        )
        for likeness, bits in (("rank", 9), ("suit", 10), ("colour", 11), ("sort", 11), ("play", 10))
    },
}
_HAPPENINGS = {
    Happening.PLAY: 6.0,
    Happening.DRAW: 4.0,
    Happening.PAYMENT: 4.5,
    Happening.PENALTY: 5.0,
    Happening.PASS: 6.0,
    Happening.OPENING: 9.0,
}

FEATURES = (
    *(Feature(f"a {happening}", bits) for happening, bits in _HAPPENINGS.items()),
    *(
        Feature(f"{measure} {name}", bits)
        for measure, (_, tests) in _MEASURES.items()
        for name, bits, _ in tests
    ),
)
_NUMBERS = {feature.name: number for number, feature in enumerate(FEATURES)}


@lru_cache(maxsize=4096)
def _passed(measure: str, reading: object) -> tuple[int, ...]:
    """Return the indexes of a measure's features that hold for this reading."""
    return tuple(_NUMBERS[f"{measure} {name}"] for name, _, test in _MEASURES[measure][1] if test(reading))


@lru_cache(maxsize=256)
def features_of(situation: Situation) -> frozenset[int]:
    """Return the indexes of the features that hold in a situation. For anything but a play, only its kind counts."""
    happening = situation.happening
    features = [_NUMBERS[f"a {happening}"]] if happening in _HAPPENINGS else []
    if happening is Happening.PLAY:
        for measure, (read, _) in _MEASURES.items():
            features += _passed(measure, read(situation))
    return frozenset(features)
