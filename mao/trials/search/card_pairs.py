"""Partitions every play of a card on a card into equivalence classes, so that a search need try only one of each."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import cast

from mao.core.cards import Card
from mao.rulebook.clause_index import is_fixed
from mao.rulebook.compile_values import compile_value
from mao.rulebook.context import Context, Failure
from mao.rulebook.facts import FIXED, Lookup
from mao.trials.rule_under_test import RuleUnderTest
from rules_dsl import tree as t
from rules_dsl.words import FactName as F

# The answer to each question that the rules ask about a card and the card under it.
Signature = tuple[Hashable, ...]
_ABOUT_THE_CARDS = frozenset(FIXED) - {F.TRUE, F.FALSE, F.NOTHING, F.CLOCKWISE, F.ANTICLOCKWISE}


class CardPairs:
    """All plays of one card on another, grouped by the answers that the rules get when they ask about them."""

    def __init__(self, rules: Sequence[RuleUnderTest], cards: Sequence[Card]) -> None:
        kinds = dict.fromkeys(rule.scope.faces((kind,)) for rule in rules for kind in rule.nodes(t.Kind))
        self.kinds = [
            [card for card in cards if card in kind] for kind in kinds if not kind.isdisjoint(cards)
        ]
        asked = {value: rule for rule in rules for value in _card_expressions(rule.rules)}
        lookups = [compile_value(value, rule.scope) for value, rule in asked.items()]
        traits = {card: tuple(card in kind for kind in kinds) for card in cards}
        # For each top card, the cards of each signature. The top card's own traits are no part of the signature.
        self.on: dict[Card, dict[Signature, list[Card]]] = {under: defaultdict(list) for under in cards}
        self.signatures: dict[tuple[Card, Card], Signature] = {}
        alike: dict[Signature, list[tuple[Card, Card]]] = defaultdict(list)
        for under in cards:
            context = Context.of_two_cards(None, under, under.suit)
            for card in cards:
                context.card = card
                matches = card.suit == under.suit, card.value == under.value, card.colour == under.colour
                signature = (*matches, *traits[card], *[_answer(lookup, context) for lookup in lookups])
                self.signatures[card, under] = signature
                self.on[under][signature].append(card)
                alike[signature, traits[under]].append((card, under))
        # Each holds cards, with the cards under them, that both rules see alike.
        self.groups = list(alike.values())


def _answer(lookup: Lookup, context: Context) -> Hashable:
    try:
        return cast(Hashable, lookup(context))
    except Failure:
        return Failure


def _card_expressions(tree: object) -> Iterator[t.Value]:
    """Yield the largest parts of a rule that depend on nothing but a card and the card under it."""
    if isinstance(tree, t.Value) and all(is_fixed(node) or isinstance(node, t.Part) for node in t.walk(tree)):
        if any(isinstance(node, t.Fact) and node.name in _ABOUT_THE_CARDS for node in t.walk(tree)):
            yield tree
    elif isinstance(tree, t.Node | tuple):
        for child in tree if isinstance(tree, tuple) else vars(tree).values():
            yield from _card_expressions(child)
