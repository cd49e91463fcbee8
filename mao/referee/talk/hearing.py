"""Judges the speech of one line: what was owed, what was called out, and what is left over."""

from collections.abc import Sequence

from mao.core.calls import Call, CallKind
from mao.core.speech import Speech, words_of
from mao.core.speech.line import EXCUSED, LOOSE, OWED
from mao.core.table import DEAL, Duty, Offence
from mao.referee.accusations import hear_catchword
from mao.referee.effects.apply import apply_between_moves
from mao.referee.forecast import effects_for, own_duties
from mao.referee.judging import Judging
from mao.referee.penalties import for_duty, hint
from mao.referee.stock import deal_to
from mao.referee.talk.bans import broken_bans
from mao.referee.talk.choices import find_choice
from mao.referee.talk.duties import Met, match_any_words, match_duties, renamed, use_up, wording_of
from mao.rulebook.context import Context, Failure
from rules_dsl.words import Occasion, Type


def hear(
    judging: Judging,
    seat: int,
    speech: Speech,
    due: Sequence[Duty] = (),
    deadline: Sequence[Duty] = (),
    excused: Sequence[Duty] = (),
) -> list[Offence]:
    """Judge a line's speech, and return its offences.

    `due` is owed in this line. `deadline` holds the waiting duties whose last chance this is.
    `excused` is what a card that was sent back would have called for.
    """
    if not speech.text:
        return _offences(judging, [duty for duty in (*due, *deadline) if not duty.optional])
    if not deadline and _word_perfect(judging, speech, due):
        speech.said.claims = [OWED] * len(speech.said.claims)
        return []
    return _hear_closely(judging, seat, speech, due, deadline, excused)


def _offences(judging: Judging, missed: Sequence[Duty]) -> list[Offence]:
    """Return the offence for each missed duty. To be left behind in a race is none, though it loses the race."""
    if judging.unheard is not None:
        judging.unheard += missed
        return []
    for duty in missed:
        if duty.contest:
            _lose(judging, duty)
            hint(judging, duty)
    return [for_duty(duty) for duty in missed if not duty.contest]


def _word_perfect(judging: Judging, speech: Speech, due: Sequence[Duty]) -> bool:
    """Whether a line is just the choice or the phrase that was called for. Most are, and no ban touches those."""
    table = judging.table
    if table.waiting or table.late or table.uncalled or judging.rules.triggers[Occasion.SPEAKS]:
        return False
    if not due:
        return speech.is_all_owed
    duty = due[0]
    must_say = len(due) == len(duty.phrases) == 1 and not (duty.gesture or duty.optional or duty.naming)
    return must_say and speech.text == duty.phrases[0].text and not any(speech.said.claims)


def _hear_closely(
    judging: Judging,
    seat: int,
    speech: Speech,
    due: Sequence[Duty],
    deadline: Sequence[Duty],
    excused: Sequence[Duty],
) -> list[Offence]:
    table = judging.table
    offences, allowed = _speech_triggers(judging, seat, speech)
    waiting = [duty for duty in table.waiting if duty.seat == seat]
    owed = [*due, *deadline, *waiting, *allowed]
    met, missed = match_duties(speech, [duty for duty in owed if duty.phrases])
    repeats = [duty for duty, found in met if duty.naming and not use_up(table.named, duty, speech, found)]
    met, missed = [each for each in met if each[0] not in repeats], missed + repeats
    met += _said_late(judging, seat, speech, met)
    match_duties(speech, excused, excuse=True)
    if table.point_of_order is None:
        _hear_suit_race(judging, seat, speech, met)
    _answer_bad_call(judging, seat, speech)
    hear_catchword(judging, seat, speech)
    done = match_any_words(speech, [duty for duty in (*owed, *excused) if not duty.phrases])
    missed += [duty for duty in owed if not (duty.phrases or duty.optional or duty in done)]
    done += [duty for duty, _ in met]
    table.waiting = _without(table.waiting, done)
    offences += _offences(judging, _without(missed, waiting))
    for duty, _ in met:
        # The one player who is left in a race loses it.
        if duty.contest and len(left := _still_in(judging, duty)) == 1:
            _lose(judging, left[0])
    inside = table.point_of_order is not None
    if not (inside and judging.rules.free_speech):
        offences += _out_of_order(judging, seat, speech, met)
        lifted = [words_of(each.text) for duty, _ in met if not duty.optional for each in duty.phrases]
        offences += broken_bans(judging, seat, speech, lifted, may_talk=inside or table.stage is DEAL)
    return offences


def _without(duties: list[Duty], others: list[Duty]) -> list[Duty]:
    """Leave out those very duties, but not others that are equal to them."""
    identities = set(map(id, others))
    return [duty for duty in duties if id(duty) not in identities]


def _speech_triggers(judging: Judging, seat: int, speech: Speech) -> tuple[list[Offence], list[Duty]]:
    """Run the rules that speech sets off. What they allow the speaker counts for this very line."""
    table, rules = judging.table, judging.rules
    if not rules.triggers[Occasion.SPEAKS] or (table.point_of_order is not None and rules.free_speech):
        return [], []
    effects = effects_for(judging, Occasion.SPEAKS, seat, speech)
    allowed = [duty for duty in own_duties(judging, seat, effects) if duty.optional]
    rest = [each for each in effects if not (isinstance(each, Duty) and each.seat == seat and each.optional)]
    return apply_between_moves(judging, rest, seat), allowed


def _said_late(judging: Judging, seat: int, speech: Speech, met: Met) -> Met:
    """Settle the missed phrases that this line says late. One saying also meets a waiting duty of the same words."""
    table = judging.table
    catchable = [each.missed for each in table.uncalled if each.fine.when_caught and each.missed]
    late = [duty for duty in dict.fromkeys((*table.late, *catchable)) if duty.seat == seat and duty.phrases]
    if not late:
        return []
    covered = {wording_of(duty) for duty, _ in met}
    uncovered = [duty for duty in late if wording_of(duty) not in covered]
    said = [duty for duty, _ in match_duties(speech.copy(), uncovered)[0]]
    # A phrase said late and wrongly is only talk, so only the right ones are claimed.
    heard = match_duties(speech, said)[0]
    covered.update(map(wording_of, said))
    settled = {duty for duty in late if wording_of(duty) in covered}
    table.late = [duty for duty in table.late if duty not in settled]
    # Where it is left to the players, saying it first makes the offender safe.
    table.uncalled = [
        each for each in table.uncalled if not (each.fine.when_caught and each.missed in settled)
    ]
    return heard


def _hear_suit_race(judging: Judging, seat: int, speech: Speech, met: Met) -> None:
    table, said = judging.table, speech.said
    if not table.race:
        return
    # The mover must name their card, if that is owed, before they can call a suit.
    cards = [*table.pile[-1:], *(laid.face for laid in table.laid[-1:])]
    names = {words_of(renamed(judging, seat, card.name)) for card in cards}
    naming = [found for duty, found in met if not duty.optional and words_of(duty.phrases[0].text) in names]
    named_by = max((found.end for found in naming), default=0)
    too_early = []
    while call := find_choice(judging, seat, Type.SUIT, speech):
        found, suit = call
        said.mark(found, EXCUSED)
        if seat == table.race.mover and found.start < named_by:
            too_early.append(found)
        elif not table.race.won:
            table.suit, table.race = suit, table.race._replace(won=True)
    for found in too_early:
        said.mark(found, LOOSE)


def _answer_bad_call(judging: Judging, seat: int, speech: Speech) -> None:
    aggrieved = judging.table.aggrieved
    if seat in aggrieved and speech.said.take("bad call"):
        judging.remark("New rule…" if aggrieved[seat] else "The call stands.")


def _out_of_order(judging: Judging, seat: int, speech: Speech, met: Met) -> list[Offence]:
    """Return an offence for each owed phrase that had to come first or last, and didn't."""
    offences = []
    spans = [found for duty, found in met if not duty.gesture and found in speech.said.phrases]
    for clause in judging.rules.phrase_order if len(spans) > 1 else ():
        phrase, comes_first, price = clause.gives
        context, found = Context.of_top_card(judging.table, seat), speech.afresh().said.find(phrase)
        misplaced = found in spans and found != (min(spans) if comes_first else max(spans))
        if misplaced and clause.applies(context):
            call = Call(CallKind.NOT_FIRST if comes_first else CallKind.NOT_LAST, phrase)
            try:
                offences.append(Offence(seat, call, price(context), clause.rule))
            except Failure:
                continue
    return offences


def _lose(judging: Judging, duty: Duty) -> None:
    """End a race and deal its loser their cards. Those still in it may finish without blame."""
    assert duty.contest
    table, left = judging.table, _still_in(judging, duty)
    table.waiting = [
        each._replace(optional=True, contest=None) if each in left else each for each in table.waiting
    ]
    deal_to(judging, duty.seat, duty.contest.cards)


def _still_in(judging: Judging, duty: Duty) -> list[Duty]:
    return [
        each for each in judging.table.waiting if (each.origin, each.contest) == (duty.origin, duty.contest)
    ]
