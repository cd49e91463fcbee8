"""Declares memory for the few things that the language has no part for, such as "the highest card so far"."""

from dataclasses import replace
from itertools import count

from rules_dsl import tree as t
from rules_dsl.everyday.meaning.parts import MisfitError, Role, Statement, kinds, single, values
from rules_dsl.everyday.meaning.trees import ANY_PLAY, RECALLED, all_of, swapped
from rules_dsl.lexicon import Names
from rules_dsl.words import FactName, Type

_ZERO, _ONE = t.Number(0), t.Number(1)


class Memories:
    """The declarations that go before a rule's sentences, and the updates that go after them."""

    def __init__(self, names: Names, line: int) -> None:
        self._taken, self._line = {*names.memory, *names.kinds}, line
        self.before: list[t.Sentence] = []
        self.after: list[t.Sentence] = []

    def recalling(self, sentence: t.Sentence, statement: Statement) -> t.Sentence:
        """Give a meaning to the `recalled` of a template: part of the latest such card, or a record value."""
        if latest := single(statement.modifiers, Role.LATEST):
            fact = latest.items[0]
            assert isinstance(fact, t.Fact)
            kept = self._declare("latest", fact.name.type)
            self.after.append(t.When(replace(ANY_PLAY, cards=kinds(latest)), (t.Store("set", kept, fact),)))
        elif record := single(statement.modifiers, Role.RECORD):
            kept = self._declare("best", Type.NUMBER)
            test = swapped(all_of(values(record)), {RECALLED: kept})
            self.after.append(t.When(ANY_PLAY, (t.Store("set", kept, t.Fact(FactName.VALUE)),), test=test))
        else:
            return sentence
        return swapped(sentence, {RECALLED: kept})

    def lasting(self, start: t.Event, statement: Statement) -> t.Value:
        """Return the test for a rule that lasts for some plays, or for the whole match."""
        if statement.has(Role.UNTIL, Role.TURNS):
            raise MisfitError
        plays = single(statement.modifiers, Role.PLAYS)
        left = self._declare("left", Type.NUMBER, whole_match=not plays)
        is_on = t.Compare(left, "is more than", (_ZERO,))
        if plays:
            self.after.append(t.When(ANY_PLAY, (t.Store("subtract", left, _ONE),), test=is_on))
        length = values(plays)[0] if plays else _ONE
        self.after.append(t.When(start.trigger, (t.Store("set", left, length),), test=start.test))
        return is_on

    def _declare(self, word: str, held: Type, *, whole_match: bool = False) -> t.Memory:
        """Declare memory under a name that no other line of the file has."""
        first = word if self._line == 1 else f"{word}{self._line}"
        name = next(
            each for n in count(1) if (each := first if n == 1 else f"{first}_{n}") not in self._taken
        )
        self._taken.add(name)
        self.before.append(t.Declare(name, held, whole_match=whole_match))
        return t.Memory(name)
