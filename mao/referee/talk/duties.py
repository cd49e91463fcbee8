"""Matches what a player owes against what they said."""

import re
from collections.abc import Hashable, Sequence

from mao.core.speech import Claim, Phrase, Speech, WordRun, words_of
from mao.core.speech.line import EXCUSED, LOOSE, OWED
from mao.core.speech.matching import Span, places_of
from mao.core.speech.words import counted_out
from mao.core.table import Duty
from mao.referee.judging import Judging
from mao.rulebook.context import Context

Named = dict[str, tuple[int, ...]]

Met = list[tuple[Duty, Span]]
Heard = tuple[WordRun, Span]


def match_duties(speech: Speech, duties: Sequence[Duty], *, excuse: bool = False) -> tuple[Met, list[Duty]]:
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


def match_any_words(speech: Speech, duties: Sequence[Duty]) -> list[Duty]:
    """Return the duties to say anything that are met. They share whatever words are left, so they are tried last."""
    runs = [speech.run_with_leftovers(duty.gesture) for duty in duties]
    met = [duty for duty, run in zip(duties, runs, strict=True) if run.loose]
    for run in runs:
        run.claims = [claim or EXCUSED for claim in run.claims]
    return met


def wording_of(duty: Duty) -> Hashable:
    """Return a key that two duties share if one saying meets both."""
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
    """Whether a repeated word was said the wrong number of times. If so, claim it, so that it isn't talking too."""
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


def renamed(judging: Judging, seat: int, text: str) -> str:
    for clause in judging.rules.renamings:
        if clause.applies(Context.of_top_card(judging.table, seat)):
            old, new = clause.gives
            text = re.sub(rf"(?i)(?<!\w){re.escape(old)}(?!\w)", new.replace("\\", r"\\"), text)
    return text


def as_owed(judging: Judging, duty: Duty) -> Duty:
    """Return a duty with its phrases as the `is said as` rules have renamed them."""
    if not judging.rules.renamings:
        return duty
    phrases = [
        Phrase(tuple((renamed(judging, duty.seat, piece), times) for piece, times in phrase.pieces))
        for phrase in duty.phrases
    ]
    return duty._replace(phrases=tuple(phrases))


def unused_phrases(named: Named, duty: Duty) -> list[int]:
    """List the indices of the duty's phrases that would meet it now."""
    if not duty.naming:
        return [*range(len(duty.phrases))]
    return [
        place for place, entry in enumerate(duty.naming.entries) if entry not in named.get(_key(duty), ())
    ]


def use_up(named: Named, duty: Duty, speech: Speech, found: Span) -> bool:
    """Note what was named at this place in the line. Returns whether it was still to be had."""
    for place in unused_phrases(named, duty):
        if found in places_of(words_of(duty.phrases[place].text), speech.said.words):
            _strike_off(named, duty, place)
            return True
    return False


def name_one(named: Named, duty: Duty) -> str:
    """Return a phrase that would meet the duty, and use it up."""
    place = unused_phrases(named, duty)[0]
    _strike_off(named, duty, place)
    return duty.phrases[place].text


def _strike_off(named: Named, duty: Duty, place: int) -> None:
    if duty.naming and duty.naming.no_repeats:
        used = (*named.get(_key(duty), ()), duty.naming.entries[place])
        named[_key(duty)] = () if len(used) == len(set(duty.naming.entries)) else used


def _key(duty: Duty) -> str:
    """Return the key under which used entries are kept: one for each rule and list, unless repeats are allowed."""
    return f"{duty.rule}:{duty.naming.title}" if duty.naming and duty.naming.no_repeats else ""
