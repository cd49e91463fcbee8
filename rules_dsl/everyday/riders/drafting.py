"""Small tools for building the trees that riders call for."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from itertools import count
from typing import TypeVar

from rules_dsl import tree as t
from rules_dsl.builder import build
from rules_dsl.everyday.plain import OPPOSITES, with_cards
from rules_dsl.lexicon import Names
from rules_dsl.scanner import Word, pieces, scan
from rules_dsl.traits import BUILT_IN, card_has
from rules_dsl.words import RANKS, SUITS, FactName

C = TypeVar("C", bound=t.Conditional)
THE_PLAYER, NEXT_PLAYER = t.Fact(FactName.PLAYER), t.Fact(FactName.NEXT_PLAYER)
CARD, PREVIOUS_CARD = t.Fact(FactName.CARD), t.Fact(FactName.PREVIOUS_CARD)
_PACK = ((0, None), *((value, suit) for value in range(1, len(RANKS)) for suit in SUITS))


class Drafter:
    """Builds plain words that were never typed, so any error in them points at the start of the line."""

    def __init__(self, at: t.Place, names: Names) -> None:
        self.at, self.names = at, names

    def nodes(self, text: str) -> list[t.Node]:
        return [build(piece, self.names) for piece in pieces(self._words(text))]

    def sentences(self, text: str) -> list[t.Sentence]:
        found: list[t.Sentence] = []
        for node in self.nodes(text):
            if isinstance(node, t.Sentence):
                found.append(node)
            else:
                heading = found.pop()
                assert isinstance(heading, t.When) and isinstance(node, t.Effect)
                found.append(replace(heading, effects=(*heading.effects, node)))
        return found

    def when(self, trigger: str, effects: str = "") -> t.When:
        [found] = self.sentences(f"when {trigger}: {effects}")
        assert isinstance(found, t.When)
        return found

    def cards(self, text: str) -> t.Cards:
        return self.when(f"{with_cards(text, None)} is played").trigger.cards

    def value(self, text: str) -> t.Value:
        found = build(self._words(text), self.names, "placeholder")
        assert isinstance(found, t.Value)
        return found

    def new_name(self, word: str) -> str:
        """A name for memory that no other line of the file has."""
        first = word if self.at.line == 1 else f"{word}{self.at.line}"
        tries = (first if number == 1 else f"{first}_{number}" for number in count(1))
        name = next(each for each in tries if each not in (*self.names.memory, *self.names.kinds))
        self.names = self.names._replace(memory=(*self.names.memory, name))
        return name

    def _words(self, text: str) -> list[Word]:
        return [word._replace(at=self.at) for word in scan(text, self.at)]


def all_of(tests: Iterable[t.Value | None]) -> t.Value | None:
    parts = [part for test in tests if test for part in conjuncts(test) if part != t.Fact(FactName.TRUE)]
    return reduce(lambda left, right: t.Logic(left, "and", right), dict.fromkeys(parts)) if parts else None


def conjuncts(test: t.Value | None) -> list[t.Value]:
    if isinstance(test, t.Logic) and test.word == "and":
        return [*conjuncts(test.left), *conjuncts(test.right)]
    return [test] if test else []


def negated(test: t.Value) -> t.Value:
    if isinstance(test, t.Compare):
        return replace(test, relation=OPPOSITES[test.relation])
    return test.test if isinstance(test, t.Not) else t.Not(test)


def only_if(clause: C, *tests: t.Value | None) -> C:
    return replace(clause, test=all_of((clause.test, *tests)))


def is_among(card: t.Fact, cards: t.Cards) -> t.Value | None:
    return None if cards == t.ANY_CARD else t.Compare(card, "is", cards)


def members(cards: t.Cards) -> frozenset[tuple[int, str | None]]:
    """The value and suit of every card that could be one of these."""
    return frozenset(
        card
        for kind in cards
        for card in _PACK
        if all(card_has(*card, trait) for trait in kind.traits if trait in BUILT_IN)
    )


def play_of(sentence: t.Sentence) -> tuple[t.Cards, t.Cards]:
    """The cards that a sentence speaks of, and those that they are played on."""
    play = sentence.trigger if isinstance(sentence, t.When) else sentence
    return getattr(play, "cards", t.ANY_CARD), getattr(play, "on", t.ANY_CARD)


def target_of(effect: t.Effect) -> t.Value | None:
    return NEXT_PLAYER if isinstance(effect, t.Skip) else getattr(effect, "who", None)


def is_a_ban(node: t.Node) -> bool:
    return isinstance(node, t.Only | t.NotLast | t.NoDraw | t.Ban) or (
        isinstance(node, t.Permit) and not node.allowed
    )
