"""Applies the modifiers that say what is at stake: prices, races, and draws and skips that can be passed on."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from rules_dsl import tree as t
from rules_dsl.everyday.meaning.parts import (
    Meaning,
    MisfitError,
    Modifier,
    Role,
    given,
    kinds,
    single,
    values,
)
from rules_dsl.everyday.meaning.trees import (
    NEXT_PLAYER,
    PREVIOUS_CARD,
    is_a_ban,
    is_among,
    members,
    play_of,
    target_of,
)
from rules_dsl.traits import wants_a_price
from rules_dsl.words import FactName

Modifiers = tuple[Modifier, ...]
STAKES = (Role.PRICE, Role.OPTIONAL, Role.ANSWER, Role.STACK, Role.NO_REPEATS, Role.RACE)
_ONE = t.Number(1)


def settled(sentences: Sequence[t.Sentence], modifiers: Modifiers) -> list[t.Sentence]:
    if given(modifiers, Role.NO_REPEATS):
        sentences = _changed(
            sentences, lambda each: replace(each, no_repeats=True) if isinstance(each, t.NameFrom) else each
        )
    if given(modifiers, Role.OPTIONAL) and not any(
        getattr(each, "optional", False) for each in t.walk(tuple(sentences))
    ):
        sentences = _changed(
            sentences, lambda each: replace(each, optional=True) if isinstance(each, t.Say) else each
        )
    if race := single(modifiers, Role.RACE):
        sentences = _changed(sentences, lambda each: _as_a_race(each, next(iter(values(race)), _ONE)))
    return _answerable(_priced(sentences, modifiers), modifiers)


def _changed(sentences: Sequence[t.Sentence], change: Callable[[Any], Any]) -> list[t.Sentence]:
    """Make a change to every effect and standing sentence. It must have found something to change."""
    changed = [
        replace(each, effects=tuple(map(change, each.effects))) if isinstance(each, t.When) else change(each)
        for each in sentences
    ]
    if changed == list(sentences):
        raise MisfitError
    return changed


def _as_a_race(clause: t.Conditional, cards: t.Value) -> t.Conditional:
    match clause:
        case t.Say(t.Fact(FactName.EVERYONE), (phrase,), gesture=gesture, optional=False):
            return t.LastTo(phrase, cards, gesture, test=clause.test)
    return clause


def _priced(sentences: Sequence[t.Sentence], modifiers: Modifiers) -> Sequence[t.Sentence]:
    """Put the price on every duty and every ban that has none."""
    prices = given(modifiers, Role.PRICE)
    if not prices:
        return sentences
    cards, *others = [*{each for price in prices for each in values(price)}] or [_ONE]
    nodes = list(t.walk(tuple(sentences)))
    has_a_duty = any(map(wants_a_price, nodes))
    if others or not (has_a_duty or any(map(is_a_ban, nodes))):
        raise MisfitError
    if cards == _ONE:
        return sentences
    price = t.Price(cards)
    return _changed(sentences, lambda each: replace(each, price=price) if wants_a_price(each) else each)


def _answerable(sentences: Sequence[t.Sentence], modifiers: Modifiers) -> list[t.Sentence]:
    """ "The next player draws 2, unless they play another 2" makes a debt, which only a 2 answers."""
    stacks, named = given(modifiers, Role.STACK), given(modifiers, Role.ANSWER)
    already_stack = any(isinstance(each, t.Owe) and each.more for each in t.walk(tuple(sentences)))
    if not named and (not stacks or already_stack):
        return list(sentences)
    whens = [
        each for each in sentences if isinstance(each, t.When) and any(map(_can_be_answered, each.effects))
    ]
    if stacks:
        whens = [each for each in whens if any(isinstance(effect, t.Draw) for effect in each.effects)]
    if len(whens) != 1:
        raise MisfitError
    [when] = whens
    if any(isinstance(node, t.Holds) and node.who == NEXT_PLAYER for node in t.walk(when)):
        raise MisfitError  # "unless they have a 2" is the answer itself
    cards = when.trigger.cards
    answers = tuple(dict.fromkeys(kind for each in named for kind in kinds(each))) or cards
    draws = [effect for effect in when.effects if isinstance(effect, t.Draw) and effect.who == NEXT_PLAYER]
    if stacks and not (draws and members(answers) <= members(cards) and _adds_up(stacks, draws[0].count)):
        raise MisfitError
    if len(draws) > 1:
        raise MisfitError
    effects = when.effects
    if draws:
        # Paying a debt takes the turn, so a skip on top of it would hit someone else.
        owed = t.Owe(NEXT_PLAYER, draws[0].count, more=bool(stacks), test=draws[0].test)
        effects = tuple(
            owed if each == draws[0] else each for each in effects if not isinstance(each, t.Skip)
        )
    answering = t.Answer("a debt" if draws else "a skip", answers, test=is_among(PREVIOUS_CARD, cards))
    return [answering, *(replace(when, effects=effects) if each is when else each for each in sentences)]


def is_an_answer(sentence: t.Sentence, earlier: t.Sentence) -> bool:
    """After "Twos make the next player draw", "you can play a 3 on them" says more than that a 3 fits there."""
    is_allowed = isinstance(sentence, t.Permit) and sentence.allowed
    is_a_threat = isinstance(earlier, t.When) and any(map(_can_be_answered, earlier.effects))
    return is_allowed and is_a_threat and play_of(sentence)[1] == play_of(earlier)[0]


def _can_be_answered(effect: t.Effect) -> bool:
    return isinstance(effect, t.Draw | t.Skip) and target_of(effect) == NEXT_PLAYER


def _adds_up(examples: Sequence[Meaning], step: t.Value) -> bool:
    """Whether each total in "a second 2 makes it 4, then 6" is a sum of the card's draws."""
    each = step.amount if isinstance(step, t.Number) and step.amount else 1
    totals = [total for example in examples for total in example.items if isinstance(total, t.Number)]
    return all(total.amount % each == 0 for total in totals)
