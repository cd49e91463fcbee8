"""Finds evidence that a rule is unfair. What the older rules do by themselves is never held against it."""

from collections import Counter
from collections.abc import Sequence

from mao.authoring.fairness.trial_hands import penalty_cards, stalls
from mao.core.events import Received
from mao.core.move_reader import LONGEST_LINE
from mao.core.table import Contest, Duty, Offence
from mao.rulebook.effects import Deal, Debt, Effect
from mao.trials.cancelling import cancels_an_older_rule
from mao.trials.differential import Contrast, TablePair
from mao.trials.features import Feature
from mao.trials.observation import Observation
from mao.trials.rule_under_test import RuleUnderTest
from mao.trials.scenario import NewPile
from mao.trials.search.scenarios import Search
from mao.trials.search.space import SearchSpace
from rules_dsl import tree as t
from rules_dsl.words import Payment

MOST_CARDS = 5
CANNOT_BE_OBEYED = "It can't be obeyed: a player who does all that it asks is penalised anyway."
TOO_MANY_CARDS = "It deals more than five cards to a player at a stroke."
NEVER_ENDS = "It stops hands from ending."
CANCELS = "It wholly cancels one of the game's open rules."

# Work for the search, in moves, and how many single plays it starts with.
_BUDGET, _FIRST_PLAYS = 220, 30


def trial_moves(rule: RuleUnderTest) -> list[Contrast]:
    """Run some scenarios with and without a rule, with players who say all that they should."""
    pair = TablePair.without_and_with(rule, obedient=True)
    return [*Search(pair, SearchSpace([rule]), [rule.seats], first_plays=_FIRST_PLAYS).contrasts(_BUDGET)]


def deals_too_many(rule: RuleUnderTest, moves: Sequence[Contrast]) -> bool:
    """Whether a rule's text, or one of its trial moves, deals a player more than `MOST_CARDS` at once."""
    amounts = [most_dealt(move.by_rule.effects) for move in moves]
    if rule.mentions(Feature.TOLL):
        # The referee charges a toll itself, so it is among no trigger's effects.
        amounts += [it.cards for move in moves for it in move.by_rule.events if type(it) is Received]
    return _written_too_large(rule) or max(amounts) > MOST_CARDS


def fault_of(rule: RuleUnderTest) -> str:
    """Return the first way in which a rule spoils its game, or an empty string."""
    return quick_fault(rule, trial_moves(rule)) or (NEVER_ENDS if stalls(rule) else "")


def quick_fault(rule: RuleUnderTest, moves: Sequence[Contrast]) -> str:
    """Return a fault that shows without playing a hand out, or an empty string."""
    if cancels_an_older_rule(rule):
        return CANCELS
    return CANNOT_BE_OBEYED if sum(map(is_a_trap, moves)) > 1 else ""


def _written_too_large(rule: RuleUnderTest) -> bool:
    """Whether the rule's text names too many cards, however seldom that would come up."""
    amounts = [(each.count, 1) for each in rule.nodes(t.Draw)]
    amounts += [(each.count, 1) for each in rule.nodes(t.Owe)]
    amounts += [(each.count, 1) for each in rule.nodes(t.LastTo)]
    amounts += [(each.cards or t.Number(1), len(each.calls) or 1) for each in rule.nodes(t.Price)]
    amounts += [(each.value, 1) for each in rule.nodes(t.Toll) if each.payment is Payment.DRAWING]
    amounts += [(t.Number(1), len(each.calls)) for each in rule.nodes(t.Penalise)]
    return any(isinstance(cards, t.Number) and cards.amount * calls > MOST_CARDS for cards, calls in amounts)


def most_dealt(effects: Sequence[Effect]) -> int:
    """Return the most cards that these effects give one player.

    A debt that is passed on counts only for what is added to it, and a price only by itself.
    """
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


def is_a_trap(move: Contrast) -> bool:
    """Whether saying what the rule calls for got a player penalised, where the same move was safe without it."""
    _, usual, seen = move
    if isinstance(seen.step, NewPile) or seen.step.words or seen.words in ("", usual.words):
        return False
    if any(type(effect) is Offence for effect in seen.effects):
        return False
    return usual.stood and _goes_wrong(seen) and not _goes_wrong(usual)


def _goes_wrong(seen: Observation) -> bool:
    """Whether an obedient player was penalised, or had more to say than fits in a line."""
    return len(seen.words) >= LONGEST_LINE or penalty_cards(seen.events, seen.seat) > 0
