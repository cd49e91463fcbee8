"""Works out what a move would lead to, without touching the table."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from mao.cards import Card
from mao.referee.choices import find_choice
from mao.referee.duties import meet
from mao.referee.effects import ActsAs, Ask, Effect, resolved
from mao.referee.index import Clause
from mao.referee.legality import moments
from mao.referee.moment import NO_CHOICES, Choices, Moment
from mao.referee.phrasing import as_owed
from mao.referee.round import Round
from mao.referee.rulebook import gather
from mao.referee.turns import who_is_next
from mao.speech import Claim, Speech
from mao.table import Duty, Laid
from rules_dsl.words import Type

# Given what is asked for and the effects so far, the choice; or None if none is made.
Chooser = Callable[[Type, Sequence[Effect]], Any]


class Weighed(NamedTuple):
    moments: list[Moment]
    laid: list[Laid]
    effects: list[Effect]
    choices: Choices
    unanswered: list[Ask]


def weigh_play(round_: Round, seat: int, cards: tuple[Card, ...], speech: Speech, choose: Chooser) -> Weighed:
    """A choice can change what a card counts as, and so what else it asks for. Go on until nothing is new."""
    choices = NO_CHOICES
    asked: dict[Type, Ask] = {}
    while True:
        play = moments(round_, seat, cards, choices, speech)
        laid, effects = _effects_of(round_, play)
        ask = next((each for each in effects if type(each) is Ask and each.thing not in asked), None)
        if ask is None:
            return Weighed(
                play, laid, effects, choices, [each for each in asked.values() if each.thing not in choices]
            )
        asked[ask.thing] = ask
        if (choice := choose(ask.thing, effects)) is not None:
            choices = {**choices, ask.thing: choice}


def from_speech(round_: Round, seat: int, speech: Speech) -> Chooser:
    """Choices are heard among the words that no duty has a use for."""

    def choose(thing: Type, effects: Sequence[Effect]) -> Any:
        trial = speech.copy()
        meet(
            trial, [*own_duties(round_, seat, effects), *(d for d in round_.table.waiting if d.seat == seat)]
        )
        found = find_choice(round_, seat, thing, trial)
        if found:
            speech.said.mark(found[0], Claim.OWED)
        return found[1] if found else None

    return choose


def weigh_occasion(round_: Round, occasion: str, moment: Moment) -> list[Effect]:
    """The effects of anything other than a play."""
    clauses = round_.rules.on(occasion)
    return _settled(round_, moment, [clause for clause in clauses if clause.fits(moment)]) if clauses else []


def own_duties(round_: Round, seat: int, effects: Sequence[Effect]) -> list[Duty]:
    """What the mover owes in the same line."""
    return [
        as_owed(round_, each)
        for each in effects
        if type(each) is Duty and each.seat == seat and not each.waits
    ]


def _effects_of(round_: Round, play: list[Moment]) -> tuple[list[Laid], list[Effect]]:
    laid: list[Laid] = []
    effects: list[Effect] = []
    written = unwritten = play[0].written
    for moment in play:
        assert moment.card is not None
        acted = None
        if moment is play[-1] or round_.settings.group_effect == "every":
            moment.written = written
            acted, own = _acting(round_, moment, moment.card)
            # Whether the play is legal is judged by what was remembered before it.
            written, moment.written = moment.written, unwritten
            # A duty of the whole play, such as "Mau", is owed once however many cards act.
            effects += (
                [each for each in own if type(each) is not Duty or each not in effects] if effects else own
            )
        laid.append(Laid(moment.card, moment.suit, moment.seat, acted))
    return laid, effects


def _acting(round_: Round, moment: Moment, card: Card) -> tuple[Card, list[Effect]]:
    """The card whose rules this one runs, and their effects."""
    played, under, written = round_.rules.played, moment.below[-1].face, moment.written
    own = played[card, under, moment.suit]
    effects = _settled(round_, moment, own)
    for effect in reversed(effects):
        if type(effect) is ActsAs:
            # The rules about any card at all have already had their say, about this one.
            borrowed = [each for each in played[effect.card, under, moment.suit] if each.cards is not None]
            both = {id(clause) for clause in (*own, *borrowed)}
            moment.written = written
            return effect.card, _settled(
                round_, moment, [each for each in played.clauses if id(each) in both]
            )
    return card, effects


def _settled(round_: Round, moment: Moment, clauses: Sequence[Clause]) -> list[Effect]:
    """Run the rules; and again, if they guessed wrong at who is next."""
    written = moment.written
    effects = resolved(gather(clauses, moment))
    if (
        moment.asked_who_is_next
        and (seat := who_is_next(round_.table, moment.seat, effects)) != moment.next_seat
    ):
        moment.next_seat, moment.written = seat, written
        effects = resolved(gather(clauses, moment))
    return effects
