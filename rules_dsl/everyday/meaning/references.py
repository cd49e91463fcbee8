"""Settles who and which cards are meant by "you", "they", "it" and "the red ones"."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rules_dsl import tree as t
from rules_dsl.everyday.meaning.parts import (
    Choices,
    Item,
    Mark,
    MisfitError,
    Modifier,
    Role,
    Statement,
    meaning,
)
from rules_dsl.everyday.meaning.trees import (
    EVERYONE,
    EVERYONE_ELSE,
    HAND_SIZE,
    LAST_PLAYER,
    NEXT_PLAYER,
    PLAYER,
    PREVIOUS_CARD,
    SUBJECT,
    SUCH,
    among,
    swapped,
)
from rules_dsl.words import Attribute, FactName, Occasion, Type

_PREVIOUS_PLAYER, _NAMED_PLAYER = t.Fact(FactName.PREVIOUS_PLAYER), t.Fact(FactName.NAMED_PLAYER)
_STREAKS = frozenset(t.Fact(name) for name in FactName if name.endswith("streak"))
_AFTER_THEM = re.compile(r"\b(player|person|one) after (them|him|her)\b")
_UNSAID = t.Fact(FactName.PLAYER, blank="who")


class People:
    """Follows who is being spoken of, from one statement of a line to the next."""

    def __init__(self, choices: Choices) -> None:
        self._choices = choices
        self._subject: t.Value = PLAYER
        self._who: t.Value = PLAYER  # whom "who" or "that player" would mean
        self._victim: t.Value = PLAYER  # the latest other player that something happened to
        # Each pronoun has one meaning, or several that are still open.
        self._you: Sequence[t.Value] = (PLAYER,)
        self._they: Sequence[t.Value] = (PLAYER,)

    def start_afresh(self, *, keep_they: bool) -> None:
        self._subject, self._you = PLAYER, (PLAYER,)
        if not keep_they:
            self._who, self._they = PLAYER, (self._victim,)

    def settled(self, statement: Statement) -> list[t.Node]:
        """Return the statement's nodes, each with its subject."""
        items: Sequence[Item] = statement.core.items
        if statement.is_marked("trigger last") and (
            statement.is_marked("each") or statement.is_marked("own move")
        ):
            # "Everyone must knock when they play a 9" is said to everyone, but asks it only of the player.
            if Mark(EVERYONE_ELSE) in items:
                raise MisfitError  # who isn't meant?
            items = [Mark(PLAYER) if item == Mark(EVERYONE) else item for item in items]
        nodes: list[t.Node] = []
        is_unsaid, is_named = False, False
        # "After a king, say hello" may be said to either player.
        is_to_either = items[:1] == (Mark("after"),) and not any(isinstance(each, Mark) for each in items[1:])
        for before, item in zip((None, *items), items, strict=False):
            if before == Mark("addressed") and isinstance(item, Mark) and isinstance(item.what, t.Value):
                self._who, self._they = item.what, (*self._they[:1], item.what)
            elif (
                item == Mark(NEXT_PLAYER)
                and self._who == NEXT_PLAYER
                and _AFTER_THEM.search(" ".join(statement.words))
            ):
                self._note(t.Seat(t.Number(2), onward=True))
            elif isinstance(item, Mark):
                is_named = isinstance(item.what, t.Node) or item.what in ("you", "they", "them", "who")
                is_unsaid = item.what == "unsaid" or (is_unsaid and not is_named)
                self._note(
                    self._last_player(item.what, items) if isinstance(item.what, t.Node) else item.what
                )
            elif isinstance(item, t.Node):
                subject = self._subject
                if (
                    is_named
                    and isinstance(item, t.Reverse | t.Skip)
                    and subject not in (PLAYER, EVERYONE, NEXT_PLAYER)
                ):
                    raise MisfitError  # only the player can turn the play
                if is_unsaid and isinstance(item, t.Draw | t.Miss):
                    subject = _UNSAID
                elif isinstance(item, t.Say) and is_to_either and subject == PLAYER:
                    self._note("you")
                    subject = self._subject
                elif isinstance(item, t.PlaysNext) and item.how == "plays again" and not is_named:
                    subject = (
                        PLAYER  # in "the next player draws 2, then go again", only the player has had a go
                    )
                node = swapped(self._last_player(item, items), {SUBJECT: subject})
                nodes.append(_of_the_speaker(node) if _is_about_them(statement) else node)
                is_named = False
                if isinstance(node, t.PlayerActs) and node.other:
                    self._who, self._they = node.other, (*self._they[:1], node.other)
        return nodes

    def _note(self, mark: str | t.Node) -> None:
        match mark:
            case "someone" | "each":
                if self._they == (self._victim,) and self._subject == PLAYER:
                    self._they = (PLAYER,)
                if mark == "someone":
                    self._you = (PLAYER, EVERYONE_ELSE)
            case "after":
                self._you = (PLAYER, NEXT_PLAYER)
            case "you":
                self._you = (self._choices.either(*self._you),)
                self._subject = self._you[0]
            case "they" | "them":
                self._they = (self._choices.either(*self._they),)
                self._subject = self._victim if (mark, *self._they) == ("them", PLAYER) else self._they[0]
            case "that player":
                self._note(self._who if self._who in (NEXT_PLAYER, _NAMED_PLAYER) else PLAYER)
            case "skipped":
                self._who, self._victim, self._they = NEXT_PLAYER, NEXT_PLAYER, (NEXT_PLAYER,)
            case "who":
                self._subject, self._they = self._who, (self._who,)
            case _ if isinstance(mark, t.Value):
                self._subject, self._who, self._they = mark, mark, (mark,)
                self._victim = self._victim if mark == PLAYER else mark

    def _last_player(self, node: t.Node, items: Sequence[Item]) -> t.Node:
        """After "three hearts in a row", the last player is the one who played the third."""
        if LAST_PLAYER not in t.walk(node):
            return node
        if not _STREAKS.isdisjoint(t.walk(tuple(items))):
            return swapped(node, {LAST_PLAYER: PLAYER})
        may_be_either = any(map(_is_a_pair, items)) and not isinstance(node, t.Say)
        return swapped(
            node, {LAST_PLAYER: self._choices.either(*(_PREVIOUS_PLAYER, PLAYER)[: 1 + may_be_either])}
        )


def _is_a_pair(item: Item) -> bool:
    match item:
        case t.Trigger(Occasion.PLAYED, cards, on):
            return cards == on != t.ANY_CARD
        case t.Compare(t.Fact(name), "is", (t.Fact(other),)):
            return other == f"previous {name}"
    return False


def _is_about_them(statement: Statement) -> bool:
    return statement.says("they", "their") and "your" not in statement.words


def _of_the_speaker(node: t.Node) -> t.Node:
    """In "the next player says their name", the name is the speaker's own."""
    own = (t.Text((PLAYER,)), t.Text((HAND_SIZE,)))
    if not isinstance(node, t.Say) or node.who == PLAYER or not any(each in own for each in node.phrases):
        return node
    if isinstance(node.who, t.Fact) and node.who.name.type is Type.CROWD:
        raise MisfitError  # one phrase is owed by all
    changes = {PLAYER: node.who, HAND_SIZE: t.Part(Attribute.HAND_SIZE, node.who)}
    return replace(node, phrases=swapped(node.phrases, changes))


def with_cards(statement: Statement, earlier: t.Cards | None) -> Statement:
    """Say which cards "they" or "the red ones" are: those that were spoken of earlier."""
    own = next((item.cards for item in statement.core.items if isinstance(item, t.Trigger)), None)
    own = own if own and not _has_such(own) else earlier

    def changed(modifiers: tuple[Modifier, ...], cards: t.Cards | None) -> tuple[Modifier, ...]:
        return tuple(
            Modifier(role, meaning(_such(each.items, cards), each.modifiers))
            if _has_such(each.items) and role is not Role.UNTIL
            else Modifier(role, each)
            for role, each in modifiers
        )

    items = _such(statement.core.items, earlier) if _has_such(statement.core.items) else statement.core.items
    core = meaning(items, changed(statement.core.modifiers, own))
    return statement._replace(core=core, trailing=changed(statement.trailing, own))


def such(items: tuple[Item, ...], earlier: t.Cards | None) -> tuple[Item, ...]:
    return _such(items, earlier) if _has_such(items) else items


def _has_such(items: tuple[Item, ...]) -> bool:
    return any(isinstance(node, t.Kind) and SUCH in node.traits for node in t.walk(items))


def _such(items: tuple[Item, ...], earlier: t.Cards | None, *, beneath: bool = False) -> tuple[Item, ...]:
    found: list[Item] = []
    for item in items:
        if isinstance(item, t.Kind) and SUCH in item.traits:
            these = t.Kind(tuple(trait for trait in item.traits if trait != SUCH))
            if not these.traits and (not earlier or earlier == t.ANY_CARD):
                raise MisfitError
            found += among(earlier, (these,)) if earlier and not (beneath and these.traits) else (these,)
        elif isinstance(item, t.Node):
            is_beneath = isinstance(item, t.Compare) and item.left == PREVIOUS_CARD
            children: dict[str, Any] = {
                name: _such(child, earlier, beneath=is_beneath or name == "on")
                if type(child) is tuple
                else _such((child,), earlier)[0]
                for name, child in vars(item).items()
            }
            found.append(replace(item, **children))
        else:
            found.append(item)
    return tuple(found)
