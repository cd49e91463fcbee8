"""Generates one random move at a time, biased towards whatever the rules under test mention."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple, TypeVar

from mao.core.cards import Card
from mao.core.moves import Verb
from mao.core.table import DREW, FACING_SKIP, PLAYING_ON, Table
from mao.referee.advice import Advice
from mao.referee.talk.choices import choice_words
from mao.trials.differential import TablePair
from mao.trials.features import LISTENING, Feature
from mao.trials.scenario import USUAL_HAND, Step
from mao.trials.search.goals import Goal, Goals
from mao.trials.search.space import SearchSpace
from rules_dsl.words import Type

T = TypeVar("T")
# Whether a card, on the card under it, is a play of some wanted kind.
PlayFilter = Callable[[Card, Card], bool]

_LARGEST_HAND = 60
# A number above this is more often a running total than a count of moves.
SHORT_SCENARIO = 16
_OPEN_TURNS = (DREW, PLAYING_ON, FACING_SKIP)


class Bias(NamedTuple):
    """Skews one scenario's random play towards a few cards and moves, so that streaks and counters come up."""

    favours: PlayFilter
    # How often it keeps to those cards.
    strength: float
    # The plays that it breaks off for.
    target: PlayFilter
    verbs: Sequence[Verb]
    remarks: Sequence[str]


class Biases:
    """Generates a random `Bias` for each scenario."""

    def __init__(self, goals: Goals, space: SearchSpace, chance: Random) -> None:
        self.pairs, self.chance = space.pairs, chance
        self.verbs, self.remarks = space.verbs(), space.remarks()
        helpful: list[PlayFilter] = [goal.is_helped_by for goal in goals.plays]
        self.targets = helpful or [lambda card, under: True]

    def choose(self) -> Bias:
        """Return a new random bias."""
        chance, signatures = self.chance, self.pairs.signatures
        model = signatures[chance.choice(chance.choice(self.pairs.groups))]
        kept = chance.choice([place for place, answer in enumerate(model) if answer] or [0])
        kind = chance.choice(self.pairs.kinds or [list(self.pairs.on)])
        filters: list[PlayFilter] = [
            *(chance.choice(self.targets) for _ in range(4)),
            lambda card, under: signatures[card, under][kept] == model[kept],
            lambda card, under: card in kind,
            lambda card, under: card.suit == under.suit,
            lambda card, under: card.value == under.value,
            lambda card, under: card.colour == under.colour,
            lambda card, under: 0 < card.value - under.value < 3,
            lambda card, under: 0 < under.value - card.value < 3,
        ]
        return Bias(
            chance.choice(filters),
            chance.choice((0, 0.6, 0.85, 0.85)),
            chance.choice(self.targets),
            self._skewed(self.verbs),
            self._skewed(self.remarks),
        )

    def _skewed(self, options: list[T]) -> list[T]:
        """Return the options, perhaps with one of them repeated so that it is chosen more often."""
        return options + [self.chance.choice(options)] * len(options) * self.chance.choice((0, 1, 6))


class MoveGenerator:
    """Chooses the next step of a scenario, from the state of the two tables."""

    def __init__(self, pair: TablePair, space: SearchSpace, chance: Random) -> None:
        self.pair, self.space, self.pairs, self.chance = pair, space, space.pairs, chance
        self.cards = list(space.pairs.on)
        self._named_kinds = [kind for kind in space.pairs.kinds if kind != self.cards]
        # Where suits change places, only a call for one of them may show it.
        self.calls_suits = space.mentions(Feature.COUNTS_AS)
        self.names_things = self.calls_suits or space.mentions(Feature.CHOICE)
        self.minds_the_order = space.mentions(Feature.PHRASE_ORDER)
        self.pays_tolls = space.mentions(Feature.TOLL)

    @property
    def _table(self) -> Table:
        return self.pair.table

    def card_for(self, goal: Goal) -> Card:
        """Choose a card that meets a goal, or that brings it nearer."""
        top = self._table.pile[-1]
        cards = self._playable() if goal.verb is Verb.PLAY else self.cards
        there = [card for card in cards if (card, top) in goal.plays]
        if self.chance.random() < 0.7:
            there = self._remembered_cards(there) or there
        return self.chance.choice(there or [card for card in cards if card in goal.tops] or self.cards)

    def step(self, bias: Bias, verb: Verb, card: Card) -> Step:
        """Build a step around this verb and card, unless the table is waiting for another kind of move."""
        chance, table, space = self.chance, self._table, self.space
        if table.point_of_order is not None and chance.random() < 0.7:
            verb = Verb.SAY
        elif table.turn in table.debts and chance.random() < 0.6:
            verb = Verb.DRAW
        elif table.stage in _OPEN_TURNS:
            verb = chance.choice((Verb.PASS, Verb.PASS, Verb.PLAY, Verb.PLAY, verb))
        elif (
            space.mentions(Feature.AFTER_DRAWING) and table.last_drawer is not None and chance.random() < 0.7
        ):
            verb = Verb.PLAY if table.last_drawer == table.turn else Verb.WAIT
        cards = self._play(card) if verb is Verb.PLAY else ()
        step = self._with_circumstances(Step(verb, cards, coming=self.any_card() if cards else card))
        words = self._required_words(step) if cards else []
        if verb is Verb.SAY or (space.mentions(LISTENING) and chance.random() < 0.5):
            heard = [line for rule in space.rules for line in rule.cue_phrases(table, table.turn)]
            words.append(chance.choice(heard if heard and chance.random() < 0.3 else bias.remarks))
        return step._replace(words=", ".join(words)) if words else step

    def idle_step(self, *, by_playing: bool) -> Step:
        """Build a step that only gets a turn over with: a pass, a draw, or a play of a card that no rule names."""
        if self._table.stage in _OPEN_TURNS:
            return Step(Verb.PASS)
        if by_playing and self._table.turn not in self._table.debts:
            plain = [card for card in self._playable() if not any(card in kind for kind in self._named_kinds)]
            if plain:
                return Step(Verb.PLAY, (self.chance.choice(plain),))
        return Step(Verb.DRAW)

    def card(self, bias: Bias) -> Card:
        """Choose a card to play.

        Where the bias has no say, each class of play is equally likely, however few its cards.
        """
        chance, table = self.chance, self._table
        top = table.pile[-1]
        if (disputed_cards := self.disputed_cards()) and chance.random() < 0.5:
            return chance.choice(disputed_cards)
        fitting = self._playable()
        if (cued := self._remembered_cards(fitting)) and chance.random() < 0.4:
            options = cued
        elif chance.random() < bias.strength:
            options = [card for card in fitting if bias.favours(card, top)] or fitting or self.cards
        elif chance.random() < 0.35 and (targeted := [card for card in fitting if bias.target(card, top)]):
            options = [card for card in targeted if bias.favours(card, top)] or targeted
        elif len(table.pile) > 1 and chance.random() < 0.15:
            older = chance.choice(table.pile[-4:-1] + table.pile[:1])
            options = [card for card in self.cards if card.value == older.value]
        else:
            signatures = list(self.pairs.on[top].values())
            # A card that is sent back gets the scenario nowhere, so such a signature is drawn again.
            options = chance.choice(signatures)
            options = chance.choice(signatures) if options[0] not in fitting else options
        unplayed = [card for card in options if table.pile.count(card) < self.copies(card)]
        # A card can come round again by way of a reshuffle, which leaves only the top card behind.
        others = [card for card in options if card is not top]
        return chance.choice(unplayed or others or fitting or self.cards)

    def _playable(self) -> list[Card]:
        """Return the cards that may stand on the top card, as far as can be told without playing them."""
        table = self._table
        verdicts = self.pair.sandboxes[0].rules.verdicts(table.laid[-1].face, table.suit)
        return [card for card in self.cards if verdicts[card] is not False and card is not table.pile[-1]]

    def _remembered_cards(self, cards: list[Card]) -> list[Card]:
        """Keep the cards that a rule remembers, or that would bring a running total to a number that it mentions."""
        remembered = [*self._table.memory.values(), *self._table.lasting.values()]
        totals = [number for number in self.space.numbers if number > SHORT_SCENARIO]
        short_by = {total - each for each in remembered if isinstance(each, int) for total in totals}
        return [card for card in cards if card in remembered or card.value in short_by] if remembered else []

    def disputed_cards(self) -> list[Card]:
        """Return the cards that would show up a disagreement over what the top card counts as."""
        one, other = (each.table for each in self.pair.sandboxes)
        if (one.laid[-1].face, one.suit) == (other.laid[-1].face, other.suit):
            return []
        mine, theirs = (
            each.rules.verdicts(each.table.laid[-1].face, each.table.suit) for each in self.pair.sandboxes
        )
        return [card for card in self.cards if mine[card] != theirs[card] and card is not one.pile[-1]]

    def _play(self, card: Card) -> tuple[Card, ...]:
        """Choose the cards of a play: this one, a group that starts with it, or one that was just received."""
        chance, table = self.chance, self._table
        if table.last_drawer == table.turn and table.drawn and chance.random() < 0.8:
            return table.drawn[-1:]
        if table.new_penalties and self.space.mentions(Feature.PENALTY_CARDS) and chance.random() < 0.7:
            return (table.new_penalties[-1][1],)
        cards = [card]
        while self.space.mentions(Feature.GROUPS) and chance.random() < 0.5:
            signatures = self.pairs.on[cards[-1]].values()
            if (another := chance.choice(chance.choice([*signatures]))) not in cards:
                cards.append(another)
        return tuple(cards)

    def _with_circumstances(self, step: Step) -> Step:
        """Vary whatever the rules look at: the mover, the hands, the stock, a debt or a skip."""
        chance, space, seats = self.chance, self.space, len(self._table.ring)
        anyone_may = step.verb is Verb.SAY or space.mentions(Feature.JUMPING_IN | Feature.OUT_OF_TURN)
        if anyone_may and chance.random() < 0.5:
            step = step._replace(seats_on=chance.randrange(1, seats))
        if space.mentions(Feature.HAND_SIZE) or chance.random() < 0.03:
            # Going out ends the scenario, so it is kept for the rules that care.
            least = 0 if step.cards and chance.random() < 0.4 else 1
            others = tuple(self._hand_size(1) for _ in range(seats - 1))
            step = step._replace(left=self._hand_size(least), others=others)
        if space.mentions(Feature.HAND_CARDS):
            step = step._replace(holding=self._few_cards())
            step = step._replace(left=step.left if space.mentions(Feature.HAND_SIZE) else len(step.holding))
        if space.mentions(Feature.OTHER_HANDS):
            step = step._replace(others_holding=tuple(self._few_cards() for _ in range(seats - 1)))
        if space.mentions(Feature.HAND_SIZE) and space.mentions(Feature.CARD_VALUE) and chance.random() < 0.4:
            value = chance.choice([self._table.pile[-1], *step.cards, *step.holding]).value
            step = step._replace(left=max(value + chance.randint(-2, 1), 1))
        if space.mentions(Feature.STOCK) and chance.random() < 0.6:
            step = step._replace(stock=chance.choice([0, *space.numbers, chance.randrange(40)]))
        if space.mentions(Feature.DEBTS) and chance.random() < 0.4:
            step = step._replace(debt=max(chance.choice(space.numbers) % 12, 1))
        elif space.mentions(Feature.PENDING_SKIPS) and chance.random() < 0.4:
            step = step._replace(facing_skip=True)
        return step

    def _few_cards(self) -> tuple[Card, ...]:
        return tuple(self.any_card() for _ in range(self.chance.choice((1, 1, 2, 3))))

    def _hand_size(self, least: int) -> int:
        size = self.chance.choice(self.space.numbers) if self.chance.random() < 0.6 else None
        return min(max(self.chance.randrange(2 * USUAL_HAND) if size is None else size, least), _LARGEST_HAND)

    def _required_words(self, step: Step) -> list[str]:
        """Return what to say with a play: its choices, and now and then all that is owed.

        Mostly the player is silent, since that shows best what is owed.
        """
        chance = self.chance
        # Silence would have a card with a toll sent back, and its penalty would keep a player from going out.
        obeys = chance.random() < (0.8 if self.minds_the_order or self.pays_tolls or not step.left else 0.1)
        if not (obeys or self.names_things):
            return []
        self.pair.work += 1
        (referee, seat), named = chance.choice(self.pair.sandboxes).staged(step), list[str]()

        def pick(thing: Type, options: Sequence[Any]) -> Any:
            choice = chance.choice(self.space.numbers if thing is Type.NUMBER else options)
            named.append(choice_words(referee.judging, seat, thing, choice))
            return choice

        phrases = Advice(referee, seat).play(step.cards, pick, join_race=self.calls_suits).words.split(", ")
        if not obeys:
            return named
        return chance.sample(phrases, len(phrases)) if self.minds_the_order else [*filter(None, phrases)]

    def any_card(self) -> Card:
        """Choose a random card, favouring the kinds that the rules name."""
        return self.chance.choice(self.chance.choice([self.cards, *self.pairs.kinds]))

    def copies(self, card: Card) -> int:
        """Return how many of this card the deck holds."""
        settings = self.pair.sandboxes[0].rules.settings
        return settings.jokers if card.is_joker else settings.decks
