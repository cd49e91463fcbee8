"""Turns text into bare words. Letter case, punctuation and accents go; digits and signs are spelled out."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from mao.core.cards import RANK_CODES, RANK_NAMES, SUIT_MARKS
from rules_dsl.words import NOISES, NUMBER_NAMES, SUITS

_SIGNS = "".join(mark for mark in SUIT_MARKS if not mark.isascii())
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_UNSEEN = re.compile("['’‘`´ʼ\ufe0e\ufe0f]")
_SIGNED_CODE = re.compile(rf"(?<!\w)(10|[2-9atjqk]) ?([{_SIGNS}])")
_INITIAL = re.compile(rf"(?<!\w)([ajqk])(?= of (?:{'|'.join(SUITS)}))")
_TENS, _UNITS = "|".join(NUMBER_NAMES[20::10]), "|".join(NUMBER_NAMES[1:10])
# "twenty one" is one number, but "twenty, one" and "twenty nine of spades" are two things each.
_LONG_NUMBER = re.compile(rf"\b({_TENS})[ -]+({_UNITS})\b(?! of (?:{'|'.join(SUITS)}))")
_LONG_NUMBERS = {name.replace(" ", ""): name for name in NUMBER_NAMES if " " in name}
_ASCII_WORD = re.compile(r"(?:10|[2-9])[cdhs](?![a-z\d])|[a-z]+|\d+|[?&]")
_GESTURE_FILLER = frozenset(("a", "the", "on", "table", "your", "my", "his", "her", "their"))
# Taken off in turn. The "ing" of "sing" is no ending, since it would leave no vowel.
_ENDINGS = (
    (re.compile(r"(?<=\w[^s])s$"), ""),
    (re.compile(r"([aeiouy].*?)(?:ing|(?<!e)ed)$"), r"\1"),
    (re.compile(r"(?<=\w\w)e$"), ""),
    (re.compile(r"(?<=\w)e?y$"), "i"),
    (re.compile(r"([b-df-hj-np-tv-z])\1$"), r"\1"),
)

_SIGN_WORDS = {
    "%": "percent",
    "&": "and",
    "+": "plus",
    "=": "equals",
    "@": "at",
    "×": "times",
    "÷": "divided by",
    "°": "degrees",
    "$": "dollar",
    "£": "pound",
    "€": "euro",
    "#": "number",
    "-": "minus",
    "−": "minus",
}
# A dash or a hash is a word only in front of a number, and money is said after its amount.
_SIGN = re.compile(r"(?P<money>[$£€]) ?(?P<amount>\d+)|[%&+=@×÷°$£€]|(?<![\w-])[-−#](?=\d)")
_NEGATIVE = re.compile(rf"\bnegative(?= (?:\d|(?:{'|'.join(NUMBER_NAMES)})\b))")
_HUNDREDS = re.compile(
    rf"\b(a|{_UNITS}|[1-9])[ -]+hundred(?:[ -]+(?:and )?({'|'.join(NUMBER_NAMES[:0:-1]).replace(' ', '[ -]?')}))?\b"
)

# These come after a word: it ended a question, or it was typed as a sign.
MARKS = QUESTION_MARK, SIGN_MARK = "?", "&"


def _split(text: str) -> list[str]:
    """Split a text into normalised words and marks. A number is one word: `twenty one`."""
    text = _UNSEEN.sub("", text).casefold()
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)
        text = "".join(char for char in letters if not unicodedata.combining(char))
        text = _SIGNED_CODE.sub(lambda found: f"{found[1]}{SUIT_MARKS[found[2]][0]} ", text)
        text = re.sub(f"[{_SIGNS}]", lambda found: f" {SUIT_MARKS[found[0]]} ", text)
    text = _SIGN.sub(_sign_in_words, _NEGATIVE.sub("minus", text))
    if "hundred" in text:
        text = _HUNDREDS.sub(_in_digits, text)
    if " of " in text:
        text = _INITIAL.sub(lambda found: RANK_NAMES[RANK_CODES.index(found[1].upper())], text)
    if "ty" in text:
        text = _LONG_NUMBER.sub(r"\1\2", text)
    return [_spelled(word) for word in (_ASCII_WORD.findall(text) if text.isascii() else _any_script(text))]


def _sign_in_words(sign: re.Match[str]) -> str:
    if sign["money"]:
        return f" {sign['amount']} {_SIGN_WORDS[sign['money']]}{'' if sign['amount'] == '1' else 's'} "
    return "".join(f" {word} {SIGN_MARK} " for word in _SIGN_WORDS[sign[0]].split())


def _in_digits(number: re.Match[str]) -> str:
    names = [name.replace(" ", "") for name in NUMBER_NAMES]
    hundreds = 1 if number[1] == "a" else names.index(_spelled(number[1]))
    return str(100 * hundreds + names.index(re.sub("[ -]", "", number[2] or "zero")))


@lru_cache(maxsize=4096)
def words_of(phrase: str, gesture: bool = False) -> tuple[str, ...]:
    """Normalise a phrase into the words that must be heard for it."""
    words = [word for each in _split(phrase) if each not in MARKS for word in each.split()]
    return tuple(_as_gesture(words) if gesture else words)


@lru_cache(maxsize=4096)
def as_heard(text: str, gesture: bool = False) -> tuple[str, ...]:
    """Normalise a typed line into words and marks. `twentyone` is one word, so that it can't pass for `twenty`."""
    words = [word.replace(" ", "") for word in _split(text)]
    return tuple(_as_gesture([word for word in words if word not in MARKS]) if gesture else words)


def _as_gesture(words: list[str]) -> list[str]:
    """Drop a gesture's filler words and stem the rest: `*knocks on the table*` is `*knock*`."""
    words = counted_out(words)
    kept = [word for word in words if word not in _GESTURE_FILLER] or words
    return [_root(word) for word in kept]


def counted_out(words: Sequence[str]) -> list[str]:
    """Expand a count at the end into repeats: `clap twice` is `clap clap`."""
    match words:
        case [_, *_, "twice" | "thrice" as count]:
            return [*words[:-1]] * (2 if count == "twice" else 3)
        case [_, *_, count, "times"] if count in NUMBER_NAMES[1:10]:
            return [*words[:-2]] * NUMBER_NAMES.index(count)
    return [*words]


def _root(word: str) -> str:
    """Stem a verb. The stem needn't be a word: `cry`, `cries` and `crying` are `cri`."""
    for ending, kept in _ENDINGS:
        word = ending.sub(kept, word)
    return word


_NOISES = frozenset(map(_root, NOISES))


def is_noise(words: Sequence[str]) -> bool:
    """Whether the words are all noises, which may be either said or acted."""
    return bool(words) and all(_root(word) in _NOISES for word in words)


def stands_alone(char: str) -> bool:
    """Whether a character is a word by itself: an emoji, or one from a script that has no spaces."""
    return unicodedata.category(char) == "So" or (
        char.isalpha() and unicodedata.east_asian_width(char) == "W"
    )


def _spelled(word: str) -> str:
    """Spell out a number below 100. Other words are left as they are."""
    if word.isdecimal() and len(word) <= 2 and (word == "0" or word[0] != "0"):
        return NUMBER_NAMES[int(word)]
    return _LONG_NUMBERS.get(word, word)


def _any_script(text: str) -> list[str]:
    """Split text that isn't ASCII into words."""
    spaced = []
    for char in text:
        if char in "?؟&" or stands_alone(char):
            spaced.append(f" {char.replace('؟', '?')} ")
        else:
            spaced.append(char if char.isalnum() or unicodedata.category(char)[0] == "M" else " ")
    words = "".join(spaced).split()
    return [part for word in words for part in (_ASCII_WORD.findall(word) if word.isascii() else [word])]
