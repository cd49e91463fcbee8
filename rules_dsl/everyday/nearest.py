"""For a line that wasn't understood, the nearest rule that is, made of the parts that were."""

from collections.abc import Iterator
from typing import NamedTuple

from rules_dsl.everyday.matcher import Matcher


class Salvage(NamedTuple):
    covered: frozenset[int]  # the tokens that it accounts for
    translation: str
    trigger_is_made_up: bool = False


_DENIALS = ("no", "never", "nobody", "not")
_SOME_TRIGGER = Salvage(frozenset(), "a 9 is played")
_SOME_EFFECT = Salvage(frozenset(), '~ must say "Mind the gap"')


def salvage(matcher: Matcher) -> Iterator[Salvage]:
    """Likeliest first."""
    # A lone "3" in the middle of a sentence is more likely an amount than a card.
    causes = [each for each in _longest(matcher, "cause") if len(each.covered) > 1 or 0 in each.covered]
    sayings = [
        Salvage(each.covered, f"~ must say {each.translation}") for each in _longest(matcher, "quotation")
    ]
    found = _longest(matcher, "sentence") + [
        Salvage(
            trigger.covered | effect.covered,
            f"when {trigger.translation}: {effect.translation}",
            not trigger.covered,
        )
        for trigger in (*_longest(matcher, "trigger"), *causes, _SOME_TRIGGER)
        for effect in (*_longest(matcher, "effects"), *sayings, _SOME_EFFECT)
        if trigger.covered.isdisjoint(effect.covered)
    ]
    found.sort(key=lambda each: -len(each.covered))
    # What may not be done is nothing like what must be.
    denials = {
        at
        for at, token in enumerate(matcher.line.tokens)
        if token.spelling in _DENIALS and not token.word.quoted
    }
    faithful = [each for each in found if denials <= each.covered]
    forbids = _forbids(matcher)
    if forbids or not faithful:
        yield from (each for each in found if " may not " in each.translation or "FORBID" in each.translation)
        yield from (
            Salvage(frozenset(), f"nobody may say {each.translation}")
            for each in _longest(matcher, "quotation")
        )
        for each in _longest(matcher, "kinds") if forbids else ():
            yield Salvage(frozenset(), f"{each.translation} may not be played on a 9")
        yield Salvage(frozenset(), f'on your honour "{matcher.line.as_typed(0, len(matcher.line.tokens))}"')
    words = matcher.line.spellings(0, 4)
    if words[1:3] in (["is", "banned"], ["is", "forbidden"]):
        yield Salvage(frozenset(), f'nobody may say "{words[0]}"')
    yield from faithful


def _forbids(matcher: Matcher) -> bool:
    opening = matcher.line.spellings(0, 4)
    return not matcher.matches("when", 0) and any(word in _DENIALS for word in opening)


def _longest(matcher: Matcher, name: str) -> list[Salvage]:
    found = [
        Salvage(frozenset(range(start, end)), meaning)
        for start, token in enumerate(matcher.line.tokens)
        if not token.filler
        for end, meaning in matcher.matches(name, start)
    ]
    return sorted(found, key=lambda each: -len(each.covered))[:4]
