"""What is read in one way, but may have been meant in another. An editor asks, and `mao check` warns."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules_dsl.errors import RuleError, listed
from rules_dsl.lines.page import Page, Passage
from rules_dsl.lines.reader import LineReader
from rules_dsl.scanner import Word, as_typed, scan
from rules_dsl.tree import Place, Text, walk

_NUMBERED_COMMENT = re.compile(
    r"\s*(?:#(?P<tight>\d+)|#+\s*(?:rule\s*)?\d+)[.):]?\s+(?P<rule>\S.*)", re.IGNORECASE
)


class Doubt(NamedTuple):
    line: int
    warning: str
    question: str
    # Each answer, with the whole text as it would then be. The first keeps the present reading.
    answers: dict[str, str]


def doubts_in(page: Page) -> list[Doubt]:
    found = [doubt for passage in page.passages for doubt in _phrases(page, passage)]
    return sorted([*found, *_comments(page), *_titles(page)], key=lambda doubt: doubt.line)


def _phrases(page: Page, passage: Passage) -> Iterator[Doubt]:
    """Phrases without quotes that could end in more than one place."""
    if LineReader(page.names).is_plain(passage.words):
        return
    from rules_dsl.everyday.free.unquoted import endings  # the plain form never pays for this import

    for phrase in dict.fromkeys(node.parts for node in walk(tuple(passage.nodes)) if isinstance(node, Text)):
        for start, stop in _places(phrase, passage.words):
            words = passage.words[start:]
            ends = endings([word.spelling for word in words], stop - start)
            if len(ends) > 1:
                first, *others = (f'"{as_typed(words[:end])}"' for end in ends)
                span = words[0].at, words[max(ends) - 1].end
                yield Doubt(
                    words[0].at.line,
                    f"The phrase is read as {first}, but could be {listed(others)}. Put it in quotes.",
                    "Where does the phrase end?",
                    {each: _replaced(page.lines, *span, each) for each in (first, *others)},
                )


def _places(phrase: Sequence[object], words: Sequence[Word]) -> Iterator[tuple[int, int]]:
    for start in range(len(words)):
        for stop in range(start + 1, len(words) + 1):
            is_loose = not any(word.quoted or word.text == "*" for word in words[max(start - 1, 0) : stop])
            if is_loose and (as_typed(words[start:stop]),) == phrase:
                yield start, stop


def _comments(page: Page) -> Iterator[Doubt]:
    """ "#6 Knock when you play a 4" is a comment, though its author may have meant rule 6."""
    for number, line in enumerate(page.lines, 1):
        found = _NUMBERED_COMMENT.fullmatch(line)
        if found and (_is_a_rule(found["rule"], page) or (found["tight"] and found["rule"].count(" ") > 1)):
            whole = Place(number), Place(number, len(line) + 1)
            yield Doubt(
                number,
                "This looks like a numbered rule, but '#' starts a comment, so it is left out.",
                f"Is '{line.strip()}' a rule?",
                {
                    "No, it is a comment": _replaced(page.lines, *whole, f"# Note: {line.strip(' #')}"),
                    "Yes, it is a rule": _replaced(page.lines, *whole, found["rule"]),
                },
            )


def _is_a_rule(text: str, page: Page) -> bool:
    try:
        return bool(LineReader(page.names).read(scan(text, Place())))
    except RuleError:
        return False


def _titles(page: Page) -> Iterator[Doubt]:
    for index in page.unsure_titles:
        start = Place(index + 1)
        yield Doubt(
            start.line,
            "This is no rule that I understand, so it is left out as the title of the list.",
            f"Is '{page.lines[index].strip()}' only a title?",
            {"Yes, leave it out": _replaced(page.lines, start, start, "# ")},
        )


def _replaced(lines: Sequence[str], start: Place, end: Place, text: str) -> str:
    before = [*lines[: start.line - 1], lines[start.line - 1][: start.column - 1]]
    after = [lines[end.line - 1][end.column - 1 :], *lines[end.line :]]
    return "\n".join(before) + text + "\n".join(after)
