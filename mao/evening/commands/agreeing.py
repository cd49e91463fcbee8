"""Going back on a move or a penalty, and stopping early. No vote is asked for unless it can be carried out."""

from mao.errors import Refused
from mao.evening.host import Host
from mao.evening.prompts import Choose, Flow, agree
from mao.referee.pardons import forgivable


def undo(host: Host) -> Flow[None]:
    host.check_undo()
    if (yield from agree("Take back the last move?", "Everyone agrees", "No")):
        host.undo()


def end(host: Host) -> Flow[None]:
    if host.match.between_hands:
        raise Refused("This hand is over.")
    if (yield from agree("End this hand with no winner?", "Everyone agrees", "No")):
        host.end_hand()


def forgive(host: Host) -> Flow[None]:
    penalty = forgivable(host.match.current.table)
    about = [f"{host.match.names[penalty.seat]} +{len(penalty.cards)}: {penalty.call}"]
    if (yield from agree("Take back the last penalty?", "Everyone agrees", "No", about)):
        host.forgive()


def finish(host: Host) -> Flow[None]:
    if host.is_over:
        raise Refused("The match is over already.")
    alone_with_secrets = host.lone_human is not None and host.match.rules.secret
    now = "Give up, and see the answers" if alone_with_secrets else "Everyone agrees: finish now"
    later = [] if host.match.between_hands else ["Finish after this hand"]
    about = ["The scores stand as they are, and you can still play on afterwards."]
    chosen = yield Choose("Finish the match?", about, [now, *later, "No"], escape=1 + len(later))
    if chosen <= len(later):
        host.ledger.finishing = True
        host.announce("This is the last hand." if chosen else "The table agrees to finish the match.")
    if chosen == 0 and not host.match.between_hands:
        host.end_hand()
