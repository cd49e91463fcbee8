"""The deal, and the opening card."""

from collections.abc import Sequence

from mao.core.events import Began
from mao.core.moves import LEFT, SIDES
from mao.core.settings import Settings
from mao.core.table import FRESH, NAMING, Table
from mao.referee.effects.apply import apply
from mao.referee.effects.card_transfers import turn_up
from mao.referee.forecast import effects_for
from mao.referee.judging import Judging
from mao.referee.penalties import report
from mao.referee.stock import shuffled
from mao.referee.turns import move_on, next_up, who_is_next
from mao.rulebook.context import Context
from mao.rulebook.effects import Ask, Deal, Debt, Effect, NextUp, Reverse, resolved, starts_a_race
from mao.rulebook.lowering import is_bookkeeping
from mao.rulebook.rulebook import run_clauses
from rules_dsl.words import Occasion, Type


def deal(
    settings: Settings, names: Sequence[str], seats: Sequence[int], seed: int, number: int, dealer: int
) -> Table:
    stock = shuffled(settings.deck(), seed, number)
    hands = [
        [stock.pop() for _ in range(settings.hand_size)] if seat in seats else []
        for seat in range(len(names))
    ]
    return Table(tuple(names), seed, number, dealer, list(seats), hands, stock, turn=dealer)


def waits_for_the_dealer(settings: Settings) -> bool:
    return settings.begins == "when-the-dealer-looks" or settings.direction == "dealer"


def begin(judging: Judging, side: int | None = None) -> None:
    """Turn the opening card, and start the first turn."""
    table, dealer = judging.table, judging.table.dealer
    table.direction = side or SIDES.get(judging.settings.direction, LEFT)
    if not table.stock:
        # Penalties during the deal have emptied it, so the fullest hand gives one back.
        table.stock.append(max(table.hands, key=len).pop())
    turn_up(judging, table.stock.pop(), dealer)
    table.stage = FRESH
    judging.events.append(Began(table.pile[-1], table.direction))
    as_played = _as_if_played(judging) if judging.settings.opening == "effect" else []
    effects = resolved([*as_played, *effects_for(judging, Occasion.TURNED_UP, dealer)])
    report(judging, apply(judging, effects, cause=dealer))
    judging.happened(Occasion.HAND_STARTS, dealer)
    if any(isinstance(effect, Ask) for effect in effects):
        table.turn, table.stage = dealer, NAMING
        table.skips = (next_up(effects) or NextUp(0)).skips
        judging.remark(f"{table.names[dealer]} names the suit.")
    else:
        move_on(judging, dealer, next_up(effects))


def name_opening_suit(judging: Judging, suit: str | None) -> None:
    table = judging.table
    table.suit = suit or table.suit
    move_on(judging, table.dealer, NextUp(0, table.skips))


def _as_if_played(judging: Judging) -> list[Effect]:
    """Return the opening card's effects as if the dealer had played it: only draws, skips, reversals and suits."""
    table = judging.table
    context = Context.of_top_card(table, table.dealer)
    clauses = [clause for clause in judging.rules.played.clauses if clause.fits(context)]
    # Nobody played it, so it is not counted.
    clauses = [clause for clause in clauses if not is_bookkeeping(clause.sentence)]
    first_run = [*filter(_comes_of_an_opening_card, resolved(run_clauses(clauses, context)))]
    context.upcoming = who_is_next(table, table.dealer, first_run)
    effects = [*filter(_comes_of_an_opening_card, run_clauses(clauses, context))]
    table.laid[-1] = table.laid[-1]._replace(seat=table.dealer, acted_as=context.card if effects else None)
    return effects


def _comes_of_an_opening_card(effect: Effect) -> bool:
    match effect:
        case NextUp(seat=None) | Ask(Type.SUIT):
            return True
    return isinstance(effect, Debt | Deal | Reverse) or starts_a_race(effect)
