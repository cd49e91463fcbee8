"""Finds, before play, everything that is wrong with rules that parse."""

import unicodedata
from collections.abc import Sequence
from typing import assert_never

from rules_dsl import errors, traits
from rules_dsl import tree as t
from rules_dsl.printer import wording
from rules_dsl.types import SPEAKABLE, Types
from rules_dsl.words import CHOICES, FACTS, NUMBER_NAMES, FactName, Occasion, PlayerAction, Type, stem

THE_PLAYER = t.Fact(FactName.PLAYER)
_SMALL_WORDS = ("a", "an", "the", "and", "or", "not", "is", "if", "of", "to", "mod", "cards", "player")
_RESERVED = frozenset((*FACTS, *NUMBER_NAMES, *_SMALL_WORDS))
_NAMEABLE = tuple(fact.type for fact in CHOICES)
_FOR_ONE_PLAYER = (PlayerAction.TAKE_CARD, PlayerAction.SWAP_HANDS, PlayerAction.SWAP_SEATS)


def check(rules: Sequence[t.Rule], kinds: Sequence[str] = ()) -> None:
    types = Types(_memory(rules, kinds))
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


def _memory(rules: Sequence[t.Rule], kinds: Sequence[str]) -> dict[str, t.Declare]:
    declared: dict[str, t.Declare] = {}
    for each in t.declarations(rules):
        card_word = each.type is Type.KIND and stem(each.name) in map(stem, traits.BUILT_IN)
        if each.name in declared or each.name in _RESERVED or each.name in kinds or card_word:
            raise errors.name_taken(each.at, each.name)
        declared[each.name] = each
    return declared


def _check_lists(lists: Sequence[t.OwnList]) -> None:
    taken = {stem(thing.value.split()[-1]) for thing in _NAMEABLE}
    for each in lists:
        if stem(each.name) in taken:
            raise errors.name_taken(each.at, each.name)
        taken.add(stem(each.name))


def _check_words(node: t.Node, named: set[Type]) -> None:
    match node:
        case t.Kind() if not traits.exists(node):
            raise errors.no_such_card(node.at, wording(node))
        case t.Fact(name) if name in CHOICES and name.type not in named:
            raise errors.never_named(node.at, name.type)
        case t.Text(parts) if any(isinstance(part, str) and "*" in part for part in parts):
            raise errors.gesture_in_phrase(node.at)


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
                raise errors.only_the_player(who.at, f"names {thing.value}")
        case t.PlaysNext(who, how):
            if how == "may play on" and who != THE_PLAYER:
                raise errors.only_the_player(who.at, how)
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
    if not _is_about_drawing(sentence):
        for fact in t.walk(sentence):
            if fact == t.Fact(FactName.CAN_PLAY):
                raise errors.only_on_a_draw(sentence.at)
    match sentence:
        case t.When(trigger, effects):
            if trigger.phrase:
                _check_phrase(trigger.phrase, types)
            for effect in effects:
                if trigger.occasion is not Occasion.PLAYED and _needs_a_play(effect):
                    raise errors.only_on_a_play(effect.at)
        case t.CountsAs(other=other):
            types.expect(other, Type.RANK, Type.SUIT, Type.CARD)
        case t.Belongs(cards, kind):
            if len(kind.traits) != 1 or kind.traits[0] in traits.BUILT_IN:
                raise errors.not_a_new_kind(kind.at)
            if sentence.test or any(trait not in traits.BUILT_IN for each in cards for trait in each.traits):
                raise errors.kind_from_kind(sentence.at)
        case t.Ban(phrases=phrases):
            for phrase in phrases:
                _check_phrase(phrase, types)
        case t.Order(text) | t.Honour(text):
            _check_fixed_phrases([text], types)
        case t.Rename(old, new):
            _check_fixed_phrases([old, new], types)
        case t.PointOfOrder() | t.Catchword() | t.FreeSpeech() | t.OwnList():
            if sentence.test:
                raise errors.no_proviso(sentence.test.at)
            _check_fixed_phrases([each for each in t.walk(sentence) if isinstance(each, t.Text)], types)
        case t.Declare() | t.Permit() | t.JumpIn() | t.FreeDraw() | t.NotLast() | t.Only():
            pass
        case t.Answer() | t.Group() | t.Alone() | t.NoDraw():
            pass
        case _:
            assert_never(sentence)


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
            raise errors.fixed_words_only(text.at)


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
        raise errors.untypeable(phrase.at)


def _has_a_word(part: str | t.Value) -> bool:
    return not isinstance(part, str) or any(
        char.isalnum() or unicodedata.category(char) == "So" for char in part
    )
