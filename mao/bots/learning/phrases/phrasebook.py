"""The phrases that a learner has picked up, from the referee's calls and from what others got away with."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from mao.bots.learning.evidence import Evidence, Mark, Words
from mao.bots.learning.phrases.patterns import GESTURE, Pattern, heard_as, patterns_of

MOST_PHRASES = 20
# A new pattern is tried against this many earlier phrases, and is worth this many bits for each that it fits.
MOST_COMPARED = 12
A_FIT = 6
_LONGEST_PHRASE = 30


class KnownPhrase(NamedTuple):
    """A phrase that a learner has picked up, with where it was said and where it was missed."""

    pattern: Pattern
    fixed_words: frozenset[str]
    # The referee has quoted it, so it is no mere habit of somebody's.
    quoted: bool
    # Masks of the sightings at which it was said, and at which it was missed.
    said: int = 0
    missed: int = 0


class Phrasebook:
    """The phrases that a learner has picked up, as patterns.

    Where a line could be read in two ways, the longer phrase has the first claim, and then the earlier entry.
    """

    def __init__(self, names: Sequence[str], entries: Sequence[KnownPhrase] = ()) -> None:
        self.names = names
        self.entries = list(entries)

    @classmethod
    def from_evidence(cls, names: Sequence[str], evidence: Evidence) -> "Phrasebook":
        """Build a phrasebook from all the evidence.

        Calls are read first, and then short lines before long, so that two phrases said together aren't taken for
        one.
        """
        book = cls(names)
        latest = sorted(evidence.words, reverse=True)
        for number in latest:
            for phrase in evidence.words[number].missed:
                if len(book.entries) < MOST_PHRASES and not book._knows(phrase, evidence, number):
                    book._learn(phrase, evidence, number, quoted=True)
        for number in sorted(latest, key=lambda number: len("".join(evidence.words[number].said))):
            if len(book.entries) < MOST_PHRASES and _is_clean(evidence, number):
                for phrase in book.unexplained(evidence.words[number], evidence, number):
                    book._learn(phrase, evidence, number, quoted=False)
        book.entries.reverse()
        book._index(evidence)
        return book

    def copy(self) -> "Phrasebook":
        return Phrasebook(self.names, self.entries)

    def hear(self, evidence: Evidence, number: int) -> None:
        """Take in the words of a new sighting."""
        words, before = evidence.words[number], self.entries.copy()
        for phrase in words.missed:
            self._learn(phrase, evidence, number, quoted=True)
        if _is_clean(evidence, number):
            for phrase in self.unexplained(words, evidence, number):
                self._learn(phrase, evidence, number, quoted=False)
        if self.entries == before:
            self._note(evidence, number, words)
        else:
            self._index(evidence)

    def unexplained(
        self, words: Words, evidence: Evidence, number: int, *, only_quoted: bool = False
    ) -> list[str]:
        """Return what is left of some speech when the phrases in the book are taken out."""
        runs = [heard_as(text) for text in words.said]
        for place, phrase in self._claims(runs, evidence, number):
            if self.entries[place].quoted or not only_quoted:
                runs = _without(runs, phrase)
        as_typed = {heard_as(text): text for text in words.said}
        return [as_typed.get(run) or text_heard_as(run) for run in _without(runs, heard_as(words.chosen))]

    def _claims(
        self, runs: Sequence[tuple[str, ...]], evidence: Evidence, number: int
    ) -> list[tuple[int, tuple[str, ...]]]:
        """List the entries that could be among these words: the index of each, and its words in this situation."""
        present = frozenset(word for run in runs for word in run)
        found = [
            (place, self._words(entry, evidence, number))
            for place, entry in enumerate(self.entries)
            if present and entry.fixed_words <= present
        ]
        return sorted(found, key=lambda claim: (not self.entries[claim[0]].quoted, -len(claim[1])))

    def _words(self, entry: KnownPhrase, evidence: Evidence, number: int) -> tuple[str, ...]:
        return heard_as(entry.pattern.filled(evidence.situations[number], self.names))

    def _knows(self, phrase: str, evidence: Evidence, number: int) -> bool:
        return any(self._words(entry, evidence, number) == heard_as(phrase) for entry in self.entries)

    def _learn(self, phrase: str, evidence: Evidence, number: int, *, quoted: bool) -> None:
        """Add the pattern that fits this phrase, and as many like it as can be."""
        if not 0 < len(heard_as(phrase)) <= _LONGEST_PHRASE:
            return
        situations, alike = evidence.situations, _phrases_like(phrase, evidence)

        def fits(pattern: Pattern, text: str, at: int) -> bool:
            return heard_as(pattern.filled(situations[at], self.names)) == heard_as(text)

        # A word that is repeated no times leaves no trace, so a longer phrase may be the one to go by.
        longer = next(((text, at) for text, at, _ in alike if _grows_into(phrase, text)), None)
        patterns = patterns_of(phrase, situations[number], self.names)
        patterns += patterns_of(longer[0], situations[longer[1]], self.names) if longer else []
        best = min(
            (pattern for pattern in patterns if fits(pattern, phrase, number)),
            key=lambda pattern: pattern.bits - A_FIT * sum(fits(pattern, text, at) for text, at, _ in alike),
            default=None,
        )
        if best and best not in [entry.pattern for entry in self.entries]:
            quoted = quoted or any(was_quoted and fits(best, text, at) for text, at, was_quoted in alike)
            self.entries.insert(0, KnownPhrase(best, best.fixed_words, quoted))

    def _index(self, evidence: Evidence) -> None:
        """Find each entry's sightings afresh, and drop those that better ones have left with none."""
        self.entries = [entry._replace(said=0, missed=0) for entry in self.entries]
        for number, words in evidence.words.items():
            self._note(evidence, number, words)
        doubtful = evidence[Mark.TALKING] | evidence[Mark.VAGUE]
        used = [entry for entry in self.entries if entry.missed or entry.said & ~doubtful]
        kept = sorted(used, key=lambda entry: (entry.said | entry.missed).bit_length())[-MOST_PHRASES:]
        self.entries = [entry for entry in used if entry in kept]

    def _note(self, evidence: Evidence, number: int, words: Words) -> None:
        """Mark the entries that were said or missed at one sighting."""
        runs, missed = [heard_as(text) for text in words.said], [heard_as(text) for text in words.missed]
        for place, phrase in self._claims([*runs, *missed], evidence, number):
            entry, runs, before = self.entries[place], _without(runs, phrase), runs
            self.entries[place] = entry._replace(
                quoted=entry.quoted or phrase in missed,
                said=entry.said | (runs != before) << number,
                missed=entry.missed | (phrase in missed) << number,
            )
            missed = [other for other in missed if other != phrase]


def text_heard_as(words: Sequence[str]) -> str:
    """Write a text that is heard as these words: the inverse of `heard_as`."""
    text = " ".join(word.removeprefix(GESTURE) for word in words)
    return f"{GESTURE}{text}{GESTURE}" if words[0].startswith(GESTURE) else text.capitalize()


def _is_clean(evidence: Evidence, number: int) -> bool:
    """Whether what was said can be taken as right."""
    doubtful = evidence[Mark.TALKING] | evidence[Mark.VAGUE] | evidence[Mark.CHATTER]
    return not (evidence.words[number].missed or doubtful >> number & 1)


def _phrases_like(phrase: str, evidence: Evidence) -> list[tuple[str, int, bool]]:
    """List the latest phrases that share a word or their length with one, each with its sighting and if quoted."""
    words = heard_as(phrase)

    def every_phrase() -> Iterator[tuple[str, int, bool]]:
        for number, (said, missed, _) in reversed(evidence.words.items()):
            yield from ((text, number, True) for text in missed)
            yield from ((text, number, False) for text in said if _is_clean(evidence, number))

    @cache
    def likeness(text: str) -> int:
        other = heard_as(text)
        return min(sum(word in other for word in words), 2) + (len(other) == len(words))

    alike = [each for each in every_phrase() if likeness(each[0])]
    return sorted(alike, key=lambda each: -min(likeness(each[0]), 2))[:MOST_COMPARED]


def _grows_into(short: str, long: str) -> bool:
    """Whether the long phrase is the short one with words added."""
    rest = iter(heard_as(long))
    return len(heard_as(short)) < len(heard_as(long)) and all(word in rest for word in heard_as(short))


def _without(runs: Sequence[tuple[str, ...]], phrase: tuple[str, ...]) -> list[tuple[str, ...]]:
    """Return the runs of words that are left when every saying of a phrase is cut out."""
    left = []
    for run in runs:
        start = place = 0
        while phrase and place + len(phrase) <= len(run):
            end = place + len(phrase)
            # With its last word said once more, it is some other phrase.
            if run[place:end] == phrase and (len(phrase) == 1 or run[end : end + 1] != phrase[-1:]):
                left.append(run[start:place])
                start = place = end
            else:
                place += 1
        left.append(run[start:])
    return [run for run in left if run]
