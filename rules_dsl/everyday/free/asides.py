"""Words that explain a rule or chat about it. They are passed over, so they must be unable to change it."""

import re
from collections.abc import Iterator
from itertools import takewhile

from rules_dsl.everyday.free import unquoted
from rules_dsl.everyday.free.titles import NOT_IN_A_TITLE
from rules_dsl.everyday.tokens import CARD_WORDS, Found, Line, OpenWord, Token, amount, stems
from rules_dsl.words import RANKS, stem

_LONGEST_DESCRIPTION = 8  # in words
_LONGEST_ASIDE = 12
_NOT_IN_A_REASON = stems("only must or draw skip reverse play turn penalty take swap")
_NOT_IN_CHATTER = (
    CARD_WORDS
    | _NOT_IN_A_REASON
    | stems(
        """when whenever while before after during once twice card hand suit rank colour can may should need say
        said saying count apply last forever optional sometimes double backwards every each first next previous
        player dealer winner loser everyone anyone nobody they he she and then also too instead pick wild order
        include stack cost separately loud"""
    )
)
_STARTS_CHATTER = re.compile(
    r"(i|im|ive|my|we|our|its|it is|that|this|here|heres|just|why|such|very|pure|total|trust|blame|sorry|thank|enjoy"
    r"|good|have|has|you will|you are|makes?|keeps?|classic|simple|easy|nice|fun|evil|chaos|brutal|unlucky|mwa\w+"
    r"|time (for|to)|get ready|guess what|you know|to (spice|mix|make (it|things)|keep (it|things))|for (fun|a change)"
    r"|watch|be (nice|polite|careful)|do not (ask|blame|hate)|no (mercy|complain\w+))\b"
)
_PASSES_JUDGEMENT = re.compile(
    r"\b(fair|unfair|harsh|cruel|mean|nasty|evil|brutal|rude|manners|polite|respect|luck|lucky|fun|funny|sorry|thanks"
    r"|love|hate|deserves?|serves|teach|tough|idea|favou?rite|best|worst|great|cool|classic|simple|tradition|chaos"
    r"|warned|complain\w*|argu\w+|cheat\w*|obvious|why|reason|revenge|karma|justice|welcome)\b"
)
_ANALOGY = re.compile(
    r"(just |a bit |kind of |kinda |sort of |its |it is |same )?(like|as|basically|think)\b.*"
    r"\b(uno|crazy (eights|8s)|switch|mau|president|snap|poker|blackjack)\b"
)
_NOT_IN_A_DESCRIPTION = NOT_IN_A_TITLE | stems("can may will everyone they he she play hand")
_CONCEDES = (
    "if",
    "when",
    "though",
    "on",
    "with",
    "after",
    "for",
    "as",
    "in",
    "at",
    "while",
    "during",
    "to",
    "out",
    "off",
)
_MORE_THAN_A_CONCESSION = re.compile(
    r"\b(must|rules?|point|and (you|they|the)|or (you|they|else|draw|take|get|pick)|penalty|skips?|reverses?|wild)\b"
)
_ADDS_TO_A_RULE = re.compile(
    r"\b(turn|go|dr[ae]w\w*|pick\w*|take|get|say|said|else|other|yourself|yours|opening|first|start\w*|flip\w*"
    r"|turned|dealt|deal|owe|not (play|you|the one)\w*)\b"
)
_OF_THE_CARDS = stems(
    """a the its their what which whether if it they one is was be may or and not of on top under underneath before
    suit colour rank number value card same different match matching red black how many you has hold left got"""
)
OF_ADDING_UP = stems(
    """a the any each every another one own their it its this that these they them he she you who whoever someone
    anyone next following last first second third player person people victim card draw drawn drawing pick take
    taking get play played playing put lay add added adding stack stacked stacking stackable pile piling build grow
    increase increasing rise accumulate accumulating cumulative total amount number count penalty whole lot all full
    up on top of to by for per from in row at with so forth etc and or but unless if until when which case where is be
    being been has can may could must will does not go keep going pass passed passing along make making making more
    extra too again time instead chain continue carry over round down line bigger higher raise raising unable
    allowed permitted ok pickup mean avoid answer respond counter combined together there no everything sum running
    other . ; : + ' """
)
_STARTS_AN_ACCOUNT = frozenset(
    (".", ";", ":", ",", "-", "—", "and", "but", "or", "so", "unless", "which", "for", "per", "plus")
)
_BEFORE_A_RANK = stems("a another each every any own second third next the per")
_WHOEVER_CANNOT = re.compile(r"\b(until|whoever|who|if|that)( \w+){0,4} not?$")
_ADDS_UP = re.compile(
    r"\b(stack\w*|add(s|ed|ing)?|accumulat\w+|cumulative|total|(pil|build|go)\w* up|grows?|increas\w+"
    r"|(for each|per) (one|\w+ (in|played)))\b"
)
_STACKS = re.compile(r"\b(stack|accumulat|cumulative|(add|pil|build)\w* up|adds? \w+ (\w+ ){0,2}to the)")
_ANSWERS = re.compile(r"\b(unless|can|may|or|if)\b.* (play|put|lay|has|have|got|add|answer|respond)")


def _aside(line: Line, at: int) -> Iterator[Found]:
    """The "it's rude" of "because it's rude": the rest of the line, if it asks for nothing."""
    rest = [token for token in line.tokens[at:] if token.spelling != "."]
    if all(
        token.spelling and not token.is_a_connective and token.stem not in _NOT_IN_A_REASON for token in rest
    ):
        sentences = " ".join(line.spellings(at, len(line.tokens))).rstrip(" .").split(" . ")
        if CARD_WORDS.isdisjoint(stems(" ".join(sentences[1:]))) and "when" not in stems(sentences[0]):
            yield len(line.tokens), ""


def _chatter(line: Line, at: int) -> Iterator[Found]:
    """A sentence such as "my nan is here", which has no word of the game in it."""
    tokens = _sentence(line, at)
    for end, token in enumerate(tokens, 1):
        is_of_the_game = token.stem in _NOT_IN_CHATTER or amount(token.stem) not in (None, 1)
        if not token.spelling or is_of_the_game or (token.is_a_connective and token.spelling != "but"):
            return
        words = " ".join(line.spellings(at, at + end))
        if re.search(r"\b(ha(ve|s)|got|you|is|are) to\b", words):
            return
        is_idle = _PASSES_JUDGEMENT.search(words) or (_STARTS_CHATTER.match(words) and " but" not in words)
        if is_idle and (end == len(tokens) or tokens[end].spelling in (",", "but")):
            yield at + end, ""


def _analogy(line: Line, at: int) -> Iterator[Found]:
    """ "Like in Uno", to the end of its sentence."""
    words = [token.spelling for token in _sentence(line, at)]
    found = _ANALOGY.match(" ".join(words))
    # "Like crazy eights, but with nines" only repeats the rule. "Like Uno, but they stack" adds to it.
    if found and re.fullmatch(
        r"( (card|rules?|does|style))?( ,)?( but with \w+)?( \))?", found.string[found.end() :]
    ):
        yield at + len(words), ""


def _sentence(line: Line, at: int) -> list[Token]:
    ahead = line.tokens[at : at + _LONGEST_ASIDE]
    return list(takewhile(lambda token: token.spelling not in (".", ":", ";", "!", "-", "—"), ahead))


def _description(line: Line, at: int) -> Iterator[Found]:
    """The "show respect" of "show respect by typing *bows*", if it asks for nothing that the game can do."""
    for end in range(at + 1, min(at + _LONGEST_DESCRIPTION, len(line.tokens)) + 1):
        words = line.spellings(at, end)
        if (
            all(words)
            and _NOT_IN_A_DESCRIPTION.isdisjoint(map(stem, words))
            and unquoted.is_literal(" ".join(["just", *words]), line.names)
        ):
            yield end, ""


def _conceded(line: Line, at: int) -> Iterator[Found]:
    """What follows "even". A ban holds whatever that is, but it may add to another rule: "even out of turn"."""
    if line.tokens[at].spelling not in _CONCEDES and line.spellings(at - 2, at - 1) != ["not"]:
        return
    for end in range(at + 2, min(at + _LONGEST_ASIDE, len(line.tokens)) + 1):
        last, words = line.tokens[end - 1], " ".join(line.spellings(at, end))
        if last.is_a_connective or not last.spelling.isalnum() or _MORE_THAN_A_CONCESSION.search(words):
            return
        yield end, "ban" if _ADDS_TO_A_RULE.search(words) else ""


def _waived(line: Line, at: int) -> Iterator[Found]:
    """What follows "no matter": any words about the cards, which then make no difference."""
    for end, token in enumerate(_sentence(line, at), at + 1):
        if token.stem not in _OF_THE_CARDS:
            return
        yield end, ""


def _adding_up(line: Line, at: int) -> Iterator[Found]:
    """Any account of how draws pile up. It gives "+" if a word says that they do, and the numbers in it."""
    if _STARTS_AN_ACCOUNT.isdisjoint(line.spellings(max(at - 1, 0), at + 1)):
        return
    noted: list[str] = []
    for end, token in enumerate(line.tokens[at:], at + 1):
        words = " ".join(line.spellings(at, end))
        number = amount(token.stem) if token.spelling != "one" else None
        rank = RANKS.index(token.stem) if token.stem in RANKS else number
        if rank is not None:
            is_a_card = (
                number is None or token.stem != token.spelling or line.tokens[end - 2].stem in _BEFORE_A_RANK
            )
            noted.append(f"a{rank}" if is_a_card else str(number))
        elif (token.spelling in ("not", "no") and not _WHOEVER_CANNOT.search(words)) or (
            token.spelling not in OF_ADDING_UP and token.stem not in OF_ADDING_UP and not token.filler
        ):
            return
        if _ADDS_UP.search(words):
            yield end, " ".join(("+", *noted))
        elif _ANSWERS.search(words):
            yield end, " ".join(noted)


def says_draws_add_up(words: str) -> bool:
    is_denied = re.search(r"\bnot?\b", re.sub(_WHOEVER_CANNOT.pattern.removesuffix("$"), "", words))
    return bool(_STACKS.search(words)) and not is_denied


ASIDES: dict[str, OpenWord] = {
    "description": _description,
    "aside": _aside,
    "chatter": _chatter,
    "analogy": _analogy,
    "conceded": _conceded,
    "waived": _waived,
    "adding up": _adding_up,
}
