"""What a play, a draw and a pass have in common: each is sent back, or stands."""

from collections.abc import Sequence

from mao.core.cards import Card
from mao.core.speech import Speech
from mao.core.table import NAMING, PLAYING_ON, Duty, Offence, Table
from mao.errors import Refused
from mao.referee import penalties
from mao.referee.accusations import close_window, let_it_stand
from mao.referee.effects.triggers import run_at_once
from mao.referee.judging import Judging, Occurrence
from mao.referee.legality import Objection, playable
from mao.referee.refusals import refusal_message
from mao.referee.talk.hearing import hear
from mao.referee.turns import end_turn
from rules_dsl.words import Occasion

_CHANGES_OF_ORDER = (Occasion.REVERSED, Occasion.SKIPPED)


def stands_anyway(judging: Judging, against: Objection, cards: tuple[Card, ...] = ()) -> bool:
    """Whether a wrong move stands, as it does if the players enforce. If not, an open game raises `Refused`."""
    table = judging.table
    if judging.settings.enforcement == "players" and not (table.gifts or table.stage is NAMING):
        return True
    if not judging.rules.secret:
        raise Refused(refusal_message(judging, against, cards))
    return False


def send_back(
    judging: Judging, seat: int, against: Objection, speech: Speech, excused: Sequence[Duty] = ()
) -> None:
    """Penalise a move that doesn't stand, and hear what was said with it."""
    penalties.penalise(judging, penalties.for_objection(judging, seat, against))
    penalties.report(judging, hear(judging, seat, speech, excused=excused))


def accept_move(
    judging: Judging, seat: int, against: Objection | None, plays_or_draws: bool = True
) -> tuple[list[Offence], list[Duty]]:
    """Close what the last move left open, now that this one stands. Return its offences and the duties now due."""
    table = judging.table
    if plays_or_draws and judging.rules.left_to_players:
        close_window(judging, seat)
    offences = []
    if against:
        # A pass leaves another player's window open, and their card must still be able to go back.
        if plays_or_draws or not table.rewind:
            let_it_stand(judging, seat)
        offences.append(penalties.for_objection(judging, seat, against))
    deadline = _fall_due(table, seat) if table.waiting and not against else []
    if plays_or_draws:
        table.race, table.turn_rule = None, 0
        if table.aggrieved or table.declined:
            table.aggrieved, table.declined = {}, []
    if table.hurried:
        table.hurried.pop(seat, None)
    return offences, deadline


def finish_move(
    judging: Judging,
    seat: int,
    speech: Speech,
    offences: list[Offence],
    due: Sequence[Duty],
    deadline: Sequence[Duty],
    excused: Sequence[Duty] = (),
    plays_or_draws: bool = True,
) -> None:
    """Hear the speech of a move that stands, and report its offences."""
    if judging.pending:
        # The mover knows what their move does to their hand and to the order of play, so what that calls for
        # may be said in the same line.
        run_at_once(judging, Occurrence(Occasion.HAND_CHANGES_SIZE, seat))
        for trigger in [each for each in judging.pending if each.occasion in _CHANGES_OF_ORDER]:
            run_at_once(judging, trigger)
    if speech.text or due or deadline:
        offences += hear(judging, seat, speech, due, deadline, excused)
    table = judging.table
    if plays_or_draws:
        table.late = []
    if offences:
        table.late += [offence.missed for offence in offences if offence.missed and offence.missed.phrases]
        penalties.report(judging, offences)
    if table.stage is PLAYING_ON and not table.gifts and not playable(judging, seat):
        end_turn(judging, seat)


def _fall_due(table: Table, seat: int) -> list[Duty]:
    due = [duty for duty in table.waiting if duty.seat == seat]
    table.waiting = [duty for duty in table.waiting if duty.seat != seat]
    return due
