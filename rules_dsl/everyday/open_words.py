"""The parts of the grammar that no pattern can give: numbers, lists, pronouns, and glances at the words around."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile

from rules_dsl.builder import build
from rules_dsl.errors import RuleError
from rules_dsl.everyday.free.asides import ASIDES
from rules_dsl.everyday.free.gists import GISTS
from rules_dsl.everyday.free.phrases import LOOSE_PHRASES, MARKED_PHRASES
from rules_dsl.everyday.free.titles import TITLES
from rules_dsl.everyday.patterns import vocabulary
from rules_dsl.everyday.tokens import CARD_WORDS, Found, Line, OpenWord, amount, stems
from rules_dsl.grammar import Reading
from rules_dsl.lists import LISTS, OTHER_TITLES, title_of
from rules_dsl.printer import wording
from rules_dsl.tree import Compare, Kind
from rules_dsl.words import FACTS, stem

_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
# In "draw 2" and "play three of the same suit", the number is no rank.
_AN_AMOUNT = re.compile(
    r"^(draws?|drew|drawing|up|pulls?) #"
    r"|^[,.;:—-] # (- card|cards? (penalty|fine)|penalty cards?)"
    r"|^(?!(an?|the|any|red|black|every|each|other|first|second|third|\w+th|\d\w\w) ).*# (of (the|an?|one)|same)\b"
)
_ON_ANYTHING = re.compile(r"\b(on|of|onto) (anything|everything|(any|every|all)( other)? cards?)$")
_ANOTHER_SUBJECT = CARD_WORDS | stems("the next only no nobody nothing whoever")
_STARTS_A_FACT = stems(" ".join(name.split()[0] for name in FACTS))
_STARTS_A_CLAUSE = stems("a an the any that when there you your we they someone somebody anyone anybody")
_JOINS = ("and", "but", "so", ".", ";", ":", ",", "-", "—")
_PRONOUNS = ("they", "them", "it", "one", "these", "those")
_VERBS_OF_A_CARD = stems("can may must is count go match")


def _number(line: Line, at: int) -> Iterator[Found]:
    if (number := amount(line.tokens[at].spelling)) is not None:
        yield at + 1, str(number)


def _three_or_more(line: Line, at: int) -> Iterator[Found]:
    yield from (match for match in _number(line, at) if int(match[1]) >= 3)


def _two_to_ten(line: Line, at: int) -> Iterator[Found]:
    token = line.tokens[at]
    context = " ".join([*line.spellings(max(0, at - 1), at), "#", *line.spellings(at + 1, at + 3)])
    counts = token.stem == token.spelling and _AN_AMOUNT.search(context)
    if (number := amount(token.stem)) in range(2, 11) and not counts:
        yield at + 1, str(number)


def _ordinal(line: Line, at: int) -> Iterator[Found]:
    word = line.tokens[at].spelling
    if word in _ORDINALS:
        yield at + 1, str(_ORDINALS.index(word) + 2)
    elif re.fullmatch(r"([2-9]|[1-9][0-9])(st|nd|rd|th)", word):
        yield at + 1, word[:-2]


def _and_after_a_plural(line: Line, at: int) -> Iterator[Found]:
    """The "and" of "kings and queens", but not of "the king of hearts and a queen"."""
    before = " ".join(token.spelling for token in line.tokens[:at] if not token.filler)
    if line.tokens[at].spelling == "and" and re.search(r"(?<!\bof )\b\w+s$", before):
        yield at + 1, ""


def _change_of_subject(line: Line, at: int) -> Iterator[Found]:
    """Takes no words. "If you play a 9, you must play a heart" may ask for a second card, not the next player's."""
    token = line.tokens[at]
    if not token.filler and token.stem in _ANOTHER_SUBJECT:
        yield at, ""


def _own_kind(line: Line, at: int) -> Iterator[Found]:
    yield from ((at + 1, kind) for kind in line.names.kinds if stem(kind) == line.tokens[at].stem)


def _list(line: Line, at: int) -> Iterator[Found]:
    """ "A planet", with any article or none."""
    for title in (*LISTS, *map(title_of, line.names.lists)):
        for written in (title, *OTHER_TITLES.get(title, ())):
            article, *name = map(stem, written.casefold().split())
            start = at + (line.tokens[at].stem in (article, "any", "some", "one"))
            start += 2 if line.spellings(at + 1, at + 3) == ["of", "the"] and start > at else 0
            if [token.stem for token in line.tokens[start : start + len(name)]] == name and (
                start > at or line.spellings(at - 1, at) in (["different"], ["new"], ["another"])
            ):
                yield start + len(name), title


def _plain_test(line: Line, at: int) -> Iterator[Found]:
    """A comparison in the plain form, for those who have picked it up from the read-backs."""
    tokens = list(takewhile(lambda token: token.spelling not in ("", ",", ":", ".", ";"), line.tokens[at:]))
    if not tokens or not (tokens[0].stem in _STARTS_A_FACT or tokens[0].spelling in line.names.memory):
        return
    words = list(dict.fromkeys(token.word for token in tokens))
    for length in range(3, Reading(line.names, "placeholder").read(words) + 1):
        with suppress(RuleError):
            test = build(words[:length], line.names, "placeholder")
            if isinstance(test, Compare) and not isinstance(test.left, Kind):
                yield at + sum(token.word in words[:length] for token in tokens), wording(test)


def _those_cards(line: Line, at: int) -> Iterator[Found]:
    """The "they" of "Kings skip. They are wild", and the unsaid one of "Kings skip and are wild"."""
    before, token = line.spellings(0, at), line.tokens[at]
    if token.spelling in _PRONOUNS and any(word in _JOINS for word in before):
        yield at + 1, ""
    if token.stem in _VERBS_OF_A_CARD and before[-1:] in (["and"], ["but"], ["also"]):
        yield at, ""


def _explained(line: Line, at: int) -> Iterator[Found]:
    """Takes no words. What comes next explains what went before: "Tens are bombs: the next player draws 3"."""
    if line.tokens[at].spelling in (":", "-", "—", "so"):
        yield at, ""


def _only_ahead(line: Line, at: int) -> Iterator[Found]:
    """The "only" of "8s only reverse if they are black", which belongs to the "if"."""
    rest = takewhile(lambda word: word != ".", line.spellings(at + 2, len(line.tokens)))
    if line.tokens[at].spelling == "only" and not {"if", "when", "whenever", "while"}.isdisjoint(rest):
        yield at + 1, ""


def _alone(line: Line, at: int) -> Iterator[Found]:
    """Takes no words. "Black" may stand for black cards, but not in "a black ace"."""
    following = [token.stem for token in line.tokens[at + 1 : at + 2]]
    if not any(word in CARD_WORDS or amount(word) in range(2, 11) for word in following):
        yield at, ""


def _plural_ahead(line: Line, at: int) -> Iterator[Found]:
    """Takes no words. "Kings are twos" names a rank, but "kings are two" may be an amount."""
    if line.tokens[at].spelling.endswith("s"):
        yield at, ""


def _after_anything(line: Line, at: int) -> Iterator[Found]:
    """Takes no words. An exception here is to the card beneath: "on anything but an ace"."""
    if _ON_ANYTHING.search(" ".join(line.spellings(0, at))):
        yield at, ""


def _strange_word(line: Line, at: int) -> Iterator[Found]:
    """The "bossy" of "Queens are bossy", which is no word of the game."""
    token = line.tokens[at]
    if token.spelling.isalpha() and token.stem not in vocabulary():
        yield at + 1, token.spelling


def _of_the_table(line: Line, at: int) -> Iterator[Found]:
    """Takes no words. What follows binds everyone, and not one player."""
    token = line.tokens[at]
    if not token.filler and "next" not in line.spellings(at, at + 2) and not any(_of_the_player(line, at)):
        yield at, ""


def _of_the_player(line: Line, at: int) -> Iterator[Found]:
    """Takes no words. The second "you" of "if you play a 9, you…" is whoever played it."""
    word = line.tokens[at].spelling
    if word in ("they", "he", "she") or (word == "you" and {"you", "time"} & {*line.spellings(0, at)}):
        yield at, ""


def _clause_ahead(line: Line, at: int) -> Iterator[Found]:
    """Takes no words. "The second a 7 is played" is a moment, and "the second 7 played" is a card."""
    if line.tokens[at].stem in _STARTS_A_CLAUSE:
        yield at, ""


# These take nearly any words, so a match is no sign that the words were understood.
FREE_WORDS = LOOSE_PHRASES | TITLES | ASIDES | GISTS | {"strange word": _strange_word}
OPEN_WORDS: dict[str, OpenWord] = {
    "number": _number,
    "three or more": _three_or_more,
    "two to ten": _two_to_ten,
    "ordinal": _ordinal,
    "and after a plural": _and_after_a_plural,
    "change of subject": _change_of_subject,
    "own kind": _own_kind,
    "list": _list,
    "plain test": _plain_test,
    "those cards": _those_cards,
    "explained": _explained,
    "only ahead": _only_ahead,
    "plural ahead": _plural_ahead,
    "clause ahead": _clause_ahead,
    "alone": _alone,
    "after anything": _after_anything,
    "of the table": _of_the_table,
    "of the player": _of_the_player,
    **MARKED_PHRASES,
    **FREE_WORDS,
}
