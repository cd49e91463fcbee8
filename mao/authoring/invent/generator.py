"""Generates random rules from the parts of the language. `vetting` decides whether one is any good."""

from collections.abc import Sequence
from itertools import permutations
from random import Random
from typing import NamedTuple

from mao.games.word_lists import gestures, phrases
from rules_dsl.words import COLOURS, PROPERTIES, RANKS, SUITS

LEVELS = (1, 2, 3)
# How often each kind of rule is tried. Phrases are the heart of the game.
KINDS = {"phrase": 5, "gesture": 2, "turn order": 2, "legality": 2, "cards": 2}
PARITIES = PROPERTIES[:2]


class Trigger(NamedTuple):
    """Something that can set an invented rule off."""

    # What follows `when`.
    words: str
    # Which phrases suit it.
    theme: str
    # It comes up too often to deal cards, or to give anyone another turn.
    common: bool = False


def _simple_triggers(values: Sequence[int]) -> list[list[Trigger]]:
    """Return triggers that ask one thing about the card."""
    by_rank = [Trigger(f"a {RANKS[value]} is played", RANKS[value]) for value in values]
    by_suit = [Trigger(f"a {suit} is played", suit, common=True) for suit in SUITS]
    others = [
        Trigger("a face card is played", "face", common=True),
        Trigger("a card is drawn", "draw", common=True),
    ]
    return [by_rank, by_rank, by_rank, by_suit + others]


def _compound_triggers(values: Sequence[int]) -> list[list[Trigger]]:
    """Return triggers that ask two things about the card, or one about the card under it or the hand."""
    ranks = [RANKS[value] for value in values]
    return [
        [Trigger(f"a {colour} {rank} is played", rank) for colour in COLOURS for rank in ranks],
        [Trigger(f"an {parity} {suit} is played", suit) for parity in PARITIES for suit in SUITS]
        + [
            Trigger(f"a {colour} face card is played", theme)
            for colour in COLOURS
            for theme in (colour, "face")
        ],
        [Trigger(f"a card is played on a {rank}", rank) for rank in ranks],
        [Trigger(f"a {rank} is played on an {parity} card", rank) for rank in ranks for parity in PARITIES],
        [
            Trigger("a card is played and rank is previous rank", "same", common=True),
            Trigger("a card is played and suit is not previous suit", "change", common=True),
            Trigger("a card is played and colour is not previous colour", "change", common=True),
            Trigger("a face card is played on a face card", "face"),
            Trigger("a card is played and hand size is 2", "few", common=True),
            Trigger("a card is played and hand size is 3", "few", common=True),
            Trigger("a card is played and hand size is at least 5", "many", common=True),
        ],
    ]


def _arithmetic_triggers(values: Sequence[int]) -> list[list[Trigger]]:
    """Return triggers about sums, comparisons and streaks."""
    middle = min(values) + max(values)
    gap = "a card is played and the gap between value and previous value is"
    return [
        [
            Trigger(f"a {suit} is played and value is {way} than previous value", theme)
            for suit in SUITS
            for theme, way in (("up", "more"), ("down", "less"))
        ],
        [
            Trigger("a card is played and value is previous value + 1", "up"),
            Trigger("a card is played and value is previous value - 1", "down"),
            *(Trigger(f"{gap} {size}", "near") for size in (1, 2)),
            *(Trigger(f"{gap} at least {len(values) // 2 + more}", "far") for more in (1, 2)),
        ],
        [
            Trigger(f"a card is played and value + previous value is {total}", "sum")
            for total in range(middle - 4, middle + 3)
        ],
        [
            *(Trigger(f"a card is played and suit streak is {run}", "streak") for run in (3, 4)),
            *(Trigger(f"a {colour} card is played and streak is 3", "streak") for colour in COLOURS),
            *(Trigger(f"a {suit} is played and streak is 2", suit) for suit in SUITS),
            Trigger("a card is played and rank is rank of the card 2 back", "same"),
        ],
        [
            Trigger(f"a {sort} {colour} card is played", sort, common=True)
            for sort in PROPERTIES
            for colour in COLOURS
        ]
        + [
            Trigger(f"a {suit} is played and hand size is {parity}", suit)
            for suit in SUITS
            for parity in PARITIES
        ],
    ]


def compose(values: Sequence[int], kind: str, level: int, chance: Random) -> str:
    """Generate a random rule for a deck of these card values, in words that parse but may need tidying."""
    if kind == "legality":
        return chance.choice(chance.choice([family for family in _legality_rules(values, level) if family]))
    if level == LEVELS[-1] and chance.random() < 0.3:
        return chance.choice((_counting_rule, _counting_rule, _lasting_rule))(values, kind, chance)
    # Triggers come in families, so that a family with many members is no likelier than one with few.
    families = (_simple_triggers, _compound_triggers, _arithmetic_triggers)[level - 1](values)
    while True:
        trigger = chance.choice(chance.choice(families))
        if effects := _effects(trigger, kind, level):
            return f"when {trigger.words}: {chance.choice(effects)}"


def _effects(trigger: Trigger, kind: str, level: int) -> list[str]:
    """Return the effects of a kind that suit a trigger. The likelier ones are listed more than once."""
    # What falls on another player is harder to trace to its cause.
    indirect = level > 1 and not trigger.common
    if kind == "phrase":
        own = [f'the player must say "{each}"' for each in phrases(trigger.theme)]
        return own * 4 + [f'the next player must say "{each}"' for each in phrases("reply") if indirect]
    if kind == "gesture":
        own = [f'the player must do "{each}"' for each in gestures(trigger.theme) * 5 + gestures("any")]
        return own + [f'the next player must do "{each}"' for each in gestures("reply") if indirect]
    if "played" not in trigger.words:
        return []
    if kind == "turn order":
        again = [] if trigger.common else ["the player plays again"]
        return ["reverse", "skip the next player", *again, *(["skip 2 players"] if indirect else [])]
    plain = [
        "the next player draws 1 card",
        "the next player draws 2 cards",
        "the previous player draws 1 card",
        "everyone else draws 1 card",
        "the next player shows their hand",
        "the player names a suit",
    ]
    tricky = ["the player opposite draws 1 card", "the player swaps hands with the next player"]
    return [] if trigger.common else plain + tricky * indirect


def _counting_rule(values: Sequence[int], kind: str, chance: Random) -> str:
    """Generate a rule whose words, or whose moment, change as the hand goes on."""
    suit, rank = chance.choice(SUITS), RANKS[chance.choice(values)]
    if kind != "phrase":
        effect = chance.choice(_effects(Trigger(f"a {suit} is played", suit), kind, 1))
        return f"when a {suit} is played every third time: {effect}"
    return chance.choice(
        [
            f'when a {suit} is played: the player must say "{chance.choice(phrases("echo")).title()}" * streak',
            f'when a {rank} is played: the player must say "That makes {{the number of times (a {rank} is played)}}"',
            f'when a {rank} is played: the player must say "Farewell, {{previous rank}}"',
            f'when a {rank} is played: the player must say "{{hand size}} to go"',
            f'when a {rank} is played: the player must say "Over to you, {{the next player}}"',
        ]
    )


def _lasting_rule(values: Sequence[int], kind: str, chance: Random) -> str:
    """Generate a rule in which one rank starts a spell or wins a title, under which another card acts."""
    rank, suit = RANKS[chance.choice(values)], chance.choice(SUITS)
    effect = chance.choice(_effects(Trigger(f"a {suit} is played", suit), kind, 1))
    return chance.choice(
        [
            f"when a {suit} is played for 2 rounds after a {rank} is played: {effect}",
            f"when a {suit} is played from when a {rank} is played until a {rank} is played: {effect}",
            f"the chief is whoever last played a {rank}\nwhen a card is played and the player is the chief: {effect}",
        ]
    )


def _legality_rules(values: Sequence[int], level: int) -> list[list[str]]:
    """Return families of rules about what may be played."""
    ranks = [RANKS[value] for value in values]
    if level == 1:
        return [
            [f"a {rank} may be played on anything" for rank in ranks],
            [f"a card may be played on a {rank}" for rank in ranks],
            [f"a {rank} may not be played on a {colour} card" for rank in ranks for colour in COLOURS]
            + ["a face card may not be played on a face card"],
            [f"a face card may not be played on a {sort}" for sort in (*SUITS, "red card", "black card")],
        ]
    if level == 2:
        return [
            [f"a {colour} {rank} may be played on anything" for colour in COLOURS for rank in ranks],
            [f"only an {parity} card may be played on a {rank}" for parity in PARITIES for rank in ranks],
            [
                f"a {rank} may not be played on a {sort} card"
                for rank in ranks
                for sort in (*PARITIES, "face")
            ],
            [f"a {one} may be played on a {other}" for one, other in permutations(SUITS, 2)],
            [f'a {rank} may be played by saying "{each}"' for rank in ranks for each in phrases(rank)],
            [
                f"a {suit} may not be played on a {sort} card"
                for suit in SUITS
                for sort in (*PARITIES, "face")
            ],
        ]
    middle = min(values) + max(values)
    return [
        [f"a {one} counts as a {other}" for one, other in permutations(ranks, 2)],
        [
            f"a {suit} may not be played for a round after a {rank} is played"
            for suit in SUITS
            for rank in ranks
        ],
        [f"a card may be played if value is previous value {sign} 1" for sign in "+-"]
        + [f"a card may be played if value + previous value is {middle + by}" for by in (-1, 0, 1)],
        [
            f"a card may not be played if the gap between value and previous value is {gap}"
            for gap in (1, 2, 3)
        ],
        [
            f"a {rank} may not be played if {test}"
            for rank in ranks
            for test in ("hand size is odd", "suit is not previous suit", "value is less than previous value")
        ],
    ]
