"""The deal, and the opening card."""

from collections.abc import Sequence

from mao.events import Began
from mao.moves import LEFT, SIDES
from mao.referee.calls import report
from mao.referee.deeds import turn_up
from mao.referee.effects import RACE, Ask, Deal, Debt, Deed, Effect, NextUp, Reverse, resolved
from mao.referee.moment import Moment
from mao.referee.outcome import apply
from mao.referee.round import Round
from mao.referee.rulebook import gather
from mao.referee.stock import shuffled
from mao.referee.turns import move_on, next_up, who_is_next
from mao.referee.weighing import weigh_aside
from mao.settings import Settings
from mao.table import FRESH, NAMING, Table
from rules_dsl.words import Type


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


def begin(round_: Round, side: int | None = None) -> None:
    """Turn the opening card, and start the first turn."""
    table, dealer = round_.table, round_.table.dealer
    table.direction = side or SIDES.get(round_.settings.direction, LEFT)
    if not table.stock:
        # Penalties during the deal have emptied it, so the fullest hand gives one back.
        table.stock.append(max(table.hands, key=len).pop())
    turn_up(round_, table.stock.pop(), dealer)
    table.stage = FRESH
    round_.events.append(Began(table.pile[-1], table.direction))
    as_played = _as_if_played(round_) if round_.settings.opening == "effect" else []
    effects = resolved([*as_played, *weigh_aside(round_, "turned up", dealer)])
    report(round_, apply(round_, effects))
    round_.happened("a hand starts", dealer)
    if any(isinstance(effect, Ask) for effect in effects):
        table.turn, table.stage = dealer, NAMING
        table.skips = (next_up(effects) or NextUp(0)).skips
        round_.remark(f"{table.names[dealer]} names the suit.")
    else:
        move_on(round_, dealer, next_up(effects))


def name_opening_suit(round_: Round, suit: str | None) -> None:
    table = round_.table
    table.suit = suit or table.suit
    move_on(round_, table.dealer, NextUp(0, table.skips))


def _as_if_played(round_: Round) -> list[Effect]:
    """Only a draw, a skip, a reversal or a choice of suit can come of an opening card."""
    table = round_.table
    moment = Moment.aside(table, table.dealer)
    clauses = [clause for clause in round_.rules.played.clauses if clause.fits(moment)]
    moment.next_seat = who_is_next(table, table.dealer, [*filter(_opens, resolved(gather(clauses, moment)))])
    effects = [*filter(_opens, gather(clauses, moment))]
    table.laid[-1] = table.laid[-1]._replace(seat=table.dealer, acted_as=moment.card if effects else None)
    return effects


def _opens(effect: Effect) -> bool:
    match effect:
        case NextUp(seat=None) | Ask(Type.SUIT):
            return True
        case Deed(words):
            return words == RACE
    return isinstance(effect, Debt | Deal | Reverse)
