"""Works out what a move would lead to, without touching the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from mao.core.cards import Card
from mao.core.speech import SILENCE, Speech
from mao.core.speech.line import OWED
from mao.core.table import Duty, Laid
from mao.referee.judging import Judging
from mao.referee.legality import Objection, contexts
from mao.referee.talk.choices import find_choice
from mao.referee.talk.duties import as_owed, match_duties
from mao.referee.tolls import tolls_for
from mao.referee.turns import next_up, who_is_next
from mao.rulebook.clause_index import Clause
from mao.rulebook.compile_effects import Body
from mao.rulebook.context import NO_CHOICES, Choices, Context
from mao.rulebook.effects import ActsAs, Ask, Effect, NextUp, resolved
from mao.rulebook.rulebook import run_clauses
from rules_dsl.words import Occasion, Type

# Given what is asked for, the choice.
Chooser = Callable[[Type], Any]


@dataclass(slots=True)
class Forecast:
    """What a play would lead to. It may be cached and shared, so it is never changed."""

    laid: Sequence[Laid]
    effects: Sequence[Effect]
    choices: Choices
    # What the player has yet to name.
    unanswered: Sequence[Ask]
    next_up: NextUp | None
    # The objection that stands because the line lacks the words that the card's leave costs.
    unpaid: Objection | None = None


def forecast_play(judging: Judging, seat: int, cards: tuple[Card, ...], speech: Speech = SILENCE) -> Forecast:
    """Forecast a play before any choice is made. Bots ask about every card, so answers are cached where they can be."""
    table = judging.table
    memo = judging.forecast_cache[cards[0], table.laid[-1].face, table.suit]
    if (
        memo is None
        or len(cards) > 1
        or table.ring != judging.ring
        or table.turns_to_miss
        or table.extra_turns
        or table.resumes_after is not None
    ):
        return _forecast(judging, seat, cards, speech)
    position = (seat, len(table.hands[seat]), table.direction, table.stride)
    forecast: Forecast = memo.get(position) or memo.setdefault(position, _forecast(judging, seat, cards))
    return forecast


def _forecast(
    judging: Judging,
    seat: int,
    cards: tuple[Card, ...],
    speech: Speech = SILENCE,
    choices: Choices = NO_CHOICES,
) -> Forecast:
    play = contexts(judging, seat, cards, choices, speech)
    # Leave is judged before the card's own rules have remembered anything.
    tolls, unpaid = tolls_for(judging, play[0]) if play[0].card in judging.rules.tolled else ([], None)
    laid, effects = _effects_of(judging, play)
    asks = [effect for effect in effects if type(effect) is Ask]
    return Forecast(laid, tolls + effects, choices, asks, next_up(effects), unpaid)


def with_choices(
    judging: Judging,
    seat: int,
    cards: tuple[Card, ...],
    forecast: Forecast,
    speech: Speech,
    choose: Chooser | None = None,
) -> Forecast:
    """Answer what a play asks. Choices are heard in the speech, unless there is a chooser."""
    choices: dict[Type, Any] = {}
    missed: dict[Type, Ask] = {}
    asks = list(forecast.unanswered)
    while asks:
        ask = asks.pop(0)
        thing = ask.thing
        if thing in choices or thing in missed:
            continue
        choice = choose(thing) if choose else _heard_choice(judging, seat, thing, speech, forecast.effects)
        if choice is None:
            missed[thing] = ask
            continue
        choices[thing] = choice
        if judging.rules.uses_choices:
            # A choice can change what a card counts as, and so what else it asks for.
            forecast = _forecast(judging, seat, cards, speech, choices)
            asks = list(forecast.unanswered)
    return Forecast(
        forecast.laid, forecast.effects, choices, [*missed.values()], forecast.next_up, forecast.unpaid
    )


def _heard_choice(judging: Judging, seat: int, thing: Type, speech: Speech, effects: Sequence[Effect]) -> Any:
    """Return the choice that the line makes, among the words that no duty has a use for; or None."""
    trial = speech
    duties = own_duties(judging, seat, effects)
    if duties or judging.table.waiting:
        trial = speech.copy()
        match_duties(trial, duties + [each for each in judging.table.waiting if each.seat == seat])
    found = find_choice(judging, seat, thing, trial)
    if found:
        speech.said.mark(found[0], OWED)
    return found[1] if found else None


def effects_in(judging: Judging, occasion: Occasion, context: Context) -> list[Effect]:
    """Return the effects of an occasion other than a play."""
    clauses = [clause for clause in judging.rules.triggers[occasion] if clause.fits(context)]
    return _run_until_settled(judging, context, clauses)


def effects_for(judging: Judging, occasion: Occasion, seat: int, speech: Speech = SILENCE) -> list[Effect]:
    """Return the effects of an occasion other than a play, taking the top card as the card in question."""
    if not judging.rules.triggers[occasion]:
        return []
    context = Context.of_top_card(judging.table, seat)
    context.speech = speech
    return effects_in(judging, occasion, context)


def own_duties(judging: Judging, seat: int, effects: Sequence[Effect]) -> list[Duty]:
    """List the duties that the mover must meet in the same line."""
    duties = []
    for effect in effects:
        if type(effect) is Duty and effect.seat == seat and not effect.waits:
            duties.append(as_owed(judging, effect))
    return duties


def _effects_of(judging: Judging, play: list[Context]) -> tuple[list[Laid], list[Effect]]:
    laid: list[Laid] = []
    effects: list[Effect] = []
    written = play[0].written
    for context in play:
        assert context.card is not None
        acted = None
        if context is play[-1] or judging.settings.group_effect == "every":
            context.written = written
            acted, own = _effects_of_card(judging, context, context.card)
            written = context.written
            # A duty of the whole play, such as "Mau", is owed once however many cards act.
            effects += (
                [each for each in own if type(each) is not Duty or each not in effects] if effects else own
            )
        laid.append(Laid(context.card, context.suit, context.seat, acted))
    return laid, effects


def _effects_of_card(judging: Judging, context: Context, card: Card) -> tuple[Card, list[Effect]]:
    """Return the card whose rules this one runs, and their effects."""
    played, under, written = judging.rules.played, context.below[-1].face, context.written
    own = played[card, under, context.suit]
    effects = _run_until_settled(judging, context, own)
    for effect in reversed(effects):
        if type(effect) is ActsAs:
            # The rules about any card at all have already had their say, about this one.
            borrowed = [each for each in played[effect.card, under, context.suit] if each.cards is not None]
            both = {id(clause) for clause in (*own, *borrowed)}
            clauses = [each for each in played.clauses if id(each) in both]
            context.written = written
            return effect.card, _run_until_settled(judging, context, clauses)
    return card, effects


def _run_until_settled(judging: Judging, context: Context, clauses: Sequence[Clause[Body]]) -> list[Effect]:
    """Run the rules; and again, if they guessed wrong at who is next."""
    written = context.written
    effects = resolved(run_clauses(clauses, context))
    if context.upcoming and (truth := who_is_next(judging.table, context.seat, effects)) != context.upcoming:
        context.upcoming, context.written = truth, written
        effects = resolved(run_clauses(clauses, context))
    return effects
