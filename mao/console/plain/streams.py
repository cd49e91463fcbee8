"""Streams in and lines out."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from mao.console.capabilities import is_full_screen, needs_ascii
from mao.console.screen import Quit
from mao.core.text import ASCII_LOOKALIKES, harmless

# Longer than any line that is accepted, so that one too long is still seen to be.
_MOST_READ = 10_000
_SCRATCH_SCREEN, _BACK_AGAIN = "\x1b[?1049h\x1b[2J\x1b[H", "\x1b[2J\x1b[?1049l"


class Streams:
    def __init__(self) -> None:
        self._lookalikes = ASCII_LOOKALIKES if needs_ascii() else {}
        self._unread: str | None = None

    def say(self, *lines: str) -> None:
        for line in (part for each in lines for part in each.split("\n")):
            print(harmless(line).translate(self._lookalikes))
        sys.stdout.flush()

    def ask(self) -> str:
        """Raises `Quit` at `/quit` or the end of input."""
        line, self._unread = self._unread, None
        if line is None:
            if sys.stdin.isatty():
                print("> ", end="", flush=True)
            line = rest = sys.stdin.readline(_MOST_READ)
            while len(rest) == _MOST_READ and not rest.endswith("\n"):
                rest = sys.stdin.readline(_MOST_READ)
            if not line:
                raise Quit
        if line.rpartition(":")[2].strip().lower() == "/quit":
            raise Quit
        return line.replace("\ufeff", "").strip()

    def unread(self, line: str) -> None:
        self._unread = line

    @contextmanager
    def in_private(self, private: bool = True) -> Iterator[None]:
        """On a terminal, what is shown and typed here is wiped afterwards, and never reaches the scrollback."""
        wipe = private and is_full_screen()
        print((_SCRATCH_SCREEN if wipe else ""), end="", flush=True)
        try:
            yield
        finally:
            print((_BACK_AGAIN if wipe else ""), end="", flush=True)
