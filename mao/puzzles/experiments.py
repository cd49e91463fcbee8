"""Reads a line of experiments, such as `ks on 5s 5h`."""

import re
from typing import NamedTuple

from mao.core.cards import CODE, JOKER, PACK, Card, read_card
from mao.core.move_reader import Typist, read_move
from mao.core.moves import Move, Verb
from mao.errors import Unreadable
from mao.trials.scenario import SEAT_NAMES, USUAL_HAND, USUAL_SEATS, Step

_MOST_AT_ONCE = 20
_LARGEST_HAND = 30
_SEAT = re.compile(rf"(?i)\s*({'|'.join(SEAT_NAMES[:USUAL_SEATS])})\b[:,]?\s*(?:plays\b)?")
_ON = re.compile(rf"(?i)(?:^|\s)on (?:an? |the )?({CODE.pattern}|\w+ of \w+)(?!\w),?")
_LEFT = re.compile(r"(?i)\swith (\d{1,4})(?: cards?)? left\b")
_THEN = r"(?:and )?(?:then )?"
_A_CARD = re.compile(rf"(?i){_THEN}(?:{CODE.pattern})(?![\w'’])")
_A_NAME = re.compile(r"(?i)\s*(?:the )?\w+ of \w+")
_NO_CARD_UNDER = "Name one card to play on, as in: ks on 5s"
_NO_MOVE = "Type a card, such as ks or ks on 5s. To give your answer, start with /theory."


class Experiments(NamedTuple):
    """The moves that one typed line asks for."""

    # The card that the first is to be played on, and the seat that is to play it, if the line says.
    on: Card | None
    seat: int | None
    steps: list[Step]


def read_experiments(line: str) -> Experiments:
    """Parse a typed line into steps. Raises `Unreadable`."""
    seat, on, left = None, None, USUAL_HAND
    if found := _SEAT.match(line):
        seat, line = SEAT_NAMES.index(found[1].title()), line[found.end() :]
    if line.lstrip().startswith(('"', "“", "*")):
        return Experiments(None, seat, [Step(Verb.SAY, words=_read(line).words)])
    if found := _ON.search(line):
        on, line = _card(found[1]), f"{line[: found.start()]} {line[found.end() :]}"
    if found := _LEFT.search(line):
        left, line = int(found[1]), f"{line[: found.start()]} {line[found.end() :]}"
    if re.search(r"(?i)^\s*\S+ on\b", line):
        raise Unreadable(_NO_CARD_UNDER)
    if left > _LARGEST_HAND:
        raise Unreadable(f"A hand holds {_LARGEST_HAND} cards at most.")
    steps = _steps(line) if line.strip() or not on else []
    if len(steps) > _MOST_AT_ONCE:
        raise Unreadable(f"Play {_MOST_AT_ONCE} cards at most in one line.")
    return Experiments(on, seat, [step._replace(left=left if step.cards else left or 1) for step in steps])


def _steps(line: str) -> list[Step]:
    steps: list[Step] = []
    move = _read(line)
    while move.verb is Verb.PLAY and _A_CARD.match(move.words):
        steps.append(Step(Verb.PLAY, move.cards))
        move = _read(re.sub(rf"(?i)^{_THEN}", "", move.words))
    if move.verb is Verb.DRAW and (drawn := read_card(move.words.partition(" ")[0])):
        return [Step(Verb.DRAW, words=move.words.partition(" ")[2], coming=_no_joker(drawn))]
    if move.verb not in (Verb.PLAY, Verb.DRAW, Verb.PASS, Verb.WAIT):
        raise Unreadable(_NO_MOVE)
    return [*steps, Step(move.verb, move.cards, move.words)]


def _card(text: str) -> Card:
    move = _read(text)
    if len(move.cards) != 1:
        raise Unreadable(_NO_CARD_UNDER)
    return move.cards[0]


def _read(line: str) -> Move:
    # The player holds every card, so "as" and "ah" are always aces.
    move = read_move(f"play {line}" if _A_NAME.match(line) else line, Typist(hand=PACK))
    for card in move.cards:
        _no_joker(card)
    return move


def _no_joker(card: Card) -> Card:
    if card is JOKER:
        raise Unreadable("There are no jokers in a puzzle.")
    return card
