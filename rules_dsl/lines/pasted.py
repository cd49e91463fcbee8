"""The marks that a pasted list brings with it. They are blanked out, so that columns stay true."""

import re
from collections.abc import Sequence

from rules_dsl.traits import BUILT_IN
from rules_dsl.words import NUMBER_NAMES, stem

# A quoted message has this on every line, so it doesn't say where a sentence starts.
_QUOTE_MARKS = re.compile(r"[\s>]*>(?!=)")
_BULLET = r"[-*+–—](?=\s)|>(?!=)|[•◦▪‣·●○■□☐➤→]|\[[ xX]\]|-(?=[^\W\d])"
_NUMBER = r"(?:rule|no\.)\s*#?\s*\d+\b(?:\s*[.):–—-])?|\(?(?:\d{1,3}|[a-z]|[ivx]{1,4})(?:\.?\)|\.(?!\d))"
_CARD_WORD = rf"(?:{'|'.join(map(stem, (*sorted(BUILT_IN), *NUMBER_NAMES[2:11])))})(?:e?s)?\b"
_BEFORE_CARDS = rf"\d{{1,3}}\s*(?::|\s[–—-])(?=\s+(?:an? |the )?{_CARD_WORD})"
_MARKER = re.compile(rf"(?:\s*(?:{_BULLET}|{_NUMBER}|{_BEFORE_CARDS}))+", re.IGNORECASE)
# "7: say hi" is a rule about sevens, so these are markers only if the line makes no sense with them.
_MAYBE_A_MARKER = re.compile(r"\s*\d{1,3}(?:\s*[:–—-]|(?=\s+[A-Z]))")
_OUTSIDE_QUOTES = r'(?=(?:[^"“”]*["“”][^"“”]*["“”])*[^"“”]*$)'
_EMPHASIS = re.compile(
    rf"(?:\*{{2,3}}|`+|(?<!\w)_{{1,2}}(?=[^\W_])|(?<=[^\s_])_{{1,2}}(?!\w)){_OUTSIDE_QUOTES}"
)
_CARD_IN_ITALICS = re.compile(rf"(?<!\*)\*({_CARD_WORD})\*(?!\*){_OUTSIDE_QUOTES}", re.IGNORECASE)
_LAST_NUMBER = re.compile(r"\s*\d+\.\s*")
_RULED = re.compile(r"\s*(?:([-=_*~–—])(?:\s*\1){2,}|```\w*)\s*")
_GOES_ON = re.compile(
    r"\s*(\(|(on|onto|or|and|but|if|when|unless|until|except|for|to|with|in|after|before|even)\b)"
)
_WRAPS_AT = 60  # columns: a shorter line was ended on purpose


def versions(line: str) -> list[str]:
    """The ways to take a line, likeliest first. A single star may mark a gesture, or only italics."""
    clean = without_marks(line)
    unnumbered = _blank(_MAYBE_A_MARKER.match(clean), clean)
    return list(dict.fromkeys((clean, line, unnumbered, unnumbered.replace("*", " "))))


def without_marks(line: str) -> str:
    line = _EMPHASIS.sub(lambda mark: " " * len(mark[0]), _CARD_IN_ITALICS.sub(r" \1 ", line))
    return _blank(_MARKER.match(line), line)


def unquoted(line: str) -> str:
    return _blank(_QUOTE_MARKS.match(line), line)


def is_an_item(line: str) -> bool:
    return bool(_MARKER.match(_EMPHASIS.sub("", line)))


def is_ruled(line: str) -> bool:
    return bool(_RULED.fullmatch(line))


def runs_on(lines: Sequence[str], first: int, index: int, *, unfinished: bool) -> bool:
    """Whether a line may be more of the sentence that starts at `first`, which may be `unfinished` without it."""
    line, above = unquoted(lines[index]), unquoted(lines[index - 1]).rstrip()
    if not line.strip() or not above or is_an_item(line) or line.lstrip().startswith("#"):
        return False
    if _indent(line) > _indent(lines[first]) or _GOES_ON.match(line) or above.endswith(","):
        return True
    return (unfinished and above.endswith(":")) or (
        not line.lstrip()[0].isupper() and (unfinished or len(above) >= _WRAPS_AT)
    )


def hangs_from(lines: Sequence[str], first: int, index: int) -> bool:
    """Whether a line is laid out as more of a list's item: indented under it, or quoted along with it."""
    line = unquoted(lines[index])
    if not is_an_item(lines[first]) or lines[index - 1].rstrip().endswith((".", "!", ":", ";")):
        return False
    if _LAST_NUMBER.fullmatch(line):
        return _indent(line) > _indent(lines[first])
    return runs_on(lines, first, index, unfinished=line != lines[index])


def as_a_continuation(line: str) -> str:
    """Blank out the marks of a line that goes on from the one above. A lone "2." is then no list mark."""
    return unquoted(line) if _LAST_NUMBER.fullmatch(unquoted(line)) else without_marks(line)


def has_lines_under_it(lines: Sequence[str], index: int) -> bool:
    below = "".join(lines[index + 1 : index + 2])
    return lines[index].rstrip().endswith(":") or (
        bool(below.strip()) and _indent(below) > _indent(lines[index])
    )


def _indent(line: str) -> int:
    return len(line) - len(unquoted(line).lstrip())


def _blank(marker: re.Match[str] | None, line: str) -> str:
    return " " * marker.end() + line[marker.end() :] if marker else line
