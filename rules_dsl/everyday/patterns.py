"""Loads the patterns in `wordings/`.

A name at the margin is followed by its patterns, one to a line, each with its template after `=>`:

    swap with <player> [again] => ~ swaps hands with <player>

    word         that word, singular or plural; 'word is that spelling alone, and a/b is either word
    verb*        any form of a regular verb
    <name>       any pattern of that name; <name2> is a second one, and a repeated name must mean the same
    !<name>      takes no words, and fails where that name would match
    (a b | c)    a choice; in square brackets, it may be left out

A long pattern runs on, further indented. `templates.py` describes templates. Those of a name that is marked
`(words)` give words for other templates to use, such as "suit" or "is at least 3", instead of nodes.
"""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rules_dsl.everyday.templates import Template
from rules_dsl.words import NUMBER_NAMES, stem

_RUN_ON = re.compile(r"\n {8}")
_SYMBOL = re.compile(r"!?<[^>]+>|[][()|]|[^][()|\s]+")


@dataclass(frozen=True)
class Literal:
    words: frozenset[str]  # stems, and exact spellings after an apostrophe


@dataclass(frozen=True)
class Part:
    name: str
    label: str
    is_denied: bool = False


@dataclass(frozen=True, eq=False)
class Choice:
    options: tuple["Option", ...]


Step = Literal | Part | Choice
Option = tuple[Step, ...]


@dataclass(frozen=True)
class Wording:
    pattern: Choice
    template: Template


@cache
def grammar() -> dict[str, list[Wording]]:
    wordings: dict[str, list[Wording]] = {}
    for path in sorted(Path(__file__).with_name("wordings").glob("*.txt")):
        for line in _RUN_ON.sub(" ", path.read_text(encoding="utf-8")).splitlines():
            if not line.strip() or line.lstrip().startswith("#"):
                continue
            if not line.startswith(" "):
                current = wordings[line.removesuffix(":").removesuffix(" (words)")] = []
                gives_words = line.endswith("(words):")
                continue
            pattern, arrow, text = line.partition(" =>")
            template = Template(text if arrow else None, gives_words)
            current.append(Wording(_choice(deque(_SYMBOL.findall(pattern))), template))
    return wordings


def forms(verb: str) -> tuple[str, ...]:
    """Return the forms of a regular verb, and more forms than English has, which does no harm."""
    roots = (verb.removesuffix("e"), verb + verb[-1], verb.removesuffix("y") + "i")
    return (verb, f"{verb}s", *(root + ending for root in roots for ending in ("es", "ed", "ing")))


def _choice(symbols: deque[str]) -> Choice:
    """Take symbols up to the closing bracket, or to the end."""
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
    if symbol.endswith(">"):
        label = symbol.strip("!<>")
        return Part(label.removesuffix("2"), label, symbol[0] == "!")
    words = symbol.split("/")
    stems = [stem(word.removesuffix("*")) for word in words if word[0] != "'"]
    inflected = [f"'{form}" for word in words if word[-1] == "*" for form in forms(word[:-1])]
    return Literal(frozenset((*stems, *inflected, *(word for word in words if word[0] == "'"))))


@cache
def vocabulary() -> frozenset[str]:
    """Return the stem of every word in the grammar."""
    patterns = [wording.pattern for wordings in grammar().values() for wording in wordings]
    return frozenset((*NUMBER_NAMES[:21], *(word for pattern in patterns for word in _stems(pattern))))


def _stems(choice: Choice) -> Iterator[str]:
    for option in choice.options:
        for step in option:
            if isinstance(step, Literal):
                yield from (word for word in step.words if word[0] != "'")
            elif isinstance(step, Choice):
                yield from _stems(step)
