"""Loads the grammar in `wordings/`.

A name at the margin is followed by its wordings, one to a line, each with its translation after `=>`:

    swap with <player> [again] => ~ swaps hands with <player>

    word         that word, singular or plural; 'word is that spelling alone, and a/b is either word
    verb*        any form of a regular verb
    <name>       any wording of that name; <name2> is a second one, and a repeated name must mean the same
    (a b | c)    a choice; in square brackets, it may be left out

In a translation, <name> is what that part meant, and <name|text> falls back on the text. With no
translation, a wording means what its parts do. A long wording runs on, further indented.

A translation may end in riders, such as `@if <test>`. They belong to the whole sentence, and reach it from any
part, even one that the translation leaves out. `riders/rider.py` lists them.
"""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rules_dsl.everyday.inflection import forms
from rules_dsl.everyday.riders.rider import Rider, Role
from rules_dsl.words import NUMBER_NAMES, stem

_RUN_ON = re.compile(r"\n {8}")
_SYMBOL = re.compile(r"<[^>]+>|[][()|]|[^][()|\s]+")


@dataclass(frozen=True)
class Literal:
    words: frozenset[str]  # stems, and exact spellings after an apostrophe


@dataclass(frozen=True)
class Part:
    name: str
    label: str


@dataclass(frozen=True, eq=False)
class Choice:
    options: tuple["Option", ...]


Step = Literal | Part | Choice
Option = tuple[Step, ...]


@dataclass(frozen=True)
class Wording:
    pattern: Choice
    translation: str | None
    riders: tuple[Rider, ...]


@cache
def grammar() -> dict[str, list[Wording]]:
    wordings: dict[str, list[Wording]] = {}
    for path in sorted(Path(__file__).with_name("wordings").glob("*.txt")):
        for line in _RUN_ON.sub(" ", path.read_text(encoding="utf-8")).splitlines():
            if not line.strip() or line.lstrip().startswith("#"):
                continue
            if not line.startswith(" "):
                current = wordings[line.removesuffix(":")] = []
                continue
            current.append(_wording(line))
    return wordings


def _wording(line: str) -> Wording:
    pattern, arrow, meaning = line.partition(" => ")
    translation, *noted = meaning.split("@")
    riders = tuple(Rider(Role(role), words) for role, _, words in (each.partition(" ") for each in noted))
    return Wording(_choice(deque(_SYMBOL.findall(pattern))), translation if arrow else None, riders)


def _choice(symbols: deque[str]) -> Choice:
    """Takes symbols up to the closing bracket, or to the end."""
    options: list[list[Step]] = [[]]
    while symbols and (symbol := symbols.popleft()) != ")":
        if symbol == "]":
            options.append([])
            break
        if symbol == "|":
            options.append([])
        else:
            options[-1].append(_choice(symbols) if symbol in "([" else _single(symbol))
    return Choice(tuple(map(tuple, options)))


@cache
def _single(symbol: str) -> Literal | Part:
    if symbol.startswith("<"):
        return Part(symbol[1:-1].removesuffix("2"), symbol[1:-1])
    words = symbol.split("/")
    stems = [stem(word.removesuffix("*")) for word in words if word[0] != "'"]
    inflected = [f"'{form}" for word in words if word[-1] == "*" for form in forms(word[:-1])]
    return Literal(frozenset((*stems, *inflected, *(word for word in words if word[0] == "'"))))


@cache
def vocabulary() -> frozenset[str]:
    """The stem of every word in the grammar."""
    patterns = [wording.pattern for wordings in grammar().values() for wording in wordings]
    return frozenset((*NUMBER_NAMES[:21], *(word for pattern in patterns for word in _stems(pattern))))


def _stems(choice: Choice) -> Iterator[str]:
    for option in choice.options:
        for step in option:
            if isinstance(step, Literal):
                yield from (word for word in step.words if word[0] != "'")
            elif isinstance(step, Choice):
                yield from _stems(step)
