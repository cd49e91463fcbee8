"""Decides whether an invented rule is worth playing.

It is much quicker than the fairness test, since such a rule has one trigger and one modest effect: a few trials
show all that it does, and it never deals too many cards.
"""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from mao.authoring.fairness.faults import is_a_trap, trial_moves
from mao.authoring.fairness.frequency import measure
from mao.authoring.fairness.trial_hands import play_hands
from mao.authoring.fairness.verdict import missing_phrase
from mao.authoring.invent.sample import recorded_play
from mao.core.moves import Verb
from mao.rulebook import Rulebook
from mao.rulebook.context import Context
from mao.trials.cancelling import cancels_an_older_rule
from mao.trials.differential import Contrast, TablePair
from mao.trials.features import IMPLICIT_MEMORY, Feature
from mao.trials.rule_under_test import RuleUnderTest
from mao.trials.scenario import NewPile, Scenario, Step
from rules_dsl import tree as t


class MinimumFrequency(NamedTuple):
    """The smallest share of moves at which a rule may come up."""

    share: float
    # A rule that only permits something never comes up unless somebody knows it.
    author_plays: bool = False


# A hand has about fifty moves.
NOW_AND_THEN = MinimumFrequency(1 / 60, author_plays=True)
TO_BE_FOUND = MinimumFrequency(1 / 30)
OFTEN = MinimumFrequency(1 / 15)
COMMONEST = 0.4
_TRIALS, _TOUCHES, _LONGEST_RUN_UP = 30, 10, 4
# With all the rules in force, so many hands in a row must be won, taking at most so many times as long as usual.
_HANDS, _HANDS_TO_SEE_A_JAM, _TIMES_AS_LONG = 2, 4, 3


def is_worth_playing(rules: Rulebook, text: str, minimum: MinimumFrequency = NOW_AND_THEN) -> bool:
    """Whether an invented rule is new, frequent enough, can be obeyed, and lets hands end.

    The cheapest tests come first.
    """
    alone = RuleUnderTest.in_the_open(rules.game, text)
    sample = recorded_play(alone)
    moves = sample.moves_affected(alone) + (sample.moves_permitted(alone) if minimum.author_plays else [])
    # The recording keeps no spell, title or count, so a rule that has one must be played.
    share = measure(alone).share if alone.mentions(IMPLICIT_MEMORY) else len(moves) / sample.moves
    if missing_phrase(alone) or not minimum.share <= share <= COMMONEST or _repeats(alone, rules):
        return False
    rule = RuleUnderTest(rules.game, text, rules.added)
    works = _works_in_time(rule) if rule.mentions(IMPLICIT_MEMORY) else _works(rule, moves)
    return (
        works and not cancels_an_older_rule(rule) and not _drags_hands_out(rule, sample.moves / sample.hands)
    )


def _repeats(rule: RuleUnderTest, older: Rulebook) -> bool:
    """Whether the rule shares a phrase or a sentence with an older one, so that the two would pass for one."""
    own = _distinctive_nodes(rule.rules)
    return any(not own.isdisjoint(_distinctive_nodes(older.game.rules_of(file))) for file in older.files)


def _distinctive_nodes(rules: tuple[t.Rule, ...]) -> frozenset[t.Node]:
    return frozenset(
        node for node in t.walk(rules) if isinstance(node, t.Text | t.When | t.Permit | t.Only | t.CountsAs)
    )


def _works(rule: RuleUnderTest, moves: Sequence[Context]) -> bool:
    """Whether the rule can be obeyed where it applies, and mostly does what the older rules would not have done."""
    pair = TablePair.without_and_with(rule, obedient=True)
    depth = _LONGEST_RUN_UP if rule.mentions(Feature.STREAK | Feature.OLDER_CARDS) else 0
    tried = (pair.run(_as_a_scenario(move, depth)) for move in moves[:_TRIALS])
    touched = [
        *islice((each for each in tried if each.by_rule.effects or _changes_something(each)), _TOUCHES)
    ]
    if not touched or any(map(is_a_trap, touched)):
        return False
    return 4 * sum(map(_changes_something, touched)) >= 3 * len(touched)


def _works_in_time(rule: RuleUnderTest) -> bool:
    """Whether a rule that takes several moves to bring about changes some move, and can be obeyed."""
    moves = trial_moves(rule)
    return not any(map(is_a_trap, moves)) and any(map(_changes_something, moves))


def _as_a_scenario(move: Context, depth: int) -> Scenario:
    """Turn a recorded move into a scenario, with up to `depth` of the plays that led up to it."""
    first, *run_up = (each.face for each in move.table.laid[-depth - 1 :])
    left = len(move.table.hands[move.seat]) - len(move.group)
    last = Step(Verb.PLAY if move.group else Verb.DRAW, move.group, left=left)
    return NewPile(first), *(Step(Verb.PLAY, (card,)) for card in run_up), last


def _changes_something(move: Contrast) -> bool:
    """Whether the rule altered the move's outcome, what had to be said, or the card's face."""
    _, usual, seen = move
    return move.differs or (seen.words, seen.face) != (usual.words, usual.face)


def _drags_hands_out(rule: RuleUnderTest, usual: float) -> bool:
    """Whether hands fail to end in good time. Only a rule that moves cards or rules on plays is tried."""
    about_playing = rule.mentions(Feature.LEGALITY)
    if not (about_playing or rule.mentions(Feature.CHANGES_HANDS)):
        return False
    hands = _HANDS_TO_SEE_A_JAM if about_playing else _HANDS
    results = play_hands(rule.book_with, wins=hands, moves=round(hands * _TIMES_AS_LONG * usual))
    return not results.hands == results.wins == hands
