"""The parts of the grammar that no list of words can give: numbers, phrases, gestures and titles."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from rules_dsl.everyday import gestures, unquoted
from rules_dsl.everyday.tokens import Token
from rules_dsl.lexicon import Names
from rules_dsl.traits import BUILT_IN
from rules_dsl.words import NUMBER_NAMES, stem

# Where a match ends, and what it means in the plain form.
Match = tuple[int, str]

_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_LONGEST_PHRASE = 12  # in words
_LONGEST_GESTURE = 8
_LONGEST_TITLE = 5
# "[your name]" stands for other words, and only the author knows which.
_STAND_IN = re.compile(r"\[.*\]|<.*>|__")
# In "draw 2" and "play three of the same suit", the number is no rank.
_AN_AMOUNT = re.compile(
    r"^(draws?|drew|drawing|up|pulls?) #|^(?!(an?|the|any|red|black) ).*# (of (the|an?|one)|same)\b"
)
_THREATENS = re.compile(r"(you|they) (get|take|draw|pick|must|have|got|are|will)\b")


def _stems(words: str) -> frozenset[str]:
    return frozenset(map(stem, words.split()))


_CARD_WORDS = frozenset(map(stem, BUILT_IN))
_ANOTHER_SUBJECT = _CARD_WORDS | _stems("the next only no nobody nothing whoever")
# "Don't say sorry or you lose" bans one word, not two phrases.
_A_THREAT = _stems("you they i we it its that there else get take draw lose be")
_STARTS_A_PHRASE = _stems(
    "say saying shout yell scream call type announce declare exclaim whisper write sing chant spam tell wish word"
)
# Titles, descriptions and asides are left out of a rule's meaning, so they may hold none of these words.
_NOT_IN_AN_ASIDE = _CARD_WORDS | _stems(
    "if when unless except but only must or draw skip reverse play card turn penalty take swap"
)
_NOT_IN_A_TITLE = _CARD_WORDS | _stems(
    """if when whenever unless except only not no never on in at for after before during until while once first last
    next every each all you player dealer winner loser round turn card optional sometimes say
    two three four five six seven eight nine ten"""
)
_ENDS_A_TITLE = _stems(
    """rule law clause bonus tax toll penalty mechanic lock combo limit cap effect ability power trigger restriction
    ban alert warning call callout check perk privilege curse decree protocol condition reward"""
)
_HARMLESS_IN_A_NAME = _stems("card turn last no player")
_NOT_IN_A_DESCRIPTION = _NOT_IN_A_TITLE | _stems("can may will everyone they he she play hand")


class Line(NamedTuple):
    tokens: Sequence[Token]
    names: Names

    def spellings(self, start: int, end: int) -> list[str]:
        return [token.spelling for token in self.tokens[start:end]]

    def as_typed(self, start: int, end: int) -> str:
        words = list(dict.fromkeys(token.word for token in self.tokens[start:end]))
        gaps = ["", *("" if word.at == before.end else " " for before, word in pairwise(words))]
        return "".join(gap + word.text for gap, word in zip(gaps, words, strict=True))


def _amount(word: str) -> int | None:
    if word.isascii() and word.isdigit():
        return int(word)
    return NUMBER_NAMES.index(word) if word in NUMBER_NAMES else None


def _number(line: Line, at: int) -> Iterator[Match]:
    if (amount := _amount(line.tokens[at].spelling)) is not None:
        yield at + 1, str(amount)


def _three_or_more(line: Line, at: int) -> Iterator[Match]:
    yield from (match for match in _number(line, at) if int(match[1]) >= 3)


def _two_to_ten(line: Line, at: int) -> Iterator[Match]:
    token = line.tokens[at]
    context = " ".join([*line.spellings(max(0, at - 1), at), "#", *line.spellings(at + 1, at + 3)])
    counts = token.stem == token.spelling and _AN_AMOUNT.search(context)
    if (amount := _amount(token.stem)) in range(2, 11) and not counts:
        yield at + 1, str(amount)


def _ordinal(line: Line, at: int) -> Iterator[Match]:
    word = line.tokens[at].spelling
    if word in _ORDINALS:
        yield at + 1, str(_ORDINALS.index(word) + 2)
    elif re.fullmatch(r"[2-9](nd|rd|th)", word):
        yield at + 1, word[0]


def _and_after_a_plural(line: Line, at: int) -> Iterator[Match]:
    """The "and" of "kings and queens", but not of "the king of hearts and a queen"."""
    before = " ".join(token.spelling for token in line.tokens[:at] if not token.filler)
    if line.tokens[at].spelling == "and" and re.search(r"(?<!\bof )\b\w+s$", before):
        yield at + 1, ""


def _change_of_subject(line: Line, at: int) -> Iterator[Match]:
    """Takes no words. "If you play a 9, you must play a heart" may ask for a second card, not the next player's."""
    token = line.tokens[at]
    if not token.filler and token.stem in _ANOTHER_SUBJECT:
        yield at, ""


def _outside_a_phrase(line: Line, at: int) -> Iterator[Match]:
    """Takes no words. The "sorry" of "no 7s, sorry" is a remark, but that of "say im sorry" is not."""
    for token in reversed(line.tokens[:at]):
        if token.stem in _STARTS_A_PHRASE:
            return
        if token.word.quoted or token.spelling in ("when", "whenever", "if", "*"):
            break
    yield at, ""


def _own_kind(line: Line, at: int) -> Iterator[Match]:
    yield from ((at + 1, kind) for kind in line.names.kinds if stem(kind) == line.tokens[at].stem)


def _quotation(line: Line, at: int) -> Iterator[Match]:
    word = line.tokens[at].word
    if word.quoted and not word.text.startswith("*") and not _STAND_IN.search(word.text):
        yield at + 1, f'"{word.text.rstrip(",. ")}"'


def _loose_words(line: Line, at: int) -> Iterator[Match]:
    """A phrase without quotes. Filler at either end is part of it: "pretty please"."""
    if at and _is_spoken_filler(line.tokens[at - 1]):
        return
    for end in range(at + 1, min(at + _LONGEST_PHRASE, len(line.tokens)) + 1):
        tokens, after = line.tokens[at:end], line.tokens[end : end + 1]
        if tokens[-1].word.quoted:
            return
        cut_short = any(_is_spoken_filler(each) or each.word == tokens[-1].word for each in after)
        phrase = line.as_typed(at, end)
        if not cut_short and unquoted.is_literal(phrase, line.names):
            yield end, f'"{phrase}"'


def _is_spoken_filler(token: Token) -> bool:
    return token.filler == 1 and token.spelling.isalpha() and not unquoted.ASIDES.fullmatch(token.spelling)


def _loose_mention(line: Line, at: int) -> Iterator[Match]:
    before, first = line.spellings(max(0, at - 1), at), line.tokens[at].stem
    if before not in (["or"], ["and"]) or first not in _A_THREAT:
        for end, phrase in _loose_words(line, at):
            # The "u" of "if u say lol u get a penalty" starts the threat.
            runs_on = _THREATENS.match(" ".join(line.spellings(end - 1, end + 1)))
            if not runs_on and not unquoted.is_a_topic(phrase.strip('"')):
                yield end, phrase


def _description(line: Line, at: int) -> Iterator[Match]:
    """The "show respect" of "show respect by typing *bows*", if it asks for nothing that the game can do."""
    for end in range(at + 1, min(at + _LONGEST_GESTURE, len(line.tokens)) + 1):
        words = line.spellings(at, end)
        if (
            all(words)
            and _NOT_IN_A_DESCRIPTION.isdisjoint(map(stem, words))
            and unquoted.is_literal(" ".join(["just", *words]), line.names)
        ):
            yield end, ""


def _aside(line: Line, at: int) -> Iterator[Match]:
    """The "it's rude" of "because it's rude": the rest of the line, if it says nothing of the game."""
    words = [word for word in line.spellings(at, len(line.tokens)) if word != "."]
    if all(words) and _NOT_IN_AN_ASIDE.isdisjoint(map(stem, words)):
        yield len(line.tokens), ""


def _one_word(line: Line, at: int) -> Iterator[Match]:
    if line.tokens[at].spelling.isalnum():
        yield at + 1, f'"{line.tokens[at].word.text}"'


def _exclamation(line: Line, at: int) -> Iterator[Match]:
    """The "bruh" of "bruh is banned", which could ban nothing but the word. "Food is banned" could."""
    if unquoted.is_only_a_word(line.tokens[at].spelling):
        yield from _one_word(line, at)


def _starred(line: Line, at: int) -> Iterator[Match]:
    word = line.tokens[at].word
    if word.quoted and (inside := re.fullmatch(r"\*([\w' -]*\w[\w' -]*)\*\W*", word.text)):
        yield at + 1, f'"{gestures.bare(inside[1].casefold().split())}"'
    elif word.spelling == "*" and "*" in (rest := line.spellings(at + 1, at + 2 + _LONGEST_GESTURE)):
        length = rest.index("*")
        if length and all(rest[:length]):
            words = line.as_typed(at + 1, at + 1 + length).casefold().split()
            yield at + length + 2, f'"{gestures.bare(words)}"'


def _motion(line: Line, at: int) -> Iterator[Match]:
    if line.spellings(at, at + 3) == ["hits", "the", "table"]:
        return  # as a card does
    for end in range(at + 1, min(at + _LONGEST_GESTURE, len(line.tokens)) + 1):
        if gesture := gestures.recognise(line.spellings(at, end)):
            yield end, f'"{gesture}"'


def _title(line: Line, at: int) -> Iterator[Match]:
    """The "Combo" of "Combo: if...". Words that could limit the rule are no title."""
    if line.tokens[at].word.quoted:
        yield at + 1, f'rule "{line.tokens[at].word.text}"'
    for end, token in enumerate(line.tokens[at : at + _LONGEST_TITLE], at + 1):
        if not token.spelling.isalpha() and (token.spelling != "-" or end == at + 1):
            return
        stems = {each.stem for each in line.tokens[at:end]}
        if token.stem in _ENDS_A_TITLE:
            # "Spade tax" limits nothing if the rule goes on to speak of spades.
            stems -= _HARMLESS_IN_A_NAME | (_CARD_WORDS & {each.stem for each in line.tokens[end:]})
        is_a_preamble = token.stem == "rule" and line.spellings(at, end - 1) in (
            [],
            ["new"],
            ["house"],
            ["my"],
        )
        if stems.isdisjoint(_NOT_IN_A_TITLE) and not is_a_preamble and token.spelling != "-":
            yield end, f'rule "{line.as_typed(at, end)}"'


OPEN_WORDS: dict[str, Callable[[Line, int], Iterator[Match]]] = {
    "number": _number,
    "three or more": _three_or_more,
    "two to ten": _two_to_ten,
    "ordinal": _ordinal,
    "and after a plural": _and_after_a_plural,
    "change of subject": _change_of_subject,
    "outside a phrase": _outside_a_phrase,
    "own kind": _own_kind,
    "quotation": _quotation,
    "loose words": _loose_words,
    "loose mention": _loose_mention,
    "description": _description,
    "aside": _aside,
    "one word": _one_word,
    "exclamation": _exclamation,
    "starred": _starred,
    "motion": _motion,
    "title": _title,
}
