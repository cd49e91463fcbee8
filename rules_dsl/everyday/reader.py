"""Reads a line of everyday English, if it has exactly one meaning."""

from collections.abc import Iterable, Sequence

from rules_dsl import errors, limits
from rules_dsl.builder import build
from rules_dsl.everyday import plain
from rules_dsl.everyday.matcher import Matcher, TangledError
from rules_dsl.everyday.open_words import Line
from rules_dsl.everyday.tokens import tokenise
from rules_dsl.lexicon import Names
from rules_dsl.printer import wording
from rules_dsl.scanner import Word, pieces, scan
from rules_dsl.tree import Node, Place, Rule, When

Nodes = tuple[Node, ...]


def read(words: Sequence[Word], names: Names, shapes: Sequence[str]) -> Nodes:
    """What the words mean, if anything, as a whole `line`, a `heading` or its `continuation`."""
    if len(words) > limits.EVERYDAY_WORDS:
        return ()
    matcher = Matcher(Line(tokenise(words), names))
    try:
        translations = [each for shape in shapes for each in matcher.translations(shape)]
    except TangledError:
        return ()
    if any(map(plain.has_a_loose_end, translations)):
        raise errors.loose_end(words[0].at)
    found = readings(translations, words[0].at, names)
    if len(found) > 1:
        raise errors.two_readings(words[0].at, [one_line(each) for each in found[:3]])
    return found[0] if found else ()


def readings(translations: Iterable[str], at: Place, names: Names) -> list[Nodes]:
    """The different rules that these translations come to."""
    found = []
    for text in dict.fromkeys(each for translation in translations for each in plain.finish(translation)):
        # The plain words were never typed, so any error in them points at the start of the sentence.
        words = [word._replace(at=at) for word in scan(text, at)]
        found.append(tuple(build(piece, names) for piece in pieces(words)))
    return list(dict.fromkeys(found))


def one_line(nodes: Nodes) -> str:
    """A reading as it could be typed again, without its title."""
    clauses = [node for node in nodes if not isinstance(node, Rule)]
    return "".join(wording(node) + (" " if isinstance(node, When) else "; ") for node in clauses).rstrip("; ")
