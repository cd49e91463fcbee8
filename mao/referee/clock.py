"""What happens when time runs out."""

from mao.events import TimeRanOut
from mao.referee import calls
from mao.referee.deeds import give_for_the_slow
from mao.referee.legality import playable
from mao.referee.opening import name_opening_suit
from mao.referee.round import Round
from mao.referee.stock import can_draw, deal_to
from mao.referee.turns import give_up_turn
from mao.table import FACING_SKIP, NAMING, Duty, Offence, Table


def time_out(round_: Round) -> None:
    table, settings = round_.table, round_.settings
    round_.events.append(TimeRanOut())
    if table.gifts:
        give_for_the_slow(round_)
    elif table.stage is NAMING:
        name_opening_suit(round_, None)
    elif settings.insist and (unsaid := _called_and_unsaid(table)):
        for duty in unsaid:
            calls.penalise(
                round_, Offence(duty.seat, f"Repeated failure to {calls.deed_of(duty)}", rule=duty.rule)
            )
    else:
        calls.penalise(round_, Offence(table.turn, calls.FAILURE_TO_PLAY, rule=table.turn_rule))
        fail_to_play(round_)


def _called_and_unsaid(table: Table) -> list[Duty]:
    """The referee never insists on a miss that the players have yet to call."""
    uncalled = [offence.missed for offence in table.uncalled]
    return [duty for duty in table.late if duty.seat in table.aggrieved and duty not in uncalled]


def fail_to_play(round_: Round) -> None:
    table = round_.table
    if round_.settings.timeout == "passes":
        table.stuck = 0 if can_draw(table) or playable(round_, table.turn) else table.stuck + 1
        table.idle_moves += 1
        table.hurried.pop(table.turn, None)
        if table.stage is not FACING_SKIP:
            deal_to(round_, table.turn, table.debts.pop(table.turn, 0))
        give_up_turn(round_)
