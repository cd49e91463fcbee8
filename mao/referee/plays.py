"""A play of one card, or of a group."""

from mao.cards import Card
from mao.errors import ChoiceNeeded
from mao.events import Played
from mao.referee import calls
from mao.referee.choices import choice_words, options
from mao.referee.effects import RACE, Deed
from mao.referee.legality import against_playing
from mao.referee.outcome import apply
from mao.referee.round import Round
from mao.referee.turns import move_on
from mao.referee.verdicts import close, send_back, stand, stands_anyway
from mao.referee.weighing import Weighed, own_duties, weigh_play, with_choices
from mao.speech import Phrase, Speech
from mao.speech.line import EXCUSED
from mao.table import Duty, Offence
from rules_dsl.words import SUITS, Type


def play(round_: Round, seat: int, cards: tuple[Card, ...], speech: Speech) -> bool:
    """Judged in this order: turn, legality, choices, the rules it triggers, speech, penalties."""
    table = round_.table
    weighed = weigh_play(round_, seat, cards, speech)
    if weighed.unanswered:
        weighed = with_choices(round_, seat, cards, weighed, speech)
    against = against_playing(round_, seat, cards, weighed.choices, speech)
    if against and not stands_anyway(round_, against, cards):
        round_.events.append(Played(seat, cards, speech.text, stood=False))
        send_back(
            round_, calls.for_objection(round_, seat, against), speech, excuses(round_, seat, weighed, speech)
        )
        return False
    last_card = len(cards) == len(table.hands[seat])
    unanswered = () if last_card else weighed.unanswered
    if unanswered and not round_.rules.secret:
        thing = unanswered[0].thing
        words = [choice_words(round_, seat, thing, option) for option in options(round_, seat, thing)]
        raise ChoiceNeeded(thing.value, words, "+".join(card.code.lower() for card in cards))

    round_.events.append(Played(seat, cards, speech.text))
    offences, deadline = stand(round_, seat, against)
    if last_card and round_.settings.enforcement == "referee":
        # Where only some rules are left to the players, only a win that itself breaks one stays open.
        table.uncalled = []
    _lay(round_, seat, cards, weighed)
    answered = table.debts.pop(table.turn, 0)
    if weighed.effects:
        offences += apply(round_, weighed.effects, seat, answered=answered, last_card=last_card)
    move_on(round_, seat, weighed.up)
    if against:
        # If it is called it will be sent back, and then its phrases were never owed.
        close(round_, seat, speech, offences, (), deadline, _excused_phrases(round_, seat, weighed, speech))
    else:
        for ask in unanswered:
            offences.append(Offence(seat, f"Failure to name {ask.thing.value}", rule=ask.rule))
        due = own_duties(round_, seat, weighed.effects) if weighed.has_duties else ()
        close(round_, seat, speech, offences, due, deadline)
    return True


def excuses(round_: Round, seat: int, weighed: Weighed, speech: Speech) -> list[Duty]:
    """What a card that was sent back would have called for."""
    duties = _excused_phrases(round_, seat, weighed, speech)
    if any(isinstance(effect, Deed) and effect.words == RACE for effect in weighed.effects):
        duties.append(Duty(seat, tuple(map(Phrase.of, SUITS)), optional=True))
    return duties


def _excused_phrases(round_: Round, seat: int, weighed: Weighed, speech: Speech) -> list[Duty]:
    """A card's choices stop being owed, and are only excused too."""
    if weighed.choices:
        speech.said.claims = [min(claim, EXCUSED) for claim in speech.said.claims]
    return own_duties(round_, seat, weighed.effects)


def _lay(round_: Round, seat: int, cards: tuple[Card, ...], weighed: Weighed) -> None:
    table = round_.table
    hand = table.hands[seat]
    for card in cards:
        hand.remove(card)
    table.pile += cards
    table.laid += weighed.laid
    table.suit = weighed.laid[-1].face.suit
    if weighed.choices:
        table.suit = weighed.choices.get(Type.SUIT, table.suit)
    table.idle_moves = table.draws_in_a_row = table.stuck = 0
    table.last_drawer = None
    if table.doubled_by == seat:
        table.doubled_by = None
    if not hand:
        table.finishers.append(seat)
    round_.happened("a hand changes size", seat)
