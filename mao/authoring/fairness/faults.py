"""Evidence against a rule. What the older rules do by themselves is never held against it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from mao.authoring.fairness.cancelling import cancels_an_older_rule
from mao.authoring.fairness.hands import Tally, play_hands, volunteering
from mao.core.move_reader import LONGEST_LINE
from mao.core.table import Contest, Duty, Offence
from mao.referee import Referee
from mao.rulebook.effects import Deal, Debt, Effect
from mao.trials.bench import PHRASES_HEARD, Bench
from mao.trials.stories import Storyteller
from mao.trials.trial import Trial, obeying, penalty_cards, would_stand
from rules_dsl import tree as t

MOST_CARDS = 5
CANNOT_BE_OBEYED = "It can't be obeyed: a player who does all that it asks is penalised anyway."
TOO_MANY_CARDS = "It deals more than five cards to a player at a stroke."
NEVER_ENDS = "It stops hands from ending."
CANCELS = "It wholly cancels one of the game's open rules."

_TRIALS = 160
_WINS, _MOVES = 6, 1600


def deals_too_many(bench: Bench) -> bool:
    if not bench.parts(t.Draw, t.Owe, t.LastTo, t.Price, t.Penalise):
        return False
    return _written_too_large(bench) or any(most_dealt(each.effects) > MOST_CARDS for each in _trials(bench))


def fault_of(bench: Bench, tally: Tally | None = None) -> str:
    """The first way in which a rule spoils its game, or nothing. A `tally` saves playing hands again."""
    if cancels_an_older_rule(bench):
        return CANCELS
    if sum(_is_a_trap(bench, trial) for trial in _trials(bench)) > 1:
        return CANNOT_BE_OBEYED
    return NEVER_ENDS if _stalls(bench, tally) else ""


def _trials(bench: Bench) -> Iterator[Trial]:
    return islice(Storyteller(bench, Random("playtest")).trials(), _TRIALS)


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


def _stalls(bench: Bench, tally: Tally | None) -> bool:
    tally = tally or play_hands(bench.after, wins=_WINS, moves=_MOVES)
    if _ends_well(tally):
        return False
    if bench.parts(t.Says) or bench.mentions(*PHRASES_HEARD):
        tally = play_hands(bench.after, wins=_WINS, moves=_MOVES, judge=volunteering(bench))
    usual = play_hands(bench.before, wins=_WINS, moves=_MOVES)
    if usual.wins >= 3:
        return 2 * tally.wins / tally.hands < usual.wins / usual.hands
    # The older rules are too much for the bots, so the new one must answer for itself alone.
    return bench.before.secret and _stalls(Bench.in_the_open(bench.game, bench.text), None)


def _ends_well(tally: Tally) -> bool:
    return 2 * tally.wins >= tally.hands and tally.wins >= 3
