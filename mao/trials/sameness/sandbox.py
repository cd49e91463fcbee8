"""A table at which any card can be played, and the real referee judges it."""

from functools import cache
from itertools import cycle, islice

from mao.core.cards import Card
from mao.core.moves import Move, Verb
from mao.core.settings import Settings
from mao.core.table import FACING_SKIP, FRESH, NAMING, OVER, Table
from mao.errors import Refused
from mao.games import Game, RuleFile
from mao.referee import Referee
from mao.referee.effects.triggers import run_triggers
from mao.referee.moves.opening import begin, name_opening_suit
from mao.referee.stock import shuffled
from mao.trials.bench import Watched
from mao.trials.sameness.seeing import Before, Seen, see
from mao.trials.sameness.steps import SEATS, USUAL_HAND, USUAL_STOCK, NewPile, Step
from rules_dsl import read_back
from rules_dsl import tree as t
from rules_dsl.printer import wording

_MOST_SPARE_CARDS = 400

_SHARED_DIE = "counter shared_die\nwhen a turn starts: set shared_die to a roll of 5040\n"


def _with_a_shared_die(game: Game, text: str) -> str:
    """A roll is seeded by where in its rule it is written, so every rule here is given the same die instead."""
    rules = game.rules_of(RuleFile("", text))
    if rolls := [node for node in t.walk(rules) if isinstance(node, t.Roll)]:
        text = read_back(rules)
        for roll in sorted(rolls, key=lambda roll: -len(wording(roll))):
            text = text.replace(wording(roll), f"(shared_die mod ({wording(roll.sides)}) + 1)")
        text = _SHARED_DIE + text
    return text


class Sandbox:
    """Hands are dealt afresh for every move, so that only the pile, the turn and the rules' memory carry on."""

    def __init__(self, game: Game, text: str) -> None:
        self.rules = rules = Watched(game, [RuleFile("", _with_a_shared_die(game, text), True, 1)])
        self._spare = _spare_cards(rules.settings)
        self.referee = Referee(rules, Table((), 0, 0, 0, [], [], [], stage=OVER))

    @property
    def table(self) -> Table:
        return self.referee.table

    def take(self, step: NewPile | Step) -> Seen:
        self.rules.asked.clear()
        seen = self._deal(step) if isinstance(step, NewPile) else self._move(step)
        # What is left owing has now been seen. Nobody stays to settle it.
        table = self.table
        table.waiting, table.late, table.gifts, table.hurried, table.positions = [], [], {}, {}, {}
        return seen

    def rehearsal(self, step: Step) -> tuple[Referee, int]:
        """A copy of the table as it would be for a step, and the seat that would make it."""
        referee = Referee(self.rules, self.table.copy())
        return referee, self._set_up(referee.table, step)

    def _set_up(self, table: Table, step: Step) -> int:
        """Arrange the cards for a step. Returns the seat that makes it."""
        spare = self._spare
        seat = table.seat_from(table.turn, step.seats_on)
        table.hands = [spare[each * USUAL_HAND : (each + 1) * USUAL_HAND] for each in range(len(table.names))]
        for place, size in enumerate(step.others[: len(table.ring) - 1], 1):
            table.hands[table.seat_from(seat, place)] = spare[place : place + size]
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

    def _deal(self, pile: NewPile) -> Seen:
        last, dealer = self.table, pile.seats - 1
        table = Table(SEATS[: pile.seats], pile.seed, 1, dealer, [*range(pile.seats)], [], [], turn=dealer)
        table.lasting = last.lasting if pile.same_match else {}
        self.referee = Referee(self.rules, table)
        self._set_up(table, Step(Verb.LOOK, coming=pile.card))
        before, judging = Before.of(table, dealer), self.referee.judging
        begin(judging, pile.direction)
        if table.stage is NAMING:
            name_opening_suit(judging, None)
        run_triggers(judging)
        return see(self.rules, before, pile, judging.events, table)

    def _move(self, step: Step) -> Seen:
        debts, stage = self.table.debts.copy(), self.table.stage
        seat = self._set_up(self.table, step)
        before = Before.of(self.table, seat)
        try:
            events = self.referee.judge(seat, Move(step.verb, step.cards, step.words))
        except Refused:
            events = []
        seen = see(self.rules, before, step, events, self.table)
        if (step.debt or step.facing_skip) and not (seen.stood and step.verb in (Verb.PLAY, Verb.DRAW)):
            # What was supposed for this move must not hang over the next.
            self.table.debts, self.table.stage = debts, stage
        return seen


@cache
def _spare_cards(settings: Settings) -> list[Card]:
    """They fill the hands and the stock. Never changed: take slices."""
    return [*islice(cycle(shuffled(sorted(set(settings.deck())), 0, 0)), _MOST_SPARE_CARDS)]
