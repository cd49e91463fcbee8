"""Reads a rule back in the plain form. Parsing what it prints gives the same tree."""

from collections.abc import Iterable
from typing import assert_never

from rules_dsl import tree as t
from rules_dsl.words import (
    COLOURS,
    ORDINALS,
    PROPERTIES,
    RANKS,
    SUITS,
    FactName,
    Occasion,
    Payment,
    Type,
    Unit,
)

# How tightly each form binds. A looser one inside a tighter one is bracketed.
_OR, _AND, _NOT, _COMPARISON, _SUM, _PRODUCT, _ATOM = range(7)
_ONE = t.Number(1)
_Compound = t.Logic | t.Not | t.Compare | t.Holds | t.HoldsLike | t.Says | t.Arithmetic | t.Past | t.During
_Atom = (
    t.Number
    | t.Text
    | t.Fact
    | t.Kind
    | t.Memory
    | t.Back
    | t.Part
    | t.Seat
    | t.PlayerOf
    | t.LastToPlay
    | t.Streak
    | t.Roll
    | t.Gap
    | t.Item
    | t.Spell
    | t.Times
    | t.Whoever
    | t.Holder
    | t.Titled
)


def read_back(rules: Iterable[t.Rule]) -> str:
    """Print rules in the plain form."""
    return "\n\n".join(map(_rule, rules))


def _rule(rule: t.Rule) -> str:
    title = [] if rule.name is None else [f'rule "{rule.name}"']
    return "\n".join([*title, *map(wording, rule.sentences)])


def wording(node: t.Node) -> str:
    """Return the plain form of one sentence, effect, value or event."""
    if isinstance(node, t.Event):
        return _event(node)
    if isinstance(node, t.Value):
        return _value(node)
    assert isinstance(node, t.Effect | t.Sentence)
    words = _effect(node) if isinstance(node, t.Effect) else _sentence(node)
    return words if isinstance(node, t.When) else words + _proviso(node.test, "if", _OR)


def _proviso(test: t.Value | None, joint: str, binding: int) -> str:
    """Word the test that ends a sentence. A period that comes first in it needs no `if` or `and`."""
    if not test:
        return ""
    first, *others = parts = t.conjuncts(test)
    if isinstance(first, t.Spell | t.During) and t.all_of(parts) == test:
        rest = t.all_of(others)
        period = _spell(first) if isinstance(first, t.Spell) else _value(first)
        return f" {period} {joint} {_value(rest, binding)}" if rest else f" {period}"
    return f" {joint} {_value(test, binding)}"


def _spell(spell: t.Spell) -> str:
    words = [_length(spell.length)] if spell.length else []
    if spell.start:
        words += ["from when" if spell.end and not spell.length else "after", _event(spell.start)]
    if spell.end:
        words += ["until", _event(spell.end)]
    return " ".join(words)


def _length(length: t.Length) -> str:
    if length.unit is Unit.OWN_TURNS:
        return "on their next turn" if length.count == _ONE else f"on their next {_count(length.count)} turns"
    return f"for a {length.unit}" if length.count == _ONE else f"for {_count(length.count)} {length.unit}s"


def _event(event: t.Event, bracketed: bool = False) -> str:
    if event.test:
        return f"({_trigger(event.trigger)} and {_value(event.test, _AND)})"
    return f"({_trigger(event.trigger)})" if bracketed else _trigger(event.trigger)


def _trigger(trigger: t.Trigger) -> str:
    words = _happening(trigger)
    if ordinal := trigger.ordinal:
        words += f" {'every' if ordinal.every else 'for the'} {ORDINALS[ordinal.place - 1]} time"
    return f"{words} for each player" if trigger.each_player else words


def _happening(trigger: t.Trigger) -> str:
    if trigger.phrase:
        return f"a player {trigger.occasion} {_value(trigger.phrase, _SUM)}"
    if trigger.occasion in (Occasion.PLAYED, Occasion.DRAWN, Occasion.PICKED_UP, Occasion.TURNED_UP):
        return (
            f"{_cards(trigger.cards)} is {trigger.occasion}{_on(trigger.on)} {trigger.manner or ''}".strip()
        )
    return trigger.occasion.value


def _sentence(sentence: t.Sentence) -> str:
    match sentence:
        case t.When(trigger, effects):
            test = _proviso(sentence.test, "and", _AND)
            separator = "\n    " if len(effects) > 1 else " "
            return separator.join([f"when {_trigger(trigger)}{test}:", *map(wording, effects)])
        case t.Declare(name, held, each_player, whole_match):
            heads = {Type.NUMBER: "counter", Type.TEST: "flag", Type.KIND: "kind"}
            head = heads.get(held, f"remember {held.value} as")
            each = " for each player" if each_player else ""
            return f"{head} {name}{each} for the match" if whole_match else f"{head} {name}{each}"
        case t.State(name, spell):
            return f"{name} lasts {_spell(spell)}"
        case t.Title(name, holder):
            return f"the {name} is {_value(holder)}"
        case t.OwnList(name, entries):
            return f"list {name} as {', '.join(' or '.join(map(_value, entry)) for entry in entries)}"
        case t.Belongs(cards, kind):
            return f"{_cards(cards)} is {_kind(kind)}"
        case t.Permit(cards, True, t.ANY_CARD, tolls, False) if not sentence.test:
            return f"{_cards(cards)} may be played on anything{_tolls(tolls)}"
        case t.Permit(cards, allowed, on, tolls) | t.JumpIn(cards, allowed, on, tolls):
            play = f"{_cards(cards)} {'may' if allowed else 'may not'} be played{_on(on)}"
            if isinstance(sentence, t.JumpIn):
                return f"{play} out of turn{_tolls(tolls)}"
            return f"{play}{_instead(sentence)}{_tolls(tolls)}{_price(sentence.price)}"
        case t.FreeDraw():
            return "anyone may draw out of turn"
        case t.NoDraw():
            return "nobody may draw"
        case t.NotLast(cards, price):
            return f"{_cards(cards)} may not be played last{_price(price)}"
        case t.Only(cards, on, _, price):
            return f"only {_cards(cards)} may be played{_on(on)}{_instead(sentence)}{_price(price)}"
        case t.Answer(pending, cards):
            return f"{pending} may be answered with {_cards(cards)}"
        case t.Group(cards, on):
            return f"{_cards(cards)} may be grouped with {_cards(on)}"
        case t.Alone(cards):
            return f"{_cards(cards)} must be played alone"
        case t.CountsAs(cards, other):
            return f"{_cards(cards)} counts as {_value(other, _SUM)}"
        case t.Ban(conduct, phrases, price):
            return f"nobody may {conduct} {_phrases(phrases)}".strip() + _price(price)
        case t.Order(phrase, place, price):
            return f"{_value(phrase)} must be said {place}{_price(price)}"
        case t.Rename(old, new):
            return f"{_value(old)} is said as {_value(new)}"
        case t.PointOfOrder(endings):
            return f"a point of order lasts until {_phrases(endings)}"
        case t.Catchword(phrase):
            return f"anyone may accuse by saying {_value(phrase)}"
        case t.Honour(words, price):
            return f"on your honour {_value(words)}{_price(price)}"
        case t.FreeSpeech():
            return "anything may be said in a point of order"
    assert_never(sentence)


def _instead(sentence: t.Permit | t.Only) -> str:
    return " instead of matching" if sentence.instead_of_matching else ""


def _tolls(tolls: tuple[t.Toll, ...]) -> str:
    worded = [
        f"{toll.payment} {_amount(toll.value, 'card') if toll.payment is Payment.DRAWING else _value(toll.value, _SUM)}"
        for toll in tolls
    ]
    return f" by {' and '.join(worded)}" if tolls else ""


def _effect(effect: t.Effect) -> str:
    match effect:
        case t.Say(who, phrases, price, gesture, optional):
            duty = f"{'may' if optional else 'must'} {'do' if gesture else 'say'}"
            options = " or ".join(_value(phrase, _SUM) for phrase in phrases) or "something"
            return f"{_value(who)} {duty} {options}{_price(price)}"
        case t.NameFrom(who, title, no_repeats, price):
            return f"{_value(who)} must name {title}{' with no repeats' if no_repeats else ''}{_price(price)}"
        case t.LastTo(phrase, count, gesture):
            doing = f"{'do' if gesture else 'say'} {_value(phrase, _SUM)}"
            return f"the last to {doing} draws {_amount(count, 'card')}"
        case t.Announce(phrase):
            return f"the referee says {_value(phrase, _SUM)}"
        case t.Skip(count):
            return "skip the next player" if count == _ONE else f"skip {_amount(count, 'player')}"
        case t.Stride(count):
            return f"the turn moves {_amount(count, 'seat')} at a time"
        case t.Draw(who, count):
            return f"{_value(who)} draws {_amount(count, 'card')}"
        case t.Owe(who, count, more):
            return f"{_value(who)} owes {_amount(count, 'more card' if more else 'card')}"
        case t.Penalise(who, calls):
            return f"{_value(who)} is penalised{_for(calls)}"
        case t.Hurry(who, seconds):
            return f"{_value(who)} has {_amount(seconds, 'second')}"
        case t.Reverse():
            return "reverse"
        case t.PlayGoes(clockwise):
            return f"play goes {'clockwise' if clockwise else 'anticlockwise'}"
        case t.Miss(who, count):
            return f"{_value(who)} misses {'a turn' if count == _ONE else _amount(count, 'turn')}"
        case t.PlaysNext(who, how):
            return f"{_value(who)} {how}"
        case t.TableActs(action):
            return action.value
        case t.PlayerActs(who, action, other):
            return f"{_value(who)} {action} {_value(other) if other else ''}".strip()
        case t.Choose(who, thing):
            return f"{_value(who)} names {thing.value}"
        case t.ChangeSuit(suit):
            return f"the suit becomes {_option(suit)}"
        case t.ChangeCard(other):
            return f"the card becomes {_value(other, _SUM)}"
        case t.ActsAs(card):
            return f"the card acts as {_value(card, _SUM)}"
        case t.Store("set", memory, value) if value:
            return f"set {_value(memory)} to {_value(value)}"
        case t.Store(verb, memory, value) if value:
            return f"{verb} {_value(value, _SUM)} {'to' if verb == 'add' else 'from'} {_value(memory)}"
        case t.Store(verb, memory):
            return f"{verb} {_value(memory)}"
    assert_never(effect)


def _value(value: t.Value, within: int = _OR) -> str:
    words, binding = _compound(value) if isinstance(value, _Compound) else (_atom(value), _ATOM)
    return f"({words})" if binding < within else words


def _compound(value: _Compound) -> tuple[str, int]:
    match value:
        case t.Logic(left, word, right):
            binding = _OR if word == "or" else _AND
            second = _value(right, binding + 1)
            if word == "or" and _starts_with_a_literal(right) and not second.startswith("("):
                second = f"({second})"  # or it would be read as one more option of the test before it
            return f"{_value(left, binding)} {word} {second}", binding
        case t.Not(t.Fact(name)) if name.denial:
            return name.denial, _COMPARISON
        case t.Not(test):
            return f"not {_value(test, _SUM)}", _NOT
        case t.Compare(left, relation, options):
            about_a_card = isinstance(left, t.Back) or (
                isinstance(left, t.Fact) and left.name.type is Type.CARD
            )
            worded = [_option(option, about_a_card) for option in options]
            if isinstance(left, t.Titled | t.Whoever | t.Holder) and options == (t.Fact(FactName.NOTHING),):
                worded = ["nobody"]
            return f"{_value(left, _SUM)} {relation} {' or '.join(worded)}", _COMPARISON
        case t.Holds(cards, who):
            return f"{_value(who)} holds {_cards(cards)}", _COMPARISON
        case t.HoldsLike(like, who):
            return f"{_value(who)} holds {_value(like)}", _COMPARISON
        case t.Past(who, deed):
            return f"{_value(who)} {deed}", _COMPARISON
        case t.During(name):
            return f"during {name}", _COMPARISON
        case t.Says(phrase):
            return f"the player says {_value(phrase, _SUM)}", _COMPARISON
        case t.Arithmetic(left, sign, right):
            binding = _SUM if sign in "+-" else _PRODUCT
            return f"{_value(left, binding)} {sign} {_value(right, binding + 1)}", binding
    assert_never(value)


def _starts_with_a_literal(value: t.Value) -> bool:
    if isinstance(value, t.Logic | t.Compare | t.Arithmetic):
        return _starts_with_a_literal(value.left)
    return isinstance(value, t.Number | t.Kind)


def _atom(value: _Atom) -> str:
    match value:
        case t.Number(amount):
            return str(amount)
        case t.Text(parts):
            return (
                '"'
                + "".join(part if isinstance(part, str) else f"{{{_value(part)}}}" for part in parts)
                + '"'
            )
        case t.Kind():
            return _kind(value)
        case t.Memory(name, owner):
            return f"{name} of {_value(owner)}" if owner else name
        case t.Back(count):
            return f"the card {_count(count)} back"
        case t.Part(attribute, whole):
            return f"{attribute} {_value(whole, _ATOM)}"
        case t.Seat(count, onward):
            return f"the player {_count(count)} {_plural('seat', count)} {'on' if onward else 'back'}"
        case t.PlayerOf(card):
            return f"whoever played {_value(card)}"
        case t.LastToPlay(kind):
            return f"whoever last played {_kind(kind)}"
        case t.Whoever():
            return _whoever(value)
        case t.Holder(kind):
            return f"whoever holds {_kind(kind)}"
        case t.Titled(name):
            return f"the {name}"
        case t.Spell():
            return f"({_spell(value)})"
        case t.Times(event):
            return f"the number of times {_event(event, bracketed=True)}"
        case t.Streak(kind):
            return f"streak of {_kind(kind)}"
        case t.Roll(sides):
            return f"a roll of {_count(sides)}"
        case t.Gap(left, right):
            return f"the gap between {_value(left, _SUM)} and {_value(right, _ATOM)}"
        case t.Item(index, phrases):
            return f"item {_count(index)} of ({', '.join(_value(phrase, _SUM) for phrase in phrases)})"
        case t.Fact(name):
            return name.value
    assert_never(value)


def _whoever(whoever: t.Whoever) -> str:
    kind = whoever.event.trigger.cards[0]
    verb, occasion = ("first played", Occasion.PLAYED) if whoever.first else ("last drew", Occasion.DRAWN)
    if whoever.event == t.Event(t.Trigger(occasion, (kind,))):
        return f"whoever {verb} {_kind(kind)}"
    return f"whoever {'first' if whoever.first else 'last'} set off {_event(whoever.event, bracketed=True)}"


def _count(count: t.Value) -> str:
    simple = isinstance(count, t.Number | t.Fact) or (isinstance(count, t.Memory) and not count.owner)
    return _value(count) if simple else f"({_value(count)})"


def _amount(count: t.Value, unit: str) -> str:
    """Word a count and its unit. One with card words is bracketed, or `cards` would be read as part of it."""
    has_card_words = any(isinstance(node, t.Kind) for node in t.walk(count))
    words = f"({_value(count)})" if has_card_words else _value(count, _SUM)
    return f"{words} {_plural(unit, count)}"


def _plural(noun: str, count: t.Value) -> str:
    return noun if count == _ONE else f"{noun}s"


def _option(value: t.Value, about_a_card: bool = False) -> str:
    """Word one option of a comparison: `suit is hearts`, but `card is a heart`."""
    match value:
        case t.Kind((trait,)) if trait in (*COLOURS, *PROPERTIES) or (trait in SUITS and not about_a_card):
            return trait
    return _value(value, _SUM)


def _kind(kind: t.Kind) -> str:
    ranks = [trait for trait in kind.traits if trait in RANKS]
    suits = [trait for trait in kind.traits if trait in SUITS]
    words = [trait for trait in kind.traits if trait not in suits]
    if ranks and suits:
        return " ".join(["the", *words, *(f"of {suit}" for suit in suits)])
    words += [suit.removesuffix("s") for suit in suits] or ([] if ranks else ["card"])
    return " ".join(["an" if words[0][0] in "aeiou8" else "a", *words])


def _cards(cards: t.Cards) -> str:
    return " or ".join(map(_kind, cards))


def _on(cards: t.Cards) -> str:
    return "" if cards == t.ANY_CARD else f" on {_cards(cards)}"


def _phrases(phrases: Iterable[t.Text]) -> str:
    return ", ".join(map(_value, phrases))


def _for(calls: tuple[t.Text, ...]) -> str:
    return f" for {_phrases(calls)}" if calls else ""


def _price(price: t.Price) -> str:
    if price.cards:
        cost = f" or take {_amount(price.cards, 'card')}{_for(price.calls)}"
    else:
        cost = f" or be penalised{_for(price.calls)}" if price.calls else ""
    return f"{cost} when caught" if price.when_caught else cost
