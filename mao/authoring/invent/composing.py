"""Puts rules together from the parts of the language. Whether one is any good is settled elsewhere."""

from collections.abc import Sequence
from itertools import permutations
from random import Random

from mao.authoring.invent.cues import PARITIES, Cue, cues
from mao.games.word_lists import gestures, phrases
from rules_dsl.words import COLOURS, RANKS, SUITS

LEVELS = (1, 2, 3)
# How often each kind of rule is tried. Phrases are the heart of the game.
KINDS = {"phrase": 5, "gesture": 2, "turn order": 2, "legality": 2, "cards": 2}


def compose(values: Sequence[int], kind: str, level: int, chance: Random) -> str:
    """A rule for a deck of these values, in words that parse but may need tidying."""
    if kind == "legality":
        return chance.choice(chance.choice([family for family in _standing(values, level) if family]))
    if level == LEVELS[-1] and chance.random() < 0.25:
        return _counting(values, kind, chance)
    while True:
        cue = chance.choice(chance.choice(cues(values, level)))
        if effects := _effects(cue, kind, level):
            return f"when {cue.words}: {chance.choice(effects)}"


def _effects(cue: Cue, kind: str, level: int) -> list[str]:
    """Those of a kind that suit a cue. The likelier ones are listed more than once."""
    # What falls on another player is harder to trace to its cause.
    sly = level > 1 and not cue.common
    if kind == "phrase":
        own = [f'the player must say "{each}"' for each in phrases(cue.theme)]
        return own * 4 + [f'the next player must say "{each}"' for each in phrases("reply") if sly]
    if kind == "gesture":
        own = [f'the player must do "{each}"' for each in gestures(cue.theme) * 5 + gestures("any")]
        return own + [f'the next player must do "{each}"' for each in gestures("reply") if sly]
    if "played" not in cue.words:
        return []
    if kind == "turn order":
        again = [] if cue.common else ["the player plays again"]
        return ["reverse", "skip the next player", *again, *(["skip 2 players"] if sly else [])]
    plain = [
        "the next player draws 1 card",
        "the next player draws 2 cards",
        "the previous player draws 1 card",
        "everyone else draws 1 card",
        "the next player shows their hand",
        "the player names a suit",
    ]
    tricky = ["the player opposite draws 1 card", "the player swaps hands with the next player"]
    return [] if cue.common else plain + tricky * sly


def _counting(values: Sequence[int], kind: str, chance: Random) -> str:
    """Rules whose words, or whose moment, change as the hand goes on."""
    suit, rank = chance.choice(SUITS), RANKS[chance.choice(values)]
    if kind != "phrase":
        effect = chance.choice(_effects(Cue(f"a {suit} is played", suit), kind, 1))
        return f"counter tally\nwhen a {suit} is played: add 1 to tally; {effect} if tally mod 3 is 0"
    return chance.choice(
        [
            f'when a {suit} is played: the player must say "{chance.choice(phrases("echo")).title()}" * streak',
            f'counter tally\nwhen a {rank} is played: add 1 to tally; the player must say "That makes {{tally}}"',
            f'when a {rank} is played: the player must say "Farewell, {{previous rank}}"',
            f'when a {rank} is played: the player must say "{{hand size}} to go"',
            f'when a {rank} is played: the player must say "Over to you, {{the next player}}"',
        ]
    )


def _standing(values: Sequence[int], level: int) -> list[list[str]]:
    """Families of rules about what may be played."""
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
            [
                f"a {suit} may not be played on a {sort} card"
                for suit in SUITS
                for sort in (*PARITIES, "face")
            ],
        ]
    middle = min(values) + max(values)
    return [
        [f"a {one} counts as a {other}" for one, other in permutations(ranks, 2)],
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
