"""Makes a puzzle of a bare rule: some plays to start from, and three hints."""

import re
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from mao.core.cards import PACK, Card
from mao.core.moves import Verb
from mao.puzzles.evidence import Evidence, Source
from mao.puzzles.puzzle import puzzle_game
from mao.trials.bench import HAND_SIZES, HAND_VALUES, SPEAKING, Bench
from mao.trials.sameness import compare
from mao.trials.sameness.steps import USUAL_SEATS, NewPile, Step, Story
from mao.trials.sameness.telling import one_line
from mao.trials.sameness.twins import Twins
from rules_dsl import read_back
from rules_dsl import tree as t
from rules_dsl.errors import listed
from rules_dsl.words import COLOURS, PROPERTIES, RANKS, SORTS, SUITS, Attribute, Occasion
from rules_dsl.words import FactName as F

T = TypeVar("T")
_PLAYS_SHOWN = 6
_TRIES = 150
# A rule that asks for dozens of things at every move gets fewer tries.
_MOST_OUTCOMES = 10_000
_NO_RULE = "flag unused"
_CARD_WORDS = "|".join((*RANKS, *(f"{suit}?" for suit in SUITS), *COLOURS, *PROPERTIES, *SORTS))
# A phrase is matched only so that the words inside it are left alone.
_TELLING_WORDS = re.compile(
    rf'("[^"]*")|\b(?:an? )?(?:{_CARD_WORDS}|\d+|suit|rank|colour|more|less|most|least)\b'
)


def pick(chance: Random, options: Sequence[T]) -> T:
    """`random()` is the one method whose results Python promises never to change."""
    return options[int(chance.random() * len(options))]


def opening_plays(rule: str, chance: Random) -> tuple[str, ...]:
    """A run of plays in which the rule comes up twice, or as near to twice as can be found. Empty if it never does."""
    evidence, runs = Evidence(rule), dict[int, list[Card]]()
    outcomes = 0
    for _ in range(_TRIES):
        evidence.rows.clear()
        cards = [top := pick(chance, PACK)]
        evidence.add(NewPile(top), Source.SHOWN)
        while len(cards) <= _PLAYS_SHOWN and evidence.is_open:
            cards.append(
                pick(chance, [card for card in _worth_trying(top, chance) if card not in cards] or PACK)
            )
            evidence.add(Step(Verb.PLAY, (cards[-1],)), Source.SHOWN)
            top = evidence.top
        runs.setdefault(sum(row.surprising for row in evidence.rows), cards)
        outcomes += sum(len(row.seen.notes) for row in evidence.rows)
        if 2 in runs or outcomes > _MOST_OUTCOMES:
            break
    if not any(runs):
        return ()
    best = min(filter(None, runs), key=lambda hits: (abs(hits - 2), hits))
    under, first, *rest = (card.code for card in runs[best])
    return (" ".join((first, "on", under, *rest)),)


def rule_at_work(rule: str) -> Story:
    """The simplest moves of any sort in which the rule does something. Empty if there are none."""
    example = compare(puzzle_game(), _NO_RULE, rule, USUAL_SEATS).example
    # The comparison may have supposed other rules, which a puzzle doesn't have.
    by_itself = example and Twins(puzzle_game(), _NO_RULE, rule).first_difference(example.story)
    return by_itself.story if by_itself else ()


def _worth_trying(top: Card, chance: Random) -> Sequence[Card]:
    """Mostly cards that match, and now and then any card."""
    same_suit = [card for card in PACK if card.suit == top.suit]
    same_rank = [card for card in PACK if card.value == top.value]
    return pick(chance, (same_suit, same_suit, same_suit, same_suit, same_rank, same_rank, PACK))


def standard_hints(rule: str) -> tuple[str, ...]:
    bench = Bench(puzzle_game(), rule)
    sentences = [each for each in bench.sentences if not isinstance(each, t.Declare)]
    count = "There is more than one sentence to it. " if len(sentences) > 1 else ""
    unnamed = read_back([t.Rule(None, tuple(bench.sentences))])
    shape = _TELLING_WORDS.sub(lambda found: found[1] or "___", unnamed)
    return (
        f"{count}It looks at {listed(_places(bench), 'and')}.",
        f"Think about {'; '.join(_qualities(bench)) or 'when it happens, more than which cards'}.",
        f"It goes: {one_line(shape)}",
    )


def _places(bench: Bench) -> list[str]:
    under = (F.PREVIOUS_CARD, F.PREVIOUS_RANK, F.PREVIOUS_SUIT, F.PREVIOUS_COLOUR, F.PREVIOUS_VALUE)
    on_something = any(getattr(node, "on", t.ANY_CARD) != t.ANY_CARD for node in bench.parts(t.Node))
    streaks = (F.STREAK, F.SUIT_STREAK, F.RANK_STREAK, F.COLOUR_STREAK)
    places = {
        "the card underneath": on_something or bench.mentions(*under),
        "cards further down the pile": bench.parts(t.Back, t.LastToPlay) or bench.mentions(F.OPENING_CARD),
        "cards in a row": bench.parts(t.Streak) or bench.mentions(*streaks),
        "something that it remembers": bench.parts(t.Memory),
        "the player's hand": bench.parts(t.Holds, t.NotLast) or bench.mentions(*HAND_SIZES, *HAND_VALUES),
        "draws": bench.mentions(Occasion.DRAWN, Occasion.PICKED_UP, F.JUST_DRAWN),
        "what is said": bench.parts(t.Says, t.Ban) or bench.mentions(*SPEAKING),
        "the roll of a die": bench.parts(t.Roll),
    }
    return [place for place, matters in places.items() if matters] or ["no card but the one that is played"]


def _qualities(bench: Bench) -> list[str]:
    traits = {trait for kind in bench.parts(t.Kind) for trait in kind.traits}
    qualities = {
        "suits": traits & {*SUITS} or bench.mentions(F.SUIT, F.SUIT_STREAK, Attribute.SUIT),
        "colours": traits & {*COLOURS} or bench.mentions(F.COLOUR, F.COLOUR_STREAK, Attribute.COLOUR),
        "ranks": traits & {*RANKS, *SORTS, "prime"} or bench.mentions(F.RANK, F.RANK_STREAK, Attribute.RANK),
        "odd and even": traits & {"odd", "even"},
        "sums": bench.parts(t.Arithmetic),
        "differences": bench.parts(t.Gap),
        "high and low": any(each.relation not in ("is", "is not") for each in bench.parts(t.Compare)),
    }
    return [quality for quality, matters in qualities.items() if matters]
