"""What a story keeps doing. Streaks, counters and rare plays hardly come up in one that has no habits."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from mao.core.cards import Card
from mao.core.moves import Verb
from mao.trials.sameness.errands import Errands
from mao.trials.sameness.interests import Interests
from mao.trials.sameness.pairs import Pairs

T = TypeVar("T")
# Whether a card, on the card under it, is what a story is fond of.
Liking = Callable[[Card, Card], bool]


class Mood(NamedTuple):
    likes: Liking
    # How often it keeps to those cards.
    stubbornness: float
    # The plays that it breaks off for.
    aim: Liking
    verbs: Sequence[Verb]
    remarks: Sequence[str]


class Moods:
    def __init__(self, errands: Errands, interests: Interests, pairs: Pairs, chance: Random) -> None:
        self.pairs, self.chance = pairs, chance
        self.verbs, self.remarks = interests.verbs(), interests.remarks()
        self.aims: list[Liking] = [each.is_helped_by for each in errands.plays] or [lambda card, under: True]

    def any(self) -> Mood:
        chance, sorts = self.chance, self.pairs.sorts
        model = sorts[chance.choice(chance.choice(self.pairs.groups))]
        kept = chance.choice([place for place, answer in enumerate(model) if answer] or [0])
        kind = chance.choice(self.pairs.kinds or [list(self.pairs.on)])
        likings: list[Liking] = [
            *(chance.choice(self.aims) for _ in range(4)),
            lambda card, under: sorts[card, under][kept] == model[kept],
            lambda card, under: card in kind,
            lambda card, under: card.suit == under.suit,
            lambda card, under: card.value == under.value,
            lambda card, under: card.colour == under.colour,
            lambda card, under: 0 < card.value - under.value < 3,
            lambda card, under: 0 < under.value - card.value < 3,
        ]
        return Mood(
            chance.choice(likings),
            chance.choice((0, 0.6, 0.85, 0.85)),
            chance.choice(self.aims),
            self._leaning_to_one(self.verbs),
            self._leaning_to_one(self.remarks),
        )

    def _leaning_to_one(self, options: list[T]) -> list[T]:
        return options + [self.chance.choice(options)] * len(options) * self.chance.choice((0, 1, 6))
