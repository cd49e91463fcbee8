"""Keeps what people type from being anything but text."""

import unicodedata

from rules_dsl.errors import is_hidden

ASCII_LOOKALIKES = str.maketrans(
    "♣♦♥♠─━═│╭╮╰╯▮▒█▀▄·…←→↑↓↻↺▸◂✓✗★“”‘’–", "CDHS--=|++++|###_-.<>^v><><+x*\"\"''-"
)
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


def width(text: str) -> int:
    """In terminal columns."""
    return len(text) if text.isascii() else sum(map(_columns, text))


def clipped(text: str, columns: int) -> str:
    if width(text) <= columns:
        return text
    text = text[: max(columns * 2, 0)]
    while text and width(text) >= columns:
        text = text[:-1]
    return text + "…" * (columns > 0)


def padded(text: str, columns: int) -> str:
    text = clipped(text, columns)
    return text + " " * (columns - width(text))


def wrapped(text: str, columns: int) -> list[str]:
    """Like `textwrap.wrap`, but by columns, and later lines hang a little further in than an indented first."""
    indent = " " * min(len(text) - len(text.lstrip()), columns // 2)
    if width(text) <= columns:
        return [text]
    lines = [indent]
    for word in text.split():
        if lines[-1].strip() and width(lines[-1] + word) > columns:
            lines.append(indent + "  " * bool(indent))
        for char in word:
            if width(lines[-1] + char) > columns:
                lines.append("")
            lines[-1] += char
        lines[-1] += " "
    return [line.rstrip() for line in lines]


def _columns(char: str) -> int:
    if unicodedata.category(char) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(char) in "WF" else 1
