"""A pass: the end of a turn that could have gone on."""

from mao.core.events import Passed
from mao.core.speech import Speech
from mao.core.table import DREW, FACING_SKIP, NAMING, PLAYING_ON
from mao.referee.effects.apply import apply
from mao.referee.forecast import effects_for, own_duties
from mao.referee.judging import Judging
from mao.referee.legality import Fault, Objection, against_drawing, playable
from mao.referee.moves.shared_steps import accept_move, finish_move, send_back, stands_anyway
from mao.referee.moves.time_out import fail_to_play
from mao.referee.turns import give_up_turn, move_on, next_up
from rules_dsl.words import Occasion


def pass_(judging: Judging, seat: int, speech: Speech) -> bool:
    """Judge a pass, and return whether it stands."""
    table = judging.table
    may_decline = seat != table.turn and seat not in table.declined and not judging.rules.secret
    if may_decline and playable(judging, seat):
        # They let their chance to play out of turn go by. It would be a clue to their hand, so nothing is said.
        table.declined.append(seat)
        return False
    against = against_passing(judging, seat)
    if against and not stands_anyway(judging, against):
        judging.events.append(Passed(seat, speech.text, stood=False))
        send_back(judging, seat, against, speech)
        if against.fault is Fault.NOTHING_TO_END:
            fail_to_play(judging)
        return False
    judging.events.append(Passed(seat, speech.text))
    effects = effects_for(judging, Occasion.PASSES, seat, speech)
    offences, deadline = accept_move(judging, seat, against, plays_or_draws=False)
    if _is_stuck(judging, seat):
        table.stuck += 1
    table.turn = seat
    table.idle_moves += 1
    offences += apply(judging, effects, seat)
    if up := next_up(effects):
        move_on(judging, seat, up)
    else:
        give_up_turn(judging)
    due = own_duties(judging, seat, effects)
    finish_move(judging, seat, speech, offences, due, deadline, plays_or_draws=False)
    return True


def against_passing(judging: Judging, seat: int) -> Objection | None:
    table = judging.table
    if seat != table.turn or table.gifts or table.stage is NAMING:
        return Objection(Fault.OUT_OF_TURN)
    if table.stage is DREW and (judging.settings.play_after_drawing == "may" or not playable(judging, seat)):
        return None
    if table.stage in (PLAYING_ON, FACING_SKIP) or _is_stuck(judging, seat):
        return None
    return Objection(Fault.NOTHING_TO_END)


def _is_stuck(judging: Judging, seat: int) -> bool:
    """Whether a player can't play and a rule forbids them to draw, which leaves only the pass."""
    against = against_drawing(judging, seat)
    return bool(against and against.clause) and not playable(judging, seat)
