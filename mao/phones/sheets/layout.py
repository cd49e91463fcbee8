"""Prompts as the page draws them: see `Sheet`, in page/state.d.ts."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from itertools import groupby
from typing import Any, NamedTuple, assert_never

from mao.core.text import sanitised
from mao.evening.prompts import Ask, Busy, Choose, Read
from mao.evening.rows import Row

Json = dict[str, Any]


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
    """A prompt that only phones have: a field, with options below it. The answer is `Written`."""

    title: str
    lines: Sequence[str]
    start: str
    hint: str
    submit: str
    options: Sequence[str]
    read: Callable[[str], Reading] = lambda _: Reading()
    # Whether Enter starts a new line, or sends the text.
    many_lines: bool = False
    # Whether `read` could hold up the other phones, and so is run in the background.
    slow: bool = False


class Written(NamedTuple):
    """What was in the field, and the option that was chosen instead of sending it, if any."""

    text: str
    option: int | None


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
    field, pictured = None, prompt.cards if isinstance(prompt, Choose | Read) else ()
    if isinstance(prompt, Write):
        field = {"text": typed, "hint": prompt.hint, "submit": prompt.submit, "many_lines": prompt.many_lines}
    return {
        "id": number,
        "title": prompt.text if isinstance(prompt, Busy) else prompt.title,
        "cards": [{"code": card.code, "caption": caption} for card, caption in pictured],
        "blocks": [] if isinstance(prompt, Busy) else blocks(prompt.lines),
        "options": [
            {
                "option": place,
                "label": label.strip(),
                "look": _look(prompt, place),
                "votes": [],
                "chosen": False,
            }
            for place, label in enumerate(options_of(prompt))
        ],
        "field": field,
        "reading": None,
        "busy": isinstance(prompt, Busy),
        "celebrate": isinstance(prompt, Read) and prompt.celebrate,
        "private": False,
        "may_answer": True,
        "note": "",
    }


def _look(prompt: Shown, option: int) -> str:
    """Among equal answers, such as a vote's, none is made to look like the right one."""
    if isinstance(prompt, Write):
        return "minor"
    if not isinstance(prompt, Choose):
        return "primary"
    if prompt.escape == 0 or (prompt.escape == 1 and len(prompt.options) == 2):
        return "primary" if option == prompt.start else ""
    return "minor" if option == prompt.escape else ""


def reading_of(reading: Reading) -> Json:
    offers = [{"label": label, "line": text} for label, text in reading.offers.items()]
    return {"mood": reading.mood, "blocks": blocks(reading.lines), "offers": offers}


def blocks(lines: Sequence[str]) -> list[Json]:
    found: list[Json] = []
    for is_a_table, run in groupby(lines, lambda line: isinstance(line, Row)):
        if is_a_table:
            found.append({"kind": "table", "rows": [row.cells for row in run if isinstance(row, Row)]})
        else:
            found += _prose([sanitised(part).rstrip() for line in run for part in line.split("\n")])
    return found


def _prose(lines: list[str]) -> list[Json]:
    """Indented lines are items under a heading, and one that is indented less than the first is a remark on them."""
    found: list[Json] = []
    margin = 0
    for above, line, below in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        indent = len(line) - len(line.lstrip())
        margin = margin if above.startswith(" ") else indent
        if indent:
            found.append(
                {"kind": "item" if indent >= margin else "remark", "text": line[min(indent, margin) :]}
            )
        elif line and below.startswith(" ") and not line.endswith("."):
            found.append({"kind": "heading", "text": line})
        elif line:
            found.append({"kind": "text", "text": line})
    return found
