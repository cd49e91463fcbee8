"""Slow work runs here, so that keys and phones are answered meanwhile.

Each lane has one worker, so its jobs run in order and never beside each other. A job only works something out.
It never changes the match or its save: whoever started it does that, with the result.
"""

from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")
_Jobs = SimpleQueue[tuple[Future[Any], Callable[[], Any]]]


def start(work: Callable[[], T], lane: str = "table") -> Future[T]:
    """Queue work on a lane's background thread, and return its future."""
    job = Future[T]()
    _queue(lane).put((job, work))
    return job


@cache
def _queue(_lane: str) -> _Jobs:
    """Return a lane's queue, starting its worker on first use.

    The worker is a daemon, where an executor's is not, so that quitting never waits for a job.
    """
    jobs = _Jobs()
    Thread(target=_run_jobs, args=(jobs,), daemon=True).start()
    return jobs


def _run_jobs(jobs: _Jobs) -> None:
    while True:
        job, work = jobs.get()
        if job.set_running_or_notify_cancel():
            try:
                job.set_result(work())
            except Exception as error:
                job.set_exception(error)
