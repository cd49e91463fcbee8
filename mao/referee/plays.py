"""A play, a draw, a pass, and the clock running out. Each returns whether the move stood."""

from collections.abc import Sequence

from mao.cards import Card
from mao.errors import ChoiceNeeded, Refused
from mao.events import Drew, Passed, Played, TimeRanOut
from mao.referee import calls
from mao.referee.accusations import close_window, let_it_stand
from mao.referee.choices import choice_words, options
from mao.referee.deeds import give_for_the_slow
from mao.referee.effects import RACE, Deed, Effect
from mao.referee.hearing import hear
from mao.referee.legality import Fault, Objection, objection, playable
from mao.referee.moment import Moment
from mao.referee.opening import name_opening_suit
from mao.referee.outcome import apply, run_at_once
from mao.referee.reasons import reason
from mao.referee.round import Occasion, Round
from mao.referee.rulebook import newest
from mao.referee.stock import can_draw, deal_to, take
from mao.referee.turns import end_turn, give_up_turn, move_on, next_up
from mao.referee.weighing import Weighed, from_speech, own_duties, weigh_occasion, weigh_play
from mao.speech import Claim, Phrase, Speech
from mao.table import Duty, Offence, Stage
from rules_dsl.words import SUITS, Type

_MOST_DRAWN = {"one": 1, "up-to-three": 3}


def play(round_: Round, seat: int, cards: tuple[Card, ...], speech: Speech) -> bool:
    """Judged in this order: turn, legality, choices, the rules it triggers, speech, penalties."""
    table = round_.table
    weighed = weigh_play(round_, seat, cards, speech, from_speech(round_, seat, speech))
    against = objection(round_, weighed.moments)
    if against and not _stands_anyway(round_, against, cards):
        round_.events.append(Played(seat, cards, speech.text, stood=False))
        _send_back(
            round_, calls.for_objection(round_, seat, against), speech, excuses(round_, seat, weighed, speech)
        )
        return False
    last_card = len(cards) == len(table.hands[seat])
    unanswered = [] if last_card else weighed.unanswered
    if unanswered and not round_.rules.secret:
        thing = unanswered[0].thing
        words = [choice_words(round_, seat, thing, option) for option in options(round_, seat, thing)]
        raise ChoiceNeeded(thing.value, words, "+".join(card.code.lower() for card in cards))

    round_.events.append(Played(seat, cards, speech.text))
    offences, deadline = _stand(round_, seat, against)
    _lay(round_, seat, cards, weighed)
    answered = table.debts.pop(table.turn, 0)
    if weighed.effects:
        offences += apply(round_, weighed.effects, seat, answered=answered, last_card=last_card)
    move_on(round_, seat, next_up(weighed.effects))
    if against:
        # If it is called it will be sent back, and then its phrases were never owed.
        _close(round_, seat, speech, offences, (), deadline, excuses(round_, seat, weighed, speech))
    else:
        offences += [Offence(seat, f"Failure to name {ask.thing.value}", rule=ask.rule) for ask in unanswered]
        _close(round_, seat, speech, offences, own_duties(round_, seat, weighed.effects), deadline)
    return True


def draw(round_: Round, seat: int, speech: Speech) -> bool:
    table = round_.table
    against = against_drawing(round_, seat)
    if against and not _stands_anyway(round_, against):
        round_.events.append(Drew(seat, 0, speech.text, stood=False))
        _send_back(round_, calls.for_objection(round_, seat, against), speech)
        return False
    place = len(round_.events)
    offences, deadline = _stand(round_, seat, against)
    table.turn = seat
    cards, effects = _pay(round_, seat, speech) if seat in table.debts else _draw(round_, seat, speech)
    round_.events.insert(place, Drew(seat, cards, speech.text))
    table.idle_moves += 1
    offences += apply(round_, effects, seat)
    up = next_up(effects)
    if up or table.stage is Stage.FRESH:
        move_on(round_, seat, up)
    _close(round_, seat, speech, offences, own_duties(round_, seat, effects), deadline)
    return True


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
    if against and not _stands_anyway(round_, against):
        round_.events.append(Passed(seat, speech.text, stood=False))
        _send_back(round_, calls.for_objection(round_, seat, against), speech)
        if against.fault is Fault.NOTHING_TO_END:
            _fail_to_play(round_)
        return False
    round_.events.append(Passed(seat, speech.text))
    moment = Moment.aside(table, seat)
    moment.speech = speech
    effects = weigh_occasion(round_, "a player passes", moment)
    offences, deadline = _stand(round_, seat, against, plays_or_draws=False)
    table.turn = seat
    table.idle_moves += 1
    offences += apply(round_, effects, seat)
    if up := next_up(effects):
        move_on(round_, seat, up)
    else:
        give_up_turn(round_)
    _close(round_, seat, speech, offences, own_duties(round_, seat, effects), deadline, plays_or_draws=False)
    return True


def time_out(round_: Round) -> None:
    table, settings = round_.table, round_.settings
    round_.events.append(TimeRanOut())
    unsaid = [duty for duty in table.late if not duty.fine.when_caught]
    if table.gifts:
        give_for_the_slow(round_)
    elif table.stage is Stage.NAMING:
        name_opening_suit(round_, None)
    elif unsaid and settings.insist and settings.enforcement == "referee":
        for duty in unsaid:
            calls.penalise(
                round_, Offence(duty.seat, f"Repeated failure to {calls.deed_of(duty)}", rule=duty.rule)
            )
    else:
        calls.penalise(round_, Offence(table.turn, calls.FAILURE_TO_PLAY, rule=table.turn_rule))
        _fail_to_play(round_)


def against_drawing(round_: Round, seat: int) -> Objection | None:
    table = round_.table
    if table.gifts or table.stage is Stage.NAMING:
        return Objection(Fault.OUT_OF_TURN)
    if seat != table.turn:
        leave = round_.rules.on("drawing out of turn")
        free = leave and not table.debts and newest(leave, Moment.aside(table, seat))
        return None if free else Objection(Fault.OUT_OF_TURN)
    return None if table.stage in (Stage.FRESH, Stage.AGAIN) else Objection(Fault.MAY_NOT_DRAW)


def against_passing(round_: Round, seat: int) -> Objection | None:
    table = round_.table
    if seat != table.turn or table.gifts or table.stage is Stage.NAMING:
        return Objection(Fault.OUT_OF_TURN)
    if table.stage is Stage.DREW and (
        round_.settings.play_after_drawing == "may" or not playable(round_, seat)
    ):
        return None
    return None if table.stage in (Stage.PLAYING_ON, Stage.FACING_SKIP) else Objection(Fault.NOTHING_TO_END)


def excuses(round_: Round, seat: int, weighed: Weighed, speech: Speech) -> list[Duty]:
    """What a card would have called for. Its choices stop being owed, and are only excused too."""
    if weighed.choices:
        speech.said.claims = [min(claim, Claim.EXCUSED) for claim in speech.said.claims]
    duties = own_duties(round_, seat, weighed.effects)
    if any(isinstance(effect, Deed) and effect.words == RACE for effect in weighed.effects):
        duties.append(Duty(seat, tuple(map(Phrase.of, SUITS)), optional=True))
    return duties


def _stands_anyway(round_: Round, against: Objection, cards: tuple[Card, ...] = ()) -> bool:
    """A wrong move stands if the players enforce, is refused in an open game, and else is sent back."""
    table = round_.table
    if round_.settings.enforcement == "players" and not (table.gifts or table.stage is Stage.NAMING):
        return True
    if not round_.rules.secret:
        raise Refused(reason(round_, against, cards))
    return False


def _send_back(round_: Round, offence: Offence, speech: Speech, excused: Sequence[Duty] = ()) -> None:
    calls.penalise(round_, offence)
    calls.report(round_, hear(round_, offence.seat, speech, excused=excused))


def _stand(
    round_: Round, seat: int, against: Objection | None, *, plays_or_draws: bool = True
) -> tuple[list[Offence], list[Duty]]:
    """A move stands, and closes what the last one left open. Returns its offences and the duties now due."""
    table = round_.table
    if plays_or_draws and round_.rules.left_to_players:
        close_window(round_, seat)
    offences = []
    if against:
        let_it_stand(round_, seat)
        offences.append(calls.for_objection(round_, seat, against))
    deadline = []
    if table.waiting:
        deadline = [duty for duty in table.waiting if duty.seat == seat]
        table.waiting = [duty for duty in table.waiting if duty.seat != seat]
    if plays_or_draws:
        table.race, table.turn_rule, table.aggrieved, table.declined = None, 0, {}, []
    table.hurried.pop(seat, None)
    return offences, deadline


def _close(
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
    if table.stage is Stage.PLAYING_ON and not table.gifts and not playable(round_, seat):
        end_turn(round_, seat)


def _lay(round_: Round, seat: int, cards: tuple[Card, ...], weighed: Weighed) -> None:
    table = round_.table
    hand = table.hands[seat]
    for card in cards:
        hand.remove(card)
    table.pile += cards
    table.laid += weighed.laid
    table.suit = weighed.choices.get(Type.SUIT) or weighed.laid[-1].face.suit
    table.idle_moves = table.draws_in_a_row = table.stuck = 0
    table.last_drawer = None
    if table.doubled_by == seat:
        table.doubled_by = None
    if not hand:
        table.finishers.append(seat)
    round_.happened("a hand changes size", seat)


def _pay(round_: Round, seat: int, speech: Speech) -> tuple[int, list[Effect]]:
    """Leaves the stage fresh if the turn is over."""
    table = round_.table
    paid = len(take(round_, seat, table.debts[seat]))
    moment = Moment.aside(table, seat)
    moment.speech = speech
    effects = weigh_occasion(round_, "a debt is paid", moment)
    del table.debts[seat]
    table.stage = Stage.AGAIN if round_.settings.play_after_paying else Stage.FRESH
    return paid, effects


def _draw(round_: Round, seat: int, speech: Speech) -> tuple[int, list[Effect]]:
    """Leaves the stage fresh if the turn is over."""
    table, settings = round_.table, round_.settings
    table.stuck = 0 if can_draw(table) or playable(round_, seat) else table.stuck + 1
    table.stage, table.last_drawer, table.drawn = Stage.DREW, seat, ()
    most = _MOST_DRAWN.get(settings.draw)
    while len(table.drawn) != most and (cards := take(round_, seat, 1)):
        table.drawn += (cards[0],)
        if most != 1 and cards[0] in playable(round_, seat):
            break
    effects = weigh_draw(round_, seat, table.drawn[-1] if table.drawn else None, speech)
    if not table.drawn:
        # No card came, so no rule runs; but the player can't be blamed for saying what they would have.
        effects = [duty._replace(optional=True) for duty in own_duties(round_, seat, effects)]
    table.draws_in_a_row += 1
    if settings.play_after_drawing == "no" or not playable(round_, seat):
        table.stage = Stage.FRESH
    return len(table.drawn), effects


def weigh_draw(round_: Round, seat: int, card: Card | None, speech: Speech) -> list[Effect]:
    if not round_.rules.on("drawn"):
        return []
    moment = Moment(round_.table, seat, card, round_.table.laid, round_.table.suit)
    moment.speech = speech
    return weigh_occasion(round_, "drawn", moment)


def _fail_to_play(round_: Round) -> None:
    table = round_.table
    if round_.settings.timeout == "passes":
        table.stuck = 0 if can_draw(table) or playable(round_, table.turn) else table.stuck + 1
        table.idle_moves += 1
        table.hurried.pop(table.turn, None)
        if table.stage is not Stage.FACING_SKIP:
            deal_to(round_, table.turn, table.debts.pop(table.turn, 0))
        give_up_turn(round_)
