"""How to play well, once you know what may be played: keep connections, and save wilds and answers."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from mao.bots.habits import COMFORTABLE, Habits, kinds_of_play
from mao.core.cards import PACK, VALUES, Card
from mao.core.table import Offence, Table
from mao.referee.advice import Advice
from mao.rulebook import Rulebook
from mao.rulebook.effects import Deal, Debt, Effect, NextUp, PlayerActs
from rules_dsl.words import PlayerAction, Type

# What things are worth. A card fewer in the hand is the yardstick.
A_CARD = 10.0
A_WILD = 9.0
AN_ANSWER = 2.0
A_TURN = 3.0


class Tactics:
    """Scores plays for a bot, from its own hand and how many cards the others hold."""

    def __init__(self, rules: Rulebook, habits: Habits | None = None) -> None:
        self.rules, self.habits = rules, habits
        self.worth = cache(self._worth)

    def willing(
        self, advice: Advice, table: Table, plays: list[tuple[Card, ...]], counts: Sequence[int]
    ) -> list[tuple[Card, ...]]:
        """Return the plays that a bot's habits leave it. With none left, it would rather draw."""
        if not self.habits:
            return plays
        seat, hand = advice.seat, table.hands[advice.seat]
        liked, tolerated = [], []
        for cards in plays:
            effects = advice.foresee(cards, partial(self.pick, without(hand, cards), counts))
            sorts = kinds_of_play(table, seat, counts, cards[-1], effects, wild=self._is_wild(cards[-1]))
            if sorts & self.habits.likes:
                liked.append(cards)
            if not sorts & self.habits.shuns:
                tolerated.append(cards)
        at_ease = len(hand) in COMFORTABLE and len(plays) < len(hand) and seat not in table.debts
        may_wait = advice.may_pass() or (table.stock and advice.may_draw())
        return liked or tolerated or ([] if at_ease and may_wait else plays)

    def merit(
        self, advice: Advice, cards: tuple[Card, ...], hand: Sequence[Card], counts: Sequence[int]
    ) -> float:
        """Score a play. Higher is better."""
        left = without(hand, cards)
        effects = advice.foresee(cards, partial(self.pick, left, counts))
        merit = A_CARD * len(cards) - sum(map(self.worth, cards)) + self._prospects(cards[-1], left)
        return merit + sum([_gain(effect, advice.seat, len(left), counts) for effect in effects])

    def spare(self, hand: Sequence[Card]) -> Card:
        """Return the card that would be missed least."""
        return min(sorted(hand), key=lambda card: self.worth(card) + _count_matching(card, hand))

    def _worth(self, card: Card) -> float:
        """Score what there is to gain by holding a card back."""
        answers = (*self.rules.debt_answers, *self.rules.skip_answers)
        is_an_answer = any(clause.cards is None or card in clause.cards for clause in answers)
        return (A_WILD if self._is_wild(card) else 0) + (AN_ANSWER if is_an_answer else 0)

    def _is_wild(self, card: Card) -> bool:
        strangers = [top for top in PACK if top.suit != card.suit and top.value != card.value]
        verdicts = [self.rules.legality[card, top, top.suit] for top in strangers[::8]]
        return 2 * sum(bool(clauses and clauses[0].gives) for clauses in verdicts) > len(verdicts)

    def _prospects(self, top: Card, left: Sequence[Card]) -> float:
        """Score the cards left after a play: for following the suit on top, and for holding every suit."""
        plain = [card for card in left if self.worth(card) < A_WILD]
        suits, ranks = [card.suit for card in plain], {card.value for card in plain}
        return 1.5 * min(suits.count(top.suit), 2) + len(set(suits)) + 0.3 * len(ranks)

    def pick(self, left: Sequence[Card], counts: Sequence[int], thing: Type, options: Sequence[Any]) -> Any:
        """Choose what to name, such as a suit or a player, to suit the cards that are left."""
        plain = [card for card in left if self.worth(card) < A_WILD]
        match thing:
            case Type.PLAYER:
                return min(options, key=counts.__getitem__)
            case Type.CARD:
                return max(options, key=lambda card: _count_matching(card, plain))
            case Type.NUMBER:
                return VALUES[0] if VALUES[0] in options else options[0]
        return max(options, key=lambda it: sum(it in (card.suit, card.colour, card.value) for card in plain))


def without(hand: Sequence[Card], cards: Sequence[Card]) -> list[Card]:
    """Return a hand less some of its cards."""
    left = list(hand)
    for card in cards:
        left.remove(card)
    return left


def _count_matching(card: Card, hand: Sequence[Card]) -> int:
    return sum(other.suit == card.suit or other.value == card.value for other in hand)


def _gain(effect: Effect, seat: int, left: int, counts: Sequence[int]) -> float:
    """Score one effect of a play, for the seat that makes it."""
    match effect:
        case Deal(victim, cards) | Debt(victim, cards):
            return -A_CARD * cards if victim == seat else 2 * cards / max(counts[victim], 1)
        case Offence():
            return -A_CARD * effect.fine.cards if effect.seat == seat else 0
        case NextUp():
            return A_TURN if effect.seat == seat else effect.skips
        case PlayerActs(PlayerAction.SWAP_HANDS, _, int(other)) if left:
            return A_CARD * (left - counts[other])
    return 0
