"""Wrong answers that could pass for the right one."""

from collections.abc import Sequence
from random import Random

from mao.core.calls import Call, CallKind
from mao.core.speech import Phrase
from mao.core.table import Duty, Fine, Offence, Table
from mao.games.word_lists import themes
from mao.rulebook.effects import Deal, Debt, Effect, NextUp, Reverse
from mao.trials.outcomes import ALLOWED, BANNED, Outcome, outcomes_of, together
from mao.trials.situation import NAMES

_PLAYER, _NEXT, _OPPOSITE, _PREVIOUS = range(len(NAMES))


def decoys(truth: Sequence[Outcome], chance: Random) -> list[Outcome]:
    """The likeliest first. A sibling of the truth alone would point at it, so another pair comes too."""
    families = _families(chance, penalises=any(each.kind == "penalty" for each in truth))
    chance.shuffle(families)
    for family in families:
        chance.shuffle(family)
    families.sort(key=lambda family: all(each.kind != truth[0].kind for each in family))
    kin, second, third, fourth, *_ = ([each for each in family if each not in truth] for family in families)
    kin = kin or fourth
    singles = [kin[0], *second[:2], *third, *fourth]
    if len(truth) == 1:
        return singles
    # Where the rule does several things at once, so do some of the decoys.
    mixed = [together([*truth[:-1], second[0]]), together([kin[0], *truth[1:]])]
    return [*mixed, truth[0], together([kin[0], second[0]]), *singles]


def any_words(name: str, count: int, chance: Random) -> list[str]:
    return chance.sample([*dict.fromkeys(each for theme in themes(name).values() for each in theme)], count)


def _families(chance: Random, *, penalises: bool) -> list[list[Outcome]]:
    """Worded as real effects are, so that the wording is no clue."""
    families: list[list[Effect]] = [
        [Duty(_PLAYER, (Phrase.of(each),)) for each in any_words("phrases", 4, chance)],
        [Duty(_PLAYER, (Phrase.of(each),), gesture=True) for each in any_words("gestures", 4, chance)],
        [NextUp(0, 1), NextUp(0, 2), Reverse(0), NextUp(0, seat=_PLAYER)],
        [Deal(_NEXT, 1), Deal(_NEXT, 2), Deal(_PREVIOUS, 1), Deal(_OPPOSITE, 1), Debt(_NEXT, 2, more=False)],
    ]
    table = Table(NAMES, 0, 1, _PLAYER, [*range(len(NAMES))], [], [], turn=_NEXT)
    worded = [[outcomes_of([effect], _PLAYER, table)[0] for effect in family] for family in families]
    fines = [
        outcomes_of([Offence(_PLAYER, Call(CallKind.HOUSE_RULE), Fine(cards))], _PLAYER, table)[0]
        for cards in (1, 2, 3)
    ]
    # A card that isn't allowed costs a penalty, so the two are never offered together.
    return [*worded, fines if penalises else [ALLOWED, BANNED]]
