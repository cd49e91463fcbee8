"""Sets off a rule's sentences on purpose, in turn. Chance alone seldom plays one rare card five times, then another."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import product
from operator import attrgetter
from random import Random
from typing import NamedTuple

from mao.core.cards import Card
from mao.core.moves import Verb
from mao.rulebook import Rulebook
from mao.trials.sameness.interests import Interests
from mao.trials.sameness.pairs import Pairs
from rules_dsl.words import FactName as F
from rules_dsl.words import Occasion

# A card, and the card under it.
Play = tuple[Card, Card]
_STREAKS = {
    F.SUIT_STREAK: attrgetter("suit"),
    F.RANK_STREAK: attrgetter("value"),
    F.COLOUR_STREAK: attrgetter("colour"),
}


class Errand(NamedTuple):
    """To play or draw one of some cards, on one of some others; or to say some words."""

    verb: Verb
    plays: Collection[Play]
    # The top cards from which it is one ordinary move away.
    tops: Collection[Card]
    words: str = ""

    @classmethod
    def of(cls, verb: Verb, plays: Collection[Play]) -> "Errand":
        tops = {top for card, top in plays if card is not top and _match(card, top)}
        return cls(verb, plays, tops or {top for _, top in plays})

    def is_helped_by(self, card: Card, top: Card) -> bool:
        """Where the top card allows none of the plays, a card that would is the next best thing."""
        return (card, top) in self.plays if top in self.tops else card in self.tops


class Errands:
    def __init__(self, books: Sequence[Rulebook], interests: Interests, pairs: Pairs, chance: Random) -> None:
        self.counts, self.chance = interests.numbers + 3 * interests.disputed_numbers, chance
        cards = list(pairs.on)

        def with_any_of(verb: Verb, wanted: Collection[Card]) -> Errand:
            return Errand.of(verb, set(product(wanted, cards)))

        drawn = [
            frozenset(clause.cards or cards).intersection(cards)
            for book in books
            for occasion in (Occasion.DRAWN, Occasion.PICKED_UP)
            for clause in book.triggers[occasion]
            if clause.rule
        ]
        self.plays = [Errand.of(Verb.PLAY, each) for each in _plays_by_sentence(books, pairs)]
        self._own = self.plays + [with_any_of(Verb.DRAW, each) for each in dict.fromkeys(drawn) if each]
        self._own += [
            Errand.of(Verb.PLAY, {(card, top) for card, top in pairs.sorts if trait(card) == trait(top)})
            for streak, trait in _STREAKS.items()
            if interests.mentions(streak)
        ]
        self._own += (
            [with_any_of(Verb.DRAW, cards)] if interests.mentions(F.IDLE_MOVES, F.DRAW_STREAK) else []
        )
        self._own += [Errand(Verb.SAY, (), (), words) for words in interests.cues()]
        self._others = [with_any_of(Verb.PLAY, each) for each in (cards, cards, *pairs.kinds)]
        self._others.append(with_any_of(Verb.DRAW, cards))

    def round_of_them(self, seats: int) -> Iterator[tuple[Errand, int]]:
        """A few of them over and over, each with how many times to do it."""
        chance, counts = self.chance, [*filter(None, self.counts)]
        few = chance.sample(self._own, min(len(self._own), chance.choice((2, 3, 4))))
        if len(few) < 2 or chance.random() < 0.5:
            few.append(chance.choice(self._others))
        repeated = chance.choice([*few, None])
        while True:
            for errand in chance.sample(few, len(few)):
                if errand.words:
                    yield errand, seats * chance.choice(counts[:3]) - chance.randrange(2)
                else:
                    yield errand, chance.choice(counts) if errand is repeated else 1


def _plays_by_sentence(books: Sequence[Rulebook], pairs: Pairs) -> list[frozenset[Play]]:
    """For each sentence of the two rules, the plays that could set it off."""
    plays: dict[int, set[Play]] = defaultdict(set)
    for group in pairs.groups:
        card, under = group[0]
        for index in (index for book in books for index in (book.played, book.legality)):
            for clause in index[card, under, under.suit]:
                if clause.rule:
                    plays[id(clause)].update(group)
    return list(dict.fromkeys(map(frozenset, plays.values())))


def _match(card: Card, top: Card) -> bool:
    return card.suit == top.suit or card.value == top.value
