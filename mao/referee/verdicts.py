"""What a play, a draw and a pass have in common: each is sent back, or stands."""

from collections.abc import Sequence

from mao.cards import Card
from mao.errors import Refused
from mao.referee import calls
from mao.referee.accusations import close_window, let_it_stand
from mao.referee.hearing import hear
from mao.referee.legality import Objection, playable
from mao.referee.outcome import run_at_once
from mao.referee.reasons import reason
from mao.referee.round import Occasion, Round
from mao.referee.turns import end_turn
from mao.speech import Speech
from mao.table import NAMING, PLAYING_ON, Duty, Offence, Table


def stands_anyway(round_: Round, against: Objection, cards: tuple[Card, ...] = ()) -> bool:
    """A wrong move stands if the players enforce, is refused in an open game, and else is sent back."""
    table = round_.table
    if round_.settings.enforcement == "players" and not (table.gifts or table.stage is NAMING):
        return True
    if not round_.rules.secret:
        raise Refused(reason(round_, against, cards))
    return False


def send_back(round_: Round, offence: Offence, speech: Speech, excused: Sequence[Duty] = ()) -> None:
    calls.penalise(round_, offence)
    calls.report(round_, hear(round_, offence.seat, speech, excused=excused))


def stand(
    round_: Round, seat: int, against: Objection | None, *, plays_or_draws: bool = True
) -> tuple[list[Offence], list[Duty]]:
    """A move stands, and closes what the last one left open. Returns its offences and the duties now due."""
    table = round_.table
    if plays_or_draws and round_.rules.left_to_players:
        close_window(round_, seat)
    offences = []
    if against:
        # A pass leaves another player's window open, and their card must still be able to go back.
        if plays_or_draws or not table.rewind:
            let_it_stand(round_, seat)
        offences.append(calls.for_objection(round_, seat, against))
    deadline = _fall_due(table, seat) if table.waiting and not against else []
    if plays_or_draws:
        table.race, table.turn_rule, table.aggrieved, table.declined = None, 0, {}, []
    if table.hurried:
        table.hurried.pop(seat, None)
    return offences, deadline


def close(
    round_: Round,
    seat: int,
    speech: Speech,
    offences: list[Offence],
    due: Sequence[Duty],
    deadline: Sequence[Duty],
    excused: Sequence[Duty] = (),
    *,
    plays_or_draws: bool = True,
) -> None:
    """The speech and the penalties of a move that stands."""
    if round_.occasions:
        # The mover knows what their move does to their hand, so may say what that calls for in the same line.
        run_at_once(round_, Occasion("a hand changes size", seat))
    if speech.text or due or deadline:
        offences += hear(round_, seat, speech, due, deadline=deadline, excused=excused)
    table = round_.table
    if plays_or_draws:
        table.late = []
    if offences:
        table.late += [offence.missed for offence in offences if offence.missed and offence.missed.phrases]
        calls.report(round_, offences)
    if table.stage is PLAYING_ON and not table.gifts and not playable(round_, seat):
        end_turn(round_, seat)


def _fall_due(table: Table, seat: int) -> list[Duty]:
    due = [duty for duty in table.waiting if duty.seat == seat]
    table.waiting = [duty for duty in table.waiting if duty.seat != seat]
    return due
