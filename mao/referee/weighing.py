"""Works out what a move would lead to, without touching the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mao.cards import Card
from mao.events import Played
from mao.referee.choices import find_choice
from mao.referee.duties import meet
from mao.referee.effects import ActsAs, Ask, Effect, NextUp, resolved
from mao.referee.index import Clause
from mao.referee.legality import moments
from mao.referee.moment import NO_CHOICES, Choices, Moment
from mao.referee.phrasing import as_owed
from mao.referee.round import Round
from mao.referee.rulebook import gather
from mao.referee.turns import next_up, who_is_next
from mao.speech import SILENCE, Speech
from mao.speech.line import OWED
from mao.table import Duty, Laid
from rules_dsl.words import Type

# Given what is asked for, the choice.
Chooser = Callable[[Type], Any]


class Routine(NamedTuple):
    """All that a routine play comes to, once its words have been heard."""

    event: Played
    laid: Laid
    suit: str | None
    effects: Sequence[Effect]
    # If it has no effects.
    next_seat: int


@dataclass(slots=True)
class Weighed:
    """It may be kept as a precedent, so nothing but its routines is ever changed."""

    laid: Sequence[Laid]
    effects: Sequence[Effect]
    choices: Choices
    unanswered: Sequence[Ask]
    # Two things about the effects that every play needs to know.
    up: NextUp | None
    has_duties: bool
    # By the words that were said. None where those are no routine.
    routines: dict[str, Routine | None] = field(default_factory=dict)


def weigh_play(round_: Round, seat: int, cards: tuple[Card, ...], speech: Speech = SILENCE) -> Weighed:
    """With no choice made yet."""
    table = round_.table
    unusual = len(cards) > 1 or table.turns_to_miss or table.extra_turns or table.resumes_after is not None
    weighed = None if unusual else precedent(round_, seat, cards[0])
    return weighed or _weigh(round_, seat, cards, NO_CHOICES, speech)


def precedent(round_: Round, seat: int, card: Card) -> Weighed | None:
    """What this card always leads to from here, if its rules are steady. Turns must be in their usual order."""
    table = round_.table
    precedents = round_.rules.precedents[card, table.laid[-1].face, table.suit]
    if precedents is None:
        return None
    case = (seat, len(table.hands[seat]), table.direction, table.stride, table.names, tuple(table.ring))
    weighed: Weighed = precedents.get(case) or precedents.setdefault(case, _weigh(round_, seat, (card,)))
    return weighed


def with_choices(
    round_: Round,
    seat: int,
    cards: tuple[Card, ...],
    weighed: Weighed,
    speech: Speech,
    choose: Chooser | None = None,
) -> Weighed:
    """Answer what a play asks. Choices are heard in the speech, unless there is a chooser."""
    choices: dict[Type, Any] = {}
    missed: dict[Type, Ask] = {}
    asks = list(weighed.unanswered)
    while asks:
        ask = asks.pop(0)
        if ask.thing in choices or ask.thing in missed:
            continue
        choice = choose(ask.thing) if choose else _heard(round_, seat, ask.thing, speech, weighed.effects)
        if choice is None:
            missed[ask.thing] = ask
            continue
        choices[ask.thing] = choice
        if round_.rules.uses_choices:
            # A choice can change what a card counts as, and so what else it asks for.
            weighed = _weigh(round_, seat, cards, choices, speech)
            asks = list(weighed.unanswered)
    return Weighed(weighed.laid, weighed.effects, choices, [*missed.values()], weighed.up, weighed.has_duties)


def _heard(round_: Round, seat: int, thing: Type, speech: Speech, effects: Sequence[Effect]) -> Any:
    """Choices are heard among the words that no duty has a use for."""
    trial = speech
    duties = own_duties(round_, seat, effects)
    if duties or round_.table.waiting:
        trial = speech.copy()
        meet(trial, duties + [each for each in round_.table.waiting if each.seat == seat])
    found = find_choice(round_, seat, thing, trial)
    if found:
        speech.said.mark(found[0], OWED)
    return found[1] if found else None


def weigh_occasion(round_: Round, occasion: str, moment: Moment) -> list[Effect]:
    """The effects of anything other than a play."""
    clauses = round_.rules.on(occasion)
    return _settled(round_, moment, [clause for clause in clauses if clause.fits(moment)]) if clauses else []


def weigh_aside(round_: Round, occasion: str, seat: int, speech: Speech = SILENCE) -> list[Effect]:
    """The same, where the card in question is the top one."""
    if not round_.rules.on(occasion):
        return []
    moment = Moment.aside(round_.table, seat)
    moment.speech = speech
    return weigh_occasion(round_, occasion, moment)


def own_duties(round_: Round, seat: int, effects: Sequence[Effect]) -> list[Duty]:
    """What the mover owes in the same line."""
    duties = []
    for effect in effects:
        if type(effect) is Duty and effect.seat == seat and not effect.waits:
            duties.append(as_owed(round_, effect))
    return duties


def _weigh(
    round_: Round, seat: int, cards: tuple[Card, ...], choices: Choices = NO_CHOICES, speech: Speech = SILENCE
) -> Weighed:
    laid, effects = _effects_of(round_, moments(round_, seat, cards, choices, speech))
    asks = [effect for effect in effects if type(effect) is Ask]
    return Weighed(laid, effects, choices, asks, next_up(effects), Duty in map(type, effects))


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
