"""Cleans up the text that people type, and words it for messages."""

import re
import unicodedata

from rules_dsl.errors import is_hidden

_LONGEST_QUOTE = 80
# East Asian keyboards send a double-width twin of each ASCII character.
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_SEAT_OR_COMMAND = re.compile(r"(\d+\s*$|[^:：]{1,20}[:：])?\s*([/／]\S*)?")


def sanitised(text: str) -> str:
    """Return a text as one line, without control, bidirectional or zero-width characters."""
    if text.isascii() and text.isprintable():
        return text
    spaced = (" " if char.isspace() else char for char in unicodedata.normalize("NFC", text))
    return "".join(char for char in spaced if not is_hidden(char))


def narrow(text: str) -> str:
    """Replace full-width characters with their ASCII twins: `７ｈ` becomes `7h`."""
    return text.translate(_FULL_WIDTH)


def with_narrow_start(line: str) -> str:
    """Convert a full-width seat or command at the start of a line to ASCII. Speech stays as it was typed."""
    return _SEAT_OR_COMMAND.sub(lambda start: narrow(start[0]), line, count=1)


def excerpt(text: str) -> str:
    """Shorten and clean what somebody typed, so that a message can quote it."""
    return sanitised(text[:_LONGEST_QUOTE]) + ("…" if len(text) > _LONGEST_QUOTE else "")


def counted(number: int, noun: str) -> str:
    """Write a number with its noun: `1 card`, `3 cards`."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"
