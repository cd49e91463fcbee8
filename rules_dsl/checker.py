"""Finds, before play, everything that is wrong with rules that parse."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import assert_never

from rules_dsl import meaning_errors, syntax_errors, traits
from rules_dsl import tree as t
from rules_dsl.printer import wording
from rules_dsl.types import SPEAKABLE, Types
from rules_dsl.words import (
    CHOICES,
    FACTS,
    NUMBER_NAMES,
    ORDINALS,
    FactName,
    Occasion,
    Payment,
    PlayerAction,
    Type,
    stem,
)

THE_PLAYER = t.THE_PLAYER
_SMALL_WORDS = ("a", "an", "the", "and", "or", "not", "is", "if", "of", "to", "mod", "cards", "player")
_RESERVED = frozenset((*FACTS, *NUMBER_NAMES, *_SMALL_WORDS))
_NAMEABLE = tuple(fact.type for fact in CHOICES)
_FOR_ONE_PLAYER = (PlayerAction.TAKE_CARD, PlayerAction.SWAP_HANDS, PlayerAction.SWAP_SEATS)


def check(rules: Sequence[t.Rule], kinds: Sequence[str] = ()) -> None:
    """Raise a `RuleError` for the first thing that is wrong. `kinds` are the game's own kinds of card."""
    if blank := next((node for node in t.walk(tuple(rules)) if node.blank), None):
        raise meaning_errors.left_blank(blank.at, blank.blank)
    _check_names(rules, kinds)
    types = Types({each.name: each for each in t.declarations(rules)})
    named = {node.thing for node in t.walk(tuple(rules)) if isinstance(node, t.Choose)}
    _check_lists([node for node in t.walk(tuple(rules)) if isinstance(node, t.OwnList)])
    for node in t.walk(tuple(rules)):
        _check_words(node, named)
        if isinstance(node, t.Conditional) and node.test:
            types.expect(node.test, Type.TEST)
        if isinstance(node, t.Effect):
            _check_effect(node, types)
        elif isinstance(node, t.Sentence):
            _check_sentence(node, types)
        elif isinstance(node, t.Price):
            _check_price(node, types)
        else:
            _check_timing(node, types)


def _check_names(rules: Sequence[t.Rule], kinds: Sequence[str]) -> None:
    """Check that each name is new, and that each state and title is defined, and not by way of itself."""
    defined: dict[str, t.Declare | t.State | t.Title] = {}
    for each in t.definitions(rules):
        is_memory = isinstance(each, t.Declare) and each.type is not Type.KIND
        clashes = not is_memory and stem(each.name) in map(stem, traits.BUILT_IN)
        clashes |= not isinstance(each, t.Declare) and f"the {each.name}" in FACTS
        if each.name in defined or each.name in _RESERVED or each.name in kinds or clashes:
            raise meaning_errors.name_taken(each.at, each.name)
        if not isinstance(each, t.Declare):
            _check_uses(each, defined)
        defined[each.name] = each
    _check_uses(tuple(rules), defined)


def _check_uses(tree: object, defined: Mapping[str, t.Sentence]) -> None:
    for node in t.walk(tree):
        if isinstance(node, t.During | t.Titled):
            wanted = t.State if isinstance(node, t.During) else t.Title
            if not isinstance(defined.get(node.name), wanted):
                raise meaning_errors.not_yet_defined(node.at, node.name)


def _check_timing(node: t.Node, types: Types) -> None:
    """Check the parts that say when something happens, or for how long."""
    match node:
        case t.Trigger(phrase=phrase, ordinal=ordinal):
            if phrase:
                _check_phrase(phrase, types)
            if ordinal and not 1 <= ordinal.place <= len(ORDINALS):
                raise syntax_errors.too_large(node.at, "count is too large", len(ORDINALS))
        case t.Event(test=test) if test:
            types.expect(test, Type.TEST)
            if node.trigger.occasion is not Occasion.DRAWN and _asks_if_they_can_play(test):
                raise meaning_errors.only_on_a_draw(node.at)
        case t.Length(count):
            types.expect(count, Type.NUMBER)
        case t.Spell(None, length, end) if length or not end:
            raise meaning_errors.spell_without_start(node.at)


def _check_lists(lists: Sequence[t.OwnList]) -> None:
    taken = {stem(thing.value.split()[-1]) for thing in _NAMEABLE}
    for each in lists:
        if stem(each.name) in taken:
            raise meaning_errors.name_taken(each.at, each.name)
        taken.add(stem(each.name))


def _check_words(node: t.Node, named: set[Type]) -> None:
    match node:
        case t.Kind() if not traits.exists(node):
            raise meaning_errors.no_such_card(node.at, wording(node))
        case t.Fact(name) if name in CHOICES and name.type not in named:
            raise meaning_errors.never_named(node.at, name.type)
        case t.Text(parts) if any(isinstance(part, str) and "*" in part for part in parts):
            raise meaning_errors.gesture_in_phrase(node.at)


def _check_effect(effect: t.Effect, types: Types) -> None:
    if who := getattr(effect, "who", None):
        types.expect(who, Type.PLAYER, Type.CROWD)
    match effect:
        case t.Say(phrases=phrases):
            for phrase in phrases:
                _check_phrase(phrase, types)
        case t.Announce(phrase):
            _check_phrase(phrase, types)
        case t.Skip(count) | t.Draw(count=count) | t.Owe(count=count) | t.Hurry(seconds=count):
            types.expect(count, Type.NUMBER)
        case t.LastTo(phrase, count):
            _check_phrase(phrase, types)
            types.expect(count, Type.NUMBER)
        case t.Stride(count) | t.Miss(count=count):
            types.expect(count, Type.NUMBER)
        case t.Penalise(calls=calls):
            for call in calls:
                _check_phrase(call, types)
        case t.Choose(who, thing):
            if who != THE_PLAYER:
                raise meaning_errors.only_the_player(who.at, f"names {thing.value}")
        case t.PlaysNext(who, how):
            if how == "may play on" and who != THE_PLAYER:
                raise meaning_errors.only_the_player(who.at, how)
            types.expect(who, Type.PLAYER)
        case t.PlayerActs(who, action, other):
            if action in _FOR_ONE_PLAYER:
                types.expect(who, Type.PLAYER)
            if other:
                types.expect(other, Type.PLAYER)
        case t.ChangeSuit(suit):
            types.expect(suit, Type.SUIT)
        case t.ChangeCard(other):
            types.expect(other, Type.RANK, Type.SUIT, Type.CARD)
        case t.ActsAs(card):
            types.expect(card, Type.CARD, Type.RANK)
        case t.Store(verb, memory, value):
            held = types.of(memory) if verb in ("set", "forget") else types.expect(memory, Type.NUMBER)
            if value:
                types.expect(value, held)
        case t.Reverse() | t.PlayGoes() | t.TableActs() | t.NameFrom():
            pass
        case _:
            assert_never(effect)


def _check_sentence(sentence: t.Sentence, types: Types) -> None:
    if not _is_about_drawing(sentence) and _asks_if_they_can_play(sentence):
        raise meaning_errors.only_on_a_draw(sentence.at)
    match sentence:
        case t.When(trigger, effects):
            for effect in effects:
                if trigger.occasion is not Occasion.PLAYED and _needs_a_play(effect):
                    raise meaning_errors.only_on_a_play(effect.at)
        case t.CountsAs(other=other):
            types.expect(other, Type.RANK, Type.SUIT, Type.CARD)
        case t.Belongs(cards, kind):
            if len(kind.traits) != 1 or kind.traits[0] in traits.BUILT_IN:
                raise meaning_errors.not_a_new_kind(kind.at)
            if sentence.test or any(trait not in traits.BUILT_IN for each in cards for trait in each.traits):
                raise meaning_errors.kind_from_kind(sentence.at)
        case t.Ban(phrases=phrases):
            for phrase in phrases:
                _check_phrase(phrase, types)
        case t.Order(text) | t.Honour(text):
            _check_fixed_phrases([text], types)
        case t.Rename(old, new):
            _check_fixed_phrases([old, new], types)
        case t.PointOfOrder() | t.Catchword() | t.FreeSpeech() | t.OwnList():
            if sentence.test:
                raise meaning_errors.no_proviso(sentence.test.at)
            _check_fixed_phrases([each for each in t.walk(sentence) if isinstance(each, t.Text)], types)
        case t.Title(holder=holder):
            types.expect(holder, Type.PLAYER)
            if not wording(holder).startswith("whoever"):
                raise meaning_errors.not_a_holder(holder.at)
        case t.Permit():
            _check_tolls(sentence, types)
            _check_price_of_a_card(sentence)
        case t.JumpIn():
            _check_tolls(sentence, types)
        case t.NotLast() | t.Only():
            _check_price_of_a_card(sentence)
        case t.Declare() | t.State() | t.FreeDraw() | t.Answer() | t.Group() | t.Alone() | t.NoDraw():
            pass
        case _:
            assert_never(sentence)


def _check_tolls(leave: t.Permit | t.JumpIn, types: Types) -> None:
    for toll in leave.tolls:
        if not leave.allowed or (isinstance(leave, t.Permit) and leave.instead_of_matching):
            raise meaning_errors.toll_without_leave(toll.at)
        if toll.payment is Payment.DRAWING:
            types.expect(toll.value, Type.NUMBER)
        else:
            _check_phrase(toll.value, types)


def _check_price_of_a_card(ban: t.Permit | t.NotLast | t.Only) -> None:
    if ban.price != t.Price() and (ban.price.when_caught or traits.only_allows(ban)):
        raise meaning_errors.price_without_a_ban(ban.at)


def _asks_if_they_can_play(root: t.Node) -> bool:
    """Whether a tree asks `the player can play`, outside its events, which are checked on their own."""
    in_events = {id(node) for each in t.walk(root) if isinstance(each, t.Event) for node in t.walk(each.test)}
    return any(node == t.Fact(FactName.CAN_PLAY) and id(node) not in in_events for node in t.walk(root))


def _is_about_drawing(sentence: t.Sentence) -> bool:
    drawn = isinstance(sentence, t.When) and sentence.trigger.occasion is Occasion.DRAWN
    return drawn or isinstance(sentence, t.NoDraw)


def _check_price(price: t.Price, types: Types) -> None:
    if price.cards:
        types.expect(price.cards, Type.NUMBER)
    for call in price.calls:
        _check_phrase(call, types)


def _check_fixed_phrases(texts: Sequence[t.Text], types: Types) -> None:
    for text in texts:
        _check_phrase(text, types)
        if any(isinstance(part, t.Value) for part in text.parts):
            raise meaning_errors.fixed_words_only(text.at)


def _needs_a_play(effect: t.Effect) -> bool:
    match effect:
        case t.Choose() | t.ActsAs() | t.ChangeCard():
            return True
        case t.PlaysNext(how="may play on") | t.PlayerActs(action=PlayerAction.TAKE_CARD):
            return True
    return False


def _check_phrase(phrase: t.Value, types: Types) -> None:
    types.expect(phrase, *SPEAKABLE)
    if isinstance(phrase, t.Text) and not any(map(_has_a_word, phrase.parts)):
        raise meaning_errors.untypeable(phrase.at)


def _has_a_word(part: str | t.Value) -> bool:
    return not isinstance(part, str) or any(
        char.isalnum() or unicodedata.category(char) == "So" for char in part
    )
