"""Tries rule after rule, and keeps those that are fair, new and frequent enough to be learned."""

from collections.abc import Iterator, Sequence
from random import Random

from mao.authoring.fairness.faults import fault_of
from mao.authoring.invent.generator import KINDS, LEVELS, compose
from mao.authoring.invent.vetting import NOW_AND_THEN, OFTEN, TO_BE_FOUND, MinimumFrequency, is_worth_playing
from mao.authoring.masking import can_catch
from mao.rulebook import Rulebook
from mao.trials.rule_under_test import RuleUnderTest
from rules_dsl import tree as t

_TRIES_FOR_A_RULE = 30
_SPOKEN = ("phrase", "gesture")
_LEVELS_OF = {"mixed": (1, 1, 2, 2, 3), "easy": (1,), "medium": (2,), "hard": (3,)}


def invent(rules: Rulebook, seed: str, count: int = 1) -> list[str]:
    """Invent rules in the plain form, each fair on top of `rules` and all fair together.

    There are fewer than `count` if no more are found. Three rules are one of each level, easiest first.
    """
    chance, found, kinds = Random(f"invent {seed}"), list[str](), list[str]()
    first = chance.choice(_LEVELS_OF["mixed"]) - 1 if count < len(LEVELS) else 0
    together = rules
    for place in range(count):
        level = LEVELS[(first + place) % len(LEVELS)]
        for kind, text in _good_rules(together, level, NOW_AND_THEN, kinds, chance):
            # Whoever picks it will have it tested in full, so it must not fail then.
            if not fault_of(RuleUnderTest(rules.game, text, rules.added)):
                found.append(text)
                kinds.append(kind)
                together = together.with_rule(text)
                break
    return found


def mystery_rule(rules: Rulebook, seed: str) -> str | None:
    """Invent a rule for a table at which nobody may know it, as hard as the game's settings ask."""
    chance = Random(f"invent {seed}")
    level = chance.choice(_LEVELS_OF[rules.settings.mystery_difficulty])
    # Where cracking them is the game, a third in a row of things to say or do is dull.
    stale = _SPOKEN if rules.settings.insight and _last_two_are_spoken(rules) else ()
    return next((text for _, text in _good_rules(rules, level, TO_BE_FOUND, stale, chance)), None)


def _last_two_are_spoken(rules: Rulebook) -> bool:
    latest = [rules.game.rules_of(file) for file in rules.added[-2:]]
    return len(latest) == 2 and all(any(isinstance(node, t.Say) for node in t.walk(each)) for each in latest)


def _good_rules(
    rules: Rulebook, level: int, minimum: MinimumFrequency, earlier: Sequence[str], chance: Random
) -> Iterator[tuple[str, str]]:
    """Yield the kind and the text of each random rule that passes vetting."""
    masquerade = rules.settings.masquerade
    for _ in range(_TRIES_FOR_A_RULE):
        kind = _next_kind(rules, earlier, chance)
        text = rules.game.plain_text(compose(rules.settings.ranks, kind, level, chance))
        if (not masquerade or can_catch(rules.game, text)) and is_worth_playing(
            rules, text, OFTEN if masquerade else minimum
        ):
            yield kind, text


def _next_kind(rules: Rulebook, earlier: Sequence[str], chance: Random) -> str:
    """Choose a kind of rule to try, unlike the last two."""
    if rules.settings.new_rules_need == "a-phrase":
        return "phrase"
    fresh = {kind: weight for kind, weight in KINDS.items() if kind not in earlier[-2:]}
    return chance.choices([*fresh], [*fresh.values()])[0]
