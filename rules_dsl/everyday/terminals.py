"""Matches what no pattern can list: numbers, lists, new names, and words whose sense depends on those around."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile

from rules_dsl import limits, syntax_errors
from rules_dsl.builder import build
from rules_dsl.errors import RuleError
from rules_dsl.everyday.meaning.parts import Mark
from rules_dsl.everyday.meaning.trees import HAND_SIZE, HELD, PREVIOUS_CARD, SUBJECT, swapped
from rules_dsl.everyday.patterns import vocabulary
from rules_dsl.everyday.tokens import CARD_WORDS, Found, Line, Terminal, amount, stems
from rules_dsl.everyday.words.phrases import LOOSE_PHRASES, MARKED_PHRASES
from rules_dsl.everyday.words.titles import TITLES
from rules_dsl.grammar import Reading
from rules_dsl.lists import LISTS, OTHER_TITLES, title_of
from rules_dsl.tree import Compare, During, Kind, NameFrom, OwnList, Titled
from rules_dsl.words import FACTS, ORDINALS, stem

# In "draw 2" and "play three of the same suit", the number is no rank.
_AN_AMOUNT = re.compile(
    r"^(draws?|drew|drawing|up|pulls?) #"
    r"|^[,.;:—-] # (- card|cards? (penalty|fine)|penalty cards?)"
    r"|^(?!(an?|the|any|red|black|every|each|other|first|second|third|\w+th|\d\w\w) ).*# (of (the|an?|one)|same)\b"
)
_ON_ANYTHING = re.compile(r"\b(on|of|onto) (anything|everything|(any|every|all)( other)? cards?)$")
_STARTS_A_FACT = stems(" ".join(name.split()[0] for name in FACTS))
_STARTS_A_CLAUSE = stems("a an the any that when there you your we they someone somebody anyone anybody")
_NO_NAME = CARD_WORDS | stems(
    """a the it its this that they their them you your he she we one and or if when is has to of on in at for not no
    with can may must player person people card hand turn go play played playing round game rule dealer next previous
    last first other same top pile deck stock suit rank colour value direction order skip reverse draw say penalty
    wild most fewest new higher lower left right until while during who whoever everyone anyone someone nobody"""
)
_JOINS = ("and", "but", "so", ".", ";", ":", ",", "-", "—")
_PRONOUNS = ("they", "them", "it", "one", "these", "those")
_VERBS_OF_A_CARD = stems("can may must is count go match")


def _number(line: Line, at: int) -> Iterator[Found]:
    if (number := amount(line.tokens[at].spelling)) is not None:
        if number > limits.LARGEST_NUMBER:
            raise syntax_errors.too_large(
                line.tokens[at].word.at, "number is too large", limits.LARGEST_NUMBER
            )
        yield at + 1, (str(number),)


def _three_or_more(line: Line, at: int) -> Iterator[Found]:
    yield from (match for match in _number(line, at) if match[1] not in (("0",), ("1",), ("2",)))


def _two_to_ten(line: Line, at: int) -> Iterator[Found]:
    token = line.tokens[at]
    context = " ".join([*line.spellings(max(0, at - 1), at), "#", *line.spellings(at + 1, at + 3)])
    counts = token.stem == token.spelling and _AN_AMOUNT.search(context)
    if (number := amount(token.stem)) in range(2, 11) and not counts:
        yield at + 1, (str(number),)


def _ordinal(line: Line, at: int) -> Iterator[Found]:
    word = line.tokens[at].spelling
    if word in ORDINALS[1:]:
        yield at + 1, (str(ORDINALS.index(word) + 1),)
    elif re.fullmatch(r"([2-9]|[1-9][0-9])(st|nd|rd|th)", word):
        yield at + 1, (word[:-2],)


def _and_after_a_plural(line: Line, at: int) -> Iterator[Found]:
    """Find the "and" of "kings and queens", but not of "the king of hearts and a queen"."""
    before = " ".join(token.spelling for token in line.tokens[:at] if not token.filler)
    if line.tokens[at].spelling == "and" and re.search(r"(?<!\bof )\b\w+s$", before):
        yield at + 1, ()


def _own_kind(line: Line, at: int) -> Iterator[Found]:
    yield from ((at + 1, (kind,)) for kind in line.names.kinds if stem(kind) == line.tokens[at].stem)


def _list(line: Line, at: int) -> Iterator[Found]:
    """Find "a planet", with any article or none."""
    for title in (*LISTS, *map(title_of, line.names.lists)):
        for written in (title, *OTHER_TITLES.get(title, ())):
            article, *name = map(stem, written.casefold().split())
            start = at + (line.tokens[at].stem in (article, "any", "some", "one"))
            start += 2 if line.spellings(at + 1, at + 3) == ["of", "the"] and start > at else 0
            if [token.stem for token in line.tokens[start : start + len(name)]] == name and (
                start > at or line.spellings(at - 1, at) in (["different"], ["new"], ["another"])
            ):
                yield start + len(name), (NameFrom(SUBJECT, title),)


def _plain_test(line: Line, at: int) -> Iterator[Found]:
    """Find a comparison in the plain form, for those who have picked it up from the read-backs."""
    tokens = list(takewhile(lambda token: token.spelling not in ("", ",", ":", ".", ";"), line.tokens[at:]))
    if not tokens or not (tokens[0].stem in _STARTS_A_FACT or tokens[0].spelling in line.names.memory):
        return
    words = list(dict.fromkeys(token.word for token in tokens))
    for length in range(3, Reading(line.names, "placeholder").read(words) + 1):
        with suppress(RuleError):
            test = build(words[:length], line.names, "placeholder")
            if (
                isinstance(test, Compare)
                and not isinstance(test.left, Kind)
                and PREVIOUS_CARD not in test.options
            ):
                yield (
                    at + sum(token.word in words[:length] for token in tokens),
                    (swapped(test, {HAND_SIZE: HELD}),),
                )


def _those_cards(line: Line, at: int) -> Iterator[Found]:
    """Find the "they" of "Kings skip. They are wild", and the unsaid one of "Kings skip and are wild"."""
    before, token = line.spellings(0, at), line.tokens[at]
    if token.spelling in _PRONOUNS and any(word in _JOINS for word in before):
        yield at + 1, ()
    if token.stem in _VERBS_OF_A_CARD and before[-1:] in (["and"], ["but"], ["also"]):
        yield at, ()


def _only_ahead(line: Line, at: int) -> Iterator[Found]:
    """Find the "only" of "8s only reverse if they are black", which belongs to the "if"."""
    rest = takewhile(lambda word: word != ".", line.spellings(at + 2, len(line.tokens)))
    if line.tokens[at].spelling == "only" and not {"if", "when", "whenever", "while"}.isdisjoint(rest):
        yield at + 1, ()


def _alone(line: Line, at: int) -> Iterator[Found]:
    """Take no words. "Black" may stand for black cards, but not in "a black ace"."""
    following = [token.stem for token in line.tokens[at + 1 : at + 2]]
    if not any(word in CARD_WORDS or amount(word) in range(2, 11) for word in following):
        yield at, ()


def _plural_ahead(line: Line, at: int) -> Iterator[Found]:
    """Take no words. "Kings are twos" names a rank, but "kings are two" may be an amount."""
    if line.tokens[at].spelling.endswith("s"):
        yield at, ()


def _gerund_ahead(line: Line, at: int) -> Iterator[Found]:
    """Take no words. A move can be the subject of a sentence: "going out on a king"."""
    if line.tokens[at].spelling.endswith("ing"):
        yield at, ()


def _after_anything(line: Line, at: int) -> Iterator[Found]:
    """Take no words. An exception here is to the card beneath: "on anything but an ace"."""
    if _ON_ANYTHING.search(" ".join(line.spellings(0, at))):
        yield at, ()


def _clause_ahead(line: Line, at: int) -> Iterator[Found]:
    """Take no words. "The second a 7 is played" is a moment, and "the second 7 played" is a card."""
    if line.tokens[at].stem in _STARTS_A_CLAUSE:
        yield at, ()


def _new_list(line: Line, at: int) -> Iterator[Found]:
    """Find the "fruit" of "name a fruit: apple, pear or plum"."""
    token = line.tokens[at]
    if token.spelling.isalpha() and token.stem not in vocabulary():
        yield at + 1, (NameFrom(SUBJECT, title_of(token.spelling)), OwnList(token.spelling, ()))


def _names(line: Line, at: int, declared: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Yield a word or two that may be a name of the author's: it is declared, or the text uses it again."""
    for end in range(at + 1, min(at + 2, len(line.tokens)) + 1):
        words = line.spellings(at, end)
        if not words[-1].isalpha() or stem(words[-1]) in _NO_NAME or amount(stem(words[-1])):
            return
        # "Ghosts" are those who are "a ghost".
        uses = re.findall(rf"\b{' '.join(words).removesuffix('s')}s?\b", line.context.text.casefold())
        if "_".join(words) in declared:
            yield end, "_".join(words)
        elif uses[1:]:
            yield end, min(uses, key=len).replace(" ", "_")


def _title_name(line: Line, at: int) -> Iterator[Found]:
    yield from ((end, (Titled(name),)) for end, name in _names(line, at, line.names.titles))


def _state_name(line: Line, at: int) -> Iterator[Found]:
    yield from ((end, (During(name),)) for end, name in _names(line, at, line.names.states))


def _new_name(sort: type[During | Titled], line: Line, at: int) -> Iterator[Found]:
    """Find the "storm" of "a king starts a storm:", which only the rest of its own line explains."""
    token = line.tokens[at]
    is_pointed_out = sort is During or line.spellings(at - 1, at) == ["the"] or token.stem not in vocabulary()
    if token.spelling.isalpha() and token.stem not in _NO_NAME and is_pointed_out:
        yield at + 1, (sort(token.spelling), Mark("new name"))


# These take nearly any words, so the matcher stops them short of anything that means more than words.
UNMARKED = LOOSE_PHRASES
TERMINALS: dict[str, Terminal] = {
    "number": _number,
    "three or more": _three_or_more,
    "two to ten": _two_to_ten,
    "ordinal": _ordinal,
    "and after a plural": _and_after_a_plural,
    "own kind": _own_kind,
    "list": _list,
    "new list": _new_list,
    "title name": _title_name,
    "state name": _state_name,
    "new state": partial(_new_name, During),
    "new title": partial(_new_name, Titled),
    "plain test": _plain_test,
    "those cards": _those_cards,
    "only ahead": _only_ahead,
    "plural ahead": _plural_ahead,
    "gerund ahead": _gerund_ahead,
    "clause ahead": _clause_ahead,
    "alone": _alone,
    "after anything": _after_anything,
    **MARKED_PHRASES,
    **LOOSE_PHRASES,
    **TITLES,
}
