"""The type of each value. The checker reports mismatches; the referee compiles by the same answers."""

from collections.abc import Mapping
from typing import assert_never

from rules_dsl import meaning_errors, syntax_errors, traits
from rules_dsl import tree as t
from rules_dsl.printer import wording
from rules_dsl.words import COLOURS, PROPERTIES, RANKS, SORTS, SUITS, Attribute, Type

NUMERIC = (Type.NUMBER, Type.RANK)
SPEAKABLE = (Type.PHRASE, *NUMERIC, Type.CARD, Type.SUIT, Type.COLOUR, Type.PLAYER, Type.DIRECTION)

# The card words that can describe each type of value, other than a card.
_DESCRIBED_BY = {
    Type.NUMBER: (*PROPERTIES, *RANKS, *SORTS),
    Type.RANK: (*PROPERTIES, *RANKS, *SORTS),
    Type.SUIT: (*SUITS, *COLOURS),
    Type.COLOUR: COLOURS,
}
_PARTS = {
    Attribute.RANK: Type.RANK,
    Attribute.SUIT: Type.SUIT,
    Attribute.COLOUR: Type.COLOUR,
    Attribute.VALUE: Type.NUMBER,
    Attribute.HAND_SIZE: Type.NUMBER,
    Attribute.LAST_CARD: Type.CARD,
}
OF_A_PLAYER = (Attribute.HAND_SIZE, Attribute.LAST_CARD)


class Types:
    def __init__(self, memory: Mapping[str, t.Declare]) -> None:
        self.memory = memory

    def expect(self, value: t.Value, *wanted: Type) -> Type:
        found = self.of(value)
        if found not in wanted and not (found in NUMERIC and any(each in NUMERIC for each in wanted)):
            raise meaning_errors.wrong_type(value.at, wording(value), found, wanted[:3])
        return found

    def of(self, value: t.Value) -> Type:
        """Return a value's type, checking everything inside it."""
        match value:
            case t.Fact(name):
                return name.type
            case t.Kind():
                return traits.type_of(value)
            case t.Memory(name, owner):
                if name not in self.memory:
                    raise syntax_errors.unknown_name(value.at, name)
                if owner and not self.memory[name].each_player:
                    raise meaning_errors.not_per_player(value.at, name)
                if owner:
                    self.expect(owner, Type.PLAYER, Type.CROWD)
                return self.memory[name].type
            case t.Text(parts):
                for part in parts:
                    if isinstance(part, t.Value):
                        self.expect(part, *SPEAKABLE)
                return Type.PHRASE
            case t.Back(count):
                return self._given(Type.CARD, Type.NUMBER, count)
            case t.Part(attribute, whole):
                needed = Type.PLAYER if attribute in OF_A_PLAYER else Type.CARD
                return self._given(_PARTS[attribute], needed, whole)
            case t.Seat(count):
                return self._given(Type.PLAYER, Type.NUMBER, count)
            case t.PlayerOf(card):
                return self._given(Type.PLAYER, Type.CARD, card)
            case t.LastToPlay() | t.Whoever() | t.Holder() | t.Titled():
                return Type.PLAYER
            case t.Roll(sides):
                return self._given(Type.NUMBER, Type.NUMBER, sides)
            case t.Gap(left, right):
                return self._given(Type.NUMBER, Type.NUMBER, left, right)
            case t.Item(index, phrases):
                self.expect(index, Type.NUMBER)
                return self._given(Type.PHRASE, Type.PHRASE, *phrases)
            case t.Arithmetic():
                return self._arithmetic(value)
            case t.Compare():
                return self._comparison(value)
            case t.Logic(left, _, right):
                return self._given(Type.TEST, Type.TEST, left, right)
            case t.Not(test):
                return self._given(Type.TEST, Type.TEST, test)
            case t.Says(phrase):
                self.expect(phrase, *SPEAKABLE)
                return Type.TEST
            case t.HoldsLike(like, who):
                self.expect(like, Type.SUIT, Type.RANK, Type.CARD, Type.COLOUR)
                return self._given(Type.TEST, Type.PLAYER, who)
            case t.Holds(who=who) | t.Past(who):
                return self._given(Type.TEST, Type.PLAYER, who)
            case t.Spell() | t.During():
                return Type.TEST
            case t.Number() | t.Streak() | t.Times():
                return Type.NUMBER
        assert_never(value)

    def _given(self, result: Type, needed: Type, *inputs: t.Value) -> Type:
        for value in inputs:
            self.expect(value, needed)
        return result

    def _arithmetic(self, sum_: t.Arithmetic) -> Type:
        sides = (self.of(sum_.left), self.of(sum_.right))
        wanted: tuple[tuple[Type, ...], tuple[Type, ...]]
        if Type.PHRASE in sides and sum_.sign == "+":
            wanted = (SPEAKABLE, SPEAKABLE)
        elif sides[0] is Type.PHRASE and sum_.sign == "*":
            wanted = ((Type.PHRASE,), NUMERIC)
        else:
            wanted = (NUMERIC, NUMERIC)
        for side, found, allowed in zip((sum_.left, sum_.right), sides, wanted, strict=True):
            if found not in allowed:
                raise meaning_errors.wrong_type(side.at, wording(side), found, allowed[:1])
        return Type.PHRASE if Type.PHRASE in sides else Type.NUMBER

    def _comparison(self, test: t.Compare) -> Type:
        if test.relation not in ("is", "is not"):
            return self._given(Type.TEST, Type.NUMBER, test.left, *test.options)
        left = self.of(test.left)
        if left in (Type.KIND, Type.PHRASE):
            raise meaning_errors.wrong_type(
                test.left.at, wording(test.left), left, (Type.NUMBER, Type.CARD, Type.SUIT)
            )
        for option in test.options:
            right = self.of(option)
            if not _comparable(left, option, right):
                raise meaning_errors.cannot_compare(
                    option.at, wording(test.left), left, wording(option), right
                )
        return Type.TEST


def _comparable(left: Type, option: t.Value, right: Type) -> bool:
    if isinstance(option, t.Kind):
        return left is Type.CARD or (
            bool(option.traits) and all(trait in _DESCRIBED_BY.get(left, ()) for trait in option.traits)
        )
    if left is Type.CARD and isinstance(option, t.Number):
        return True
    return left is right or right is Type.NOTHING or (left in NUMERIC and right in NUMERIC)
