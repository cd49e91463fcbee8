"""Differential testing: runs the same scenario at two tables that differ in one rule, and shrinks what parts them."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

from mao.core.cards import Card
from mao.core.moves import LEFT, Verb
from mao.core.table import DREW, OVER, Table
from mao.games import Game
from mao.referee import Referee
from mao.referee.legality import share_suit_or_rank
from mao.trials.observation import Observation
from mao.trials.rule_under_test import RuleUnderTest
from mao.trials.sandbox import Sandbox
from mao.trials.scenario import USUAL_SEATS, NewPile, Scenario, Step

_SHRINK_BUDGET = 700
# In moves. A longer wait would not fit in an example.
_LONGEST_DELAY = 8
# A rule that does nothing. A table with no secret rule at all would refuse wrong moves, and not penalise them.
_NO_RULE = "flag unused"


class Contrast(NamedTuple):
    """One step as it came out at each of two tables, after the `earlier` steps that led up to it."""

    earlier: tuple[Observation, ...]
    # Under a theory of the rule, or under no rule at all.
    baseline: Observation
    by_rule: Observation

    @property
    def differs(self) -> bool:
        """Whether the players could tell the two tables apart by this step."""
        return not self.baseline.looks_like(self.by_rule)

    @property
    def scenario(self) -> Scenario:
        """The steps that would repeat this, from the new pile on."""
        return tuple(seen.step for seen in (*self.earlier, self.by_rule))

    def is_comparable_to(self, other: "Contrast") -> bool:
        """Whether its last move usually fares as the other's does, and no more are sent back on the way."""
        mine, theirs = (sum(not seen.stood for seen in each.earlier[1:]) for each in (self, other))
        return self.baseline.stood == other.baseline.stood and mine <= theirs


class TablePair:
    """Two sandboxes that are given the same steps: a baseline, and one with the rule under test."""

    def __init__(self, baseline: Sandbox, with_rule: Sandbox) -> None:
        self.sandboxes = [baseline, with_rule]
        # Roughly in moves, of which an eventful one counts for more.
        self.work = 0.0
        self._earlier: list[Observation] = []

    @classmethod
    def of_rules(cls, game: Game, theory: str, rule: str) -> "TablePair":
        """Pair a table that has a theory in force with one that has the rule."""
        return cls(Sandbox(game, theory), Sandbox(game, rule))

    @classmethod
    def without_and_with(cls, rule: RuleUnderTest, *, obedient: bool = False) -> "TablePair":
        """Pair a table that lacks a rule with one that has it."""
        return cls(
            *(Sandbox(rule.game, text, rule.older, obedient=obedient) for text in (_NO_RULE, rule.text))
        )

    @property
    def table(self) -> Table:
        """The baseline's table. The two look alike until a difference is found."""
        return self.sandboxes[0].table

    @property
    def is_over(self) -> bool:
        """Whether the hand has ended."""
        return self.table.stage is OVER

    @property
    def remember_differently(self) -> bool:
        """Whether the two tables' rules hold different values in their counters and flags."""
        one, other = (each.table for each in self.sandboxes)
        return (one.memory, one.lasting) != (other.memory, other.lasting)

    def rewinding(self, times: int) -> Iterator[None]:
        """Loop so many times, putting both tables back as they were after each round."""
        tables, earlier = [each.table.copy() for each in self.sandboxes], self._earlier.copy()
        for _ in range(times):
            yield
            for sandbox, table in zip(self.sandboxes, tables, strict=True):
                sandbox.referee = Referee(sandbox.rules, table.copy())
            self._earlier = earlier.copy()

    def step(self, step: NewPile | Step) -> Contrast:
        """Take one step at both tables."""
        if isinstance(step, NewPile) and not step.same_match:
            self._earlier = []
        contrast = Contrast(tuple(self._earlier), self.sandboxes[0].step(step), self.sandboxes[1].step(step))
        self.work += 1 + len(contrast.by_rule.notes) / 2
        self._earlier.append(contrast.by_rule)
        return contrast

    def run(self, scenario: Scenario) -> Contrast:
        """Run a scenario at both tables, and return the first step at which they differ, or else the last step."""
        for step in scenario:
            if (contrast := self.step(step)).differs:
                break
        return contrast

    def delayed(self, scenario: Scenario) -> list[Scenario]:
        """Return a scenario with one turn of drawing before its last move, then with two, and so on."""
        *steps, last = scenario
        scenarios: list[Scenario] = []
        for step in steps:
            self.step(step)
        for _ in range(_LONGEST_DELAY if steps else 0):
            steps.append(Step(Verb.PASS if self.table.stage is DREW else Verb.DRAW))
            self.step(steps[-1])
            if self.table.stage is not DREW:
                scenarios.append((*steps, last))
        return scenarios

    def cards_like(self, card: Card | None) -> list[Card]:
        """Return the other cards of the deck, those that differ from this one in only its suit or its rank first."""
        others = sorted(set(self.sandboxes[0].rules.settings.deck()) - {card})
        return others if card is None else sorted(others, key=partial(_unlikeness, card))

    def shrink(
        self, difference: Contrast, seats: int | None, keep: Callable[[Contrast], bool] = bool
    ) -> Contrast:
        """Return the simplest difference that can be reached from this one.

        `seats` is the table's size if that is fixed, and `keep` says which differences will do.
        """
        enough = self.work + _SHRINK_BUDGET
        tried: set[Scenario] = set()
        while True:
            candidates = chain(
                simpler_scenarios(difference, seats), self._on_other_cards(difference.scenario)
            )
            for scenario in candidates:
                if self.work > enough:
                    return difference
                if scenario not in tried and (found := self.run(scenario)).differs and keep(found):
                    difference = found
                    break
                tried.add(scenario)
            else:
                return difference

    def _on_other_cards(self, scenario: Scenario) -> Iterator[Scenario]:
        """Yield the scenario with other first cards, if it plays a card on its own copy, which looks like a trick."""
        pile, first = scenario[0], scenario[:2][-1]
        if isinstance(pile, NewPile) and isinstance(first, Step) and first.cards == (pile.card,):
            for card in self.cards_like(pile.card):
                if share_suit_or_rank(card, pile.card):
                    yield pile.with_top_card(card), *scenario[1:]


def _unlikeness(card: Card, other: Card) -> tuple[bool, int]:
    return not share_suit_or_rank(card, other), abs(other.value - card.value)


def simpler_scenarios(difference: Contrast, seats: int | None) -> Iterator[Scenario]:
    """Yield scenarios that leave something out of this one, the boldest cuts first."""
    scenario, seen = difference.scenario, (*difference.earlier, difference.by_rule)
    pile, last = scenario[0], len(scenario) - 1
    assert isinstance(pile, NewPile)
    if (bare := tuple(map(_bare, scenario))) != scenario:
        yield bare
    for place in range(last, 0, -1):
        if isinstance(later := scenario[place], NewPile):
            yield later._replace(same_match=False), *scenario[place + 1 :]
        elif place > 1 and (top := seen[place].on):
            yield pile._replace(card=top), *scenario[place:]
    if not all(each.stood for each in difference.earlier):
        yield *(each.step for each in difference.earlier if each.stood), scenario[last]
    for place in range(1, last):
        yield *scenario[:place], *scenario[place + 1 :]
    for place, step in enumerate(scenario):
        for plainer in _simpler_steps(step, seats):
            if plainer != step:
                yield *scenario[:place], plainer, *scenario[place + 1 :]


def _bare(step: NewPile | Step) -> NewPile | Step:
    """Return a step without any of its unusual circumstances."""
    if isinstance(step, NewPile):
        return step
    words = step.words if step.verb is Verb.SAY else ""
    return Step(step.verb, step.cards, words, coming=None if step.cards else step.coming)


def _simpler_steps(step: NewPile | Step, seats: int | None) -> Iterator[NewPile | Step]:
    """Yield the step with one circumstance or another set back to the usual."""
    if isinstance(step, NewPile):
        yield step._replace(seats=seats or USUAL_SEATS)
        yield step._replace(direction=LEFT)
    else:
        yield _bare(step)
        for field, usual in Step._field_defaults.items():
            if field != "cards":
                yield step._replace(**{field: usual})
        hands = step.others_holding
        for place, hand in enumerate(hands):
            yield from (
                step._replace(others_holding=(*hands[:place], (it,), *hands[place + 1 :])) for it in hand
            )
