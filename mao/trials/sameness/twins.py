"""Two tables that differ in one rule, and are given the same moves."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from mao.core.moves import LEFT, Verb
from mao.core.table import OVER, Table
from mao.games import Game
from mao.referee import Referee
from mao.trials.sameness.sandbox import Sandbox
from mao.trials.sameness.seeing import Seen
from mao.trials.sameness.steps import USUAL_SEATS, NewPile, Step, Story

_WORK_OF_SIMPLIFYING = 700


class Difference(NamedTuple):
    """Moves that both rules treat alike, then one that they don't."""

    earlier: tuple[Seen, ...]
    by_theory: Seen
    by_rule: Seen

    @property
    def story(self) -> Story:
        return tuple(seen.step for seen in (*self.earlier, self.by_rule))


class Twins:
    def __init__(self, game: Game, theory: str, rule: str) -> None:
        self.tables = [Sandbox(game, text) for text in (theory, rule)]
        # Roughly in moves, of which an eventful one counts for more.
        self.work = 0.0
        self._earlier: list[Seen] = []

    @property
    def table(self) -> Table:
        """Either's, since they look alike until a difference is found."""
        return self.tables[0].table

    @property
    def is_over(self) -> bool:
        return self.table.stage is OVER

    @property
    def remember_differently(self) -> bool:
        one, other = (each.table for each in self.tables)
        return (one.memory, one.lasting) != (other.memory, other.lasting)

    def replays(self, times: int) -> Iterator[None]:
        """Whatever is done in each round of the loop is then taken back."""
        tables, earlier = [each.table.copy() for each in self.tables], self._earlier.copy()
        for _ in range(times):
            yield
            for sandbox, table in zip(self.tables, tables, strict=True):
                sandbox.referee = Referee(sandbox.rules, table.copy())
            self._earlier = earlier.copy()

    def take(self, step: NewPile | Step) -> Difference | None:
        if isinstance(step, NewPile) and not step.same_match:
            self._earlier = []
        by_theory, by_rule = self.tables[0].take(step), self.tables[1].take(step)
        self.work += 1 + len(by_rule.notes) / 2
        if not by_theory.is_like(by_rule):
            return Difference(tuple(self._earlier), by_theory, by_rule)
        self._earlier.append(by_rule)
        return None

    def first_difference(self, story: Story) -> Difference | None:
        return next(filter(None, map(self.take, story)), None)

    def simplest(self, difference: Difference, seats: int | None) -> Difference:
        """Leave out whatever the difference doesn't need. `seats` is the table's size, if that is fixed."""
        enough = self.work + _WORK_OF_SIMPLIFYING
        tried: set[Story] = set()
        while True:
            for story in chain(_simpler(difference, seats), self._on_no_twin(difference.story)):
                if self.work > enough:
                    return difference
                if story not in tried and (found := self.first_difference(story)):
                    difference = found
                    break
                tried.add(story)
            else:
                return difference

    def _on_no_twin(self, story: Story) -> Iterator[Story]:
        """A card that is played on its twin looks like a trick, so it is tried on the others that it matches."""
        pile, first = story[0], story[:2][-1]
        if isinstance(pile, NewPile) and isinstance(first, Step) and first.cards == (pile.card,):
            for card in sorted(set(self.tables[0].rules.settings.deck()) - {pile.card}):
                if card.suit == pile.card.suit or card.value == pile.card.value:
                    yield pile._replace(card=card), *story[1:]


def _simpler(difference: Difference, seats: int | None) -> Iterator[Story]:
    """The boldest cuts come first."""
    story, seen = difference.story, (*difference.earlier, difference.by_rule)
    pile, last = story[0], len(story) - 1
    assert isinstance(pile, NewPile)
    if (bare := tuple(map(_bare, story))) != story:
        yield bare
    for place in range(last, 0, -1):
        if isinstance(later := story[place], NewPile):
            yield later._replace(same_match=False), *story[place + 1 :]
        elif place > 1 and (top := seen[place].on):
            yield pile._replace(card=top), *story[place:]
    if not all(each.stood for each in difference.earlier):
        yield *(each.step for each in difference.earlier if each.stood), story[last]
    for place in range(1, last):
        yield *story[:place], *story[place + 1 :]
    for place, step in enumerate(story):
        for plainer in _plainer(step, seats):
            if plainer != step:
                yield *story[:place], plainer, *story[place + 1 :]


def _bare(step: NewPile | Step) -> NewPile | Step:
    if isinstance(step, NewPile):
        return step
    return Step(
        step.verb,
        step.cards,
        step.words if step.verb is Verb.SAY else "",
        coming=None if step.cards else step.coming,
    )


def _plainer(step: NewPile | Step, seats: int | None) -> Iterator[NewPile | Step]:
    if isinstance(step, NewPile):
        yield step._replace(seats=seats or USUAL_SEATS)
        yield step._replace(direction=LEFT)
    else:
        yield _bare(step)
        for field, usual in Step._field_defaults.items():
            if field != "cards":
                yield step._replace(**{field: usual})
