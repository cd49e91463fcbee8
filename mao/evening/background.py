"""Slow work runs here, so that keys and phones are answered meanwhile.

The jobs of one lane run in order and never beside each other, and no lane waits for another. A job only works
something out. It never changes the match or its save: whoever started it does that, with the result.
"""

from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from threading import Lock, Thread
from typing import Any, TypeVar

T = TypeVar("T")
# The jobs that are waiting, in each lane that has a worker.
_lanes: dict[Hashable, deque[tuple[Future[Any], Callable[[], Any]]]] = {}
_lock = Lock()


def start(work: Callable[[], T], lane: Hashable = "table") -> Future[T]:
    """Queue work on a lane's background thread, and return its future."""
    job = Future[T]()
    with _lock:
        if lane not in _lanes:
            # It is a daemon, where an executor's thread is not, so that quitting never waits for a job.
            Thread(target=_run_jobs, args=(lane,), daemon=True).start()
        _lanes.setdefault(lane, deque()).append((job, work))
    return job


def _run_jobs(lane: Hashable) -> None:
    while True:
        with _lock:
            if not _lanes[lane]:
                del _lanes[lane]
                return
            job, work = _lanes[lane].popleft()
        if job.set_running_or_notify_cancel():
            try:
                job.set_result(work())
            except Exception as error:
                job.set_exception(error)
