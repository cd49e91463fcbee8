"""What is read in one way, but may have been meant in another. An editor asks, and `mao check` warns."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules_dsl.errors import listed
from rules_dsl.lines.page import Page, Passage
from rules_dsl.lines.reader import LineReader
from rules_dsl.scanner import Word, as_typed
from rules_dsl.tree import Place, Text, walk


class Doubt(NamedTuple):
    line: int
    warning: str
    question: str
    # Each answer, with the whole text as it would then be. The first keeps the present reading.
    answers: dict[str, str]


def doubts_in(page: Page) -> list[Doubt]:
    return [doubt for passage in page.passages for doubt in _phrases(page, passage)]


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


def _replaced(lines: Sequence[str], start: Place, end: Place, text: str) -> str:
    before = [*lines[: start.line - 1], lines[start.line - 1][: start.column - 1]]
    after = [lines[end.line - 1][end.column - 1 :], *lines[end.line :]]
    return "\n".join(before) + text + "\n".join(after)
