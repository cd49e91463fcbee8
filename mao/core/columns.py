"""Fits text to a terminal: widths in columns, and ASCII stand-ins for symbols."""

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
    "<": "←↺◂«",
    ">": "→↻▸»",
    "^": "↑▲",
    "v": "↓",
    "x": "✗",
    "*": "★",
    '"': "“”▀",
    "'": "‘’",
}
ASCII_LOOKALIKES = {ord(symbol): plain for plain, symbols in _SYMBOLS.items() for symbol in symbols}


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
