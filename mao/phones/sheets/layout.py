"""Prompts as the page draws them: see `Sheet`, in page/state.d.ts."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any, NamedTuple, assert_never

from mao.core.text import sanitised
from mao.errors import Refused
from mao.evening.prompts import Ask, Build, Busy, Celebrate, Choose, Feedback, Option, Read, Role
from mao.evening.rows import Pictured, Row

Json = dict[str, Any]


class Write(NamedTuple):
    """A phone's sheet for any prompt that takes text: a field, with options below it. The answer is `Typed`."""

    title: str
    lines: Sequence[str]
    start: str
    hint: str
    # The label of the button that sends the text. A field that only searches has none.
    submit: str
    options: Sequence[Option[Any]]
    feedback: Callable[[str], Feedback] = lambda _: Feedback()
    # Whether Enter starts a new line, or sends the text.
    many_lines: bool = False
    # Whether `feedback` could hold up the other phones, and so is run in the background.
    slow: bool = False


Shown = Choose[Any] | Read | Ask | Busy[Any] | Write | Build[Any]
_WAYS_OUT = (Role.BACK, Role.VETO)
_GO_ON = Option("Go on", None, Role.ONWARD)


def options_of(prompt: Shown, seat: int | None) -> dict[int, Option[Any]]:
    """Return the options that this seat's phone offers, by their places in the prompt."""
    match prompt:
        case Choose() | Write() | Build():
            options = enumerate(prompt.options)
            return {place: it for place, it in options if it.phone_seats is None or seat in it.phone_seats}
        case Read():
            return {0: _GO_ON}
        case Ask() | Busy():
            return {}
    assert_never(prompt)


def option_at(prompt: Shown, seat: int | None, place: int) -> Option[Any]:
    """Look up the option that a phone has sent. Raises `Refused`."""
    if not (option := options_of(prompt, seat).get(place)):
        raise Refused("There is no such answer.")
    return option


def sheet(number: int, prompt: Shown, seat: int | None, typed: str = "") -> Json:
    """Lay a prompt out for one seat's phone."""
    return {
        "id": number,
        "title": prompt.text if isinstance(prompt, Busy) else prompt.title,
        "draft": _draft(prompt) if isinstance(prompt, Build) else None,
        "blocks": [] if isinstance(prompt, Busy) else blocks(prompt.lines),
        "options": [
            {
                "option": place,
                "label": option.phone_label or option.label.strip(),
                "look": _look(prompt, option),
                "is_way_out": option.role in _WAYS_OUT,
                "group": option.group,
                "votes": [],
                "chosen": option.chosen,
            }
            for place, option in options_of(prompt, seat).items()
        ],
        "field": _field(prompt, typed),
        "feedback": None,
        "busy": isinstance(prompt, Busy),
        "celebrate": isinstance(prompt, Celebrate),
        "private": False,
        "may_answer": True,
        "note": "",
    }


def _field(prompt: Shown, typed: str) -> Json | None:
    if isinstance(prompt, Write):
        return {"text": typed, "hint": prompt.hint, "submit": prompt.submit, "many_lines": prompt.many_lines}
    if isinstance(prompt, Build) and prompt.question:
        return {"text": typed, "hint": prompt.question.hint, "submit": "OK", "many_lines": False}
    return None


def _draft(prompt: Build[Any]) -> Json:
    places = {id(option): place for place, option in enumerate(prompt.options)}
    return {
        "prose": [
            [{"text": text, "option": places.get(id(part)), "blank": blank} for text, part, blank in line]
            for line in prompt.prose
        ],
        "complaint": prompt.complaint,
        "question": prompt.question.text if prompt.question else "",
    }


def _look(prompt: Shown, option: Option[Any]) -> str:
    """Choose a button's style. Among equal answers, such as a vote's, none is made to look like the right one."""
    if isinstance(prompt, Build):
        # The first option goes on from the whole draft, or from cards that have been picked.
        has_cards = any(each.chosen and each.group not in ("", "part") for each in prompt.options)
        if (has_cards or not prompt.question) and option is next(it for it in prompt.options if not it.group):
            return "primary"
        return "" if prompt.question and option.role is Role.ANSWER else "minor"
    if isinstance(prompt, Choose) and len(prompt.options) == 2 and prompt.options[1].role in _WAYS_OUT:
        is_suggested = option is prompt.options[0] if prompt.start is None else option.value == prompt.start
        return "primary" if is_suggested else ""
    if option.role is Role.ONWARD:
        return "primary"
    return "minor" if isinstance(prompt, Write) or option.role is not Role.ANSWER else ""


def feedback_json(feedback: Feedback, typed: str) -> Json:
    """Lay out what is made of a text, which is cut into the stretches that are marked and those that aren't."""
    runs = groupby(enumerate(typed), lambda each: any(each[0] in mark for mark in feedback.marks))
    return {
        "tone": feedback.tone,
        "blocks": blocks(feedback.lines),
        "offers": [{"label": label, "line": text} for label, text in feedback.offers.items()],
        "marked": [{"text": "".join(char for _, char in run), "mark": mark} for mark, run in runs],
    }


def blocks(lines: Sequence[str]) -> list[Json]:
    """Group a prompt's lines into the page's tables, headings, items and paragraphs."""
    found: list[Json] = []
    for kind, run in groupby(lines, type):
        if kind is Pictured:
            found += [_pictured(line) for line in run if isinstance(line, Pictured)]
        elif kind is Row:
            found.append({"kind": "table", "rows": [row.cells for row in run if isinstance(row, Row)]})
        else:
            found += _prose([sanitised(part).rstrip() for line in run for part in line.split("\n")])
    return found


def _pictured(line: Pictured) -> Json:
    cards = [{"code": card.code, "caption": caption} for card, caption in line.cards]
    return {"kind": "pictured", "text": sanitised(line), "cards": cards}


def _prose(lines: list[str]) -> list[Json]:
    """Sort lines by their indents: items come under a heading, and a line that is indented less remarks on them."""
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
