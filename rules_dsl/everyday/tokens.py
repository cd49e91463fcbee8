"""A line's words, with text-speak, contractions and common slips written out."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import OSA

from rules_dsl.everyday.patterns import vocabulary
from rules_dsl.lexicon import Names
from rules_dsl.scanner import Word, as_typed
from rules_dsl.traits import BUILT_IN
from rules_dsl.words import NUMBER_NAMES, stem

CARD_WORDS = frozenset(map(stem, BUILT_IN))

# Apostrophes are gone by the time a word is looked up here.
_WRITTEN_OUT = {
    "you": "u ya yu",
    "your": "ur yer",
    "you are": "youre",
    "you have": "youve",
    "you will": "youll",
    "you would": "youd",
    "they are": "theyre",
    "they have": "theyve",
    "they will": "theyll",
    "there is": "theres",
    "that is": "thats",
    "he is": "hes",
    "she is": "shes",
    "who is": "whos",
    "can not": "cant cannot",
    "do not": "dont doesnt didnt",
    "is not": "isnt arent aint",
    "was not": "wasnt",
    "must not": "mustnt",
    "should not": "shouldnt",
    "got to": "gotta gota",
    "have": "hav haf haff hve",
    "play": "paly plya",
    "have to": "hafta",
    "need to": "needa",
    "want to": "wanna",
    "it will": "itll",
    "that will": "thatll",
    "has not": "hasnt havent",
    "them": "em",
    "lose": "loose looses",
    "receive": "recieve recieves",
    "until": "till til untill",
    "unless": "unles",
    "except": "excepting exept",
    "yours": "urs",
    "though": "tho",
    "something": "smth sth",
    "whatever": "whatevs",
    "without": "wo",
    "playing": "playin",
    "saying": "sayin",
    "anything": "anythin",
    "person": "dude fella chap homie",
    "card": "crad",
    "draw": "darw",
    "their": "thier",
    "again": "agian",
    "whoever is": "whoevers",
    "will not": "wont",
    "you all": "yall",
    "when": "wen whn",
    "because": "cuz bc coz cos",
    "the": "da teh",
    "number": "num",
    "carry": "carries",
    "going to": "gonna",
    "are": "r",
    "no one": "noone no1",
    "someone": "somebody some1 sum1 sb",
    "everyone": "every1",
    "anyone": "any1",
    "every time": "everytime",
    "on top": "ontop",
    "people": "ppl",
    "previous": "prev",
    "next": "nxt nex",
    "different": "diff",
    "before": "b4",
    "with": "w",
    "and": "& n",
    "or": "/",
    "go": "goes",
    "match": "matches",
    "switch": "switches",
    "reach": "reaches",
    "finish": "finishes",
    "wish": "wishes",
    "cry": "cries",
    "coloured": "colored",
    "neighbour": "neighbor",
    "backwards": "backward",
    "club": "♣ ♧",
    "diamond": "♦ ♢",
    "heart": "♥ ♡",
    "spade": "♠ ♤",
    "›": "> → ⇒",
    "‹": "<",
    "—": "(",
}
_LONG_FORMS = {short: long.split() for long, shorts in _WRITTEN_OUT.items() for short in shorts.split()}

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
    lol lmao haha hahaha hehe btw rip oof omg yay lmfao xd fr ngl tbh bro , ! - — ) \ufe0f 💀 😂 😭 🤣
"""
_FILLERS = [filler.split("_") for filler in _FILLER.split()]

# A slip of one letter in these is read as meant. In a card's name it is pointed out, since it might be another card.
_NEVER_MISTAKEN = """
    whenever whoever person player direction reverse reverses another someone everyone everybody previous anything
    penalty skipped allowed nobody
"""
# These join one part of a rule to another, so no phrase, title or aside may run across them.
_CONNECTIVES = frozenset(("if", "unless", "until", "except", "but", "otherwise", "EVEN"))
# The "even" of "even if" is spelled in capitals, so that it is never taken for a kind of card.
_EVEN_AS_A_CARD = re.compile(
    r"an?|the|any|is|are|its|be|not|on|or|and|of|red|black|only|no|odd|play|say|shout|yell|call|get|break"
)
_CONCEDES = re.compile(r"\b(red|black|do not|(they|you|get to) play) even (if|when|though)$")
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

    def spellings(self, start: int, end: int) -> list[str]:
        return [token.spelling for token in self.tokens[start:end]]

    def as_typed(self, start: int, end: int) -> str:
        return as_typed(list(dict.fromkeys(token.word for token in self.tokens[start:end])))


# Where some words of a line end, and what they mean in the plain form.
Found = tuple[int, str]
OpenWord = Callable[[Line, int], Iterator[Found]]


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
        if bare == "/" and tokens and tokens[-1].word.spelling == "w":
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
            tokens[index] = token._replace(spelling="EVEN", stem="EVEN")
    return [token._replace(filler=_filler(tokens[index:])) for index, token in enumerate(tokens)]


def _concedes(words: Sequence[str]) -> bool:
    """The words end in "even" and the one after it."""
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
    return max((len(filler) for filler in _FILLERS if ahead[: len(filler)] == filler), default=0)
