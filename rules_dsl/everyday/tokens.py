"""Turns a line's words into tokens, with text-speak, contractions and common slips written out."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import OSA

from rules_dsl.context import Context
from rules_dsl.everyday.meaning.parts import Item
from rules_dsl.everyday.patterns import vocabulary
from rules_dsl.lexicon import Names
from rules_dsl.scanner import Word, as_typed
from rules_dsl.traits import BUILT_IN
from rules_dsl.words import NUMBER_NAMES, stem

CARD_WORDS = frozenset(map(stem, BUILT_IN))

# Apostrophes are gone by the time a word is looked up here.
_WRITTEN_OUT = """
    u|ya|yu=you ur|yer=your youre=you_are youve=you_have youll=you_will youd=you_would theyre=they_are
    theyve=they_have theyll=they_will theres=there_is thats=that_is hes=he_is shes=she_is whos=who_is
    cant|cannot=can_not dont|doesnt|didnt=do_not isnt|arent|aint=is_not wasnt|werent=was_not mustnt=must_not
    shouldnt=should_not gotta|gota=got_to hav|haf|haff|hve=have paly|plya=play hafta=have_to needa=need_to
    wanna=want_to itll=it_will thatll=that_will hasnt|havent=has_not em=them loose|looses=lose
    recieve|recieves=receive till|til|untill=until unles=unless excepting|exept=except urs=yours tho=though
    smth|sth=something whatevs=whatever wo=without playin=playing sayin=saying anythin=anything
    dude|fella|chap|homie=person crad=card darw=draw thier=their agian=again whoevers=whoever_is wont=will_not
    yall=you_all wen|whn=when cuz|bc|coz|cos=because da|teh=the num=number carries=carry gonna=going_to r=are
    noone|no1=no_one somebody|some1|sum1|sb=someone every1=everyone any1=anyone everytime=every_time
    ontop=on_top ppl=people prev=previous nxt|nex=next diff=different b4=before w=with &|n=and /=or goes=go
    matches=match switches=switch reaches=reach finishes=finish wishes=wish cries=cry colored=coloured
    neighbor=neighbour backward=backwards ♣|♧=club ♦|♢=diamond ♥|♡=heart ♠|♤=spade >|→|⇒=› <=‹ (=—
    couldnt=could_not wouldnt=would_not prob|probs|prolly=probably passes=pass
"""
_LONG_FORMS = {
    short: long.split("_")
    for shorts, long in (entry.split("=") for entry in _WRITTEN_OUT.split())
    for short in shorts.split("|")
}

# As a move is typed. "7s" is left alone, since it is more often the sevens.
_RANK = re.compile(r"10|[2-9jqk]")
_CARD_CODE = re.compile(rf"({_RANK.pattern})([cdh])")
_SUIT_LETTERS = {"c": "clubs", "d": "diamonds", "h": "hearts"}
_SUIT_SIGNS = frozenset("♣♧♦♢♥♡♠♤")

# The only words that may be passed over wherever they stand.
_FILLER = """
    please pls plz just simply always also immediately instantly automatically actually basically literally
    now still both really quickly totally officially definitely obviously naturally therefore
    kindly then promptly straight_away straightaway right_away at_once as_well of_course hereby ever
    merely duly dutifully properly successfully explicitly strictly absolutely completely entirely exactly precisely
    currently additionally likewise forthwith thereupon obligatorily mandatorily verbally directly certainly surely
    legit lowkey highkey deadass straight_up obvs obv smh imo
    maybe probably perhaps possibly apparently seemingly presumably evidently kinda
    lol lmao haha hahaha hehe btw rip oof omg yay lmfao xd fr ngl tbh bro , ! - — ) \ufe0f 💀 😂 😭 🤣
"""
_FILLERS = [filler.split("_") for filler in _FILLER.split()]

# A slip of one letter in these is read as meant. In a card's name it is pointed out, since it might be another card.
_NEVER_MISTAKEN = """
    whenever whoever person player direction reverse reverses another someone everyone everybody previous anything
    penalty skipped allowed nobody
"""
# These join one part of a rule to another, so no phrase or title may run across them.
_CONNECTIVES = frozenset(("if", "unless", "until", "except", "but", "otherwise", "EVEN"))
# The "even" of "even if" is spelled in capitals, so that it is never taken for a kind of card.
_EVEN_AS_A_CARD = re.compile(
    r"an?|the|any|is|are|its|be|not|on|or|and|of|red|black|only|no|odd|play|say|shout|yell|call|get|break"
)
_CONCEDES = re.compile(r"\b(red|black|not|(they|you|get to) play) even (if|when|though)$")
_AFTER_EVEN = re.compile(
    r"if|when|though|on|with|after|for|as|in|at|while|during|to|out|off|an?|the|your|another"
)


class Token(NamedTuple):
    """A word to match. One that is quoted has no spelling, and a contraction gives several."""

    spelling: str
    stem: str
    word: Word
    filler: int = 0  # how many tokens of filler start here

    @property
    def is_a_connective(self) -> bool:
        return self.spelling in _CONNECTIVES


class Line(NamedTuple):
    tokens: Sequence[Token]
    names: Names
    context: Context

    def spellings(self, start: int, end: int) -> list[str]:
        return [token.spelling for token in self.tokens[start:end]]

    def as_typed(self, start: int, end: int) -> str:
        return as_typed(list(dict.fromkeys(token.word for token in self.tokens[start:end])))


# Where a span ends, and what it means. A terminal yields each span that it fits from a position.
Found = tuple[int, tuple[Item, ...]]
Terminal = Callable[[Line, int], Iterator[Found]]


def stems(words: str) -> frozenset[str]:
    return frozenset(map(stem, words.split()))


def amount(word: str) -> int | None:
    if word.isascii() and word.isdigit():
        return int(word)
    return NUMBER_NAMES.index(word) if word in NUMBER_NAMES else None


def tokenise(words: Sequence[Word]) -> list[Token]:
    tokens: list[Token] = []
    for word in words:
        bare = "we are" if word.spelling == "we're" else word.spelling.replace("'", "")
        if word.spelling == "'" or (bare in (".", "?") and tokens and tokens[-1].spelling == bare):
            continue  # as in "players' hands" and "well..."
        if bare == "/" and tokens and tokens[-1].word.spelling in ("w", "and"):
            tokens[-1:] = [_as(tokens[-1], "or")] if tokens[-1].spelling == "and" else tokens[-1:]
            continue
        before = [token.spelling for token in tokens[-3:]]
        if (bare == "or" and before[-1:] == ["or"]) or (bare == "." and before[-1:] in (["ie"], ["eg"])):
            continue  # the rest of "and/or" and of "i.e."
        if before[-2:] in (["i", "."], ["e", "."]) and before[-2] + bare in ("ie", "eg"):
            tokens[-2:] = [_as(tokens[-2], before[-2] + bare)]
            continue
        spellings = _LONG_FORMS.get(bare, _respelt(bare).split(" "))
        if code := _CARD_CODE.fullmatch(bare):
            spellings = [code[1], "of", _SUIT_LETTERS[code[2]]]
        elif (
            bare in _SUIT_SIGNS
            and tokens
            and tokens[-1].word.end == word.at
            and _RANK.fullmatch(tokens[-1].spelling)
        ):
            spellings = ["of", *spellings]
        tokens += [Token(each, stem(each), word) for each in spellings]
    for index, token in enumerate(tokens[:-1]):
        if token.spelling == "even" and _concedes([each.spelling for each in tokens[: index + 2]]):
            tokens[index] = _as(token, "EVEN")
    return [token._replace(filler=_filler(tokens[index:])) for index, token in enumerate(tokens)]


def _as(token: Token, spelling: str) -> Token:
    return token._replace(spelling=spelling, stem=spelling)


def _concedes(words: Sequence[str]) -> bool:
    """Whether "even" means "even if". The words end in "even" and the one after it."""
    is_a_card = len(words) > 2 and _EVEN_AS_A_CARD.fullmatch(words[-3])
    return bool(_CONCEDES.search(" ".join(words)) or (_AFTER_EVEN.fullmatch(words[-1]) and not is_a_card))


def _respelt(word: str) -> str:
    if len(word) < 5 or stem(word) in vocabulary() or not word.isalpha():
        return word
    return next(
        (each for each in _NEVER_MISTAKEN.split() if OSA.distance(word, each, score_cutoff=1) == 1), word
    )


def _filler(tokens: Sequence[Token]) -> int:
    ahead = [token.spelling for token in tokens[:2]]
    if ahead[0] == "both" and ahead[1:] in (["players"], ["people"]):
        return 0
    return max((len(filler) for filler in _FILLERS if ahead[: len(filler)] == filler), default=0)
