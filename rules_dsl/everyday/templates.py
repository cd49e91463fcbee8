"""Builds the nodes that a pattern stands for.

A template is the plain form with slots in it. Semicolons part its nodes: triggers, tests, effects and sentences.

    <name>        what that part meant; <name|a card> has a default
    [who]         a mark, such as the subject of what follows; ~ is the latest subject
    some card     a blank, as is "?"
    @role ...     a modifier. It reaches the sentence from any part, even one that the template leaves out

Each shape is parsed once, with a placeholder for each slot, and the parts' nodes are put in their places.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, NamedTuple

from rules_dsl import tree as t
from rules_dsl.builder import build, in_order
from rules_dsl.everyday.meaning.parts import Item, Mark, Meaning, MisfitError, Modifier, Role, meaning
from rules_dsl.everyday.meaning.trees import PENDING, SUCH, all_of
from rules_dsl.grammar import END, Reading
from rules_dsl.lexicon import Names
from rules_dsl.scanner import scan
from rules_dsl.traits import exists
from rules_dsl.words import FACTS

Parts = tuple[tuple[str, Meaning], ...]

_SLOT = re.compile(r"<([a-z0-9 ]+)(?:\|((?:[^<>]|<[^>]+>)*))?>")
_CLAUSE = re.compile(r"\[[^]]*\]|[^;[]+")
_A_TRIGGER = re.compile(r"[^(]* is (played|drawn)\b|a (player|turn|hand|debt is) |the stock |play reverses")
# An event keeps its own modifiers: the "first" of "after the first king" counts kings, not what follows.
_EVENTS = (Role.FROM, Role.UNTIL)
_WORD_ROLES = (Role.REST, Role.WHO)
_PLACES = range(6)
_BLANKS: dict[t.Node, t.Node] = {
    t.Kind(("some",)): t.Kind(("ace",), blank="which card"),
    t.Text(("?",)): t.Text(("something",), blank="what words"),
}
_OWN_NAMES = Names(
    memory=(*PENDING, *(f"value{place}" for place in _PLACES)),
    kinds=(SUCH, "some", *(f"kind{place}" for place in _PLACES)),
)


class Template(NamedTuple):
    text: str | None  # with none, a pattern means what its parts do
    gives_words: bool = False


@lru_cache(maxsize=50_000)
def fill(template: Template, parts: Parts, names: Names) -> Meaning | None:
    """Return the meaning of a pattern whose parts have these meanings, if they fit it."""
    if template.text is None and len(parts) == 1:
        return parts[0][1]
    by_label = dict(parts)
    body, roles = _layout(template.text or "", frozenset(by_label))
    own = []
    try:
        items = _items(body, by_label, names, template.gives_words)
        for role, text in roles:
            inner = [each for label, each in parts if role in _EVENTS and f"<{label}>" in text]
            parts = tuple(part for part in parts if part[1] not in inner)
            kept = tuple(modifier for each in inner for modifier in each.modifiers)
            own.append(Modifier(role, meaning(_items(text, by_label, names, role in _WORD_ROLES), kept)))
    except MisfitError:
        return None
    if template.text is None:
        items = tuple(item for each in by_label.values() for item in each.items)
    return meaning(items, tuple(dict.fromkeys([*(m for _, each in parts for m in each.modifiers), *own])))


@cache
def _layout(text: str, labels: frozenset[str]) -> tuple[str, list[tuple[Role, str]]]:
    """Split a template into its nodes and its modifiers, with the defaults of the parts that are absent."""
    text = _SLOT.sub(lambda slot: f"<{slot[1]}>" if slot[1] in labels else slot[2] or "", text)
    body, *modifiers = text.replace("~", "subject").split("@")
    return body, [(Role(role), rest) for role, _, rest in (each.partition(" ") for each in modifiers)]


def _items(text: str, parts: Mapping[str, Meaning], names: Names, as_words: bool) -> tuple[Item, ...]:
    found: list[Item] = []
    for clause in filter(None, map(str.strip, _CLAUSE.findall(text))):
        if clause[0] != "[":
            found += _clause(clause, parts, names, as_words)
        elif clause.startswith(("[the ", "[everyone")) or "<" in clause:
            found += (
                Mark(who) for who in _clause(clause[1:-1], parts, names, False) if isinstance(who, t.Value)
            )
        else:
            found.append(Mark(clause[1:-1]))
    return tuple(found)


def _clause(text: str, parts: Mapping[str, Meaning], names: Names, as_words: bool) -> Iterator[Item]:
    symbols: list[Item] = []
    for index, piece in enumerate(re.split(r"<([^>]+)>", text)):
        symbols += parts[piece].items if index % 2 else [piece.strip()] if piece.strip() else []
    if as_words or not any(isinstance(each, str) for each in symbols):
        yield from symbols
        return
    words: list[str] = []
    fillers: dict[t.Node, list[t.Node]] = {}
    run: list[t.Node] = []
    for symbol in symbols:
        if isinstance(symbol, Mark):
            yield symbol
        elif isinstance(symbol, str):
            words, run = [*words, symbol], []
        elif run:
            run.append(symbol)
        else:
            word, placeholder = _placeholder(symbol, len(fillers))
            words.append(word)
            run = fillers[placeholder] = [symbol]
    shape = _parsed(" ".join(words), names)
    yield from _with(shape, fillers) if fillers else [shape]


def _placeholder(node: t.Node, place: int) -> tuple[str, t.Node]:
    if isinstance(node, t.Kind):
        return f"kind{place}", t.Kind((f"kind{place}",))
    if isinstance(node, t.Text):
        return f'"text{place}"', t.Text((f"text{place}",))
    return f"value{place}", t.Memory(f"value{place}")


@lru_cache(maxsize=20_000)
def _parsed(shape: str, names: Names) -> t.Node:
    names = names._replace(memory=_OWN_NAMES.memory, kinds=(*_OWN_NAMES.kinds, *names.kinds))
    if _A_TRIGGER.match(shape):
        when = build(scan(f"when {shape}:", t.Place()), names)
        assert isinstance(when, t.When)
        built: t.Node = when.trigger
    elif shape in FACTS:
        built = t.Fact(FACTS[shape])  # a crowd is no value in the plain form
    else:
        words, reading = scan(shape, t.Place()), Reading(names, "placeholder")
        is_a_value = reading.read(words) == len(words) and reading.accepts(END)
        built = build(words, names, "placeholder" if is_a_value else "piece")
    with_blanks: t.Node = t.mapped(built, lambda node: _BLANKS.get(node, node))
    return with_blanks


def _with(shape: Any, fillers: Mapping[t.Node, Sequence[Any]]) -> Sequence[Any]:
    """Put nodes in place of their placeholders. Several tests in the place of one must all hold."""
    if isinstance(shape, t.Kind):
        for trait in shape.traits:
            if cards := fillers.get(t.Kind((trait,))):
                joined = [
                    replace(each, traits=in_order([*{*shape.traits, *each.traits} - {trait}]))
                    for each in cards
                ]
                if len(shape.traits) > 1 and not all(map(exists, joined)):
                    raise MisfitError
                return joined
    if isinstance(shape, t.Text | t.Memory) and shape in fillers:
        return fillers[shape]
    if type(shape) is tuple:
        return [tuple(node for child in shape for node in _with(child, fillers))]
    if not isinstance(shape, t.Node):
        return [shape]
    return [replace(shape, **{name: _one(_with(child, fillers)) for name, child in vars(shape).items()})]


def _one(nodes: Sequence[Any]) -> Any:
    if len(nodes) == 1:
        return nodes[0]
    if any(isinstance(node, t.Kind | t.Text) for node in nodes):
        raise MisfitError
    return all_of(nodes)
