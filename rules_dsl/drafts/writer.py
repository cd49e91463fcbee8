"""Words a rule as ordinary English, in spans that say which part of the tree they stand for."""

import re
from functools import partial
from typing import Any, NamedTuple

from rules_dsl import tree as t
from rules_dsl.drafts import slots as s
from rules_dsl.drafts.addresses import child
from rules_dsl.drafts.forms import NOUNS, UNLESS, Form, Scope
from rules_dsl.drafts.matching import Binding, Bindings, form_of, scope_of, type_of
from rules_dsl.drafts.slots import Slot
from rules_dsl.printer import wording
from rules_dsl.types import Types
from rules_dsl.words import COLOURS, ORDINALS, PROPERTIES, RANKS, SUITS, Type, Unit

_SLOT = re.compile(r"\{(\w+)(?::(\w+))?\}")
_HANDLE = re.compile(r"([\s,:(]*)(.*?)([\s,:(]*)$")
_ABOUT_THE_CARD = re.compile(r"it (is|has|leaves|adds)\b(?! (not )?(true|your turn|{name}))")
_AS_OBJECT = re.compile(r"\b(after|before|opposite|makes?|leaves) you\b")
_IRREGULAR = {"be": ("are", "is"), "have": ("have", "has"), "do": ("do", "does"), "their": ("your", "their")}
_THE_CARD = {
    "it": ("it", "the top card"),
    "its": ("its", "the top card's"),
    "this": ("the card", "the top card"),
}
_STYLES = ("", "on", "trait", "face", "nth", "each", "title")


class Span(NamedTuple):
    """Fixed words, or with an `address`, a part that can be picked. A `blank` one says what is wanted there."""

    text: str
    address: str = ""
    blank: bool = False


class Line(NamedTuple):
    """A sentence, or if `indented`, one of the effects that are listed under a sentence."""

    spans: tuple[Span, ...]
    sentence: int
    indented: bool = False

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


class Part(NamedTuple):
    """Where a part stands: its slot, the sentence or event that it is in, and how that names its player."""

    slot: Slot
    about: t.Node
    actor: str = "you"


class Writer:
    """Writes sentences as lines, and keeps the slot of each part.

    While `editing`, it also writes what goes without saying, such as "on any card", so that it can be picked.
    """

    def __init__(self, types: Types, *, editing: bool = False) -> None:
        self.types = types
        self.editing = editing
        self.parts: dict[str, Part] = {}
        self._about: t.Node = s.SENTENCE.start  # the sentence or event that is being written
        self._actor = "you"  # or within an event, "someone", or "to" for an infinitive
        self._period = ""  # the address of the period that opens a proviso
        self._rows: list[list[Span]] = [[]]

    def lines(self, sentence: t.Sentence, index: int = 0) -> list[Line]:
        self._about, self._rows = sentence, [[]]
        self._part(sentence, f"sentences.{index}", s.SENTENCE)
        self._add("" if re.search(r'[.!?]"$', self._rows[-1][-1].text) else ".")
        first = self._rows[0][0]
        self._rows[0][0] = first._replace(text=capitalised(first.text))
        return [Line(tuple(row), index, number > 0) for number, row in enumerate(self._rows)]

    def label(self, node: t.Node, part: Part) -> str:
        """Word a node as it would be in the place of a part, with dots for its blanks."""
        self._about = node if isinstance(node, t.Sentence) else part.about
        self._actor, self._period, self._rows = part.actor, "label", [[]]
        self._part(node, "label", part.slot)
        return "".join("…" if span.blank else span.text for row in self._rows for span in row)

    def _add(self, text: str, address: str = "", *, blank: bool = False) -> None:
        row = self._rows[-1]
        if row and not address and not row[-1].address:
            row[-1] = Span(row[-1].text + text)
        elif text:
            row.append(Span(text, address, blank))

    def _part(self, part: Any, address: str, slot: Slot, style: str = "", *, proviso: bool = True) -> None:
        self.parts[address] = Part(slot, self._about, self._actor)
        if isinstance(part, t.Spell | t.During) and address != self._period and slot is not s.SPELL:
            self._add("this is ")
        if not isinstance(part, t.Node):
            name = _titled if style == "title" else _quoted
            self._add(slot.words.get(part, part) if slot.words else name(part), address)
        elif part.blank:
            self._add(part.blank, address, blank=True)
        elif isinstance(part, t.Event):
            self._event(part, address, "someone")
        elif isinstance(part, t.Memory):
            self._memory(part, address, slot)
        elif found := form_of(part, scope_of(self._about), self.types):
            self._form(part, address, *found)
        else:
            self._add(self._literal(part, style), address)
        if isinstance(part, t.Trigger) and part.ordinal:
            self._add(" (")
            self._part(part.ordinal, child(address, "ordinal"), s.ORDINAL)
            self._add(
                f", counting {'each player separately' if part.each_player else 'all players together'})"
            )
        elif isinstance(part, t.Conditional) and not isinstance(part, t.When):
            self._clauses(part, address, proviso=proviso)

    def _clauses(self, node: t.Conditional, address: str, *, proviso: bool) -> None:
        if tolls := getattr(node, "tolls", ()):
            self._add(" ")
            self._items(tolls, child(address, "tolls"), s.TOLLS, "")
        if node.test and proviso:
            self._add(" ")
            self._proviso(node.test, child(address, "test"))
        if (price := getattr(node, "price", t.Price())) != t.Price():
            self._add(" (")
            self._part(price, child(address, "price"), s.PRICE)
            self._add(")")

    def _event(self, event: t.Event, address: str, actor: str) -> None:
        outer = self._about, self._actor
        self._about, self._actor = event, "you" if event.trigger.each_player and actor != "to" else actor
        self._part(event.trigger, child(address, "trigger"), s.TRIGGER)
        if event.test:
            self._add(" (")
            self._proviso(event.test, child(address, "test"))
            self._add(")")
        self._about, self._actor = outer

    def _form(self, node: t.Node, address: str, form: Form, bindings: Bindings) -> None:
        follows_a_period = isinstance(node, t.Logic) and child(address, "left") == self._period
        pieces = _SLOT.split("{test}, if {other_test}" if follows_a_period else self._voiced(form))
        handle, subject = address, None if self._actor == "someone" else s.YOU
        for words, key, style in zip(pieces[::3], [*pieces[1::3], ""], [*pieces[2::3], ""], strict=True):
            words = re.sub(r"~(\w+)", partial(self._agreeing, subject), words)
            before, core, after = _HANDLE.findall(self._in_person(words))[0]
            self._add(before)
            self._add(core, handle)
            self._add(after)
            handle = "" if core else handle
            if key:
                slot, within, subject = bindings[key]
                binding = Binding(slot, child(address, within), subject)
                self._slot(form if form is UNLESS else node, binding, style or "")

    def _slot(self, parent: object, binding: Binding, style: str) -> None:
        slot, address, held = binding
        if isinstance(parent, t.When) and slot is s.EFFECTS:
            self._consequences(parent, address.removesuffix(".effects"))
        elif isinstance(held, t.Event) and not held.blank:
            is_own = isinstance(parent, t.Spell) and parent.length and parent.length.unit is Unit.OWN_TURNS
            actor = "you" if is_own and slot is s.START else "someone"
            self._event(held, address, "to" if isinstance(parent, t.Whoever) else actor)
        elif style == "on":
            is_wild = (
                isinstance(parent, t.Permit)
                and parent.allowed
                and not (parent.test or parent.instead_of_matching)
            )
            if held != t.ANY_CARD or is_wild or (self.editing and not isinstance(self._about, t.Event)):
                self._add(" on ")
                self._items(held, address, slot, style)
        elif style not in _STYLES:
            self._counted(binding, style)
        elif _needs_brackets(parent, held):
            self._add("(")
            self._part(held, address, slot)
            self._add(")")
        else:
            is_rank = isinstance(parent, t.Compare) and type_of(parent.left, self.types) is Type.RANK
            self._items(held, address, slot, "face" if is_rank else style)

    def _items(self, held: Any, address: str, slot: Slot, style: str) -> None:
        if not isinstance(held, tuple):
            self._part(held, address, slot, style)
            return
        joiner = "and one for" if style == "each" else "or" if address[-1].isdigit() else slot.joiner
        for index, item in enumerate(held):
            if index:
                self._add(f" {joiner} " if index == len(held) - 1 or style == "each" else ", ")
            self._items(item, child(address, index), slot, style)

    def _counted(self, binding: Binding, noun: str) -> None:
        """Write "2 cards", or where the count isn't a plain number, "as many cards as" it."""
        slot, address, held = binding
        counts = held if isinstance(held, tuple) else (held,)
        is_plain = all(isinstance(each, t.Number) or each.blank for each in counts)
        self._add("" if is_plain else f"as many {noun}s as ")
        row, first = self._rows[-1], len(self._rows[-1])
        self._items(held, address, slot, "count")
        row[first] = row[first]._replace(text=row[first].text.replace(f"the number of {noun}s that ", ""))
        self._add(f" {noun}{'' if counts == (s.ONE,) else 's'}" if is_plain else "")

    def _consequences(self, when: t.When, address: str) -> None:
        """Write what follows a trigger: its test, and its effects, which are listed unless they are few and simple."""
        if when.test:
            self._trigger_test(when, when.test, child(address, "test"))
        effects = when.effects
        is_listed = len(effects) > 2 or (len(effects) == 2 and any(each.test for each in effects))
        for index, effect in enumerate(effects):
            place = child(address, f"effects.{index}")
            if is_listed:
                self._add(";" if index else ":")
                self._rows.append([])
                if effect.test:
                    self._proviso(effect.test, child(place, "test"))
                    self._add(", ")
            else:
                self._add(", and " if index else ", ")
            self._part(effect, place, s.EFFECT, proviso=not is_listed)

    def _trigger_test(self, when: t.When, test: t.Value, address: str) -> None:
        """Write "a card that is red" for "a card and it is red", where nothing stands between the two."""
        follows_the_card = ".trigger.cards." in self._rows[-1][-1].address and scope_of(when) in Scope.CARD
        found = form_of(test, scope_of(when), self.types)
        self._add(" ")
        if follows_the_card and found and _ABOUT_THE_CARD.match(words := found[0].template.lstrip("~")):
            words = re.sub("^it ", "that ", words.replace("it is your last", "as your last"))
            self.parts[address] = Part(s.TEST, when)
            self._form(test, address, Form(words, test), found[1])
        else:
            self._proviso(
                test, address, "and either" if isinstance(test, t.Logic) and test.word == "or" else "and"
            )

    def _proviso(self, test: t.Value, address: str, joint: str = "if") -> None:
        """Write a test with the word that joins it on. One that opens with a period needs none."""
        first, place = test, address
        while isinstance(first, t.Logic) and first.word == "and" and not first.blank:
            first, place = first.left, child(place, "left")
        found = form_of(test, scope_of(self._about), self.types)
        if found and found[0].pattern == UNLESS.pattern:
            self.parts[address] = Part(s.TEST, self._about, self._actor)
            self._form(test, address, UNLESS, found[1])
            return
        if isinstance(first, t.Spell | t.During):
            self._period = place
        else:
            self._add(f"{joint} ")
        self._part(test, address, s.TEST)

    def _memory(self, memory: t.Memory, address: str, slot: Slot) -> None:
        declared = self.types.memory.get(memory.name)
        noun = NOUNS.get(declared.type, "") if declared else ""
        is_yours = declared and declared.each_player and not memory.owner
        self._add(f"{'your' if is_yours else 'the'} {_quoted(memory.name)} {noun}".strip(), address)
        if memory.owner:
            self._add(" of ")
            self._part(memory.owner, child(address, "owner"), s.OWNER)
        if type_of(memory, self.types) is Type.TEST and slot.only is not t.Memory:
            self._add(" is on")

    def _literal(self, node: t.Node, style: str) -> str:
        match node, style:
            case t.Number(amount), "nth":
                return _ordinal(amount)
            case t.Number(amount), "face" if amount < len(RANKS):
                return wording(t.Kind((RANKS[amount],)))
            case t.Number(1), "count":
                return "one"
            case t.Kind((trait,)), "trait" if trait in (*SUITS, *COLOURS, *PROPERTIES):
                return trait
            case t.Kind(traits), "on" if not traits:
                return "any card"
            case t.During(name), _:
                return f"during {_quoted(name)}"
            case t.Titled(name), _:
                return _titled(name)
            case t.Text(parts), _:
                return (
                    '"'
                    + "".join(each if isinstance(each, str) else self._inset(each) for each in parts)
                    + '"'
                )
        return wording(node)

    def _inset(self, value: t.Value) -> str:
        words = Writer(self.types).label(value, Part(s.PHRASE, self._about))
        return "<your name>" if value == s.YOU else f"<{words}>".replace('"', "'")

    def _voiced(self, form: Form) -> str:
        """Return a form's template. In an event, "you play" is "someone plays", or "play" after a "to"."""
        if self._actor == "you" or not isinstance(form.pattern, t.Trigger):
            return form.template
        subject, verb, *rest = form.template.replace("you are", "you be").split(" ")
        if subject != "you":
            return f"be the one moving when {form.template}" if self._actor == "to" else form.template
        return " ".join([verb if self._actor == "to" else f"someone ~{verb}", *rest])

    def _in_person(self, words: str) -> str:
        """Turn "you" into "they" within an event, whose player is not the reader. Both take the same verbs."""
        if self._actor == "you":
            return words
        return re.sub(r"\byou\b", "they", re.sub(r"\byour\b", "their", _AS_OBJECT.sub(r"\1 them", words)))

    def _agreeing(self, subject: object, found: re.Match[str]) -> str:
        """Return the form of a `~word` that suits the sentence, or the slot before it."""
        word = found[1]
        if word == "until":
            return "before" if isinstance(self._about, t.When) else word
        if word in _THE_CARD:
            return _THE_CARD[word][scope_of(self._about) not in Scope.CARD]
        if word in ("such", "suches"):
            cards: tuple[t.Kind, ...] = getattr(getattr(self._about, "trigger", self._about), "cards", ())
            is_simple = len(cards) == 1 and not cards[0].blank and " of " not in wording(cards[0])
            noun = wording(cards[0]).partition(" ")[2] if is_simple else "such card"
            return noun if word == "such" else f"{noun}s"
        plain, third = _IRREGULAR.get(word, (word, f"{word}es" if word.endswith("ss") else f"{word}s"))
        return plain if subject == s.YOU else third


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def _quoted(name: str) -> str:
    return f'"{name.replace("_", " ")}"'


def _titled(name: str) -> str:
    return f"the {name.replace('_', ' ').title()}"


def _ordinal(number: int) -> str:
    if 1 <= number <= len(ORDINALS):
        return ORDINALS[number - 1]
    return f"{number}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def _needs_brackets(parent: object, part: object) -> bool:
    """Whether `and` would mix with `or`, or one sign with another."""
    match parent, part:
        case t.Logic(word=outer), t.Logic(word=inner):
            return outer != inner
        case t.Not(), t.Logic():
            return True
        case t.Arithmetic(left, outer), t.Arithmetic(sign=inner):
            return outer != inner or (part is not left and outer != "+")
    return False
