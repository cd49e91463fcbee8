"""Runs the rules that are set off by what happens in the course of a move, such as a penalty or a new turn."""

from mao.referee.effects.apply import apply_between_moves
from mao.referee.forecast import effects_in
from mao.referee.judging import Judging, Occurrence
from mao.referee.penalties import report
from mao.rulebook.context import Context
from rules_dsl.words import Occasion

# A chain of rules that trigger each other is cut off here.
LONGEST_CHAIN = 4
MOST_AT_ONCE = 24


def run_triggers(judging: Judging) -> None:
    """Run the rules for whatever has happened, and for whatever those lead to."""
    links = 0
    # Turning up cards until a suitable one comes is no chain. It stops once every card has been tried.
    spare_cards = len(judging.table.stock) + len(judging.table.pile)
    while judging.pending and links < LONGEST_CHAIN:
        triggers, judging.pending = judging.pending[:MOST_AT_ONCE], []
        turned_up = sum(trigger.occasion is Occasion.TURNED_UP for trigger in triggers)
        spare_cards -= turned_up
        if not turned_up or spare_cards < 0:
            links += 1
        # A move's penalties belong to the turn that it ends.
        for trigger in sorted(triggers, key=lambda each: each.occasion is Occasion.TURN_STARTS):
            _run(judging, trigger)
    judging.pending = []


def run_at_once(judging: Judging, trigger: Occurrence) -> None:
    """Run the rules for an occurrence now if it is pending, and not after the line is heard."""
    if trigger in judging.pending:
        judging.pending.remove(trigger)
        _run(judging, trigger)


def _run(judging: Judging, trigger: Occurrence) -> None:
    table, (occasion, seat, card) = judging.table, trigger
    context = Context(table, seat, card, table.laid, table.suit) if card else Context.of_top_card(table, seat)
    report(judging, apply_between_moves(judging, effects_in(judging, occasion, context), seat))
