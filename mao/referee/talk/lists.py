"""Duties to name something from a list. With no repeats, each entry serves once a hand, until all are used up."""

from mao.core.speech import Speech, words_of
from mao.core.speech.matching import Span, places_of
from mao.core.table import Duty

Named = dict[str, tuple[int, ...]]


def unused(named: Named, duty: Duty) -> list[int]:
    """The places of the duty's phrases that would meet it now."""
    if not duty.naming:
        return [*range(len(duty.phrases))]
    return [
        place for place, entry in enumerate(duty.naming.entries) if entry not in named.get(_key(duty), ())
    ]


def use_up(named: Named, duty: Duty, speech: Speech, found: Span) -> bool:
    """Note what was named at this place in the line. Returns whether it was still to be had."""
    for place in unused(named, duty):
        if found in places_of(words_of(duty.phrases[place].text), speech.said.words):
            _strike_off(named, duty, place)
            return True
    return False


def name_one(named: Named, duty: Duty) -> str:
    """Something that would meet the duty, which is then used up."""
    place = unused(named, duty)[0]
    _strike_off(named, duty, place)
    return duty.phrases[place].text


def _strike_off(named: Named, duty: Duty, place: int) -> None:
    if duty.naming and duty.naming.no_repeats:
        used = (*named.get(_key(duty), ()), duty.naming.entries[place])
        named[_key(duty)] = () if len(used) == len(set(duty.naming.entries)) else used


def _key(duty: Duty) -> str:
    """Sentences of one rule share a list's entries, unless they allow repeats."""
    return f"{duty.rule}:{duty.naming.title}" if duty.naming and duty.naming.no_repeats else ""
