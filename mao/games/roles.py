"""Gives a game's roles to other ranks, suits and phrases, by rewriting its rules.

A role goes by the word that the rule files have for it: if they say that 9s reverse, `{"9": ("4", "queen")}` makes
4s and queens reverse in their place.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import product
from random import Random
from typing import Any

from mao.core.cards import RANK_CODES, RANK_NAMES, SIGNS
from mao.core.speech import words_of
from mao.core.text import excerpt, sanitised
from mao.errors import MaoError
from rules_dsl import tree as t
from rules_dsl.errors import listed
from rules_dsl.words import RANKS, SUITS

# What fills a role: some ranks, some suits, or one phrase. With nothing, the sentences about it are dropped.
Filling = tuple[str, ...]
Cast = Mapping[str, Filling]
# For each role, the fillings from which the seed picks.
Lots = Mapping[str, tuple[Filling, ...]]

NOTHING = "none"
LONGEST_PHRASE = 60

_PLURALS = {suit: suit for suit in SUITS} | {
    rank: name + ("es" if name == "six" else "s") for rank, name in zip(RANKS, RANK_NAMES, strict=True)
}
_RANK_WORDS = {
    word.casefold(): rank
    for rank, code, name in list(zip(RANKS, RANK_CODES, RANK_NAMES, strict=True))[1:]
    for word in (code, name, _PLURALS[rank], f"{code}s", f"{code}'s")
}
_SUIT_WORDS = {word: suit for suit in SUITS for word in (suit, suit[:-1], suit[0], SIGNS[suit])}


def role_word(typed: str) -> str:
    """Normalise a rank or a suit to the word that rule files have for it. Anything else is a phrase, and stays."""
    return (_RANK_WORDS | _SUIT_WORDS).get(typed.casefold(), typed)


def what_fills(role: str) -> str:
    """Describe what a role can be given to, for a prompt or an error."""
    if role in RANKS:
        return "ranks, as in: 4 Q"
    return "suits, as in: clubs hearts" if role in SUITS else "a phrase"


def read_filling(role: str, typed: str) -> Filling:
    """Parse the ranks, suits or phrase that a role is given to. Raises `MaoError`."""
    typed = " ".join(sanitised(typed).split())
    if typed.casefold() == NOTHING:
        return ()
    if role not in _PLURALS:
        return (_checked_phrase(typed.strip('"“”')),)
    known = _RANK_WORDS if role in RANKS else _SUIT_WORDS
    words = [word for word in re.split(r"[\s,&]+", typed.casefold()) if word not in ("and", "or")]
    if not words or any(word not in known for word in words):
        raise MaoError(f"'{excerpt(typed)}' won't do here. Give {what_fills(role)}, or '{NOTHING}'.")
    return tuple(dict.fromkeys(known[word] for word in words))


def _checked_phrase(phrase: str) -> str:
    if not words_of(phrase) or re.search('["“”„{}*]', phrase):
        raise MaoError(
            f"'{excerpt(phrase)}' can't be a phrase. It needs words, and no quotes, braces or stars."
        )
    if len(phrase) > LONGEST_PHRASE:
        raise MaoError(f"That phrase is too long. The limit is {LONGEST_PHRASE} characters.")
    return phrase


def in_words(filling: Filling) -> str:
    """Write a filling in English, as in `fours and queens`."""
    return listed([_PLURALS.get(word, word) for word in filling], "and") or NOTHING


def known_cast(lots: Lots) -> Cast:
    """Return the cast so far as it is fixed. Roles that are left to the seed are unfilled."""
    return {role: fillings[0] if len(fillings) == 1 else () for role, fillings in lots.items()}


def draw_lots(lots: Lots, seed: int) -> Cast:
    """Pick a filling for each role by the seed. No two roles get the same, unless there is no other."""
    chance, cast = Random(f"town {seed}"), dict[str, Filling]()
    for role in sorted(lots, key=lambda role: len(lots[role])):
        taken = {word for filling in cast.values() for word in filling}
        cast[role] = chance.choice([each for each in lots[role] if taken.isdisjoint(each)] or lots[role])
    return cast


def recast(rules: Iterable[t.Rule], cast: Cast) -> list[t.Rule]:
    """Rewrite rules for a cast. Every role changes at once, so two can trade places."""
    unfilled = [role for role, filling in cast.items() if not filling]
    filled = {role: filling for role, filling in cast.items() if filling}
    return [
        t.Rule(rule.name and retitled(rule.name, cast), _rewritten(kept, filled))
        for rule in rules
        if (kept := tuple(each for each in rule.sentences if not _mentions(each, unfilled)))
    ]


def retitled(title: str, cast: Cast) -> str:
    """Rewrite a rule's title for a cast: `Nines reverse` may become `Fours reverse`."""
    names = {
        _PLURALS.get(role, role).casefold(): in_words(filling) for role, filling in cast.items() if filling
    }
    # A regex that ignores case also finds a Turkish İ for an i, where `casefold` does not.
    title = _whole_words(names, re.IGNORECASE).sub(lambda it: names.get(it[0].casefold(), it[0]), title)
    return title[:1].upper() + title[1:]


def _mentions(sentence: t.Sentence, roles: list[str]) -> bool:
    phrases = _whole_words(role for role in roles if role not in _PLURALS)
    return any(
        (isinstance(node, t.Kind) and not set(roles).isdisjoint(node.traits))
        or (isinstance(node, t.Text) and any(isinstance(it, str) and phrases.search(it) for it in node.parts))
        for node in t.walk(sentence)
    )


def _rewritten(part: Any, cast: Cast) -> Any:
    match part:
        case t.Kind():
            return _kinds(part, cast)[0]
        case t.Text(pieces):
            phrases = _whole_words(role for role in cast if role not in _PLURALS)
            return t.Text(
                tuple(
                    phrases.sub(lambda found: cast[found[0]][0], it)
                    if isinstance(it, str)
                    else _rewritten(it, cast)
                    for it in pieces
                )
            )
        case t.Node():
            return replace(
                part, **{name: _rewritten(it, cast) for name, it in vars(part).items() if name != "at"}
            )
        case tuple():
            # In a list of kinds there is room for all of a role's ranks.
            each = (_kinds(it, cast) if isinstance(it, t.Kind) else [_rewritten(it, cast)] for it in part)
            return tuple(new for several in each for new in several)
    return part


def _kinds(kind: t.Kind, cast: Cast) -> list[t.Kind]:
    choices = [cast.get(trait, (trait,)) if trait in _PLURALS else (trait,) for trait in kind.traits]
    return [t.Kind(traits) for traits in product(*choices)]


def _whole_words(phrases: Iterable[str], flags: int = 0) -> re.Pattern[str]:
    """Compile a regex for any of these phrases as whole words, the longest first. With none, it matches nothing."""
    any_of = "|".join(map(re.escape, sorted(phrases, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?<!\w)(?:{any_of})(?!\w)", flags)
