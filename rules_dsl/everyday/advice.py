"""Works out what is worth telling the author of a line that wasn't read whole."""

import re
from collections.abc import Iterator, Sequence

from rules_dsl.errors import near_misses
from rules_dsl.everyday.patterns import vocabulary
from rules_dsl.everyday.tokens import Line
from rules_dsl.everyday.words import gestures
from rules_dsl.scanner import Word

_MOST_TRIES = 3
# How someone speaks or sits, and words from a set that has no end.
_UNSEEN = re.compile(
    r"""\b(voice|accent|rhym\w+|french|spanish|german|italian|latin|language|eye\ contact|look\w*\ at|phone|drink\w*|sip
        |chair|seat(ed)?|sit(ting)?|stand(ing)?|left\ hand|right\ hand|one\ hand|both\ hands|polite|rude|nice|compliment
        |insult|joke|story|song|poem|fact|impression|lie|lying|truth|laugh\w*|smil\w+|touch\w*|point(ing)?\ at|food|tea
        |sarcastic\w*|favou?rite|wear\w*|glasses)\b""",
    re.VERBOSE,
)
_AN_OPEN_SET = re.compile(
    r"\b(?:name|say|tell|list|mention)s? (?:the name of )?(?:an?|any|some|your|their) (\w+)"
)
_ACTS = re.compile(r"(must|has|can|cant|cannot|may|is|only|always|never|\w+s)$")


def respellings(words: Sequence[Word], likeliest: str | None) -> Iterator[tuple[Word, Word]]:
    """Yield unknown words, each with a word of the patterns that it could be a slip for."""
    unknown = [word for word in words if len(word.spelling) > 2 and word.stem not in vocabulary()]
    for word in [each for each in unknown if each.spelling.isalpha()][:_MOST_TRIES]:
        alike = (each for each in vocabulary() if each[0] == word.spelling[0])
        for stem in sorted(near_misses(word.stem, alike), key=lambda each: each != likeliest)[:_MOST_TRIES]:
            yield word, word._replace(text=stem if word.stem == word.spelling else f"{stem}s")


def named_player(line: Line, leftovers: Sequence[Sequence[Word]]) -> Word | None:
    """Return a left-over word that is a player's name: one at the table, or one that is used like it."""
    players = {name.casefold() for name in line.context.players}
    left = [word for run in leftovers for word in run]
    for index, token in enumerate(line.tokens):
        word, after = token.word, "".join(line.spellings(index + 1, index + 2))
        is_strange = word.text.istitle() and word.text.isalpha() and word.stem not in vocabulary()
        is_a_title = is_strange and re.search(rf"\b([Tt]he|is|a) {word.text}\b", line.context.text)
        is_like_a_name = (
            is_strange and not (is_a_title or word.text.endswith(("s", "day"))) and _ACTS.match(after)
        )
        if word in left and (word.spelling.removesuffix("'s") in players or (is_like_a_name and not players)):
            return word
    return None


def is_unseen(line: Line, leftovers: Sequence[Sequence[Word]]) -> bool:
    """Whether the left-over words ask for something that only the people at the table can judge."""
    left = [word.spelling for run in leftovers for word in run]
    asked = _AN_OPEN_SET.search(" ".join(line.spellings(0, len(line.tokens))))
    is_an_open_set = asked and asked[1] in left and asked[1].removesuffix("s") not in vocabulary()
    return bool(is_an_open_set or _UNSEEN.search(" ".join(left)) or any(map(gestures.is_of_the_body, left)))
