"""Picks cards a trait at a time, as from a picture of the pack."""

from rules_dsl import traits
from rules_dsl import tree as t
from rules_dsl.words import COLOURS, PROPERTIES, RANKS, SORTS, SUITS

GROUPS = {"rank": (*RANKS[1:], RANKS[0]), "suit": SUITS, "colour": COLOURS, "sort": (*SORTS, *PROPERTIES)}
_ORDER = (*PROPERTIES, *COLOURS, *SORTS, *RANKS, *SUITS)
_PACK = ((0, None), *((value, suit) for value in range(1, len(RANKS)) for suit in SUITS))
_HAVING = {trait: {card for card in _PACK if traits.card_has(*card, trait)} for trait in _ORDER}


def toggled(kind: t.Kind, trait: str) -> t.Kind:
    """Return the cards with a trait taken off, or put on in place of those that rule it out or say the same."""
    if trait in kind.traits:
        return t.Kind(tuple(each for each in kind.traits if each != trait))
    own = [each for each in kind.traits if each not in _HAVING]
    kept = [
        each for each in kind.traits if each in _HAVING and _partly_overlap(_HAVING[each], _HAVING[trait])
    ]
    return t.Kind((*own, *sorted([*kept, trait], key=_ORDER.index)))


def _partly_overlap(one: set[tuple[int, str | None]], other: set[tuple[int, str | None]]) -> bool:
    return bool(one & other and one - other and other - one)
