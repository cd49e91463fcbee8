"""What a rider can be."""

from enum import Enum
from typing import NamedTuple


class Role(Enum):
    """Each is written in a translation as `@` and its value, followed by the plain words that it takes."""

    ASIDE = "aside"  # says nothing, like "no matter what"
    BARE = "bare"  # says nothing either, but makes this reading the last resort
    DESPITE = "despite"  # "even if…"; with "ban", words that would add to any rule but a ban
    INCLUDING = "including"  # cards that the rule must already cover
    IF = "if"  # a test
    EXCEPT = "except"  # cards
    NOT_ON = "not-on"  # cards
    OTHERS = "others"  # what everyone must do spares the player
    PRICE = "price"  # a number of cards, or nothing for the usual penalty
    ANSWER = "answer"  # the cards that ward off a draw or a skip
    STACK = "stack"  # draws add up; with the numbers that the author gave as examples
    NO_REPEATS = "no-repeats"
    RACE = "race"  # what the last to obey draws
    FROM = "from"  # the trigger that starts a duration
    UNTIL = "until"  # the trigger that ends it
    TURNS = "turns"  # how many it lasts
    PLAYS = "plays"
    REST = "rest"  # of the hand, or with "for the match", of that
    EVERY = "every"  # an ordinal
    NTH = "nth"
    FIRST = "first"  # how many, as in "the first three hearts"
    EACH_HAND = "each-hand"
    OWN = "own"  # a count or a duration is each player's own
    ALSO = "also"  # effects that share the trigger of the sentence before
    SAME = "same"  # a pronoun stands for the cards of the sentence before


class Rider(NamedTuple):
    role: Role
    words: str = ""


Riders = frozenset[Rider]


class Stated(NamedTuple):
    """One sentence of a line: its translation, the riders within it and after it, and the words of each."""

    text: str
    riders: Riders
    words: tuple[str, ...]
    afterthoughts: Riders
    last_words: tuple[str, ...]

    @property
    def all_riders(self) -> Riders:
        return self.riders | self.afterthoughts

    def has(self, *roles: Role) -> bool:
        return any(rider.role in roles for rider in self.all_riders)

    def says(self, *words: str) -> bool:
        return not {*self.words, *self.last_words}.isdisjoint(words)


class MisfitError(Exception):
    """A rider makes no sense with this rule, so the reading that put them together is a wrong one."""


def given(riders: Riders, role: Role) -> list[str]:
    return sorted(rider.words for rider in riders if rider.role is role)


def single(riders: Riders, role: Role) -> str | None:
    first, *others = given(riders, role) or [None]
    if others:
        raise MisfitError
    return first
