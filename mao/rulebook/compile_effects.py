"""Compiles the body of a `when` to a closure that returns effects."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar, assert_never

from mao.core.calls import Call, CallKind
from mao.core.cards import VALUES, Card, card_of
from mao.core.moves import LEFT, RIGHT
from mao.core.settings import MOST_PLAYERS
from mao.core.speech import Phrase, words_of
from mao.core.table import Contest, Duty, Fine, Naming, Offence
from mao.rulebook import effects as e
from mao.rulebook.compile_values import (
    Scope,
    compile_key,
    compile_laid,
    compile_or_nothing,
    compile_phrase,
    compile_value,
)
from mao.rulebook.context import Context, Failure, Lapse, or_fail
from mao.rulebook.facts import Lookup
from rules_dsl import tree as t
from rules_dsl.words import FactName as F
from rules_dsl.words import Occasion, Payment, Type

T = TypeVar("T")
Body = Callable[[Context], Sequence[e.Effect]]
# The facts that tell something of a card that has just been drawn.
_ABOUT_THE_CARD = (
    *(F.CARD, F.RANK, F.SUIT, F.COLOUR, F.VALUE, F.PRINTED_CARD, F.FIRST_CARD),
    *(F.HIGHEST_VALUE_IN_HAND, F.LOWEST_VALUE_IN_HAND, F.SUIT_STREAK, F.RANK_STREAK, F.COLOUR_STREAK),
)


def compile_body(when: t.When, scope: Scope) -> Body:
    # A duty that the mover couldn't have known of when they typed can wait until their next move.
    drawn = when.trigger.occasion is Occasion.DRAWN
    blind = (drawn and _needs_the_drawn_card(scope.written or when)) or looks_in_other_hands(when)
    steps = []
    for place, effect in enumerate(when.effects, 1):
        own = scope.followed_by(when.effects[place:])._replace(guards_a_skip=isinstance(effect, t.Skip))
        steps.append((compile_value(effect.test, own) if effect.test else None, _effect(effect, own, blind)))

    def run(context: Context) -> list[e.Effect]:
        effects: list[e.Effect] = []
        for test, step in steps:
            try:
                if test is None or test(context):
                    effects += step(context)
            except Lapse:
                continue
        return effects

    return run


def compile_toll(tolls: Sequence[t.Toll], scope: Scope) -> Body | None:
    """Compile the price of leave to the duties and the draw that pay it, or return None if it is free."""
    steps = [_effect(_payment(toll), scope, blind=False) for toll in tolls]
    return (lambda c: [effect for step in steps for effect in step(c)]) if steps else None


def _payment(toll: t.Toll) -> t.Effect:
    match toll.payment:
        case Payment.SAYING | Payment.DOING:
            return t.Say(t.THE_PLAYER, (toll.value,), gesture=toll.payment is Payment.DOING, at=toll.at)
        case Payment.DRAWING:
            return t.Draw(t.THE_PLAYER, toll.value)
    assert_never(toll.payment)


def looks_in_other_hands(tree: object) -> bool:
    """Whether a tree asks which cards are held by anyone but the player."""
    return any(
        isinstance(node, t.Holder) or (isinstance(node, t.Holds | t.HoldsLike) and node.who != t.THE_PLAYER)
        for node in t.walk(tree)
    )


def compile_fine(price: t.Price, scope: Scope) -> Callable[[Context], Fine]:
    if not (price.cards or price.calls):
        usual = Fine(when_caught=price.when_caught)
        return lambda c: usual
    cards = _count(price.cards or t.Number(1), scope)
    calls = [compile_phrase(call, scope) for call in price.calls]
    return lambda c: Fine(cards(c), tuple([call(c).text for call in calls]), price.when_caught)


def _needs_the_drawn_card(when: t.Sentence) -> bool:
    """Whether a rule about drawing depends on the card, which nobody knows in the line that draws it."""
    return any(
        isinstance(node, t.Holds | t.HoldsLike | t.Streak)
        or (isinstance(node, t.Trigger) and node.occasion is Occasion.DRAWN and node.cards != t.ANY_CARD)
        or (isinstance(node, t.Fact) and node.name in _ABOUT_THE_CARD)
        for node in t.walk(when)
    )


def _effect(effect: t.Effect, scope: Scope, blind: bool) -> Body:
    rule = scope.rule
    match effect:
        case t.Say():
            return _duties(effect, scope, blind)
        case t.NameFrom():
            return _naming(effect, scope, blind)
        case t.LastTo():
            return _contest(effect, scope)
        case t.Announce(phrase):
            words = compile_phrase(phrase, scope)
            return lambda c: [e.Announce(words(c).text)]
        case t.Skip(count):
            skips = _count(count, scope)
            return lambda c: [e.NextUp(rule, skips(c), skip=id(effect))]
        case t.Stride(count):
            seats = _count(count, scope, least=1)
            return lambda c: [e.Stride(seats(c))]
        case t.Reverse():
            return lambda c: [e.Reverse(rule)]
        case t.PlayGoes(clockwise):
            return lambda c: [e.Reverse(rule, LEFT if clockwise else RIGHT)]
        case t.Miss(who, count):
            return _to_each(who, scope, e.Miss, _count(count, scope))
        case t.TableActs(table_action):
            return lambda c: [e.TableActs(table_action, c.seat)]
        case t.Draw(who, count):
            return _to_each(who, scope, e.Deal, _count(count, scope))
        case t.Owe(who, count, more):
            return _to_each(who, scope, lambda seat, cards: e.Debt(seat, cards, more), _count(count, scope))
        case t.Penalise(who, calls):
            fine = compile_fine(t.Price(calls=calls), scope)
            return _to_each(
                who, scope, lambda seat, price: Offence(seat, Call(CallKind.HOUSE_RULE), price, rule), fine
            )
        case t.Hurry(who, seconds):
            return _to_each(who, scope, e.Hurry, _count(seconds, scope, least=1))
        case t.PlaysNext(who, how):
            seat = compile_value(who, scope)
            return lambda c: [e.NextUp(rule, seat=seat(c), playing_on=how == "may play on")]
        case t.PlayerActs(who, action, other):
            partner = compile_value(other or t.Fact(F.NOTHING), scope)
            return _to_each(who, scope, partial(e.PlayerActs, action), partner)
        case t.Choose(thing=thing):
            ask = [e.Ask(thing, rule)]
            return lambda c: ask
        case t.ChangeSuit(suit):
            new_suit = compile_value(suit, scope)
            return lambda c: [e.ChangeSuit(or_fail(new_suit(c)))]
        case t.ChangeCard(other):
            face = compile_face(other, scope)
            return lambda c: [e.ChangeCard(face(c))]
        case t.ActsAs(card):
            return _acts_as(card, scope)
        case t.Store(memory=memory):
            shared_out = memory.owner and scope.types.of(memory.owner) is Type.CROWD
            return _store_for_each(effect, scope) if shared_out else _store(effect, scope)
    assert_never(effect)


def _count(value: t.Value, scope: Scope, least: int = 0) -> Callable[[Context], int]:
    lookup = compile_value(value, scope)
    if isinstance(value, t.Number) and value.amount >= least:
        return lookup

    def count(context: Context) -> int:
        number: int = lookup(context)
        if number < least:
            raise Failure
        return number

    return count


def _seats(who: t.Value, scope: Scope) -> Lookup:
    lookup = compile_value(who, scope)
    return lookup if scope.types.of(who) is Type.CROWD else lambda c: [lookup(c)]


def _to_each(
    who: t.Value, scope: Scope, make: Callable[[int, T], e.Effect], argument: Callable[[Context], T]
) -> Body:
    seats = _seats(who, scope)

    def run(context: Context) -> list[e.Effect]:
        given = argument(context)
        return [make(seat, given) for seat in seats(context)]

    return run


def _duties(say: t.Say, scope: Scope, blind: bool) -> Body:
    seats, fine = _seats(say.who, scope), compile_fine(say.price, scope)
    options = [compile_phrase(phrase, scope) for phrase in say.phrases]
    origin = scope.origin(say)

    def run(context: Context) -> list[e.Effect]:
        phrases = tuple([phrase for option in options if words_of((phrase := option(context)).text)])
        if options and not phrases:
            return []
        price = fine(context)
        return [
            Duty(seat, phrases, say.gesture, say.optional, price, scope.rule, origin, blind)
            for seat in seats(context)
        ]

    return run


def _naming(effect: t.NameFrom, scope: Scope, blind: bool) -> Body:
    entries = scope.lists[effect.title]
    phrases = tuple(Phrase.of(wording) for entry in entries for wording in entry)
    places = tuple(place for place, entry in enumerate(entries) for _ in entry)
    naming = Naming(effect.title, places, effect.no_repeats)
    duty = Duty(0, phrases, rule=scope.rule, origin=scope.origin(effect), waits=blind, naming=naming)
    fine = compile_fine(effect.price, scope)
    return _to_each(effect.who, scope, lambda seat, price: duty._replace(seat=seat, fine=price), fine)


def _contest(effect: t.LastTo, scope: Scope) -> Body:
    phrase, cards = compile_phrase(effect.phrase, scope), _count(effect.count, scope)
    duty = Duty(0, (), effect.gesture, rule=scope.rule, origin=scope.origin(effect), waits=True)

    def run(context: Context) -> list[e.Effect]:
        words, contest = phrase(context), Contest(cards(context), context.table.moves)
        seats = context.everyone() if words_of(words.text) else []
        return [duty._replace(seat=seat, phrases=(words,), contest=contest) for seat in seats]

    return run


def _acts_as(card: t.Value, scope: Scope) -> Body:
    if isinstance(card, t.Back) or card == t.Fact(F.PREVIOUS_CARD):
        laid = compile_laid(card, scope)
        return lambda c: [e.ActsAs(acted)] if (acted := laid(c).acted_as) else []
    lookup = compile_value(card, scope)
    if scope.types.of(card) is Type.CARD:
        return lambda c: [e.ActsAs(lookup(c))]
    return lambda c: [e.ActsAs(card_of(_as_rank(lookup(c)), or_fail(c.card).suit))]


def compile_face(other: t.Value, scope: Scope) -> Lookup:
    """Compile what a card counts as or becomes. A new rank keeps the card's suit, and a new suit its rank."""
    lookup, held = compile_value(other, scope), scope.types.of(other)

    def face(context: Context) -> Card:
        card, new = or_fail(context.card), or_fail(lookup(context))
        if held is Type.CARD:
            return card_of(new.value, new.suit, is_joker=card.is_joker)
        if held is Type.SUIT:
            return card_of(card.value, new, is_joker=card.is_joker)
        if other == t.Kind(("joker",)):
            return card_of(0, None)
        # A joker has no suit to keep, so it takes the one in force.
        return card_of(_as_rank(new), card.suit or context.suit, is_joker=card.is_joker)

    return face


def _as_rank(number: int) -> int:
    """Wrap a number into a rank, so that the ace follows the king."""
    return (number - 1) % len(VALUES) + 1


def _store_for_each(store: t.Store, scope: Scope) -> Body:
    owners = [t.Seat(t.Number(steps), onward=True) for steps in range(MOST_PLAYERS)]
    stores = [_store(replace(store, memory=t.Memory(store.memory.name, owner)), scope) for owner in owners]
    first = 0 if store.memory.owner == t.Fact(F.EVERYONE) else 1
    return lambda c: [effect for each in stores[first : len(c.table.ring)] for effect in each(c)]


def _store(store: t.Store, scope: Scope) -> Body:
    key_of, lasting = compile_key(store.memory, scope), scope.types.memory[store.memory.name].whole_match
    value = store.value or t.Fact(F.NOTHING)
    if store.verb in ("add", "subtract"):
        value = t.Arithmetic(store.memory, "+" if store.verb == "add" else "-", value)
    lookup = compile_or_nothing(value, scope)

    def run(context: Context) -> list[e.Effect]:
        key, new = key_of(context), lookup(context)
        context.written = {**context.written, key: new}
        return [e.Remember(key, new, lasting)]

    return run
