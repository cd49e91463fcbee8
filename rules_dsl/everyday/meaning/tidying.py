"""Puts a reading in its simplest form, so that it reads well and two ways of saying one thing are equal."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rules_dsl import tree as t
from rules_dsl.everyday.meaning.parts import Choices, MisfitError, Role, Statement
from rules_dsl.everyday.meaning.trees import (
    CARD,
    EVERYONE,
    HAND_SIZE,
    HELD,
    LAST_CARD,
    LAST_PLAYER,
    NEXT_PLAYER,
    PLAYER,
    PREVIOUS_CARD,
    STREAK,
    all_of,
    both,
    is_leave,
    negated,
    play_of,
    swapped,
    with_play,
)
from rules_dsl.words import Conduct, FactName, Occasion, PlayerAction, Type

_ONE = t.Number(1)
_CARD_MOVES = (Occasion.PLAYED, Occasion.DRAWN, Occasion.PICKED_UP, Occasion.TURNED_UP)
_PASSES = {
    FactName.NEXT_PLAYER: PlayerAction.PASS_CARD,
    FactName.PLAYER_ON_LEFT: PlayerAction.PASS_CARD_LEFT,
    FactName.PLAYER_ON_RIGHT: PlayerAction.PASS_CARD_RIGHT,
}
_SAYS_BEFORE_THE_PLAY = re.compile(r"\bwhile (you are )?holding\b(?!.* left)|\bcards?\b.* before (you )?play")
_HAND_AND_THEN_PLAY = re.compile(r"\b(cards\b.* and|holding .* when(ever)?)( you| they)? (play|put|lay)")
_ON_TOP = {PREVIOUS_CARD: CARD, t.Fact(FactName.PREVIOUS_VALUE): t.Fact(FactName.VALUE)}


def folded(sentence: Any) -> Any:
    """Move tests of which card is played, and on which, into the play of a sentence or an event."""
    play = getattr(sentence, "trigger", sentence)
    is_a_play = getattr(play, "occasion", Occasion.PLAYED) is Occasion.PLAYED
    if not isinstance(play, t.Trigger | t.Permit | t.JumpIn | t.Only | t.NotLast) or not sentence.test:
        return sentence
    # A streak and an ordinal count the trigger's own cards, so those must stay as they are.
    is_counted = isinstance(play, t.Trigger) and bool(play.ordinal)
    places: dict[t.Value, str] = {}
    if not (is_counted or isinstance(play, t.Only) or STREAK in t.walk(sentence)):
        places |= {CARD: "cards"} if getattr(play, "occasion", Occasion.PLAYED) in _CARD_MOVES else {}
    if is_a_play and not is_counted and not isinstance(play, t.NotLast):
        places[PREVIOUS_CARD] = "on"
    kept = []
    for test in t.conjuncts(sentence.test):
        options = test.options if isinstance(test, t.Compare) and test.relation == "is" else ()
        these = tuple(each for each in options if isinstance(each, t.Kind))
        if isinstance(test, t.Compare) and test.left in places and these and these == options:
            place = places[test.left]
            if not (cards := both(play_of(sentence)[place == "on"], these)):
                raise MisfitError
            sentence = with_play(sentence, **{place: cards})
        else:
            kept.append(test)
    return replace(sentence, test=all_of(kept))


def counted(sentence: t.Sentence, statement: Statement, choices: Choices) -> t.Sentence:
    """Settle how a hand and a streak are counted. Someone who may not play "with 3 cards" still holds the card."""
    changes: dict[t.Node, t.Node] = {HELD: HAND_SIZE, LAST_PLAYER: t.Fact(FactName.PREVIOUS_PLAYER)}
    before = t.Fact(FactName.HAND_SIZE_BEFORE)
    if statement.has(Role.AFTER):
        changes[before] = HAND_SIZE
    elif not isinstance(sentence, t.When | t.Ban | t.NoDraw) or _counts_before_the_play(
        sentence, statement, choices
    ):
        changes[HELD] = before
    tests = [each for each in t.conjuncts(sentence.test) if not isinstance(each, t.Spell)]
    if not isinstance(sentence, t.When) and STREAK in t.walk(tuple(tests)):
        kind, *others = play_of(sentence)[0]
        if others:
            raise MisfitError
        changes[STREAK] = t.Streak(kind)
    is_at_rest = isinstance(sentence, t.Ban | t.NoDraw) or (
        isinstance(sentence, t.When) and sentence.trigger.occasion not in _CARD_MOVES
    )
    # Where no card is on the move, "the last card" is the one on top, which the plain form calls `card`.
    if is_at_rest and CARD not in t.walk(tuple(tests)):
        changes |= _ON_TOP.items()
    elif is_at_rest and not isinstance(sentence, t.When):
        raise MisfitError
    test = all_of(
        each if isinstance(each, t.Spell) else swapped(each, changes) for each in t.conjuncts(sentence.test)
    )
    return swapped(replace(sentence, test=test), {HELD: HAND_SIZE})


def _counts_before_the_play(sentence: t.Sentence, statement: Statement, choices: Choices) -> bool:
    """Whether a hand is counted before the play that sets a rule off: "if you have 3 cards and play a club"."""
    is_a_play = isinstance(sentence, t.When) and sentence.trigger.occasion is Occasion.PLAYED
    if not (is_a_play and HELD in t.walk(sentence.test)):
        return False
    words = " ".join(statement.words)
    if statement.has(Role.BEFORE) or _SAYS_BEFORE_THE_PLAY.search(words):
        return True
    return bool(_HAND_AND_THEN_PLAY.search(words)) and not statement.says("left") and choices.perhaps()


def tidied(sentences: Sequence[t.Sentence]) -> list[t.Sentence]:
    """Simplify each sentence, and join those that have the same heading."""
    merged: list[t.Sentence] = []
    for sentence in (_simple(folded(t.mapped(each, _simple_node))) for each in sentences):
        last = merged[-1] if merged else None
        if isinstance(sentence, t.When) and isinstance(last, t.When) and heading(last) == heading(sentence):
            merged[-1] = replace(last, effects=(*last.effects, *sentence.effects))
        elif sentence not in merged:
            merged.append(sentence)
    wild = [each.cards for each in merged if isinstance(each, t.Permit) and is_leave(each)]
    return [_with_effects_in_order(each, wild) if isinstance(each, t.When) else each for each in merged]


def heading(when: t.When) -> t.When:
    return replace(when, effects=())


def _simple_node(node: t.Node) -> t.Node:
    match node:
        case t.Not(t.Compare() | t.Not() as test):
            return negated(test)
        case t.Miss(who, count) if who == NEXT_PLAYER and count == _ONE:
            return t.Skip(_ONE, test=node.test)
        case t.PlayerActs(who, PlayerAction.GIVE_CARD, t.Fact(name)) if who == EVERYONE and name in _PASSES:
            return t.PlayerActs(who, _PASSES[name], test=node.test)
        case t.Price(cards, (), False) if cards == _ONE:
            return t.Price()
        case t.Compare(who, "is", (t.Holder(kind),)) if who == PLAYER:
            return t.Holds((kind,))
        case t.Event():
            event: t.Node = folded(node)
            return event
    return node


def _simple(sentence: t.Sentence) -> t.Sentence:
    # The plain form puts a period before the other tests.
    tests = sorted(t.conjuncts(sentence.test), key=lambda test: not isinstance(test, t.Spell | t.During))
    sentence = replace(sentence, test=all_of(tests))
    match sentence:
        case t.Permit(cards, False, t.ANY_CARD) if LAST_CARD in tests and cards != t.ANY_CARD:
            return t.NotLast(cards, sentence.price, test=all_of(each for each in tests if each != LAST_CARD))
        case t.When(t.Trigger(Occasion.SAYS | Occasion.SPEAKS, ordinal=None) as trigger, (effect,)):
            # A fine for some words is a ban on them.
            if isinstance(effect, t.Draw | t.Penalise) and effect.who == PLAYER and not effect.test:
                price = t.Price(effect.count if isinstance(effect, t.Draw) and effect.count != _ONE else None)
                phrases = (trigger.phrase,) if isinstance(trigger.phrase, t.Text) else ()
                return t.Ban(Conduct.SAY if phrases else Conduct.TALK, phrases, price, test=sentence.test)
    return sentence


def _with_effects_in_order(when: t.When, wild: Sequence[t.Cards]) -> t.When:
    effects = list(dict.fromkeys(when.effects))
    sorts = [
        (type(each), getattr(each, "who", None), each.test)
        for each in effects
        if isinstance(each, t.Draw | t.Skip)
    ]
    if len(sorts) > len(set(sorts)):
        raise MisfitError  # a second draw or a longer skip may be more of the same, or take the place of the first
    if when.trigger.cards in wild:
        # To "say the suit" with a wild card is to choose one.
        saying = t.Say(PLAYER, (t.Text((t.Fact(FactName.SUIT),)),))
        effects = [t.Choose(PLAYER, Type.SUIT) if each == saying else each for each in effects]
    # Whoever is skipped is the one who draws, whichever is said first.
    skips = [index for index, effect in enumerate(effects) if isinstance(effect, t.Skip)]
    if skips and NEXT_PLAYER in t.walk(tuple(effects[skips[0] + 1 :])):
        effects.sort(key=lambda effect: isinstance(effect, t.Skip))
    return replace(when, effects=tuple(effects))
