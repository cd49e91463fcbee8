"""Picks out the trials that are worth showing."""

from itertools import islice

from mao.trials.situation import Situation
from mao.trials.stories import Storyteller
from mao.trials.trial import Trial

_FEWEST_TRIALS, _MOST_TRIALS = 120, 500


def sample(storyteller: Storyteller, hits: int, most: int = _MOST_TRIALS) -> list[Trial]:
    """Enough trials to choose from: more of them, where the rule is slow to fire."""
    trials: list[Trial] = []
    for trial in islice(storyteller.trials(), most):
        trials.append(trial)
        hits -= bool(trial.seen)
        if hits <= 0 and len(trials) >= _FEWEST_TRIALS:
            break
    return trials


def likeness(one: Situation, other: Situation) -> int:
    """How near a miss is."""
    cards = [*zip(one.move.cards, other.move.cards, strict=False), (one.pile[-1], other.pile[-1])]
    return (
        4 * (one.move.verb is other.move.verb)
        + 3
        * ((one.usual, bool(one.debt), bool(one.owes)) == (other.usual, bool(other.debt), bool(other.owes)))
        + 3 * ((one.move.seat == one.turn) == (other.move.seat == other.turn))
        + sum(2 * (a.value == b.value) + (a.suit == b.suit) + (a.colour == b.colour) for a, b in cards)
        + (abs(one.hand_size - other.hand_size) < 2)
        + (abs(len(one.earlier) - len(other.earlier)) < 2)
    )
