"""A draft as a whole: its lines, its blanks, whether a change to it checks, and its plain form."""

from dataclasses import replace
from typing import Any

from rules_dsl import tree as t
from rules_dsl.checker import check
from rules_dsl.drafts import slots as s
from rules_dsl.drafts.addresses import get, parent, put
from rules_dsl.drafts.matching import type_of
from rules_dsl.drafts.names import depends_on_others, game_kinds, names_used, settled, types_of
from rules_dsl.drafts.writer import Line, Part, Span, Writer
from rules_dsl.errors import RuleError
from rules_dsl.printer import read_back
from rules_dsl.words import Type

EMPTY = t.Rule(None, (s.SENTENCE.start,))
TITLE = "name"  # the address of the rule's own name


def opened(rule: t.Rule) -> t.Rule:
    """Return a rule as a draft, with a blank wherever it lacks an effect, or a sentence that does something."""
    sentences = tuple(
        replace(each, effects=s.EFFECTS.start) if isinstance(each, t.When) and not each.effects else each
        for each in rule.sentences
    )
    only_names = all(isinstance(each, t.State | t.Title) and not each.blank for each in sentences)
    return replace(rule, sentences=(*sentences, *EMPTY.sentences) if only_names else sentences)


def prose(rule: t.Rule) -> tuple[Line, ...]:
    """Return a rule's sentences as they are read back, without its name."""
    return _written(rule, Writer(types_of(rule)))


def lines(draft: t.Rule) -> tuple[Line, ...]:
    """Return the prose to edit. It also has the rule's name, and what goes without saying."""
    title = Line((Span("This rule is called "), Span(f'"{draft.name}"', TITLE), Span(".")), -1)
    return (*([title] if draft.name else []), *_written(draft, Writer(types_of(draft), editing=True)))


def next_blank(draft: t.Rule) -> str | None:
    """Return the address of the first blank in reading order, or None if the rule is finished."""
    return next((span.address for line in lines(draft) for span in line.spans if span.blank), None)


def plain_form(draft: t.Rule) -> str:
    """Return the text to store, or raise a `RuleError` if a blank is left or the rule doesn't check."""
    check([draft], game_kinds(draft))
    return read_back([draft])


class Edit:
    """Changes to the part at one address. It raises a `KeyError` for an address that no span has."""

    def __init__(self, draft: t.Rule, address: str) -> None:
        self.draft, self.address = draft, address
        self.types = types_of(draft)
        writer = Writer(self.types, editing=True)
        _written(draft, writer)
        self.part = Part(s.TITLE, draft) if address == TITLE else writer.parts[address]
        self.slot = self.part.slot
        self.held = get(draft, address)
        self.siblings = get(draft, parent(address))
        self.owner = (
            get(draft, parent(parent(address))) if isinstance(self.siblings, tuple) else self.siblings
        )
        self.kinds = game_kinds(draft)
        self.used = names_used(list(t.walk(draft)))
        self._aloof = {id(each) for each in draft.sentences if not any(map(depends_on_others, t.walk(each)))}
        self._old_fault = self._fault(draft, whole=True)

    @property
    def wanted(self) -> tuple[Type, ...]:
        """The types of value that could stand here."""
        if self.slot.types or not isinstance(self.held, t.Value):
            return self.slot.types
        like = self.owner.left if isinstance(self.owner, t.Compare) else self.owner.memory
        return (type_of(like, self.types) or Type.NUMBER,)

    def replaced(self, new: Any) -> t.Rule:
        """Return the draft with a new part here. What depends on its type goes blank if that has changed."""
        draft: t.Rule = put(self.draft, self.address, new)
        dependent = {s.LEFT.question: "options", s.MEMORY.question: "value"}.get(self.slot.question, "")
        if getattr(self.owner, dependent, None) and (held := type_of(new, self.types)) in s.BLANKS:
            blank = s.BLANKS[Type.KIND if held is Type.CARD and dependent == "options" else held]
            if held is not type_of(self.held, self.types):
                place = f"{parent(self.address)}.{dependent}"
                draft = put(draft, place, (blank,) if dependent == "options" else blank)
        return draft

    def accepted(self, changed: t.Rule, *, trusted: bool = False) -> t.Rule:
        """Return a changed draft with its definitions in step, or raise a `RuleError` for a new fault in it."""
        changed = settled(changed, self.used)
        fault = None if trusted else self._fault(changed, whole=False)
        if fault and not (self._old_fault and self._old_fault.problem == fault.problem):
            raise fault
        return changed

    def _fault(self, draft: t.Rule, *, whole: bool) -> RuleError | None:
        sentences = tuple(each for each in draft.sentences if whole or id(each) not in self._aloof)
        try:
            check([t.Rule(None, without_blanks(sentences))], self.kinds)
        except RuleError as error:
            return error
        return None


def without_blanks(root: Any) -> Any:
    """Return a tree with its stand-ins taken as they are. What has no blank in it is shared, for speed."""
    if isinstance(root, t.Node):
        children = ((name, each) for name, each in vars(root).items() if isinstance(each, t.Node | tuple))
        changes = {name: new for name, each in children if (new := without_blanks(each)) is not each}
        return replace(root, blank="", **changes) if changes or root.blank else root
    if type(root) is not tuple:
        return root
    items = tuple(map(without_blanks, root))
    return root if all(new is old for new, old in zip(items, root, strict=True)) else items


def _written(rule: t.Rule, writer: Writer) -> tuple[Line, ...]:
    return tuple(line for index, each in enumerate(rule.sentences) for line in writer.lines(each, index))
