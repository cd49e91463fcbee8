"""Finds scenarios that are one change away from showing a rule at work, and in which it does nothing."""

from collections.abc import Iterator

from mao.core.moves import Verb
from mao.trials.differential import Contrast, TablePair, simpler_scenarios
from mao.trials.features import IMPLICIT_MEMORY, Feature
from mao.trials.rule_under_test import RuleUnderTest
from mao.trials.scenario import NewPile, Scenario, Step


def near_misses(rule: RuleUnderTest, hit: Contrast) -> Iterator[Contrast]:
    """Yield the near misses of a demonstration, the most instructive first."""
    pair = TablePair.without_and_with(rule)
    for scenario in _neighbours(pair, hit, rule):
        # The rule may act on the way, as one about the first spade does before the second.
        *_, miss = map(pair.step, scenario)
        if not miss.differs and miss.by_rule.face == miss.baseline.face and miss.is_comparable_to(hit):
            yield miss


def _neighbours(pair: TablePair, hit: Contrast, rule: RuleUnderTest) -> Iterator[Scenario]:
    """Yield small changes to a demonstration."""
    *earlier, last = hit.scenario
    if isinstance(last, NewPile):
        yield from ((*earlier, last.with_top_card(card)) for card in pair.cards_like(last.card))
        return
    if rule.mentions(Feature.TOLL):
        yield *earlier, last._replace(words="")
    if rule.mentions(IMPLICIT_MEMORY):
        yield from _other_run_ups(pair, hit, rule)
    for step in _other_moves(pair, last, rule):
        if step.cards == last.cards or step.top_card is not hit.by_rule.on:
            yield *earlier, step
    if isinstance(pile := earlier[-1], NewPile):
        for card in pair.cards_like(pile.card):
            if card not in last.cards:
                yield *earlier[:-1], pile.with_top_card(card), last
    if last.words:
        yield *earlier, last._replace(words="Hello")
    yield from (each for each in simpler_scenarios(hit, rule.seats) if isinstance(each[-1], Step))
    yield *earlier, Step(Verb.DRAW)
    yield from ((*earlier, Step(Verb.PLAY, (card,))) for card in pair.cards_like(hit.by_rule.on))


def _other_run_ups(pair: TablePair, hit: Contrast, rule: RuleUnderTest) -> Iterator[Scenario]:
    """Yield the same last move made later, or after one more card, or a second time, or with the run-up changed."""
    scenario = hit.scenario
    *earlier, last = scenario
    yield from pair.delayed(scenario)
    cards = [card for card in pair.cards_like(hit.by_rule.on) if card is not last.top_card]
    one_more = [(*earlier, Step(Verb.PLAY, (card,))) for card in cards]
    yield from ((*each, last) for each in one_more)
    if rule.mentions(Feature.COUNT) and (played := last.top_card):
        yield from (
            (*scenario, last.with_top_card(it))
            for it in pair.cards_like(played)
            if rule.sees_alike(it, played)
        )
    for place, seen in enumerate(hit.earlier[1:], 1):
        for card in pair.cards_like(seen.step.top_card or seen.on):
            yield *earlier[:place], Step(Verb.PLAY, (card,)), *scenario[place + 1 :]
    # The card may count only for its own player, whose turn must then come round.
    yield from ((*each, *[Step(Verb.DRAW)] * (rule.seats - 1), last) for each in one_more)


def _other_moves(pair: TablePair, move: Step, rule: RuleUnderTest) -> Iterator[Step]:
    """Yield a move as it would be with other cards in somebody's hand, or with another card played or drawn."""
    if rule.mentions(Feature.HAND_SIZE):
        yield from (move._replace(left=left) for left in (move.left + 1, move.left - 1) if left > 0)
    hands = move.others_holding
    for place, hand in enumerate(hands):
        for card in pair.cards_like(hand[0]):
            yield move._replace(others_holding=(*hands[:place], (card,), *hands[place + 1 :]))
    if move.holding:
        yield from (move._replace(holding=(card,)) for card in pair.cards_like(move.holding[0]))
    if move.cards:
        yield from map(move.with_top_card, pair.cards_like(move.cards[-1]))
    elif move.coming:
        yield from (move._replace(coming=card) for card in pair.cards_like(move.coming))
