"""Riders that need the referee to remember something: ordinals and durations."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rules_dsl import tree as t
from rules_dsl.everyday import plain
from rules_dsl.everyday.riders.drafting import THE_PLAYER, Drafter, play_of
from rules_dsl.everyday.riders.rider import MisfitError, Rider, Riders, Role, Stated, given, single
from rules_dsl.words import Occasion

DURATIONS = (Role.UNTIL, Role.TURNS, Role.OWN_TURNS, Role.PLAYS, Role.REST)
_RECALLS = (Role.OWN_LAST, Role.LATEST, Role.RECORD, Role.WHICH_TURN)
ORDINALS = {
    Role.EVERY: "{} mod {} is 0",
    Role.NTH: "{} is {}",
    Role.FIRST: "{} is at most {}",
    Role.BEYOND: "{} is more than {}",
}
_NEXT_TURNS = re.compile(r"\b(for|during) the next \w+ (turns|go|moves)\b")


class Bookkeeping(NamedTuple):
    """What goes before and after a rule, and the test that the rule then depends on."""

    before: Sequence[t.Sentence] = ()
    test: t.Value | None = None
    after: Sequence[t.Sentence] = ()


def counting(rule: t.Sentence, riders: Riders, drafter: Drafter) -> Bookkeeping:
    """For "every third heart", "the first king" and "the first two draws"."""
    ordinals = [(test, number) for role, test in ORDINALS.items() for number in given(riders, role)]
    if not ordinals and not given(riders, Role.EACH_HAND):
        return Bookkeeping()
    if len(ordinals) != 1 or not isinstance(rule, t.When):
        raise MisfitError
    [(test, number)] = ordinals
    seen = drafter.new_name("seen")
    count = replace(rule, effects=drafter.when("a card is played", f"add 1 to {seen}").effects)
    declared = drafter.sentences(f"counter {seen} {_scope(riders)}")
    return Bookkeeping([*declared, count], drafter.value(test.format(seen, number)))


def recalling(text: str, stated: Stated, drafter: Drafter) -> tuple[str, Stated, Bookkeeping]:
    """Spells out the RECALLED test: "the same suit that you played last turn", or "the highest so far"."""
    recalled = [each for each in stated.all_riders if each.role in _RECALLS]
    if not recalled:
        return text, stated, Bookkeeping()
    if recalled[1:]:
        raise MisfitError
    [(role, words)] = recalled
    if role is Role.RECORD:
        best = drafter.new_name("best")
        known, test = "", f"({best} is 0 or value {words} {best})"
        declared, noted = (
            f"counter {best}",
            drafter.when(f"a card is played and {test}", f"set {best} to value"),
        )
    elif role is Role.WHICH_TURN:
        turn = drafter.new_name("begun")
        known, test = "", f"{turn} {words}"
        declared, noted = f"counter {turn} for each player", drafter.when("a turn starts", f"add 1 to {turn}")
    else:
        comparison, _, cards = words.partition(" OF ")
        aspect, kept = comparison.split()[0], drafter.new_name("latest" if cards else "mine")
        known, test = f"{kept} is not nothing and ", f"{comparison} {kept}"
        declared = f"remember a {aspect} as {kept} {'' if cards else 'for each player'}"
        noted = drafter.when(f"{cards or 'a card'} is played", f"set {kept} to {aspect}")

    def spelled_out(words: str) -> str:
        # With nothing to remember yet, neither the test nor its opposite holds.
        return words.replace("not (RECALLED)", f"{known}not ({test})").replace("RECALLED", known + test)

    riders, afterthoughts = (
        frozenset(each._replace(words=spelled_out(each.words)) for each in these)
        for these in (stated.riders, stated.afterthoughts)
    )
    book = Bookkeeping(drafter.sentences(declared), None, [noted])
    return spelled_out(text), stated._replace(riders=riders, afterthoughts=afterthoughts), book


def listing(riders: Riders, drafter: Drafter) -> Bookkeeping:
    """For "name a fruit: apple, pear or plum"."""
    if (words := single(riders, Role.LIST)) is None:
        return Bookkeeping()
    drafter.names = drafter.names._replace(lists=(*drafter.names.lists, words.split()[0]))
    return Bookkeeping(drafter.sentences("list " + words.replace('" or "', '", "')))


def lasting(rule: t.Sentence, riders: Riders, start: t.When | None, drafter: Drafter) -> Bookkeeping:
    """For "until a king is played", "for 3 turns" and "for the rest of the hand"."""
    durations = [rider for rider in riders if rider.role in DURATIONS]
    if len(durations) != (1 if start else len(durations[:1])):
        raise MisfitError
    if not durations or (durations[0].role is Role.REST and not start):
        return Bookkeeping()
    [(role, words)] = durations
    scope = _scope(riders)
    if not start:
        return _from_the_deal(rule, role, words, drafter, scope)
    if role is Role.OWN_TURNS and not scope:
        raise MisfitError  # whose next turn?
    active = drafter.new_name("active")
    declared = drafter.sentences(f"flag {active} {scope} {words if role is Role.REST else ''}")
    everyones = " of everyone" if scope else ""

    def starting(effects: str) -> t.When:
        return replace(start, effects=drafter.when("a card is played", effects).effects)

    if role is Role.REST:
        return Bookkeeping(declared, drafter.value(active), [starting(f"set {active} to true")])
    if role is Role.UNTIL:
        ending = _ending(words, play_of(start)[0], drafter, scope)
        if (ending.trigger, ending.test) == (start.trigger, start.test) and not scope:
            return Bookkeeping(declared, drafter.value(active), [starting(f"set {active} to not {active}")])
        whose = "" if ending.trigger.occasion is Occasion.TURN_STARTS or _is_yours(words) else everyones
        ending = replace(
            ending, effects=drafter.when("a card is played", f"set {active}{whose} to false").effects
        )
        return Bookkeeping(declared, drafter.value(active), [ending, starting(f"set {active} to true")])
    if role is Role.OWN_TURNS:
        due = drafter.new_name("due")
        tick = f"set {active} to {due} is more than 0; subtract 1 from {due} if {active}"
        return Bookkeeping(
            [*declared, *drafter.sentences(f"counter {due} {scope}")],
            drafter.value(active),
            [drafter.when("a turn starts", tick), starting(f"set {due} to {words}")],
        )
    elapsed = drafter.new_name("elapsed")
    # A turn is counted as it starts, and a play once it has been judged.
    tick, within = ("a turn starts", "at most") if role is Role.TURNS else ("a card is played", "less than")
    return Bookkeeping(
        [*declared, *drafter.sentences(f"counter {elapsed} {scope}")],
        drafter.value(f"{active} and {elapsed} is {within} {words}"),
        [
            drafter.when(tick, f"add 1 to {elapsed}{everyones}"),
            starting(f"set {active} to true; set {elapsed} to 0"),
        ],
    )


def personal(stated: Stated) -> Stated:
    """ "You can't play a king until you play a queen" is settled by each player for themselves."""
    words = (*stated.words, *stated.last_words)
    if stated.has(Role.OWN_TURNS) and any(map(_is_yours, given(stated.all_riders, Role.FROM))):
        return stated._replace(riders=stated.riders | {Rider(Role.OWN)})
    if (
        stated.has(Role.FROM)
        or words.count("you") < 2
        or not any(map(_is_yours, given(stated.all_riders, Role.UNTIL)))
    ):
        return stated
    return stated._replace(riders=stated.riders | {Rider(Role.OWN)})


def from_now(rule: t.Sentence, stated: Stated) -> Stated:
    """With nothing in the sentence that could start them, "the next 5 turns" are the hand's first."""
    turns, words = single(stated.all_riders, Role.TURNS) or "", " ".join((*stated.words, *stated.last_words))
    span = _NEXT_TURNS.search(words)
    if not (span and turns.isdigit()) or stated.has(Role.FROM) or stated.says("after", "once", "following"):
        return stated
    is_conditional = isinstance(rule, t.When) or rule.test or play_of(rule)[1] != t.ANY_CARD
    if words.count("next") > 1 or ((is_conditional or stated.has(Role.IF)) and span.start()):
        return stated
    duration, test = Rider(Role.TURNS, turns), Rider(Role.IF, f"turns is at most {turns}")
    return stated._replace(
        riders=stated.riders - {duration} | {test}, afterthoughts=stated.afterthoughts - {duration}
    )


def start_of(riders: Riders, drafter: Drafter) -> t.When | None:
    words = single(riders, Role.FROM)
    return drafter.when(plain.finish_trigger(words)) if words else None


def _from_the_deal(rule: t.Sentence, role: Role, words: str, drafter: Drafter, scope: str) -> Bookkeeping:
    if role is not Role.UNTIL:
        raise MisfitError
    ending = _ending(words, play_of(rule)[0], drafter, "")
    # "When a 9 is played, everyone says please until the next 9" can't mean only the first 9.
    if isinstance(rule, t.When) and (
        rule.trigger == ending.trigger
        or any(isinstance(each, t.Say) and each.who != THE_PLAYER for each in rule.effects)
    ):
        raise MisfitError
    over = drafter.new_name("over")
    ending = replace(ending, effects=drafter.when("a card is played", f"set {over} to true").effects)
    return Bookkeeping(drafter.sentences(f"flag {over} {scope}"), drafter.value(f"not {over}"), [ending])


def _ending(words: str, same: t.Cards, drafter: Drafter, scope: str) -> t.When:
    ending = drafter.when(plain.finish_trigger(plain.with_cards(words, same)))
    # "Until your next turn" is one player's turn.
    if ending.trigger.occasion is Occasion.TURN_STARTS and not scope:
        raise MisfitError
    return ending


def _is_yours(ending: str) -> bool:
    return ending.startswith("[you]")


def _scope(riders: Riders) -> str:
    return "for each player" if given(riders, Role.OWN) else ""
