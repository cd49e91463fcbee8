"""Compiles the body of a `when` to a closure that returns effects."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mao.cards import VALUES, Card, card_of
from mao.referee import effects as e
from mao.referee.facts import Lookup
from mao.referee.moment import Failure, Lapse, Moment, there
from mao.referee.values import (
    Scope,
    compile_key,
    compile_laid,
    compile_or_nothing,
    compile_phrase,
    compile_value,
)
from mao.settings import MOST_PLAYERS
from mao.speech import words_of
from mao.table import Duty, Fine, Offence
from rules_dsl import tree as t
from rules_dsl.words import Type

Body = Callable[[Moment], Sequence[e.Effect]]
# The usual call where a rule gives a penalty outright. It must not give the rule away.
HOUSE_RULE = "Breaking a house rule"
_UNSEEN = (
    *("card", "rank", "suit", "colour", "value", "printed card", "first card"),
    *("suit streak", "rank streak", "colour streak", "highest value in hand", "lowest value in hand"),
)


def compile_body(when: t.When, scope: Scope) -> Body:
    blind = when.trigger.event == "drawn" and _needs_the_drawn_card(when)
    steps = [
        (compile_value(effect.test, scope) if effect.test else None, _effect(effect, scope, blind))
        for effect in when.effects
    ]

    def run(moment: Moment) -> list[e.Effect]:
        effects: list[e.Effect] = []
        for test, step in steps:
            try:
                if test is None or test(moment):
                    effects += step(moment)
            except Lapse:
                continue
        return effects

    return run


def compile_fine(price: t.Price, scope: Scope) -> Callable[[Moment], Fine]:
    if not (price.cards or price.calls):
        usual = Fine(when_caught=price.when_caught)
        return lambda m: usual
    cards = _count(price.cards or t.Number(1), scope)
    calls = [compile_phrase(call, scope) for call in price.calls]
    return lambda m: Fine(cards(m), tuple([call(m).text for call in calls]), price.when_caught)


def _needs_the_drawn_card(when: t.When) -> bool:
    """Nobody can say the right thing about a card in the line that draws it."""
    return when.trigger.cards != t.ANY_CARD or any(
        isinstance(node, t.Holds | t.Streak) or (isinstance(node, t.Fact) and node.name in _UNSEEN)
        for node in t.walk(when)
    )


def _effect(effect: t.Effect, scope: Scope, blind: bool) -> Body:
    rule = scope.rule
    match effect:
        case t.Say():
            return _duties(effect, scope, blind)
        case t.Announce(phrase):
            words = compile_phrase(phrase, scope)
            return lambda m: [e.Announce(words(m).text)]
        case t.Skip(count):
            skips = _count(count, scope)
            return lambda m: [e.NextUp(rule, skips(m))]
        case t.Stride(count):
            seats = _count(count, scope, least=1)
            return lambda m: [e.Stride(seats(m))]
        case t.Command("reverse"):
            return lambda m: [e.Reverse(rule)]
        case t.Command(command):
            return lambda m: [e.Deed(command, m.seat)]
        case t.Draw(who, count):
            return _to_each(who, scope, e.Deal, _count(count, scope))
        case t.Owe(who, count, more):
            return _to_each(who, scope, lambda seat, cards: e.Debt(seat, cards, more), _count(count, scope))
        case t.Penalise(who, calls):
            fine = compile_fine(t.Price(calls=calls), scope)
            return _to_each(who, scope, lambda seat, price: Offence(seat, HOUSE_RULE, price, rule), fine)
        case t.Hurry(who, seconds):
            return _to_each(who, scope, e.Hurry, _count(seconds, scope, least=1))
        case t.Act(who, "plays again" | "plays next" | "may play on" as deed):
            seat = compile_value(who, scope)
            return lambda m: [e.NextUp(rule, seat=seat(m), playing_on=deed == "may play on")]
        case t.Act(who, deed, other):
            partner = compile_value(other or t.Fact("nothing"), scope)
            return _to_each(who, scope, lambda seat, second: e.Deed(deed, seat, second), partner)
        case t.Choose(thing=thing):
            ask = [e.Ask(thing, rule)]
            return lambda m: ask
        case t.ChangeSuit(suit):
            new_suit = compile_value(suit, scope)
            return lambda m: [e.ChangeSuit(there(new_suit(m)))]
        case t.ChangeCard(other):
            face = compile_face(other, scope)
            return lambda m: [e.ChangeCard(face(m))]
        case t.ActsAs(card):
            return _acts_as(card, scope)
    assert isinstance(effect, t.Store)
    owner = effect.memory.owner
    shared_out = owner and scope.types.of(owner) is Type.CROWD
    return _store_for_each(effect, scope) if shared_out else _store(effect, scope)


def _count(value: t.Value, scope: Scope, least: int = 0) -> Lookup:
    lookup = compile_value(value, scope)
    if isinstance(value, t.Number) and value.amount >= least:
        return lookup

    def count(moment: Moment) -> int:
        number: int = lookup(moment)
        if number < least:
            raise Failure
        return number

    return count


def _seats(who: t.Value, scope: Scope) -> Lookup:
    lookup = compile_value(who, scope)
    return lookup if scope.types.of(who) is Type.CROWD else lambda m: [lookup(m)]


def _to_each(who: t.Value, scope: Scope, make: Callable[..., e.Effect], argument: Lookup) -> Body:
    seats = _seats(who, scope)

    def run(moment: Moment) -> list[e.Effect]:
        given = argument(moment)
        return [make(seat, given) for seat in seats(moment)]

    return run


def _duties(say: t.Say, scope: Scope, blind: bool) -> Body:
    seats, fine = _seats(say.who, scope), compile_fine(say.price, scope)
    options = [compile_phrase(phrase, scope) for phrase in say.phrases]
    gesture, optional = say.duty.endswith("do"), say.duty.startswith("may")
    origin = f"{scope.file}:{say.at.line}:{say.at.column}"

    def run(moment: Moment) -> list[e.Effect]:
        phrases = tuple([phrase for option in options if words_of((phrase := option(moment)).text)])
        if options and not phrases:
            return []
        price = fine(moment)
        return [
            Duty(seat, phrases, gesture, optional, price, scope.rule, origin, blind) for seat in seats(moment)
        ]

    return run


def _acts_as(card: t.Value, scope: Scope) -> Body:
    if isinstance(card, t.Back) or card == t.Fact("previous card"):
        laid = compile_laid(card, scope)
        return lambda m: [e.ActsAs(acted)] if (acted := laid(m).acted_as) else []
    lookup = compile_value(card, scope)
    if scope.types.of(card) is Type.CARD:
        return lambda m: [e.ActsAs(lookup(m))]
    return lambda m: [e.ActsAs(card_of(as_rank(lookup(m)), there(m.card).suit))]


def compile_face(other: t.Value, scope: Scope) -> Lookup:
    """A rank keeps the card's suit, and a suit its rank."""
    lookup, held = compile_value(other, scope), scope.types.of(other)

    def face(moment: Moment) -> Card:
        card, new = there(moment.card), there(lookup(moment))
        if held is Type.CARD:
            return card_of(new.value, new.suit, is_joker=card.is_joker)
        if held is Type.SUIT:
            return card_of(card.value, new, is_joker=card.is_joker)
        if other == t.Kind(("joker",)):
            return card_of(0, None)
        # A joker has no suit to keep, so it takes the one in force.
        return card_of(as_rank(new), card.suit or moment.suit, is_joker=card.is_joker)

    return face


def as_rank(number: int) -> int:
    """Past the king, ranks start again at the ace."""
    return (number - 1) % len(VALUES) + 1


def _store_for_each(store: t.Store, scope: Scope) -> Body:
    owners = [t.Seat(t.Number(steps), onward=True) for steps in range(MOST_PLAYERS)]
    stores = [_store(replace(store, memory=t.Memory(store.memory.name, owner)), scope) for owner in owners]
    first = 0 if store.memory.owner == t.Fact("everyone") else 1
    return lambda m: [effect for each in stores[first : len(m.table.ring)] for effect in each(m)]


def _store(store: t.Store, scope: Scope) -> Body:
    key_of, lasting = compile_key(store.memory, scope), scope.types.memory[store.memory.name].whole_match
    value = store.value or t.Fact("nothing")
    if store.verb in ("add", "subtract"):
        value = t.Arithmetic(store.memory, "+" if store.verb == "add" else "-", value)
    lookup = compile_or_nothing(value, scope)

    def run(moment: Moment) -> list[e.Effect]:
        key, new = key_of(moment), lookup(moment)
        moment.written = {**moment.written, key: new}
        return [e.Remember(key, new, lasting)]

    return run
