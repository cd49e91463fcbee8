"""What happens when time runs out."""

from mao.core.calls import Call, CallKind
from mao.core.events import TimeRanOut
from mao.core.table import FACING_SKIP, NAMING, Duty, Offence, Table
from mao.referee import penalties
from mao.referee.effects.card_transfers import give_for_the_slow
from mao.referee.judging import Judging
from mao.referee.legality import playable
from mao.referee.moves.opening import name_opening_suit
from mao.referee.stock import can_draw, deal_to
from mao.referee.turns import give_up_turn


def time_out(judging: Judging) -> None:
    table, settings = judging.table, judging.settings
    judging.events.append(TimeRanOut())
    if table.gifts:
        give_for_the_slow(judging)
    elif table.stage is NAMING:
        name_opening_suit(judging, None)
    elif settings.insist and (unsaid := _called_and_unsaid(table)):
        for duty in unsaid:
            penalties.penalise(judging, penalties.for_duty_again(duty))
    else:
        penalties.penalise(judging, Offence(table.turn, Call(CallKind.FAILURE_TO_PLAY), rule=table.turn_rule))
        fail_to_play(judging)


def _called_and_unsaid(table: Table) -> list[Duty]:
    """List the missed phrases that have been called and are still unsaid. Only those are insisted on."""
    uncalled = [offence.missed for offence in table.uncalled]
    return [duty for duty in table.late if duty.seat in table.aggrieved and duty not in uncalled]


def fail_to_play(judging: Judging) -> None:
    """Deal a player who didn't move any cards that they owe, and pass their turn on, if the settings say so."""
    table = judging.table
    if judging.settings.timeout == "passes":
        table.stuck = 0 if can_draw(table) or playable(judging, table.turn) else table.stuck + 1
        table.idle_moves += 1
        table.hurried.pop(table.turn, None)
        if table.stage is not FACING_SKIP:
            deal_to(judging, table.turn, table.debts.pop(table.turn, 0))
        give_up_turn(judging)
