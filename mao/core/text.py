"""Cleans up the text that people type, and words it for messages."""

import re
import unicodedata

from rules_dsl.errors import is_hidden

# Every symbol that the program draws, under the character that stands in for it.
_SYMBOLS = {
    "C": "♣",
    "D": "♦",
    "H": "♥",
    "S": "♠",
    "J": "♞",
    "Q": "♛",
    "K": "♚",
    "-": "─━·–",
    "=": "═",
    "|": "│▮",
    "+": "╭╮╰╯┻✓",
    "#": "█▜▛",
    ":": "░",
    "_": "▄",
    ".": "…",
    "<": "←↺◂",
    ">": "→↻▸",
    "^": "↑▲",
    "v": "↓",
    "x": "✗",
    "*": "★",
    '"': "“”▀",
    "'": "‘’",
}
ASCII_LOOKALIKES = {ord(symbol): plain for plain, symbols in _SYMBOLS.items() for symbol in symbols}
_LONGEST_QUOTE = 80
# East Asian keyboards send a double-width twin of each ASCII character.
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_SEAT_OR_COMMAND = re.compile(r"(\d+\s*$|[^:：]{1,20}[:：])?\s*([/／]\S*)?")


def harmless(text: str) -> str:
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


def brief(text: str) -> str:
    """Shorten and clean what somebody typed, so that a message can quote it."""
    return harmless(text[:_LONGEST_QUOTE]) + ("…" if len(text) > _LONGEST_QUOTE else "")


def counted(number: int, noun: str) -> str:
    """Write a number with its noun: `1 card`, `3 cards`."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def width(text: str) -> int:
    """Measure a text in terminal columns."""
    if text.isascii():
        return len(text)
    from prompt_toolkit.utils import get_cwidth  # slow to import, and plain mode seldom needs it

    return get_cwidth(text)


def clipped(text: str, columns: int) -> str:
    """Cut a text to fit so many columns, ending it with an ellipsis if any is lost."""
    if width(text) <= columns:
        return text
    text = text[: max(columns * 2, 0)]
    while text and width(text) >= columns:
        text = text[:-1]
    return f"{text}…" if columns > 0 else ""


def padded(text: str, columns: int) -> str:
    """Cut or pad a text to exactly so many columns."""
    text = clipped(text, columns)
    return text + " " * (columns - width(text))


def wrapped(text: str, columns: int) -> list[str]:
    """Wrap a text to so many terminal columns. If the first line is indented, later ones hang further in."""
    indent = " " * min(len(text) - len(text.lstrip()), columns // 2)
    if width(text) <= columns:
        return [text]
    lines = [indent]
    for word in text.split():
        if lines[-1].strip() and width(lines[-1] + word) > columns:
            lines.append(f"{indent}  " if indent else "")
        for char in word:
            if width(lines[-1] + char) > columns:
                lines.append("")
            lines[-1] += char
        lines[-1] += " "
    return [line.rstrip() for line in lines]
