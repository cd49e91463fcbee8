"""Puts words that matter into the known wordings, to find out whether the reader passes over any."""

import re
from collections.abc import Iterator
from pathlib import Path

from rules_dsl import RuleError, parse

CLAUSES = [
    "unless there are 7 players",
    "if the dealer has 9 cards",
    "until someone says kumquat",
    "on Tuesdays",
    "for the loser",
    "because the dealer must yodel",
    "and everyone yodels",
]
DENIALS = ["not"]
SENTENCES = [". Everyone yodels.", ". Nobody may say kumquat.", ". That is doubled for bots."]
INSERTIONS = [CLAUSES, DENIALS, SENTENCES]


def known_wordings() -> Iterator[tuple[str, str]]:
    """Yield each wording under wordings/, with its read-back."""
    for path in sorted(Path(__file__).parent.glob("wordings/*.txt")):
        for paragraph in path.read_text(encoding="utf-8").split("\n\n")[1:]:
            typed, *plain = paragraph.splitlines()
            yield typed, "\n".join(line.removeprefix("= ") for line in plain)


def joints(typed: str) -> list[int]:
    """Return the places between words and at both ends, but for those inside quotes or stars."""
    masked = re.sub(r'"[^"]*"|\*+[^*]*\*+|(?<!\w)\'[^\']*\'', lambda found: "x" * len(found[0]), typed)
    return [0, *(found.start() for found in re.finditer(" ", masked)), len(typed.rstrip(".!?"))]


def with_words(typed: str, joint: int, words: str) -> str:
    return f"{typed[:joint]} {words} {typed[joint:]}".replace(" .", ".").lstrip(". ")


def is_passed_over(typed: str, longer: str) -> bool:
    """Whether the longer line is read with no question, and as the same rule under the same name."""
    if re.search("not +even", longer) and "not even" not in typed:
        return False  # after a ban, it means what "even" does
    try:
        return parse(longer) == parse(typed)
    except RuleError:
        return False
