"""What one seat may know. Screens and bots see the game only through this."""

from collections.abc import Sequence
from typing import NamedTuple

from mao.core.cards import Card
from mao.core.events import Event
from mao.core.table import Stage
from mao.referee import Referee
from mao.referee.advice import Advice

CARDS_IN_SIGHT = 5


class OpenFacts(NamedTuple):
    """The part of a view that is shown only when no rule is secret, such as whose turn it is."""

    turn: int
    direction: int
    suit: str | None
    debt: int
    facing_skip: bool
    playable: tuple[Card, ...]
    may_draw: bool
    may_pass: bool


class View(NamedTuple):
    """What one seat, or an onlooker, may know of the hand at one moment."""

    # The onlookers' view has no seat and no hand.
    seat: int | None
    hand: tuple[Card, ...]
    names: tuple[str, ...]
    playing: tuple[int, ...]
    counts: tuple[int, ...]
    dealer: int
    number: int
    # The top of the pile, the last on top.
    pile: tuple[Card, ...]
    stock: int
    added_rules: int
    clock: int | None
    dealing: bool
    dealer_chooses: bool
    point_of_order: bool
    # Who has yet to choose a card to hand over, and whether the dealer has yet to name the opening suit.
    giving: tuple[int, ...]
    naming: bool
    win_is_open: bool
    over: bool
    winner: int | None
    events: Sequence[Event]
    open: OpenFacts | None
    # Which of the hand's cards this seat has just drawn, and which it has been given as penalties in this turn.
    drawn: tuple[Card, ...] = ()
    new_penalties: tuple[Card, ...] = ()


def view_of(referee: Referee, seat: int | None, events: Sequence[Event] = ()) -> View:
    """Build a seat's view of the hand, or with None, an onlooker's."""
    table, rules = referee.table, referee.rules
    return View(
        seat=seat,
        hand=() if seat is None else tuple(sorted(table.hands[seat])),
        names=table.names,
        playing=tuple(sorted(table.ring)),
        counts=tuple(map(len, table.hands)),
        dealer=table.dealer,
        number=table.number,
        pile=tuple(table.pile[-CARDS_IN_SIGHT:]),
        stock=len(table.stock),
        added_rules=len(rules.added),
        clock=table.hurried.get(table.turn, rules.settings.clock),
        dealing=table.stage is Stage.DEAL,
        dealer_chooses=rules.settings.direction == "dealer",
        point_of_order=table.point_of_order is not None,
        giving=tuple(giver for giver in table.gifts if giver not in table.given),
        naming=table.stage is Stage.NAMING,
        win_is_open=table.win_is_open,
        over=table.stage is Stage.OVER,
        winner=table.winner,
        events=events,
        open=None if rules.secret else _open_facts(referee, seat),
        drawn=table.drawn if seat is not None and seat == table.last_drawer else (),
        new_penalties=tuple(card for holder, card in table.new_penalties if holder == seat),
    )


def _open_facts(referee: Referee, seat: int | None) -> OpenFacts:
    table = referee.table
    is_under_way = table.stage not in (Stage.DEAL, Stage.OVER)
    advice = Advice(referee, seat) if is_under_way and seat is not None and seat in table.ring else None
    return OpenFacts(
        turn=table.turn,
        direction=table.direction,
        suit=table.suit,
        debt=table.debts.get(table.turn, 0),
        facing_skip=table.stage is Stage.FACING_SKIP,
        playable=tuple(sorted(advice.playable())) if advice else (),
        may_draw=bool(advice and advice.may_draw()),
        may_pass=bool(advice and advice.may_pass()),
    )
