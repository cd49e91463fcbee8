"""What a player can do, and the line that does it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from mao.core.cards import Card

LEFT, RIGHT = 1, -1
SIDES = {"left": LEFT, "right": RIGHT}


class Verb(StrEnum):
    """The kinds of move. Each value is the word that is typed for it."""

    PLAY = "play"
    DRAW = "draw"
    PASS = "pass"
    GIVE = "give"
    LOOK = "look"
    WAIT = "wait"
    ACCUSE = "call"
    SAY = "say"
    # Outside the game, and never judged. Its words are the command and whatever follows it.
    COMMAND = "/"


# Plain names for the referee's inner loops: in Python 3.11 it is slow to look up a member of an enum.
PLAY, DRAW, PASS, GIVE, LOOK, WAIT, ACCUSE, SAY, COMMAND = Verb


class Move(NamedTuple):
    """What a player does with one line: a verb, any cards, and the words said with it."""

    verb: Verb
    cards: tuple[Card, ...] = ()
    words: str = ""
    # The seat that is called, or the side that the dealer looks to.
    target: int | None = None


def written(move: Move, names: Sequence[str]) -> str:
    """Write a move as the line that a player would type for it."""
    match move.verb:
        case Verb.PLAY:
            start = "+".join(card.code.lower() for card in move.cards)
        case Verb.GIVE:
            start = f"give {move.cards[0].code.lower()}"
        case Verb.ACCUSE if move.target is not None:
            start = f"call {names[move.target]}"
        case Verb.LOOK if move.target:
            start = "look left" if move.target == LEFT else "look right"
        case Verb.SAY:
            return f'"{move.words}'
        case Verb.COMMAND:
            return f"/{move.words}"
        case _:
            start = move.verb
    return f"{start} {move.words}".strip()
