"""Looks for a move that two rules treat differently: first every sort of play, then longer and longer stories."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from random import Random
from typing import Any

from mao.core.cards import Card
from mao.core.moves import LEFT, RIGHT, Verb
from mao.core.table import DREW, FACING_SKIP, PLAYING_ON, Table
from mao.referee.advice import Advice
from mao.referee.talk.choices import choice_words
from mao.trials.sameness.errands import Errand, Errands
from mao.trials.sameness.interests import Interests
from mao.trials.sameness.moods import Mood, Moods
from mao.trials.sameness.pairs import Pairs
from mao.trials.sameness.steps import USUAL_HAND, USUAL_SEATS, NewPile, Step
from mao.trials.sameness.twins import Difference, Twins
from rules_dsl import tree as t
from rules_dsl.words import FactName as F
from rules_dsl.words import Type

_FEWEST_FIRST_PLAYS, _MOST_FIRST_PLAYS = 150, 600
_LENGTHS = (3, 6, 10, 16)
_LONGEST_STORY = 330
_TRIES_AT_AN_ERRAND = 4
_LARGEST_HAND = 60


class Search:
    def __init__(
        self, twins: Twins, interests: Interests, pairs: Pairs, sizes: Sequence[int], *, either_way: bool
    ) -> None:
        """`sizes` are the numbers of players to try, and `either_way` is whether play may run anticlockwise."""
        self.twins, self.interests, self.pairs, self.sizes = twins, interests, pairs, sizes
        self.directions = (LEFT, LEFT, RIGHT) if either_way else (LEFT,)
        # The same pair must always get the same verdict.
        self.chance = Random("sameness")
        self.cards = list(pairs.on)
        self.errands = Errands([table.rules for table in twins.tables], interests, pairs, self.chance)
        self.moods = Moods(self.errands, interests, pairs, self.chance)
        self.names_things = bool(interests.parts(t.Choose))
        self.minds_the_order = bool(interests.parts(t.Order))

    def difference(self, work: float) -> Difference | None:
        for step in self._steps():
            if found := self.twins.take(step):
                return found
            if self.twins.work >= work:
                break
        return None

    @property
    def _table(self) -> Table:
        return self.twins.tables[0].table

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
            if card is not under or self._copies(card) > 1:
                yield NewPile(under, seats)
                yield Step(Verb.PLAY, (card,))
                if disputed := self._disputed():
                    yield Step(Verb.PLAY, (chance.choice(disputed),))

    def _stories(self, seats: int) -> Iterator[NewPile | Step]:
        chance, interests = self.chance, self.interests
        named = [size for size in self.sizes if size in interests.numbers and interests.mentions(F.PLAYERS)]
        for length in cycle((*_LENGTHS, None)):
            same_match = interests.outlasts_a_hand and chance.random() < 0.85
            seats = seats if same_match else chance.choice([*self.sizes, *named, *named])
            direction = chance.choice(self.directions)
            yield NewPile(self._any_card(), seats, direction, chance.randrange(1000), same_match)
            mood = self.moods.any()
            on_errands = interests.has_a_past and not length and chance.random() < 0.7
            steps = self._on_errands(mood) if on_errands else self._wandering(mood)
            for _ in range(length or self._long_enough(seats, on_errands=on_errands)):
                if not self.twins.is_over:
                    yield next(steps)

    def _long_enough(self, seats: int, *, on_errands: bool) -> int:
        """To reach the largest number that is mentioned. A large one is more often a total than a count of moves."""
        largest = self.interests.numbers[-1]
        if largest > _LENGTHS[-1] and self.chance.random() < 0.7:
            return largest // 4 + _LENGTHS[-1]
        return min((7 if on_errands else 3) * largest + 2 * seats, _LONGEST_STORY)

    def _wandering(self, mood: Mood) -> Iterator[Step]:
        while True:
            yield self._step(mood, self.chance.choice(mood.verbs), self._card(mood))

    def _on_errands(self, mood: Mood) -> Iterator[Step]:
        for errand in self.errands.round_of_them():
            for _ in range(_TRIES_AT_AN_ERRAND):
                card, top = self._card_for(errand), self._table.pile[-1]
                yield (step := self._step(mood, errand.verb, card))
                if step.verb is errand.verb and (card, top) in errand.plays:
                    break

    def _card_for(self, errand: Errand) -> Card:
        top = self._table.pile[-1]
        cards = self._fitting() if errand.verb is Verb.PLAY else self.cards
        there = [card for card in cards if (card, top) in errand.plays]
        there = (self._cued(there) if self.chance.random() < 0.7 else []) or there
        return self.chance.choice(there or [card for card in cards if card in errand.tops] or self.cards)

    def _step(self, mood: Mood, verb: Verb, card: Card) -> Step:
        """The move that is wanted, unless the table is waiting for another sort."""
        chance, table, interests = self.chance, self._table, self.interests
        if table.point_of_order is not None and chance.random() < 0.7:
            verb = Verb.SAY
        elif table.turn in table.debts and chance.random() < 0.6:
            verb = Verb.DRAW
        elif table.stage in (DREW, PLAYING_ON, FACING_SKIP):
            verb = chance.choice((Verb.PASS, Verb.PASS, Verb.PLAY, Verb.PLAY, verb))
        elif interests.follows_a_draw and table.last_drawer is not None and chance.random() < 0.7:
            # Where a draw ends the turn, a play follows it only if all the others run out of time.
            verb = Verb.PLAY if table.last_drawer == table.turn else Verb.WAIT
        cards = self._play(card) if verb is Verb.PLAY else ()
        step = self._staged(Step(verb, cards, coming=self._any_card() if cards else card))
        words = self._required(step) if cards else []
        if verb is Verb.SAY or (interests.listens and chance.random() < 0.5):
            heard = [line for bench in interests.benches for line in bench.heard(table, table.turn)]
            words.append(chance.choice(heard if heard and chance.random() < 0.3 else mood.remarks))
        return step._replace(words=", ".join(words)) if words else step

    def _card(self, mood: Mood) -> Card:
        """Where the mood has no say, every sort of play is as likely as any other, however few its cards."""
        chance, table = self.chance, self._table
        top = table.pile[-1]
        if (disputed := self._disputed()) and chance.random() < 0.5:
            return chance.choice(disputed)
        fitting = self._fitting()
        if (cued := self._cued(fitting)) and chance.random() < 0.4:
            options = cued
        elif chance.random() < mood.stubbornness:
            options = [card for card in fitting if mood.likes(card, top)] or fitting or self.cards
        elif chance.random() < 0.35 and (aimed := [card for card in fitting if mood.aim(card, top)]):
            options = [card for card in aimed if mood.likes(card, top)] or aimed
        elif len(table.pile) > 1 and chance.random() < 0.15:
            older = chance.choice(table.pile[-4:-1] + table.pile[:1])
            options = [card for card in self.cards if card.value == older.value]
        else:
            sorts = list(self.pairs.on[top].values())
            # A card that is sent back gets the story nowhere, so such a sort is drawn again.
            options = chance.choice(sorts)
            options = chance.choice(sorts) if options[0] not in fitting else options
        unplayed = [card for card in options if table.pile.count(card) < self._copies(card)]
        # A card can come round again by way of a reshuffle, which leaves only the top card behind.
        others = [card for card in options if card is not top] or [
            card for card in self.cards if card is not top
        ]
        return chance.choice(unplayed or others or self.cards)

    def _fitting(self) -> list[Card]:
        """The cards that may stand on the top card, as far as can be told without playing them."""
        table = self._table
        verdicts = self.twins.tables[0].rules.verdicts(table.laid[-1].face, table.suit)
        return [card for card in self.cards if verdicts[card] is not False and card is not table.pile[-1]]

    def _cued(self, cards: list[Card]) -> list[Card]:
        """Those that a rule remembers, or that would bring a running total to a number that is mentioned."""
        remembered = [*self._table.memory.values(), *self._table.lasting.values()]
        totals = [number for number in self.interests.numbers if number > _LENGTHS[-1]]
        short_by = {total - each for each in remembered if isinstance(each, int) for total in totals}
        return [card for card in cards if card in remembered or card.value in short_by] if remembered else []

    def _disputed(self) -> list[Card]:
        """Where the rules differ over what the top card counts as, the cards that would show it."""
        one, other = (each.table for each in self.twins.tables)
        if (one.laid[-1].face, one.suit) == (other.laid[-1].face, other.suit):
            return []
        mine, theirs = (
            each.rules.verdicts(each.table.laid[-1].face, each.table.suit) for each in self.twins.tables
        )
        return [card for card in self.cards if mine[card] != theirs[card] and card is not one.pile[-1]]

    def _play(self, card: Card) -> tuple[Card, ...]:
        chance, table = self.chance, self._table
        if table.last_drawer == table.turn and table.drawn and chance.random() < 0.8:
            return table.drawn[-1:]
        if table.new_penalties and self.interests.mentions(F.NEW_PENALTY) and chance.random() < 0.7:
            return (table.new_penalties[-1][1],)
        cards = [card]
        while self.interests.groups and chance.random() < 0.5:
            sorts = self.pairs.on[cards[-1]].values()
            cards += [each for each in [chance.choice(chance.choice([*sorts]))] if each not in cards]
        return tuple(cards)

    def _staged(self, step: Step) -> Step:
        chance, interests, seats = self.chance, self.interests, len(self._table.ring)
        if interests.jumping_in and chance.random() < 0.5:
            step = step._replace(seats_on=chance.randrange(1, seats))
        if interests.counts_hands or chance.random() < 0.03:
            # Going out ends the story, so it is kept for the rules that care.
            least = 0 if step.cards and chance.random() < 0.4 else 1
            others = tuple(self._hand_size(1) for _ in range(seats - 1))
            step = step._replace(left=self._hand_size(least), others=others)
        if interests.looks_in_hands:
            step = step._replace(holding=tuple(self._any_card() for _ in range(chance.choice((1, 1, 2, 3)))))
            step = step._replace(left=step.left if interests.counts_hands else len(step.holding))
        if interests.counts_the_stock and chance.random() < 0.6:
            step = step._replace(stock=chance.choice([0, *interests.numbers, chance.randrange(40)]))
        if interests.debts and chance.random() < 0.4:
            step = step._replace(debt=max(chance.choice(interests.numbers) % 12, 1))
        elif interests.skips and chance.random() < 0.4:
            step = step._replace(facing_skip=True)
        return step

    def _hand_size(self, least: int) -> int:
        size = self.chance.choice(self.interests.numbers) if self.chance.random() < 0.6 else None
        return min(max(self.chance.randrange(2 * USUAL_HAND) if size is None else size, least), _LARGEST_HAND)

    def _required(self, step: Step) -> list[str]:
        """Silence shows best what is owed. But choices must be made, and now and then all is said."""
        chance = self.chance
        obeys = chance.random() < (0.8 if self.minds_the_order else 0.1)
        if not (obeys or self.names_things):
            return []
        (referee, seat), named = chance.choice(self.twins.tables).rehearsal(step), list[str]()

        def pick(thing: Type, options: Sequence[Any]) -> Any:
            choice = chance.choice(self.interests.numbers if thing is Type.NUMBER else options)
            named.append(choice_words(referee.judging, seat, thing, choice))
            return choice

        phrases = Advice(referee, seat).play(step.cards, pick).words.split(", ")
        if not obeys:
            return named
        return chance.sample(phrases, len(phrases)) if self.minds_the_order else [*filter(None, phrases)]

    def _any_card(self) -> Card:
        return self.chance.choice(self.chance.choice([self.cards, *self.pairs.kinds]))

    def _copies(self, card: Card) -> int:
        settings = self.twins.tables[0].rules.settings
        return settings.jokers if card.is_joker else settings.decks
