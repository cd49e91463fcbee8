"""The slots that forms are made of: what each asks for, what fits it, and what it starts as."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from types import UnionType
from typing import Any

from rules_dsl import tree as t
from rules_dsl.lists import LISTS
from rules_dsl.words import ORDINALS, Occasion, Payment, Type
from rules_dsl.words import FactName as F


@dataclass(frozen=True, eq=False)
class Slot:
    """A place in a form's pattern. Slots with the same `key` are alike, and a pick carries one over to the other."""

    key: str
    question: str
    start: Any
    types: tuple[Type, ...] = ()  # the values to offer; with none, those like the first field of the parent
    only: type | UnionType = object  # the nodes that the grammar, or the form's wording, allows here
    strict: bool = False  # whether the form reads a node only if its value here has one of the `types`
    joiner: str = ""  # the word between the items, in a slot that holds a tuple
    words: Mapping[Any, str] = field(default_factory=dict)  # the options of a slot that holds no node


YOU = t.THE_PLAYER
ONE = t.Number(1)
COMPARABLE = (Type.NUMBER, Type.CARD, Type.SUIT, Type.RANK, Type.COLOUR, Type.PLAYER, Type.DIRECTION)
BLANKS: dict[Type, t.Value] = {
    Type.NUMBER: t.Number(1, blank="what number"),
    Type.TEST: t.Fact(F.TRUE, blank="what condition"),
    Type.PHRASE: t.Text(("something",), blank="what words"),
    Type.CARD: t.Fact(F.PREVIOUS_CARD, blank="which card"),
    Type.RANK: t.Kind(("ace",), blank="which rank"),
    Type.SUIT: t.Kind(("clubs",), blank="which suit"),
    Type.COLOUR: t.Kind(("red",), blank="which colour"),
    Type.KIND: t.Kind(("ace",), blank="which card"),
    Type.PLAYER: t.Fact(F.PLAYER, blank="who"),
    Type.DIRECTION: t.Fact(F.CLOCKWISE, blank="which way"),
}


def slot(key: str, question: str, start: Any, *types: Type, **more: Any) -> Any:
    """Make a slot, typed so that it can stand anywhere in a pattern."""
    return Slot(key, question, start, types, **more)


def like(other: Any, **changes: Any) -> Any:
    return replace(other, **changes)


def several(one: Slot, joiner: str = "or") -> Any:
    return replace(one, start=(one.start,), joiner=joiner)


def value(key: str, question: str, *types: Type, **more: Any) -> Any:
    """Make a slot that starts as a blank of its first type."""
    return slot(key, question, BLANKS[types[0]], *types, **more)


def one_of(key: str, question: str, words: Mapping[Any, str]) -> Any:
    return slot(key, question, next(iter(words)), words=words)


def memory(name: str, *types: Type) -> Any:
    """Make a slot for a memory, which goes by this name unless the rule has one of its own."""
    return slot("memory", "Which one?", t.Memory(name), *types, only=t.Memory, strict=True)


SENTENCE = slot("sentence", "What kind of rule is it?", t.FreeDraw(blank="what kind of rule"))
TRIGGER = slot("trigger", "When does it happen?", t.Trigger(Occasion.PLAYED, blank="what happens"))
EFFECT = slot("effect", "What happens then?", t.Reverse(blank="then what"))
EFFECTS = several(EFFECT, "and")
PRICE = slot("price", "What is the penalty?", t.Price(blank="what penalty"))
TITLE = slot("title", "What is the rule called?", "My rule")
NAME = slot("name", "What is it called?", "thing")
TOLL = slot("toll", "At what price?", t.Toll(Payment.DRAWING, ONE, blank="at what price"))
TOLLS = several(TOLL, "and")
ORDINAL = slot("ordinal", "Which time?", t.Ordinal(1, blank="which time"))
PLACE = one_of("place", "Which time?", dict(enumerate(ORDINALS, 1)))
LENGTH = slot("length", "For how long?", t.Length(t.Number(1, blank="how many")))

KIND = value("cards", "Which cards?", Type.KIND, only=t.Kind)
CARDS = several(KIND)
ON = like(CARDS, key="on", question="On which cards?", start=t.ANY_CARD)
PARTNERS = like(CARDS, key="on", question="With which cards?")
FACE = value("face", "As what?", Type.KIND, Type.CARD, Type.SUIT, Type.RANK, Type.NUMBER)
CARD = value("card", "Which card?", Type.CARD, strict=True)
OLDER = like(CARD, only=t.Fact | t.Back)
SUIT = value("suit", "Which suit?", Type.SUIT)
HELD = value(
    "held",
    "Like what?",
    Type.CARD,
    Type.SUIT,
    Type.RANK,
    Type.COLOUR,
    only=t.Fact | t.Back | t.Memory | t.Part,
)

START = slot("start", "What starts it?", t.Event(t.Trigger(Occasion.PLAYED, CARDS.start)))
END = like(START, key="end", question="What ends it?")
SPELL = slot("spell", "When is it?", t.Spell(START.start, end=END.start), Type.TEST, only=t.Spell)

HOLDER = slot("holder", "Who has the title?", t.LastToPlay(KIND.start), Type.PLAYER)
PLAYER = value("player", "Which player?", Type.PLAYER)
WHO = value("who", "Who?", Type.PLAYER, Type.CROWD)
SPEAKER = like(WHO, start=YOU)
OWNER = like(WHO, question="Whose?")

NUMBER = value("number", "What number?", Type.NUMBER)
OTHER_NUMBER = like(NUMBER, key="other")
NUMBERS = several(OTHER_NUMBER)
COUNT = slot("count", "How many?", t.Number(1, blank="how many"), Type.NUMBER)
COUNTS = several(like(COUNT, only=t.Number))
NTH = slot("count", "Which one?", t.Number(2, blank="which"), Type.NUMBER, only=t.Number)
LEFT = slot("number", "What is compared?", t.Fact(F.VALUE, blank="what"), *COMPARABLE)
OPTIONS = several(slot("other", "Compared with what?", BLANKS[Type.NUMBER]))
FACES = like(OPTIONS, only=t.Kind | t.Number)
CARD_OPTIONS = like(OPTIONS, key="cards", question="Which cards?", start=(BLANKS[Type.KIND],))
AMOUNT = one_of(
    "amount",
    "Exactly, more or fewer?",
    {
        "is": "exactly",
        "is more than": "more than",
        "is less than": "fewer than",
        "is at least": "at least",
        "is at most": "at most",
        "is not": "any number but",
    },
)

PHRASE = value("phrase", "What words?", Type.PHRASE)
PHRASES = several(PHRASE)
GESTURE = slot("phrase", "What action?", t.Text(("something",), blank="what action"), Type.PHRASE)
GESTURES = several(GESTURE)
WORDS = like(PHRASE, only=t.Text)
OTHER_WORDS = like(WORDS, key="other_words")
CALLS = several(like(WORDS, key="calls", question="What is the penalty called?"), "and")
SPOKEN = like(PHRASE, strict=True)
MORE = like(PHRASE, key="more")
LIST = one_of("list", "From which list?", {title: title for title in LISTS})

TEST = value("test", "On what condition?", Type.TEST)
OTHER_TEST = like(TEST, key="other_test")
COUNTER = memory("tally", Type.NUMBER)
FLAG = memory("signal", Type.TEST)
MARKED = memory("marked", Type.PLAYER)
KEPT = memory("kept_suit", Type.SUIT, Type.RANK, Type.CARD, Type.COLOUR)
MEMORY = memory("tally", *COMPARABLE, Type.TEST)
STORED = slot("stored", "To what?", BLANKS[Type.NUMBER])
