"""Keeps a draft's definitions in step with the names that it uses: memory, states and titles."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from rules_dsl import traits
from rules_dsl import tree as t
from rules_dsl.drafts import slots as s
from rules_dsl.drafts.matching import type_of
from rules_dsl.lists import title_of
from rules_dsl.types import Types
from rules_dsl.words import CHOICES, FactName, Occasion, Type

Definition = t.Declare | t.State | t.Title
Use = t.Memory | t.During | t.Titled
_LINKED = Definition | Use | t.OwnList | t.Choose

# What a name means when it is first picked. A second of its sort has a number after it.
_FIRST_MEANINGS: tuple[Definition, ...] = (
    t.Title("chairman", s.HOLDER.start),
    t.State("night", s.SPELL.start),
    t.Declare("tally", Type.NUMBER),
    t.Declare("signal", Type.TEST),
    t.Declare("marked", Type.PLAYER),
    *(
        t.Declare(f"kept_{held.name.lower()}", held)
        for held in (Type.SUIT, Type.RANK, Type.CARD, Type.COLOUR)
    ),
)
_NEW = {each.name: each for each in _FIRST_MEANINGS}


def types_of(draft: t.Rule) -> Types:
    """Return the types of a draft's memory, and of the memory that a pick could bring in."""
    defined = (*_unused(draft), *t.declarations([draft]))
    return Types({each.name: each for each in defined if isinstance(each, t.Declare)})


def uses_for(draft: t.Rule) -> list[Use]:
    """Return a use of each name that the draft defines, and then of a new name of each sort."""
    defined = [each for each in t.definitions([draft]) if getattr(each, "type", None) is not Type.KIND]
    sorts: dict[type, type[Use]] = {t.Declare: t.Memory, t.State: t.During, t.Title: t.Titled}
    return [sorts[type(each)](each.name) for each in (*defined, *_unused(draft))]


def is_defined(draft: t.Rule, name: str) -> bool:
    return any(each.name == name for each in t.definitions([draft]))


def unused_name(draft: t.Rule, name: str) -> str:
    numbered = (f"{name}_{number}" if number > 1 else name for number in count(1))
    return next(each for each in numbered if not is_defined(draft, each))


def game_kinds(draft: t.Rule) -> list[str]:
    """Return the kinds of card that the draft takes from its game."""
    used = {trait for node in t.walk(draft) if isinstance(node, t.Kind) for trait in node.traits}
    return sorted(trait for trait in used - traits.BUILT_IN if not is_defined(draft, trait))


def renamed(draft: t.Rule, old: str, new: str) -> t.Rule:
    def rename(node: t.Node) -> t.Node:
        if isinstance(node, Definition | Use | t.OwnList) and node.name == old:
            return replace(node, name=new)
        if isinstance(node, t.NameFrom) and node.title == title_of(old):
            return replace(node, title=title_of(new))
        if isinstance(node, t.Kind) and old not in traits.BUILT_IN:
            return replace(node, traits=tuple(new if trait == old else trait for trait in node.traits))
        return node

    rule: t.Rule = t.mapped(draft, rename)
    return rule


def depends_on_others(node: t.Node) -> bool:
    """Whether the checker's verdict on a node, or on another, can hang on what else is in the rule."""
    if isinstance(node, t.Fact):
        return node.name in CHOICES or node.name is FactName.CAN_PLAY
    return isinstance(node, _LINKED)


def names_used(nodes: list[t.Node]) -> set[str]:
    lists = {node.title.partition(" ")[2] for node in nodes if isinstance(node, t.NameFrom)}
    return lists | {node.name for node in nodes if isinstance(node, Use)}


def settled(draft: t.Rule, used_before: set[str]) -> t.Rule:
    """Define each name that has come into use, and drop the definition of each that has gone out of use."""
    nodes = list(t.walk(draft))
    used = names_used(nodes)
    gone = used_before - used
    kept = tuple(each for each in draft.sentences if getattr(each, "name", "") not in gone)
    if len(kept) < len(draft.sentences):
        return settled(replace(draft, sentences=kept), used)
    new = (
        {each.name: each for each in _new_definitions(draft, nodes) if not is_defined(draft, each.name)}
        if used
        else {}
    )
    named = {node.thing for node in nodes if isinstance(node, t.Choose)}
    if any(
        isinstance(node, t.Fact) and node.name in CHOICES and node.name.type not in named for node in nodes
    ):
        kept = tuple(_with_naming(each, named) for each in kept)
    return replace(draft, sentences=(*new.values(), *kept) or (s.SENTENCE.start,))


def _unused(draft: t.Rule) -> list[Definition]:
    return [replace(each, name=unused_name(draft, name)) for name, each in _NEW.items()]


def _new_definitions(draft: t.Rule, nodes: list[t.Node]) -> Iterator[Definition]:
    """Yield what each name would mean: what it does when it is picked, or what is first stored in it."""
    for node in nodes:
        if isinstance(node, Use) and (known := _NEW.get(node.name.rstrip("_0123456789"))):
            yield replace(known, name=node.name)
        elif isinstance(node, t.Store) and not is_defined(draft, node.memory.name):
            held = type_of(node.value, types_of(draft)) if node.verb == "set" else Type.NUMBER
            held = Type.TEST if isinstance(node.value, t.Not) else held
            if held in (Type.TEST, *s.COMPARABLE) and held is not Type.DIRECTION:
                yield t.Declare(node.memory.name, held, each_player=bool(node.memory.owner))


def _with_naming(sentence: t.Sentence, named: set[Type]) -> t.Sentence:
    """Have the player name what a play's effects speak of, such as "the player that you name"."""
    if not isinstance(sentence, t.When) or sentence.trigger.occasion is not Occasion.PLAYED:
        return sentence
    wanted = [fact.type for fact in CHOICES if fact.type not in named and t.Fact(fact) in t.walk(sentence)]
    return replace(sentence, effects=(*(t.Choose(s.YOU, thing) for thing in wanted), *sentence.effects))
