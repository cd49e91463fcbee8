"""Matches what a player owes against what they said."""

from collections.abc import Sequence

from mao.core.speech import Claim, Speech, words_of
from mao.core.speech.line import EXCUSED, LOOSE, OWED
from mao.core.speech.matching import Found
from mao.core.table import Duty

Met = list[tuple[Duty, Found]]


def meet(speech: Speech, duties: Sequence[Duty], *, excuse: bool = False) -> tuple[Met, list[Duty]]:
    """Claim the words of each duty that was met. Returns those, and the required duties that weren't.

    With `excuse`, nothing is really owed: the words only stop being talk.
    """
    heard: dict[int, Found] = {}
    if speech.text:
        # Longest first, so that "Mau" can't take a word of "Mau Mau".
        places = sorted(
            range(len(duties)), key=lambda place: (duties[place].optional, -_length(duties[place]))
        )
        for place in places:
            if found := _find(speech, duties[place], _claim(duties[place], excuse)):
                heard[place] = found
        for place in places:
            if _miscounted(speech, duties[place], heard.get(place), _claim(duties[place], excuse)):
                heard.pop(place, None)
    met = [(duties[place], found) for place, found in heard.items()]
    return met, [duty for place, duty in enumerate(duties) if place not in heard and not duty.optional]


def meet_with_anything(speech: Speech, duty: Duty) -> bool:
    """A duty to say something takes whatever words are left, so it is tried last."""
    run = speech.run(duty.gesture)
    loose = run.loose
    run.claims = [claim or EXCUSED for claim in run.claims]
    return bool(loose)


def same_words(one: Duty, other: Duty) -> bool:
    return one.seat == other.seat and one.gesture == other.gesture and _all_words(one) == _all_words(other)


def _all_words(duty: Duty) -> list[tuple[str, ...]]:
    return [words_of(phrase.text, duty.gesture) for phrase in duty.phrases]


def _length(duty: Duty) -> int:
    return max(map(len, _all_words(duty)), default=0)


def _claim(duty: Duty, excuse: bool) -> Claim:
    return EXCUSED if excuse or duty.optional else OWED


def _find(speech: Speech, duty: Duty, claim: Claim) -> Found | None:
    run = speech.run(duty.gesture)
    said = [found for phrase in duty.phrases if (found := run.find(phrase.text))]
    if not said:
        return None
    best = min(said, key=lambda found: (found.typos, found.start - found.end))
    run.mark(best, claim)
    run.phrases.append(best)
    return best


def _miscounted(speech: Speech, duty: Duty, heard: Found | None, claim: Claim) -> bool:
    """The wrong number of a repeated word is one failure, and not talking as well."""
    run = speech.run(duty.gesture)
    if not run.loose:
        return False
    if heard:
        run.mark(heard, LOOSE)
    for wrong in (each for phrase in duty.phrases for each in phrase.miscounts(run.loose)):
        found = run.find(wrong)
        if found and (not heard or found.end - found.start > heard.end - heard.start):
            run.mark(found, claim)
            run.phrases.append(found)
            return True
    if heard:
        run.mark(heard, claim)
    return False
