"""Finds scenarios that show a rule at work, by comparing the game with and without it, and near misses for them."""

from collections.abc import Hashable, Iterator
from functools import partial
from operator import itemgetter

from mao.core.cards import Card
from mao.core.moves import Verb
from mao.rulebook.effects import Ask
from mao.trials.describe import describe_move
from mao.trials.differential import Contrast, TablePair, simpler_scenarios
from mao.trials.features import IMPLICIT_MEMORY, Feature
from mao.trials.rule_under_test import RuleUnderTest
from mao.trials.scenario import NewPile, Scenario, Step
from mao.trials.search import Search, SearchSpace
from rules_dsl import tree as t

# Work for the search, in moves: what any rule gets, and what one gets that is slow to show itself.
_USUAL_BUDGET, _LARGEST_BUDGET = 250, 2800
_FIRST_PLAYS = 40
# Several differences may shrink to the same one.
_CANDIDATES_FOR_EACH = 5
# In turns. A longer wait would not fit in an example.
_LONGEST_DELAY = 8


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
            shrunk = (
                _with_plain_cards(pair, shrunk, search.pairs.kinds)
                if rule.mentions(IMPLICIT_MEMORY)
                else shrunk
            )
            distinct.setdefault(tuple(map(describe_move, (*shrunk.earlier[1:], shrunk.by_rule))), shrunk)
    hits = [*distinct.values()]
    if hits and (latest := _as_late_as_can_be(pair, hits[0], rule)):
        hits.insert(1, latest)
    return hits[:count]


def near_misses(rule: RuleUnderTest, hit: Contrast) -> Iterator[Contrast]:
    """Yield scenarios that are one change away from a demonstration, and in which the rule does nothing."""
    pair = TablePair.without_and_with(rule)
    deck = sorted(set(rule.game.settings.deck()))
    for scenario in dict.fromkeys(_neighbours(hit, deck, rule)):
        miss = pair.run(scenario)
        if not miss.differs and miss.by_rule.face == miss.baseline.face and _is_comparable(miss, hit):
            yield miss


def _is_comparable(changed: Contrast, hit: Contrast) -> bool:
    """Whether a changed scenario has no more moves sent back than the demonstration, but for the rule's doing."""
    faults, usual_faults = (sum(not seen.stood for seen in each.earlier[1:]) for each in (changed, hit))
    return changed.baseline.stood == hit.baseline.stood and faults <= usual_faults


def _still_shown(pair: TablePair, scenario: Scenario, hit: Contrast) -> Contrast | None:
    """Run a changed demonstration, and return it if its last move still shows the same kind of thing."""
    found = pair.run(scenario)
    alike = _is_comparable(found, hit) and _kind_of_outcome(found) == _kind_of_outcome(hit)
    return found if found.differs and len(found.scenario) == len(scenario) and alike else None


def _with_plain_cards(pair: TablePair, hit: Contrast, named: list[list[Card]]) -> Contrast:
    """Replace each card that plays no part with one that the rule doesn't name, so that the causes stand out."""
    deck = sorted(set(pair.sandboxes[0].rules.settings.deck()))

    def clutter(card: Card, beside: Scenario) -> int:
        return sum(card in kind for kind in named) + any(card is _card_of(step) for step in beside)

    for place in reversed(range(len(hit.scenario))):
        before, step, after = hit.scenario[:place], hit.scenario[place], hit.scenario[place + 1 :]
        if card := _card_of(step):
            costs = {other: clutter(other, before + after) for other in (card, *_nearest(card, deck))}
            plainer = sorted((other for other in costs if costs[other] < costs[card]), key=costs.__getitem__)
            tries = (_still_shown(pair, (*before, _with_card(step, other), *after), hit) for other in plainer)
            hit = next(filter(None, tries), hit)
    return hit


def _as_late_as_can_be(pair: TablePair, hit: Contrast, rule: RuleUnderTest) -> Contrast | None:
    """Put a demonstration off to the last turn of a spell that has a length. Returns None if it can't be."""
    latest = None
    for scenario in _delayed(hit.scenario, rule) if rule.nodes(t.Length) else ():
        if not (later := _still_shown(pair, scenario, hit)):
            return latest
        latest = later
    return None


def _delayed(scenario: Scenario, rule: RuleUnderTest) -> Iterator[Scenario]:
    """Yield a scenario with one more turn of drawing before its last move each time."""
    *earlier, last = scenario
    turn = [Step(Verb.DRAW)] + [Step(Verb.PASS)] * (rule.game.settings.play_after_drawing != "no")
    for turns in range(1, _LONGEST_DELAY + 1) if earlier else ():
        yield *earlier, *turn * turns, last


def _card_of(step: NewPile | Step) -> Card | None:
    """Return the card that a step leaves on top of the pile, if it lays any."""
    return step.card if isinstance(step, NewPile) else step.cards[-1] if step.cards else None


def _with_card(step: NewPile | Step, card: Card) -> NewPile | Step:
    """Return a step that lays this card last."""
    return (
        step._replace(card=card)
        if isinstance(step, NewPile)
        else step._replace(cards=(*step.cards[:-1], card))
    )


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
    if rule.mentions(Feature.TOLL):
        yield *earlier, last._replace(words="")
    if rule.mentions(IMPLICIT_MEMORY):
        yield from _other_pasts(hit.scenario, deck, rule)
    if rule.mentions(Feature.OTHER_HANDS):
        yield from (
            (*earlier, last._replace(others_holding=((card,),) * len(last.others_holding)))
            for hand in last.others_holding
            for card in _nearest(hand[0], deck)[:1]
        )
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


def _other_pasts(scenario: Scenario, deck: list[Card], rule: RuleUnderTest) -> Iterator[Scenario]:
    """Yield the same last move after another run-up: later, after one more card, or with a move changed."""
    *earlier, last = scenario
    yield from _delayed(scenario, rule)
    top = next(filter(None, map(_card_of, reversed(earlier))))
    yield from ((*earlier, Step(Verb.PLAY, (card,)), last) for card in _nearest(top, deck))
    for place, step in enumerate(earlier[1:], 1):
        for card in _nearest(_card_of(step) or top, deck):
            yield *earlier[:place], Step(Verb.PLAY, (card,)), *scenario[place + 1 :]


def _nearest(card: Card, deck: list[Card]) -> list[Card]:
    """Return the other cards of the deck, those that differ from this one in only its suit or its rank first."""
    others = [other for other in deck if other is not card]
    return sorted(
        others, key=lambda it: (it.suit != card.suit and it.value != card.value, abs(it.value - card.value))
    )
