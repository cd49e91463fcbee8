"""Runs scenarios on the real referee, at a table where any card can be played."""

from collections.abc import Sequence
from functools import cache
from itertools import cycle, islice

from mao.core.cards import Card
from mao.core.moves import Move, Verb
from mao.core.settings import Settings
from mao.core.table import FACING_SKIP, FRESH, NAMING, OVER, Table
from mao.errors import Refused
from mao.games import Game, RuleFile
from mao.referee import Referee
from mao.referee.advice import Advice
from mao.referee.effects.triggers import run_triggers
from mao.referee.moves.opening import begin, name_opening_suit
from mao.referee.stock import shuffled
from mao.rulebook.rulebook import next_rule
from mao.trials.observation import Observation, Snapshot, observe
from mao.trials.rule_under_test import RecordingRulebook
from mao.trials.scenario import SEAT_NAMES, USUAL_HAND, USUAL_STOCK, NewPile, Scenario, Step
from rules_dsl import read_back
from rules_dsl import tree as t

_MOST_SPARE_CARDS = 400

_SHARED_DIE = "counter shared_die\nwhen a turn starts: set shared_die to a roll of 5040\n"


def _with_a_shared_die(game: Game, text: str) -> str:
    """Rewrite a rule to roll a die that every rule shares.

    A roll is otherwise seeded by where it is written, and two wordings would differ.
    """

    def shared(node: t.Node) -> t.Node:
        if isinstance(node, t.Roll):
            return t.Arithmetic(t.Arithmetic(t.Memory("shared_die"), "mod", node.sides), "+", t.Number(1))
        return node

    rules = game.parse(text)
    rewritten = t.mapped(rules, shared)
    return text if rewritten == rules else _SHARED_DIE + read_back(rewritten)


class Sandbox:
    """A table that runs scenarios.

    Hands are dealt afresh for every move, so that only the pile, the turn and the rules' memory carry on.
    """

    def __init__(
        self, game: Game, text: str, older: Sequence[RuleFile] = (), *, obedient: bool = False
    ) -> None:
        """Add one rule to a game and its `older` added rules. `obedient` players say all that their moves call for."""
        self.rules = RecordingRulebook(game, [*older, next_rule(older, _with_a_shared_die(game, text))])
        self.referee = Referee(self.rules, Table((), 0, 0, 0, [], [], [], stage=OVER))
        self._spare, self._obedient = _spare_cards(self.rules.settings), obedient

    @property
    def table(self) -> Table:
        return self.referee.table

    def table_for_last_step(self, scenario: Scenario) -> Table:
        """Run all of a scenario but its last move, and return a table that is arranged for that move."""
        *earlier, last = scenario
        for step in earlier:
            self.step(step)
        if isinstance(last, Step):
            return self.staged(last)[0].table
        self.step(last)
        return self.table.copy()

    def step(self, step: NewPile | Step) -> Observation:
        """Take one step, and return what could be seen of it."""
        self.rules.recorded.clear()
        observation = self._deal(step) if isinstance(step, NewPile) else self._move(step)
        # What is left owing has now been observed. Nobody stays to settle it.
        table = self.table
        table.waiting, table.late, table.gifts, table.hurried, table.positions = [], [], {}, {}, {}
        return observation

    def staged(self, step: Step) -> tuple[Referee, int]:
        """Return a referee for a copy of the table as it would be for a step, and the seat that would make it."""
        referee = Referee(self.rules, self.table.copy())
        return referee, self._stage(referee.table, step)

    def _stage(self, table: Table, step: Step) -> int:
        """Arrange the cards for a step. Returns the seat that makes it."""
        spare = self._spare
        seat = table.seat_from(table.turn, step.seats_on)
        table.hands = [spare[each * USUAL_HAND : (each + 1) * USUAL_HAND] for each in range(len(table.names))]
        for place, size in enumerate(step.others[: len(table.ring) - 1], 1):
            table.hands[table.seat_from(seat, place)] = spare[place : place + size]
        for place, cards in enumerate(step.others_holding[: len(table.ring) - 1], 1):
            other = table.seat_from(seat, place)
            size = len(table.hands[other]) if step.others else len(cards)
            table.hands[other] = [*islice(cycle(cards), size)]
        if step.left != USUAL_HAND or step.holding:
            table.hands[seat] = [*islice(cycle(step.holding or spare), step.left)]
        table.hands[seat] += step.cards
        table.stock = spare[len(spare) - step.stock :]
        if step.stock < USUAL_STOCK:
            # The stock is only low when the pile is high.
            table.pile[:-1] = spare[:USUAL_STOCK]
        if step.coming and table.stock:
            table.stock[-1] = step.coming
        if step.debt and table.stage is FRESH:
            table.debts[table.turn] = step.debt
        if step.facing_skip and table.stage is FRESH:
            table.stage, table.skips = FACING_SKIP, 1
        return seat

    def _deal(self, pile: NewPile) -> Observation:
        last, dealer = self.table, pile.seats - 1
        table = Table(
            SEAT_NAMES[: pile.seats], pile.seed, 1, dealer, [*range(pile.seats)], [], [], turn=dealer
        )
        table.lasting = last.lasting if pile.same_match else {}
        self.referee = Referee(self.rules, table)
        self._stage(table, Step(Verb.LOOK, coming=pile.card))
        before, judging = Snapshot.of(table, dealer), self.referee.judging
        begin(judging, pile.direction)
        if table.stage is NAMING:
            name_opening_suit(judging, None)
        run_triggers(judging)
        return observe(self.rules, before, pile, judging.events, table)

    def _move(self, step: Step) -> Observation:
        debts, stage = self.table.debts.copy(), self.table.stage
        seat = self._stage(self.table, step)
        before = Snapshot.of(self.table, seat)
        words = step.words or (self._words_called_for(seat, step) if self._obedient else "")
        try:
            events = self.referee.judge(seat, Move(step.verb, step.cards, words))
        except Refused:
            events = []
        observation = observe(self.rules, before, step, events, self.table)
        is_dealt_with = observation.stood and step.verb in (Verb.PLAY, Verb.DRAW)
        if (step.debt or step.facing_skip) and not is_dealt_with:
            # What was supposed for this move must not hang over the next.
            self.table.debts, self.table.stage = debts, stage
        return observation

    def _words_called_for(self, seat: int, step: Step) -> str:
        """Return what a player who knows the rules would say with a move. A move that can't stand calls for nothing."""
        advice, words = Advice(self.referee, seat), ""
        if step.verb is Verb.PLAY and advice.stands(step.cards):
            words = advice.play(step.cards, lambda _, options: options[min(1, len(options) - 1)]).words
        elif step.verb is Verb.DRAW and advice.may_draw():
            words = advice.draw().words
        elif step.verb is Verb.PASS and advice.may_pass():
            words = advice.pass_().words
        self.rules.recorded.clear()
        return words


@cache
def _spare_cards(settings: Settings) -> list[Card]:
    """Return the filler for hands and the stock. The list is shared, so take slices and never change it."""
    return [*islice(cycle(shuffled(sorted(set(settings.deck())), 0, 0)), _MOST_SPARE_CARDS)]
