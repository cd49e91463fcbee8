"""Chooses the most helpful error for words that are neither the plain form nor everyday English."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from rules_dsl import errors, limits
from rules_dsl.errors import RuleError
from rules_dsl.everyday.matcher import Matcher, TangledError
from rules_dsl.everyday.nearest import salvage
from rules_dsl.everyday.open_words import Line
from rules_dsl.everyday.patterns import vocabulary
from rules_dsl.everyday.reader import one_line, read, readings
from rules_dsl.everyday.tokens import tokenise
from rules_dsl.lexicon import Names
from rules_dsl.scanner import Word

_PLAIN_WORDS = frozenset(
    (":", "may", "played", "counts", "honour", "counter", "flag", "remember", "rule", "kind")
)
_MOST_TRIES = 3


def complain(words: Sequence[Word], names: Names, shapes: Sequence[str], slip: RuleError) -> RuleError:
    """`slip` is what is wrong with the words as the plain form."""
    if len(words) > limits.EVERYDAY_WORDS:
        return slip
    matcher = Matcher(Line(tokenise(words), names))
    with suppress(TangledError):
        if not _is_plain(words, shapes, slip, matcher):
            guesses = (
                _misspellings(words, names, shapes),
                _lost_quotes(matcher, shapes),
                _nearest(matcher, shapes),
            )
            return next((error for guess in guesses for error in guess), slip)
    return slip


def _is_plain(words: Sequence[Word], shapes: Sequence[str], slip: RuleError, matcher: Matcher) -> bool:
    """Whether the words look like the plain form, and it got at least as far as everyday English did."""
    for shape in shapes:
        matcher.translations(shape)
    last_matched = matcher.line.tokens[: matcher.reached][-1:]
    understood = [word.spelling for word in words if word.at.column < slip.column]
    if slip.meant and not any(word.stem in vocabulary() for word in words if word.at.column == slip.column):
        return all(token.word.at.column < slip.column for token in last_matched)
    at_a_comma = any(word.spelling == "," for word in words if word.at.column == slip.column)
    if at_a_comma or any(token.word.at.column > slip.column for token in last_matched):
        return False
    return not _PLAIN_WORDS.isdisjoint(understood) or (bool(understood) and "line" not in shapes)


def _misspellings(words: Sequence[Word], names: Names, shapes: Sequence[str]) -> Iterator[RuleError]:
    """Unknown words that are all that stands between the line and a meaning."""
    unknown = [word for word in words if len(word.spelling) > 2 and word.stem not in vocabulary()]
    for word in unknown[:_MOST_TRIES]:
        for stem in errors.near_misses(word.stem, vocabulary())[:_MOST_TRIES]:
            meant = stem if word.stem == word.spelling else f"{stem}s"
            respelt = [each._replace(text=meant) if each == word else each for each in words]
            rule = _quietly(respelt, names, shapes)
            if rule and not any(meant in phrase.split() for phrase in rule.split('"')[1::2]):
                yield errors.unexpected(word.at, word.text, (), meant)


def _lost_quotes(matcher: Matcher, shapes: Sequence[str]) -> Iterator[RuleError]:
    """Words to say that couldn't be trusted without quotes."""
    tokens, names = matcher.line
    for verb in [index for index, token in enumerate(tokens[:-1]) if token.stem == "say"][:1]:
        ends = [end for end in range(verb + 2, len(tokens)) if tokens[end].spelling in ("when", "if", ".")]
        for end in (*ends[:_MOST_TRIES], len(tokens)):
            spoken = [token.word for token in tokens[verb + 1 : end]]
            phrase = Word(matcher.line.as_typed(verb + 1, end), spoken[0].at, quoted=True)
            words = list(dict.fromkeys(phrase if token.word in spoken else token.word for token in tokens))
            if not any(word.quoted for word in spoken) and (rule := _quietly(words, names, shapes)):
                yield errors.needs_quotes(phrase.at, rule)


def _nearest(matcher: Matcher, shapes: Sequence[str]) -> Iterator[RuleError]:
    tokens, names = matcher.line
    for covered, translation, trigger_is_made_up in salvage(matcher) if tokens else ():
        unread = [token.word for at, token in enumerate(tokens) if at not in covered and not token.filler]
        with suppress(RuleError):
            for nodes in readings([translation], tokens[0].word.at, names):
                # Under a `when`, the line needs no trigger of its own.
                offer = one_line(nodes[1:] if trigger_is_made_up and "continuation" in shapes else nodes)
                if covered and unread and unread[0].spelling not in ("when", "if"):
                    yield errors.not_understood(unread[0].at, unread[0].text, offer)
                yield errors.half_a_rule(tokens[0].word.at, offer)


def _quietly(words: Sequence[Word], names: Names, shapes: Sequence[str]) -> str:
    try:
        return one_line(read(words, names, shapes))
    except RuleError:
        return ""
