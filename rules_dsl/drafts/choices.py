"""What can be picked for a part of a draft, and what can be added to it or taken out."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from rules_dsl import tree as t
from rules_dsl.drafts import cards, names
from rules_dsl.drafts import slots as s
from rules_dsl.drafts.addresses import child, get, parent, put
from rules_dsl.drafts.draft import EMPTY, TITLE, Edit
from rules_dsl.drafts.entry import as_text, takes_words
from rules_dsl.drafts.forms import FORMS, Form
from rules_dsl.drafts.matching import CLAUSES, clauses_of, filled, fits, form_of, leaves, scope_of, type_of
from rules_dsl.drafts.slots import Slot
from rules_dsl.drafts.writer import Writer
from rules_dsl.errors import RuleError
from rules_dsl.lists import LISTS, title_of
from rules_dsl.printer import wording
from rules_dsl.traits import exists, wants_a_price
from rules_dsl.words import Occasion, Type

_FAMILIES = (t.Sentence, t.Effect, t.Value, t.Trigger, t.Event, t.Price, t.Toll, t.Ordinal, t.Length)
_CARD_WORDS = {Type.KIND, Type.CARD, Type.RANK, Type.SUIT, Type.COLOUR}
_GESTURES = ("knock", "clap", "wave", "bow", "salute", "wink")
_NUMBERS = (*range(1, 14), 0)
_ANOTHER_PENALTY = "with a different penalty…"
_USUAL_ADDITIONS = ("only when…", "unless…", "and also…", _ANOTHER_PENALTY)
_NO_TEST = names.Definition | t.OwnList | t.Belongs | t.PointOfOrder | t.FreeSpeech | t.Catchword


class Choice(NamedTuple):
    """Something to pick, and the draft that it gives.

    Its `group` is "" for a new part, "more" for an addition, "remove", or for a trait of cards: "rank", "suit",
    "colour" or "sort". A trait's label is the trait itself. What is `chosen` is there already, and a chosen trait
    is taken off by picking it again.
    """

    label: str
    draft: t.Rule
    group: str = ""
    chosen: bool = False


class Menu(NamedTuple):
    """The question for a part, its choices, and whether words can be typed for it."""

    question: str
    choices: tuple[Choice, ...]
    takes_words: bool

    @property
    def is_cards(self) -> bool:
        return any(choice.group in cards.GROUPS for choice in self.choices)


class _Offer(NamedTuple):
    """A choice that is still to be checked. It gives the first of its drafts that checks.

    Offers of one `sort` check alike, so once one has passed, the others are trusted.
    """

    label: str
    drafts: Sequence[t.Rule]
    group: str = ""
    chosen: bool = False
    keywords: str = ""
    sort: object = None


def menu(
    draft: t.Rule,
    address: str,
    search: str = "",
    *,
    phrases: Sequence[str] = (),
    gestures: Sequence[str] = (),
) -> Menu:
    """Return the choices for a part, the usual first, keeping those that have a word starting with each searched.

    `phrases` and `gestures` are those that the table has heard and seen.
    """
    edit = Edit(draft, address)
    known = (*gestures, *_GESTURES) if edit.slot.question == s.GESTURE.question else phrases
    offers = [
        *_traits(edit),
        *_joiners(edit),
        *_replacements(edit, known),
        *_extensions(edit),
        *_removals(edit),
    ]
    starts = [re.compile(rf"(?<!\w){re.escape(word)}", re.IGNORECASE) for word in search.split()]
    found = (
        each for each in offers if all(start.search(f"{each.label} {each.keywords}") for start in starts)
    )
    return Menu(edit.slot.question, _checked(edit, found), takes_words(edit))


def additions(draft: t.Rule, sentence: int = -1) -> tuple[Choice, ...]:
    """Return the usual things to add to a sentence, where it allows them, and "another sentence"."""
    edit = Edit(draft, f"sentences.{sentence % len(draft.sentences)}")
    offers = [each for each in _extensions(edit) if each.label in _USUAL_ADDITIONS]
    for place in range(len(getattr(edit.held, "effects", ()))):
        effect = Edit(draft, child(edit.address, f"effects.{place}"))
        offers += [each for each in _extensions(effect) if each.label == _ANOTHER_PENALTY]
    if not edit.held.blank:
        offers.append(
            _Offer(
                "another sentence", [replace(draft, sentences=(*draft.sentences, s.SENTENCE.start))], "more"
            )
        )
    return _checked(edit, offers)


def removed(draft: t.Rule, address: str) -> t.Rule | None:
    """Return the draft without a part, or None if the rest needs it."""
    edit = Edit(draft, address)
    return next((choice.draft for choice in _checked(edit, _removals(edit))), None)


def _checked(edit: Edit, offers: Iterable[_Offer]) -> tuple[Choice, ...]:
    choices: dict[str, Choice] = {}
    passed = set()
    for label, drafts, group, chosen, _, sort in offers:
        for draft in drafts:
            with suppress(RuleError):
                if label not in choices:
                    draft = edit.accepted(draft, trusted=sort is not None and sort in passed)
                    choices[label] = Choice(label, draft, group, chosen)
                    passed.add(sort)
    return tuple(each for each in choices.values() if each.group != "remove" or each.draft != edit.draft)


def _traits(edit: Edit) -> Iterator[_Offer]:
    is_option = isinstance(edit.owner, t.Compare) and isinstance(edit.siblings, tuple)
    takes_cards = is_option or not isinstance(edit.owner, t.Compare | t.Part | t.PlayerOf | t.HoldsLike)
    if not (takes_cards and _CARD_WORDS & {*edit.wanted} and issubclass(t.Kind, edit.slot.only)):
        return
    now = edit.held if isinstance(edit.held, t.Kind) and not edit.held.blank else t.Kind(())
    for group, traits in cards.GROUPS.items():
        for trait in traits:
            kinds = [cards.toggled(now, trait), *([] if trait in now.traits else [t.Kind((trait,))])]
            drafts = [edit.replaced(kind) for kind in kinds if exists(kind)]
            yield _Offer(
                trait, drafts, group, trait in now.traits, sort=t.Kind if edit.slot.only is t.Kind else None
            )
    yield _Offer("any card", [edit.replaced(t.Kind(()))], chosen=edit.held == t.Kind(()))


def _joiners(edit: Edit) -> Iterator[_Offer]:
    """Offer to turn an "and" into an "or", or back."""
    if isinstance(joined := edit.held, t.Logic) and not joined.blank:
        for word in ("and", "or"):
            yield _Offer(word, [edit.replaced(replace(joined, word=word))], chosen=word == joined.word)


def _replacements(edit: Edit, known: Sequence[str]) -> Iterator[_Offer]:
    slot, writer = edit.slot, Writer(edit.types)
    own_lists = [title_of(each.name) for each in edit.draft.sentences if isinstance(each, t.OwnList)]
    for option, words in {**slot.words, **{title: title for title in own_lists if slot is s.LIST}}.items():
        yield _Offer(words, [edit.replaced(option)], chosen=option == edit.held)
    if not isinstance(edit.held, t.Node):
        return
    is_later_option = (
        isinstance(edit.owner, t.Compare)
        and isinstance(edit.siblings, tuple)
        and not edit.address.endswith(".0")
    )
    for nodes in _candidates(edit, known):
        if isinstance(nodes[-1], t.Number if is_later_option else slot.only):
            label = writer.label(nodes[-1], edit.part)
            if isinstance(nodes[-1], names.Use) and not names.is_defined(edit.draft, nodes[-1].name):
                label += " (new)"
            keywords = wording(nodes[-1]) if isinstance(nodes[-1], t.Effect | t.Sentence | t.Spell) else ""
            keywords += " ".join(LISTS) if isinstance(nodes[-1], t.NameFrom) else ""
            keywords += "unless except" if isinstance(nodes[-1], t.Not) else ""
            yield _Offer(
                label, [*map(edit.replaced, nodes)], "", nodes[0] == edit.held, keywords, _sort(edit, nodes)
            )


def _sort(edit: Edit, nodes: Sequence[t.Node]) -> object:
    """Return the type of a test or a number that stands alone, which is all that the checker asks of it."""
    is_alone = len(nodes) == 1 and not any(map(names.depends_on_others, t.walk(nodes[0])))
    return edit.wanted if is_alone and edit.wanted in ((Type.TEST,), (Type.NUMBER,)) else None


def _candidates(edit: Edit, known: Sequence[str]) -> Iterator[Sequence[t.Node]]:
    """Yield the nodes that could stand for a part: each with what it carries over, and last without."""
    family: Any = next(each for each in _FAMILIES if isinstance(edit.held, each))
    wanted, scope = edit.wanted, scope_of(edit.part.about)
    if wanted == (Type.NUMBER,):
        yield from ([t.Number(amount)] for amount in _NUMBERS)
    for words in known if Type.PHRASE in wanted else ():
        with suppress(RuleError):
            yield [as_text(words)]
    uses = names.uses_for(edit.draft)
    carried = _carried(edit, edit.held)
    for form, held in _offered(family):
        if scope in form.scope and (held is None or held in wanted):
            yield _built(edit, form, carried, uses)
    if family is t.Value:
        yield from ([use] for use in uses if type_of(use, edit.types) in wanted)


@cache
def _offered(family: type) -> list[tuple[Form, Type | None]]:
    """List the forms to offer for one family of nodes, each with its type if it is a value."""
    types = names.types_of(EMPTY)
    forms = [form for form in FORMS if form.offered and isinstance(form.pattern, family)]
    return [(form, type_of(filled(form.pattern, {}), types)) for form in forms]


def _carried(edit: Edit, node: t.Node) -> dict[str, Any]:
    """Return what a part has in its slots, and in those of its trigger, by key."""
    found = form_of(node, scope_of(edit.part.about), edit.types)
    held = {key: binding.held for key, binding in found[1].items()} if found else {}
    return _carried(edit, held["trigger"]) | held if "trigger" in held else held


def _built(edit: Edit, form: Form, carried: dict[str, Any], uses: list[names.Use]) -> Sequence[t.Node]:
    fresh: dict[Slot, Any] = {}
    kept: dict[Slot, Any] = {}
    for slot in (each for each in leaves(form.pattern) if isinstance(each, Slot)):
        if slot.only is t.Memory:
            fresh[slot] = next(use for use in uses if fits(slot, use, edit.types))
        elif slot.key == s.NAME.key:
            fresh[slot] = names.unused_name(edit.draft, slot.start)
        items = carried.get(slot.key, ())
        items = items if isinstance(items, tuple) else (items,)
        if fits(slot, items, edit.types) and not getattr(items[0], "blank", ""):
            kept[slot] = items if slot.joiner else items[0]
    bare = filled(form.pattern, fresh)
    clauses = {
        name: getattr(edit.held, name)
        for name in clauses_of(bare)
        if name in clauses_of(edit.held) and getattr(edit.held, name) != CLAUSES[name]
        if not isinstance(bare, _NO_TEST)
    }
    return [replace(filled(form.pattern, fresh | kept), **clauses), bare] if kept or clauses else [bare]


def _extensions(edit: Edit) -> Iterator[_Offer]:
    """Yield what can be added to a part. Each addition is a blank, but for a count that is each player's own."""

    def offer(label: str, address: str, *new: Any) -> _Offer:
        return _Offer(label, [put(edit.draft, address, *new)], "more")

    node, address = edit.held, edit.address
    if not isinstance(node, t.Node) or node.blank:
        return
    may_follow = not isinstance(edit.owner, t.Compare) or isinstance(node, t.Kind | t.Number)
    if edit.slot.joiner and isinstance(node, t.Value) and may_follow and node != t.Kind(()):
        blank = edit.slot.start[0].blank or s.KIND.start.blank
        blank = s.KIND.start.blank if isinstance(node, t.Kind) else blank
        yield offer(
            f"{edit.slot.joiner}…",
            address,
            node,
            replace(node if isinstance(node, t.Kind | t.Number) else edit.slot.start[0], blank=blank),
        )
    if edit.wanted == (Type.TEST,) and edit.slot.only is object:
        yield from (offer(f"{word}…", address, t.Logic(node, word, s.TEST.start)) for word in ("and", "or"))
        yield offer("the opposite", address, node.test if isinstance(node, t.Not) else t.Not(node))
    tested = parent(address) if isinstance(edit.owner, t.Event) and isinstance(node, t.Trigger) else address
    if isinstance(holder := get(edit.draft, tested), t.Conditional | t.Event) and not isinstance(
        holder, _NO_TEST
    ):
        for label, test in (("only when…", s.TEST.start), ("unless…", t.Not(s.TEST.start))):
            yield offer(label, child(tested, "test"), t.all_of([holder.test, test]))
    if isinstance(node, t.When):
        yield offer("and also…", child(address, "effects"), (*node.effects, s.EFFECT.start))
    if isinstance(node, t.Effect):
        yield offer("and also…", address, node, s.EFFECT.start)
    if wants_a_price(node):
        yield offer(_ANOTHER_PENALTY, child(address, "price"), s.PRICE.start)
    if isinstance(node, t.Permit | t.JumpIn):
        yield offer("at a price…", child(address, "tolls"), (*node.tolls, s.TOLL.start))
    match edit.owner:
        case t.Event(t.Trigger(Occasion.PLAYED, on=t.ANY_CARD) as trigger) if node is trigger:
            yield offer("on certain cards…", child(address, "on"), (s.KIND.start,))
    if isinstance(node, t.Trigger) and not node.ordinal:
        yield offer("only the first time, or every so often…", child(address, "ordinal"), s.ORDINAL.start)
    if isinstance(node, t.Trigger) and (node.ordinal or isinstance(edit.owner, t.Event)):
        label = "for the whole table" if node.each_player else "for each player separately"
        yield offer(label, child(address, "each_player"), not node.each_player)
    if isinstance(node, t.Memory) and not node.owner:
        yield offer("of another player…", child(address, "owner"), s.OWNER.start)


def _removals(edit: Edit) -> Iterator[_Offer]:
    draft, address = edit.draft, edit.address
    field = address.rpartition(".")[2]
    if isinstance(edit.held, names.Definition) and edit.held.name in edit.used:
        return
    if isinstance(edit.owner, t.Not):
        yield from _removals(Edit(draft, parent(address)))
        return
    if isinstance(edit.siblings, tuple) and (
        len(edit.siblings) > 1 or isinstance(edit.held, t.Sentence | t.Toll)
    ):
        draft = put(draft, address)
    elif isinstance(edit.owner, t.Logic):
        draft = put(draft, parent(address), edit.owner.right if field == "left" else edit.owner.left)
    elif address == TITLE or field == "owner" or (field in CLAUSES and not isinstance(edit.owner, t.Declare)):
        draft = put(draft, address, CLAUSES.get(field))
    else:
        return
    yield _Offer("take this out", [draft], "remove", keywords="remove delete")
