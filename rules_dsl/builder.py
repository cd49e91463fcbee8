"""Turns the grammar's parse trees into the nodes of tree.py. One method to an alias in grammar.lark."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from lark import Token, Tree

from rules_dsl import errors, limits
from rules_dsl import tree as t
from rules_dsl.grammar import parse_words
from rules_dsl.lexicon import Names
from rules_dsl.scanner import Word, scan
from rules_dsl.words import (
    COLOURS,
    FACTS,
    PROPERTIES,
    RANKS,
    SORTS,
    SUITS,
    Attribute,
    Conduct,
    FactName,
    Manner,
    Occasion,
    PlayerAction,
    TableAction,
    Type,
)

_TRAIT_ORDER = (*PROPERTIES, *COLOURS, *SORTS, *RANKS, *SUITS)
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}|[{}]")
# Whether each is a gesture, and whether it is optional.
_DUTIES = {
    "must say": (False, False),
    "may say": (False, True),
    "must do": (True, False),
    "may do": (True, True),
}

# Each takes the children of one production. A rule of plain words needs no entry: it gives its words.
_NODES: dict[str, Callable[..., object]] = {
    "title": lambda name: t.Rule(str(name), ()),
    "when": lambda trigger, test: t.When(trigger, test=test),
    "provided": lambda clause, test: replace(clause, test=test),
    "counter": lambda name, scope: t.Declare(str(name), Type.NUMBER, *scope),
    "flag": lambda name, scope: t.Declare(str(name), Type.TEST, *scope),
    "remember": lambda thing, name, scope: t.Declare(str(name), Type(thing), *scope),
    "new_kind": lambda name: t.Declare(str(name), Type.KIND),
    "new_list": lambda name, *entries: t.OwnList(str(name), entries),
    "entry": lambda *wordings: wordings,
    "scope": lambda each_player, whole_match: (bool(each_player), bool(whole_match)),
    # Triggers
    "played": lambda cards, on, manner: t.Trigger(
        Occasion.PLAYED, cards, on or t.ANY_CARD, Manner(manner) if manner else None
    ),
    "drawn": lambda cards: t.Trigger(Occasion.DRAWN, cards),
    "picked_up": lambda cards: t.Trigger(Occasion.PICKED_UP, cards),
    "turned_up": lambda cards: t.Trigger(Occasion.TURNED_UP, cards),
    "said": lambda phrase: t.Trigger(Occasion.SAYS, phrase=phrase),
    "done": lambda phrase: t.Trigger(Occasion.DOES, phrase=phrase),
    "happened": lambda words: t.Trigger(Occasion(words)),
    # Standing sentences
    "permit": lambda cards, may, on: t.Permit(cards, may == "may", on or t.ANY_CARD),
    "jump_in": lambda cards, may, on: t.JumpIn(cards, may == "may", on or t.ANY_CARD),
    "free_draw": t.FreeDraw,
    "no_draw": t.NoDraw,
    "not_last": t.NotLast,
    "only": lambda cards, on: t.Only(cards, on or t.ANY_CARD),
    "answer": t.Answer,
    "group": t.Group,
    "alone": t.Alone,
    "counts_as": t.CountsAs,
    "belongs": t.Belongs,
    "ban": lambda conduct, price: t.Ban(Conduct(conduct), (), price),
    "ban_phrases": lambda phrases, price: t.Ban(Conduct.SAY, phrases, price),
    "order": t.Order,
    "rename": t.Rename,
    "point_of_order": t.PointOfOrder,
    "free_speech": t.FreeSpeech,
    "catchword": t.Catchword,
    "honour": t.Honour,
    # Effects
    "say": lambda who, duty, *rest: t.Say(who, rest[:-1], rest[-1], *_DUTIES[duty]),
    "say_something": lambda who, duty, price: t.Say(who, (), price, *_DUTIES[duty]),
    "name_from": lambda who, title, no_repeats, price: t.NameFrom(who, str(title), bool(no_repeats), price),
    "last_to": lambda words, phrase, count: t.LastTo(phrase, count, gesture=words == "the last to do"),
    "announce": t.Announce,
    "skip": lambda count=None: t.Skip(count or t.Number(1)),
    "stride": t.Stride,
    "reverse": t.Reverse,
    "play_goes": lambda words: t.PlayGoes(clockwise=words == "play goes clockwise"),
    "miss": t.Miss,
    "plays_next": t.PlaysNext,
    "table_acts": lambda words: t.TableActs(TableAction(words)),
    "draw": t.Draw,
    "owe": t.Owe,
    "owe_more": lambda who, count: t.Owe(who, count, more=True),
    "penalise": lambda who, calls: t.Penalise(who, calls or ()),
    "hurry": t.Hurry,
    "player_acts": lambda who, words, other=None: t.PlayerActs(who, PlayerAction(words), other),
    "choose": lambda who, thing: t.Choose(who, Type(thing)),
    "change_suit": t.ChangeSuit,
    "change_card": t.ChangeCard,
    "acts_as": t.ActsAs,
    "add": lambda value, memory: t.Store("add", memory, value),
    "subtract": lambda value, memory: t.Store("subtract", memory, value),
    "assign": lambda memory, value: t.Store("set", memory, value),
    "forget": lambda memory: t.Store("forget", memory),
    "one": lambda: t.Number(1),
    "price": lambda cost, caught: replace(cost or t.Price(), when_caught=bool(caught)),
    "cost": lambda cards, calls: t.Price(cards, calls or ()),
    "calls": lambda calls: t.Price(None, calls),
    "phrases": lambda *phrases: phrases,
    # Cards and players
    "cards": lambda *kinds: kinds,
    "kind": lambda _article, *traits: t.Kind(_in_order(traits)),
    "fact": lambda name: t.Fact(FACTS[name]),
    "the_player": lambda: t.Fact(FactName.PLAYER),
    "the_card": lambda: t.Fact(FactName.CARD),
    "seats_on": lambda count: t.Seat(count, onward=True),
    "seats_back": lambda count: t.Seat(count, onward=False),
    "player_of": t.PlayerOf,
    "last_to_play": t.LastToPlay,
    "memory": lambda name, owner=None: t.Memory(str(name), owner),
    "shared_out": lambda name, crowd: t.Memory(str(name), t.Fact(FACTS[crowd])),
    # Tests and values
    "either": lambda left, right: t.Logic(left, "or", right),
    "both": lambda left, right: t.Logic(left, "and", right),
    "negate": t.Not,
    "denial": lambda name: t.Not(t.Fact(FACTS[name])),
    "compare": lambda left, relation, *options: t.Compare(left, relation, options),
    "holds": t.Holds,
    "holds_like": t.HoldsLike,
    "says": t.Says,
    "arithmetic": t.Arithmetic,
    "part": lambda words, whole: t.Part(Attribute(words), whole),
    "streak": t.Streak,
    "roll": t.Roll,
    "gap": t.Gap,
    "item": lambda index, *phrases: t.Item(index, phrases),
    "back": t.Back,
}


def build(words: Sequence[Word], names: Names, start: str = "piece") -> t.Node:
    node: t.Node = _build(parse_words(words, names, start), names, depth=0)
    return node


def _build(parsed: Tree[Token] | Token | None, names: Names, depth: int) -> Any:
    if not isinstance(parsed, Tree):
        return parsed
    at = t.Place() if parsed.meta.empty else t.Place(parsed.meta.line, parsed.meta.column)
    if depth > limits.NESTING:
        raise errors.too_large(at, "is nested too deeply", limits.NESTING, "levels")
    children = [_build(child, names, depth + 1) for child in parsed.children]
    built: object
    if parsed.data == "text":
        built = _text(str(children[0]), at, names)
    elif parsed.data == "number":
        built = _number(str(children[0]), at)
    elif parsed.data in _NODES:
        built = _NODES[parsed.data](*children)
    else:
        return str(children[0])
    return replace(built, at=at) if isinstance(built, t.Node) else built


def _in_order(traits: Sequence[Token]) -> tuple[str, ...]:
    """`a red odd card` and `an odd red card` are one kind. A game's own kinds come first."""
    said = sorted({str(trait) for trait in traits} - {"card"})
    return tuple(sorted(said, key=lambda trait: _TRAIT_ORDER.index(trait) if trait in _TRAIT_ORDER else -1))


def _number(digits: str, at: t.Place) -> t.Number:
    if int(digits) > limits.LARGEST_NUMBER:
        raise errors.too_large(at, "number is too large", limits.LARGEST_NUMBER)
    return t.Number(int(digits))


def _text(phrase: str, at: t.Place, names: Names) -> t.Text:
    if len(phrase) > limits.PHRASE_LENGTH:
        raise errors.too_large(at, "phrase is too long", limits.PHRASE_LENGTH, "characters")
    parts: list[Any] = []
    done = 0
    for found in _PLACEHOLDER.finditer(phrase):
        bracket = t.Place(at.line, at.column + 1 + found.start())
        words = scan(found[1] or "", t.Place(at.line, bracket.column + 1))
        if not words or any(word.quoted for word in words):
            raise errors.unclosed_placeholder(bracket)
        parts += [phrase[done : found.start()], build(words, names, "placeholder")]
        done = found.end()
    return t.Text(tuple(filter(None, [*parts, phrase[done:]])))
