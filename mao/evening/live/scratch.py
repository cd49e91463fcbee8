"""A table to try a rule on, alone, with nothing hidden."""

from mao.evening.host import Host
from mao.evening.live.table import LiveTable
from mao.match import Match
from mao.match.changes import change_settings


class ScratchTable(LiveTable):
    """An untimed table at which one person plays every seat."""

    def __init__(self, match: Match) -> None:
        change_settings(match, {"speech": "typed"})
        super().__init__(Host(match, {}), timed=False)

    @property
    def lone_player(self) -> int:
        """The seat that ought to move next, which the keyboard follows since one person plays them all."""
        return next(iter(self._match.view_from(None).giving), self._match.current.table.turn)
