"""Turns the grammar's parse trees into the nodes of tree.py. One method to an alias in grammar.lark."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from lark import Token, Tree

from rules_dsl import limits, syntax_errors
from rules_dsl import tree as t
from rules_dsl.grammar import parse_words
from rules_dsl.lexicon import ORDINAL_WORDINGS, Names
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
    Deed,
    FactName,
    Manner,
    Occasion,
    Payment,
    PlayerAction,
    TableAction,
    Type,
    Unit,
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
    "when": lambda trigger, period, test: t.When(trigger, test=_within(period, test)),
    "within": lambda period, test: _within(period, test),
    "provided": lambda clause, test: replace(clause, test=test),
    "counter": lambda name, scope: t.Declare(str(name), Type.NUMBER, *scope),
    "flag": lambda name, scope: t.Declare(str(name), Type.TEST, *scope),
    "remember": lambda thing, name, scope: t.Declare(str(name), Type(thing), *scope),
    "state": lambda name, spell: t.State(str(name), spell),
    "new_title": lambda name, holder: t.Title(str(name), holder),
    "new_kind": lambda name: t.Declare(str(name), Type.KIND),
    "new_list": lambda name, *entries: t.OwnList(str(name), entries),
    "entry": lambda *wordings: wordings,
    "scope": lambda each_player, whole_match: (bool(each_player), bool(whole_match)),
    # Triggers
    "trigger": lambda trigger, ordinal, each_player: replace(
        trigger, ordinal=ORDINAL_WORDINGS.get(ordinal), each_player=bool(each_player)
    ),
    "played": lambda cards, on, manner: t.Trigger(
        Occasion.PLAYED, cards, on or t.ANY_CARD, Manner(manner) if manner else None
    ),
    "drawn": lambda cards: t.Trigger(Occasion.DRAWN, cards),
    "picked_up": lambda cards: t.Trigger(Occasion.PICKED_UP, cards),
    "turned_up": lambda cards: t.Trigger(Occasion.TURNED_UP, cards),
    "said": lambda phrase: t.Trigger(Occasion.SAYS, phrase=phrase),
    "done": lambda phrase: t.Trigger(Occasion.DOES, phrase=phrase),
    "happened": lambda words: t.Trigger(Occasion(words)),
    # Spells
    "event": t.Event,
    "during": lambda name: t.During(str(name)),
    "spell": lambda length, start, end: t.Spell(start, length, end),
    "spell_from": lambda start, end: t.Spell(start, end=end),
    "spell_until": lambda end: t.Spell(end=end),
    "for_turns": lambda count=None: t.Length(count or t.Number(1), Unit.TURNS),
    "for_rounds": lambda count=None: t.Length(count or t.Number(1), Unit.ROUNDS),
    "own_turns": lambda count=None: t.Length(count or t.Number(1), Unit.OWN_TURNS),
    # Standing sentences
    "permit": lambda cards, may, on, instead, tolls, cost: t.Permit(
        cards, may == "may", on or t.ANY_CARD, tolls, bool(instead), cost or t.Price()
    ),
    "jump_in": lambda cards, may, on, tolls: t.JumpIn(cards, may == "may", on or t.ANY_CARD, tolls),
    "tolls": lambda *tolls: tolls,
    "toll_said": lambda phrase: t.Toll(Payment.SAYING, phrase),
    "toll_done": lambda phrase: t.Toll(Payment.DOING, phrase),
    "toll_drawn": lambda count: t.Toll(Payment.DRAWING, count),
    "free_draw": t.FreeDraw,
    "no_draw": t.NoDraw,
    "not_last": lambda cards, cost: t.NotLast(cards, cost or t.Price()),
    "only": lambda cards, on, instead, cost: t.Only(
        cards, on or t.ANY_CARD, bool(instead), cost or t.Price()
    ),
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
    "kind": lambda _article, *traits: t.Kind(in_order(traits)),
    "fact": lambda name: t.Fact(FACTS[name]),
    "the_player": lambda: t.Fact(FactName.PLAYER),
    "the_card": lambda: t.Fact(FactName.CARD),
    "seats_on": lambda count: t.Seat(count, onward=True),
    "seats_back": lambda count: t.Seat(count, onward=False),
    "player_of": t.PlayerOf,
    "last_to_play": t.LastToPlay,
    "first_to_play": lambda kind: t.Whoever(t.Event(t.Trigger(Occasion.PLAYED, (kind,))), first=True),
    "last_to_draw": lambda kind: t.Whoever(t.Event(t.Trigger(Occasion.DRAWN, (kind,)))),
    "first_to_set_off": lambda event: t.Whoever(event, first=True),
    "last_to_set_off": t.Whoever,
    "holder": t.Holder,
    "titled": lambda name: t.Titled(str(name)),
    "memory": lambda name, owner=None: t.Memory(str(name), owner),
    "shared_out": lambda name, crowd: t.Memory(str(name), t.Fact(FACTS[crowd])),
    # Tests and values
    "either": lambda left, right: t.Logic(left, "or", right),
    "both": lambda left, right: t.Logic(left, "and", right),
    "negate": t.Not,
    "denial": lambda name: t.Not(t.Fact(FACTS[name])),
    "compare": lambda left, relation, *options: t.Compare(left, relation, options),
    "holds": lambda who, cards: t.Holds(cards, who),
    "holds_like": lambda who, value: t.HoldsLike(value, who),
    "past": lambda who, deed: t.Past(who, Deed(deed)),
    "occurrences": t.Times,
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
        raise syntax_errors.too_large(at, "is nested too deeply", limits.NESTING, "levels")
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


def _within(period: t.Value | None, test: t.Value | None) -> t.Value | None:
    """Join a period and a test into one test, whose first conjunct is the period."""
    return t.all_of([period, *t.conjuncts(test)]) if period else test


def in_order(traits: Sequence[str]) -> tuple[str, ...]:
    """Sort traits, a game's own kinds first, so that `a red odd card` and `an odd red card` are one kind."""
    said = sorted({str(trait) for trait in traits} - {"card"})
    return tuple(sorted(said, key=lambda trait: _TRAIT_ORDER.index(trait) if trait in _TRAIT_ORDER else -1))


def _number(digits: str, at: t.Place) -> t.Number:
    if int(digits) > limits.LARGEST_NUMBER:
        raise syntax_errors.too_large(at, "number is too large", limits.LARGEST_NUMBER)
    return t.Number(int(digits))


def _text(phrase: str, at: t.Place, names: Names) -> t.Text:
    if len(phrase) > limits.PHRASE_LENGTH:
        raise syntax_errors.too_large(at, "phrase is too long", limits.PHRASE_LENGTH, "characters")
    parts: list[Any] = []
    done = 0
    for found in _PLACEHOLDER.finditer(phrase):
        bracket = t.Place(at.line, at.column + 1 + found.start())
        words = scan(found[1] or "", t.Place(at.line, bracket.column + 1))
        if not words or any(word.quoted for word in words):
            raise syntax_errors.unclosed_placeholder(bracket)
        parts += [phrase[done : found.start()], build(words, names, "placeholder")]
        done = found.end()
    return t.Text(tuple(filter(None, [*parts, phrase[done:]])))
