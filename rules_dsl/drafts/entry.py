"""Reads words that are typed for one part of a draft, as that part alone."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rules_dsl import limits, syntax_errors
from rules_dsl import tree as t
from rules_dsl.builder import build
from rules_dsl.context import Context
from rules_dsl.drafts import names
from rules_dsl.drafts.addresses import put
from rules_dsl.drafts.draft import TITLE, Edit, without_blanks
from rules_dsl.errors import RuleError
from rules_dsl.parser import declared_names, parse
from rules_dsl.printer import read_back, wording
from rules_dsl.scanner import scan
from rules_dsl.words import Type

_START = t.Place()
# The plain form has no way to write these inside a phrase.
_AS_TEXT = str.maketrans('"“”„«»{}', "''''''()")
_QUOTED = re.compile(r"""["“'‘*]([^"“”*]*)["”'’*]""")
_OPENS_A_CLAUSE = re.compile(r"(?i)^(only )?(if|when|whenever|while) ")
_STORED_IN = re.compile(r"(?:^|;)\s*(?:(?:add|subtract) [^;]*? (?:to|from) (\w+)|set (\w+))", re.IGNORECASE)
# As in a move, but "7s" is sevens, as it is in the plain form. The 7 of spades is "7S".
_CARD_CODE = re.compile(r"\b(?:(\d+)([cdhCDHS♣♦♥♠])|([ajqkAJQK])([cdhsCDHS♣♦♥♠]))(?!\w)")
_SPELLED = {"a": "ace", "j": "jack", "q": "queen", "k": "king"} | {
    sign: suit
    for suit, signs in (("clubs", "c♣"), ("diamonds", "d♦"), ("hearts", "h♥"), ("spades", "s♠"))
    for sign in signs
}


def typed(draft: t.Rule, address: str, words: str) -> t.Rule:
    """Return the draft with these words for a part, or raise a `RuleError` that says why they don't fit.

    A phrase is taken as it is typed, unless it starts with a quote and is in the plain form.
    """
    edit, words = Edit(draft, address), words.strip()
    if not words or not takes_words(edit):
        raise RuleError("Pick one of the choices." if words else "Nothing was typed.", _START)
    if len(words) > limits.LINE_LENGTH:
        raise syntax_errors.too_large(_START, "is too long", limits.LINE_LENGTH, "characters")
    changed = edit.accepted(_changed(edit, words))
    _check_it_can_be_stored(edit, changed, words)
    return changed


def takes_words(edit: Edit) -> bool:
    return not edit.slot.words and not isinstance(edit.held, t.Ordinal | t.Length | t.Toll)


def as_text(words: str) -> t.Text:
    """Return a player's words as a phrase, with nothing in them read as the language."""
    bare = found[1] if (found := _QUOTED.fullmatch(words)) else words
    if len(bare) > limits.PHRASE_LENGTH:
        raise syntax_errors.too_large(_START, "phrase is too long", limits.PHRASE_LENGTH, "characters")
    return t.Text((scan(f'"{bare.translate(_AS_TEXT)}"', _START)[0].text,))


def _changed(edit: Edit, words: str) -> t.Rule:
    held, draft = edit.held, edit.draft
    if edit.address == TITLE:
        return replace(draft, name=str(as_text(words).parts[0]))
    if isinstance(held, str):
        return names.renamed(draft, held, _name(words))
    if isinstance(held, t.Sentence):
        changed: t.Rule = put(draft, edit.address, *_sentences(edit, words))
        return changed
    if isinstance(held, names.Use) and not held.blank and _is_a_new_name(edit, words):
        return names.renamed(draft, held.name, _name(words))
    try:
        new = _nodes(edit, words)
    except RuleError:
        if not (new := _in_everyday_english(edit, words)):
            raise
    if len(new) > 1 and not isinstance(edit.siblings, tuple):
        raise RuleError("Only one can go here.", _START)
    if not all(isinstance(each, edit.slot.only) for each in new):
        raise RuleError(f"'{words}' doesn't answer the question: {edit.slot.question}", _START)
    return edit.replaced(new[0]) if len(new) == 1 else put(draft, edit.address, *new)


def _nodes(edit: Edit, words: str) -> tuple[t.Node, ...]:
    match edit.held:
        case t.Trigger() | t.Event():
            when = _read(edit, f"when {words.removeprefix('when ').rstrip(':')}:", "piece")
            if when.test and isinstance(edit.held, t.Trigger):
                raise RuleError("A condition is a part of its own.", _START, "Add it with 'only when…'.")
            return (when.trigger if isinstance(edit.held, t.Trigger) else t.Event(when.trigger, when.test),)
        case t.Price():
            cost = re.sub(r"^(?:or )?(?:take )?(\w+)(?: cards?)?$", r"or take \1 cards", words)
            return (_read(edit, f"nobody may talk {cost}", "piece").price,)
    if isinstance(edit.held, t.Effect):
        stored = [(added or kept).casefold() for added, kept in _STORED_IN.findall(words)]
        effects = tuple(
            _read(edit, each, "piece", stored) for each in re.findall(r'(?:"[^"]*"|[^;])+', words)
        )
        if not effects or not all(isinstance(each, t.Effect) for each in effects):
            raise RuleError(
                f"'{words}' isn't something that happens.", _START, "Try: the next player draws 2 cards"
            )
        return effects
    if Type.PHRASE in edit.wanted:
        with suppress(RuleError):
            if words.startswith(('"', "item ")):
                return (_read(edit, words),)
        return (as_text(words),)
    wants_cards = edit.wanted[0] in (Type.KIND, Type.CARD, Type.SUIT, Type.COLOUR) or edit.slot.only is t.Kind
    if wants_cards and (cards := _cards(edit, words)):
        return cards
    with suppress(RuleError):
        return (_read(edit, f"({words})"),)  # as a spell must be
    if edit.wanted[0] is Type.PLAYER and words.isalpha():
        raise RuleError("No rule can pick on a player by name, or on its author.", _START)
    return (_read(edit, words),)


def _cards(edit: Edit, words: str) -> t.Cards:
    """Return the cards that some words name, or none. Raises `RuleError` if they may be grouped in two ways."""
    spelled = _SPELLED[words.lower()] if words.lower() in (*"ajqk",) else _CARD_CODE.sub(_spelled_out, words)
    try:
        cards: t.Cards = getattr(_read(edit, f"the player holds {spelled}"), "cards", ())
    except RuleError:
        return ()
    if len({len(kind.traits) for kind in cards}) > 1 and not re.search(r"\bor (an?|the) ", words):
        raise RuleError("That can be read in two ways.", _START, "Give each in full: a red 4 or a 5")
    return cards


def _in_everyday_english(edit: Edit, words: str) -> tuple[t.Node, ...]:
    """Read a trigger, effects or a test by setting the words in a sentence. Returns nothing unless that is sure."""
    from rules_dsl.everyday.reader import Reader, has_a_blank  # the plain form never pays for this import

    def read(shape: str, line: str) -> tuple[Any, ...]:
        known = declared_names(_definitions(edit), edit.kinds)
        readings = Reader(scan(line, _START), known, Context(), [shape]).readings
        return readings[0] if len(readings) == 1 and not has_a_blank(readings[0]) else ()

    clause = _OPENS_A_CLAUSE.sub("", words)
    if isinstance(edit.held, t.Effect):
        return read("continuation", words)
    if isinstance(edit.held, t.Trigger | t.Event):
        match read("heading", f"when {clause}"), edit.held:
            case [t.When(trigger, test=test)], t.Event():
                return (t.Event(replace(trigger, each_player=clause.startswith("you ")), test),)
            case [t.When(trigger, test=None)], t.Trigger():
                return (trigger,)
    elif edit.wanted == (Type.TEST,):
        # A standing sentence counts a hand before the play, and a `when` after it.
        is_standing = not isinstance(edit.part.about, t.When | t.Event | t.Ban | t.NoDraw)
        host = ("line", "a joker counts as a 2") if is_standing else ("continuation", "reverse")
        match read(host[0], f"{host[1]} if {clause}") or read("line", f"no talking {words}"):
            case [t.CountsAs(test=test) | t.Reverse(test=test) | t.Ban(test=t.Spell() as test)] if test:
                return (test,)
    return ()


def _read(edit: Edit, words: str, start: str = "placeholder", stored: Sequence[str] = ()) -> Any:
    """Read plain-form words, which may use the draft's names, and the new ones that things are `stored` under."""
    known = declared_names(_definitions(edit), edit.kinds)
    if not (scanned := scan(words, _START)):
        raise RuleError("Nothing was typed.", _START)
    return build(scanned, known._replace(memory=(*known.memory, *stored)), start)


def _sentences(edit: Edit, words: str) -> list[t.Sentence]:
    known = _definitions(edit)
    rules = parse("\n".join([*known, words]), kinds=edit.kinds)
    if not (sentences := [each for rule in rules for each in rule.sentences][len(known) :]):
        raise RuleError("There is no rule in that.", _START)
    return sentences


def _definitions(edit: Edit) -> list[str]:
    defining = [each for each in edit.draft.sentences if isinstance(each, names.Definition | t.OwnList)]
    return [wording(without_blanks(each)) for each in defining if each is not edit.held]


def _is_a_new_name(edit: Edit, words: str) -> bool:
    """Whether words are one word that doesn't already mean something that could stand here."""
    with suppress(RuleError):
        if isinstance(node := _read(edit, words), edit.slot.only) and edit.accepted(edit.replaced(node)):
            return False
    return words.removeprefix("the ").isidentifier() and not names.is_defined(edit.draft, _name(words))


def _name(words: str) -> str:
    name = "_".join(re.sub(r"^the\s+", "", words.strip('"').casefold()).split())
    if not name.isidentifier():
        raise RuleError(
            f"'{words}' can't be a name.", _START, "Start with a letter, and use letters and digits."
        )
    return name


def _spelled_out(code: re.Match[str]) -> str:
    rank, suit = (part.lower() for part in code.groups() if part)
    return f"{_SPELLED.get(rank, rank)} of {_SPELLED[suit]}"


def _check_it_can_be_stored(edit: Edit, changed: t.Rule, words: str) -> None:
    """Refuse what the plain form would read as something else, such as a name that is one of its own words."""

    def survives(draft: t.Rule) -> bool:
        rule = without_blanks(draft)
        with suppress(RuleError):
            return parse(read_back([rule]), kinds=edit.kinds) == (rule,)
        return False

    if not survives(changed) and survives(edit.draft):
        raise RuleError(f"'{words}' can't go here, since it would be read as something else.", _START)
