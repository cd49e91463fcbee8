"""Finds words to say and gestures to make, with or without quotes and stars."""

import re
from collections.abc import Iterator
from itertools import pairwise

from rules_dsl import tree as t
from rules_dsl.builder import build
from rules_dsl.everyday.patterns import forms
from rules_dsl.everyday.tokens import CARD_WORDS, Found, Line, Terminal, amount, stems
from rules_dsl.everyday.words import gestures, unquoted
from rules_dsl.scanner import Word, as_typed
from rules_dsl.words import NOISES

_LONGEST_PHRASE = 12  # in words
_LONGEST_GESTURE = 8
# "[your name]" stands for other words, and only the author knows which.
_STAND_IN = re.compile(r"\[.*\]|<.*>|__")
_STARTS_A_THREAT = re.compile(r"\b((anyone|anybody|those) who|offenders?|violators?)\b")
_THREATENS = re.compile(r"(you|they) (get|take|draw|pick|must|have|got|are|will)\b")


# "Don't say sorry or you lose" bans one word, not two phrases.
_A_THREAT = stems("you they i we it its that there else get take draw lose be")
_STARTS_A_DEED = _A_THREAT | stems(
    "not never only do make give pass swap skip reverse play go pick put show miss name everyone the a say"
)
_OF_THE_GAME = CARD_WORDS | stems(
    """card hand turn player play suit rank colour value draw skip deck pile stock say talk speak name not no never
    and or rule word"""
)
_ENDS_NO_PHRASE = stems("and or then a the in to with for of at like")
_STARTS_NO_GESTURE = stems("a the your their to of on in at with for from be has is it get")
_STARTS_A_PHRASE = stems(
    "say saying shout yell scream call type announce declare exclaim whisper write sing chant spam tell wish word"
)


def _text(line: Line, at: int, phrase: str) -> tuple[t.Node]:
    return (build([Word(phrase, line.tokens[at].word.at, quoted=True)], line.names, "placeholder"),)


def _outside_a_phrase(line: Line, at: int) -> Iterator[Found]:
    """Take no words. The "sorry" of "no 7s, sorry" is a remark, but that of "say im sorry" is not."""
    for token in reversed(line.tokens[:at]):
        if token.stem in _STARTS_A_PHRASE:
            return
        if token.word.quoted or token.spelling in ("when", "whenever", "if", "*"):
            break
    yield at, ()


def _quotation(line: Line, at: int) -> Iterator[Found]:
    word = line.tokens[at].word
    if word.quoted and not word.text.startswith("*") and not _STAND_IN.search(word.text):
        yield at + 1, _text(line, at, word.text.rstrip(",. "))


def _loose_words(line: Line, at: int) -> Iterator[Found]:
    """Find a phrase without quotes. Filler at either end is part of it: "pretty please"."""
    if at and _starts_too_late(line, at):
        return
    for end in range(at + 1, min(at + _LONGEST_PHRASE, len(line.tokens)) + 1):
        tokens, after = line.tokens[at:end], line.tokens[end : end + 1]
        if tokens[-1].word.quoted or (tokens[-1].is_a_connective and end > at + 1):
            return
        cut_short = any(each.word == tokens[-1].word for each in after) or _is_spoken_filler(line, end)
        cut_short = cut_short or bool(_STARTS_A_THREAT.search(" ".join(line.spellings(at + 1, end + 1))))
        cut_short = cut_short or (end > at + 1 and _is_an_aside(line, end - 1))
        phrase = line.as_typed(at, end)
        if not cut_short and unquoted.is_literal(phrase, line.names):
            yield end, _text(line, at, phrase)
            typed = list(dict.fromkeys(token.word for token in tokens))
            if length := unquoted.without_its_tail([word.spelling.replace("'", "") for word in typed]):
                yield end, _text(line, at, as_typed(typed[:length]))


def _is_spoken_filler(line: Line, at: int) -> bool:
    is_filler = any(token.filler == 1 and token.spelling.isalpha() for token in line.tokens[at : at + 1])
    return is_filler and not _is_an_aside(line, at)


def _starts_too_late(line: Line, at: int) -> bool:
    """Whether the filler before these words is to be said: "don't say please, thanks or sorry"."""
    before = line.tokens[at - 1]
    if before.spelling == ",":
        return at > 2 and _is_spoken_filler(line, at - 2) and line.tokens[at - 3].stem in _STARTS_A_PHRASE
    is_tagged = (
        bool(before.filler) and before.spelling.isalpha() and unquoted.is_a_tag(line.tokens[at].spelling)
    )
    return is_tagged or _is_spoken_filler(line, at - 1)


def _is_an_aside(line: Line, at: int) -> bool:
    return unquoted.is_an_aside(line.spellings(0, at), line.spellings(at, at + 2))


def _loose_mention(line: Line, at: int) -> Iterator[Found]:
    before, first = line.spellings(max(0, at - 1), at), line.tokens[at].stem
    is_a_threat = before in (["or"], ["and"]) and first in _A_THREAT
    goes_on = line.tokens[at].is_a_connective and before == ["speak"]
    if not (is_a_threat or goes_on) and not _THREATENS.match(" ".join(line.spellings(at, at + 2))):
        for end, phrase in _loose_words(line, at):
            # The "u" of "if u say lol u get a penalty" starts the threat.
            runs_on = _THREATENS.match(" ".join(line.spellings(end - 1, end + 1)))
            if not runs_on and not unquoted.is_a_topic(line.as_typed(at, end)):
                yield end, phrase


def _one_word(line: Line, at: int) -> Iterator[Found]:
    if line.tokens[at].spelling.isalnum() and not line.tokens[at].is_a_connective:
        yield at + 1, _text(line, at, line.tokens[at].word.text)


def _alternative(line: Line, at: int) -> Iterator[Found]:
    """Find one of the words in "say John or Paul or George"."""
    token = line.tokens[at]
    if (
        token.stem not in _STARTS_A_DEED
        and not gestures.is_a_verb(token.spelling)
        and unquoted.is_literal(f"just {token.spelling}", line.names)
    ):
        yield from _one_word(line, at)


def _second_phrase(line: Line, at: int) -> Iterator[Found]:
    """Find the "good night" of "say good morning on a 6 and good night on a 7", unless it could be something to do."""
    first = line.tokens[at]
    if (
        first.stem not in _STARTS_A_DEED | _STARTS_A_PHRASE
        and not first.filler
        and not first.is_a_connective
        and not gestures.is_a_verb(first.spelling)
    ):
        yield from _loose_words(line, at)


def _exclamation(line: Line, at: int) -> Iterator[Found]:
    """Find the "bruh" of "bruh is banned", which could ban nothing but the word. "Food is banned" could."""
    if unquoted.is_only_a_word(line.tokens[at].spelling):
        yield from _one_word(line, at)


def _starred(line: Line, at: int) -> Iterator[Found]:
    word = line.tokens[at].word
    if word.quoted and (inside := re.fullmatch(r"\*([\w' -]*\w[\w' -]*)\*\W*", word.text)):
        yield at + 1, _text(line, at, gestures.bare(inside[1].casefold().split()))
    elif word.spelling == "*" and "*" in (rest := line.spellings(at + 1, at + 2 + _LONGEST_GESTURE)):
        length = rest.index("*")
        if length and all(rest[:length]):
            words = line.as_typed(at + 1, at + 1 + length).casefold().split()
            yield at + length + 2, _text(line, at, gestures.bare(words))


def _motion(line: Line, at: int) -> Iterator[Found]:
    if line.spellings(at, at + 3) == ["hits", "the", "table"]:
        return  # as a card does
    for end in range(at + 1, min(at + _LONGEST_GESTURE, len(line.tokens)) + 1):
        words = line.spellings(at, end)
        if gesture := _seen(line, words) or gestures.recognise(words):
            yield end, _text(line, at, gesture)


def _seen(line: Line, words: list[str]) -> str | None:
    """Return the gesture that the table has seen, if these words are one."""
    if not (line.context.gestures and all(words)):
        return None
    wanted = gestures.bare(words).split()
    for gesture in line.context.gestures:
        verb, *rest = gestures.bare(_plainly(gesture) or ["-"]).split()
        if wanted[1:] == rest and (wanted[0] == verb or words[0] in forms(verb)):
            return gesture
    return None


def _heard(line: Line, at: int) -> Iterator[Found]:
    """Find a phrase that the table has heard, which needs no quotes whatever its words are."""
    for phrase in line.context.phrases:
        wanted = _plainly(phrase)
        for end in range(at + 1, min(at + 2 * len(wanted) + 1, len(line.tokens)) + 1):
            if line.tokens[at].spelling[:1].isalnum() and _plainly(line.as_typed(at, end)) == wanted:
                yield end, _text(line, at, line.as_typed(at, end))
                break


def _plainly(phrase: str) -> list[str]:
    return re.findall(r"\w+", phrase.casefold().replace("'", ""))


def _up_to_a_mark(line: Line, at: int, longest: int) -> Iterator[int]:
    for end, token in enumerate(line.tokens[at : at + longest], at + 1):
        if (
            not token.spelling.isalnum()
            or token.is_a_connective
            or token.stem in ("when", "whenever", "because", "since")
        ):
            return
        if not any(each.word == token.word for each in line.tokens[end : end + 1]):
            yield end


def _doubtful_words(line: Line, at: int) -> Iterator[Found]:
    """Find what may be a phrase, for a reading that the author will be asked about."""
    for end in _up_to_a_mark(line, at, _LONGEST_PHRASE):
        if line.tokens[end - 1].stem not in _ENDS_NO_PHRASE and unquoted.may_be_literal(
            line.as_typed(at, end)
        ):
            yield end, _text(line, at, line.as_typed(at, end))


def _doubtful_motion(line: Line, at: int) -> Iterator[Found]:
    """Find what may be a gesture, since it has nothing to do with the game: "juggle chainsaws"."""
    for end in _up_to_a_mark(line, at, _LONGEST_GESTURE):
        last = line.tokens[end - 1]
        if last.stem in _OF_THE_GAME or amount(last.stem) or line.tokens[at].stem in _STARTS_NO_GESTURE:
            return
        if last.stem not in _STARTS_NO_GESTURE:
            yield end, _text(line, at, gestures.bare(line.as_typed(at, end).casefold().split()))


def _noise(line: Line, at: int) -> Iterator[Found]:
    if (word := line.tokens[at].word.text.casefold().rstrip(",.!")) in NOISES:
        yield at + 1, _text(line, at, word)


def _no_second_deed(line: Line, at: int) -> Iterator[Found]:
    """Take no words. "Clap or wave and bow" can be grouped in two ways."""
    joined = (second for first, second in pairwise(line.tokens) if first.spelling == "and")
    if not any(gestures.is_a_verb(each.spelling) or each.stem in _STARTS_A_PHRASE for each in joined):
        yield at, ()


def _any_motion(line: Line, at: int) -> Iterator[Found]:
    for end in range(at + 3, min(at + 4, len(line.tokens)) + 1):
        last, words = line.tokens[end - 1], line.spellings(at, end)
        is_a_card = last.stem in CARD_WORDS or amount(last.stem)
        if not is_a_card and gestures.is_done_to_something(words) and not gestures.recognise(words):
            yield end, _text(line, at, gestures.bare(words))


MARKED_PHRASES: dict[str, Terminal] = {
    "quotation": _quotation,
    "starred": _starred,
    "motion": _motion,
    "noise": _noise,
    "heard": _heard,
    "outside a phrase": _outside_a_phrase,
    "no second deed": _no_second_deed,
    "any motion": _any_motion,
}
LOOSE_PHRASES: dict[str, Terminal] = {
    "loose words": _loose_words,
    "loose mention": _loose_mention,
    "one word": _one_word,
    "alternative": _alternative,
    "second phrase": _second_phrase,
    "doubtful words": _doubtful_words,
    "doubtful motion": _doubtful_motion,
    "exclamation": _exclamation,
}
