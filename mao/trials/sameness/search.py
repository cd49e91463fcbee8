"""Looks for a move that two rules treat differently: first every sort of play, then longer and longer stories."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random

from mao.core.moves import LEFT, RIGHT, Verb
from mao.trials.sameness.errands import Errand, Errands
from mao.trials.sameness.interests import Interests
from mao.trials.sameness.moods import Mood, Moods
from mao.trials.sameness.mover import SHORT_STORY, Mover
from mao.trials.sameness.pairs import Pairs
from mao.trials.sameness.steps import USUAL_HAND, USUAL_SEATS, NewPile, Step
from mao.trials.sameness.twins import Difference, Twins
from rules_dsl.words import FactName as F

_FEWEST_FIRST_PLAYS, _MOST_FIRST_PLAYS = 150, 600
_LENGTHS = (3, 6, 10, SHORT_STORY)
_LONGEST_STORY = 330
_TRIES_AT_AN_ERRAND = 4
_SEQUELS, _SEQUEL_LENGTH = 8, 3


class Search:
    def __init__(
        self, twins: Twins, interests: Interests, pairs: Pairs, sizes: Sequence[int], *, either_way: bool
    ) -> None:
        """`sizes` are the numbers of players to try, and `either_way` is whether play may run anticlockwise."""
        self.twins, self.interests, self.pairs, self.sizes = twins, interests, pairs, sizes
        self.directions = (LEFT, LEFT, RIGHT) if either_way else (LEFT,)
        # The same pair must always get the same verdict.
        self.chance = Random("sameness")
        self.mover = Mover(twins, interests, pairs, self.chance)
        self.errands = Errands([table.rules for table in twins.tables], interests, pairs, self.chance)
        self.moods = Moods(self.errands, interests, pairs, self.chance)

    def difference(self, work: float) -> Difference | None:
        for step in self._steps():
            if found := self.twins.take(step):
                return found
            if self.twins.work >= work:
                break
        return None

    def _steps(self) -> Iterator[NewPile | Step]:
        """Each is chosen once the one before it has been taken."""
        seats = USUAL_SEATS if USUAL_SEATS in self.sizes else self.sizes[-1]
        yield from self._first_plays(seats)
        yield from self._stories(seats)

    def _first_plays(self, seats: int) -> Iterator[NewPile | Step]:
        chance, groups = self.chance, self.pairs.groups
        groups = chance.sample(groups, min(len(groups), _MOST_FIRST_PLAYS))
        # An example in which a card is played on its twin looks like a trick, so those come last.
        groups.sort(key=lambda group: group[0][0] is group[0][1])
        for group in groups * max(_FEWEST_FIRST_PLAYS // len(groups), 1):
            card, under = chance.choice(group)
            if card is not under or self.mover.copies(card) > 1:
                yield NewPile(under, seats)
                yield Step(Verb.PLAY, (card,))
                if disputed := self.mover.disputed():
                    yield Step(Verb.PLAY, (chance.choice(disputed),))

    def _stories(self, seats: int) -> Iterator[NewPile | Step]:
        chance, interests = self.chance, self.interests
        named = [size for size in self.sizes if size in interests.numbers and interests.mentions(F.PLAYERS)]
        for length in cycle((*_LENGTHS, None, None) if interests.has_a_past else (*_LENGTHS, None)):
            on_errands = interests.has_a_past and not length and chance.random() < 0.7
            same_match = interests.outlasts_a_hand and chance.random() < 0.85
            # At a small table, each player's turn comes round sooner.
            likelier = [*named, *(self.sizes[:2] if on_errands else ())]
            seats = seats if same_match else chance.choice([*self.sizes, *likelier, *likelier])
            direction = chance.choice(self.directions)
            yield NewPile(self.mover.any_card(), seats, direction, chance.randrange(1000), same_match)
            mood = self.moods.any()
            steps = self._on_errands(mood) if on_errands else self._wandering(mood)
            yield from self._story(islice(steps, length or self._long_enough(seats, on_errands=on_errands)))

    def _long_enough(self, seats: int, *, on_errands: bool) -> int:
        """To reach the largest number that is mentioned."""
        largest = self.interests.numbers[-1]
        if largest > SHORT_STORY and self.chance.random() < 0.7:
            return largest // 4 + SHORT_STORY
        return min((self.chance.choice((2, 4, 7)) if on_errands else 3) * largest + 2 * seats, _LONGEST_STORY)

    def _story(self, steps: Iterator[Step]) -> Iterator[Step]:
        """It ends with the hand."""
        twins, watching = self.twins, self.interests.share_their_memory and self.chance.random() < 0.4
        while not twins.is_over and (step := next(steps, None)):
            yield step
            if watching and twins.remember_differently:
                watching = False
                yield from self._sequels()

    def _sequels(self) -> Iterator[Step]:
        """Once the rules remember different things a difference is near, so several ways on are tried."""
        for _ in self.twins.replays(_SEQUELS):
            steps = self.chance.choice((self._on_errands, self._wandering))(self.moods.any())
            for _ in range(_SEQUEL_LENGTH):
                if not self.twins.is_over:
                    yield next(steps)

    def _wandering(self, mood: Mood) -> Iterator[Step]:
        while True:
            yield self.mover.step(mood, self.chance.choice(mood.verbs), self.mover.card(mood))

    def _on_errands(self, mood: Mood) -> Iterator[Step]:
        chance, seats = self.chance, len(self.twins.table.ring)
        # A rule may count what is done with a hand of one size, or the players who speak one after another.
        held = chance.choice([*self.interests.hand_sizes * 2, None])
        for errand, times in self.errands.round_of_them(seats):
            first = self.twins.table.turn
            for time in range(times):
                if errand.words:
                    speaker = (first + time * self.twins.table.direction - self.twins.table.turn) % seats
                    yield Step(Verb.SAY, words=errand.words, seats_on=speaker, left=held or USUAL_HAND)
                else:
                    for step in self._running(errand, mood):
                        yield step._replace(left=held - bool(step.cards)) if held else step

    def _running(self, errand: Errand, mood: Mood) -> Iterator[Step]:
        for _ in range(_TRIES_AT_AN_ERRAND):
            card, top = self.mover.card_for(errand), self.twins.table.pile[-1]
            yield (step := self.mover.step(mood, errand.verb, card))
            if step.verb is errand.verb and (card, top) in errand.plays:
                return
