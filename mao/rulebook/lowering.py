"""Rewrites spells, states, titles, counts and a player's past as the counters and flags that the referee keeps.

It is one pass from tree to tree, so saves, undo and bots see only ordinary memory. The memory's names have a space
in them, which no name of an author's can have.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple, assert_never

from rules_dsl import tree as t
from rules_dsl.words import Attribute, Deed, FactName, Occasion, Type, Unit

_ZERO, _ONE = t.Number(0), t.Number(1)
_TRUE, _FALSE, _NOBODY = t.Fact(FactName.TRUE), t.Fact(FactName.FALSE), t.Fact(FactName.NOTHING)
# Each move that stands, and what it makes of its player's past.
_MOVES = {
    Occasion.PLAYED: Deed.PLAYED,
    Occasion.DRAWN: Deed.DREW,
    Occasion.DEBT_PAID: Deed.DREW,
    Occasion.PASSES: Deed.PASSED,
}
_MISHAPS = {Deed.SKIPPED: Occasion.SKIPPED, Deed.PENALISED: Occasion.PENALISED}


class Lowered(NamedTuple):
    """A sentence to compile, and the author's sentence that it stands for. Only the second is fit to show."""

    sentence: t.Sentence
    written: t.Sentence


def lower(rules: Sequence[t.Rule]) -> list[list[Lowered]]:
    """Return each rule's sentences in terms of memory, between the sentences that keep that memory up to date."""
    lowering = _Lowering()
    for definition in t.definitions(rules):
        lowering.define(definition)
    lowered = [[each for written in rule.sentences for each in lowering.sentence(written)] for rule in rules]
    before, after = ([Lowered(each, each) for each in part] for part in (lowering.before, lowering.after))
    return [[*lowering.unmatched, *before], *lowered, after]


def is_hidden(memory: t.Memory) -> bool:
    """Whether this pass made a memory up, rather than an author."""
    return " " in memory.name


def is_bookkeeping(sentence: t.Sentence) -> bool:
    """Whether this pass made a `when` up, to keep its memory up to date."""
    return isinstance(sentence, t.When) and any(
        isinstance(effect, t.Store) and is_hidden(effect.memory) for effect in sentence.effects
    )


class _Lowering:
    """One file's hidden memory, and the sentences that keep it."""

    def __init__(self) -> None:
        # Counts and countdowns run before the author's sentences, which then see this move counted. All else runs
        # after them, so that a move is judged by the spells, titles and past that it found.
        self.before: list[t.Sentence] = []
        self.after: list[t.Sentence] = []
        # What becomes of the cards that a sentence `instead of matching` doesn't speak of.
        self.unmatched: list[Lowered] = []
        self._defined: dict[str, t.Value] = {}
        self._known: dict[object, t.Value] = {}

    def define(self, definition: t.Declare | t.State | t.Title) -> None:
        match definition:
            case t.State(name, spell):
                self._defined[name] = t.mapped(spell, self._node)
            case t.Title(name, t.LastToPlay(kind)):
                # A title stays with its holder, whatever becomes of the card that won it.
                self._defined[name] = self._holder(t.Whoever(t.Event(t.Trigger(Occasion.PLAYED, (kind,)))))
            case t.Title(name, holder):
                self._defined[name] = t.mapped(holder, self._node)

    def sentence(self, written: t.Sentence) -> list[Lowered]:
        if isinstance(written, t.State | t.Title):
            return []
        sentence = t.mapped(written, self._node)
        if isinstance(written, t.Permit | t.Only) and written.instead_of_matching:
            scope = sentence.test
            if isinstance(written, t.Only):
                sentence = t.Permit(
                    written.cards, True, written.on, (), True, written.price, test=scope, at=written.at
                )
            else:
                periods = (each for each in t.conjuncts(written.test) if isinstance(each, t.Spell | t.During))
                scope = t.mapped(t.all_of(periods), self._node)
            others = replace(sentence, cards=t.ANY_CARD, allowed=not sentence.allowed, test=scope)
            self.unmatched.insert(0, Lowered(others, written))
        return [Lowered(sentence, written)]

    def _node(self, node: t.Node) -> t.Node:
        """Lower one node, whose children have been lowered."""
        match node:
            case t.When(trigger) | t.Event(trigger) if trigger.ordinal:
                test = t.all_of([self._is_due(trigger, trigger.ordinal), node.test])
                return replace(node, trigger=replace(trigger, ordinal=None), test=test)
            case t.During(name) | t.Titled(name):
                return self._defined[name]
            case t.Spell():
                return self._once(node, lambda: self._spell(node))
            case t.Times(event):
                return self._count(event)
            case t.Whoever():
                return self._holder(node)
            case t.Part(Attribute.LAST_CARD, who):
                return _of(self._once(Attribute.LAST_CARD, self._last_card), who)
            case t.Past(who, deed):
                did = _of(self._once(deed, lambda: self._deed(deed)), who)
                return t.Logic(t.Compare(who, "is not", (_NOBODY,)), "and", did)
        return node

    def _once(self, key: object, make: Callable[[], t.Value]) -> t.Value:
        """Return the value that stands for `key`. Equal parts of a file share their memory."""
        if key not in self._known:
            self._known[key] = make()
        return self._known[key]

    def _memory(self, held: Type, each_player: bool = False) -> t.Memory:
        name = f"hidden {len(self.before)}"
        self.before.append(t.Declare(name, held, each_player))
        return t.Memory(name)

    def _afterwards(self, *sentences: t.When) -> None:
        """Add bookkeeping ahead of that of its own parts, so that it reads them as the move found them."""
        self.after[:0] = sentences

    def _count(self, event: t.Event) -> t.Value:
        def make() -> t.Value:
            count = self._memory(Type.NUMBER, event.trigger.each_player)
            self.before.append(_when(event, t.Store("add", count, _ONE)))
            return count

        return self._once(event, make)

    def _is_due(self, trigger: t.Trigger, ordinal: t.Ordinal) -> t.Value:
        count, place = self._count(t.Event(replace(trigger, ordinal=None))), t.Number(ordinal.place)
        if ordinal.every:
            is_a_multiple = t.Compare(t.Arithmetic(count, "mod", place), "is", (_ZERO,))
            return t.Logic(_positive(count), "and", is_a_multiple)
        return t.Compare(count, "is", (place,))

    def _holder(self, whoever: t.Whoever) -> t.Value:
        def make() -> t.Value:
            holder = self._memory(Type.PLAYER)
            vacant = t.Compare(holder, "is", (_NOBODY,)) if whoever.first else None
            self._afterwards(_when(whoever.event, t.Store("set", holder, t.THE_PLAYER, test=vacant)))
            return holder

        return self._once(whoever, make)

    def _last_card(self) -> t.Value:
        card = self._memory(Type.CARD, each_player=True)
        self._afterwards(_when(Occasion.PLAYED, t.Store("set", card, t.Fact(FactName.CARD))))
        return card

    def _deed(self, deed: Deed) -> t.Value:
        """Keep a flag for each player, which each of their moves sets or clears."""
        flag = self._memory(Type.TEST, each_player=True)
        changes = {occasion: _TRUE if made is deed else _FALSE for occasion, made in _MOVES.items()}
        if deed in _MISHAPS:
            changes[_MISHAPS[deed]] = _TRUE
        self._afterwards(*(_when(occasion, t.Store("set", flag, new)) for occasion, new in changes.items()))
        return flag

    def _spell(self, spell: t.Spell) -> t.Value:
        start, length, end = spell.start, spell.length, spell.end
        if start is None:
            assert end
            over = self._memory(Type.TEST, end.trigger.each_player)
            self._afterwards(_when(end, t.Store("set", over, _TRUE)))
            return t.Not(over)
        own_turns = length is not None and length.unit is Unit.OWN_TURNS
        personal = own_turns or any(each.trigger.each_player for each in (start, end) if each)
        # The turns that the spell has left, or 1 while one with no length holds.
        left = self._memory(Type.NUMBER, personal)
        everyones = _of(left, t.Fact(FactName.EVERYONE)) if personal else left
        holds: t.Value = _positive(left)
        stops = [t.Store("set", left if end and end.trigger.each_player else everyones, _ZERO)] if end else []
        if own_turns:
            bound = self._memory(Type.PLAYER)
            enters = t.Store("set", bound, t.THE_PLAYER, test=holds)
            ticks = t.Store("subtract", left, _ONE, test=holds)
            self.before.append(_when(Occasion.TURN_STARTS, t.Store("forget", bound), enters, ticks))
            holds = t.Compare(t.THE_PLAYER, "is", (bound,))
            stops.append(t.Store("forget", bound, test=holds if end and end.trigger.each_player else None))
        elif length:
            ticks = t.Store("subtract", everyones, _ONE, test=None if personal else holds)
            self.before.append(_when(Occasion.TURN_STARTS, ticks))
        # A hand starts for everyone, though its player is the dealer.
        for_everyone = start.trigger.occasion is Occasion.HAND_STARTS
        is_own = (own_turns or start.trigger.each_player) and not for_everyone
        begins = t.Store("set", left if is_own else everyones, _turns_in(length))
        if not end:
            self._afterwards(_when(start, begins))
            return holds
        # What ends a spell doesn't also start it again.
        ended = self._memory(Type.TEST)
        self._afterwards(
            _when(end, t.Store("set", ended, holds), *stops),
            _when(start, replace(begins, test=t.Not(ended))),
            _when(end, t.Store("set", ended, _FALSE)),
        )
        return holds


def _turns_in(length: t.Length | None) -> t.Value:
    """Return what a spell's countdown starts at. The turn in which it starts is not one of its turns."""
    if length is None:
        return _ONE
    match length.unit:
        case Unit.TURNS:
            return t.Arithmetic(length.count, "+", _ONE)
        case Unit.ROUNDS:
            return t.Arithmetic(t.Arithmetic(length.count, "*", t.Fact(FactName.PLAYERS)), "+", _ONE)
        case Unit.OWN_TURNS:
            return length.count
    assert_never(length.unit)


def _when(event: t.Event | Occasion, *effects: t.Effect) -> t.When:
    if isinstance(event, Occasion):
        return t.When(t.Trigger(event), effects)
    return t.When(event.trigger, effects, test=event.test)


def _of(memory: t.Value, owner: t.Value) -> t.Memory:
    assert isinstance(memory, t.Memory)
    return t.Memory(memory.name, owner)


def _positive(count: t.Value) -> t.Value:
    return t.Compare(count, "is more than", (_ZERO,))
