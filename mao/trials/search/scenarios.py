"""Generates scenarios for a pair of tables: first one play of every class, then longer and longer random ones."""

from collections.abc import Iterator, Sequence
from itertools import chain, cycle, islice
from random import Random

from mao.core.cards import Card
from mao.core.moves import LEFT, RIGHT, Verb
from mao.trials.differential import Contrast, TablePair
from mao.trials.features import Feature
from mao.trials.scenario import USUAL_HAND, USUAL_SEATS, NewPile, Step
from mao.trials.search.goals import Goal, Goals
from mao.trials.search.moves import SHORT_SCENARIO, Bias, Biases, MoveGenerator
from mao.trials.search.space import SearchSpace

_FEWEST_FIRST_PLAYS, _MOST_FIRST_PLAYS = 150, 600
_LENGTHS = (3, 6, 10, SHORT_SCENARIO)
_LONGEST_SCENARIO = 330
_TRIES_AT_A_GOAL = 4
_BRANCHES, _BRANCH_LENGTH = 8, 3


class Search:
    """A seeded random search for steps that two tables treat differently."""

    def __init__(
        self,
        pair: TablePair,
        space: SearchSpace,
        sizes: Sequence[int],
        *,
        either_way: bool = False,
        first_plays: int = _FEWEST_FIRST_PLAYS,
    ) -> None:
        """Prepare a search at tables of these `sizes`.

        With `either_way`, play may run anticlockwise. It starts with about `first_plays` single plays, and at
        least one of each class.
        """
        self.pair, self.space, self.sizes = pair, space, sizes
        self._fewest_first_plays = first_plays
        self.directions = (LEFT, LEFT, RIGHT) if either_way else (LEFT,)
        # The same pair must always get the same verdict.
        self.chance = Random("sameness")
        self.generator = MoveGenerator(pair, space, self.chance)
        self.goals = Goals([table.rules for table in pair.sandboxes], space, self.chance)
        self.biases = Biases(self.goals, space, self.chance)

    def contrasts(self, budget: float) -> Iterator[Contrast]:
        """Run scenarios until the pair has done so much work, and yield every step. A difference ends its scenario."""
        seats = USUAL_SEATS if USUAL_SEATS in self.sizes else self.sizes[-1]
        # A scenario is a generator, since each step is chosen from the table that the last one left.
        for scenario in chain(self._first_plays(seats), self._random_scenarios(seats)):
            for step in scenario:
                yield (contrast := self.pair.step(step))
                if self.pair.work >= budget:
                    return
                if contrast.differs:
                    break

    def differences(self, budget: float) -> Iterator[Contrast]:
        """Yield only the steps at which the two tables differ."""
        return (contrast for contrast in self.contrasts(budget) if contrast.differs)

    def _first_plays(self, seats: int) -> Iterator[Iterator[NewPile | Step]]:
        """Yield scenarios of a single play, covering every class of play."""
        chance, groups = self.chance, self.space.pairs.groups
        groups = chance.sample(groups, min(len(groups), _MOST_FIRST_PLAYS))
        # An example in which a card is played on its twin looks like a trick, so those come last.
        groups.sort(key=lambda group: group[0][0] is group[0][1])
        for group in groups * max(self._fewest_first_plays // len(groups), 1):
            card, under = chance.choice(group)
            if card is not under or self.generator.copies(card) > 1:
                yield self._one_play(card, NewPile(under, seats))

    def _one_play(self, card: Card, pile: NewPile) -> Iterator[NewPile | Step]:
        yield pile
        yield Step(Verb.PLAY, (card,))
        if disputed := self.generator.disputed_cards():
            yield Step(Verb.PLAY, (self.chance.choice(disputed),))

    def _random_scenarios(self, seats: int) -> Iterator[Iterator[NewPile | Step]]:
        """Yield random scenarios of varied length, without end."""
        chance, space = self.chance, self.space
        named = [
            size for size in self.sizes if size in space.numbers and space.mentions(Feature.PLAYER_COUNT)
        ]
        has_history = space.mentions(Feature.HISTORY)
        for length in cycle((*_LENGTHS, None, None) if has_history else (*_LENGTHS, None)):
            directed = has_history and not length and chance.random() < 0.7
            same_match = space.mentions(Feature.MATCH_MEMORY) and chance.random() < 0.85
            # At a small table, each player's turn comes round sooner.
            likelier = [*named, *(self.sizes[:2] if directed else ())]
            seats = seats if same_match else chance.choice([*self.sizes, *likelier, *likelier])
            direction = chance.choice(self.directions)
            pile = NewPile(self.generator.any_card(), seats, direction, chance.randrange(1000), same_match)
            bias = self.biases.choose()
            steps = self._directed_steps(bias) if directed else self._random_steps(bias)
            steps = islice(steps, length or self._long_length(seats, directed=directed))
            yield chain([pile], self._until_the_hand_ends(steps))

    def _long_length(self, seats: int, *, directed: bool) -> int:
        """Choose a length of scenario that could reach the largest number that the rules mention."""
        largest = self.space.numbers[-1]
        if largest > SHORT_SCENARIO and self.chance.random() < 0.7 and not self.space.mentions(Feature.SPELL):
            return largest // 4 + SHORT_SCENARIO
        largest = max([largest, *self.space.spell_lengths(seats)])
        times = self.chance.choice((2, 4, 7)) if directed else 3
        return min(times * largest + 2 * seats, _LONGEST_SCENARIO)

    def _until_the_hand_ends(self, steps: Iterator[Step]) -> Iterator[Step]:
        """Yield these steps while the hand lasts, branching once if the rules' memories part."""
        pair, watching = self.pair, self.space.share_their_memory and self.chance.random() < 0.4
        while not pair.is_over and (step := next(steps, None)):
            yield step
            if watching and pair.remember_differently:
                watching = False
                yield from self._branches()

    def _branches(self) -> Iterator[Step]:
        """Try several short ways on from here. Once the rules remember different things, a difference is near."""
        for _ in self.pair.rewinding(_BRANCHES):
            steps = self.chance.choice((self._directed_steps, self._random_steps))(self.biases.choose())
            for _ in range(_BRANCH_LENGTH):
                if not self.pair.is_over:
                    yield next(steps)

    def _random_steps(self, bias: Bias) -> Iterator[Step]:
        """Yield random steps under a bias, without end."""
        while True:
            yield self.generator.step(bias, self.chance.choice(bias.verbs), self.generator.card(bias))

    def _directed_steps(self, bias: Bias) -> Iterator[Step]:
        """Yield steps that work through a schedule of goals, without end."""
        chance, seats = self.chance, len(self.pair.table.ring)
        # A rule may count what is done with a hand of one size, or the players who speak one after another.
        held = chance.choice([*self.space.hand_sizes * 2, None])
        lengths = self.space.spell_lengths(seats)
        for goal, times in self.goals.schedule(seats):
            # Two spells part only as the shorter runs out.
            if lengths and chance.random() < 0.6:
                yield from self._idle_steps(chance.choice(lengths) - chance.randrange(2))
            first = self.pair.table.turn
            for time in range(times):
                if goal.words:
                    speaker = (first + time * self.pair.table.direction - self.pair.table.turn) % seats
                    yield Step(Verb.SAY, words=goal.words, seats_on=speaker, left=held or USUAL_HAND)
                else:
                    for step in self._steps_towards(goal, bias):
                        yield step._replace(left=held - bool(step.cards)) if held else step

    def _idle_steps(self, turns: int) -> Iterator[Step]:
        """Yield steps that let some turns go by, with as little as can be that might renew or end a spell."""
        until = self.pair.table.turns + turns
        by_playing = self.space.mentions(Feature.DRAWING) and self.chance.random() < 0.7
        for _ in range(_TRIES_AT_A_GOAL * turns):
            if self.pair.table.turns < until:
                yield self.generator.idle_step(by_playing=by_playing)

    def _steps_towards(self, goal: Goal, bias: Bias) -> Iterator[Step]:
        """Yield steps until a goal is met, or a few tries have failed."""
        for _ in range(_TRIES_AT_A_GOAL):
            card, top = self.generator.card_for(goal), self.pair.table.pile[-1]
            yield (step := self.generator.step(bias, goal.verb, card))
            if step.verb is goal.verb and (card, top) in goal.plays:
                return
