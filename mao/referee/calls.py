"""Penalties. A call names the offence, never its cause."""

from collections.abc import Iterable

from mao.events import Hinted, Penalised
from mao.referee.legality import Fault, Objection
from mao.referee.round import Round
from mao.referee.stock import take
from mao.speech import words_of
from mao.table import Duty, Offence

TOO_SOON = "Touching cards too soon"
TOUCHING = "Touching cards during a Point of Order"
OUT_OF_TURN = "Playing out of turn"
BAD_CARD = "Bad card"
UNPAID_DEBT = "Failure to take a penalty card"
FAILURE_TO_PLAY = "Failure to play"
BAD_CALL = "Bad call"
TERSE = "Penalty"
MISSES_BEFORE_A_HINT = 3

_CALLS = {
    Fault.OUT_OF_TURN: OUT_OF_TURN,
    Fault.IN_DEBT: UNPAID_DEBT,
    Fault.MAY_NOT_DRAW: FAILURE_TO_PLAY,
    Fault.NOTHING_TO_END: FAILURE_TO_PLAY,
}


def for_objection(round_: Round, seat: int, objection: Objection) -> Offence:
    rule = round_.table.turn_rule if objection.fault is Fault.OUT_OF_TURN else 0
    return Offence(
        seat, _CALLS.get(objection.fault, BAD_CARD), rule=objection.clause.rule if objection.clause else rule
    )


def for_duty(duty: Duty) -> Offence:
    return Offence(duty.seat, f"Failure to {deed_of(duty)}", duty.fine, duty.rule, duty)


def deed_of(duty: Duty) -> str:
    """`say 'Hello'`, `knock`"""
    if not duty.phrases:
        return "make a gesture" if duty.gesture else "speak"
    return duty.phrases[0].text if duty.gesture else f"say '{duty.phrases[0].text}'"


def report(round_: Round, offences: Iterable[Offence]) -> None:
    """Penalise each offence, or keep quiet about those that are left to the players."""
    for offence in offences:
        if offence.fine.when_caught or round_.settings.enforcement == "players":
            round_.table.uncalled.append(offence)
        else:
            penalise(round_, offence)


def penalise(round_: Round, offence: Offence) -> None:
    table, settings, seat = round_.table, round_.settings, offence.seat
    calls = offence.fine.calls or (offence.call,)
    for call in calls:
        room = (
            offence.fine.cards
            if settings.hand_limit is None
            else settings.hand_limit - len(table.hands[seat])
        )
        cards = take(round_, seat, min(offence.fine.cards, room))
        table.new_penalties += [(seat, card) for card in cards]
        if table.rewind:
            table.given_since.append((seat, len(cards)))
        wording = TERSE if settings.calls == "terse" else call
        round_.events.append(Penalised(seat, len(cards), wording, offence.rule if settings.masquerade else 0))
        round_.happened("a player is penalised", seat)
    table.aggrieved[seat] = offence.rule or table.aggrieved.get(seat, 0)
    if offence.rule:
        table.caught[offence.rule, seat] = table.caught.get((offence.rule, seat), 0) + 1
    if offence.missed and offence.missed.phrases and settings.calls != "terse":
        _hint(round_, offence.missed, calls)


def _hint(round_: Round, duty: Duty, calls: Iterable[str]) -> None:
    """A phrase must be learnable at a table where nobody knows it."""
    phrase, misses = duty.phrases[0].text, round_.table.misses
    if not any(f" {' '.join(words_of(phrase))} " in f" {' '.join(words_of(call))} " for call in calls):
        misses[duty.origin] = misses.get(duty.origin, 0) + 1
        if misses[duty.origin] >= MISSES_BEFORE_A_HINT:
            round_.events.append(Hinted(duty.seat, phrase, duty.gesture))
