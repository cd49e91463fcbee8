"""What a learner has seen, as numbered sightings.

A set of sightings is a mask: an int with a bit for each. So one `&` tries a guess against the whole match.
"""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from mao.bots.learning.features import FEATURES, features_of
from mao.bots.learning.masks import members
from mao.bots.learning.situation import Happening, Situation

# About twenty hands. Older ones are forgotten, a whole hand at a time.
MOST_SIGHTINGS = 1_000


class Mark(StrEnum):
    """A label that a sighting can be given, beside its situation."""

    # On a deal: there are rules in force that weren't in the hand before.
    NEW_RULES = "new rules"
    # A play, draw or pass that stood.
    MOVE = "move"
    # The known rules allow the card; or they don't, and only because it doesn't match.
    FITS = "fits"
    MISFIT = "misfit"
    BAD_CARD = "bad card"
    # The next player turned out to owe cards for it, or not to.
    DEBT = "debt"
    NO_DEBT = "no debt"
    # A card of the same rank was tried as an answer to a debt.
    ANSWER = "answer"
    # It cost its player cards, whatever they said.
    COSTLY = "costly"
    # Whatever was named for it was named in the same line.
    NAMED_AT_ONCE = "at once"
    TALKING = "talking"
    # Talking is allowed, so what was said may mean nothing.
    CHATTER = "chatter"
    # There was a call that didn't say what for, so silence proves nothing.
    VAGUE = "vague"
    # The known rules reverse play here. The next two: they account for who went next, if play runs that way.
    REVERSES = "reverses"
    CLOCKWISE = "clockwise"
    ANTICLOCKWISE = "anticlockwise"
    # Who went next is known.
    FOLLOWED = "followed"


class Words(NamedTuple):
    """The speech at one sighting that the known rules don't explain: phrases said, and phrases called as missed."""

    said: tuple[str, ...]
    missed: tuple[str, ...]
    # The part of what was said that seemed to name a suit, or some other choice.
    chosen: str = ""


class Evidence:
    """Everything that a learner has seen, as numbered sightings. `evidence[mark]` is the mask of those so marked."""

    def __init__(self) -> None:
        self.situations: list[Situation] = []
        self.words: dict[int, Words] = {}
        # Masks: for each feature by its number, and for each mark.
        self.features = [0] * len(FEATURES)
        self._marks: dict[str, int] = {}

    def __len__(self) -> int:
        return len(self.situations)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Evidence) and vars(self) == vars(other)

    def __getitem__(self, mark: str) -> int:
        return self._marks.get(mark, 0)

    def add(self, situation: Situation, *marks: str) -> int:
        """Record a sighting with its marks, and return its number."""
        number = len(self)
        self.situations.append(situation)
        bit, masks = 1 << number, self.features
        for feature in features_of(situation):
            masks[feature] |= bit
        self.mark(number, situation.happening, by(situation.seat), *marks)
        return number

    def mark(self, number: int, *marks: str) -> None:
        """Add marks to a sighting."""
        for mark in marks:
            self._marks[str(mark)] = self[mark] | 1 << number

    def marked(self, start: str) -> dict[str, int]:
        """Return the masks of the marks that have this prefix, keyed by what follows it."""
        marks = sorted(self._marks.items())
        return {mark.removeprefix(start): mask for mark, mask in marks if mask and mark.startswith(start)}

    def where(self, features: Iterable[int], since: int = 0) -> int:
        """Return the mask of the sightings, from `since` on, that have all of these features."""
        mask = -1 << since
        for feature in features:
            mask &= self.features[feature]
        return mask

    def copy(self) -> "Evidence":
        return self._since(0)

    def recent(self) -> "Evidence":
        """Return a copy with as many of the latest whole hands as there is room for, or else the end of the last."""
        excess = max(len(self) - MOST_SIGHTINGS, 0)
        return self._since(next(members(self[Happening.DEAL] >> excess << excess), excess))

    def plain(self) -> dict[str, Any]:
        """Convert to JSON data, for a save."""
        return {
            "situations": [situation.plain() for situation in self.situations],
            "words": [
                [number, list(said), list(missed), chosen]
                for number, (said, missed, chosen) in self.words.items()
            ],
            "marks": {mark: f"{mask:x}" for mark, mask in sorted(self._marks.items()) if mask},
        }

    @classmethod
    def from_plain(cls, data: Mapping[str, Any]) -> "Evidence":
        """Restore evidence from what `plain` returned."""
        evidence = cls()
        for situation in data["situations"]:
            evidence.add(Situation.from_plain(situation))
        evidence.words = {
            number: Words(tuple(said), tuple(missed), chosen)
            for number, said, missed, chosen in data["words"]
        }
        evidence._marks = {mark: int(mask, 16) for mark, mask in data["marks"].items()}
        return evidence

    def _since(self, start: int) -> "Evidence":
        twin = Evidence()
        twin.situations = self.situations[start:]
        twin.words = {number - start: words for number, words in self.words.items() if number >= start}
        twin.features = [mask >> start for mask in self.features] if start else self.features.copy()
        twin._marks = {mark: mask >> start for mark, mask in self._marks.items()}
        return twin


# How marks start that go on with a word, a phrase, or numbers.
BANNED_WORD, SAID_FIRST, SAID_LAST = "banned word: ", "said first: ", "said last: "
NEW_RULE, CALLED_RULE, DEALS = "new rule: ", "called rule: ", "deals: "


def by(seat: int) -> str:
    """Return the mark of whatever this seat did."""
    return f"by {seat}"


def then(seat: int) -> str:
    """Return the mark of a move after which it was this seat's turn."""
    return f"then {seat}"


def after(seat: int) -> str:
    """Return the mark of a move by the player who comes after this seat."""
    return f"after {seat}"


def moved(seats: int) -> str:
    """Return the mark of a move after which the turn went so many seats clockwise."""
    return f"moved {seats}"


def named(thing: str) -> str:
    """Return the mark of a play for which a suit, say, was named or should have been."""
    return f"named {thing}"
