"""Notes what was said in a line that the known rules have no use for, and what the referee made of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from typing import Any, NamedTuple

from mao.bots.learning.evidence import BANNED_WORD, SAID_FIRST, SAID_LAST, Evidence, Mark, Words, named
from mao.bots.learning.exchanges import HeardCalls
from mao.bots.learning.phrases.patterns import GESTURE, heard_as
from mao.bots.learning.phrases.phrasebook import Phrasebook, text_heard_as
from mao.bots.learning.shadow import ShadowTable
from mao.bots.learning.situation import Situation
from mao.core.speech import Claim, Speech
from mao.referee.talk.choices import choice_words, options
from rules_dsl.words import SUITS, Type

NAMEABLE = (Type.CARD, Type.PLAYER, Type.RANK, Type.COLOUR, Type.NUMBER, Type.SUIT)
_LONGEST_RUN = 30
_MOST_RUNS = 6


def loose_phrases(speech: Speech) -> tuple[str, ...]:
    """Return each stretch of words that nothing has claimed, spelled as typed where commas mark it off."""
    runs: list[tuple[str, ...]] = []
    for run, star in ((speech.said, ""), (speech.done, GESTURE)):
        for claim, words in groupby(zip(run.claims, run.words, strict=True), key=lambda each: each[0]):
            if not claim:
                runs.append(tuple(star + word for _, word in words)[:_LONGEST_RUN])
    as_typed = (
        {heard_as(text): text.strip() for text in (*speech.text.split(","), speech.text)} if runs else {}
    )
    return tuple(as_typed.get(run) or text_heard_as(run) for run in runs[:_MOST_RUNS])


@contextmanager
def suits_set_aside(speech: Speech, phrasebook: Phrasebook, situation: Situation) -> Iterator[None]:
    """Keep a suit's name that may be owed as a phrase from being taken for a call in the race."""
    quoted = (entry for entry in phrasebook.entries if entry.quoted)
    phrases = (entry.pattern.filled(situation, phrasebook.names).casefold() for entry in quoted)
    suits = ((phrase, phrase) for phrase in phrases if phrase in SUITS)
    found = speech.said.first_of(suits) if speech.text else None
    if found:
        speech.said.mark(found[0], Claim.OWED)
    yield
    if found:
        speech.said.mark(found[0], Claim.LOOSE)


class Listener(NamedTuple):
    """Records a line's unexplained speech in a learner's evidence and phrasebook."""

    evidence: Evidence
    phrasebook: Phrasebook
    shadow: ShadowTable

    def listen(self, number: int, last_move: int, speech: Speech, calls: HeardCalls) -> None:
        """Note what was said at sighting `number`, any choice that it named, and the referee's calls on it."""
        evidence = self.evidence
        evidence.mark(number, *(BANNED_WORD + word for word in calls.banned))
        for phrase, comes_first in calls.placed.items():
            evidence.mark(number, (SAID_FIRST if comes_first else SAID_LAST) + phrase)
        for unnamed in calls.unnamed:
            evidence.mark(number, named(unnamed), Mark.NAMED_AT_ONCE)
        words = Words(self._without_typos(loose_phrases(speech), number), tuple(calls.missed))
        if choice := self._choice(words, number):
            thing, option, chosen = choice
            words = words._replace(chosen=chosen)
            # The first suit to be called is the one that holds.
            is_too_late = evidence[named(thing.value)] >> last_move & 1
            is_sent_back = evidence[Mark.VAGUE] >> number & 1
            if not (calls.talking or is_too_late or is_sent_back):
                at_once = [Mark.NAMED_AT_ONCE] if number == last_move else []
                evidence.mark(last_move, named(thing.value), *at_once)
                self.shadow.take_as_named(thing, option)
        if calls.vague or words.missed:
            evidence.mark(number, Mark.VAGUE)
        if calls.talking:
            evidence.mark(number, Mark.VAGUE if self._blame_is_shared(words, number) else Mark.TALKING)
        if words.said or words.missed:
            evidence.words[number] = words
            self.phrasebook.hear(evidence, number)

    def _blame_is_shared(self, words: Words, number: int) -> bool:
        """Whether stray words or a choice could explain a penalty for talking, so that no phrase is to blame."""
        only_a_choice = [heard_as(text) for text in words.said] == [heard_as(words.chosen)]
        return not only_a_choice and bool(
            self.phrasebook.unexplained(words._replace(chosen=""), self.evidence, number)
        )

    def _without_typos(self, said: tuple[str, ...], number: int) -> tuple[str, ...]:
        """Correct typos in known phrases. The referee forgives them, so they make no new phrase."""
        situation, book = self.evidence.situations[number], self.phrasebook
        if not book.unexplained(Words(said, ()), self.evidence, number):
            return said
        speech, found = Speech(", ".join(said)), list[str]()
        for entry in book.entries:
            phrase = entry.pattern.filled(situation, book.names)
            if speech.run(entry.pattern.gesture).take(phrase.strip(GESTURE)):
                found.append(phrase)
        return said if loose_phrases(speech) else tuple(found)

    def _choice(self, words: Words, number: int) -> tuple[Type, Any, str] | None:
        """Find a suit or a name that was said for no other reason, and so was probably chosen under an unknown rule."""
        evidence, judging = self.evidence, self.shadow.referee.judging
        seat = evidence.situations[number].seat
        for text in self.phrasebook.unexplained(words, evidence, number, only_quoted=True):
            run = heard_as(text)
            for thing in NAMEABLE:
                likely = thing in (Type.SUIT, Type.PLAYER) or evidence[named(thing.value)]
                for option in options(judging, seat, thing) if likely else ():
                    chosen = choice_words(judging, seat, thing, option)
                    wanted = heard_as(chosen)
                    # A card is named first and a suit last. Anything else counts only by itself.
                    first = thing is Type.CARD and run[: len(wanted)] == wanted
                    last = thing is Type.SUIT and run[-1:] == wanted and run[-2:][0] != "of"
                    if run == wanted or first or last:
                        return thing, option, chosen
        return None
