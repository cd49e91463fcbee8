"""Why a move is refused, in a game whose rules are open."""

from mao.core.cards import RANK_NAMES, Card, shown
from mao.core.table import DREW, FACING_SKIP, NAMING, PLAYING_ON
from mao.core.text import counted
from mao.referee.judging import Judging
from mao.referee.legality import Fault, Objection
from rules_dsl.printer import wording


def reason(judging: Judging, objection: Objection, cards: tuple[Card, ...] = ()) -> str:
    table = judging.table
    match objection.fault:
        case Fault.OUT_OF_TURN if table.gifts:
            return "Cards are being handed over. Choose yours with 'give' and the card."
        case Fault.OUT_OF_TURN if table.stage is NAMING:
            return f"{table.names[table.dealer]} must name a suit first."
        case Fault.OUT_OF_TURN:
            return f"It is {table.names[table.turn]}'s turn."
        case Fault.IN_DEBT:
            return f"You owe {counted(table.debts[table.turn], 'card')}, and {cards[0]} doesn't answer that. Draw."
        case Fault.NOT_THE_DRAWN_CARD:
            return "After drawing, you may play only a card that you drew."
        case Fault.NO_MATCH:
            rank = RANK_NAMES[table.laid[-1].face.value]
            return f"{cards[0]} doesn't match. Play {table.suit or 'a suit'} or another {rank}, or draw."
        case Fault.BANNED if objection.clause:
            return f"Not {shown(cards, '+')}: {wording(objection.clause.sentence)}."
        case Fault.MAY_NOT_DRAW if objection.clause:
            return f"You can't draw: {wording(objection.clause.sentence)}."
        case Fault.NO_GROUP:
            return f"{shown(cards, ' and ')} can't be played together."
    if table.stage is FACING_SKIP:
        return "You are being skipped. Pass the skip on with a card that answers it, or pass."
    if table.stage is PLAYING_ON:
        return "You can't draw now. Play on, or pass."
    if table.stage is DREW:
        return "You have drawn. " + (
            "Play, or pass." if judging.settings.play_after_drawing == "may" else "Now play."
        )
    return "There is nothing to pass on. Play a card, or draw."
