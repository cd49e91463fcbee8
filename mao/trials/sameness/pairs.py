"""Every card on every card, sorted into the few sorts of play that two rules could treat differently."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import cast

from mao.core.cards import Card
from mao.core.table import Laid, Table
from mao.rulebook.compile_values import compile_value
from mao.rulebook.context import Context, Failure
from mao.rulebook.facts import FIXED, Lookup
from mao.trials.bench import Bench
from rules_dsl import tree as t
from rules_dsl.words import FactName as F

# The answer to each question that the rules ask about a card and the card under it.
Sort = tuple[Hashable, ...]
_SUMS_AND_TESTS = (t.Number, t.Kind, t.Arithmetic, t.Compare, t.Logic, t.Not, t.Gap, t.Part)
_ABOUT_THE_CARDS = frozenset(FIXED) - {F.TRUE, F.FALSE, F.NOTHING, F.CLOCKWISE, F.ANTICLOCKWISE}


class Pairs:
    def __init__(self, benches: Sequence[Bench], cards: Sequence[Card]) -> None:
        kinds = dict.fromkeys(bench.scope.faces((kind,)) for bench in benches for kind in bench.parts(t.Kind))
        self.kinds = [
            [card for card in cards if card in kind] for kind in kinds if not kind.isdisjoint(cards)
        ]
        asked = {value: bench for bench in benches for value in _about_the_pair(bench.rules)}
        lookups = [compile_value(value, bench.scope) for value, bench in asked.items()]
        traits = {card: tuple(card in kind for kind in kinds) for card in cards}
        # For each top card, the cards of each sort. The top card's own traits are no part of the sort.
        self.on: dict[Card, dict[Sort, list[Card]]] = {under: defaultdict(list) for under in cards}
        self.sorts: dict[tuple[Card, Card], Sort] = {}
        alike: dict[Sort, list[tuple[Card, Card]]] = defaultdict(list)
        for under in cards:
            # These questions never look at the table.
            context = Context(cast(Table, None), 0, None, [Laid(under)], under.suit)
            for card in cards:
                context.card = card
                matches = card.suit == under.suit, card.value == under.value, card.colour == under.colour
                sort = (*matches, *traits[card], *[_answer(lookup, context) for lookup in lookups])
                self.sorts[card, under] = sort
                self.on[under][sort].append(card)
                alike[sort, traits[under]].append((card, under))
        # Each holds cards, with the cards under them, that both rules see alike.
        self.groups = list(alike.values())


def _answer(lookup: Lookup, context: Context) -> Hashable:
    try:
        return cast(Hashable, lookup(context))
    except Failure:
        return Failure


def _about_the_pair(tree: object) -> Iterator[t.Value]:
    """The largest parts of a rule that depend on nothing but a card and the card under it."""
    if isinstance(tree, t.Value) and all(map(_is_fixed, nodes := list(t.walk(tree)))):
        if any(isinstance(node, t.Fact) and node.name in _ABOUT_THE_CARDS for node in nodes):
            yield tree
    elif isinstance(tree, t.Node | tuple):
        for child in tree if isinstance(tree, tuple) else vars(tree).values():
            yield from _about_the_pair(child)


def _is_fixed(node: t.Node) -> bool:
    return node.name in FIXED if isinstance(node, t.Fact) else isinstance(node, _SUMS_AND_TESTS)
