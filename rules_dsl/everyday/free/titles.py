"""A title is left out of a rule's meaning, so it must say nothing that would limit the rule."""

import re
from collections.abc import Iterator, Sequence

from rules_dsl.everyday.tokens import CARD_WORDS, Found, Line, OpenWord, Token, amount, stems

_LONGEST_TITLE = 5  # in words
NOT_IN_A_TITLE = CARD_WORDS | stems(
    """if when whenever unless except only not no never on in at for after before during until while once first last
    next every each all you player dealer winner loser round turn card optional sometimes say
    two three four five six seven eight nine ten"""
)
_ENDS_A_TITLE = stems(
    """rule law clause bonus tax toll penalty mechanic lock combo limit cap effect ability power trigger restriction
    ban alert warning call callout check perk privilege curse decree protocol condition reward"""
)
_HARMLESS_IN_A_NAME = stems("card turn last no player")
_SMALL_WORDS = ("a", "an", "the", "of", "and", "or", "to", "in", "on", "for", "with", "is", "rule", "&")
_LIMITS_A_RULE = stems("if when whenever unless except only until while during optional sometimes can")
_NEEDS_A_MENTION = stems(
    "dealer winner loser stack stacked stacking stackable accumulate cumulative after before"
)
_JUST_CARDS = stems("card the a any all every of and or on")


def _title(line: Line, at: int) -> Iterator[Found]:
    """The "Combo" of "Combo: if...". Words that could limit the rule are no title."""
    if line.tokens[at].word.quoted:
        yield at + 1, f'rule "{line.tokens[at].word.text}"'
    for end, token in enumerate(line.tokens[at : at + _LONGEST_TITLE], at + 1):
        if not token.spelling.isalpha() and (token.spelling != "-" or end == at + 1):
            return
        stems = {each.stem for each in line.tokens[at:end]}
        if token.stem in _ENDS_A_TITLE:
            # "Spade tax" limits nothing if the rule goes on to speak of spades.
            stems -= _HARMLESS_IN_A_NAME | (CARD_WORDS & {each.stem for each in line.tokens[end:]})
        is_a_preamble = token.stem == "rule" and line.spellings(at, end - 1) in (
            [],
            ["new"],
            ["house"],
            ["my"],
        )
        if stems.isdisjoint(NOT_IN_A_TITLE) and not is_a_preamble and token.spelling != "-":
            yield end, f'rule "{line.as_typed(at, end)}"'


def _free_title(line: Line, at: int) -> Iterator[Found]:
    """A name that speaks of cards or of play, with the mark after it: "Lucky Sevens:", "Last Call -"."""
    for end, name in _names(line, at):
        title, mark = line.tokens[at:end], line.spellings(end, end + 1)
        said, told = _topics(title), _topics(line.tokens[end:])
        stands_out = title[0].word.quoted or "rule" in said or _is_in_capitals(name)
        # "Spade tax: draw a card for every 9" may be about the 9 of spades alone.
        only_sounds_like_cards = stands_out and told & CARD_WORDS and said - CARD_WORDS - _JUST_CARDS
        needed = said & (_NEEDS_A_MENTION if only_sounds_like_cards else _NEEDS_A_MENTION | CARD_WORDS)
        is_set_off = (
            mark == [":"] or (stands_out and mark) or (mark in (["-"], ["—"], ["!"]) and len(title) < 4)
        )
        if is_set_off and not name.isdigit() and needed <= told and said.isdisjoint(_LIMITS_A_RULE):
            yield end + 1, f'rule "{name}"'


def _any_title(line: Line, at: int) -> Iterator[Found]:
    """What follows "I call this one"."""
    for end, name in _names(line, at):
        yield min(end + 1, len(line.tokens)), f'rule "{name}"'


def _names(line: Line, at: int) -> Iterator[Found]:
    """A few words up to a mark, or up to the end of the line."""
    for end in range(at + 1, min(at + _LONGEST_TITLE + 1, len(line.tokens)) + 1):
        last, after, name = line.tokens[end - 1], line.tokens[end : end + 1], line.as_typed(at, end)
        if (
            not re.fullmatch(r"\w[\w' !,&-]*", name)
            or last.is_a_connective
            or (last.word.quoted and end > at + 2)
        ):
            return
        is_a_hyphen = any(each.spelling == "-" and each.word.at == last.word.end for each in after)
        if all(each.spelling in (":", "-", "—", ".", "!", ")") for each in after) and not is_a_hyphen:
            yield end, name


def _is_in_capitals(name: str) -> bool:
    return all(word[0].isupper() or word in _SMALL_WORDS for word in name.split()) and not name.isupper()


def _topics(tokens: Sequence[Token]) -> set[str]:
    """Stems, with "sevens" and "7s" alike."""
    return {str(amount(token.stem) or token.stem) for token in tokens}


TITLES: dict[str, OpenWord] = {"title": _title, "free title": _free_title, "any title": _any_title}
