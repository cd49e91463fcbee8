"""Matches nodes against the patterns of forms, and fills patterns to make nodes."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from rules_dsl import tree as t
from rules_dsl.drafts.addresses import child
from rules_dsl.drafts.forms import FORMS, Form, Scope
from rules_dsl.drafts.slots import Slot
from rules_dsl.errors import RuleError
from rules_dsl.types import Types
from rules_dsl.words import Occasion, Type

# The fields that any form of a node may have, and what each is when it is left out.
CLAUSES: dict[str, object] = {
    "test": None,
    "price": t.Price(),
    "tolls": (),
    "ordinal": None,
    "each_player": False,
}
_SCOPES = {
    Occasion.PLAYED: Scope.PLAY,
    **dict.fromkeys((Occasion.DRAWN, Occasion.PICKED_UP), Scope.DRAW),
    **dict.fromkeys((Occasion.SAYS, Occasion.DOES, Occasion.SPEAKS), Scope.SPEECH),
}


class Binding(NamedTuple):
    """What a node has in a slot, and its address within the node."""

    slot: Slot
    address: str
    held: Any


Bindings = dict[str, Binding]


def scope_of(sentence: t.Node) -> Scope:
    """Return what a sentence, or an event, is about."""
    if isinstance(sentence, t.When | t.Event):
        return _SCOPES.get(sentence.trigger.occasion, Scope.OTHER)
    if isinstance(sentence, t.Ban):
        return Scope.SPEECH
    return (
        Scope.PLAY
        if hasattr(sentence, "cards")
        else Scope.DRAW_BAN
        if isinstance(sentence, t.NoDraw)
        else Scope.OTHER
    )


def type_of(node: object, types: Types) -> Type | None:
    """Return the type of a value, or None for what isn't one or doesn't check."""
    try:
        return types.of(node) if isinstance(node, t.Value) else None
    except RuleError:
        return None


def form_of(node: t.Node, scope: Scope, types: Types) -> tuple[Form, Bindings] | None:
    """Return the most specific form that reads a node, with what is in its slots."""
    kind: type = type(node)
    for form in _readers(kind, scope):
        bindings: Bindings = {}
        if _matches(form.pattern, node, "", bindings, types):
            return form, bindings
    return None


def fits(slot: Slot, held: Any, types: Types) -> bool:
    if isinstance(held, tuple):
        return bool(held) and all(fits(slot, each, types) for each in held)
    if held is None or not isinstance(held, slot.only):
        return False
    return not slot.strict or type_of(held, types) in slot.types


def filled(pattern: Any, given: Mapping[Slot, Any]) -> Any:
    """Return the node for a pattern, with each slot as it is given, or else as it starts."""
    if isinstance(pattern, Slot):
        return given.get(pattern, pattern.start)
    if isinstance(pattern, t.Node):
        return replace(pattern, **{name: filled(each, given) for name, each in vars(pattern).items()})
    return tuple(filled(each, given) for each in pattern) if type(pattern) is tuple else pattern


def leaves(pattern: Any) -> Iterator[Any]:
    """Yield a pattern's slots, and all that it fixes."""
    if isinstance(pattern, t.Node):
        yield type(pattern)
        pattern = tuple(each for _, each in _fields(pattern))
    if isinstance(pattern, tuple) and pattern:
        for each in pattern:
            yield from leaves(each)
    else:
        yield pattern


def clauses_of(node: t.Node) -> list[str]:
    if isinstance(node, t.Declare):
        return ["test"]
    return (
        [name for name in CLAUSES if name in vars(node)]
        if isinstance(node, t.Conditional | t.Trigger)
        else []
    )


def _fields(node: t.Node) -> list[tuple[str, Any]]:
    ignored = ("at", "blank", *clauses_of(node))
    return [(name, each) for name, each in vars(node).items() if name not in ignored]


@cache
def _readers(kind: type, scope: Scope) -> list[Form]:
    """List the forms for a class of node: those in scope first, and then the more specific."""

    def rank(form: Form) -> tuple[bool, int]:
        parts = leaves(form.pattern)
        narrowness = sum(
            each.strict + (each.only is not object) if isinstance(each, Slot) else 3 for each in parts
        )
        return scope not in form.scope, -narrowness

    return sorted((form for form in FORMS if form.template and type(form.pattern) is kind), key=rank)


def _matches(pattern: Any, held: Any, address: str, bindings: Bindings, types: Types) -> bool:
    if isinstance(pattern, Slot):
        bound = bindings.setdefault(pattern.key, Binding(pattern, address, held))
        return bool(bound.held == held) and fits(pattern, held, types)
    if isinstance(pattern, t.Node):
        if type(held) is not type(pattern) or held.blank:
            return False
        # Only the outermost node's clauses are written after its form.
        if address and any(getattr(held, name) != getattr(pattern, name) for name in clauses_of(pattern)):
            return False
        pairs = [(name, each, getattr(held, name)) for name, each in _fields(pattern)]
    elif isinstance(pattern, tuple):
        if len(held) != len(pattern):
            return False
        pairs = [(str(index), each, held[index]) for index, each in enumerate(pattern)]
    else:
        return bool(pattern == held)
    return all(_matches(each, part, child(address, step), bindings, types) for step, each, part in pairs)
