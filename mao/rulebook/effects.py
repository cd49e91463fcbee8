"""What rules ask for. Rules change nothing: the referee collects these, resolves them, then applies them."""

from typing import NamedTuple

from mao.core.cards import Card
from mao.core.table import Duty, Offence, Remembered
from rules_dsl.words import PlayerAction, TableAction, Type


class NextUp(NamedTuple):
    """Who plays next: a named seat, or else whoever comes after the skips."""

    rule: int
    skips: int = 0
    seat: int | None = None
    playing_on: bool = False
    # The id of the skip in its rule's tree.
    skip: int | None = None


class Reverse(NamedTuple):
    """Play turns round; or with a direction, goes that way whichever way it was going."""

    rule: int
    to: int | None = None

    def turned(self, direction: int) -> int:
        return self.to or -direction


class Miss(NamedTuple):
    seat: int
    turns: int


class Stride(NamedTuple):
    """How many seats each turn moves on by, from now on."""

    seats: int


class Deal(NamedTuple):
    seat: int
    cards: int


class Debt(NamedTuple):
    seat: int
    cards: int
    more: bool


class Ask(NamedTuple):
    """The player must name something."""

    thing: Type
    rule: int


class PlayerActs(NamedTuple):
    action: PlayerAction
    seat: int
    other: int | None = None


class TableActs(NamedTuple):
    action: TableAction
    seat: int


class Hurry(NamedTuple):
    seat: int
    seconds: int


class ChangeSuit(NamedTuple):
    suit: str


class ChangeCard(NamedTuple):
    """What the card just played counts as from now on."""

    face: Card


class ActsAs(NamedTuple):
    card: Card


class Remember(NamedTuple):
    key: str
    value: Remembered
    lasting: bool


class Announce(NamedTuple):
    text: str


Effect = (
    Duty
    | Offence
    | NextUp
    | Reverse
    | Miss
    | Stride
    | Deal
    | Debt
    | Ask
    | PlayerActs
    | TableActs
    | Hurry
    | ChangeSuit
    | ChangeCard
    | ActsAs
    | Remember
    | Announce
)


def starts_a_race(effect: Effect) -> bool:
    return type(effect) is TableActs and effect.action is TableAction.START_RACE


def resolved(effects: list[Effect]) -> list[Effect]:
    """Return one card's effects, keeping only the newest where only one answer is possible."""
    if len(effects) < 2:
        return effects
    newest: dict[object, Effect] = {}
    for place, effect in enumerate(effects):
        key: object = place
        if isinstance(effect, NextUp | Reverse | ChangeSuit):
            key = type(effect)
        elif isinstance(effect, Debt):
            key = (Debt, effect.seat)
        newest[key] = effect
    return list(newest.values())
