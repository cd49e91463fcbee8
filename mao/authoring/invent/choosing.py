"""Tries rule after rule, and keeps those that are fair, new and frequent enough to be learned."""

from itertools import islice
from random import Random

from mao.authoring.fairness.faults import deals_too_many, fault_of
from mao.authoring.fairness.frequency import measure
from mao.authoring.fairness.verdict import unmet_need
from mao.authoring.invent.composing import KINDS, LEVELS, compose
from mao.core.table import Table
from mao.games import RuleFile
from mao.referee import Referee
from mao.rulebook import Rulebook
from mao.trials.bench import Bench
from mao.trials.stories import Storyteller
from mao.trials.trial import Trial, obeying
from rules_dsl import read_back
from rules_dsl import tree as t

# The share of moves at which a rule comes up: about once a hand, about three times, and two moves in five.
RAREST, OFTEN, COMMONEST = 1 / 60, 1 / 15, 0.4
_LEVEL_OF = {"easy": 1, "medium": 2, "hard": 3}
_TRIES_FOR_A_RULE = 12
_MOVES = 300
_TRIALS, _TOUCHES = 160, 10


def invent(
    rules: Rulebook, seed: str, count: int = 1, level: int | None = None, *, often: bool = False
) -> list[str]:
    """Rules in the plain form, each fair on top of `rules` and all fair together; fewer if no more are found.

    A `level` is 1, 2 or 3. With none, three rules are one of each, easiest first.
    Rules that come up `often` can be worked out within a short match.
    """
    if level not in (None, *LEVELS):
        raise ValueError(f"A level is one of {LEVELS}, not {level}.")
    chance, found, kinds = Random(f"invent {seed}"), list[str](), list[str]()
    first = chance.choice((0, 0, 1, 1, 2)) if count < len(LEVELS) else 0
    together = rules
    for place in range(count):
        its_level = level or LEVELS[(first + place) % len(LEVELS)]
        for _ in range(_TRIES_FOR_A_RULE):
            kind = _next_kind(rules, kinds, chance)
            draft = compose(rules.settings.ranks, kind, its_level, chance)
            text = read_back(rules.game.rules_of(RuleFile("", draft)))
            if is_good(together, text, OFTEN if often else RAREST) and (
                together is rules or not fault_of(_bench(rules, text))
            ):
                found.append(text)
                kinds.append(kind)
                together = together.with_rule(text)
                break
    return found


def mystery_rule(rules: Rulebook, seed: str) -> str | None:
    """A rule that no person chooses, if one can be found."""
    return next(iter(invent(rules, seed, level=_LEVEL_OF.get(rules.settings.mystery_difficulty))), None)


def _next_kind(rules: Rulebook, earlier: list[str], chance: Random) -> str:
    """Unlike the last two, for variety."""
    if rules.settings.new_rules_need == "a-phrase":
        return "phrase"
    fresh = {kind: weight for kind, weight in KINDS.items() if kind not in earlier[-2:]}
    return chance.choices([*fresh], [*fresh.values()])[0]


def _bench(rules: Rulebook, text: str) -> Bench:
    return Bench(rules.game, text, rules.added)


def is_good(rules: Rulebook, text: str, rarest: float = RAREST) -> bool:
    """The cheapest tests come first."""
    bench, alone = _bench(rules, text), Bench.in_the_open(rules.game, text)
    return (
        not unmet_need(alone)
        and not _repeats(bench)
        and _makes_a_difference(bench)
        and rarest <= measure(alone, _MOVES).share <= COMMONEST
        and not deals_too_many(alone)
        and not fault_of(bench)
    )


def _repeats(bench: Bench) -> bool:
    """Two rules with one phrase would pass for one."""
    older = tuple(rule for file in bench.before.files for rule in bench.game.rules_of(file))
    own = bench.parts(t.Text, t.When, t.Permit, t.Only, t.CountsAs)
    return any(node in own for node in t.walk(older))


def _makes_a_difference(bench: Bench) -> bool:
    """Mostly, where it applies, the older rules wouldn't have done the same."""
    trials = islice(Storyteller(bench, Random("difference")).trials(), _TRIALS)
    touched = [*islice((trial for trial in trials if trial.seen), _TOUCHES)]
    return bool(touched) and 4 * sum(_differs(bench, trial) for trial in touched) >= 3 * len(touched)


def _differs(bench: Bench, trial: Trial) -> bool:
    if trial.seen[0].kind in ("allowed", "banned", "counts"):
        return True
    step, referee = trial.situation.move, Referee(bench.before, trial.before.copy())
    if not trial.situation.usual:
        return False
    events = referee.judge(step.seat, obeying(referee, step)[0])
    return events != trial.events or _position(referee.table) != _position(trial.after)


def _position(table: Table) -> object:
    return table.turn, table.direction, table.hands, table.debts, table.waiting
