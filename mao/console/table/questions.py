"""The dialogs that complete a move. Each gives the move, or None if the player backs out."""

from collections.abc import Sequence

from mao.cards import SIGNS
from mao.console.dialogs import Dialog
from mao.console.table.calls import call_for
from mao.evening.host import Host
from mao.evening.prompts import Choose, Flow
from mao.moves import LEFT, RIGHT, Move, Verb
from mao.view import View

Question = Flow[Move | None]


def which_choice(title: str, options: Sequence[str], move: Move) -> Question:
    labelled = {f"{SIGNS[each]} {each}" if each in SIGNS else each: each for each in options}
    moves = {
        label: move._replace(words=f"{said}, {move.words}".strip(", ")) for label, said in labelled.items()
    }
    return _one_of(title, moves)


def which_opening_suit() -> Question:
    return which_choice("Name the opening suit", list(SIGNS), Move(Verb.SAY))


def which_direction() -> Question:
    sides = {"To your left": LEFT, "To your right": RIGHT}
    return _one_of(
        "Which way does play go?", {side: Move(Verb.LOOK, target=to) for side, to in sides.items()}
    )


def whom_to_call(view: View, seat: int) -> Question:
    others = [other for other in view.playing if other != seat]
    return _one_of(
        "Whom do you call?", {view.names[other]: Move(Verb.CALL, target=other) for other in others}
    )


def whether_to_interrupt(host: Host, seat: int) -> Question:
    facts, moves = host.match.view_from(seat).open, {}
    for card in facts.playable if facts else ():
        moves[f"Play {card}"] = Move(Verb.PLAY, (card,))
        if said := call_for(host, seat, (card,)):
            moves[f"Play {card} and say {said}"] = Move(Verb.PLAY, (card,), said)
    return (yield from _one_of("Interrupt, out of turn?", moves | {"Let it go": Move(Verb.PASS)})) or Move(
        Verb.PASS
    )


def _one_of(title: str, moves: dict[str, Move]) -> Question:
    chosen: int = yield Dialog(Choose(title, [], list(moves), escape=len(moves)))
    return [*moves.values(), None][chosen]
