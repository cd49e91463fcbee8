"""What a rider can be."""

from enum import Enum
from typing import NamedTuple


class Role(Enum):
    """Each is written in a translation as `@` and its value, followed by the plain words that it takes."""

    ASIDE = "aside"  # says nothing, like "no matter what"
    BARE = "bare"  # says nothing either, but makes this reading the last resort
    IDIOM = "idiom"  # nor does this, but it wins over a reading word for word
    ONLY = "only"  # the "only" of "8s only reverse if…"
    DESPITE = "despite"  # "even if…"; with "ban", words that would add to any rule but a ban
    INCLUDING = "including"  # cards that the rule must already cover
    EXAMPLE = "example"  # of words that depend on the card
    IF = "if"  # a test
    ABOUT = "about"  # the card that a test speaks of, as in "unless the jack is red"
    AS_FOR = "as-for"  # more cards that the rule holds for
    OR_WHEN = "or-when"  # another trigger
    OR_PAIR = "or-pair"  # another card on another card; with no words, "vice versa"
    OR_AMOUNT = "or-amount"  # other cards, and the number that goes with them
    EXCEPT = "except"  # cards
    NOT_PLAYING = "not-playing"  # cards, which can only be the ones played
    UNCOUNTED = "uncounted"  # an exception that says "not counting", and so may be about a count
    FOR_YOU = "for-you"  # the rule is for whoever passes its test of a hand
    ORDINARY = "ordinary"  # cards that "do nothing", which the rule may spare already
    NOT_ON = "not-on"  # cards
    AFTER = "after"  # a hand is counted after the play
    NOT_LAST = "not-last"
    INSTEAD = "instead"  # another amount or phrase, and after WHERE, the test that calls for it
    OTHERS = "others"  # what everyone must do spares the player
    PRICE = "price"  # a number of cards, or nothing for the usual penalty
    ANSWER = "answer"  # the cards that ward off a draw or a skip
    STACK = "stack"  # draws add up; with the numbers that the author gave as examples
    LIST = "list"  # a declaration: NAME as "WORDS" or "WORDS"
    NO_REPEATS = "no-repeats"
    RACE = "race"  # what the last to obey draws
    FROM = "from"  # the trigger that starts a duration
    UNTIL = "until"  # the trigger that ends it
    TURNS = "turns"  # how many it lasts
    PLAYS = "plays"
    OWN_TURNS = "own-turns"  # how many of the player's own next turns
    REST = "rest"  # of the hand, or with "for the match", of that
    EVERY = "every"  # an ordinal
    NTH = "nth"
    FIRST = "first"  # how many, as in "the first three hearts"
    BEYOND = "beyond"  # as in "every king after the first"
    EACH_HAND = "each-hand"
    OWN_LAST = "own-last"  # a comparison with the card that this player played last, such as "suit is"
    LATEST = "latest"  # a comparison with the latest of some cards, such as "suit is OF a king"
    RECORD = "record"  # "is more than" or "is less than" every value so far
    WHICH_TURN = "which-turn"  # a comparison with the number of this player's turn, such as "is 1"
    OWN = "own"  # a count or a duration is each player's own
    ALSO = "also"  # effects that share the trigger of the sentence before
    OTHERWISE = "otherwise"  # a rule for the plays that the sentence before leaves out
    OTHER_CARDS = "other-cards"  # "other kings" are those that no earlier sentence is about
    SAME = "same"  # a pronoun stands for the cards of the sentence before


# Each rider adds 1 to the strain of a reading, but for these. In "After a king, no hearts until an ace", the king
# starts the ban, though it could just lie under it; and "every third card you draw" is no card that is played.
STRAIN = {
    Role.BARE: 4,
    Role.FROM: -2,
    Role.OWN: -1,
    Role.INSTEAD: 0,
    Role.IDIOM: -1,
    Role.OR_WHEN: 2,
    Role.OTHER_CARDS: 0,
}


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
    found = given(riders, role)
    if found[1:]:
        raise MisfitError
    return found[0] if found else None
