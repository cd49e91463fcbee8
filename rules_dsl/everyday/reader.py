"""Reads a line of everyday English, if it has exactly one meaning."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from rules_dsl import errors, limits
from rules_dsl.everyday import plain
from rules_dsl.everyday.matcher import Matcher, TangledError
from rules_dsl.everyday.riders.assembly import Assembly
from rules_dsl.everyday.riders.drafting import Drafter, only_if
from rules_dsl.everyday.riders.rider import MisfitError
from rules_dsl.everyday.sentences import Translation, translations
from rules_dsl.everyday.tokens import Line, tokenise
from rules_dsl.lexicon import Names
from rules_dsl.printer import wording
from rules_dsl.scanner import Word
from rules_dsl.tree import Node, Rule, When

Nodes = tuple[Node, ...]


def read(words: Sequence[Word], names: Names, shapes: Sequence[str], *, mid_line: bool = False) -> Nodes:
    """What the words mean, if anything, as a whole `line`, a `heading` or its `continuation`."""
    if is_too_long(words):
        return ()
    line = Line(tokenise(words), names)
    strict = Matcher(line)
    readings = partial(
        _readings, strict=strict, shapes=shapes, follows_on=mid_line or "continuation" in shapes
    )
    try:
        # Riders in mid-sentence are looked for only when those at its end don't account for the line.
        found = readings(strict) or readings(Matcher(line, strict))
    except TangledError:
        return ()
    if len(found) > 1:
        raise errors.two_readings(words[0].at, [one_line(each) for each in found[:3]])
    return found[0] if found else ()


def is_too_long(words: Sequence[Word]) -> bool:
    return sum(word.quoted or word.text[0].isalnum() for word in words) > limits.EVERYDAY_WORDS


def one_line(nodes: Nodes) -> str:
    """A reading as it could be typed again, without its title."""
    clauses = [node for node in nodes if not isinstance(node, Rule)]
    return "".join(wording(node) + (" " if isinstance(node, When) else "; ") for node in clauses).rstrip("; ")


def _readings(matcher: Matcher, strict: Matcher, shapes: Sequence[str], follows_on: bool) -> list[Nodes]:
    """The different rules that the least strained translations come to."""
    found = [(each.strain, shape, each) for shape in shapes for each in translations(matcher, strict, shape)]
    for _, alike in groupby(sorted(found, key=lambda each: each[0]), key=lambda each: each[0]):
        rules = [rule for _, shape, each in alike for rule in _rules(each, shape, matcher.line, follows_on)]
        # A title is no part of the meaning, and one card is what an offence costs anyway.
        if by_meaning := {one_line(rule).replace(" or take 1 card", ""): rule for rule in reversed(rules)}:
            return list(reversed(by_meaning.values()))
    return []


def _rules(translation: Translation, shape: str, line: Line, follows_on: bool) -> Iterator[Nodes]:
    title, sentences = translation
    for texts in plain.finish([each.text for each in sentences]):
        drafter = Drafter(line.tokens[0].word.at, line.names)
        assembly = Assembly(drafter, follows_on=follows_on)
        try:
            for text, stated in zip(texts, sentences, strict=True):
                assembly.add(f"when a card is played: {text}" if shape == "continuation" else text, stated)
            whole = assembly.finished()
            if shape == "line" and any(isinstance(each, When) and not each.effects for each in whole):
                continue
            yield _effects(whole) if shape == "continuation" else (*drafter.nodes(title), *_flat(whole))
        except MisfitError:
            continue


def _flat(sentences: Iterable[Node]) -> Iterator[Node]:
    """As the plain form is read: each `when`, and then its effects."""
    for sentence in sentences:
        yield from (
            (replace(sentence, effects=()), *sentence.effects) if isinstance(sentence, When) else (sentence,)
        )


def _effects(sentences: Sequence[Node]) -> Nodes:
    """Under a `when` of the author's, each effect bears its own test."""
    when, *others = sentences
    if others or not isinstance(when, When):
        raise MisfitError
    return tuple(only_if(effect, when.test) for effect in when.effects)
