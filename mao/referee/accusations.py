"""When the players enforce: the referee sees everything, and says nothing until somebody calls."""

from mao.errors import Refused
from mao.events import NewTop
from mao.referee.calls import BAD_CALL, penalise
from mao.referee.compile import HOUSE_RULE
from mao.referee.index import Clause
from mao.referee.moment import Failure, Moment
from mao.referee.round import Round
from mao.referee.stock import deal_to
from mao.speech import Speech
from mao.table import Offence


def check_call(round_: Round, seat: int, accused: int | None) -> int:
    if not round_.rules.left_to_players and not _honour_rules(round_, seat):
        raise Refused("The referee makes the calls in this game.")
    if accused is None or accused == seat or accused not in round_.table.ring:
        raise Refused("Call one of the other players.")
    return accused


def accuse(round_: Round, seat: int, accused: int) -> None:
    if not _catch(round_, accused):
        penalise(round_, _breach_of_honour(round_, seat, accused) or Offence(seat, BAD_CALL))


def hear_catchword(round_: Round, seat: int, speech: Speech) -> None:
    """A catchword may be said or acted. One that catches nobody is only speech."""
    caught = [each.seat for each in round_.table.uncalled if each.fine.when_caught and each.seat != seat]
    words = (clause.gives[0] for clause in round_.rules.on("catchwords"))
    if caught and any(speech.said.take(word) or speech.done.take(word) for word in words):
        for offender in dict.fromkeys(caught):
            _catch(round_, offender)


def let_it_stand(round_: Round, seat: int) -> None:
    """Keep the position from before a move that should have been sent back, in case it is called."""
    table = round_.table
    if not (table.rewind and table.rewind[0] == seat):
        table.rewind = None
        table.rewind, table.given_since = (seat, table.copy()), []


def close_window(round_: Round, seat: int) -> None:
    """This seat has played or drawn, so everyone else has got away with it."""
    table = round_.table
    for offender in dict.fromkeys(offence.seat for offence in table.uncalled if offence.seat != seat):
        round_.happened("a player gets away with it", offender)
    table.uncalled = [offence for offence in table.uncalled if offence.seat == seat]
    if table.rewind and table.rewind[0] != seat:
        table.rewind, table.given_since = None, []


def _catch(round_: Round, offender: int) -> bool:
    table = round_.table
    offences = [offence for offence in table.uncalled if offence.seat == offender]
    table.uncalled = [offence for offence in table.uncalled if offence.seat != offender]
    if table.rewind and table.rewind[0] == offender:
        _rewind(round_)
    for offence in offences:
        penalise(round_, offence)
    return bool(offences)


def _rewind(round_: Round) -> None:
    now = round_.table
    assert now.rewind
    then = round_.table = now.rewind[1].copy()
    # What was said and called in the meantime is not undone.
    then.uncalled, then.point_of_order, then.aggrieved = now.uncalled, now.point_of_order, now.aggrieved
    then.waiting = [duty for duty in then.waiting if duty in now.waiting]
    then.moves, then.misses, then.caught = now.moves, now.misses, now.caught
    round_.recount("The cards go back to where they were.")
    round_.events.append(NewTop(then.pile[-1]))
    for seat, cards in now.given_since:
        deal_to(round_, seat, cards)


def _honour_rules(round_: Round, seat: int) -> list[Clause]:
    """Those that this seat judges: its own, and any that came from a file and so have no author here."""
    authors = {file.number: file.author for file in round_.rules.added}
    return [clause for clause in round_.rules.on("honour") if authors.get(clause.rule) in (seat, None)]


def _breach_of_honour(round_: Round, seat: int, accused: int) -> Offence | None:
    moment = Moment.aside(round_.table, accused)
    for clause in reversed(_honour_rules(round_, seat)):
        try:
            if clause.applies(moment):
                return Offence(accused, HOUSE_RULE, clause.gives[0](moment), clause.rule)
        except Failure:
            continue
    return None
