"""Matches what a player owes against what they said."""

from collections.abc import Hashable, Sequence

from mao.core.speech import Claim, Phrase, Speech, WordRun, words_of
from mao.core.speech.line import EXCUSED, LOOSE, OWED
from mao.core.speech.matching import Span
from mao.core.speech.words import counted_out
from mao.core.table import Duty

Met = list[tuple[Duty, Span]]
Heard = tuple[WordRun, Span]


def meet(speech: Speech, duties: Sequence[Duty], *, excuse: bool = False) -> tuple[Met, list[Duty]]:
    """Claim the words of each duty that was met. Returns those, and the required duties that weren't.

    With `excuse`, nothing is really owed: the words only stop being talk.
    """
    heard: dict[int, Heard] = {}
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
    met = [(duties[place], found) for place, (_, found) in heard.items()]
    return met, [duty for place, duty in enumerate(duties) if place not in heard and not duty.optional]


def meet_with_anything(speech: Speech, duties: Sequence[Duty]) -> list[Duty]:
    """The duties to say something that are met. They all share whatever words are left, so they are tried last."""
    runs = [speech.run_with_leftovers(duty.gesture) for duty in duties]
    met = [duty for duty, run in zip(duties, runs, strict=True) if run.loose]
    for run in runs:
        run.claims = [claim or EXCUSED for claim in run.claims]
    return met


def wording_of(duty: Duty) -> Hashable:
    """What two duties have in common if one saying meets both."""
    return duty.seat, duty.gesture, *_all_words(duty)


def _all_words(duty: Duty) -> list[tuple[str, ...]]:
    return [words_of(phrase.text, duty.gesture) for phrase in duty.phrases]


def _length(duty: Duty) -> int:
    return max(map(len, _all_words(duty)), default=0)


def _claim(duty: Duty, excuse: bool) -> Claim:
    return EXCUSED if excuse or duty.optional else OWED


def _find(speech: Speech, duty: Duty, claim: Claim) -> Heard | None:
    runs = [speech.run_for(phrase.text, duty.gesture) for phrase in duty.phrases]
    said = [
        (run, found)
        for run, phrase in zip(runs, duty.phrases, strict=True)
        if (found := run.find(phrase.text))
    ]
    if not said:
        return None
    run, best = min(said, key=lambda each: (each[1].typos, each[1].start - each[1].end))
    run.mark(best, claim)
    run.phrases.append(best)
    return run, best


def _counted_out(gesture: Phrase) -> Phrase:
    return Phrase.of(" ".join(counted_out(words_of(gesture.text))))


def _miscounted(speech: Speech, duty: Duty, where: Heard | None, claim: Claim) -> bool:
    """The wrong number of a repeated word is one failure, and not talking as well."""
    run, heard = where or (speech.run_with_leftovers(duty.gesture), None)
    if not run.loose:
        return False
    if heard:
        run.mark(heard, LOOSE)
    phrases = [*duty.phrases, *(map(_counted_out, duty.phrases) if duty.gesture else ())]
    for wrong in (each for phrase in phrases for each in phrase.miscounts(run.loose)):
        found = run.find(wrong)
        if found and (not heard or found.end - found.start > heard.end - heard.start):
            run.mark(found, claim)
            run.phrases.append(found)
            return True
    if heard:
        run.mark(heard, claim)
    return False
