"""The scratch table's screen."""

from mao.console.table import TableScreen
from mao.console.table.guidance import Guidance
from mao.evening.live.scratch import ScratchTable
from mao.match import Match
from mao.saves.preferences import Preferences


class ScratchScreen(TableScreen):
    """A practice table for a rule's author. The keyboard follows the turn, unless a line starts with a name."""

    def __init__(self, match: Match, preferences: Preferences) -> None:
        super().__init__(ScratchTable(match), preferences)
        self.heading = "Scratch table"

    def guidance(self) -> Guidance:
        names, seat = self.view.names, self.keyboard.seat or 0
        keys = f"[7h hello] play and say   [draw]   [{names[seat - 1]}: hi] another seat   [Esc] back to the rule"
        banner = "THE HAND IS OVER" if self.view.over else f"{names[seat].upper()}'S TURN"
        return Guidance(banner, "You play every seat. Only your rule is added", "", keys)

    def key(self, key: str) -> None:
        if key == "escape":
            self.finish()
        else:
            super().key(key)
