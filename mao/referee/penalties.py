"""Turns offences into penalties."""

from collections.abc import Iterable, Sequence

from mao.core.calls import Call, CallKind
from mao.core.events import Hinted, Penalised, Spared
from mao.core.speech import words_of
from mao.core.table import Duty, Offence, Penalty, Table
from mao.referee.judging import Judging
from mao.referee.legality import Fault, Objection
from mao.referee.stock import take
from mao.referee.talk.duties import unused_phrases
from rules_dsl.lists import LISTS
from rules_dsl.words import Occasion

MISSES_BEFORE_A_HINT = 3
_WHOLE_GAME = "game"
# The table is saved at every line, so it keeps only so many of an offence that is made again and again.
_MOST_REPEATS = 20

_CALLS = {
    Fault.OUT_OF_TURN: CallKind.OUT_OF_TURN,
    Fault.IN_DEBT: CallKind.UNPAID_DEBT,
    Fault.MAY_NOT_DRAW: CallKind.FAILURE_TO_PLAY,
    Fault.NOTHING_TO_END: CallKind.FAILURE_TO_PLAY,
}


def for_objection(judging: Judging, seat: int, objection: Objection) -> Offence:
    rule = judging.table.turn_rule if objection.fault is Fault.OUT_OF_TURN else 0
    call = Call(_CALLS.get(objection.fault, CallKind.BAD_CARD))
    return Offence(seat, call, objection.fine, objection.clause.rule if objection.clause else rule)


def for_duty(duty: Duty) -> Offence:
    if duty.naming:
        call = Call(CallKind.UNNAMED, duty.naming.title)
    elif not duty.phrases:
        call = Call(CallKind.NO_GESTURE if duty.gesture else CallKind.NO_WORDS)
    elif duty.gesture:
        # A gesture called "play" makes a call that is already in use.
        call = Call.worded(str(Call(CallKind.MISSED_GESTURE, duty.phrases[0].text)))
    else:
        call = Call(CallKind.MISSED_PHRASE, duty.phrases[0].text)
    return Offence(duty.seat, call, duty.fine, duty.rule, duty)


def for_duty_again(duty: Duty) -> Offence:
    words = duty.phrases[0].text
    deed = f"name {duty.naming.title}" if duty.naming else words if duty.gesture else f"say '{words}'"
    return Offence(duty.seat, Call(CallKind.REPEATED, deed), rule=duty.rule)


def report(judging: Judging, offences: Iterable[Offence]) -> None:
    """Penalise each offence, or keep quiet about those that are left to the players."""
    for offence in offences:
        if not (offence.fine.when_caught or judging.settings.enforcement == "players"):
            penalise(judging, offence)
        elif judging.table.uncalled[-4 * _MOST_REPEATS :].count(offence) < _MOST_REPEATS:
            judging.table.uncalled.append(offence)


def penalise(judging: Judging, offence: Offence) -> None:
    table, settings, seat = judging.table, judging.settings, offence.seat
    calls, limit = _calls_for(offence), settings.hand_limit
    for call in calls:
        room = offence.fine.cards if limit is None else limit - len(table.hands[seat])
        cards = take(judging, seat, min(offence.fine.cards, room))
        table.new_penalties += [(seat, card) for card in cards]
        if table.rewind and cards:
            table.given_since.append((seat, len(cards)))
        public = Call(CallKind.TERSE) if settings.calls == "terse" else call
        rule = offence.rule if settings.masquerade else 0
        spared = None if cards else _why_no_cards(offence, room)
        judging.events.append(Penalised(seat, len(cards), public, rule, spared))
        judging.happened(Occasion.PENALISED, seat)
        penalty = Penalty(seat, tuple(cards), public, offence.rule)
        if cards or (offence.rule and penalty not in table.penalties[-_MOST_REPEATS:]):
            table.penalties.append(penalty)
    table.aggrieved[seat] = offence.rule or table.aggrieved.get(seat, 0)
    if offence.rule:
        table.caught[offence.rule, seat] = table.caught.get((offence.rule, seat), 0) + 1
    if offence.missed and offence.missed.phrases:
        hint(judging, offence.missed, calls)


def _calls_for(offence: Offence) -> list[Call]:
    return [*map(Call.worded, offence.fine.calls)] or [offence.call]


def _why_no_cards(offence: Offence, room: int) -> Spared:
    if offence.fine.cards <= 0:
        return Spared.WARNING
    return Spared.HAND_LIMIT if room <= 0 else Spared.NO_CARDS


def hint(judging: Judging, duty: Duty, calls: Sequence[Call] = ()) -> None:
    """Count a missed phrase, and let it slip if it has been missed often and its calls don't tell it.

    Where nobody knows the game, all of the game's own phrases share one count, so that a rare one comes out too.
    """
    table, misses = judging.table, judging.table.misses
    shared = table.is_untaught and not duty.rule
    is_told = _is_told(table, duty, calls)
    if judging.settings.calls != "terse" and (shared or not is_told):
        key = _WHOLE_GAME if shared else duty.origin
        misses[key] = misses.get(key, 0) + 1
        if misses[key] >= MISSES_BEFORE_A_HINT and not is_told:
            judging.events.append(Hinted(duty.seat, _phrase_of(table, duty), duty.gesture))


def would_be_told(judging: Judging, duty: Duty) -> bool:
    """Whether missing a duty would tell the table what was owed, or it knows that already."""
    if not judging.rules.secret:
        return True
    settings = judging.settings
    is_called = settings.calls != "terse" and settings.enforcement == "referee" and not duty.fine.when_caught
    return is_called and (not duty.phrases or _is_told(judging.table, duty, _calls_for(for_duty(duty))))


def _is_told(table: Table, duty: Duty, calls: Sequence[Call]) -> bool:
    # Anybody can name a planet, but a rule's own list has to be learned.
    clue = duty.naming.title if duty.naming and duty.naming.title in LISTS else _phrase_of(table, duty)
    return any(f" {' '.join(words_of(clue))} " in f" {' '.join(words_of(str(call)))} " for call in calls)


def _phrase_of(table: Table, duty: Duty) -> str:
    return duty.phrases[unused_phrases(table.named, duty)[0]].text
