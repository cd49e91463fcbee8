"""A table to try a rule on, alone, with nothing hidden."""

from mao.evening.host import Host
from mao.evening.live.table import LiveTable
from mao.match import Match


class ScratchTable(LiveTable):
    def __init__(self, match: Match) -> None:
        super().__init__(Host(match, {}), timed=False)

    @property
    def mover(self) -> int:
        """The seat that ought to move next."""
        return next(iter(self._match.view_from(None).giving), self._match.current.table.turn)
