"""The error that a bad rule raises, and helpers for wording errors: near misses and lists."""

import unicodedata
from collections.abc import Iterable, Sequence
from enum import Enum

from rules_dsl.tree import Place

_QUOTED_WIDTH = 72


class Missing(Enum):
    """What the parts of a line that were understood still lack."""

    TRIGGER = "when it happens"
    EFFECT = "what happens then"
    REST = "how the rest fits in"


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

    @property
    def offers(self) -> list[str]:
        """Whole lines that the fix suggests in place of this one. They are the ones that it indents."""
        return [line.strip() for line in self.fix.split("\n") if line.startswith("    ")]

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


def in_the_way(at: Place, word: str, left_out: str, rest: str) -> RuleError:
    return RuleError(f"I don't understand '{word}' here.", at, f"Without '{left_out}', it says:\n    {rest}")


def not_understood(at: Place, word: str, parts: Sequence[str], missing: Missing, honour: str) -> RuleError:
    fix = _understood(parts, missing)
    if parts and missing is Missing.EFFECT:
        fix += '\nPut words to say in "quotes", and a gesture between *stars*.'
    if honour:
        fix += f"\nIf only people can judge it, write:\n    {honour}"
    return RuleError(f"I don't understand '{word}' here.", at, fix)


def half_a_rule(at: Place, parts: Sequence[str], missing: Missing) -> RuleError:
    return RuleError("I can't make a whole rule of this.", at, _understood(parts, missing))


def _understood(parts: Sequence[str], missing: Missing) -> str:
    if quoted := [f"'{part}'" for part in parts if part]:
        return f"I understood {listed(quoted, 'and')}, but not {missing.value}."
    return "A rule says when something happens and what follows, or what may be played or said."


def a_setting(at: Place, setting: str) -> RuleError:
    fix = f"Change it in the game's settings, or with: --set {setting}"
    return RuleError("This is a setting of the game, not a rule.", at, fix)


def too_wordy(at: Place, limit: int) -> RuleError:
    problem = f"This line is too long for everyday English: the limit is {limit} words."
    return RuleError(problem, at, "Split it into several lines, or write it in the plain form.")


def needs_quotes(at: Place, quoted: str) -> RuleError:
    return RuleError(
        "I can't tell what is to be said.", at, f"If it is these very words, write:\n    {quoted}"
    )


def loose_end(at: Place) -> RuleError:
    problem = "I can't tell whether the second 'if' belongs to the first sentence."
    return RuleError(problem, at, "Write each rule in full, on a line of its own.")


def unclear_exception(at: Place) -> RuleError:
    problem = "I can't tell whether the exception is to all of this, or only to its last part."
    return RuleError(problem, at, "Put it first, or give the last part a sentence of its own.")


def as_well_or_instead(at: Place) -> RuleError:
    problem = "I can't tell whether the second phrase takes the place of the first."
    return RuleError(problem, at, "End with 'instead', or with 'as well'.")


def two_readings(at: Place, readings: Sequence[str]) -> RuleError:
    choices = "\nor\n".join(f"    {reading}" for reading in readings)
    return RuleError("This can be read in more than one way.", at, f"Which do you mean?\n{choices}")
