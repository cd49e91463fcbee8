"""Turns the nodes of one statement into sentences: a `when`, or what it forbids, allows or demands."""

from collections.abc import Sequence
from dataclasses import replace

from rules_dsl import tree as t
from rules_dsl.everyday.meaning.parts import MisfitError, Role, Statement
from rules_dsl.everyday.meaning.trees import (
    ANY_PLAY,
    CARD,
    HELD,
    PREVIOUS_CARD,
    all_of,
    both,
    is_among,
    negated,
    only_if,
)
from rules_dsl.words import Conduct, FactName, Manner, Occasion, Payment

_OF_THE_CARD = frozenset(
    t.Fact(name)
    for name in FactName
    if name in ("card", "rank", "suit", "colour", "value", "hand size") or name.endswith("streak")
)
_STREAKS = frozenset((t.Fact(FactName.STREAK), t.Fact(FactName.DRAW_STREAK)))
_NO_MATCH = (
    t.Compare(t.Fact(FactName.SUIT), "is not", (t.Fact(FactName.PREVIOUS_SUIT),)),
    t.Compare(t.Fact(FactName.RANK), "is not", (t.Fact(FactName.PREVIOUS_RANK),)),
)


def sentences_of(nodes: Sequence[t.Node], statement: Statement) -> list[t.Sentence]:
    """Return what the nodes say. A `when` whose trigger wasn't said has a blank one."""
    triggers = [node for node in nodes if isinstance(node, t.Trigger)]
    effects = tuple(node for node in nodes if isinstance(node, t.Effect))
    standing = [node for node in nodes if isinstance(node, t.Sentence)]
    tests = [node for node in nodes if isinstance(node, t.Value) and not isinstance(node, t.Text)]
    trigger = _one_trigger(triggers) if triggers else replace(ANY_PLAY, blank="when")
    if standing and isinstance(standing[0], t.OwnList):
        entries = tuple((node,) for node in nodes if isinstance(node, t.Text))
        return [replace(standing[0], entries=entries), t.When(trigger, effects, test=all_of(tests))]
    if standing:
        if triggers or effects:
            raise MisfitError
        return [only_if(each, *tests) for each in standing]
    if statement.is_marked("state") and any(map(statement.is_marked, ("forbid", "allow", "require"))):
        raise MisfitError  # holding some cards is no move
    if statement.is_marked("forbid"):
        if trigger.occasion is Occasion.DRAWN and not _STREAKS.isdisjoint(t.walk(tuple(tests))):
            raise MisfitError  # a draw is banned before it has a place in a streak
        return [only_if(_ban(trigger), *tests)]
    if statement.is_marked("allow"):
        leave = only_if(_leave(trigger, effects, tests, statement), *tests)
        if not statement.is_marked("owed"):
            return [leave]
        if not (isinstance(leave, t.Permit) and any(isinstance(each, t.Say) for each in effects)):
            raise MisfitError
        return [replace(leave, tolls=()), t.When(trigger, effects, test=all_of((*tests, *_NO_MATCH)))]
    if statement.is_marked("require"):
        if statement.words[-1:] == ("ones",) and {"but", "only"} <= {*statement.words[:3]}:
            raise MisfitError  # "but only the red ones" narrows the sentence before
        demand = _demand(trigger, [part for test in tests for part in t.conjuncts(test)])
        return [replace(demand, instead_of_matching=statement.is_marked("instead"))]
    if statement.is_marked("confine"):
        needed = all_of((is_among(PREVIOUS_CARD, trigger.on), *tests))
        if not needed:
            raise MisfitError
        return [t.Permit(trigger.cards, False, test=negated(needed))]
    return [t.When(trigger, effects, test=all_of(tests))]


def _one_trigger(triggers: Sequence[t.Trigger]) -> t.Trigger:
    """Join mentions of the same move: "if you play on a 9, say hi when you play a heart"."""
    first, *others = triggers
    for other in others:
        cards, on = both(first.cards, other.cards), both(first.on, other.on)
        if (first.occasion, first.phrase) != (other.occasion, other.phrase) or not (cards and on):
            raise MisfitError
        first = replace(first, cards=cards, on=on, manner=first.manner or other.manner)
    return first


def _ban(trigger: t.Trigger) -> t.Sentence:
    match trigger:
        case t.Trigger(Occasion.PLAYED, manner=None):
            return t.Permit(trigger.cards, False, trigger.on)
        case t.Trigger(Occasion.PLAYED, manner=Manner.OUT_OF_TURN):
            return t.JumpIn(trigger.cards, False, trigger.on)
        case t.Trigger(Occasion.DRAWN, t.ANY_CARD):
            return t.NoDraw()
        case t.Trigger(Occasion.SPEAKS):
            return t.Ban(Conduct.TALK)
        case t.Trigger(Occasion.SAYS, phrase=t.Text() as phrase):
            return t.Ban(Conduct.SAY, (phrase,))
    raise MisfitError


def _leave(
    trigger: t.Trigger, effects: Sequence[t.Effect], tests: Sequence[t.Value], statement: Statement
) -> t.Sentence:
    tolls = tuple(map(_toll, effects))
    if trigger.manner is Manner.OUT_OF_TURN:
        return t.JumpIn(trigger.cards, True, trigger.on, tolls)
    is_instead, is_wild = statement.is_marked("instead"), statement.is_marked("anything")
    # "You can play a king" gives no leave, and with "only if" it is a ban.
    says_nothing = not (is_wild or is_instead or tests or tolls or trigger.on != t.ANY_CARD)
    if says_nothing or trigger.occasion is not Occasion.PLAYED or (statement.has(Role.ONLY) and not is_wild):
        raise MisfitError
    return t.Permit(trigger.cards, True, trigger.on, tolls, is_instead)


def _toll(effect: t.Effect) -> t.Toll:
    match effect:
        case t.Say(t.THE_PLAYER, (phrase,), gesture=gesture, optional=False):
            return t.Toll(Payment.DOING if gesture else Payment.SAYING, phrase)
        case t.Draw(t.THE_PLAYER, count):
            return t.Toll(Payment.DRAWING, count)
    raise MisfitError


def _demand(trigger: t.Trigger, tests: Sequence[t.Value]) -> t.Permit | t.Only:
    """Ban every play but this one. The tests that aren't of the card itself say when the demand holds."""
    wanted = [
        test for test in tests if not _OF_THE_CARD.isdisjoint(t.walk(test)) and HELD not in t.walk(test)
    ]
    scope = [test for test in tests if test not in wanted]
    if (
        trigger.occasion is not Occasion.PLAYED
        or trigger.manner
        or t.Fact(FactName.HAND_SIZE) in t.walk(tuple(wanted))
    ):
        raise MisfitError
    if needed := all_of((is_among(CARD, trigger.cards), *wanted)) if wanted else None:
        return only_if(t.Permit(t.ANY_CARD, False, trigger.on), *scope, negated(needed))
    if trigger.cards == t.ANY_CARD:
        raise MisfitError
    return only_if(t.Only(trigger.cards, trigger.on), *scope)
