"""What the table asks a player, where each answer is a move."""

from collections.abc import Sequence
from typing import NamedTuple

from mao.core.cards import SIGNS
from mao.core.events import Event
from mao.core.moves import LEFT, RIGHT, Move, Verb
from mao.errors import Refused
from mao.evening.live.mau_key import words_owed
from mao.evening.prompts import Flow
from mao.match import Match
from mao.match.view import View


class Question(NamedTuple):
    """A question for one player, whose answers are (label, move) pairs."""

    title: str
    answers: tuple[tuple[str, Move], ...]
    # The move that backing out makes, if any.
    otherwise: Move | None = None


class Incomplete(Refused):
    """Raised for a move that lacks something. Its text says what to type, and the question offers the same."""

    def __init__(self, refusal: Refused, question: Question) -> None:
        super().__init__(str(refusal))
        self.question = question


class NeedsAgreement(Refused):
    """Raised for a move that the table must agree to. Its flow asks the table, and then makes the move."""

    def __init__(self, flow: Flow[list[Event]]) -> None:
        super().__init__("The table must agree to that.")
        self.flow = flow


class NeedsAnswer(Refused):
    """Raised for a move that must wait until the table has said what it heard. Make it again after the flow."""

    def __init__(self, flow: Flow[list[Event]]) -> None:
        super().__init__("The table has a question to answer first. That cost you nothing.")
        self.flow = flow


class TooLate(Refused):
    """Raised for a move that was under way when its player's time ran out."""


def which_choice(title: str, options: Sequence[str], move: Move) -> Question:
    """Build a question whose answers are this move with one of the options, such as a suit, said first."""
    labels = [f"{SIGNS[option]} {option}" if option in SIGNS else option for option in options]
    moves = [move._replace(words=f"{option}, {move.words}".strip(", ")) for option in options]
    return Question(title, tuple(zip(labels, moves, strict=True)))


OPENING_SUIT = which_choice("Name the opening suit", list(SIGNS), Move(Verb.SAY))
DIRECTION = Question(
    "Which way does play go?",
    (("To your left", Move(Verb.LOOK, target=LEFT)), ("To your right", Move(Verb.LOOK, target=RIGHT))),
)


def whom_to_accuse(view: View) -> Question:
    """Build the question of which player a call is against."""
    others = [seat for seat in view.playing if seat != view.seat]
    return Question(
        "Whom do you call?", tuple((view.names[seat], Move(Verb.ACCUSE, target=seat)) for seat in others)
    )


def whether_to_interrupt(match: Match, seat: int) -> Question:
    """Build the question of whether to play out of turn, and with which card."""
    facts, moves = match.view_from(seat).open, {}
    for card in facts.playable if facts else ():
        moves[f"Play {card}"] = Move(Verb.PLAY, (card,))
        if said := words_owed(match, seat, (card,)):
            moves[f"Play {card} and say {said}"] = Move(Verb.PLAY, (card,), said)
    return Question(
        "Interrupt, out of turn?", (*moves.items(), ("Let it go", Move(Verb.PASS))), Move(Verb.PASS)
    )
