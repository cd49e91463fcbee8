"""Finds every rule that the whole of a line could be."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from rules_dsl import tree as t
from rules_dsl.context import Context
from rules_dsl.everyday.matcher import Matcher, TangledError
from rules_dsl.everyday.meaning.assembly import assemble
from rules_dsl.everyday.meaning.parts import Statement
from rules_dsl.everyday.meaning.trees import CARD, PREVIOUS_CARD, all_of, is_among, only_if
from rules_dsl.everyday.segments import Segmentation, segmentations
from rules_dsl.everyday.tokens import Line, tokenise
from rules_dsl.lexicon import Names
from rules_dsl.scanner import Word

# As the plain form is read: a title, and then each sentence, with the effects of a `when` after it.
Nodes = tuple[t.Node, ...]


class Reader:
    """Reads one line as any of some `shapes`: a whole `line`, a `heading`, or the `continuation` of one."""

    def __init__(
        self,
        words: Sequence[Word],
        names: Names,
        context: Context,
        shapes: Sequence[str],
        *,
        mid_line: bool = False,
    ) -> None:
        self.line, self.shapes = Line(tokenise(words), names, context), shapes
        self._at, self._follows_on = words[0].at, mid_line or "continuation" in shapes
        self.matcher = Matcher(self.line)

    @cached_property
    def readings(self) -> list[Nodes]:
        """The different rules that account for every word."""
        try:
            found = self._read_by(self.matcher)
            # A modifier in mid-sentence is looked for only when the line can't be read without one.
            if not found and (interrupted := Matcher(self.line, self.matcher)).is_interrupted:
                found = self._read_by(interrupted)
        except TangledError:
            return []
        return found

    def assembled(
        self, statements: Sequence[Statement], *, is_whole: bool = True
    ) -> Iterator[list[t.Sentence]]:
        return assemble(
            statements, self.line.names, self._at.line, follows_on=self._follows_on, is_whole=is_whole
        )

    def as_nodes(self, title: str | None, sentences: Iterable[t.Sentence], shape: str) -> Nodes:
        """Flatten sentences, and place them at the start of the line. Return nothing if they aren't of that shape."""
        nodes: list[t.Node] = [t.Rule(title, ())] if title else []
        for each in sentences:
            if shape == "continuation":
                if not (
                    isinstance(each, t.When) and (each.trigger.blank or each.trigger.occasion == "played")
                ):
                    return ()
                # Under a `when` of the author's, each effect bears its own test.
                test = all_of(
                    (is_among(CARD, each.trigger.cards), is_among(PREVIOUS_CARD, each.trigger.on), each.test)
                )
                nodes += (only_if(effect, test) for effect in each.effects)
            else:
                nodes += (replace(each, effects=()), *each.effects) if isinstance(each, t.When) else (each,)
        placed: Nodes = t.mapped(tuple(nodes), lambda node: replace(node, at=self._at))
        return placed

    def _read_by(self, matcher: Matcher) -> list[Nodes]:
        """Return the readings. One with a blank counts if all have one, or if its own words also give a whole one."""
        found: dict[Hashable, tuple[Segmentation, Nodes]] = {}
        whole: set[Segmentation] = set()
        for shape in self.shapes:
            ways = [] if shape == "heading" and whole else segmentations(matcher, shape, self._thinned)
            for way, sentences in self._longest(ways, shape):
                if nodes := self.as_nodes(way.title, sentences, shape):
                    key = shape, _meaning(sentences)
                    found[key] = (way, nodes) if way.title else found.get(key, (way, nodes))
                    whole |= set() if has_a_blank(nodes) else {way}
        return [nodes for way, nodes in found.values() if way in whole or not whole]

    def _longest(
        self, ways: list[Segmentation], shape: str | None
    ) -> Iterator[tuple[Segmentation, list[t.Sentence]]]:
        """Assemble each way but those that only cut up another that makes sense. With no shape, more may follow."""
        sensible: list[frozenset[int]] = []
        for way in sorted(ways, key=lambda each: len(each.cuts)):
            if not any(cuts < way.cuts for cuts in sensible):
                for sentences in self.assembled(way.statements, is_whole=bool(shape)):
                    if shape != "line" or all(map(_is_finished, sentences)):
                        sensible += [] if has_a_blank(tuple(sentences)) and shape == "line" else [way.cuts]
                        yield way, sentences

    def _thinned(self, ways: list[Segmentation]) -> list[Segmentation]:
        different = {(way.title, _meaning(sentences)): way for way, sentences in self._longest(ways, None)}
        return list(dict.fromkeys(different.values()))


def has_a_blank(nodes: Nodes) -> bool:
    return any(node.blank for node in t.walk(nodes))


def _is_finished(sentence: t.Sentence) -> bool:
    return not isinstance(sentence, t.When) or (bool(sentence.effects) and not sentence.trigger.blank)


def _meaning(sentences: Iterable[t.Sentence]) -> Hashable:
    """Return what two readings share if they differ only in the order of their sentences, effects and tests."""
    return frozenset(
        (
            replace(sentence, test=None, effects=()) if isinstance(sentence, t.When) else None,
            replace(clause, test=None),
            frozenset((*t.conjuncts(sentence.test), *t.conjuncts(clause.test))),
        )
        for sentence in sentences
        for clause in getattr(sentence, "effects", ()) or (sentence,)
    )
