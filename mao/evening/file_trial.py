"""Runs the fairness test on somebody's own rule files, beside the first moves of the match."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import cached_property

from mao.evening import background
from mao.games import Game
from mao.rulebook import Rulebook

WARNING = "Warning: your rule file fails the fairness test. 'mao check FILE' says why, but shows the rules."


class FileTrial:
    """A fairness test of some rule files, which runs in the background."""

    def __init__(self, game: Game, texts: Sequence[str], seats: int) -> None:
        self._game, self._texts, self._seats = game, texts, seats

    @cached_property
    def is_fair(self) -> Future[bool]:
        """The coming verdict. The test starts when this is first read, and no bot waits for it."""
        return background.start(self._test, lane="files")

    def _test(self) -> bool:
        from mao.authoring.fairness.files import verdict_on

        return verdict_on(Rulebook(self._game), self._texts, self._seats).fair
