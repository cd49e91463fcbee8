"""Makes a puzzle of a bare rule: some plays to start from, and three hints."""

import re
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from mao.core.cards import PACK, Card
from mao.core.moves import Verb
from mao.puzzles.evidence import Evidence, Source
from mao.puzzles.puzzle import puzzle_game
from mao.trials.demonstration import demonstrations
from mao.trials.describe import one_line
from mao.trials.features import Feature
from mao.trials.rule_under_test import RuleUnderTest
from mao.trials.scenario import NewPile, Scenario, Step
from rules_dsl import read_back
from rules_dsl import tree as t
from rules_dsl.errors import listed
from rules_dsl.words import COLOURS, ORDINALS, PROPERTIES, RANKS, SORTS, SUITS

T = TypeVar("T")
_PLAYS_SHOWN, _PLAYS_FOR_A_HALF = 6, 4
_TRIES, _TRIES_FOR_A_HALF = 150, 1000
# A rule that asks for dozens of things at every move gets fewer tries.
_MOST_OUTCOMES = 10_000
_PLACES = {
    Feature.CARD_UNDER: "the card underneath",
    Feature.OLDER_CARDS: "cards further down the pile",
    Feature.STREAK: "cards in a row",
    Feature.MEMORY: "something that it remembers",
    Feature.SPELL: "a spell that an earlier move starts or ends",
    Feature.TITLE: "who holds a title",
    Feature.COUNT: "how many times something has happened",
    Feature.OWN_PAST: "each player's own past",
    Feature.HAND_SIZE | Feature.HAND_CARDS: "the player's hand",
    Feature.OTHER_HANDS: "other players' cards",
    Feature.AFTER_A_SKIP: "skips",
    Feature.AFTER_A_REVERSAL: "changes of direction",
    Feature.TOLL: "a price that the player may pay",
    Feature.DRAWING: "draws",
    Feature.SPEECH: "what is said",
    Feature.DICE: "the roll of a die",
}
_QUALITIES = {
    Feature.SUIT: "suits",
    Feature.COLOUR: "colours",
    Feature.RANK: "ranks",
    Feature.PARITY: "odd and even",
    Feature.ARITHMETIC: "sums",
    Feature.GAP: "differences",
    Feature.INEQUALITY: "high and low",
}
_CARD_WORDS = "|".join((*RANKS, *(f"{suit}?" for suit in SUITS), *COLOURS, *PROPERTIES, *SORTS, *ORDINALS))
# A phrase is matched only so that the words inside it are left alone.
_GIVEAWAY_WORDS = re.compile(
    rf'("[^"]*")|\b(?:an? )?(?:{_CARD_WORDS}|\d+|suit|rank|colour|more|less|most|least)\b'
)


def pick(chance: Random, options: Sequence[T]) -> T:
    """Choose an option using only `random()`, the one method whose results Python promises never to change."""
    return options[int(chance.random() * len(options))]


def opening_plays(rule: str, chance: Random, other_half: str = "") -> tuple[str, ...]:
    """Find a run of plays in which the rule comes up twice, or as near to twice as can be. Empty if it never does.

    Given one of a rule's two halves, it finds a shorter run that this half can't account for.
    """
    plays, tries = (_PLAYS_FOR_A_HALF, _TRIES_FOR_A_HALF) if other_half else (_PLAYS_SHOWN, _TRIES)
    evidence, runs = Evidence(rule), dict[int, list[Card]]()
    outcomes = 0
    for _ in range(tries):
        evidence.rows.clear()
        cards = [top := pick(chance, PACK)]
        evidence.add(NewPile(top), Source.SHOWN)
        while len(cards) <= plays and evidence.is_open:
            cards.append(
                pick(chance, [card for card in _worth_trying(top, chance) if card not in cards] or PACK)
            )
            evidence.add(Step(Verb.PLAY, (cards[-1],)), Source.SHOWN)
            top = evidence.top
        hits = sum(row.surprising for row in evidence.rows)
        if not other_half or (hits and evidence.refutation(other_half)):
            runs.setdefault(hits, cards)
        outcomes += sum(len(row.observation.notes) for row in evidence.rows)
        if (runs if other_half else 2 in runs) or outcomes > _MOST_OUTCOMES:
            break
    if not any(runs):
        return ()
    best = min(filter(None, runs), key=lambda hits: (abs(hits - 2), hits))
    under, first, *rest = (card.code for card in runs[best])
    return (" ".join((first, "on", under, *rest)),)


def rule_at_work(rule: str) -> Scenario:
    """Find the simplest moves of any kind in which the rule does something. Empty if there are none."""
    found = demonstrations(RuleUnderTest(puzzle_game(), rule), 1)
    return found[0].scenario if found else ()


def _worth_trying(top: Card, chance: Random) -> Sequence[Card]:
    """Choose a set of cards to play from: mostly those that match, and now and then any."""
    same_suit = [card for card in PACK if card.suit == top.suit]
    same_rank = [card for card in PACK if card.value == top.value]
    return pick(chance, (same_suit, same_suit, same_suit, same_suit, same_rank, same_rank, PACK))


def standard_hints(rule: str) -> tuple[str, ...]:
    """Write three hints for a rule: what it looks at, which qualities matter, and its wording with blanks."""
    tested = RuleUnderTest(puzzle_game(), rule)
    sentences = [each for each in tested.sentences if not isinstance(each, t.Declare | t.State | t.Title)]
    count = "There is more than one sentence to it. " if len(sentences) > 1 else ""
    unnamed = read_back([t.Rule(None, tuple(tested.sentences))])
    shape = _GIVEAWAY_WORDS.sub(lambda found: found[1] or "___", unnamed)
    places = [words for features, words in _PLACES.items() if tested.mentions(features)]
    qualities = [words for features, words in _QUALITIES.items() if tested.mentions(features)]
    return (
        f"{count}It looks at {listed(places or ['no card but the one that is played'], 'and')}.",
        f"Think about {'; '.join(qualities) or 'when it happens, more than which cards'}.",
        f"It goes: {one_line(shape)}",
    )
