"""The commands that take back a move or a penalty, or stop early. No vote is held unless it can be carried out."""

from collections.abc import Callable
from typing import Literal

from mao.errors import Refused
from mao.evening.commands.command import Request
from mao.evening.host import Host
from mao.evening.prompts import Choose, Flow, Option, agree, everyone_agrees, veto
from mao.referee.pardons import forgivable


def undo(request: Request) -> Flow[None]:
    """Take back the last move, if the table agrees."""
    request.host.check_undo()
    if (yield from agree("Take back the last move?")):
        request.host.undo()


def end(request: Request) -> Flow[None]:
    """End the hand with no winner, if the table agrees."""
    if request.host.match.between_hands:
        raise Refused("This hand is over.")
    if (yield from agree("End this hand with no winner?")):
        request.host.end_hand()


def forgive(request: Request) -> Flow[None]:
    """Take back the last penalty, if the table agrees."""
    match = request.host.match
    penalty = forgivable(match.current.table)
    about = [f"{match.names[penalty.seat]} +{len(penalty.cards)}: {penalty.call}"]
    if (yield from agree("Take back the last penalty?", about)):
        request.host.forgive()


def finish(request: Request) -> Flow[None]:
    """Finish the match, now or after this hand, if the table agrees."""
    host = request.host
    if host.is_over:
        raise Refused("The match is over already.")
    options: list[Option[Literal["now", "later"] | None]] = [everyone_agrees("now", "finish now")]
    if host.lone_human is not None and host.match.rules.secret:
        options = [Option("Give up, and see the answers", "now")]
    if not host.match.between_hands:
        options.append(Option("Finish after this hand", "later"))
    about = ["The scores stand as they are, and you can still play on afterwards."]
    if when := (yield from Choose("Finish the match?", about, [*options, veto()])):
        host.ledger.finishing = True
        host.announce(
            "This is the last hand." if when == "later" else "The table agrees to finish the match."
        )
    if when == "now" and not host.match.between_hands:
        host.end_hand()


def can_undo(host: Host, _seat: int | None) -> bool:
    return not host.match.between_hands and _passes(host.check_undo)


def can_forgive(host: Host, _seat: int | None) -> bool:
    return _passes(lambda: forgivable(host.match.current.table))


def can_finish(host: Host, _seat: int | None) -> bool:
    return not host.is_over


def _passes(check: Callable[[], object]) -> bool:
    try:
        check()
    except Refused:
        return False
    return True
