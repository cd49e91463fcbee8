"""Sets up a real hand on which an author can try their rule before sealing it."""

from collections import Counter
from itertools import chain
from random import Random

from mao.authoring.examples import rule_for_showing
from mao.core.cards import Card, shown
from mao.core.events import Dealt, Remark
from mao.core.moves import Move, Verb, written
from mao.core.table import Table
from mao.core.text import counted
from mao.games import Game
from mao.match import Match
from mao.referee import Referee
from mao.trials.demonstration import demonstrations
from mao.trials.sandbox import Sandbox
from mao.trials.scenario import SEAT_NAMES, USUAL_HAND, USUAL_STOCK, NewPile, Step
from mao.trials.search.space import supporting_rules

_SEATS = 3
_SCENARIOS = 4


def scratch_table(game: Game, text: str, seed: int) -> Match:
    """Return a hand under way, one move short of the rule coming up. Raises `RuleError`."""
    rule, chance = rule_for_showing(game, text, _SEATS), Random(f"scratch {seed}")
    match, deck = Match(rule.game, SEAT_NAMES[:_SEATS], seed=seed), rule.game.settings.deck()
    match.add_rule(text)
    found = [each for each in demonstrations(rule, _SCENARIOS) if each.by_rule.stood or each.baseline.stood]
    chance.shuffle(found)
    for hit in sorted(found, key=lambda each: len(each.earlier)):
        table, last = Sandbox(rule.game, text).table_for_last_step(hit.scenario), hit.by_rule.step
        step, seat = Step(Verb.LOOK) if isinstance(last, NewPile) else last, hit.by_rule.seat
        if _redeal_from(deck, table, seat, step, chance):
            match.referee = Referee(match.rules, table)
            shown_so_far = hit.earlier if step is last else (hit.by_rule,)
            match.log = [Dealt(1, table.dealer, tuple(table.ring), USUAL_HAND)]
            match.log += [event for each in shown_so_far for event in each.events]
            match.log += [Remark(f"Suppose also: {line}") for line in supporting_rules(rule)]
            match.log += _guidance(table, seat, step)
            return match
    match.deal()
    match.log += _guidance(match.current.table, 0, Step(Verb.LOOK))
    return match


def _redeal_from(deck: list[Card], table: Table, seat: int, step: Step, chance: Random) -> bool:
    """Replace a sandbox's filler with the cards of one real deck. Returns False if the deck hasn't the cards."""
    if step.stock < USUAL_STOCK:
        del table.pile[:-1]
    held = {seat: [*step.cards, *step.holding[: step.left]]}
    for place, theirs in enumerate(step.others_holding, 1):
        other = table.seat_from(seat, place)
        held[other] = [*theirs[: len(table.hands[other])]]
    coming = [step.coming] if step.coming and step.stock else []
    rest = Counter(deck)
    rest.subtract([*table.pile, *chain(*held.values()), *coming])
    sizes = [len(hand) - len(held.get(owner, ())) for owner, hand in enumerate(table.hands)]
    if min(rest.values()) < 0 or sum(sizes) > rest.total():
        return False
    cards = chance.sample([*rest.elements()], rest.total())
    table.hands = [
        [cards.pop() for _ in range(size)] + held.get(owner, []) for owner, size in enumerate(sizes)
    ]
    # A stock is made small by moving the rest of it under the pile.
    buried = 0 if step.stock == USUAL_STOCK else max(len(cards) + len(coming) - step.stock, 0)
    table.pile[:0], table.stock = cards[:buried], cards[buried:] + coming
    return True


def _guidance(table: Table, seat: int, step: Step) -> list[Remark]:
    """Say whose turn it is and what to try. The author knows the rule, so there is nothing to hide."""
    name, on_turn = table.names[seat], table.names[table.turn]
    line = written(Move(step.verb, step.cards, step.words), table.names)
    remarks = {
        f"It is {on_turn}'s turn.": True,
        f"Another rule has left {on_turn} owing {counted(step.debt, 'card')}.": step.debt,
        f"Another rule has left {on_turn} facing a skip.": step.facing_skip,
        f"{name} holds {shown(sorted(table.hands[seat]))}. Try: {line}": step.verb is not Verb.LOOK,
    }
    return [Remark(remark) for remark, matters in remarks.items() if matters]
