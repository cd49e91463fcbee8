"""What a pattern gives: nodes, marks between them, and modifiers of the whole sentence."""

from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import NamedTuple, TypeVar

from rules_dsl import tree as t

T = TypeVar("T")


class Role(Enum):
    """What a modifier does. A template writes it as `@` and its value, followed by what it takes."""

    # Conditions and exceptions
    IF = "if"  # tests
    FOR = "for"  # tests that say which players are bound: "anyone with 3 cards"
    ABOUT = "about"  # the cards that a test speaks of: "unless the jack is red"
    ONLY = "only"  # the "only" of "only if"
    EXCEPT = "except"  # cards
    NOT_ON = "not-on"  # cards underneath
    NOT_PLAYING = "not-playing"  # cards, which can only be the ones played
    NOT_LAST = "not-last"
    ORDINARY = "ordinary"  # cards that "do nothing", which the rule may spare already
    OTHERS = "others"  # what everyone must do spares the player
    AFTER = "after"  # a hand is counted after the play
    BEFORE = "before"
    # Words that repeat what the rule says already, and so must agree with it
    INCLUDING = "including"  # cards
    OF_A_BAN = "of-a-ban"  # "even out of turn" adds nothing to a ban, but would to any other rule
    FOR_YOU = "for-you"
    # More cases
    AS_FOR = "as-for"  # more cards
    OR_WHEN = "or-when"  # another event
    OR_PAIR = "or-pair"  # another card on another card; with nothing, "vice versa"
    INSTEAD = "instead"  # another amount or phrase, and then the tests that call for it
    # Stakes
    PRICE = "price"  # a number of cards, or nothing for the usual penalty
    OPTIONAL = "optional"
    ANSWER = "answer"  # the cards that ward off a draw or a skip; with nothing, another of the same
    STACK = "stack"  # draws add up; with the totals that the author gave as examples
    NO_REPEATS = "no-repeats"
    RACE = "race"  # what the last to obey draws
    # Time
    FROM = "from"  # the event that comes before
    UNTIL = "until"  # the event that ends it
    TURNS = "turns"
    PLAYS = "plays"
    OWN_TURNS = "own-turns"
    LATER = "later"  # only the last of those turns
    REST = "rest"  # of the hand, or with "match", of that
    ONCE = "once"  # "once a king has been played" lasts for the hand, if nothing else ends it
    OWN = "own"  # a count or a spell is each player's own
    WHO = "who"  # "you", "they" or "next": whom a ban or a permission speaks of
    EACH_TURN = "each-turn"  # a duty is owed "on their turn"
    # Counts
    EVERY = "every"
    NTH = "nth"
    FIRST = "first"  # "the first three hearts"
    BEYOND = "beyond"  # "every king after the first"
    EACH_HAND = "each-hand"
    # Memory
    LATEST = "latest"  # the cards whose latest one a test asks about
    RECORD = "record"  # the test that a card passes if it is the highest, or the lowest, so far
    # Names
    TITLE = "title"  # what the player becomes
    STATE = "state"  # what the event starts
    # References to the sentence before
    ALSO = "also"  # more effects of its trigger
    AGAIN = "again"  # its last effect, with another amount or phrase
    OTHERWISE = "otherwise"  # a rule for the plays that it leaves out
    OTHER_CARDS = "other-cards"  # "other kings"
    SAME = "same"  # a pronoun stands for its cards


class Mark(NamedTuple):
    """A note on the nodes after it, written in square brackets: who is spoken of, or what is said of a play."""

    what: "str | t.Value"


class Modifier(NamedTuple):
    role: Role
    meaning: "Meaning"


# A word is a member of a closed set, such as "suit" or "is at least". It is a parameter of a later template.
Item = t.Node | Mark | str


@dataclass(frozen=True, eq=False)
class Meaning:
    """What a span means. It is compared by identity, which is quick, so make one with `meaning`."""

    items: tuple[Item, ...]
    modifiers: tuple[Modifier, ...]


@lru_cache(maxsize=50_000)
def meaning(items: tuple[Item, ...], modifiers: tuple[Modifier, ...]) -> Meaning:
    return Meaning(items, modifiers)


NOTHING = meaning((), ())


class Statement(NamedTuple):
    """One sentence of the author's: its core, the modifiers after it, and the spellings of each."""

    core: Meaning
    trailing: tuple[Modifier, ...] = ()
    words: tuple[str, ...] = ()
    last_words: tuple[str, ...] = ()

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        return self.core.modifiers + self.trailing

    def has(self, *roles: Role) -> bool:
        return any(each.role in roles for each in self.modifiers)

    def says(self, *words: str) -> bool:
        return not {*self.words, *self.last_words}.isdisjoint(words)

    def is_marked(self, mark: str) -> bool:
        return Mark(mark) in self.core.items


class MisfitError(Exception):
    """The parts make no sense together, so the reading that joined them is a wrong one."""


def given(modifiers: tuple[Modifier, ...], *roles: Role) -> list[Meaning]:
    return list(dict.fromkeys(each.meaning for each in modifiers if each.role in roles))


def single(modifiers: tuple[Modifier, ...], *roles: Role) -> Meaning | None:
    found = given(modifiers, *roles)
    if found[1:]:
        raise MisfitError
    return found[0] if found else None


def values(of: Meaning) -> list[t.Value]:
    return [item for item in of.items if isinstance(item, t.Value)]


def kinds(of: Meaning) -> t.Cards:
    return tuple(item for item in of.items if isinstance(item, t.Kind))


class Choices:
    """The answers to each doubt that comes up while a reading is assembled.

    Assembling the same statements again with each of `others` goes through every rival reading.
    """

    def __init__(self, answers: tuple[int, ...] = ()) -> None:
        self._answers, self._taken = answers, list[int]()
        self.others: list[Choices] = []

    def perhaps(self) -> bool:
        return self.either(True, False)

    def either(self, *options: T) -> T:
        place = len(self._taken)
        if place >= len(self._answers):
            self.others += [Choices((*self._taken, answer)) for answer in range(1, len(options))]
        self._taken.append(self._answers[place] if place < len(self._answers) else 0)
        return options[self._taken[-1]]
