"""Riders that leave the rest of a rule unsaid: "and a 9 on a 6", "or vice versa", "and a queen two"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from rules_dsl import tree as t
from rules_dsl.everyday import plain
from rules_dsl.everyday.riders.drafting import (
    CARD,
    PREVIOUS_CARD,
    Drafter,
    all_of,
    is_among,
    members,
    negated,
    only_if,
    play_of,
)
from rules_dsl.everyday.riders.memory import ORDINALS
from rules_dsl.everyday.riders.rider import MisfitError, Rider, Role, Stated
from rules_dsl.words import FactName

ROLES = (Role.OR_WHEN, Role.OR_PAIR, Role.OR_AMOUNT)


def spelled_out(sentences: list[t.Sentence], stated: Stated, drafter: Drafter) -> list[t.Sentence]:
    riders = sorted((each for each in stated.all_riders if each.role in ROLES), key=lambda each: each.words)
    if not riders:
        return sentences
    if sentences[1:] or stated.has(*ORDINALS):
        raise MisfitError
    found = [sentences[0], *(_copy(sentences[0], rider, stated, drafter) for rider in riders)]
    # A play that fits both counts once.
    for earlier, later in combinations(range(len(found)), 2):
        found[earlier] = _apart_from(found[earlier], found[later])
    return found


def widened(sentence: t.Sentence, more: t.Cards) -> t.Sentence:
    """For "the same goes for queens"."""
    cards, on = play_of(sentence)
    if cards == t.ANY_CARD or on != t.ANY_CARD or sentence.test:
        raise MisfitError
    if isinstance(sentence, t.When):
        return replace(sentence, trigger=replace(sentence.trigger, cards=(*cards, *more)))
    if isinstance(sentence, t.Permit | t.JumpIn | t.NotLast | t.CountsAs):
        return replace(sentence, cards=(*cards, *more))
    raise MisfitError


def _copy(sentence: t.Sentence, rider: Rider, stated: Stated, drafter: Drafter) -> t.Sentence:
    if rider.role is Role.OR_PAIR:
        return _for_another_pair(sentence, rider.words, drafter)
    if not isinstance(sentence, t.When):
        raise MisfitError
    if sentence.test and plain.UNTIED in rider.words and plain.UNTIED not in stated.text:
        raise MisfitError  # in "if you play a 4 and it is red or it is higher", "it" may still be the 4
    if rider.role is Role.OR_WHEN:
        return replace(drafter.when(plain.finish_trigger(rider.words)), effects=sentence.effects)
    cards, _, amount = rider.words.rpartition(" ")
    return replace(
        sentence,
        trigger=replace(sentence.trigger, cards=drafter.cards(cards)),
        effects=_with_amount(sentence.effects, int(amount)),
    )


def _for_another_pair(sentence: t.Sentence, words: str, drafter: Drafter) -> t.Sentence:
    """With no words, it is the same pair the other way up."""
    pair = play_of(sentence)
    if t.ANY_CARD in pair:
        raise MisfitError
    cards, on = play_of(drafter.when(plain.with_cards(words, None))) if words else pair[::-1]
    if isinstance(sentence, t.When):
        return replace(sentence, trigger=replace(sentence.trigger, cards=cards, on=on))
    assert isinstance(sentence, t.Permit | t.Only | t.JumpIn)
    return replace(sentence, cards=cards, on=on)


def _with_amount(effects: Sequence[t.Effect], amount: int) -> tuple[t.Effect, ...]:
    match effects:
        case [t.Draw() | t.Skip() as effect]:
            return (replace(effect, count=t.Number(amount)),)
    raise MisfitError


def _apart_from(sentence: t.Sentence, other: t.Sentence) -> t.Sentence:
    if not (isinstance(sentence, t.When) and isinstance(other, t.When)):
        return sentence
    may_meet = all(
        members(one) & members(two) for one, two in zip(play_of(sentence), play_of(other), strict=True)
    )
    if sentence.trigger.occasion is not other.trigger.occasion or not may_meet:
        return sentence
    cards, on = play_of(other)
    fits_the_other = all_of((is_among(CARD, cards), is_among(PREVIOUS_CARD, on), other.test))
    # A streak counts its own trigger's cards.
    if not fits_the_other or t.Fact(FactName.STREAK) in t.walk(fits_the_other):
        raise MisfitError
    return only_if(sentence, negated(fits_the_other))
