"""The scratch table's screen."""

from collections.abc import Sequence

from mao.console.table import TableScreen
from mao.console.table.guidance import Guidance
from mao.core.events import Event
from mao.evening.live.scratch import ScratchTable
from mao.saves.home import Preferences


class ScratchScreen(TableScreen):
    """The keyboard follows the turn, unless a line starts with a name."""

    def __init__(self, table: ScratchTable) -> None:
        self.scratch = table
        super().__init__(table, Preferences(bell=False))
        self.heading = "Scratch table"
        self._follow_the_turn()

    def guidance(self) -> Guidance:
        names, seat = self.view.names, self.keyboard.seat or 0
        keys = f"[7h hello] play and say   [draw]   [{names[seat - 1]}: hi] another seat   [Esc] back to the rule"
        banner = "THE HAND IS OVER" if self.view.over else f"{names[seat].upper()}'S TURN"
        return Guidance(banner, "You play every seat. Only your rule is added", "", keys)

    def key(self, key: str) -> None:
        name, colon, rest = self.line.field.text.partition(":")
        if key == "escape":
            self.finish()
        elif key == "enter" and colon and name.strip().casefold() in map(str.casefold, self.view.names):
            self.keyboard.seat = self.table.seat_of(name)
            self.line.clear()
            self.line.field.insert(rest)
            super().key(key)
        elif key != "tab":
            super().key(key)

    def show(self, events: Sequence[Event]) -> None:
        self._follow_the_turn()
        super().show(events)

    def _follow_the_turn(self) -> None:
        self.keyboard.shared, self.keyboard.showing = False, True
        self.keyboard.seat = self.scratch.mover
