"""Two rules that are put in countless ways: a wild card that picks the suit, and draws that stack.

Any account of them will do, if it speaks of one rank and has no word that could ask for anything else.
"""

import re
from collections.abc import Iterator

from rules_dsl.everyday.free.asides import OF_ADDING_UP, says_draws_add_up
from rules_dsl.everyday.tokens import Found, Line, OpenWord, Token, amount, stems
from rules_dsl.words import RANKS

_OF_A_WILD_CARD = stems(
    """a the any all every each it its they them their one you your who whoever someone player person owner card
    is be being can may could must will get got has need to of on onto top at as with and so then that which when
    whenever if once after what whatever whichever anything everything anywhere time anytime regardless matter
    play played playing put lay laid down use used using go work count act match let allow allowed mean meaning
    wild wildcard crazy magic special suit new next now current want like wish please choice choosing own out
    choose chosen chose pick picked name named call called declare declared announce decide select nominate change
    changed changing switch set state say become come continue follow followed force . ; : = + '"""
)
_IS_WILD = re.compile(
    r"\b(wild\w*|at any time|on(to| top of)? (any(thing| card| other card| suit)|every(thing| card)))\b"
)
_PICKS_THE_SUIT = re.compile(
    r"\b(choo?s|pick|nam|call|declar|decid|select|nominat|chang|switch)\w*( \w+){0,3} suit\b"
    r"|\bsuit (\w+ ){1,3}(choo?s|pick|nam|call|want|like)\w*|\b(say|state|announce)s? (which|what|the new|a) suit"
)
# The rank must be the wild card, and not one that lies under it or that makes other cards wild.
_OF_ANOTHER_CARD = re.compile(
    r"\bnext (player|person|card)|\b(on|after) (an? |the )?(\d|ace|jack|queen|king|it\b|them)"
    r"|(?<!on )(?<!of )(?<!onto )\b(anything|everything|(any|every|all) cards?)\b"
)
_MUST_FOLLOW = re.compile(r"\bnext (player|person) (must|has to|have to|needs to) (follow|play|match)")
_OF_STACKING = OF_ADDING_UP | stems("either means = + force forced cost got need")
_LEADS_TO_AN_AMOUNT = stems("draw drawing up take pickup add + plus")
# After one of these, the first amount may be a total already: "another 2 makes it 4".
_A_LATER_CARD = stems("another second third answer respond counter top total")


def _wild_with_a_choice(line: Line, at: int) -> Iterator[Found]:
    ranks = set()
    for end, token in enumerate(line.tokens[at:], at + 1):
        if rank := _rank(token):
            ranks.add(rank)
        elif token.stem not in _OF_A_WILD_CARD and not token.filler:
            return
        words = _MUST_FOLLOW.sub("", " ".join(line.spellings(at, end)))
        is_whole = _IS_WILD.search(words) and _PICKS_THE_SUIT.search(words)
        if is_whole and not _OF_ANOTHER_CARD.search(words) and len(ranks) == 1 and _ends_a_clause(line, end):
            yield end, f"a {min(ranks)}"


def _stacking(line: Line, at: int) -> Iterator[Found]:
    """It gives the rule for one card."""
    ranks, amounts = set(), list[int]()
    for end, token in enumerate(line.tokens[at:], at + 1):
        before, rank, number = line.tokens[at : end - 1], _rank(token), amount(token.spelling)
        if number and before and before[-1].stem in _LEADS_TO_AN_AMOUNT:
            if not amounts and not _A_LATER_CARD.isdisjoint(each.stem for each in before):
                return
            amounts.append(number)
        elif rank and before and _rank(before[-1]) and not amounts:
            return  # "two 2s means draw 4"
        elif rank:
            ranks.add(rank)
        elif token.stem not in _OF_STACKING and not token.filler:
            return
        words = " ".join(line.spellings(at, end))
        is_whole = len(ranks) == 1 and amounts and says_draws_add_up(words) and _ends_a_clause(line, end)
        if is_whole and not any(total % amounts[0] for total in amounts):
            yield end, f"when a {min(ranks)} is played: the next player draws {amounts[0]} cards"


def _rank(token: Token) -> str:
    if (number := amount(token.stem)) in range(2, 11):
        return str(number)
    return token.stem if token.stem in (*RANKS, "joker") else ""


def _ends_a_clause(line: Line, end: int) -> bool:
    return all(each.is_a_connective or not each.spelling.isalnum() for each in line.tokens[end : end + 1])


GISTS: dict[str, OpenWord] = {"wild with a choice": _wild_with_a_choice, "stacking": _stacking}
