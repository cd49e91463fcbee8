"""Colours a line as it is typed. It goes word by word, so it needs no rule that parses."""

import re
from itertools import groupby

from rules_dsl.traits import BUILT_IN
from rules_dsl.words import NUMBER_NAMES, RANKS, stem

_RUN = re.compile(
    r"""(?P<comment>\#.*)
      | (?P<phrase>["“„«][^"“”»]*["“”»]? | (?<!\w)['‘](?:[^'’]|['’](?=\w))*['’](?!\w)
                 | \*[^\W\d][^*"]*(?<!\s)\*)
      | (?P<word>\w+(?:['’]\w+)*)
      | .""",
    re.VERBOSE | re.DOTALL,
)
_KEYWORD_LIST = """
    rule when whenever if unless and or not only must may nobody counter flag remember kind list played drawn
    say do skip reverse draw owe name swap give pass miss show discard add subtract set forget penalised count
"""
_KEYWORDS = frozenset(map(stem, _KEYWORD_LIST.split()))
_CARD_WORDS = frozenset(map(stem, BUILT_IN))
_BEFORE_A_RANK = ("a", "the", "any", "red", "black")


def highlight(line: str) -> list[tuple[str, str]]:
    """Runs of (role, text) that join to the line: keyword, card, phrase, number, comment, or no role."""
    runs = []
    before = ""
    for found in _RUN.finditer(line):
        role = found.lastgroup or ""
        if role == "word":
            word = found[0].casefold()
            role, before = _role(word, before), stem(word)
        runs.append((role, found[0]))
    return [(role, "".join(text for _, text in same)) for role, same in groupby(runs, key=lambda run: run[0])]


def _role(word: str, before: str) -> str:
    root = stem(word)
    digits = str(NUMBER_NAMES.index(root)) if root in NUMBER_NAMES else root
    if digits.isdigit():
        # `a 2` and `2s` are cards, where `2 cards` is an amount.
        return "card" if digits in RANKS and (before in _BEFORE_A_RANK or root != word) else "number"
    if root in _CARD_WORDS:
        return "card"
    return "keyword" if root in _KEYWORDS else ""
