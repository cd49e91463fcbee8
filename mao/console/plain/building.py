"""The builder in plain mode: the draft in a line, and everything that can be picked by number."""

from collections.abc import Callable
from concurrent.futures import wait
from itertools import groupby
from typing import Any

from mao.console.plain.streams import Streams
from mao.core.speech import words_of
from mao.evening.prompts import Build, Typed, way_out


def answer_builder(prompt: Build[Any], streams: Streams, read_line: Callable[[], str]) -> Typed[Any]:
    """Print a draft with its options, and read the number of one, or words for the part in question."""
    question = prompt.question
    options = [each for each in prompt.options if not (question and each.group == "part")]
    # Where a number could be the answer itself, an option's number takes a mark.
    mark = "#" if question and any(each.label.isdecimal() for each in options) else ""
    numbered = {f"{mark}{number}": each for number, each in enumerate(options, 1)}
    wait(prompt.outlook)
    prose = ["".join(f"[{text}]" if part else text for text, part, _ in line) for line in prompt.prose]
    outlook = prompt.feedback().lines
    streams.say("", *prose, *(outlook[:1] if question else [*prompt.lines, *outlook]))
    if prompt.complaint:
        streams.say(prompt.complaint)
    if question:
        streams.say(f"{question.text} Give a number, or {question.hint.removeprefix('or ')}.")
    for group, entries in groupby(numbered.items(), lambda entry: entry[1].group):
        labels = [
            f"{key}. {'Change: ' * (group == 'part')}{each.label}{' ✓' * each.chosen}"
            for key, each in entries
        ]
        streams.say(*(f"  {line}" for line in (labels if group in ("", "part") else ["  ".join(labels)])))
    while True:
        line = read_line()
        by_words = (each for each in options if not question and words_of(each.label) == words_of(line))
        if chosen := (numbered.get(line.rstrip(".")) or next(by_words, None) if line else way_out(options)):
            return Typed("", chosen.value)
        if question:
            return Typed(line)
        streams.say(f"Type a number from 1 to {len(options)}.")
