"""Point of Order: cards down, clock stopped, talking allowed."""

from mao.referee.round import Round
from mao.speech import Speech
from mao.table import Offence

WORDS = "point of order"
SAID_AGAIN = "Saying Point of Order during a Point of Order"


def hear_start(round_: Round, seat: int, speech: Speech) -> bool:
    """Start one if the line does, before anything else in it is judged."""
    table, rule = round_.table, round_.rules.on("point of order")
    if not rule or table.point_of_order is not None or not speech.said.find(WORDS):
        return False
    # Outside one, "end point of order" is a mention like any other, and so is a second mention.
    while speech.said.take(WORDS):
        table.point_of_order = seat
    return True


def hear_inside(round_: Round, seat: int, speech: Speech) -> tuple[bool, list[Offence]]:
    """Whether a line ends the one under way, and its offence if it mentions it instead."""
    table = round_.table
    allowed = {"anyone": seat, "caller": table.point_of_order, "dealer": table.dealer}
    may_end = seat == allowed[round_.settings.point_of_order_ended_by]
    ends = may_end and any(speech.said.take(ending) for ending in endings(round_))
    return ends, [Offence(seat, SAID_AGAIN)] if speech.said.take(WORDS) else []


def endings(round_: Round) -> tuple[str, ...]:
    rule = round_.rules.on("point of order")
    return tuple(rule[-1].gives) if rule else ()


def way_out(round_: Round) -> str:
    """For a table where nobody knows the words, and which would otherwise sit there for ever."""
    ended_by = round_.settings.point_of_order_ended_by
    who = {"anyone": "anyone", "caller": "whoever called it", "dealer": "the dealer"}[ended_by]
    return f'It ends when {who} says "{endings(round_)[0]}".'
