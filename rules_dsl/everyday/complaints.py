"""Chooses the most helpful error for words that are neither the plain form nor everyday English."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from rules_dsl import errors, limits, syntax_errors
from rules_dsl.errors import RuleError
from rules_dsl.everyday import nearest
from rules_dsl.everyday.matcher import Matcher, TangledError
from rules_dsl.everyday.patterns import vocabulary
from rules_dsl.everyday.reader import is_too_long, one_line, read
from rules_dsl.everyday.sentences import translations
from rules_dsl.everyday.settings import setting_for
from rules_dsl.everyday.tokens import Line, tokenise
from rules_dsl.lexicon import Names
from rules_dsl.scanner import Word, as_typed

_PLAIN_WORDS = frozenset(
    (":", "may", "played", "counts", "honour", "counter", "flag", "remember", "rule", "kind")
)
_MOST_TRIES = 3


def complain(words: Sequence[Word], names: Names, shapes: Sequence[str], slip: RuleError) -> RuleError:
    """`slip` is what is wrong with the words as the plain form."""
    if is_too_long(words):
        understood = {word.spelling for word in words if word.at < (slip.line, slip.column)}
        is_plain = ":" in understood or {"may", "be", "played"} <= understood or "continuation" in shapes
        return slip if is_plain else errors.too_wordy(words[0].at, limits.EVERYDAY_WORDS)
    matcher = Matcher(Line(tokenise(words), names))
    with suppress(TangledError):
        for shape in shapes:
            translations(matcher, matcher, shape)
        blamed = nearest.blame(matcher)
        if "line" in shapes and (setting := setting_for(matcher.line.tokens)):
            return errors.a_setting(words[0].at, setting)
        if matcher.line.tokens and not _is_plain(words, shapes, slip, matcher):
            guesses = (
                _misspellings(words, names, shapes),
                _lost_quotes(matcher, shapes),
                _without_a_part(matcher, blamed, shapes),
            )
            return next((error for guess in guesses for error in guess), None) or _parts(
                matcher, blamed, shapes
            )
    return slip


def _is_plain(words: Sequence[Word], shapes: Sequence[str], slip: RuleError, matcher: Matcher) -> bool:
    """Whether the words look like the plain form, and it got at least as far as everyday English did."""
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
                yield syntax_errors.unexpected(word.at, word.text, (), meant)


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


def _without_a_part(matcher: Matcher, blamed: int | None, shapes: Sequence[str]) -> Iterator[RuleError]:
    """What the line would say without the words that are in the way."""
    tokens, names = matcher.line
    for cut in nearest.cuts(matcher, blamed) if blamed is not None else ():
        left_out = list(dict.fromkeys(token.word for token in tokens[cut.start : cut.stop]))
        kept = list(dict.fromkeys(token.word for token in tokens if token.word not in left_out))
        rule = _quietly(kept, names, shapes) if kept else ""
        # What is left of a phrase or of a trigger, once words are cut from it, is no longer the author's.
        if rule and not rule.endswith(":") and matcher.matches("outside a phrase", cut.start):
            word = tokens[cut.start if blamed is None else blamed].word
            yield errors.in_the_way(word.at, word.text, as_typed(left_out), rule)


def _parts(matcher: Matcher, blamed: int | None, shapes: Sequence[str]) -> RuleError:
    """With no rule to offer, say what was understood and what is missing."""
    tokens, _ = matcher.line
    parts, missing = nearest.understood(matcher, needs_a_trigger="line" in shapes)
    if blamed is None:
        return errors.half_a_rule(tokens[0].word.at, parts, missing)
    typed = matcher.line.as_typed(0, len(tokens)).rstrip(".")
    can_be_quoted = len(typed) <= limits.PHRASE_LENGTH and not any(char in "{}*" for char in typed)
    honour = f'on your honour "{typed}"' if can_be_quoted and "line" in shapes else ""
    return errors.not_understood(tokens[blamed].word.at, tokens[blamed].word.text, parts, missing, honour)


def _quietly(words: Sequence[Word], names: Names, shapes: Sequence[str]) -> str:
    try:
        return one_line(read(words, names, shapes))
    except RuleError:
        return ""
