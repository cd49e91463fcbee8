"""Makes the standard streams behave alike on every system, and wherever they lead."""

import io
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

_A_FELT_WAIT = 1.5


def prepare() -> None:
    """Replace closed streams with the null device, and make files and pipes UTF-8, even on Windows."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")


def abandon_output() -> None:
    """Discard all further output after a failed write, which Python would retry on exit and complain about."""
    sys.stdout = sys.stderr = io.StringIO()


def complain(error: Exception | str) -> None:
    """Print an error to stderr, without control characters."""
    from mao.core.text import sanitised

    click.echo("\n".join(map(sanitised, str(error).split("\n"))), err=True)


@contextmanager
def reporting_progress() -> Iterator[None]:
    """Say now and then how far the reading of a long rule file has got."""
    from rules_dsl.lines.page import on_progress

    last_told = time.monotonic()

    def tell(line: int, lines: int) -> None:
        nonlocal last_told
        if time.monotonic() - last_told > _A_FELT_WAIT:
            click.echo(f"Reading the rules: line {line:,} of {lines:,}…", err=True)
            last_told = time.monotonic()

    token = on_progress.set(tell)
    try:
        yield
    finally:
        on_progress.reset(token)
