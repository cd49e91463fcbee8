"""Applies the modifiers of time: what came before, how long a rule lasts, and which occurrences count."""

from dataclasses import replace
from itertools import pairwise

from rules_dsl import tree as t
from rules_dsl.everyday.meaning.cores import sentences_of
from rules_dsl.everyday.meaning.exceptions import Exceptions
from rules_dsl.everyday.meaning.memory import Memories
from rules_dsl.everyday.meaning.parts import (
    Choices,
    Mark,
    Meaning,
    MisfitError,
    Role,
    Statement,
    given,
    meaning,
    single,
    values,
)
from rules_dsl.everyday.meaning.references import such
from rules_dsl.everyday.meaning.tidying import folded
from rules_dsl.everyday.meaning.trees import (
    ANY_PLAY,
    CARD,
    PLAYER,
    PREVIOUS_CARD,
    STREAK,
    all_of,
    cuts,
    is_among,
    only_if,
    play_of,
    swapped,
)
from rules_dsl.words import FACTS, ORDINALS, Attribute, FactName, Occasion, Unit

DURATIONS = (Role.UNTIL, Role.TURNS, Role.OWN_TURNS, Role.PLAYS, Role.REST)
COUNTS = (Role.EVERY, Role.NTH, Role.FIRST, Role.BEYOND)
_LONGEST_RUN = 5
_ASPECTS = ("rank", "suit", "colour", "value")
# What each fact about a play has become by the time of the next one.
_ONE_PLAY_LATER: dict[t.Node, t.Node] = {
    CARD: PREVIOUS_CARD,
    PREVIOUS_CARD: t.Back(t.Number(2)),
    **{t.Fact(FACTS[each]): t.Fact(FACTS[f"previous {each}"]) for each in _ASPECTS},
    **{
        t.Fact(FACTS[f"previous {each}"]): t.Part(Attribute(f"{each} of"), t.Back(t.Number(2)))
        for each in _ASPECTS
    },
}


def with_a_count(sentence: t.Sentence, statement: Statement) -> t.Sentence:
    """Apply "every third", "the first" or "the first two" to a `when`."""
    counts = [each for each in statement.modifiers if each.role in COUNTS]
    if not counts and not statement.has(Role.EACH_HAND):
        return sentence
    if len(counts) != 1 or not isinstance(sentence, t.When):
        raise MisfitError
    [(role, count)] = counts
    [number] = values(count)
    assert isinstance(number, t.Number)
    when: t.When = folded(sentence)
    trigger = replace(when.trigger, each_player=statement.has(Role.OWN))
    if role in (Role.EVERY, Role.NTH) and not when.test and 0 < number.amount <= len(ORDINALS):
        return replace(when, trigger=replace(trigger, ordinal=t.Ordinal(number.amount, role is Role.EVERY)))
    times: t.Value = t.Times(t.Event(trigger, when.test))
    if role is Role.EVERY:
        return only_if(when, t.Compare(t.Arithmetic(times, "mod", number), "is", (t.Number(0),)))
    relation = {Role.NTH: "is", Role.FIRST: "is at most", Role.BEYOND: "is more than"}[role]
    return only_if(when, t.Compare(times, relation, (number,)))


def event_of(said: Meaning, choices: Choices) -> t.Event:
    """Return the event that a modifier holds, with its own exceptions and count."""
    statement = Statement(said)
    [when] = sentences_of([item for item in said.items if isinstance(item, t.Node)], statement)
    if (
        not isinstance(when, t.When)
        or when.trigger.blank
        or statement.has(*DURATIONS, Role.FROM, Role.OR_WHEN)
    ):
        raise MisfitError
    when = folded(with_a_count(Exceptions(statement, choices).within(when), statement))
    return t.Event(when.trigger, when.test)


def whom(statement: Statement) -> str | None:
    """Return whom a statement speaks of: "you", "they", "next" or "all"."""
    pronouns = (each for each in ("you", "they") if statement.is_marked(each))
    return next((str(each.items[0]) for each in given(statement.modifiers, Role.WHO)), None) or next(
        pronouns, None
    )


class Timing:
    """The timing of one statement. `start` is the event that it follows, if there is one."""

    def __init__(
        self, statement: Statement, start: t.Event | None, choices: Choices, memories: Memories
    ) -> None:
        self._statement, self._choices, self._memories = statement, choices, memories
        self._before = single(statement.modifiers, Role.FROM)
        self.start = event_of(self._before, choices) if self._before else start
        self._who = whom(statement)
        if self._before and (
            {Mark("untied"), Mark("state")} & {*self._before.items} or self.start == t.Event(ANY_PLAY)
        ):
            raise MisfitError

    def applied(self, sentence: t.Sentence, *, is_first: bool) -> t.Sentence:
        statement = self._statement
        is_about_speech = isinstance(sentence, t.When) and sentence.trigger.occasion is Occasion.SAYS
        if self.start and is_about_speech and (",", "say") in pairwise(statement.words):
            raise MisfitError  # in "if you play a 5, say hi and then knock", saying hi sets nothing off
        if not statement.has(*DURATIONS) and not (self.start and statement.has(Role.ONCE)):
            return self._straight_after(sentence, self.start) if self.start else sentence
        if self._who == "next" and (
            not self.start or statement.has(Role.TURNS, Role.UNTIL, Role.REST, Role.ONCE)
        ):
            raise MisfitError
        if self.start:
            if statement.has(Role.PLAYS) or any(each.items for each in given(statement.modifiers, Role.REST)):
                return only_if(sentence, self._memories.lasting(self.start, statement))
            spell = self.spell()
            if statement.has(Role.LATER):
                return only_if(sentence, spell, *_not_its_earlier_turns(spell))
            if spell.end == self.start and spell.start != self.start and statement.says("else"):
                return only_if(sentence, t.Compare(PLAYER, "is", (t.Whoever(self.start),)))
            return only_if(sentence, spell)
        if statement.has(Role.UNTIL):
            spell = self.spell(play_of(sentence)[0])
            assert spell.end
            # "When a 9 is played, everyone says please until the next 9" can't mean only the first 9.
            if isinstance(sentence, t.When) and (
                sentence.trigger == spell.end.trigger
                or (
                    any(isinstance(each, t.Say) and each.who != PLAYER for each in sentence.effects)
                    and sentence.trigger.cards != t.ANY_CARD
                )
            ):
                raise MisfitError
            return only_if(sentence, spell)
        turns = single(statement.modifiers, Role.TURNS)
        if not turns and statement.has(Role.REST) and is_first:
            return sentence
        # With nothing that could start them, "the next 5 turns" are the hand's first.
        is_conditional = isinstance(sentence, t.When) or sentence.test or play_of(sentence)[1] != t.ANY_CARD
        is_late = bool(given(statement.trailing, Role.TURNS)) and (is_conditional or statement.has(Role.IF))
        if (
            not (turns and Mark("next") in turns.items and is_first)
            or is_late
            or Mark("rounds") in turns.items
        ):
            self.start = t.Event(replace(ANY_PLAY, blank="after what"))
            return self.applied(sentence, is_first=is_first)
        return only_if(sentence, t.Compare(t.Fact(FactName.TURNS), "is at most", tuple(values(turns))))

    def spell(self, cards: t.Cards | None = None) -> t.Spell:
        modifiers, start = self._statement.modifiers, self.start
        until, count = single(modifiers, Role.UNTIL), single(modifiers, Role.TURNS, Role.OWN_TURNS)
        is_own = self._is_own()
        length = end = None
        if count and self._statement.has(Role.OWN_TURNS):
            if until or not (start and is_own):
                raise MisfitError  # whose next turn, and which ends it?
            return t.Spell(start, t.Length(values(count)[0], Unit.OWN_TURNS))
        if count:
            length = t.Length(values(count)[0], Unit.ROUNDS if Mark("rounds") in count.items else Unit.TURNS)
        if until:
            items = such(until.items, play_of(start)[0] if start else cards)
            end = event_of(meaning(items, until.modifiers), self._choices)
            is_theirs = Mark("by you") in items or Mark("each") in items
            if not start and end.trigger.occasion is Occasion.TURN_STARTS:
                raise MisfitError  # the next turn after what?
            if is_theirs and (is_own or (not start and self._who)):
                end = replace(end, trigger=replace(end.trigger, each_player=True))
            elif end.trigger.occasion is Occasion.TURN_STARTS:
                raise MisfitError  # "until your next turn" is one player's turn
        if length and not start:
            raise MisfitError
        if start and end:
            end = apart_from(end, start)
        if start and is_own:
            start = replace(start, trigger=replace(start.trigger, each_player=True))
        return t.Spell(start, length, end)

    def _is_own(self) -> bool:
        """Whether the rule binds only the player who started it: "if you play a queen, you can't talk"."""
        marks = self._before.items if self._before else ()
        if self._statement.is_marked("own") or (self._who == "they" and self.start):
            return True
        if self.start and not self._before and self._statement.has(Role.OWN_TURNS) and self._who is None:
            return self._statement.says("your")
        if (
            self.start
            and not self._before
            and self._who == "you"
            and self._statement.says("and", "then", "so")
        ):
            return self._statement.is_marked("by you") or self._choices.perhaps()
        if Mark("by you") not in marks or self._who == "all":
            return False
        if self._who or self._statement.has(Role.OWN_TURNS):
            return True
        is_an_order = not any(isinstance(item, Mark) for item in self._statement.core.items)
        return (
            is_an_order
            and any(isinstance(each, t.Say) for each in self._statement.core.items)
            and (self._choices.perhaps())
        )

    def _straight_after(self, sentence: t.Sentence, start: t.Event) -> t.Sentence:
        """With no length, a ban or a permission after a play is for the card that goes on it."""
        if self._who == "next" and isinstance(sentence, t.When) and self._statement.has(Role.WHO):
            return only_if(sentence, t.Spell(start, t.Length(t.Number(1))))
        if isinstance(sentence, t.When) or (self._who == "next" and isinstance(sentence, t.Ban)):
            raise MisfitError
        if (
            "once" in self._statement.words[:2]
            and self._who != "next"
            and not self._statement.is_marked("require")
        ):
            raise MisfitError  # "once a king has been played" lasts
        is_own = self._who != "next" and self._is_own()
        is_a_play = isinstance(sentence, t.Permit | t.Only | t.JumpIn)
        under = (_as_a_longer_streak(start, sentence) or _as_the_card_beneath(start)) if is_a_play else None
        if under and not (is_own and self._choices.either(False, True)):
            return only_if(sentence, under)
        if is_own and is_a_play:
            return only_if(sentence, t.Spell(start, t.Length(t.Number(1), Unit.OWN_TURNS)))
        if self._who == "next":
            return only_if(sentence, t.Spell(start, t.Length(t.Number(1))))
        start = replace(start, trigger=replace(start.trigger, each_player=is_own))
        return only_if(sentence, t.Spell(start, t.Length(t.Number(1, blank="how long"))))


def _not_its_earlier_turns(spell: t.Spell) -> list[t.Value]:
    """Return the tests that rule out every turn of a spell but the last."""
    match spell.length:
        case t.Length(t.Number(turns), unit) if turns > 1:
            return [t.Not(replace(spell, length=t.Length(t.Number(turns - 1), unit)))]
    return []


def apart_from(event: t.Event, other: t.Event) -> t.Event:
    """Leave out the few cards that would both start and end a spell: the ace of hearts, for aces and hearts."""
    cards, on = play_of(other)
    is_simple = other.trigger.occasion is event.trigger.occasion and on == t.ANY_CARD and not other.test
    is_counted = event.trigger.ordinal or other.trigger.ordinal
    if (
        is_simple
        and not is_counted
        and cuts(cards, event.trigger.cards)
        and event.trigger.cards != t.ANY_CARD
    ):
        return replace(event, test=all_of((event.test, t.Compare(CARD, "is not", cards))))
    return event


def _as_a_longer_streak(event: t.Event, ban: t.Sentence) -> t.Value | None:
    """Return the test for "after three of one suit", where the ban is on a fourth."""
    match event:
        case t.Event(trigger, t.Compare(t.Fact(name), "is", length) as streak) if trigger == ANY_PLAY:
            aspect = name.removesuffix(" streak")
            if aspect in _ASPECTS and name != aspect:
                is_the_same = t.Compare(t.Fact(FACTS[aspect]), "is", (t.Fact(FACTS[f"previous {aspect}"]),))
                return t.Compare(streak.left, "is more than", length) if ban.test == is_the_same else None
    return None


def _as_the_card_beneath(event: t.Event) -> t.Value | None:
    """Return the test that the last play was this event, if the pile can tell."""
    trigger = event.trigger
    if trigger.occasion is not Occasion.PLAYED or trigger.ordinal or trigger.manner:
        return None
    tests = [is_among(PREVIOUS_CARD, trigger.cards), is_among(t.Back(t.Number(2)), trigger.on)]
    for test in t.conjuncts(event.test):
        match test:
            case t.Compare(left, "is", (t.Number(length),)) if left == STREAK and length <= _LONGEST_RUN:
                tests += (is_among(t.Back(t.Number(back)), trigger.cards) for back in range(2, length + 1))
            case t.Compare(t.Fact(name), "is", (t.Number(length),)) if name.endswith(" streak"):
                if length > _LONGEST_RUN or name is FactName.DRAW_STREAK:
                    return None
                aspect = name.removesuffix(" streak")
                older = (t.Part(Attribute(f"{aspect} of"), t.Back(t.Number(n))) for n in range(2, length + 1))
                tests += (t.Compare(t.Fact(FACTS[f"previous {aspect}"]), "is", (each,)) for each in older)
            case _ if all(
                each in _ONE_PLAY_LATER
                for each in t.walk(test)
                if isinstance(each, t.Fact | t.Back | t.Memory)
            ):
                tests.append(swapped(test, _ONE_PLAY_LATER))
            case _:
                return None
    return all_of(tests)
