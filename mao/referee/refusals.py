"""Why a move is refused, in a game whose rules are open."""

from mao.core.cards import Card, shown
from mao.core.table import NAMING
from mao.referee.demand import demand
from mao.referee.judging import Judging
from mao.referee.legality import Fault, Objection
from mao.rulebook.prose import Prose


def reason(judging: Judging, objection: Objection, cards: tuple[Card, ...] = ()) -> str:
    """It goes on to say what would do instead."""
    table = judging.table
    if objection.fault is not Fault.OUT_OF_TURN:
        return f"{_why_not(judging, objection, cards)} {demand(judging)}".strip()
    if table.gifts:
        return "Cards are being handed over. Choose yours with 'give' and the card."
    if table.stage is NAMING:
        return f"{table.names[table.dealer]} must name a suit first."
    return f"It is {table.names[table.turn]}'s turn."


def _why_not(judging: Judging, objection: Objection, cards: tuple[Card, ...]) -> str:
    if objection.clause:
        rule = Prose(judging.rules.game).sentence(objection.clause.sentence)
        return f"Not {shown(cards, '+')}. {rule}" if cards else f"You can't draw. {rule}"
    match objection.fault:
        case Fault.NO_MATCH:
            return f"{cards[0]} doesn't match."
        case Fault.NO_GROUP:
            return f"{shown(cards, ' and ')} can't be played together."
        case Fault.MAY_NOT_DRAW:
            return "You can't draw now."
        case Fault.NOTHING_TO_END:
            return "You can't pass now."
    return f"You can't play {cards[0]} now."
