"""Steers a search to set off a rule's sentences in turn.

Chance alone seldom plays one rare card five times, then another.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import product
from operator import attrgetter
from random import Random
from typing import NamedTuple

from mao.core.cards import Card
from mao.core.moves import Verb
from mao.referee.legality import share_suit_or_rank
from mao.rulebook import Rulebook
from mao.trials.features import Feature
from mao.trials.search.card_pairs import CardPairs
from mao.trials.search.space import SearchSpace
from rules_dsl.words import Occasion

# A card, and the card under it.
Play = tuple[Card, Card]
_STREAKS = {
    Feature.SUIT_STREAK: attrgetter("suit"),
    Feature.RANK_STREAK: attrgetter("value"),
    Feature.COLOUR_STREAK: attrgetter("colour"),
}


class Goal(NamedTuple):
    """A move for the search to bring about.

    It is to play or draw one of some cards on one of some others, or to say some words.
    """

    verb: Verb
    plays: Collection[Play]
    # The top cards from which it is one ordinary move away.
    tops: Collection[Card]
    words: str = ""

    @classmethod
    def of(cls, verb: Verb, plays: Collection[Play]) -> "Goal":
        """Make the goal of making any one of these plays."""
        tops = {top for card, top in plays if card is not top and share_suit_or_rank(card, top)}
        return cls(verb, plays, tops or {top for _, top in plays})

    def is_helped_by(self, card: Card, top: Card) -> bool:
        """Whether playing a card meets the goal, or else leaves a top card from which it could be met."""
        return (card, top) in self.plays if top in self.tops else card in self.tops


class Goals:
    """The goals that would set off each sentence of the rules, and some ordinary ones to put between them."""

    def __init__(self, books: Sequence[Rulebook], space: SearchSpace, chance: Random) -> None:
        self.counts, self.chance = space.numbers + 3 * space.disputed_numbers, chance
        pairs = space.pairs
        cards = list(pairs.on)

        def with_any_of(verb: Verb, wanted: Collection[Card]) -> Goal:
            return Goal.of(verb, set(product(wanted, cards)))

        drawn = [
            frozenset(clause.cards or cards).intersection(cards)
            for book in books
            for occasion in (Occasion.DRAWN, Occasion.PICKED_UP)
            for clause in book.triggers[occasion]
            if clause.rule
        ]
        self.plays = [Goal.of(Verb.PLAY, each) for each in _plays_by_sentence(books, pairs)]
        self._own = self.plays + [with_any_of(Verb.DRAW, each) for each in dict.fromkeys(drawn) if each]
        self._own += [
            Goal.of(Verb.PLAY, {(card, top) for card, top in pairs.signatures if trait(card) == trait(top)})
            for streak, trait in _STREAKS.items()
            if space.mentions(streak)
        ]
        if space.mentions(Feature.REPEATED_DRAWS):
            self._own.append(with_any_of(Verb.DRAW, cards))
        self._own += [Goal(Verb.SAY, (), (), words) for words in space.cues()]
        self._others = [with_any_of(Verb.PLAY, each) for each in (cards, cards, *pairs.kinds)]
        self._others.append(with_any_of(Verb.DRAW, cards))

    def schedule(self, seats: int) -> Iterator[tuple[Goal, int]]:
        """Pick a few goals and yield them over and over, each with how many times to meet it."""
        chance, counts = self.chance, [*filter(None, self.counts)]
        few = chance.sample(self._own, min(len(self._own), chance.choice((2, 3, 4))))
        if len(few) < 2 or chance.random() < 0.5:
            few.append(chance.choice(self._others))
        repeated = chance.choice([*few, None])
        while True:
            for goal in chance.sample(few, len(few)):
                if goal.words:
                    yield goal, seats * chance.choice(counts[:3]) - chance.randrange(2)
                else:
                    yield goal, chance.choice(counts) if goal is repeated else 1


def _plays_by_sentence(books: Sequence[Rulebook], pairs: CardPairs) -> list[frozenset[Play]]:
    """Return, for each sentence of the rules, the plays that could set it off."""
    plays: dict[int, set[Play]] = defaultdict(set)
    for group in pairs.groups:
        card, under = group[0]
        for index in (index for book in books for index in (book.played, book.legality)):
            for clause in index[card, under, under.suit]:
                if clause.rule:
                    plays[id(clause)].update(group)
    return list(dict.fromkeys(map(frozenset, plays.values())))
