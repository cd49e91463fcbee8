"""Whether cards may be played, and what they count as."""

from collections.abc import Iterator, Sequence
from enum import Enum
from functools import partial
from typing import NamedTuple

from mao.cards import PACK, VALUES, Card
from mao.referee.index import Clause
from mao.referee.moment import NO_CHOICES, Choices, Failure, Moment
from mao.referee.round import Round
from mao.referee.rulebook import Rulebook, newest
from mao.speech import SILENCE, Speech
from mao.table import DREW, FACING_SKIP, NAMING, Laid
from rules_dsl.words import COLOURS, SUITS, Type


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
    clause: Clause | None = None


_NO_MATCH = Objection(Fault.NO_MATCH)
_HINDERED = (NAMING, FACING_SKIP)
# What can be named, where the options don't depend on who is playing.
OPTIONS: dict[Type, Sequence[object]] = {
    Type.CARD: PACK,
    Type.RANK: VALUES,
    Type.SUIT: SUITS,
    Type.COLOUR: COLOURS,
}


def face_of(rules: Rulebook, moment: Moment) -> Card:
    """What the moment's card, as printed, counts as."""
    for clause in rules.counts_as:
        try:
            if clause.applies(moment):
                face: Card = clause.gives(moment)
                return face
        except Failure:
            continue
    assert moment.card is not None
    return moment.card


def moments(
    round_: Round, seat: int, cards: tuple[Card, ...], choices: Choices = NO_CHOICES, speech: Speech = SILENCE
) -> list[Moment]:
    """One for each card of a play, lying on the one before."""
    table, rules = round_.table, round_.rules
    below, suit = table.laid, table.suit
    each_card: list[Moment] = []
    for card in cards:
        if each_card:
            last = each_card[-1].card or card
            below, suit = [*below, Laid(last, suit, seat)], last.suit
        moment = Moment(table, seat, card, below, suit, cards)
        moment.choices, moment.speech = choices, speech
        if card in rules.recast:
            moment.card = face_of(rules, moment)
        each_card.append(moment)
    return each_card


def against_playing(
    round_: Round, seat: int, cards: tuple[Card, ...], choices: Choices = NO_CHOICES, speech: Speech = SILENCE
) -> Objection | None:
    table = round_.table
    unhindered = len(cards) == 1 and cards[0] in (_unhindered(round_, seat) or ())
    if unhindered and round_.rules.verdicts(table.laid[-1].face, table.suit)[cards[0]]:
        return None
    return _objection(round_, moments(round_, seat, cards, choices, speech))


def _unhindered(round_: Round, seat: int) -> Sequence[Card] | None:
    """In an ordinary turn, the cards that only the rules of what goes on what could stop. Else None."""
    table = round_.table
    if seat != table.turn or seat in table.debts or table.gifts or table.stage in _HINDERED:
        return None
    if table.stage is DREW and round_.settings.which_after_drawing == "drawn":
        return list(filter(table.drawn.__contains__, table.hands[seat]))
    return table.hands[seat]


def _objection(round_: Round, play: list[Moment]) -> Objection | None:
    """Turn first, then legality."""
    table, rules, first = round_.table, round_.rules, play[0]
    if table.gifts or table.stage is NAMING:
        return Objection(Fault.OUT_OF_TURN)
    if first.seat != table.turn:
        leave = newest(rules.jumping_in, first)
        if not (leave and leave.gives):
            return Objection(Fault.OUT_OF_TURN, leave)
        # The debt or the skip that it fails to answer is somebody else's.
        if (against := _against_card(round_, first)) and against.fault in (Fault.IN_DEBT, Fault.FACING_SKIP):
            return Objection(Fault.OUT_OF_TURN)
    elif table.stage is DREW and not _may_follow_the_draw(round_, first.group[0]):
        return Objection(Fault.NOT_THE_DRAWN_CARD)
    return _against_card(round_, first) or (_against_group(rules, play) if len(play) > 1 else None)


def _may_follow_the_draw(round_: Round, card: Card) -> bool:
    return round_.settings.which_after_drawing == "any" or card in round_.table.drawn


def _against_card(round_: Round, moment: Moment) -> Objection | None:
    table, rules = round_.table, round_.rules
    # An answer needn't match, though a ban still holds.
    unless_allowed: Objection | None = None
    if table.stage is FACING_SKIP:
        if not newest(rules.on("answering a skip"), moment):
            return Objection(Fault.FACING_SKIP)
    elif table.turn in table.debts:
        if not newest(rules.on("answering a debt"), moment):
            return Objection(Fault.IN_DEBT)
    else:
        unless_allowed = _NO_MATCH
    assert moment.card is not None
    for clause in rules.legality[moment.card, table.laid[-1].face, table.suit]:
        if clause.holds(moment):
            return None if clause.gives else Objection(Fault.BANNED, clause)
    return unless_allowed


def _against_group(rules: Rulebook, play: list[Moment]) -> Objection | None:
    if not all(newest(rules.on("grouping"), moment) for moment in play[1:]):
        return Objection(Fault.NO_GROUP)
    bans = [newest(rules.on("alone"), moment) for moment in play] + [newest(rules.on("finishing"), play[-1])]
    return next((Objection(Fault.BANNED, ban) for ban in bans if ban), None)


def ways_to_play(round_: Round, seat: int, card: Card) -> Iterator[Choices]:
    """The choices under which one card would stand. For most cards, that is with none or not at all."""
    ways = [NO_CHOICES]
    if card in round_.rules.shapeshifters:
        ways += [{thing: option} for thing, options in OPTIONS.items() for option in options]
    return (way for way in ways if not against_playing(round_, seat, (card,), way))


def playable(round_: Round, seat: int) -> list[Card]:
    """The cards in a hand that would stand if played alone, now."""
    table, rules = round_.table, round_.rules
    if (cards := _unhindered(round_, seat)) is not None:
        verdicts = rules.verdicts(table.laid[-1].face, table.suit)
        fitting = []
        for card in cards:
            if (fits := verdicts[card]) or (fits is None and _has_a_way(round_, seat, card)):
                fitting.append(card)
        return fitting
    if seat != table.turn and not rules.jumping_in:
        return []
    if table.turn in table.debts and not (rules.on("answering a debt") or rules.on("answering a skip")):
        return []
    return list(filter(partial(_has_a_way, round_, seat), table.hands[seat]))


def _has_a_way(round_: Round, seat: int, card: Card) -> bool:
    return next(ways_to_play(round_, seat, card), None) is not None
