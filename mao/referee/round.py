"""What each part of the referee works on."""

from dataclasses import dataclass, field

from mao.events import Event, Remark
from mao.referee.rulebook import Rulebook
from mao.settings import Settings
from mao.table import Table


@dataclass(slots=True)
class Round:
    table: Table
    rules: Rulebook
    settings: Settings
    # What the move being judged has led to so far.
    events: list[Event] = field(default_factory=list)
    # Things that have happened, and to whom, whose rules have yet to run.
    occasions: list[tuple[str, int]] = field(default_factory=list)

    def happened(self, occasion: str, seat: int) -> None:
        if self.rules.on(occasion):
            self.occasions.append((occasion, seat))

    def remark(self, text: str) -> None:
        self.events.append(Remark(text))

    def explain(self, text: str) -> None:
        """Say something that would be a clue in a secret game."""
        if not self.rules.secret:
            self.events.append(Remark(text))
