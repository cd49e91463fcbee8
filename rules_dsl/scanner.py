"""Cuts a line into words, and the words into pieces that are parsed one by one."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rules_dsl import errors, syntax_errors
from rules_dsl.tree import Place
from rules_dsl.words import stem

# One character for one, so that columns stay true.
_STRAIGHT = str.maketrans("“”„«»‘’−–", '"""""\'\'--')
# Some scripts and emoji can't be written without these.
_JOINERS = "\u200c\u200d"
_WORD = re.compile(
    r"""(?P<numbered>(?<=[^\s.;!?]\ )\#\d+\b) | (?P<comment>\#.*)
      | "(?P<phrase>[^"]*)"
      | (?<!\w)'(?P<single>(?:[^']|'(?=\w))*)'(?!\w)
      | (?P<open>")
      | \w+(?:'\w+)* | [<>!=]= | \S""",
    re.VERBOSE,
)


class Word(NamedTuple):
    text: str
    at: Place
    quoted: bool = False

    @property
    def spelling(self) -> str:
        return "" if self.quoted else self.text.casefold()

    @property
    def stem(self) -> str:
        return stem(self.spelling)

    @property
    def end(self) -> Place:
        return Place(self.at.line, self.at.column + len(self.text) + 2 * self.quoted)


def scan(line: str, start: Place, *, numbered: bool = False) -> list[Word]:
    """Split a line into words, up to its comment. A quoted phrase is one word, and if `numbered`, so is "#1"."""
    words = []
    for found in _WORD.finditer(_plain(line, start)):
        at = Place(start.line, start.column + found.start())
        if found["comment"] or (found["numbered"] and not numbered):
            break
        if found["open"]:
            raise syntax_errors.unclosed_quote(at)
        if found["single"] is not None:
            words.append(Word(found["single"].replace('"', "'"), at, quoted=True))
        elif found["phrase"] is not None:
            words.append(Word(found["phrase"], at, quoted=True))
        else:
            words.append(Word(found[0], at))
    return words


def as_typed(words: Sequence[Word]) -> str:
    gaps = ["", *("" if word.at == before.end else " " for before, word in pairwise(words))]
    return "".join(gap + word.text for gap, word in zip(gaps, words, strict=True))


def pieces(words: Sequence[Word]) -> list[list[Word]]:
    """Cut after each colon, and at each semicolon and full stop."""
    cut: list[list[Word]] = [[]]
    for word in words:
        if word.spelling not in (";", "."):
            cut[-1].append(word)
        if word.spelling in (";", ".", ":"):
            cut.append([])
    return [piece for piece in cut if piece]


def _plain(line: str, start: Place) -> str:
    if line.isascii() and line.isprintable():
        return line
    line = "".join(" " if char == "\t" or unicodedata.category(char) == "Zs" else char for char in line)
    for offset, char in enumerate(line):
        if errors.is_hidden(char) and char not in _JOINERS:
            raise syntax_errors.hidden_character(Place(start.line, start.column + offset), char)
    return line.translate(_STRAIGHT)
