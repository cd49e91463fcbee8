"""The error that a bad rule raises, and helpers for wording errors: near misses and lists."""

import unicodedata
from collections.abc import Iterable, Sequence

from rules_dsl.tree import Place

_QUOTED_WIDTH = 72


class RuleError(Exception):
    """A rule that can't be accepted. Its text quotes the line and shows the fix."""

    def __init__(
        self,
        problem: str,
        at: Place,
        fix: str = "",
        *,
        meant: str | None = None,
        quotes_the_rule: bool = True,
    ) -> None:
        super().__init__(problem)
        self.problem = problem
        self.fix = fix
        self.meant = meant  # the word that a misspelling is nearest to
        self.quotes_the_rule = quotes_the_rule  # or the problem and its fix can be shown without spoiling it
        self.line, self.column = at
        self.source = ""
        self.quoted = ""
        self.others: list[RuleError] = []  # the bad lines after this one

    def __str__(self) -> str:
        place = f"line {self.line}, column {self.column}"
        start = max(0, self.column - _QUOTED_WIDTH + 12)
        quoted = "".join(" " if is_hidden(char) else char for char in self.quoted)
        before = quoted[start : self.column - 1]
        indent = sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in before)
        lines = [
            f"{self.source}, {place}: {self.problem}"
            if self.source
            else f"{place.capitalize()}: {self.problem}",
            f"    {quoted[start : start + _QUOTED_WIDTH]}".rstrip(),
            f"    {' ' * indent}^",
            self.fix,
        ]
        return "\n\n".join(["\n".join(filter(None, lines)), *map(str, self.others)])


def is_hidden(char: str) -> bool:
    """Whether a character is a control, bidirectional or zero-width one, which must never reach a terminal."""
    return unicodedata.category(char) in {"Cc", "Cf", "Cs", "Zl", "Zp"}


def near_misses(word: str, known: Iterable[str]) -> list[str]:
    """List the known words that this one could be a slip for, likeliest first."""
    from rapidfuzz.distance import OSA  # only mistakes pay for this import

    word = word.casefold()
    allowed = max(min(len(word) // 3, 3), len(word) > 1)
    distances = sorted((OSA.distance(word, other.casefold()), other) for other in known)
    return [other for distance, other in distances if distance <= allowed]


def near_miss(word: str, known: Iterable[str]) -> str | None:
    return next(iter(near_misses(word, known)), None)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    nearest = near_miss(word, known)
    return f"Did you mean '{nearest}'?" if nearest else ""


def listed(items: Sequence[str], last: str = "or") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)
