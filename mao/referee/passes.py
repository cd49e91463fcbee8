"""A pass: the end of a turn that could have gone on."""

from mao.events import Passed
from mao.referee import calls
from mao.referee.clock import fail_to_play
from mao.referee.legality import Fault, Objection, playable
from mao.referee.outcome import apply
from mao.referee.round import Round
from mao.referee.turns import give_up_turn, move_on, next_up
from mao.referee.verdicts import close, send_back, stand, stands_anyway
from mao.referee.weighing import own_duties, weigh_aside
from mao.speech import Speech
from mao.table import DREW, FACING_SKIP, NAMING, PLAYING_ON


def pass_(round_: Round, seat: int, speech: Speech) -> bool:
    table = round_.table
    if (
        seat != table.turn
        and not round_.rules.secret
        and seat not in table.declined
        and playable(round_, seat)
    ):
        # They let their chance to play out of turn go by. It would be a clue to their hand, so nothing is said.
        table.declined.append(seat)
        return False
    against = against_passing(round_, seat)
    if against and not stands_anyway(round_, against):
        round_.events.append(Passed(seat, speech.text, stood=False))
        send_back(round_, calls.for_objection(round_, seat, against), speech)
        if against.fault is Fault.NOTHING_TO_END:
            fail_to_play(round_)
        return False
    round_.events.append(Passed(seat, speech.text))
    effects = weigh_aside(round_, "a player passes", seat, speech)
    offences, deadline = stand(round_, seat, against, plays_or_draws=False)
    table.turn = seat
    table.idle_moves += 1
    offences += apply(round_, effects, seat)
    if up := next_up(effects):
        move_on(round_, seat, up)
    else:
        give_up_turn(round_)
    close(round_, seat, speech, offences, own_duties(round_, seat, effects), deadline, plays_or_draws=False)
    return True


def against_passing(round_: Round, seat: int) -> Objection | None:
    table = round_.table
    if seat != table.turn or table.gifts or table.stage is NAMING:
        return Objection(Fault.OUT_OF_TURN)
    if table.stage is DREW and (round_.settings.play_after_drawing == "may" or not playable(round_, seat)):
        return None
    return None if table.stage in (PLAYING_ON, FACING_SKIP) else Objection(Fault.NOTHING_TO_END)
