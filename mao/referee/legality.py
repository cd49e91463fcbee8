"""Whether a player may play or draw, and what cards count as."""

from enum import Enum
from functools import partial
from typing import NamedTuple

from mao.core.cards import Card
from mao.core.speech import SILENCE, Speech
from mao.core.table import AGAIN, DREW, FACING_SKIP, FRESH, NAMING, Fine, Laid, Table
from mao.referee.judging import Judging
from mao.referee.talk.choices import options
from mao.rulebook import Rulebook
from mao.rulebook.clause_index import Clause, newest
from mao.rulebook.context import NO_CHOICES, Choices, Context, Failure
from rules_dsl import tree as t


class Fault(Enum):
    """Why a move can't stand."""

    OUT_OF_TURN = "out of turn"
    IN_DEBT = "in debt"
    FACING_SKIP = "facing a skip"
    NOT_THE_DRAWN_CARD = "not the drawn card"
    NO_MATCH = "no match"
    BANNED = "banned"
    NO_GROUP = "no group"
    MAY_NOT_DRAW = "may not draw"
    NOTHING_TO_END = "nothing to end"


class Objection(NamedTuple):
    fault: Fault
    clause: Clause[bool] | None = None
    fine: Fine = Fine()


_NO_MATCH = Objection(Fault.NO_MATCH)


def share_suit_or_rank(card: Card, other: Card) -> bool:
    """Whether two cards match in the usual way, whatever the rules in force say."""
    return card.suit == other.suit or card.value == other.value


def face_of(rules: Rulebook, context: Context) -> Card:
    """Return what the context's printed card counts as."""
    for clause in reversed(rules.counts_as):
        try:
            if clause.applies(context):
                return clause.gives(context)
        except Failure:
            continue
    assert context.card is not None
    return context.card


def contexts(
    judging: Judging,
    seat: int,
    cards: tuple[Card, ...],
    choices: Choices = NO_CHOICES,
    speech: Speech = SILENCE,
) -> list[Context]:
    """Return a context for each card of a play, each lying on the one before."""
    table, rules = judging.table, judging.rules
    below, suit = table.laid, table.suit
    each_card: list[Context] = []
    for card in cards:
        if each_card:
            last = each_card[-1].card or card
            below, suit = [*below, Laid(last, suit, seat)], last.suit
        context = Context(table, seat, card, below, suit, cards)
        context.choices, context.speech = choices, speech
        if card in rules.may_count_as_another:
            context.card = face_of(rules, context)
        each_card.append(context)
    return each_card


def against_playing(
    judging: Judging,
    seat: int,
    cards: tuple[Card, ...],
    choices: Choices = NO_CHOICES,
    speech: Speech = SILENCE,
) -> Objection | None:
    """Return the objection to playing these cards now, or None if they would stand."""
    table = judging.table
    unhindered = (
        len(cards) == 1
        and _is_ordinary(table, seat)
        and (table.stage is not DREW or _may_follow_the_draw(judging, cards[0]))
    )
    if unhindered and judging.rules.verdicts(table.laid[-1].face, table.suit)[cards[0]]:
        return None
    return _objection(judging, contexts(judging, seat, cards, choices, speech))


def _is_ordinary(table: Table, seat: int) -> bool:
    """Whether it is this seat's turn, with nothing to answer or to wait for."""
    if seat != table.turn or seat in table.debts or table.gifts:
        return False
    return table.stage is not NAMING and table.stage is not FACING_SKIP


def _objection(judging: Judging, play: list[Context]) -> Objection | None:
    """Return the first objection to a play, trying the turn before the cards."""
    table, rules, first = judging.table, judging.rules, play[0]
    if table.gifts or table.stage is NAMING:
        return Objection(Fault.OUT_OF_TURN)
    if first.seat != table.turn:
        if against := against_turn(judging, first):
            return against
        # The debt or the skip that it fails to answer is somebody else's.
        if (against := against_card(judging, first)) and against.fault in (Fault.IN_DEBT, Fault.FACING_SKIP):
            return Objection(Fault.OUT_OF_TURN)
    elif table.stage is DREW and not _may_follow_the_draw(judging, first.group[0]):
        return Objection(Fault.NOT_THE_DRAWN_CARD)
    return against_card(judging, first) or (_against_group(rules, play) if len(play) > 1 else None)


def _may_follow_the_draw(judging: Judging, card: Card) -> bool:
    return judging.settings.which_after_drawing == "any" or card in judging.table.drawn


def against_turn(judging: Judging, context: Context, *, free: bool = False) -> Objection | None:
    """Object to a card played out of turn without leave. With `free`, leave that has a price doesn't count."""
    if context.seat == judging.table.turn:
        return None
    leave = newest([each for each in judging.rules.jumping_in if not (free and each.toll)], context)
    return None if leave and leave.gives else Objection(Fault.OUT_OF_TURN, leave)


def against_card(judging: Judging, context: Context, *, free: bool = False) -> Objection | None:
    """Object to a card that may not go on the pile. With `free`, leave that has a price doesn't count."""
    table, rules = judging.table, judging.rules
    # An answer needn't match, though a ban still holds.
    unless_allowed: Objection | None = None
    if table.stage is FACING_SKIP:
        if not newest(rules.skip_answers, context):
            return Objection(Fault.FACING_SKIP)
    elif table.turn in table.debts:
        if not newest(rules.debt_answers, context):
            return Objection(Fault.IN_DEBT)
    else:
        unless_allowed = _NO_MATCH
    assert context.card is not None
    for clause in rules.legality[context.card, table.laid[-1].face, table.suit]:
        if not (free and clause.toll) and clause.holds(context):
            excused = clause.replaces_matching and not unless_allowed
            return None if clause.gives or excused else _banned(clause, context)
    return unless_allowed


def _banned(ban: Clause[bool], context: Context) -> Objection:
    """Return a ban's objection, with its fine. A fine that fails while running is the usual one."""
    try:
        return Objection(Fault.BANNED, ban, ban.fine(context))
    except Failure:
        return Objection(Fault.BANNED, ban)


def _against_group(rules: Rulebook, play: list[Context]) -> Objection | None:
    if not all(newest(rules.grouping, context) for context in play[1:]):
        return Objection(Fault.NO_GROUP)
    bans = [newest(rules.alone, context) for context in play] + [newest(rules.not_last, play[-1])]
    return next((_banned(ban, play[-1]) for ban in bans if ban), None)


def playable(judging: Judging, seat: int) -> list[Card]:
    """List the cards in a hand that would stand if played alone, now."""
    table, rules = judging.table, judging.rules
    if _is_ordinary(table, seat):
        only_drawn = table.stage is DREW and judging.settings.which_after_drawing == "drawn"
        verdicts = rules.verdicts(table.laid[-1].face, table.suit)
        fitting = []
        for card in table.hands[seat]:
            if only_drawn and card not in table.drawn:
                continue
            if (fits := verdicts[card]) or (fits is None and could_play(judging, seat, card)):
                fitting.append(card)
        return fitting
    if seat != table.turn and not rules.jumping_in:
        return []
    if table.turn in table.debts and not (rules.debt_answers or rules.skip_answers):
        return []
    return list(filter(partial(could_play, judging, seat), table.hands[seat]))


def could_play(judging: Judging, seat: int, card: Card) -> bool:
    """Whether a card would stand, with the right choice if it matters."""
    deciding = judging.rules.deciding_choices.get(card)
    if not deciding:
        return not against_playing(judging, seat, (card,))
    table = judging.table
    ways: list[Choices] = [{thing: option} for thing in deciding for option in options(judging, seat, thing)]
    # A ban on every choice is not escaped by naming none, except with a last card, which needn't name any.
    triggers = judging.rules.played[card, table.laid[-1].face, table.suit]
    asks = (node for clause in triggers for node in t.walk(clause.sentence) if isinstance(node, t.Choose))
    if len(table.hands[seat]) == 1 or not any(ask.thing in deciding for ask in asks):
        ways.insert(0, NO_CHOICES)
    return any(not against_playing(judging, seat, (card,), way) for way in ways)


def against_drawing(judging: Judging, seat: int) -> Objection | None:
    table = judging.table
    if table.gifts or table.stage is NAMING:
        return Objection(Fault.OUT_OF_TURN)
    if seat != table.turn:
        leave = judging.rules.drawing_out_of_turn
        if not leave or table.debts or not newest(leave, Context.of_top_card(table, seat)):
            return Objection(Fault.OUT_OF_TURN)
    elif table.stage is not FRESH and table.stage is not AGAIN:
        return Objection(Fault.MAY_NOT_DRAW)
    # A debt must always be payable.
    if judging.rules.draw_bans and seat not in table.debts:
        context = Context.of_top_card(table, seat)
        context.can_play = bool(playable(judging, seat))
        if ban := newest(judging.rules.draw_bans, context):
            return Objection(Fault.MAY_NOT_DRAW, ban)
    return None
