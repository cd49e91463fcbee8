"""A play of one card, or of a group."""

from mao.core.calls import Call, CallKind
from mao.core.cards import Card
from mao.core.events import Played
from mao.core.speech import Phrase, Speech
from mao.core.speech.line import EXCUSED
from mao.core.table import Duty, Naming, Offence
from mao.errors import ChoiceNeeded
from mao.referee.effects.apply import apply
from mao.referee.forecast import Forecast, forecast_play, own_duties, with_choices
from mao.referee.judging import Judging
from mao.referee.legality import against_playing
from mao.referee.moves.shared_steps import accept_move, finish_move, send_back, stands_anyway
from mao.referee.talk.choices import choice_words, options
from mao.referee.talk.duties import as_owed
from mao.referee.turns import move_on
from mao.rulebook.effects import starts_a_race
from rules_dsl.words import SUITS, Occasion, Type


def play(judging: Judging, seat: int, cards: tuple[Card, ...], speech: Speech) -> bool:
    """Judge a play (turn, legality, choices, rules, speech, then penalties), and return whether it stands."""
    table = judging.table
    forecast = forecast_play(judging, seat, cards, speech)
    if forecast.unanswered:
        forecast = with_choices(judging, seat, cards, forecast, speech)
    against = against_playing(judging, seat, cards, forecast.choices, speech) or forecast.unpaid
    if against and not stands_anyway(judging, against, cards):
        judging.events.append(Played(seat, cards, speech.text, stood=False))
        send_back(judging, seat, against, speech, excuses(judging, seat, forecast, speech))
        return False
    last_card = len(cards) == len(table.hands[seat])
    unanswered = () if last_card else forecast.unanswered
    if unanswered and not judging.rules.secret:
        raise _choice_needed(judging, seat, cards, unanswered[0].thing)

    judging.events.append(Played(seat, cards, speech.text))
    offences, deadline = accept_move(judging, seat, against)
    if last_card and judging.settings.enforcement == "referee":
        # Where only some rules are left to the players, only a win that itself breaks one stays open.
        table.uncalled = []
    _lay(judging, seat, cards, forecast)
    answered = table.debts.pop(table.turn, 0)
    if forecast.effects:
        offences += apply(judging, forecast.effects, seat, answered, last_card)
    move_on(judging, seat, forecast.next_up)
    if against:
        # If it is called it will be sent back, and then its phrases were never owed.
        excused = _excused_phrases(judging, seat, forecast, speech)
        finish_move(judging, seat, speech, offences, (), deadline, excused)
    else:
        for ask in unanswered:
            if judging.unheard is None:
                offences.append(Offence(seat, Call(CallKind.UNNAMED, ask.thing.value), rule=ask.rule))
            else:
                judging.unheard.append(Duty(seat, (), naming=Naming(ask.thing.value, (), no_repeats=False)))
        due = own_duties(judging, seat, forecast.effects) if forecast.effects else ()
        finish_move(judging, seat, speech, offences, due, deadline)
    return True


def _choice_needed(judging: Judging, seat: int, cards: tuple[Card, ...], thing: Type) -> ChoiceNeeded:
    words = [choice_words(judging, seat, thing, option) for option in options(judging, seat, thing)]
    return ChoiceNeeded(thing.value, words, "+".join(card.code.lower() for card in cards))


def excuses(judging: Judging, seat: int, forecast: Forecast, speech: Speech) -> list[Duty]:
    """List what a card that was sent back would have called for, so that saying it isn't penalised too."""
    duties = _excused_phrases(judging, seat, forecast, speech)
    if any(map(starts_a_race, forecast.effects)):
        duties.append(Duty(seat, tuple(map(Phrase.of, SUITS)), optional=True))
    return duties


def _excused_phrases(judging: Judging, seat: int, forecast: Forecast, speech: Speech) -> list[Duty]:
    """List the mover's duties in a play that may be sent back, and mark its choices as excused rather than owed."""
    if forecast.choices:
        speech.said.claims = [min(claim, EXCUSED) for claim in speech.said.claims]
    return [as_owed(judging, each) for each in forecast.effects if type(each) is Duty and each.seat == seat]


def _lay(judging: Judging, seat: int, cards: tuple[Card, ...], forecast: Forecast) -> None:
    table = judging.table
    hand = table.hands[seat]
    for card in cards:
        hand.remove(card)
    table.pile += cards
    table.laid += forecast.laid
    table.suit = forecast.laid[-1].face.suit
    if forecast.choices:
        table.suit = forecast.choices.get(Type.SUIT, table.suit)
    table.idle_moves = table.draws_in_a_row = table.stuck = 0
    table.last_drawer = None
    table.own_draws.pop(seat, None)
    if table.doubled_by == seat:
        table.doubled_by = None
    if not hand:
        table.finishers.append(seat)
    judging.happened(Occasion.HAND_CHANGES_SIZE, seat)
