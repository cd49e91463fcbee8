"""Compiles the language's values to closures over a `Context`."""

import operator
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple, assert_never

from mao.core.cards import FACES, RANK_NAMES, Card, card_of
from mao.core.speech import Phrase
from mao.rulebook.context import Context, Failure, or_fail, or_lapse
from mao.rulebook.facts import Lookup, lookup_of, streak_below, streak_of
from mao.rulebook.lowering import is_hidden
from rules_dsl import traits
from rules_dsl import tree as t
from rules_dsl.lists import LISTS, Entries
from rules_dsl.types import Types
from rules_dsl.words import RANKS, Attribute, FactName, Type

# Past these, a rule is doing too much work.
LARGEST_RESULT = 10**9
LONGEST_PHRASE = 400

_SIGNS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "mod": operator.mod,
}
_ORDERS = {
    "is less than": operator.lt,
    "is more than": operator.gt,
    "is at least": operator.ge,
    "is at most": operator.le,
}
_AT_FIRST = {Type.NUMBER: 0, Type.TEST: False}


@cache
def faces_with(trait: str) -> frozenset[Card]:
    if trait == "joker":
        return frozenset(face for face in FACES if face.is_joker)
    return frozenset(face for face in FACES if traits.card_has(face.value, face.suit, trait))


class Scope(NamedTuple):
    """The sentence being compiled, and the file that it is in."""

    types: Types
    kinds: Mapping[str, frozenset[Card]]
    # Keeps one file's memory apart from another's.
    file: str
    rule: int
    # The cards that `streak` counts; or None, where it counts draws.
    subject: t.Cards | None = t.ANY_CARD
    lists: Mapping[str, Entries] = LISTS
    # The ids of the skips that come later in the same rule, and whether this is a test that a skip depends on.
    later_skips: frozenset[int] = frozenset()
    guards_a_skip: bool = False
    # The sentence as its author wrote it, before it was lowered.
    written: t.Sentence | None = None

    def followed_by(self, rest: Sequence[t.Node]) -> "Scope":
        skips = {id(node) for node in t.walk(tuple(rest)) if isinstance(node, t.Skip)}
        return self._replace(later_skips=self.later_skips | skips)

    def origin(self, node: t.Node) -> str:
        return f"{self.file}:{node.at.line}:{node.at.column}"

    def faces(self, cards: t.Cards) -> frozenset[Card]:
        every = frozenset(FACES)
        return frozenset().union(*(every.intersection(*map(self._having, kind.traits)) for kind in cards))

    def _having(self, trait: str) -> frozenset[Card]:
        return self.kinds[trait] if trait in self.kinds else faces_with(trait)


def compile_value(value: t.Value, scope: Scope) -> Lookup:
    def part(inner: t.Value) -> Lookup:
        return compile_value(inner, scope)

    match value:
        case t.Number(amount):
            return lambda c: amount
        case t.Fact(name):
            return lookup_of(name, _streak(scope), _next_player(scope))
        case t.Kind():
            thing = _thing_named(value)
            return lambda c: thing
        case t.Text(parts):
            return _text(parts, scope)
        case t.Memory() | t.Holder():
            lookup = compile_or_nothing(value, scope)
            needed = or_fail if isinstance(value, t.Memory) and not is_hidden(value) else or_lapse
            return lambda c: needed(lookup(c))
        case t.Back(count):
            return _apply(lambda c, steps: c.back(steps).face, part(count))
        case t.Part(Attribute.HAND_SIZE, whole):
            return _apply(Context.hand_size, part(whole))
        case t.Part(attribute, whole):
            read = operator.attrgetter("value" if attribute is Attribute.RANK else attribute.name.lower())
            return _apply(lambda c, card: read(card), part(whole))
        case t.Seat(count, onward):
            return _apply(lambda c, steps: c.seat_on(steps if onward else -steps), part(count))
        case t.PlayerOf(card):
            laid = compile_laid(card, scope)
            return lambda c: or_fail(laid(c).seat)
        case t.LastToPlay(kind):
            faces = scope.faces((kind,))
            return lambda c: or_fail(
                next((each.seat for each in reversed(c.below) if each.face in faces), None)
            )
        case t.Streak(kind):
            belongs = scope.faces((kind,)).__contains__
            return lambda c: streak_of(c, belongs)
        case t.Roll(sides):
            return _apply(lambda c, most: _roll(c, most, f"{scope.file}{value.at}"), part(sides))
        case t.Gap(left, right):
            return _combine(lambda one, other: abs(one - other), part(left), part(right))
        case t.Item(index, phrases):
            return _item(part(index), [part(phrase) for phrase in phrases])
        case t.Arithmetic():
            return _arithmetic(value, scope)
        case t.Compare():
            return _comparison(value, scope)
        case t.Logic(left, word, right):
            first, second = part(left), part(right)
            return (lambda c: first(c) and second(c)) if word == "and" else (lambda c: first(c) or second(c))
        case t.Not(test):
            return _apply(lambda c, holds: not holds, part(test))
        case t.Holds(cards, who):
            wanted, hand = scope.faces(cards), _hand_of(who, scope)
            return lambda c: not wanted.isdisjoint(hand(c))
        case t.HoldsLike(like, who):
            return _holds_like(like, _hand_of(who, scope), scope)
        case t.Spell() | t.During() | t.Times() | t.Whoever() | t.Titled() | t.Past():
            raise ValueError(f"{value!r} must be lowered before it is compiled")
        case t.Says(phrase):
            return compile_heard(phrase, scope, gesture=False)
    assert_never(value)


def compile_or_nothing(value: t.Value, scope: Scope) -> Lookup:
    """Compile a value that may be nothing: empty memory can be copied, and asked about with `is`."""
    if isinstance(value, t.Holder):
        wanted = scope.faces((value.kind,))
        return lambda c: next((seat for seat in c.everyone() if not wanted.isdisjoint(c.hand_of(seat))), None)
    return _recall(value, scope) if isinstance(value, t.Memory) else compile_value(value, scope)


def compile_phrase(value: t.Value, scope: Scope) -> Callable[[Context], Phrase]:
    """Compile any value to the phrase that says it."""
    lookup, held = compile_value(value, scope), scope.types.of(value)
    if held is Type.PHRASE:
        return lookup
    return lambda c: Phrase.of(spoken(or_fail(lookup(c)), held, c.table.names))


def compile_heard(phrase: t.Value, scope: Scope, *, gesture: bool) -> Lookup:
    """Compile the test that this line has the phrase, whatever else it may be owed for."""
    wanted = compile_phrase(phrase, scope)
    return lambda c: c.speech.for_a_test().has(wanted(c).text, gesture)


def compile_laid(card: t.Value, scope: Scope) -> Lookup:
    """Compile the look-up of an older card of this hand, with who played it and how."""
    if isinstance(card, t.Back):
        return _apply(Context.back, compile_value(card.count, scope))
    if card == t.Fact(FactName.PREVIOUS_CARD):
        return lambda c: c.back(1)
    lookup = compile_value(card, scope)
    return lambda c: or_fail(next((each for each in reversed(c.below) if _same(each.face, lookup(c))), None))


def compile_key(memory: t.Memory, scope: Scope) -> Callable[[Context], str]:
    key = f"{scope.file}:{memory.name}"
    if not scope.types.memory[memory.name].each_player:
        return lambda c: key
    owner = compile_value(memory.owner or t.Fact(FactName.PLAYER), scope)
    return lambda c: f"{key}@{owner(c)}"


def spoken(thing: Any, held: Type, names: tuple[str, ...]) -> str:
    match held:
        case Type.CARD:
            return str(thing.name)
        case Type.RANK if 0 <= thing < len(RANK_NAMES):
            return str(RANK_NAMES[thing])
        case Type.PLAYER:
            return str(names[thing])
    return str(thing)


def _apply(function: Callable[[Context, Any], Any], argument: Lookup) -> Lookup:
    return lambda c: function(c, argument(c))


def _combine(function: Callable[[Any, Any], Any], left: Lookup, right: Lookup) -> Lookup:
    return lambda c: function(left(c), right(c))


def _streak(scope: Scope) -> Lookup:
    if scope.subject is None:
        return lambda c: c.table.draws_in_a_row + 1
    belongs = scope.faces(scope.subject).__contains__
    return lambda c: 1 + streak_below(c, belongs)


def _next_player(scope: Scope) -> Lookup:
    """Compile `the next player`. A skip moves it, unless it comes later in the rule or depends on this very test."""
    if scope.guards_a_skip:
        return lambda c: c.who_is_next().but_for_the_skip
    later = scope.later_skips
    return lambda c: up.but_for_the_skip if (up := c.who_is_next()).skip in later else up.seat


def _thing_named(kind: t.Kind) -> Any:
    match traits.type_of(kind):
        case Type.RANK:
            return RANKS.index(kind.traits[0])
        case Type.CARD:
            return card_of(RANKS.index(kind.traits[0]), kind.traits[1])
    return kind.traits[0]


def _recall(memory: t.Memory, scope: Scope) -> Lookup:
    declared, key_of = scope.types.memory[memory.name], compile_key(memory, scope)
    at_first = _AT_FIRST.get(declared.type)

    def recall(context: Context) -> Any:
        key, table = key_of(context), context.table
        kept = table.lasting if declared.whole_match else table.memory
        value = context.written[key] if key in context.written else kept.get(key)
        # A player who is remembered for the match may have gone out of it.
        if value is None or (declared.type is Type.PLAYER and value not in table.ring):
            return at_first
        return value

    return recall


def _hand_of(who: t.Value, scope: Scope) -> Callable[[Context], list[Card]]:
    seat = compile_or_nothing(who, scope)
    return lambda c: [] if (holder := seat(c)) is None else c.hand_of(holder)


def _holds_like(like: t.Value, hand: Callable[[Context], list[Card]], scope: Scope) -> Lookup:
    wanted, held = compile_value(like, scope), scope.types.of(like)
    if held is Type.CARD:
        return lambda c: any(_same(card, wanted(c)) for card in hand(c))
    part = operator.attrgetter({Type.SUIT: "suit", Type.COLOUR: "colour"}.get(held, "value"))
    return lambda c: wanted(c) in map(part, hand(c))


def _roll(context: Context, sides: int, salt: str) -> int:
    """Roll a die, alike for one move however often its rules run, so that a dry run agrees with the real one."""
    if sides < 1:
        raise Failure
    table = context.table
    return table.generator("chance", f"{table.moves} {salt}").randint(1, sides)


def _text(parts: tuple[str | t.Value, ...], scope: Scope) -> Lookup:
    if all(isinstance(part, str) for part in parts):
        phrase = Phrase.of("".join(map(str, parts)))
        return lambda c: phrase
    fills = [compile_phrase(part, scope) if isinstance(part, t.Value) else part for part in parts]
    return lambda c: _within_length(
        Phrase.of("".join(each if isinstance(each, str) else each(c).text for each in fills))
    )


def _within_length(phrase: Phrase) -> Phrase:
    if sum(len(piece) * (1 if times is None else times) for piece, times in phrase.pieces) > LONGEST_PHRASE:
        raise Failure
    return phrase


def _item(index: Lookup, phrases: list[Lookup]) -> Lookup:
    """Compile the look-up of a phrase by its number in a list. Past the end, it is empty."""
    return lambda c: phrases[place - 1](c) if 1 <= (place := index(c)) <= len(phrases) else Phrase(())


def _arithmetic(sum_: t.Arithmetic, scope: Scope) -> Lookup:
    if scope.types.of(sum_) is Type.NUMBER:
        return _combine(
            _checked(_SIGNS[sum_.sign]), compile_value(sum_.left, scope), compile_value(sum_.right, scope)
        )
    left = compile_phrase(sum_.left, scope)
    if sum_.sign == "+":
        return _combine(_joined, left, compile_phrase(sum_.right, scope))
    return _combine(_repeated, left, compile_value(sum_.right, scope))


def _joined(start: Phrase, end: Phrase) -> Phrase:
    return _within_length(Phrase(start.pieces + end.pieces))


def _repeated(phrase: Phrase, times: int) -> Phrase:
    return _within_length(Phrase(((phrase.text, max(times, 0)),) if phrase.text else ()))


def _checked(sign: Callable[[int, int], int]) -> Callable[[int, int], int]:
    def calculate(left: int, right: int) -> int:
        try:
            result = sign(left, right)
        except ZeroDivisionError:
            raise Failure from None
        if abs(result) > LARGEST_RESULT:
            raise Failure
        return result

    return calculate


def _comparison(test: t.Compare, scope: Scope) -> Lookup:
    def side(value: t.Value) -> Lookup:
        return (compile_value if test.relation in _ORDERS else compile_or_nothing)(value, scope)

    left, held = side(test.left), scope.types.of(test.left)

    def against(option: t.Value) -> Lookup:
        if test.relation in _ORDERS:
            return _combine(_ORDERS[test.relation], left, side(option))
        if isinstance(option, t.Kind):
            describes = _describes(option, held, scope)
            return lambda c: (thing := left(c)) is not None and describes(thing)
        if isinstance(option, t.Number):
            amount = option.amount
            if held is Type.CARD:
                return lambda c: (card := left(c)) is not None and card.value == amount
            return lambda c: left(c) == amount
        return _combine(_same if held is Type.CARD else operator.eq, left, side(option))

    options = [against(option) for option in test.options]
    matches = options[0] if len(options) == 1 else lambda c: any(option(c) for option in options)
    return (lambda c: not matches(c)) if test.relation == "is not" else matches


def _describes(kind: t.Kind, held: Type, scope: Scope) -> Callable[[Any], bool]:
    if held is Type.CARD:
        return scope.faces((kind,)).__contains__
    if held is Type.SUIT:
        return lambda suit: all(traits.suit_has(suit, trait) for trait in kind.traits)
    if held is Type.COLOUR:
        return lambda colour: kind.traits == (colour,)
    return lambda number: all(traits.number_has(number, trait) for trait in kind.traits)


def _same(one: Card | None, other: Card | None) -> bool:
    if one is None or other is None:
        return one is other
    return (one.value, one.suit) == (other.value, other.suit)
