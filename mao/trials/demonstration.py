"""Finds scenarios that show a rule at work, by comparing the game with and without it, and near misses for them."""

from collections.abc import Hashable, Iterator
from functools import partial
from operator import itemgetter

from mao.core.cards import Card
from mao.core.moves import Verb
from mao.rulebook.effects import Ask
from mao.trials.describe import describe_move
from mao.trials.differential import Contrast, TablePair, simpler_scenarios
from mao.trials.features import Feature
from mao.trials.rule_under_test import RuleUnderTest
from mao.trials.scenario import NewPile, Scenario, Step
from mao.trials.search import Search, SearchSpace

# Work for the search, in moves: what any rule gets, and what one gets that is slow to show itself.
_USUAL_BUDGET, _LARGEST_BUDGET = 250, 2800
_FIRST_PLAYS = 40
# Several differences may shrink to the same one.
_CANDIDATES_FOR_EACH = 5


def demonstrations(rule: RuleUnderTest, count: int) -> list[Contrast]:
    """Return up to `count` shrunk scenarios in which the rule makes a difference: the clearest first, and varied."""
    pair, by_outcome = TablePair.without_and_with(rule), dict[Hashable, list[Contrast]]()
    either_way = rule.mentions(Feature.DIRECTION)
    search = Search(pair, SearchSpace([rule]), [rule.seats], either_way=either_way, first_plays=_FIRST_PLAYS)
    explains, found = partial(_shows_its_cause, rule), 0
    for difference in search.differences(_LARGEST_BUDGET):
        found += explains(difference)
        by_outcome.setdefault(_kind_of_outcome(difference), []).append(difference)
        if found >= count and pair.work > _USUAL_BUDGET:
            break
    # The kinds of outcome take turns, so that each part of the rule is shown.
    ranked = [
        ((not explains(each), place, _obscurity(each)), each)
        for alike in by_outcome.values()
        for place, each in enumerate(sorted(alike, key=lambda it: (not explains(it), _obscurity(it))))
    ]
    distinct: dict[Hashable, Contrast] = {}
    for _, difference in sorted(ranked, key=itemgetter(0))[: _CANDIDATES_FOR_EACH * count]:
        if len(distinct) < count:
            shrunk = pair.shrink(difference, rule.seats, explains if explains(difference) else bool)
            distinct.setdefault(tuple(map(describe_move, (*shrunk.earlier[1:], shrunk.by_rule))), shrunk)
    return [*distinct.values()]


def near_misses(rule: RuleUnderTest, hit: Contrast) -> Iterator[Contrast]:
    """Yield scenarios that are one change away from a demonstration, and in which the rule does nothing."""
    pair = TablePair.without_and_with(rule)
    deck = sorted(set(rule.game.settings.deck()))
    for scenario in dict.fromkeys(_neighbours(hit, deck, rule)):
        miss = pair.run(scenario)
        # A move that would fail anyway, where the demonstration's would not, shows nothing about the rule.
        comparable = miss.baseline.stood == hit.baseline.stood and all(
            each.stood for each in miss.earlier[1:]
        )
        if not miss.differs and miss.by_rule.face == miss.baseline.face and comparable:
            yield miss


def _shows_its_cause(rule: RuleUnderTest, difference: Contrast) -> bool:
    """Whether the last move spells out what the rule goes by: the card drawn, the hand held, or the choice made."""
    seen, step = difference.by_rule, difference.by_rule.step
    if isinstance(step, NewPile):
        return True
    return not (
        (step.verb is Verb.DRAW and not (step.coming or step.debt))
        or (rule.mentions(Feature.HAND_CARDS) and not step.holding)
        or (any(type(effect) is Ask for effect in seen.effects) and not step.words)
    )


def _kind_of_outcome(difference: Contrast) -> Hashable:
    """Return a key that is the same for differences in which the rule does the same kind of thing."""
    _, baseline, by_rule = difference
    return by_rule.stood, baseline.stood, frozenset(map(type, by_rule.effects))


def _obscurity(difference: Contrast) -> tuple[int, ...]:
    """Rank a demonstration for showing, lowest first. A card on one of its own rank leaves open which one matters."""
    earlier, baseline, by_rule = difference
    step, under = by_rule.step, by_rule.on
    cards = step.cards if isinstance(step, Step) else ()
    likeness = sum((card is under) + (card.value == under.value) for card in cards if under)
    fails_anyway = not (baseline.stood or by_rule.stood)
    return (
        isinstance(step, NewPile),
        fails_anyway,
        likeness,
        bool(by_rule.words),
        len(earlier),
        len(baseline.notes),
    )


def _neighbours(hit: Contrast, deck: list[Card], rule: RuleUnderTest) -> Iterator[Scenario]:
    """Yield small changes to a scenario, the most instructive first."""
    *earlier, last = hit.scenario
    if isinstance(last, NewPile):
        yield from ((*earlier, last._replace(card=card)) for card in _nearest(last.card, deck))
        return
    if rule.mentions(Feature.HAND_SIZE):
        yield from (
            (*earlier, last._replace(left=left)) for left in (last.left + 1, last.left - 1) if left > 0
        )
    if last.holding:
        yield from ((*earlier, last._replace(holding=(card,))) for card in _nearest(last.holding[0], deck))
    if last.cards:
        for card in _nearest(last.cards[-1], deck):
            if card is not hit.by_rule.on:
                yield *earlier, last._replace(cards=(*last.cards[:-1], card))
    elif last.coming:
        yield from ((*earlier, last._replace(coming=card)) for card in _nearest(last.coming, deck))
    if isinstance(pile := earlier[-1], NewPile):
        for card in _nearest(pile.card, deck):
            if card not in last.cards:
                yield *earlier[:-1], pile._replace(card=card), last
    if last.words:
        yield *earlier, last._replace(words="Hello")
    yield from (each for each in simpler_scenarios(hit, rule.seats) if isinstance(each[-1], Step))
    yield *earlier, Step(Verb.DRAW)
    yield from ((*earlier, Step(Verb.PLAY, (card,))) for card in _nearest(hit.by_rule.on or deck[0], deck))


def _nearest(card: Card, deck: list[Card]) -> list[Card]:
    """Return the other cards of the deck, those that differ from this one in only its suit or its rank first."""
    others = [other for other in deck if other is not card]
    return sorted(
        others, key=lambda it: (it.suit != card.suit and it.value != card.value, abs(it.value - card.value))
    )
