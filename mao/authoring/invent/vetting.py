"""Whether a composed rule is worth playing.

It is much quicker than the fairness test, since a composed rule has one cue and one modest effect: a few trials show
all that it does, and it never deals too many cards.
"""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from mao.authoring.fairness.cancelling import cancels_an_older_rule
from mao.authoring.fairness.faults import _is_a_trap as is_a_trap
from mao.authoring.fairness.hands import play_hands
from mao.authoring.fairness.verdict import unmet_need
from mao.authoring.invent.sample import sample_for
from mao.core.moves import Verb
from mao.core.table import Table
from mao.referee import Referee
from mao.rulebook import Rulebook
from mao.rulebook.context import Context
from mao.trials.bench import Bench
from mao.trials.situation import Situation, Step
from mao.trials.trial import Trial, obeying, try_out
from rules_dsl import tree as t


class Rarity(NamedTuple):
    """The smallest share of moves at which a rule may come up."""

    share: float
    # A rule that only permits something never comes up unless somebody knows it.
    author_plays: bool = False


# A hand has about fifty moves.
NOW_AND_THEN, TO_BE_FOUND, OFTEN = Rarity(1 / 60, author_plays=True), Rarity(1 / 30), Rarity(1 / 15)
COMMONEST = 0.4
_TRIALS, _TOUCHES = 30, 10
# With all the rules in force, so many hands in a row must be won, taking at most so many times as long as usual.
_HANDS, _HANDS_TO_SEE_A_JAM, _TIMES_AS_LONG = 2, 4, 3


def is_good(rules: Rulebook, text: str, rarity: Rarity = NOW_AND_THEN) -> bool:
    """The cheapest tests come first."""
    alone = Bench.in_the_open(rules.game, text)
    sample = sample_for(alone)
    moves = sample.met(alone) + (sample.usable(alone) if rarity.author_plays else [])
    is_frequent = rarity.share * sample.moves <= len(moves) <= COMMONEST * sample.moves
    if unmet_need(alone) or not is_frequent or _repeats(alone, rules):
        return False
    bench = Bench(rules.game, text, rules.added)
    return (
        _works(bench, moves)
        and not cancels_an_older_rule(bench)
        and not _drags_hands_out(bench, sample.moves / sample.hands)
    )


def _repeats(bench: Bench, older: Rulebook) -> bool:
    """Two rules with one phrase would pass for one."""
    own = _telling_parts(bench.rules)
    return any(not own.isdisjoint(_telling_parts(older.game.rules_of(file))) for file in older.files)


def _telling_parts(rules: tuple[t.Rule, ...]) -> frozenset[t.Node]:
    return frozenset(
        node for node in t.walk(rules) if isinstance(node, t.Text | t.When | t.Permit | t.Only | t.CountsAs)
    )


def _works(bench: Bench, moves: Sequence[Context]) -> bool:
    """Where it applies it can be obeyed, and mostly the older rules wouldn't have done the same."""
    trials = (_tried(bench, move) for move in moves[:_TRIALS])
    touched = [*islice((trial for trial in trials if trial.outcomes), _TOUCHES)]
    if not touched or any(is_a_trap(bench, trial) for trial in touched):
        return False
    return 4 * sum(_differs(bench, trial) for trial in touched) >= 3 * len(touched)


def _tried(bench: Bench, move: Context) -> Trial:
    table, step = move.table, Step(move.seat, Verb.PLAY if move.group else Verb.DRAW, move.group)
    hand, counts = tuple(table.hands[move.seat]), tuple(map(len, table.hands))
    return try_out(
        bench, table, Situation(table.pile[0], (), step, table.turn, hand, counts, len(table.stock))
    )


def _differs(bench: Bench, trial: Trial) -> bool:
    if trial.outcomes[0].kind in ("allowed", "banned", "counts"):
        return True
    step, referee = trial.situation.move, Referee(bench.before, trial.before.copy())
    if not trial.situation.usual:
        return False
    events = referee.judge(step.seat, obeying(referee, step)[0])
    return events != trial.events or _position(referee.table) != _position(trial.after)


def _position(table: Table) -> object:
    return table.turn, table.direction, table.hands, table.debts, table.waiting, table.memory


def _drags_hands_out(bench: Bench, usual: float) -> bool:
    """Only a rule that deals cards can, or one about what may be played, which may also jam a hand now and then."""
    about_playing = bench.parts(t.Permit, t.Only, t.CountsAs)
    if not (about_playing or bench.parts(t.Draw, t.Owe, t.PlayerActs)):
        return False
    hands = _HANDS_TO_SEE_A_JAM if about_playing else _HANDS
    tally = play_hands(bench.after, wins=hands, moves=round(hands * _TIMES_AS_LONG * usual))
    return not tally.hands == tally.wins == hands
