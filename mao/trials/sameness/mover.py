"""Chooses one move, and the hands that it is made from, with an eye to what two rules mention."""

from collections.abc import Sequence
from random import Random
from typing import Any

from mao.core.cards import Card
from mao.core.moves import Verb
from mao.core.table import DREW, FACING_SKIP, PLAYING_ON, Table
from mao.referee.advice import Advice
from mao.referee.talk.choices import choice_words
from mao.trials.sameness.errands import Errand
from mao.trials.sameness.interests import Interests
from mao.trials.sameness.moods import Mood
from mao.trials.sameness.pairs import Pairs
from mao.trials.sameness.steps import USUAL_HAND, Step
from mao.trials.sameness.twins import Twins
from rules_dsl import tree as t
from rules_dsl.words import FactName as F
from rules_dsl.words import Type

_LARGEST_HAND = 60
# A number above this is more often a running total than a count of moves.
SHORT_STORY = 16


class Mover:
    def __init__(self, twins: Twins, interests: Interests, pairs: Pairs, chance: Random) -> None:
        self.twins, self.interests, self.pairs, self.chance = twins, interests, pairs, chance
        self.cards = list(pairs.on)
        # Where suits change places, only a call for one of them may show it.
        self.calls_suits = bool(interests.parts(t.CountsAs))
        self.names_things = self.calls_suits or bool(interests.parts(t.Choose))
        self.minds_the_order = bool(interests.parts(t.Order))

    @property
    def _table(self) -> Table:
        return self.twins.table

    def card_for(self, errand: Errand) -> Card:
        top = self._table.pile[-1]
        cards = self._fitting() if errand.verb is Verb.PLAY else self.cards
        there = [card for card in cards if (card, top) in errand.plays]
        there = (self._cued(there) if self.chance.random() < 0.7 else []) or there
        return self.chance.choice(there or [card for card in cards if card in errand.tops] or self.cards)

    def step(self, mood: Mood, verb: Verb, card: Card) -> Step:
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
        step = self._staged(Step(verb, cards, coming=self.any_card() if cards else card))
        words = self._required(step) if cards else []
        if verb is Verb.SAY or (interests.listens and chance.random() < 0.5):
            heard = [line for bench in interests.benches for line in bench.heard(table, table.turn)]
            words.append(chance.choice(heard if heard and chance.random() < 0.3 else mood.remarks))
        return step._replace(words=", ".join(words)) if words else step

    def card(self, mood: Mood) -> Card:
        """Where the mood has no say, every sort of play is as likely as any other, however few its cards."""
        chance, table = self.chance, self._table
        top = table.pile[-1]
        if (disputed := self.disputed()) and chance.random() < 0.5:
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
        unplayed = [card for card in options if table.pile.count(card) < self.copies(card)]
        # A card can come round again by way of a reshuffle, which leaves only the top card behind.
        others = [card for card in options if card is not top]
        return chance.choice(unplayed or others or fitting or self.cards)

    def _fitting(self) -> list[Card]:
        """The cards that may stand on the top card, as far as can be told without playing them."""
        table = self._table
        verdicts = self.twins.tables[0].rules.verdicts(table.laid[-1].face, table.suit)
        return [card for card in self.cards if verdicts[card] is not False and card is not table.pile[-1]]

    def _cued(self, cards: list[Card]) -> list[Card]:
        """Those that a rule remembers, or that would bring a running total to a number that is mentioned."""
        remembered = [*self._table.memory.values(), *self._table.lasting.values()]
        totals = [number for number in self.interests.numbers if number > SHORT_STORY]
        short_by = {total - each for each in remembered if isinstance(each, int) for total in totals}
        return [card for card in cards if card in remembered or card.value in short_by] if remembered else []

    def disputed(self) -> list[Card]:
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
        if (interests.jumping_in or step.verb is Verb.SAY) and chance.random() < 0.5:
            step = step._replace(seats_on=chance.randrange(1, seats))
        if interests.counts_hands or chance.random() < 0.03:
            # Going out ends the story, so it is kept for the rules that care.
            least = 0 if step.cards and chance.random() < 0.4 else 1
            others = tuple(self._hand_size(1) for _ in range(seats - 1))
            step = step._replace(left=self._hand_size(least), others=others)
        if interests.looks_in_hands:
            step = step._replace(holding=tuple(self.any_card() for _ in range(chance.choice((1, 1, 2, 3)))))
            step = step._replace(left=step.left if interests.counts_hands else len(step.holding))
        if interests.counts_hands and interests.reads_values and chance.random() < 0.4:
            value = chance.choice([self._table.pile[-1], *step.cards, *step.holding]).value
            step = step._replace(left=max(value + chance.randint(-2, 1), 1))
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
        # A penalty for silence would keep a player from going out.
        obeys = chance.random() < (0.8 if self.minds_the_order or not step.left else 0.1)
        if not (obeys or self.names_things):
            return []
        self.twins.work += 1
        (referee, seat), named = chance.choice(self.twins.tables).rehearsal(step), list[str]()

        def pick(thing: Type, options: Sequence[Any]) -> Any:
            choice = chance.choice(self.interests.numbers if thing is Type.NUMBER else options)
            named.append(choice_words(referee.judging, seat, thing, choice))
            return choice

        phrases = Advice(referee, seat).play(step.cards, pick, join_race=self.calls_suits).words.split(", ")
        if not obeys:
            return named
        return chance.sample(phrases, len(phrases)) if self.minds_the_order else [*filter(None, phrases)]

    def any_card(self) -> Card:
        return self.chance.choice(self.chance.choice([self.cards, *self.pairs.kinds]))

    def copies(self, card: Card) -> int:
        settings = self.twins.tables[0].rules.settings
        return settings.jokers if card.is_joker else settings.decks
