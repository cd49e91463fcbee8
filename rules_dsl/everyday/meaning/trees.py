"""Small tools for building and inspecting the trees of a reading."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar

from rules_dsl import tree as t
from rules_dsl.builder import in_order
from rules_dsl.traits import BUILT_IN, card_has, exists
from rules_dsl.words import RANKS, SUITS, FactName, Occasion

C = TypeVar("C", bound=t.Conditional)
N = TypeVar("N")

PLAYER, NEXT_PLAYER = t.Fact(FactName.PLAYER), t.Fact(FactName.NEXT_PLAYER)
EVERYONE, EVERYONE_ELSE = t.Fact(FactName.EVERYONE), t.Fact(FactName.EVERYONE_ELSE)
CARD, PREVIOUS_CARD = t.Fact(FactName.CARD), t.Fact(FactName.PREVIOUS_CARD)
HAND_SIZE, STREAK = t.Fact(FactName.HAND_SIZE), t.Fact(FactName.STREAK)
ANY_PLAY = t.Trigger(Occasion.PLAYED)
LAST_CARD = t.Compare(HAND_SIZE, "is", (t.Number(0),))

# Templates use these names for what only the whole sentence can settle: whom `~` and "the last player" mean, a
# hand that may be counted before the play or after it, the latest title, and what has to be remembered.
PENDING = ("subject", "last_player", "held", "title_holder", "recalled")
SUBJECT, LAST_PLAYER, HELD, TITLE_HOLDER, RECALLED = map(t.Memory, PENDING)
SUCH = "such"  # the trait of "one" in "a red one"

_OPPOSITES = {"is less than": "is at least", "is more than": "is at most", "is not": "is"}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}
_PACK = ((0, None), *((value, suit) for value in range(1, len(RANKS)) for suit in SUITS))


def all_of(tests: Iterable[t.Value | None]) -> t.Value | None:
    """Join tests with `and`, leaving out repeats."""
    return t.all_of(dict.fromkeys(part for test in tests for part in t.conjuncts(test)))


def negated(test: t.Value) -> t.Value:
    if isinstance(test, t.Compare):
        return replace(test, relation=_OPPOSITES[test.relation])
    return test.test if isinstance(test, t.Not) else t.Not(test)


def only_if(clause: C, *tests: t.Value | None) -> C:
    return replace(clause, test=all_of((clause.test, *tests)))


def swapped(tree: N, changes: Mapping[Any, t.Node]) -> N:
    """Return the tree with other nodes in place of some."""
    if not any(isinstance(node, t.Fact | t.Memory) and node in changes for node in t.walk(tree)):
        return tree
    changed: N = t.mapped(tree, lambda node: changes.get(node, node))
    return changed


def is_among(card: t.Value, cards: t.Cards) -> t.Value | None:
    return None if cards == t.ANY_CARD else t.Compare(card, "is", cards)


@lru_cache(maxsize=1_000)
def members(cards: t.Cards) -> frozenset[tuple[int, str | None]]:
    """Return the value and suit of every card that could be one of these."""
    return frozenset(
        card
        for kind in cards
        for card in _PACK
        if all(card_has(*card, trait) for trait in kind.traits if trait in BUILT_IN)
    )


def cuts(some: t.Cards, cards: t.Cards) -> bool:
    """Whether some of the cards, but not all, are among the first."""
    return bool(members(cards) & members(some)) and not members(cards) <= members(some)


def both(cards: t.Cards, others: t.Cards) -> t.Cards:
    """Return the cards that are of both sorts: red cards and kings give red kings."""
    found = []
    for one in cards:
        for other in others:
            joined = t.Kind(in_order([*one.traits, *other.traits]))
            is_own = not BUILT_IN.issuperset(joined.traits)
            same = (each for each in (one, other) if not is_own and members((each,)) == members((joined,)))
            found += [next(same, joined)] if exists(joined) else []
    return tuple(dict.fromkeys(found))


def among(earlier: t.Cards, these: t.Cards) -> t.Cards:
    """Return the cards that a later mention means. After "red sevens", "the black ones" are black sevens."""
    kinds = (
        t.Kind(in_order([*(each for each in old.traits if exists(t.Kind((each, *new.traits)))), *new.traits]))
        for old in earlier
        for new in these
    )
    return tuple(dict.fromkeys(kinds))


def play_of(sentence: t.Node) -> tuple[t.Cards, t.Cards]:
    """Return the cards that a sentence speaks of, and those that they are played on."""
    play = getattr(sentence, "trigger", sentence)
    return getattr(play, "cards", t.ANY_CARD), getattr(play, "on", t.ANY_CARD)


def with_play(sentence: Any, **play: t.Cards) -> Any:
    """Return the sentence or event with other `cards`, or played `on` others."""
    if isinstance(sentence, t.When | t.Event):
        return replace(sentence, trigger=with_play(sentence.trigger, **play))
    return replace(sentence, **play)


def target_of(effect: t.Effect) -> t.Value | None:
    return NEXT_PLAYER if isinstance(effect, t.Skip) else getattr(effect, "who", None)


def is_leave(node: t.Node) -> bool:
    return isinstance(node, t.Permit) and node.allowed


def is_a_ban(node: t.Node) -> bool:
    return isinstance(node, t.Only | t.NotLast | t.NoDraw | t.Ban) or (
        isinstance(node, t.Permit | t.JumpIn) and not node.allowed
    )
