"""What the terminal can do."""

import os
import sys

from mao.saves.preferences import Preferences


def is_full_screen() -> bool:
    """Whether input and output are both a terminal that can show the full-screen console."""
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def needs_ascii(preferences: Preferences) -> bool:
    """Whether ASCII has been asked for, or is all that the terminal can show.

    Python writes UTF-8 even under the C locale, so the locale is asked as well as the encoding.
    """
    environ = os.environ
    chosen = environ.get("LC_CTYPE", "").removeprefix("C.UTF-8")  # Python itself sets that one
    locale = environ.get("LC_ALL") or chosen or environ.get("LANG") or "utf"
    encodings = (locale, sys.stdout.encoding or "utf")
    is_unicode = all("utf" in each.lower() for each in encodings)
    return preferences.ascii or environ.get("TERM", "").startswith("vt") or not is_unicode
