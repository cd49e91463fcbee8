"""Slow work runs here, so that keys and phones are answered meanwhile.

There is one worker, so jobs run in order and never beside each other. A job only works something out. It never
changes the match or its save: whoever started it does that, with the result.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

_worker = ThreadPoolExecutor(max_workers=1)


def start(work: Callable[[], T]) -> Future[T]:
    return _worker.submit(work)
