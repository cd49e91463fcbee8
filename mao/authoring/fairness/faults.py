"""Evidence against a rule. What the older rules do by themselves is never held against it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from mao.authoring.fairness.cancelling import cancels_an_older_rule
from mao.authoring.fairness.lengths import stalls
from mao.core.move_reader import LONGEST_LINE
from mao.core.names import STAND_INS
from mao.core.table import Contest, Duty, Offence
from mao.referee import Referee
from mao.rulebook.effects import Deal, Debt, Effect
from mao.trials.bench import Bench
from mao.trials.stories import Storyteller
from mao.trials.trial import Trial, obeying, penalty_cards, would_stand
from rules_dsl import tree as t

MOST_CARDS = 5
CANNOT_BE_OBEYED = "It can't be obeyed: a player who does all that it asks is penalised anyway."
TOO_MANY_CARDS = "It deals more than five cards to a player at a stroke."
NEVER_ENDS = "It stops hands from ending."
CANCELS = "It wholly cancels one of the game's open rules."

_TRIALS = 160


def deals_too_many(bench: Bench) -> bool:
    if not bench.parts(t.Draw, t.Owe, t.LastTo, t.Price, t.Penalise):
        return False
    return _written_too_large(bench) or any(most_dealt(each.effects) > MOST_CARDS for each in _trials(bench))


def fault_of(bench: Bench) -> str:
    """The first way in which a rule spoils its game, or nothing."""
    return flaw_in(bench) or (NEVER_ENDS if stalls(bench) else "")


def flaw_in(bench: Bench) -> str:
    """The faults that show without playing a hand out."""
    if cancels_an_older_rule(bench):
        return CANCELS
    return CANNOT_BE_OBEYED if sum(_is_a_trap(bench, trial) for trial in _trials(bench)) > 1 else ""


def _trials(bench: Bench) -> Iterator[Trial]:
    return islice(Storyteller(bench, Random("playtest"), names=STAND_INS[: bench.seats]).trials(), _TRIALS)


def _written_too_large(bench: Bench) -> bool:
    """A number written in the rule is evidence, however seldom it would come up."""
    amounts = [(each.count, 1) for each in bench.parts(t.Draw)]
    amounts += [(each.count, 1) for each in bench.parts(t.Owe)]
    amounts += [(each.count, 1) for each in bench.parts(t.LastTo)]
    amounts += [(each.cards or t.Number(1), len(each.calls) or 1) for each in bench.parts(t.Price)]
    amounts += [(t.Number(1), len(each.calls)) for each in bench.parts(t.Penalise)]
    return any(isinstance(cards, t.Number) and cards.amount * calls > MOST_CARDS for cards, calls in amounts)


def most_dealt(effects: Sequence[Effect]) -> int:
    """A debt that is passed on counts only for what this rule adds to it, and a price only by itself."""
    dealt, prices = Counter[int](), [0]
    for effect in effects:
        match effect:
            case Deal(seat, cards) | Debt(seat, cards):
                dealt[seat] += cards
            case Offence(seat=seat, fine=fine):
                dealt[seat] += fine.cards * (len(fine.calls) or 1)
            case Duty(contest=Contest(cards)):
                prices.append(cards)
            case Duty(fine=fine, optional=False):
                prices.append(fine.cards * (len(fine.calls) or 1))
    return max([*dealt.values(), *prices])


def _is_a_trap(bench: Bench, trial: Trial) -> bool:
    """The rule's own words got a careful player penalised, and the same move was safe without it."""
    step, words = trial.situation.move, trial.move.words
    if step.words or not words or any(outcome.kind in ("banned", "penalty") for outcome in trial.outcomes):
        return False
    if len(words) < LONGEST_LINE and not penalty_cards(trial.events, step.seat):
        return False
    without = Referee(bench.before, trial.before.copy())
    move = obeying(without, step)[0]
    if move.words == words or len(move.words) >= LONGEST_LINE or not would_stand(without, step):
        return False
    return not penalty_cards(without.judge(step.seat, move), step.seat)
