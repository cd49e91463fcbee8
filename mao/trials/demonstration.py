"""Finds scenarios that show a rule at work, by comparing the game with and without it."""

from collections.abc import Hashable, Iterable
from functools import partial
from operator import itemgetter

from mao.core.cards import Card
from mao.core.moves import Verb
from mao.rulebook.effects import Ask, Remember
from mao.trials.describe import describe_move
from mao.trials.differential import Contrast, TablePair
from mao.trials.features import IMPLICIT_MEMORY, Feature
from mao.trials.rule_under_test import RuleUnderTest
from mao.trials.scenario import NewPile, Scenario, Step
from mao.trials.search.scenarios import Search
from mao.trials.search.space import SearchSpace
from rules_dsl import tree as t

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
        ((not explains(each), _fails_anyway(each), place, _obscurity(each)), each)
        for alike in by_outcome.values()
        for place, each in enumerate(sorted(alike, key=lambda it: (not explains(it), _obscurity(it))))
    ]
    distinct: dict[Hashable, Contrast] = {}
    for _, difference in sorted(ranked, key=itemgetter(0))[: _CANDIDATES_FOR_EACH * count]:
        if len(distinct) < count:
            shrunk = pair.shrink(difference, rule.seats, explains if explains(difference) else bool)
            if rule.mentions(IMPLICIT_MEMORY):
                shrunk = _clarified(pair, shrunk, search.space.pairs.kinds)
            distinct.setdefault(tuple(map(describe_move, (*shrunk.earlier[1:], shrunk.by_rule))), shrunk)
    hits = [*distinct.values()]
    if hits and rule.nodes(t.Length) and (latest := _as_late_as_can_be(pair, hits[0])):
        hits.insert(1, latest)
    return hits[:count]


def _clarified(pair: TablePair, hit: Contrast, named: list[list[Card]]) -> Contrast:
    """Make the causes stand out in a run-up, given the kinds of card that the rule names.

    A play that only passes the time becomes a draw, and a card that plays no part becomes one that isn't named.
    """

    def clutter(card: Card, beside: Scenario) -> int:
        return sum(card in kind for kind in named) + any(card is step.top_card for step in beside)

    for place in reversed(range(1, len(hit.scenario) - 1)):
        *earlier, last = hit.scenario
        if earlier[place].top_card and last.top_card:
            earlier[place] = Step(Verb.DRAW)
            cards = last.top_card, *pair.cards_like(last.top_card)
            hit = _first_alike(pair, hit, ((*earlier, last.with_top_card(card)) for card in cards)) or hit
    for place in reversed(range(len(hit.scenario))):
        before, step, after = hit.scenario[:place], hit.scenario[place], hit.scenario[place + 1 :]
        if card := step.top_card:
            costs = {other: clutter(other, before + after) for other in (card, *pair.cards_like(card))}
            plainer = sorted((other for other in costs if costs[other] < costs[card]), key=costs.__getitem__)
            scenarios = ((*before, step.with_top_card(it), *after) for it in plainer)
            hit = _first_alike(pair, hit, scenarios) or hit
    return hit


def _as_late_as_can_be(pair: TablePair, hit: Contrast) -> Contrast | None:
    """Put a demonstration off to the last turn of a spell. Returns None if it can't be put off, or can be for ever."""
    latest = None
    for scenario in pair.delayed(hit.scenario):
        if not (later := _first_alike(pair, hit, [scenario])):
            return latest
        latest = later
    return None


def _first_alike(pair: TablePair, hit: Contrast, scenarios: Iterable[Scenario]) -> Contrast | None:
    """Run some changed demonstrations, and return the first whose last move still shows the same kind of thing."""
    for scenario in scenarios:
        found = pair.run(scenario)
        alike = found.is_comparable_to(hit) and _kind_of_outcome(found) == _kind_of_outcome(hit)
        if alike and found.differs and len(found.scenario) == len(scenario):
            return found
    return None


def _shows_its_cause(rule: RuleUnderTest, difference: Contrast) -> bool:
    """Whether the last move spells out what the rule goes by: the card drawn, the hand held, or the choice made."""
    seen, step = difference.by_rule, difference.by_rule.step
    if isinstance(step, NewPile):
        return True
    return not (
        (step.verb is Verb.DRAW and not (step.coming or step.debt))
        or (rule.mentions(Feature.HAND_CARDS) and not step.holding)
        or (rule.mentions(Feature.OTHER_HANDS) and not step.others_holding)
        or (any(type(effect) is Ask for effect in seen.effects) and not step.words)
    )


def _kind_of_outcome(difference: Contrast) -> Hashable:
    """Return a key that is the same for differences in which the rule does the same kind of thing."""
    _, baseline, by_rule = difference
    return by_rule.stood, baseline.stood, frozenset(map(type, by_rule.effects)) - {Remember}


def _fails_anyway(difference: Contrast) -> bool:
    return not (difference.baseline.stood or difference.by_rule.stood)


def _obscurity(difference: Contrast) -> tuple[int, ...]:
    """Rank a demonstration for showing, lowest first. A card on one of its own rank leaves open which one matters."""
    earlier, baseline, by_rule = difference
    step, under = by_rule.step, by_rule.on
    cards = step.cards if isinstance(step, Step) else ()
    likeness = sum((card is under) + (card.value == under.value) for card in cards if under)
    return (
        isinstance(step, NewPile),
        _fails_anyway(difference),
        likeness,
        bool(by_rule.words),
        len(earlier),
        len(baseline.notes),
    )
