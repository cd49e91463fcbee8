"""Whether cards may be played, and what they count as."""

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from mao.cards import PACK, VALUES, Card
from mao.referee.index import Clause
from mao.referee.moment import NO_CHOICES, Choices, Failure, Moment
from mao.referee.round import Round
from mao.referee.rulebook import Rulebook, newest
from mao.speech import SILENCE, Speech
from mao.table import Laid, Stage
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
        if rules.counts_as:
            moment.card = face_of(rules, moment)
        each_card.append(moment)
    return each_card


def objection(round_: Round, play: list[Moment]) -> Objection | None:
    """Turn first, then legality."""
    table, rules, first = round_.table, round_.rules, play[0]
    if table.gifts or table.stage is Stage.NAMING:
        return Objection(Fault.OUT_OF_TURN)
    if first.seat != table.turn:
        leave = newest(rules.jumping_in, first)
        if not (leave and leave.gives):
            return Objection(Fault.OUT_OF_TURN, leave)
        # The debt or the skip that it fails to answer is somebody else's.
        if (against := _against_card(round_, first)) and against.fault in (Fault.IN_DEBT, Fault.FACING_SKIP):
            return Objection(Fault.OUT_OF_TURN)
    elif table.stage is Stage.DREW and not _may_follow_the_draw(round_, first.group[0]):
        return Objection(Fault.NOT_THE_DRAWN_CARD)
    return _against_card(round_, first) or (_against_group(rules, play) if len(play) > 1 else None)


def _may_follow_the_draw(round_: Round, card: Card) -> bool:
    return round_.settings.which_after_drawing == "any" or card in round_.table.drawn


def _against_card(round_: Round, moment: Moment) -> Objection | None:
    table, rules = round_.table, round_.rules
    # An answer needn't match, though a ban still holds.
    unless_allowed: Objection | None = None
    if table.stage is Stage.FACING_SKIP:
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
    return (way for way in ways if not objection(round_, moments(round_, seat, (card,), way)))


def playable(round_: Round, seat: int) -> list[Card]:
    """The cards in a hand that would stand if played alone, now."""
    table, rules = round_.table, round_.rules
    hand = table.hands[seat]
    if seat != table.turn and not rules.jumping_in:
        return []
    if not rules.counts_as and not table.debts and table.stage is not Stage.FACING_SKIP:
        # Most cards meet no sentence that could allow them.
        top, suit, legality = table.laid[-1].face, table.suit, rules.legality
        hand = [card for card in hand if legality[card, top, suit]]
    return [card for card in hand if next(ways_to_play(round_, seat, card), None) is not None]
