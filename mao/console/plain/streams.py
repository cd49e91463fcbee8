"""Plain mode's input and output, a line at a time."""

import io
import json
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from colorama import just_fix_windows_console

from mao.console.capabilities import is_full_screen, needs_ascii
from mao.core.cards import in_words
from mao.core.columns import ASCII_LOOKALIKES
from mao.core.text import sanitised, with_narrow_start
from mao.evening.prompts import Quit
from mao.saves.preferences import Preferences

# Longer than any line that is accepted, so that one too long is still seen to be.
_MOST_READ = 10_000
_ENTER_ALTERNATE_SCREEN, _LEAVE_ALTERNATE_SCREEN = "\x1b[?1049h\x1b[2J\x1b[H", "\x1b[2J\x1b[?1049l"


class Streams:
    """Reads lines from stdin and prints lines to stdout, as the display preferences ask."""

    def __init__(self) -> None:
        self.preferences = Preferences.load()
        self._unread: str | None = None
        self._has_read = False
        self.is_private = False
        # Without this, Windows would print the codes that wipe a secret, and not obey them.
        just_fix_windows_console()

    def say(self, *lines: str) -> None:
        """Print lines, without control characters."""
        lookalikes = ASCII_LOOKALIKES if needs_ascii(self.preferences) else {}
        for line in (part for each in lines for part in each.split("\n")):
            text = sanitised(in_words(line) if self.preferences.words else line)
            print(text.translate(lookalikes))
        sys.stdout.flush()

    def say_in_private(self, *lines: str) -> None:
        """Show one player something, and on a terminal wipe it once they have read it."""
        with self.in_private():
            self.say(*lines)
            while is_full_screen():
                self.say("Enter wipes this.")
                if not self.ask():
                    return

    def ask(self) -> str:
        """Read the next line. Raises `Quit` at `/quit` or the end of input."""
        line, self._unread = self._unread, None
        if line is None:
            line = self._read()
        if line.rpartition(":")[2].strip().lower() == "/quit":
            raise Quit
        return line

    def _read(self) -> str:
        if sys.stdin.isatty():
            _write("> ")
        elif not self._has_read:
            _detect_input_encoding()
        self._has_read = True
        line = rest = sys.stdin.readline(_MOST_READ)
        while len(rest) == _MOST_READ and not rest.endswith("\n"):
            rest = sys.stdin.readline(_MOST_READ)
        if not line:
            raise Quit
        # A Tab stays, since it asks for a phrase to be completed.
        return with_narrow_start(line.replace("\ufeff", "").strip(" \r\n"))

    def peek(self) -> str:
        """Return the next line without consuming it, or an empty string at the end of input."""
        with suppress(Quit):
            self._unread = self._read() if self._unread is None else self._unread
        return self._unread or ""

    def unread(self, line: str) -> None:
        """Push a line back, for the next `ask` to return."""
        self._unread = line

    @contextmanager
    def in_private(self) -> Iterator[None]:
        """Keep what is shown and typed within it out of a terminal's scrollback, and wipe it afterwards."""
        was_private, self.is_private = self.is_private, True
        wipes = not was_private and is_full_screen()
        if wipes:
            _write(_ENTER_ALTERNATE_SCREEN)
            _at_ctrl_z(_wipe_and_suspend)
        try:
            yield
        finally:
            self.is_private = was_private
            if wipes:
                _at_ctrl_z(signal.SIG_DFL)
                _write(_LEAVE_ALTERNATE_SCREEN)


def _write(text: str) -> None:
    print(text, end="", flush=True)


def _detect_input_encoding() -> None:
    """Detect which UTF stdin is in, as JSON does, since PowerShell writes its files in UTF-16."""
    stdin = sys.stdin
    if isinstance(stdin, io.TextIOWrapper) and isinstance(stdin.buffer, io.BufferedReader):
        stdin.reconfigure(encoding=json.detect_encoding(stdin.buffer.peek()), errors="replace")


def _at_ctrl_z(handler: Callable[..., None] | signal.Handlers) -> None:
    if sys.platform != "win32":
        signal.signal(signal.SIGTSTP, handler)


def _wipe_and_suspend(*_: object) -> None:
    _write(_LEAVE_ALTERNATE_SCREEN)
    signal.raise_signal(signal.SIGSTOP)
    _write(f"{_ENTER_ALTERNATE_SCREEN}This is still private. Type your line again.\n> ")
