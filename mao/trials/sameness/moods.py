"""What a story keeps doing. Streaks, counters and rare plays hardly come up in one that has no habits."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from mao.core.cards import Card
from mao.core.moves import Verb
from mao.rulebook import Rulebook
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
    def __init__(self, books: Sequence[Rulebook], interests: Interests, pairs: Pairs, chance: Random) -> None:
        self.pairs, self.chance = pairs, chance
        self.verbs, self.remarks = interests.verbs(), interests.remarks()
        plays: dict[int, set[tuple[Card, Card]]] = defaultdict(set)
        for group in pairs.groups:
            card, under = group[0]
            for index in (index for book in books for index in (book.played, book.legality)):
                for clause in index[card, under, under.suit]:
                    if clause.rule:
                        plays[id(clause)].update(group)
        # For each sentence of the two rules, the plays that could set it off.
        self.aims = [_aiming_at(each) for each in plays.values()] or [lambda card, under: True]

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


def _aiming_at(plays: set[tuple[Card, Card]]) -> Liking:
    """Where the top card allows none of the plays, a card that would is the next best thing."""
    unders = {under for _, under in plays}
    return lambda card, under: (card, under) in plays if under in unders else card in unders
