"""Reads a typed line as a move, for the console, plain mode and scenes alike."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from mao.core.cards import CODE, JOKER, PACK, SUIT_MARKS, Card, read_card, shown
from mao.core.moves import SIDES, Move, Verb
from mao.core.speech import Speech, words_of
from mao.core.speech.matching import one_slip
from mao.core.text import narrow, sanitised
from mao.errors import Unreadable
from rules_dsl.words import SUITS

LONGEST_LINE = 1_000
# Alone on a line, these words are never table talk. They are taken for a command that has lost its slash.
NEVER_TALK = ("help", "pause", "notes", "rules", "scores", "undo", "end", "quit")

MOVES_HELP = {
    "7h 10s qd jk": "Play that card. Suits are h d c s, and jk is a joker",
    "7h hello there": "Play it and say the rest, or name a suit or a player",
    "draw pass wait": "Draw (+ is short for it); end a turn; let the clock run out",
    "7h+7s  give 7h": "Play a group, where that is allowed; hand a card over",
    "hello *wave*": 'Speak, or make a gesture. A leading " forces speech',
    "call NAME": "Accuse someone, where the players enforce the rules",
}


class Typist(NamedTuple):
    """Who is typing a line, and in what position, since that decides what the line means."""

    names: Sequence[str] = ()
    hand: Sequence[Card] = ()
    may_talk: bool = False
    dealer_chooses: bool = False
    # Whether a text starts with a phrase that this player owes or may say.
    is_due: Callable[[str], bool] = lambda _: False


_PUNCTUATION = ",.!?;:"
_GROUP = re.compile(rf"(?:{CODE.pattern})(?:\s*\+\s*(?:{CODE.pattern}))*(?![\w+'’])", re.IGNORECASE)
_CODES = tuple(card.code.lower() for card in (*PACK, JOKER))
_CODES_THAT_ARE_WORDS = ("as", "ah", "ad")
_NEARLY_DRAW = ("drab", "drag", "dram", "drat", "drawl", "drawn", "drew", "raw")
_LONGEST_CARD_NAME = 4


def read_move(line: str, typist: Typist) -> Move:
    """Return the move that a line makes. Raises `Unreadable`."""
    if len(line) > LONGEST_LINE:
        raise Unreadable(f"That line is too long. The limit is {LONGEST_LINE:,} characters.")
    typed = " ".join(sanitised(line).split())
    move = _read(narrow(typed), typist)
    # Cards and verbs may be full-width, but what is said is shown as it was typed.
    start = narrow(typed).rfind(move.words)
    is_speech = start >= 0 and move.verb is not Verb.COMMAND
    return move._replace(words=typed[start : start + len(move.words)]) if is_speech else move


def _read(line: str, typist: Typist) -> Move:
    if not line:
        raise Unreadable("Type a move, such as 7h or draw.")
    if line[0] in '"“”':
        return Move(Verb.SAY, words=line.strip('"“” '))
    if line == "+":
        return Move(Verb.DRAW)
    if line[0] == "/":
        name, _, rest = line[1:].strip().partition(" ")
        return Move(Verb.COMMAND, words=f"{name.lower()} {rest}".strip())
    move = _codes(line, typist) or _move_by_verb(line, typist)
    if move:
        return move
    if (meant := _slip(line, typist)) and not typist.is_due(line):
        raise Unreadable(f'Did you mean {meant}? To say it instead, start with a quote: "')
    return Move(Verb.SAY, words=line)


def _first_word(line: str) -> tuple[str, str]:
    first, _, rest = line.partition(" ")
    return first.lower().rstrip(_PUNCTUATION), rest


def _after(line: str, end: int) -> str:
    return line[end:].lstrip(" ,.!;:")


def _codes(line: str, typist: Typist) -> Move | None:
    cards, rest = _leading_codes(line)
    if not cards or rest.startswith("+"):
        return None
    return Move(Verb.SAY, words=line) if _only_a_word(line, typist) else Move(Verb.PLAY, cards, rest)


def _only_a_word(line: str, typist: Typist) -> bool:
    """Whether a line's first word only looks like a card, as in `ah well` from a player without that ace."""
    cards, rest = _leading_codes(line)
    is_a_word = len(cards) == 1 and line[:2].lower() in _CODES_THAT_ARE_WORDS
    return is_a_word and cards[0] not in typist.hand and (bool(rest) or typist.is_due(line))


def _leading_codes(line: str) -> tuple[tuple[Card, ...], str]:
    found = _GROUP.match(line)
    cards = [read_card(code) for code in CODE.findall(found[0])] if found else []
    if not found or None in cards:
        return (), line
    return tuple(filter(None, cards)), _after(line, found.end())


def _leading_cards(line: str) -> tuple[tuple[Card, ...], str]:
    """Split off the cards that a line starts with, as codes or spelled out: `the seven of hearts + 7s`."""
    cards, rest = _leading_codes(line)
    if not cards:
        words = re.sub(r"(?i)^(the|a) (?!of )", "", line).replace("+", " + ").split()
        for size in range(1, _LONGEST_CARD_NAME + 1):
            if card := _card_named(" ".join(words[:size])):
                cards, rest = (card,), " ".join(words[size:])
                break
    if cards and rest.startswith("+"):
        more, rest = _leading_cards(rest[1:].strip())
        return (*cards, *more) if more else (), rest
    return cards, rest


def _card_named(text: str) -> Card | None:
    run = Speech(text).said
    said = run.first_of((card.name, card) for card in (*PACK, JOKER))
    return said[1] if said and (said[0].start, said[0].end) == (0, len(run.words)) else None


def _leading_name(line: str, names: Sequence[str]) -> tuple[int, str] | None:
    words = line.split()
    for size in range(len(words), 0, -1):
        for seat, name in enumerate(names):
            if size <= len(name.split()) and words_of(" ".join(words[:size])) == words_of(name):
                return seat, " ".join(words[size:])
    return None


def _move_by_verb(line: str, typist: Typist) -> Move | None:
    first, rest = _first_word(line)
    # A due phrase may start with a verb: "Draw your swords".
    if first in ("play", "draw", "pass", "give", "call") and typist.is_due(line) and not typist.is_due(first):
        return None
    match first:
        case "play" | "give" if not _only_a_word(rest, typist):
            cards, rest = _leading_cards(rest)
            return Move(Verb(first), cards, rest) if cards else None
        case "draw":
            return Move(Verb.DRAW, words=rest)
        case "pass" if not rest or not typist.may_talk or typist.is_due(rest):
            return Move(Verb.PASS, words=rest)
        case "look" | "wait" if not rest:
            return Move(Verb(first))
        case "look" if typist.dealer_chooses and _first_word(rest) in (("left", ""), ("right", "")):
            return Move(Verb.LOOK, target=SIDES[_first_word(rest)[0]])
        case "call" if called := _leading_name(rest, typist.names):
            return Move(Verb.ACCUSE, words=called[1], target=called[0])
    return None


def _slip(line: str, typist: Typist) -> str | None:
    """Return the move that a line is one typo away from, if any."""
    first, rest = _first_word(line)
    if not rest and (line.lower() in NEVER_TALK or (first in ("help", "") and line[0] in "hH?")):
        return f"/{first or 'help'}"
    if line[0] == "\\" and first[1:].isalpha():
        return f"/{first[1:]}"
    return _verb_slip(first, rest, typist) or _card_slip(line, typist.hand)


def _verb_slip(first: str, rest: str, typist: Typist) -> str | None:
    if not rest and first in ("play", "give", "call"):
        return "call and a name" if first == "call" else f"{first} and a card, as in {first} 7h"
    typed = f"{first} {rest}".strip().casefold()
    for meant in ("draw", "pass", "look", "wait", *(f"call {name}" for name in typist.names)):
        if one_slip(typed, meant.casefold()) and typed != "call me":
            return meant
    if rest and one_slip(first, "draw") and first not in _NEARLY_DRAW:
        return "draw"
    if typist.dealer_chooses and any(one_slip(typed, f"look {side}") for side in SIDES):
        return "look left, or look right"
    for verb in ("play", "give"):
        if one_slip(first, verb) and (cards := _leading_cards(rest)[0]):
            return f"{verb} {shown(cards, '+')}"
        if first == verb and (_card_slip(rest, typist.hand) or re.match(r"(?i)(the )?\w+ of \w", rest)):
            return f"{verb} and a card, as in {verb} 7h"
    return None


def _card_slip(line: str, hand: Sequence[Card]) -> str | None:
    first, rest = _first_word(line)
    second = _first_word(rest)[0]
    # A suit's sign is a word, as its name is, unless a rank follows it.
    if " ".join(words_of(first)) in SUITS and not read_card(second + first[0]):
        return None
    if second in SUIT_MARKS and (card := read_card(first + second)):
        return card.code.lower()
    if CODE.match(first) and ("+" in line[:6] or first[0].isdigit()):
        return "a card such as 7h, or a group such as 7h+7s"
    held = [card.code.lower() for card in hand]
    # The space after the card is missing. Words start with `th` and `as`, but hardly with `qs`.
    if first[:2] in held and first[0] in "jqk" and len(first) > 3:
        return f"{first[:2]} {line[2:]}"
    held += [code.replace("10", "t") for code in held]
    typed = "".join(SUIT_MARKS[char][0] if char in SUIT_MARKS else char for char in first)
    for code in (*held, *_CODES):
        if one_slip(typed, code) and _looks_like(typed, code, held=code in held, alone=not rest):
            return code
    return None


def _looks_like(typed: str, code: str, *, held: bool, alone: bool) -> bool:
    """Whether a word is a mistyped card code, as `qhh` and `h9` are, and `oh`, `is` and `2nd` are not."""
    if any(char.isdigit() for char in typed):
        return alone or not re.fullmatch(r"\d+(st|nd|rd|th)?", typed)
    stuttered = typed in (code[::-1], code[0] + code, code + code[-1])
    if re.search("[aeiouy]", typed):
        return held and alone and stuttered
    return typed.isascii() and typed.isalpha() and (held or stuttered)
