"""Tells the title of a pasted list from a rule that couldn't be read. When in doubt it is a rule, so none is lost."""

import re
from collections.abc import Sequence

from rules_dsl.errors import near_miss
from rules_dsl.everyday.words import gestures
from rules_dsl.lines.pasted import is_an_item, is_ruled, unquoted
from rules_dsl.traits import BUILT_IN
from rules_dsl.words import NUMBER_NAMES, stem

_LONGEST_TITLE, _LONGEST_BARE_TITLE = 10, 6  # words
_NAMES_THE_LIST = re.compile(r"\b(rules|mao|mau|ruleset)\b", re.IGNORECASE)
_SET_OFF = re.compile(r"\*\*.*\*\*:?|.*:")
_SAYS_SOMETHING = re.compile(
    r"""\b(if|when|whenever|unless|must|may|can|can.?t|don.?t|no|not|never|always|is|are|be|go(es)?|means?|wild
        |(say|shout|yell|whisper|play|draw|skip|reverse|swap|pick|miss|count|take|give)(e?s)?|last\ card)\b|=""",
    re.IGNORECASE | re.VERBOSE,
)
# A list's name may hold these, as in "Card night rules". Without such a name they suggest a rule.
_HINTS_AT_PLAY = re.compile(
    r"\b(on|off|after|before|every|each|only|please|penalty|(card|turn|player|direction)s?)\b", re.IGNORECASE
)
_CARD_WORDS = frozenset(map(stem, (*BUILT_IN, *NUMBER_NAMES[2:11])))
_PLURALS = sorted(f"{word}es" if word == "six" else f"{word}s" for word in _CARD_WORDS)


def is_a_title(lines: Sequence[str], index: int) -> bool:
    """Whether a line that reads as no rule is plainly the heading of those under it."""
    line = unquoted(lines[index]).strip()
    below = [each for each in lines[index + 1 : index + 4] if unquoted(each).strip()]
    words = _words(line)
    if not below or is_an_item(line) or len(words) > _LONGEST_TITLE:
        return False
    is_set_off = bool(_SET_OFF.fullmatch(line)) and is_an_item(below[0])
    if is_set_off and "rules" in words:
        return True
    if _NAMES_THE_LIST.search(line):
        starts_with_a_verb = gestures.is_a_verb(words[0]) and "rules" not in words
        return not (starts_with_a_verb or _SAYS_SOMETHING.search(line) or any(map(_is_a_plural_card, words)))
    if may_be_a_rule(line):
        return False
    is_first = all(not each.strip() or each.lstrip().startswith("#") for each in lines[:index])
    heads_a_list = is_first and len(words) <= _LONGEST_BARE_TITLE and is_an_item(below[0])
    return is_set_off or heads_a_list or is_ruled(unquoted(lines[index + 1]))


def may_be_a_rule(text: str) -> bool:
    """Whether some words hold anything about cards or play."""
    return bool(_SAYS_SOMETHING.search(text) or _HINTS_AT_PLAY.search(text)) or any(
        word in _CARD_WORDS or _is_a_plural_card(word) or gestures.is_a_verb(word) for word in _words(text)
    )


def _words(text: str) -> list[str]:
    return re.findall(r"\w+(?:['’]\w+)?", text.casefold())


def _is_a_plural_card(word: str) -> bool:
    """Whether a word is "sevens", or a slip for it. The first letter must be right, or "nights" would be eights."""
    like_it = [plural for plural in _PLURALS if plural[0] == word[0]]
    return word in like_it or (
        len(word) > 3 and word.isalpha() and word.endswith("s") and bool(near_miss(word, like_it))
    )
