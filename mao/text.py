"""Keeps what people type from being anything but text."""

import unicodedata

from rules_dsl.errors import is_hidden

_LONGEST_QUOTE = 80


def harmless(text: str) -> str:
    """One line of text with no control, bidirectional or zero-width characters."""
    if text.isascii() and text.isprintable():
        return text
    spaced = (" " if char.isspace() else char for char in unicodedata.normalize("NFC", text))
    return "".join(char for char in spaced if not is_hidden(char))


def brief(text: str) -> str:
    """As much of what somebody typed as a message should quote."""
    return harmless(text[:_LONGEST_QUOTE]) + "…" * (len(text) > _LONGEST_QUOTE)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
