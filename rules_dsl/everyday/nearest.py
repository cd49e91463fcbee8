"""For a line that wasn't understood: the word to blame, and the parts that did make sense."""

from collections.abc import Iterator
from contextlib import suppress

from rules_dsl.errors import RuleError
from rules_dsl.everyday import plain
from rules_dsl.everyday.free import gestures
from rules_dsl.everyday.matcher import Match, Matcher
from rules_dsl.everyday.patterns import vocabulary
from rules_dsl.everyday.riders.drafting import Drafter
from rules_dsl.everyday.riders.rider import MisfitError
from rules_dsl.everyday.tokens import CARD_WORDS, Token, amount, stems
from rules_dsl.printer import wording

# Leave one of these out, and the rest may say the opposite of what was meant.
_TURNS_THE_MEANING = stems(
    """no not never nobody nothing none neither nor without only avoid stop refuse ban banned forbid forbidden
    illegal prohibited prevent cancel block lose less instead"""
)
_BEFORE_THE_WORD, _AFTER_THE_WORD = 2, 4


def blame(matcher: Matcher) -> int | None:
    """The first word that nothing accounts for. There is none if the line merely stops too soon."""
    tokens = matcher.line.tokens
    start = max(match.end for match in matcher.matches("opening", 0))
    for at in range(start, len(tokens)):
        is_strange = not _is_known(tokens[at]) and matcher.matches("outside a phrase", at)
        if not tokens[at].filler and tokens[at].spelling != "." and (is_strange or at >= matcher.reached):
            return at
    return None


def cuts(matcher: Matcher, at: int) -> Iterator[range]:
    """Short runs of tokens round the blamed one, without which the line would say less but nothing else."""
    tokens = matcher.line.tokens
    starts = range(max(at - _BEFORE_THE_WORD, 0), at + 1)
    ends = {*range(at + 1, min(at + _AFTER_THE_WORD, len(tokens)) + 1), len(tokens)}
    for cut in sorted(
        (range(start, end) for start in starts for end in ends), key=lambda cut: (len(cut), cut.stop)
    ):
        if not any(map(_matters, tokens[cut.start : cut.stop])):
            yield cut


def trigger_in(matcher: Matcher) -> str:
    """The plain words for the longest trigger in the line, if it has one."""
    found = (
        _longest(matcher, "trigger") or [each for each in matcher.matches("cause", 0) if not each.riders][-1:]
    )
    return _worded(matcher, f"when {found[0].meaning}:").removesuffix(":") if found else ""


def effect_in(matcher: Matcher) -> str:
    found = _longest(matcher, "effect")
    if not found or any(token.stem in _TURNS_THE_MEANING for token in matcher.line.tokens[: found[0].end]):
        return ""
    return _worded(matcher, found[0].meaning)


def _is_known(token: Token) -> bool:
    is_a_word = token.spelling.isalpha() and not token.is_a_connective
    return (
        not is_a_word
        or token.stem in vocabulary()
        or gestures.knows(token.spelling)
        or amount(token.stem) is not None
    )


def _matters(token: Token) -> bool:
    is_of_the_game = token.stem in CARD_WORDS or token.stem in ("play", "player", "or", "before", "after") or amount(token.stem) is not None
    return is_of_the_game or token.is_a_connective or token.word.quoted or token.stem in _TURNS_THE_MEANING


def _longest(matcher: Matcher, name: str) -> list[Match]:
    found = [
        (match.end - start, match)
        for start, token in enumerate(matcher.line.tokens)
        if not token.filler
        for match in matcher.matches(name, start)
        if not match.riders
    ]
    return [match for _, match in sorted(found, key=lambda each: -each[0])]


def _worded(matcher: Matcher, translation: str) -> str:
    drafter = Drafter(matcher.line.tokens[0].word.at, matcher.line.names)
    with suppress(RuleError, MisfitError):
        for [text] in plain.finish([translation]):
            return "; ".join(map(wording, drafter.nodes(plain.with_cards(text, None))))
    return ""
