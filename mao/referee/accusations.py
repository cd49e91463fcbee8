"""When the players enforce: the referee sees everything, and says nothing until somebody calls."""

from mao.core.calls import Call, CallKind
from mao.core.events import NewTop
from mao.core.speech import Speech
from mao.core.table import Offence
from mao.errors import Refused
from mao.referee.judging import Judging
from mao.referee.penalties import penalise
from mao.referee.stock import deal_to
from mao.rulebook.clause_index import Clause
from mao.rulebook.compiled_rules import Price
from mao.rulebook.context import Context, Failure
from rules_dsl.words import Occasion


def check_accusation(judging: Judging, seat: int, accused: int | None) -> None:
    """Raise `Refused` if this player can't call the accused."""
    if not judging.rules.left_to_players and not _honour_rules(judging, seat):
        raise Refused("The referee makes the calls in this game.")
    if accused is None or accused == seat or accused not in judging.table.ring:
        raise Refused("Call one of the other players.")


def is_for_the_table(judging: Judging, seat: int, accused: int | None) -> bool:
    """Whether a call would fine somebody under an honour rule whose author is not here to judge it."""
    table = judging.table
    if accused is None or accused == seat or accused not in table.ring:
        return False
    if any(offence.seat == accused for offence in table.uncalled):
        return False
    breach = _breach_of_honour(judging, seat, accused)
    return bool(breach and _author(judging, breach.rule) is None)


def accuse(judging: Judging, seat: int, accused: int) -> None:
    """Penalise the accused for their uncalled offences or under an honour rule, or else the caller for a bad call."""
    if not _catch(judging, accused):
        penalise(judging, _breach_of_honour(judging, seat, accused) or Offence(seat, Call(CallKind.BAD_CALL)))


def hear_catchword(judging: Judging, seat: int, speech: Speech) -> None:
    """Catch the other offenders if the line says or acts a catchword. One that catches nobody is only speech."""
    caught = [each.seat for each in judging.table.uncalled if each.fine.when_caught and each.seat != seat]
    words = (clause.gives for clause in judging.rules.catchwords)
    if caught and any(speech.said.take(word) or speech.done.take(word) for word in words):
        for offender in dict.fromkeys(caught):
            _catch(judging, offender)


def let_it_stand(judging: Judging, seat: int) -> None:
    """Keep the position from before a move that should have been sent back, in case it is called."""
    table = judging.table
    if not (table.rewind and table.rewind[0] == seat):
        table.rewind = None
        table.rewind, table.given_since = (seat, table.copy()), []


def close_window(judging: Judging, seat: int) -> None:
    """End the chance to call the other players' offences, now that this seat has played or drawn."""
    table = judging.table
    for offender in dict.fromkeys(offence.seat for offence in table.uncalled if offence.seat != seat):
        judging.happened(Occasion.GETS_AWAY, offender)
    table.uncalled = [offence for offence in table.uncalled if offence.seat == seat]
    if table.rewind and table.rewind[0] != seat:
        table.rewind, table.given_since = None, []


def _catch(judging: Judging, offender: int) -> bool:
    table = judging.table
    offences = [offence for offence in table.uncalled if offence.seat == offender]
    table.uncalled = [offence for offence in table.uncalled if offence.seat != offender]
    if table.rewind and table.rewind[0] == offender:
        _rewind(judging)
    for offence in offences:
        penalise(judging, offence)
    return bool(offences)


def _rewind(judging: Judging) -> None:
    now = judging.table
    assert now.rewind
    then = judging.table = now.rewind[1].copy()
    # What was said and called in the meantime is not undone.
    then.uncalled, then.point_of_order, then.aggrieved = now.uncalled, now.point_of_order, now.aggrieved
    then.waiting = [duty for duty in then.waiting if duty in now.waiting]
    then.moves, then.misses, then.caught = now.moves, now.misses, now.caught
    then.penalties = now.penalties
    judging.recount("The cards go back to where they were.")
    judging.events.append(NewTop(then.pile[-1]))
    for seat, cards in now.given_since:
        deal_to(judging, seat, cards)


def _honour_rules(judging: Judging, seat: int) -> list[Clause[Price]]:
    """List the honour rules that this seat may call: any with no author at the table, and then its own."""
    clauses = judging.rules.honour_rules
    return [each for author in (None, seat) for each in clauses if _author(judging, each.rule) == author]


def _author(judging: Judging, rule: int) -> int | None:
    author = next((file.author for file in judging.rules.added if file.number == rule), None)
    return author if author in judging.table.ring else None


def _breach_of_honour(judging: Judging, seat: int, accused: int) -> Offence | None:
    context = Context.of_top_card(judging.table, accused)
    for clause in reversed(_honour_rules(judging, seat)):
        try:
            if clause.applies(context):
                return Offence(accused, Call(CallKind.HOUSE_RULE), clause.gives(context), clause.rule)
        except Failure:
            continue
    return None
