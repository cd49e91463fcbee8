"""Finds every span that a pattern fits, so that a second reading is never overlooked."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules_dsl.everyday.lookahead import options_before, wordings_before
from rules_dsl.everyday.meaning.parts import NOTHING, Meaning, meaning
from rules_dsl.everyday.patterns import Choice, Literal, Option, Part
from rules_dsl.everyday.templates import Parts, Template, fill
from rules_dsl.everyday.terminals import TERMINALS, UNMARKED
from rules_dsl.everyday.tokens import Line

# Readings multiply from clause to clause. No rule that a person means has anything like this many.
_MOST_READINGS = 200
# No modifier comes between these and the words that they lead up to.
_UNFINISHED = frozenset(("a", "an", "the", "any", "every", "each", "of", "on", "with", "or", "nor"))

# How far a pattern has got, and what its parts have meant so far.
_Progress = tuple[int, Parts]


class Match(NamedTuple):
    end: int
    meaning: Meaning


class TangledError(Exception):
    """The line has too many readings to go through."""


class Matcher:
    """Matches patterns against one line, passing over filler wherever it stands.

    Given a `strict` matcher of the same line, it also takes in modifiers that interrupt a pattern.
    """

    def __init__(self, line: Line, strict: "Matcher | None" = None) -> None:
        self.line = line
        self.strict = strict or self
        self._known: dict[tuple[str, int], list[Match]] = {}
        # From each position, the tokens that could be matched next, with the modifiers on the way to each.
        self._ahead: dict[int, list[_Progress]] = {len(line.tokens): []}
        self.endings = {len(line.tokens)}  # the positions that have only filler after them
        for index, token in reversed(list(enumerate(line.tokens))):
            beyond = self._ahead[index + token.filler] if token.filler else []
            self._ahead[index] = list(dict.fromkeys([(index, ()), *beyond, *self._interruptions(index)]))
            if index + token.filler in self.endings:
                self.endings.add(index)
        self._forms = [{token.stem, f"'{token.spelling}"} for token in line.tokens]
        self._words_ahead = {
            at: frozenset(form for index, _ in ahead for form in self._forms[index])
            for at, ahead in self._ahead.items()
        }

    @property
    def is_interrupted(self) -> bool:
        return any(passed for ahead in self._ahead.values() for _, passed in ahead)

    def matches(self, name: str, start: int) -> list[Match]:
        if (known := self._known.get((name, start))) is None:
            known = self._known[name, start] = list(dict.fromkeys(self._search(name, start)))
        return known

    def _interruptions(self, start: int) -> Iterator[_Progress]:
        if self.strict is not self and _UNFINISHED.isdisjoint(self.line.spellings(max(start - 1, 0), start)):
            for end, found in self.strict.matches("modifier", start):
                yield from ((index, ((f"at {start}", found), *more)) for index, more in self._ahead[end])

    def _search(self, name: str, start: int) -> Iterator[Match]:
        if name in TERMINALS:
            for index, passed in self._ahead[start]:
                if not (passed and name in UNMARKED):
                    modifiers = tuple(modifier for _, each in passed for modifier in each.modifiers)
                    for end, items in TERMINALS[name](self.line, index):
                        if not (name in UNMARKED and self._swallows_a_clause(index, end)):
                            yield Match(end, meaning(items, modifiers))
        elif self.strict is not self and name == "and then":
            # A modifier between two effects belongs to one of them, so there a new statement must start.
            for match in self.strict.matches(name, start):
                if not any(passed for _, passed in (*self._ahead[start], *self._ahead[match.end])):
                    yield match
        else:
            for wording, terminals in wordings_before(name, self._words_ahead[start]):
                if not terminals or any(self.matches(each, start) for each in terminals):
                    for end, parts in self._choose(wording.pattern, [(start, ())]):
                        if found := self._built(wording.template, parts):
                            yield Match(end, found)

    def _built(self, template: Template, parts: Parts) -> Meaning | None:
        return fill(template, parts, self.line.names) if parts or template.text else NOTHING

    def _swallows_a_clause(self, start: int, end: int) -> bool:
        """Whether some words without quotes run into something that means more than words."""
        return any(self.strict.matches("start of a clause", at) for at in range(start + 1, end))

    def _choose(self, choice: Choice, so_far: list[_Progress]) -> list[_Progress]:
        onward: list[_Progress] = []
        for option in self._options(choice, so_far):
            progress = so_far
            for step in option:
                if isinstance(step, Literal):
                    progress = self._take_word(step, progress)
                elif isinstance(step, Part):
                    progress = self._take_part(step, progress)
                else:
                    progress = self._choose(step, progress)
                if not progress:
                    break
            onward += progress
        return _distinct(onward)

    def _options(self, choice: Choice, so_far: list[_Progress]) -> Sequence[Option]:
        if len(so_far) > 1:
            return choice.options
        return options_before(choice, self._words_ahead[so_far[0][0]])

    def _take_word(self, literal: Literal, so_far: list[_Progress]) -> list[_Progress]:
        return [
            (index + 1, parts + passed)
            for at, parts in so_far
            for index, passed in self._ahead[at]
            if not literal.words.isdisjoint(self._forms[index])
        ]

    def _take_part(self, part: Part, so_far: list[_Progress]) -> list[_Progress]:
        if part.is_denied:
            return [each for each in so_far if not self.strict.matches(part.name, each[0])]
        onward: list[_Progress] = []
        for at, parts in so_far:
            for end, found in self.matches(part.name, at):
                earlier = dict(parts).get(part.label)
                is_a_repeat = (
                    earlier and earlier.items == found.items and {*found.modifiers} <= {*earlier.modifiers}
                )
                if found is NOTHING or is_a_repeat:
                    onward.append((end, parts))
                elif not earlier:
                    onward.append((end, (*parts, (part.label, found))))
        return _distinct(onward)


def _distinct(progress: list[_Progress]) -> list[_Progress]:
    if len(progress) > 1 and len(progress := list(dict.fromkeys(progress))) > _MOST_READINGS:
        raise TangledError
    return progress
