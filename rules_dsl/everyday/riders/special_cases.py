"""A later sentence about some of an earlier one's plays: "Sevens skip. Red sevens skip two", for one."""

from collections.abc import Sequence
from dataclasses import replace

from rules_dsl import tree as t
from rules_dsl.everyday.riders.drafting import (
    CARD,
    PREVIOUS_CARD,
    all_of,
    conjuncts,
    is_among,
    members,
    negated,
    only_if,
    play_of,
    target_of,
)
from rules_dsl.everyday.riders.rider import MisfitError, Role, Stated

AS_WELL = ("also", "too", "well", "more", "extra", "additional", "additionally", "another", "further")
INSTEAD = ("instead", "but", "except", "rather", "however")


def _special_case(new: t.Sentence, old: t.Sentence) -> t.Value | None:
    """What a play must be to set the new sentence off, given that it sets off the old."""
    (cards, on), (old_cards, old_on) = play_of(new), play_of(old)
    return all_of(
        (
            is_among(CARD, cards) if cards != old_cards else None,
            is_among(PREVIOUS_CARD, on) if on != old_on else None,
            *(each for each in conjuncts(new.test) if each not in conjuncts(old.test)),
        )
    )


def _is_within(new: t.Sentence, old: t.Sentence) -> bool:
    return all(
        members(part) <= members(whole) for part, whole in zip(play_of(new), play_of(old), strict=True)
    )


def is_narrower(new: t.When, old: t.When) -> bool:
    tests_within = set(conjuncts(old.test)) <= set(conjuncts(new.test))
    return (
        _is_within(new, old)
        and tests_within
        and new.trigger.occasion is old.trigger.occasion
        and bool(_special_case(new, old))
    )


def otherwise(new: t.Sentence, old: t.Sentence, stated: Stated) -> t.When:
    """ "A king on a king reverses, otherwise kings skip" leaves the other kings to skip."""
    if not (isinstance(new, t.When) and isinstance(old, t.When) and is_narrower(old, new)):
        raise MisfitError
    # After a duty, "otherwise it makes you draw 2" may be its price.
    if stated.has(Role.SAME) and any(isinstance(each, t.Say) for each in old.effects):
        raise MisfitError
    special = _special_case(old, new)
    assert special
    return only_if(new, negated(special))


def for_the_others(new: t.Sentence, earlier: Sequence[t.Sentence], stated: Stated) -> t.Sentence:
    """In "Red kings reverse, other kings skip", the other kings are those that no earlier sentence is about."""
    if not stated.has(Role.OTHER_CARDS):
        return new
    taken = [_special_case(old, new) for old in earlier if _is_within(old, new)]
    return only_if(new, *(negated(each) for each in taken if each))


def overlap(old: t.When, new: t.When) -> list[t.Effect]:
    """The old effects that do the same sort of thing to the same player as a new one."""

    def sort(effect: t.Effect) -> tuple[object, ...]:
        return type(effect), target_of(effect), getattr(effect, "gesture", None)

    return [effect for effect in old.effects if sort(effect) in map(sort, new.effects)]


def except_for(old: t.When, new: t.When, stated: Stated) -> t.When:
    replaced = overlap(old, new)
    if stated.says("instead", "rather", "except"):
        replaced = replaced or [effect for effect in old.effects if not isinstance(effect, t.Store)]
    elif stated.says(*AS_WELL):
        replaced = []
    elif not stated.says(*INSTEAD):
        replaced = [effect for effect in replaced if isinstance(effect, t.Draw | t.Skip)]
    elif old.effects and not replaced and not stated.has(Role.ALSO):
        raise MisfitError  # "Sevens skip, but red sevens reverse": as well, or instead?
    special = _special_case(new, old)
    assert special
    if replaced and tuple(replaced) == old.effects:
        return only_if(old, negated(special))
    return replace(
        old,
        effects=tuple(only_if(each, negated(special)) if each in replaced else each for each in old.effects),
    )
