"""Runs the learning bots' thinking in the background, after each thing that happens."""

from concurrent.futures import Future

from mao.evening import background
from mao.evening.host import Host

# Thinking that takes longer than this is shown, and stops the clock.
FELT = 1.0


class Thinking:
    """The learning bots' background job.

    All of them think after every move, whoever is next, so the time that it takes is no clue to the turn.
    """

    def __init__(self, host: Host) -> None:
        self._host = host
        self._job: Future[object] | None = None
        self._seconds = 0.0

    @property
    def is_felt(self) -> bool:
        """Whether the thinking has gone on long enough to be shown, and to stop the clock."""
        return self._seconds > FELT

    def tick(self, seconds: float) -> bool:
        """Start any thinking that is due, and return whether the bots are still at it."""
        if self._job is None or self._job.done():
            if self._job and (fault := self._job.exception()):
                raise fault
            homework = self._host.roster.homework()
            self._job = background.start(homework) if homework else None
        at_it = self._job is not None and not self._job.done()
        self._seconds = self._seconds + seconds if at_it else 0.0
        return at_it
