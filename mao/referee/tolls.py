"""Works out what a card costs when it needs leave that has a price, such as `by saying "please"`."""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from itertools import takewhile

from mao.core.table import Duty
from mao.referee.judging import Judging
from mao.referee.legality import Objection, against_card, against_turn
from mao.referee.talk.duties import wording_of
from mao.rulebook.clause_index import Clause
from mao.rulebook.context import Context, Failure
from mao.rulebook.effects import Effect


def tolls_for(judging: Judging, context: Context) -> tuple[list[Effect], Objection | None]:
    """Return the effects that pay for a play's leave, and the objection that stands if its words are missing.

    Leave to play out of turn and leave not to match are paid for apart. The words of leave that the card didn't
    need are allowed, and not owed.
    """
    rules, table = judging.rules, judging.table
    assert context.card is not None
    effects: list[Effect] = []
    unpaid = None
    legality = rules.legality[context.card, table.laid[-1].face, table.suit]
    for clauses, objection in (
        (rules.jumping_in[::-1], against_turn(judging, context, free=True)),
        (legality, against_card(judging, context, free=True)),
    ):
        offers = list(_offers(clauses, context))
        spare = [each for _, price in offers for each in price if type(each) is Duty]
        effects += [duty._replace(optional=True) for duty in spare]
        if objection and offers:
            paid = next((price for _, price in offers if _was_heard(price, context)), None)
            if paid is None and judging.unheard is None:
                # In a secret game, the call must not tell that there was a way.
                unpaid = unpaid or (objection if rules.secret else objection._replace(clause=offers[0][0]))
            owed, price = _owed(effects), offers[0][1] if paid is None else paid
            effects += [each for each in price if type(each) is not Duty or wording_of(each) not in owed]
    # Words that are owed are not allowed a second time as well.
    owed = _owed(effects)
    return [it for it in effects if not (type(it) is Duty and it.optional and wording_of(it) in owed)], unpaid


def _owed(effects: Iterable[Effect]) -> set[Hashable]:
    return {wording_of(each) for each in effects if type(each) is Duty and not each.optional}


def _offers(clauses: Iterable[Clause[bool]], context: Context) -> Iterator[tuple[Clause[bool], list[Effect]]]:
    """Yield each leave with a price that no newer ban overrules, and that price. `clauses` are newest first."""
    for clause in takewhile(lambda each: each.gives, (each for each in clauses if each.applies(context))):
        if clause.toll:
            with suppress(Failure):
                yield clause, list(clause.toll(context))


def _was_heard(price: Iterable[Effect], context: Context) -> bool:
    speech = context.speech.for_a_test()
    return all(speech.has(each.phrases[0].text, each.gesture) for each in price if type(each) is Duty)
