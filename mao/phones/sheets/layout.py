"""Prompts as the page draws them. Their lines are laid out for a terminal, so here they are given back a structure."""

import re
from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from itertools import groupby
from typing import Any, NamedTuple, assert_never

from mao.core.text import harmless
from mao.evening.prompts import Ask, Busy, Choose, Read

Json = dict[str, Any]

_GAP = re.compile(r" {2,}")
# A line that starts so far in has nothing in its first column.
_EMPTY_CELL = " " * 12


class Mood(StrEnum):
    GOOD = "good"
    BAD = "bad"
    PLAIN = "plain"


class Reading(NamedTuple):
    """What is made of a field's text as it is typed. `offers` are whole texts to put in its place, by label."""

    mood: Mood = Mood.PLAIN
    lines: Sequence[str] = ()
    offers: Mapping[str, str] = {}


class Write(NamedTuple):
    """A prompt that only phones have. The answer is the text, or the place of one of the options below it."""

    title: str
    lines: Sequence[str]
    start: str
    hint: str
    submit: str
    options: Sequence[str]
    read: Callable[[str], Reading] = lambda _: Reading()
    long: bool = False


Shown = Choose | Read | Ask | Busy | Write


def options_of(prompt: Shown) -> Sequence[str]:
    match prompt:
        case Choose() | Write():
            return prompt.options
        case Read():
            return ["Go on"]
        case Ask() | Busy():
            return []
    assert_never(prompt)


def sheet(number: int, prompt: Shown, typed: str = "") -> Json:
    """See `Sheet`, in page/state.d.ts."""
    field, pictured = None, prompt.cards if isinstance(prompt, Choose | Read) else ()
    if isinstance(prompt, Write):
        field = {"text": typed, "hint": prompt.hint, "submit": prompt.submit, "long": prompt.long}
    return {
        "id": number,
        "title": prompt.text if isinstance(prompt, Busy) else prompt.title,
        "cards": [{"code": card.code, "caption": caption} for card, caption in pictured],
        "blocks": [] if isinstance(prompt, Busy) else blocks(prompt.lines),
        "options": [
            {"option": place, "label": label.strip(), "votes": [], "chosen": False}
            for place, label in enumerate(options_of(prompt))
        ],
        "way_back": prompt.escape if isinstance(prompt, Choose) else None,
        "field": field,
        "reading": None,
        "busy": isinstance(prompt, Busy),
        "private": False,
        "may_answer": True,
        "note": "",
    }


def reading_of(reading: Reading) -> Json:
    offers = [{"label": label, "line": text} for label, text in reading.offers.items()]
    return {"mood": reading.mood, "blocks": blocks(reading.lines), "offers": offers}


def blocks(lines: Sequence[str]) -> list[Json]:
    """Lines in columns are a table, indented ones are items, and the line above an item is its heading."""
    found: list[Json] = []
    plain = [harmless(part).rstrip() for line in lines for part in line.split("\n")]
    for in_columns, run in groupby(plain, _is_a_row):
        found += (_table if in_columns else _prose)(list(run))
    return found


def _is_a_row(line: str) -> bool:
    return line.startswith(_EMPTY_CELL) or bool(_GAP.search(line.strip()))


def _table(lines: list[str]) -> list[Json]:
    rows: list[list[str]] = []
    for line in lines:
        cells = _GAP.split(line.strip())
        if rows and len(cells) == 1:
            rows[-1][-1] += f" {cells[0]}"
        else:
            rows.append(["", *cells] if line.startswith(_EMPTY_CELL) else cells)
    return [{"kind": "table", "rows": rows}]


def _prose(lines: list[str]) -> list[Json]:
    found: list[Json] = []
    for above, line, below in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        if line.startswith(" "):
            found.append({"kind": "item", "text": line.strip()})
        elif below.startswith(" ") and line:
            found.append({"kind": "heading", "text": line})
        elif line[:1].islower() and above[:1].strip() and above[-1] not in ".!?:":
            # A sentence that was wrapped by hand.
            found[-1]["text"] += f" {line}"
        elif line:
            found.append({"kind": "text", "text": line})
    return found
