"""Works out what a move would lead to, without touching the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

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
from mao.speech import Speech
from mao.speech.line import OWED
from mao.table import Duty, Laid
from rules_dsl.words import Type

# Given what is asked for, the choice.
Chooser = Callable[[Type], Any]


@dataclass(slots=True)
class Weighed:
    laid: list[Laid]
    effects: list[Effect]
    choices: Choices
    unanswered: list[Ask]


def set_off_by(round_: Round, seat: int, cards: tuple[Card, ...]) -> Sequence[Clause] | None:
    """The triggers that a play may set off. None for a group, or a card that may count as another."""
    table, rules = round_.table, round_.rules
    if len(cards) > 1 or cards[0] in rules.recast:
        return None
    played = rules.played_early if len(table.hands[seat]) > 2 else rules.played
    return played[cards[0], table.laid[-1].face, table.suit]


def weigh_play(
    round_: Round, seat: int, cards: tuple[Card, ...], speech: Speech, choose: Chooser | None = None
) -> Weighed:
    """Choices are heard in the speech, unless there is a chooser."""
    if set_off_by(round_, seat, cards) == ():
        return Weighed([Laid(cards[0], round_.table.suit, seat, cards[0])], [], NO_CHOICES, [])
    weighed = Weighed(*_effects_of(round_, moments(round_, seat, cards, NO_CHOICES, speech)), NO_CHOICES, [])
    asked: list[Type] = []
    while ask := _next_ask(weighed.effects, asked):
        asked.append(ask.thing)
        choice = choose(ask.thing) if choose else _heard(round_, seat, ask.thing, speech, weighed.effects)
        if choice is None:
            weighed.unanswered.append(ask)
            continue
        weighed.choices = {**weighed.choices, ask.thing: choice}
        if round_.rules.uses_choices:
            # A choice can change what a card counts as, and so what else it asks for.
            weighed.laid, weighed.effects = _effects_of(
                round_, moments(round_, seat, cards, weighed.choices, speech)
            )
    return weighed


def _next_ask(effects: Sequence[Effect], asked: Sequence[Type]) -> Ask | None:
    for effect in effects:
        if type(effect) is Ask and effect.thing not in asked:
            return effect
    return None


def _heard(round_: Round, seat: int, thing: Type, speech: Speech, effects: Sequence[Effect]) -> Any:
    """Choices are heard among the words that no duty has a use for."""
    trial = speech
    if duties := own_duties(round_, seat, effects) + [
        each for each in round_.table.waiting if each.seat == seat
    ]:
        trial = speech.copy()
        meet(trial, duties)
    found = find_choice(round_, seat, thing, trial)
    if found:
        speech.said.mark(found[0], OWED)
    return found[1] if found else None


def weigh_occasion(round_: Round, occasion: str, moment: Moment) -> list[Effect]:
    """The effects of anything other than a play."""
    clauses = round_.rules.on(occasion)
    return _settled(round_, moment, [clause for clause in clauses if clause.fits(moment)]) if clauses else []


def own_duties(round_: Round, seat: int, effects: Sequence[Effect]) -> list[Duty]:
    """What the mover owes in the same line."""
    duties = []
    for effect in effects:
        if type(effect) is Duty and effect.seat == seat and not effect.waits:
            duties.append(as_owed(round_, effect))
    return duties


def _effects_of(round_: Round, play: list[Moment]) -> tuple[list[Laid], list[Effect]]:
    laid: list[Laid] = []
    effects: list[Effect] = []
    written = play[0].written
    for moment in play:
        assert moment.card is not None
        acted = None
        if moment is play[-1] or round_.settings.group_effect == "every":
            moment.written = written
            acted, own = _acting(round_, moment, moment.card)
            written = moment.written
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
