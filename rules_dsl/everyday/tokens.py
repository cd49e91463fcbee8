"""A line's words, with text-speak and contractions written out."""

from collections.abc import Sequence
from typing import NamedTuple

from rules_dsl.scanner import Word
from rules_dsl.words import stem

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
    "got to": "gotta",
    "have to": "hafta",
    "need to": "needa",
    "want to": "wanna",
    "it will": "itll",
    "has not": "hasnt havent",
    "them": "em",
    "yours": "urs",
    "though": "tho",
    "something": "smth sth",
    "whatever": "whatevs",
    "without": "wo",
    "playing": "playin",
    "saying": "sayin",
    "anything": "anythin",
    "person": "dude fella chap homie",
    "whoever is": "whoevers",
    "will not": "wont",
    "you all": "yall",
    "when": "wen whn",
    "because": "cuz bc coz cos",
    "the": "da",
    "number": "num",
    "carry": "carries",
    "going to": "gonna",
    "are": "r",
    "no one": "noone no1",
    "someone": "somebody some1 sb",
    "everyone": "every1",
    "anyone": "any1",
    "every time": "everytime",
    "on top": "ontop",
    "people": "ppl",
    "previous": "prev",
    "next": "nxt",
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
}
_LONG_FORMS = {short: long.split() for long, shorts in _WRITTEN_OUT.items() for short in shorts.split()}

# The only words that may be passed over wherever they stand.
_FILLER = """
    please pls plz just simply always also immediately instantly automatically actually basically literally
    now both really quickly totally officially definitely obviously naturally therefore
    kindly then promptly straight_away straightaway right_away at_once as_well of_course hereby ever
    merely duly dutifully properly successfully explicitly strictly absolutely completely entirely exactly precisely
    currently additionally likewise forthwith thereupon obligatorily mandatorily verbally directly certainly surely
    legit lowkey highkey deadass straight_up obvs obv smh imo
    lol lmao haha hahaha hehe btw rip oof omg yay lmfao xd fr ngl tbh bro , ! - — ( ) \ufe0f 💀 😂 😭 🤣
"""
_FILLERS = [filler.split("_") for filler in _FILLER.split()]


class Token(NamedTuple):
    """A word to match. One that is quoted has no spelling, and a contraction gives several."""

    spelling: str
    stem: str
    word: Word
    filler: int = 0  # how many tokens of filler start here


def tokenise(words: Sequence[Word]) -> list[Token]:
    tokens: list[Token] = []
    for word in words:
        bare = "we are" if word.spelling == "we're" else word.spelling.replace("'", "")
        if word.spelling == "'" or (bare in (".", "?") and tokens and tokens[-1].spelling == bare):
            continue  # as in "players' hands" and "well..."
        if bare == "/" and tokens and tokens[-1].word.spelling == "w":
            continue
        tokens += [Token(each, stem(each), word) for each in _LONG_FORMS.get(bare, bare.split(" "))]
    return [token._replace(filler=_filler(tokens[index:])) for index, token in enumerate(tokens)]


def _filler(tokens: Sequence[Token]) -> int:
    ahead = [token.spelling for token in tokens[:2]]
    return max((len(filler) for filler in _FILLERS if ahead[: len(filler)] == filler), default=0)
