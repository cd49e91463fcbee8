"""What each part of the referee works on, while it judges a move."""

from dataclasses import dataclass, field
from typing import NamedTuple

from mao.core.cards import Card
from mao.core.events import Event, Remark
from mao.core.settings import Settings
from mao.core.table import Duty, Table
from mao.rulebook.clause_index import ForecastCache
from mao.rulebook.rulebook import Rulebook
from rules_dsl.words import Occasion


class Occurrence(NamedTuple):
    """Something that has happened, to whom, and with which card if not the top one."""

    occasion: Occasion
    seat: int
    card: Card | None = None


@dataclass(slots=True)
class Judging:
    """A table with its rules, and what the move being judged has led to."""

    table: Table
    rules: Rulebook
    settings: Settings
    events: list[Event] = field(default_factory=list)
    # What has happened whose rules have yet to run.
    pending: list[Occurrence] = field(default_factory=list)
    # Only in a rehearsal: the duties that the line didn't meet, which are listed here and not penalised.
    unheard: list[Duty] | None = None
    # Forecasts are kept for one seating: these names, in this order of play. A rule may change the order.
    ring: list[int] = field(init=False)
    forecast_cache: ForecastCache = field(init=False)

    def __post_init__(self) -> None:
        self.ring = self.table.ring.copy()
        self.forecast_cache = self.rules.forecast_cache(self.table.names, *self.ring)

    def copy(self) -> "Judging":
        """Return the same rules with a copy of the table, on which to look ahead."""
        return Judging(self.table.copy(), self.rules, self.settings)

    def happened(self, occasion: Occasion, seat: int, card: Card | None = None) -> None:
        """Queue an occurrence, if any rule is set off by it."""
        if self.rules.triggers[occasion]:
            self.pending.append(Occurrence(occasion, seat, card))

    def remark(self, text: str) -> None:
        self.events.append(Remark(text))

    def recount(self, text: str) -> None:
        """Announce that cards have changed hands, with the new size of each hand."""
        self.events.append(Remark(text, tuple(map(len, self.table.hands))))

    def explain(self, text: str) -> None:
        """Make a remark, unless the game is secret and it would be a clue."""
        if not self.rules.secret:
            self.events.append(Remark(text))
