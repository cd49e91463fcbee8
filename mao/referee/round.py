"""What each part of the referee works on."""

from dataclasses import dataclass, field
from typing import NamedTuple

from mao.cards import Card
from mao.events import Event, Remark
from mao.referee.rulebook import Rulebook
from mao.settings import Settings
from mao.table import Table


class Occasion(NamedTuple):
    """Something that has happened, to whom, and with which card if not the top one."""

    event: str
    seat: int
    card: Card | None = None


@dataclass(slots=True)
class Round:
    table: Table
    rules: Rulebook
    settings: Settings
    # What the move being judged has led to so far.
    events: list[Event] = field(default_factory=list)
    # Those whose rules have yet to run.
    occasions: list[Occasion] = field(default_factory=list)

    def happened(self, event: str, seat: int, card: Card | None = None) -> None:
        if self.rules.on(event):
            self.occasions.append(Occasion(event, seat, card))

    def remark(self, text: str) -> None:
        self.events.append(Remark(text))

    def recount(self, text: str) -> None:
        """Tell of cards that have changed hands."""
        self.events.append(Remark(text, tuple(map(len, self.table.hands))))

    def explain(self, text: str) -> None:
        """Say something that would be a clue in a secret game."""
        if not self.rules.secret:
            self.events.append(Remark(text))
