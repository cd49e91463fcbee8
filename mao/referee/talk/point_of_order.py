"""Point of Order: cards down, clock stopped, talking allowed."""

from mao.core.calls import Call, CallKind
from mao.core.speech import Speech
from mao.core.table import Offence
from mao.referee.judging import Judging

WORDS = "point of order"


def hear_start(judging: Judging, seat: int, speech: Speech) -> bool:
    """Start a point of order if the line calls one, and return whether it did."""
    if not (judging.rules.points_of_order and speech.said.find(WORDS)):
        return False
    # Outside one, "end point of order" is a mention like any other, and so is a second mention.
    while speech.said.take(WORDS):
        judging.table.point_of_order = seat
    return True


def hear_inside(judging: Judging, seat: int, speech: Speech) -> tuple[bool, list[Offence]]:
    """Whether a line ends the one under way, and its offence if it mentions it instead."""
    table = judging.table
    allowed = {"anyone": seat, "caller": table.point_of_order, "dealer": table.dealer}
    may_end = seat == allowed[judging.settings.point_of_order_ended_by]
    ends = may_end and any(speech.said.take(ending) for ending in endings(judging))
    return ends, [Offence(seat, Call(CallKind.POINT_OF_ORDER_AGAIN))] if speech.said.take(WORDS) else []


def endings(judging: Judging) -> tuple[str, ...]:
    rule = judging.rules.points_of_order
    return rule[-1].gives if rule else ()


def way_out(judging: Judging) -> str:
    """Say how to end a point of order, for a table that doesn't know and would otherwise sit there for ever."""
    ended_by = judging.settings.point_of_order_ended_by
    who = {"anyone": "anyone", "caller": "whoever called it", "dealer": "the dealer"}[ended_by]
    return f'It ends when {who} says "{endings(judging)[0]}".'
