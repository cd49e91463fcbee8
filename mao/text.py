"""Keeps what people type from being anything but text."""

import unicodedata

from rules_dsl.errors import is_hidden


def harmless(text: str) -> str:
    """One line of text with no control, bidirectional or zero-width characters."""
    if text.isascii() and text.isprintable():
        return text
    spaced = (" " if char.isspace() else char for char in unicodedata.normalize("NFC", text))
    return "".join(char for char in spaced if not is_hidden(char))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
