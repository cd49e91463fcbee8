"""Spells out further cases of a rule: "or vice versa", "the same goes for queens", "red sevens skip two"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from rules_dsl import tree as t
from rules_dsl.everyday.meaning.parts import Choices, MisfitError, Modifier, Role, Statement, kinds
from rules_dsl.everyday.meaning.timing import COUNTS, event_of
from rules_dsl.everyday.meaning.trees import (
    CARD,
    PREVIOUS_CARD,
    STREAK,
    all_of,
    is_among,
    members,
    negated,
    only_if,
    play_of,
    target_of,
    with_play,
)

AS_WELL = ("also", "too", "well", "more", "extra", "additional", "additionally", "another", "further")
INSTEAD = ("instead", "but", "except", "rather", "however")


def _special_case(new: t.Sentence, old: t.Sentence) -> t.Value | None:
    """Return what a play must be to set the new sentence off, given that it sets off the old."""
    (cards, on), (old_cards, old_on) = play_of(new), play_of(old)
    return all_of(
        (
            is_among(CARD, cards) if cards != old_cards else None,
            is_among(PREVIOUS_CARD, on) if on != old_on else None,
            *(each for each in t.conjuncts(new.test) if each not in t.conjuncts(old.test)),
            _is_its_time(new) if _is_its_time(new) != _is_its_time(old) else None,
        )
    )


def _is_its_time(sentence: t.Sentence) -> t.Value | None:
    """Return the ordinal of a sentence's trigger as a test."""
    if not (isinstance(sentence, t.When) and (ordinal := sentence.trigger.ordinal)):
        return None
    times, place = t.Times(t.Event(replace(sentence.trigger, ordinal=None))), t.Number(ordinal.place)
    if ordinal.every:
        return t.Compare(t.Arithmetic(times, "mod", place), "is", (t.Number(0),))
    return t.Compare(times, "is", (place,))


def failing(when: t.When) -> t.When:
    """Return the heading for the occurrences that this one's tests and ordinal leave out."""
    test = all_of((when.test, _is_its_time(when)))
    if not test:
        raise MisfitError
    trigger = replace(when.trigger, ordinal=None, each_player=False)
    return replace(when, trigger=trigger, test=negated(test))


def _is_within(new: t.Sentence, old: t.Sentence) -> bool:
    return all(
        members(part) <= members(whole) for part, whole in zip(play_of(new), play_of(old), strict=True)
    )


def is_narrower(new: t.When, old: t.When) -> bool:
    tests_within = set(t.conjuncts(old.test)) <= set(t.conjuncts(new.test))
    return (
        _is_within(new, old)
        and tests_within
        and new.trigger.occasion is old.trigger.occasion
        and old.trigger.ordinal in (None, new.trigger.ordinal)
        and bool(_special_case(new, old))
    )


def otherwise(new: t.Sentence, old: t.Sentence, statement: Statement) -> t.When:
    """ "A king on a king reverses, otherwise kings skip" leaves the other kings to skip."""
    if not (isinstance(new, t.When) and isinstance(old, t.When) and is_narrower(old, new)):
        raise MisfitError
    # After a duty, "otherwise it makes you draw 2" may be its price.
    if statement.has(Role.SAME) and any(isinstance(each, t.Say) for each in old.effects):
        raise MisfitError
    special = _special_case(old, new)
    assert special
    return only_if(new, negated(special))


def for_the_others(new: t.Sentence, earlier: Sequence[t.Sentence], statement: Statement) -> t.Sentence:
    """In "Red kings reverse, other kings skip", the other kings are those that no earlier sentence is about."""
    if not statement.has(Role.OTHER_CARDS):
        return new
    taken = [_special_case(old, new) for old in earlier if _is_within(old, new)]
    return only_if(new, *(negated(each) for each in taken if each))


def overlap(old: t.When, new: t.When) -> list[t.Effect]:
    """Return the old effects that do the same sort of thing to the same player as a new one."""

    def sort(effect: t.Effect) -> tuple[object, ...]:
        return type(effect), target_of(effect), getattr(effect, "gesture", None)

    return [effect for effect in old.effects if sort(effect) in map(sort, new.effects)]


def except_for(old: t.When, new: t.When, statement: Statement, choices: Choices) -> t.When:
    """Take out of a general sentence whatever its special case replaces."""
    replaced = overlap(old, new)
    if statement.says("instead", "rather", "except"):
        replaced = replaced or [effect for effect in old.effects if not isinstance(effect, t.Store)]
    elif statement.says(*AS_WELL):
        replaced = []
    elif not statement.says(*INSTEAD):
        # A second phrase may be owed as well as the first, or in its place.
        has_a_phrase = any(isinstance(effect, t.Say) for effect in replaced)
        if not (has_a_phrase and statement.is_marked("untied") and choices.perhaps()):
            replaced = [effect for effect in replaced if isinstance(effect, t.Draw | t.Skip)]
    elif old.effects and not replaced and not statement.has(Role.ALSO):
        replaced = choices.either(list(old.effects), [])  # "Sevens skip, but red sevens reverse"
    special = _special_case(new, old)
    assert special
    if replaced and tuple(replaced) == old.effects:
        return only_if(old, negated(special))
    return replace(
        old,
        effects=tuple(only_if(each, negated(special)) if each in replaced else each for each in old.effects),
    )


def spelled_out(sentence: t.Sentence, statement: Statement, choices: Choices) -> list[t.Sentence]:
    """Return the sentence, and a copy of it for each other case that the statement adds."""
    for role, more in statement.modifiers:
        if role is Role.AS_FOR:
            cards, on = play_of(sentence)
            if on != t.ANY_CARD or cards == t.ANY_CARD or sentence.test or isinstance(sentence, t.Only):
                raise MisfitError
            sentence = with_play(sentence, cards=(*cards, *kinds(more)))
    cases = [each for each in statement.modifiers if each.role in (Role.OR_WHEN, Role.OR_PAIR)]
    if cases and statement.has(*COUNTS):
        raise MisfitError
    found = [sentence, *(_copy(sentence, case, statement, choices) for case in cases)]
    # A play that fits both counts once.
    for earlier, later in combinations(range(len(found)), 2):
        found[earlier] = _apart_from(found[earlier], found[later])
    return found


def _copy(sentence: t.Sentence, case: Modifier, statement: Statement, choices: Choices) -> t.Sentence:
    if case.role is Role.OR_PAIR:
        pair = play_of(sentence)
        if t.ANY_CARD in pair:
            raise MisfitError
        cards, on = play_of(event_of(case.meaning, choices)) if case.meaning.items else pair[::-1]
        copy: t.Sentence = with_play(sentence, cards=cards, on=on)
        return copy
    is_a_test = Statement(case.meaning).is_marked("untied")
    # In "if you play a 4 and it is red or it is higher", "it" may still be the 4.
    if not isinstance(sentence, t.When) or (
        sentence.test and is_a_test and not statement.is_marked("untied")
    ):
        raise MisfitError
    event = event_of(case.meaning, choices)
    return t.When(event.trigger, sentence.effects, test=event.test)


def _apart_from(sentence: t.Sentence, other: t.Sentence) -> t.Sentence:
    if not (isinstance(sentence, t.When) and isinstance(other, t.When)):
        return sentence
    may_meet = all(
        members(one) & members(two) for one, two in zip(play_of(sentence), play_of(other), strict=True)
    )
    if sentence.trigger.occasion is not other.trigger.occasion or not may_meet or other.trigger.phrase:
        return sentence
    cards, on = play_of(other)
    fits_the_other = all_of((is_among(CARD, cards), is_among(PREVIOUS_CARD, on), other.test))
    # A streak counts its own trigger's cards.
    if not fits_the_other or STREAK in t.walk(fits_the_other):
        raise MisfitError
    return only_if(sentence, negated(fits_the_other))
