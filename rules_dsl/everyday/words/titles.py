"""Finds the name of a rule. A name is no part of the meaning, so it must say nothing that would limit the rule."""

import re
from collections.abc import Iterator, Sequence

from rules_dsl import tree as t
from rules_dsl.everyday.tokens import CARD_WORDS, Found, Line, Terminal, Token, amount, stems

_LONGEST_TITLE = 5  # in words
_NOT_IN_A_TITLE = CARD_WORDS | stems(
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
_LIMITS_A_RULE = stems(
    """if when whenever unless except only until while during optional optionally sometimes can may must not never
    without against for with once twice cancelled ignore ignored disabled unused maybe"""
)
_STARTS_A_CONDITION = stems(
    "in on at out off after before from since by under over to as per each every near"
)
# A name with one of these in it says something, unless the rule says it too.
_NEEDS_A_MENTION = stems(
    """dealer winner loser leader stack stacked stacking stackable accumulate cumulative after before clockwise
    anticlockwise counter backwards forwards reversed left right early late endgame opening start beginning bot human
    beginner newcomer kid adult everyone other others opponent player losing winning behind ahead tied penalised
    skipped drawing monday tuesday wednesday thursday friday saturday sunday weekend weekday"""
)
_JUST_CARDS = stems("card the a any all every of and or on")


def _title(line: Line, at: int) -> Iterator[Found]:
    """Find the "Combo" of "Combo: if...". Words that could limit the rule are no title."""
    if line.tokens[at].word.quoted:
        yield at + 1, (t.Rule(line.tokens[at].word.text, ()),)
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
        if (
            stems.isdisjoint(_NOT_IN_A_TITLE)
            and _limits_nothing(line, at, end)
            and not is_a_preamble
            and token.spelling != "-"
        ):
            yield end, (t.Rule(line.as_typed(at, end), ()),)


def _free_title(line: Line, at: int) -> Iterator[Found]:
    """Find a name that speaks of cards or of play, with the mark after it: "Lucky Sevens:", "Last Call -"."""
    for end, name in _names(line, at):
        title, mark = line.tokens[at:end], line.spellings(end, end + 1)
        said, told = _topics(title), _topics(line.tokens[end:])
        stands_out = title[0].word.quoted or "rule" in said or _is_in_capitals(name)
        # "Spade tax: draw a card for every 9" may be about the 9 of spades alone.
        only_sounds_like_cards = stands_out and told & CARD_WORDS and said - CARD_WORDS - _JUST_CARDS
        needed = set() if only_sounds_like_cards else said & CARD_WORDS
        is_set_off = (
            mark == [":"]
            or (stands_out and mark and (mark != ["."] or len(title) > 1))
            or (mark in (["-"], ["—"], ["!"]) and len(title) < 4)
        )
        if is_set_off and not name.isdigit() and needed <= told and _limits_nothing(line, at, end):
            yield end + 1, (t.Rule(name, ()),)


def _limits_nothing(line: Line, at: int, end: int) -> bool:
    said, told = _topics(line.tokens[at:end]), _topics(line.tokens[end:])
    players = stems(" ".join(line.context.players).casefold())
    return (
        line.tokens[at].stem not in _STARTS_A_CONDITION
        and said.isdisjoint(_LIMITS_A_RULE)
        and said & _NEEDS_A_MENTION <= told
        and not said <= players
    )


def _any_title(line: Line, at: int) -> Iterator[Found]:
    """Find what follows "I call this one"."""
    for end, name in _names(line, at):
        if _topics(line.tokens[at:end]).isdisjoint(_LIMITS_A_RULE):
            yield min(end + 1, len(line.tokens)), (t.Rule(name, ()),)


def _names(line: Line, at: int) -> Iterator[tuple[int, str]]:
    """Yield a few words up to a mark, or up to the end of the line."""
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
    """Return the stems, with "sevens" and "7s" alike."""
    return {str(amount(token.stem) or token.stem) for token in tokens}


TITLES: dict[str, Terminal] = {"title": _title, "free title": _free_title, "any title": _any_title}
