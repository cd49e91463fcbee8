"""For a line that wasn't understood: the word to blame, and the parts that did make sense."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from rules_dsl.errors import Missing, RuleError
from rules_dsl.everyday import plain
from rules_dsl.everyday.free import gestures
from rules_dsl.everyday.matcher import Match, Matcher
from rules_dsl.everyday.patterns import vocabulary
from rules_dsl.everyday.reader import one_line
from rules_dsl.everyday.riders.drafting import Drafter
from rules_dsl.everyday.riders.rider import MisfitError
from rules_dsl.everyday.tokens import CARD_WORDS, Token, amount, stems

# Leave one of these out, and the rest may say the opposite of what was meant.
_TURNS_THE_MEANING = stems(
    """no not never nobody nothing none neither nor without only avoid stop refuse forget fail ban banned
    forbid forbidden illegal prohibited prevent cancel block lose less instead"""
)
_OF_THE_GAME = stems(
    """play player card or before after next previous last first all up down higher lower more same different
    sum total gap difference add twice double half divisible multiple"""
)
_BEFORE_THE_WORD, _AFTER_THE_WORD = 2, 4


def blame(matcher: Matcher) -> int | None:
    """The first word that nothing accounts for. There is none if the line merely stops too soon."""
    tokens = matcher.line.tokens
    if any(
        match.end in matcher.endings for name in ("effects", "trigger") for match in matcher.matches(name, 0)
    ):
        return None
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


def understood(matcher: Matcher, *, needs_a_trigger: bool) -> tuple[list[str], Missing]:
    """The plain words for the parts of the line that made sense, and what they lack."""
    if rules := [each for each in matcher.matches("sentence", 0) if not each.riders]:
        return [_worded(matcher, max(rules, key=lambda each: each.end).meaning)], Missing.REST
    causes = [(0, each) for each in matcher.matches("cause", 0)][-1:]
    trigger = _longest(matcher, _anywhere(matcher, "trigger") or causes) if needs_a_trigger else ""
    effect = _longest(matcher, _anywhere(matcher, "effect"))
    parts = [_worded(matcher, each) for each in (trigger and f"when {trigger}:", effect) if each]
    if not effect:
        return parts, Missing.EFFECT
    return parts, Missing.TRIGGER if needs_a_trigger and not trigger else Missing.REST


def _is_known(token: Token) -> bool:
    is_a_word = token.spelling.isalpha() and not token.is_a_connective
    return (
        not is_a_word
        or token.stem in vocabulary()
        or gestures.knows(token.spelling)
        or amount(token.stem) is not None
    )


def _matters(token: Token) -> bool:
    is_of_the_game = token.stem in CARD_WORDS or token.stem in _OF_THE_GAME or amount(token.stem) is not None
    return is_of_the_game or token.is_a_connective or token.word.quoted or token.stem in _TURNS_THE_MEANING


def _anywhere(matcher: Matcher, name: str) -> list[tuple[int, Match]]:
    return [
        (start, match) for start in range(len(matcher.line.tokens)) for match in matcher.matches(name, start)
    ]


def _longest(matcher: Matcher, found: Sequence[tuple[int, Match]]) -> str:
    """Nothing that follows a "not" is claimed to be understood, since it was meant the other way round."""
    faithful = [
        (match.end - start, match.meaning)
        for start, match in found
        if not match.riders
        and _TURNS_THE_MEANING.isdisjoint(token.stem for token in matcher.line.tokens[:start])
    ]
    return max(faithful, key=lambda each: each[0], default=(0, ""))[1]


def _worded(matcher: Matcher, translation: str) -> str:
    drafter = Drafter(matcher.line.tokens[0].word.at, matcher.line.names)
    with suppress(RuleError, MisfitError):
        for [text] in plain.finish([translation]):
            return one_line(tuple(drafter.nodes(plain.with_cards(text, None)))).removesuffix(":")
    return ""
