"""Goes down a text, past its titles and list marks, joining wrapped sentences and noting every bad line."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from rules_dsl import limits, syntax_errors
from rules_dsl.context import Context
from rules_dsl.errors import RuleError
from rules_dsl.lexicon import Names
from rules_dsl.lines import pasted
from rules_dsl.lines.drafts import Draft
from rules_dsl.lines.reader import AFTER_A_HEADING, BETWEEN_RULES, LineReader
from rules_dsl.scanner import Word, scan
from rules_dsl.tree import Node, Place, Rule, When

_MOST_WRAPPED = 5  # lines to a sentence
# "#6 Knock when you play a 4" is rule 6 of a list. "# 6. Knock…" may be that, or a comment.
_HASH_NUMBER = re.compile(r"^[\s>*-]*#\d{1,3}(?:[.):]|\s+[-–—])?(?=\s+\S)")
_NUMBERED_COMMENT = re.compile(r"#+\s*(?:rule\s*)?\d+[.):]?\s+(?:[-–—]\s+)?(\S.*)", re.IGNORECASE)

# Told the number of each line as it is reached, and how many there are. Everyday English is slow to read.
on_progress = ContextVar[Callable[[int, int], None]]("on_progress", default=lambda _line, _lines: None)


class Passage(NamedTuple):
    """A line, or the lines of a wrapped sentence, and what it says."""

    lines: range
    words: Sequence[Word]
    nodes: Sequence[Node]
    shapes: Sequence[str]  # what it was allowed to be
    draft: Draft | None = None  # for a bad line, whose nodes only stand in for it


@dataclass
class Page:
    lines: Sequence[str]
    names: Names
    context: Context
    passages: list[Passage] = field(default_factory=list)
    errors: list[RuleError] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._reader = LineReader(self.names, self.context)
        typed, self.lines = self.lines, [_with_a_bullet(self.lines, at) for at in range(len(self.lines))]
        index = 0
        while index < len(self.lines) and len(self.errors) < limits.ERRORS_REPORTED:
            on_progress.get()(index + 1, len(self.lines))
            index = self._take(index)
        self._drop_numbered_captions(typed)
        self._check_comments()

    def nodes(self) -> Iterator[Node]:
        """Yield what the passages say. In a list, a rule's title doesn't reach to the next item."""
        items, is_titled = 0, False
        for passage in (each for each in self.passages if each.nodes):
            is_an_item = (
                pasted.is_an_item(self.lines[passage.lines.start]) and passage.shapes == BETWEEN_RULES
            )
            items += is_an_item
            if is_an_item and is_titled and not isinstance(passage.nodes[0], Rule):
                yield Rule(f"Rule {items}", ())
            is_titled = is_titled or (is_an_item and isinstance(passage.nodes[0], Rule))
            yield from passage.nodes

    def _take(self, index: int) -> int:
        """Read what starts at this line, and return the line after it."""
        line, shapes = self.lines[index], self._reader.shapes
        if len(line) > limits.LINE_LENGTH:
            error = syntax_errors.too_large(
                Place(index + 1), "line is too long", limits.LINE_LENGTH, "characters"
            )
            self._give_up(index, error)
        elif pasted.is_ruled(pasted.unquoted(line)):
            pass
        elif end := self._read_whole_item(index, shapes):
            return end
        elif not self._read(range(index, index + 1), shapes):
            return self._mend(index)
        elif self._ends_in_a_heading(index) and not pasted.has_lines_under_it(self.lines, index):
            # "On a red card" could start a rule, but is likelier to finish the line above.
            heading = self.passages.pop()
            if end := self._join_above(index):
                return end
            self.passages.append(heading)
            self._reader.shapes = AFTER_A_HEADING
        return index + 1

    def _read_whole_item(self, first: int, shapes: Sequence[str]) -> int | None:
        """Read an item with all the lines that hang from it, since its first may make sense by itself."""
        end, last = first + 1, min(first + _MOST_WRAPPED, len(self.lines))
        while end < last and pasted.hangs_from(self.lines, first, end):
            end += 1
        return end if end > first + 1 and self._read(range(first, end), shapes) else None

    def _drop_numbered_captions(self, typed: Sequence[str]) -> None:
        """Take "#1 Hearts reverse" for a comment after all, where the next line says the same."""
        for passage, after in [*pairwise(self.passages)]:
            is_numbered = _HASH_NUMBER.match(typed[passage.lines.start]) and not passage.draft
            if is_numbered and [*passage.nodes] == [*after.nodes]:
                self.passages.remove(passage)

    def _check_comments(self) -> None:
        """Refuse a comment that may be a numbered rule, unless the text has that rule anyway."""
        said = {node for passage in self.passages for node in passage.nodes}
        for number, line in enumerate(self.lines, 1):
            found = _NUMBERED_COMMENT.search(re.sub(r'"[^"]*"', "", line[: limits.LINE_LENGTH]))
            with suppress(RuleError):
                nodes = LineReader(self.names, self.context).read(scan(found[1], Place())) if found else ()
                if not said.issuperset(nodes) and not isinstance(nodes[-1], When):
                    self.errors.append(syntax_errors.rule_or_comment(Place(number, line.index("#") + 1)))

    def _ends_in_a_heading(self, index: int) -> bool:
        return any(
            each.lines.stop > index and isinstance(each.nodes[-1], When) for each in self.passages[-1:]
        )

    def _join_above(self, index: int) -> int | None:
        last = self.passages[-1] if self.passages else None
        if (
            last
            and not last.draft
            and last.lines.stop == index
            and pasted.runs_on(self.lines, last.lines.start, index, unfinished=False)
        ):
            self.passages.pop()
            if end := self._read_on(last.lines.start, index + 1, last.shapes):
                return end
            self.passages.append(last)
        return None

    def _mend(self, index: int) -> int:
        """A line that says nothing by itself may be a title, or part of a wrapped sentence."""
        from rules_dsl.lines.titles import is_a_title  # the plain form never pays for this import

        shapes = self._reader.shapes
        if is_a_title(self.lines, index):
            return index + 1
        if end := self._join_above(index) or self._read_on(index, index + 2, shapes):
            return end
        self._reader.shapes = shapes
        self._complain(index)
        return index + 1

    def _read_on(self, first: int, stop: int, shapes: Sequence[str]) -> int | None:
        for end in range(stop, min(first + _MOST_WRAPPED, len(self.lines)) + 1):
            if not pasted.runs_on(self.lines, first, end - 1, unfinished=True):
                break
            if self._read(range(first, end), shapes):
                return end
        return None

    def _read(self, lines: range, shapes: Sequence[str]) -> bool:
        with suppress(RuleError):
            for words in self._wordings(lines):
                self._reader.shapes = shapes
                with suppress(RuleError):
                    if nodes := self._reader.read(words):
                        self.passages.append(Passage(lines, words, nodes, shapes))
                    return True
        self._reader.shapes = shapes
        return False

    def _wordings(self, lines: range) -> Iterator[list[Word]]:
        first, *others = lines
        more = [
            word
            for index in others
            for word in scan(pasted.as_a_continuation(self.lines[index]), Place(index + 1))
        ]
        for version in pasted.versions(self.lines[first]):
            words, whole = (scan(version, Place(first + 1), numbered=each) for each in (False, True))
            if whole != words and not self._reader.is_plain(words):
                yield whole + more
            yield words + more

    def _complain(self, index: int) -> None:
        shapes = self._reader.shapes
        try:
            words = next(self._wordings(range(index, index + 1)))
        except RuleError as error:
            self._give_up(index, error)
            return
        try:
            self._reader.read(words)
        except RuleError as slip:
            self._reader.shapes = shapes
            draft = self._reader.draft(words, slip)
            self.errors.append(draft.error)
            # The lines around it are judged as though it had been right.
            self._reader.shapes = shapes
            self._reader.learn(draft.readings[0])
            self.passages.append(
                Passage(range(index, index), words, self._reader.stand_in_for(words), shapes, draft)
            )

    def _give_up(self, index: int, error: RuleError) -> None:
        """Note a line that can't even be cut into words. All of it is left over."""
        line, shapes = self.lines[index], self._reader.shapes
        words = [Word(line.strip(), Place(index + 1, len(line) - len(line.lstrip()) + 1))]
        draft = Draft([()], [words], error, f"{error.problem} {error.fix}")
        self.errors.append(error)
        self.passages.append(
            Passage(range(index, index), words, self._reader.stand_in_for(()), shapes, draft)
        )


def _with_a_bullet(lines: Sequence[str], index: int) -> str:
    """Turn the "#6" before what may be a rule into a bullet of the same width, so that it starts no comment."""
    line = lines[index]
    if not (mark := _HASH_NUMBER.match(line)):
        return line
    from rules_dsl.lines.titles import may_be_a_rule  # the plain form never pays for this import

    text = line[mark.end() :]
    more = lines[index + 1] if index + 1 < len(lines) and lines[index + 1][:1].isspace() else ""
    return "-".ljust(mark.end()) + text if may_be_a_rule(f"{text} {more}") else line
