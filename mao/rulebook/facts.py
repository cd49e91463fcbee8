"""How each of the language's facts is looked up."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, assert_never

from mao.core.cards import Card
from mao.core.table import AGAIN, DREW, FACING_SKIP, PLAYING_ON, Duty
from mao.rulebook.context import Context, or_fail, or_lapse
from rules_dsl.words import FactName as F

Lookup = Callable[[Context], Any]


def streak_of(context: Context, belongs: Callable[[Card], bool]) -> int:
    """Count the plays in a row of such cards, this one included."""
    if not belongs(or_fail(context.card)):
        return 0
    return 1 + streak_below(context, belongs)


def streak_below(context: Context, belongs: Callable[[Card], bool]) -> int:
    count = 0
    for laid in reversed(context.below):
        if laid.seat is None or not belongs(laid.face):
            break
        count += 1
    return count


def _streak_of_same(attribute: str) -> Lookup:
    of = attrgetter(attribute)
    return lambda c: streak_of(c, lambda card: bool(of(card) == of(c.card)))


def _printed(context: Context) -> Card:
    return context.group[context.place] if context.group else or_fail(context.card)


def _owed(context: Context) -> list[Duty]:
    duties = [each for each in context.effects if isinstance(each, Duty)]
    return [duty for duty in duties if duty.seat == context.seat and not (duty.optional or duty.gesture)]


def _is_new_penalty(context: Context) -> bool:
    """Whether the card was given as a penalty in this turn, and no older copy of it is held too."""
    card, table = _printed(context), context.table
    return table.hands[context.seat].count(card) <= table.new_penalties.count((context.seat, card))


# These depend only on the card, the card under it and the suit in force, so their answers can be kept.
FIXED = (
    *(F.CARD, F.RANK, F.VALUE, F.SUIT, F.COLOUR, F.CLOCKWISE, F.ANTICLOCKWISE, F.TRUE, F.FALSE, F.NOTHING),
    *(F.PREVIOUS_CARD, F.PREVIOUS_RANK, F.PREVIOUS_VALUE, F.PREVIOUS_SUIT, F.PREVIOUS_COLOUR),
)


def lookup_of(fact: F, streak: Lookup, next_player: Lookup) -> Lookup:
    """Return the look-up for a fact. Those for `streak` and `the next player` depend on the sentence, so are given."""
    match fact:
        case F.STREAK:
            return streak
        case F.CARD:
            return lambda c: or_fail(c.card)
        case F.RANK | F.VALUE:
            return lambda c: or_fail(c.card).value
        case F.SUIT:
            return lambda c: or_fail(c.card).suit
        case F.COLOUR:
            return lambda c: or_fail(c.card).colour
        case F.PREVIOUS_CARD:
            return lambda c: c.back(1).face
        case F.PREVIOUS_RANK | F.PREVIOUS_VALUE:
            return lambda c: c.back(1).face.value
        case F.PREVIOUS_SUIT:
            return lambda c: c.suit
        case F.PREVIOUS_COLOUR:
            return lambda c: c.back(1).face.colour
        case F.CLOCKWISE:
            return lambda c: "clockwise"
        case F.ANTICLOCKWISE:
            return lambda c: "anticlockwise"
        case F.TRUE:
            return lambda c: True
        case F.FALSE:
            return lambda c: False
        case F.NOTHING:
            return lambda c: None
        case F.PRINTED_CARD:
            return _printed
        case F.FIRST_CARD:
            return lambda c: c.group[0] if c.group else or_fail(c.card)
        case F.OPENING_CARD:
            return lambda c: c.below[0].face if c.below else or_fail(c.card)
        case F.SUIT_STREAK:
            return _streak_of_same("suit")
        case F.RANK_STREAK:
            return _streak_of_same("value")
        case F.COLOUR_STREAK:
            return _streak_of_same("colour")
        case F.DRAW_STREAK:
            return lambda c: c.table.own_draws.get(c.seat, 0)
        case F.CAN_PLAY:
            return lambda c: c.can_play
        case F.HAND_SIZE:
            return lambda c: len(c.table.hands[c.seat]) - len(c.group)
        case F.HAND_SIZE_BEFORE:
            return lambda c: len(c.table.hands[c.seat])
        case F.HIGHEST_VALUE_IN_HAND:
            return lambda c: max((card.value for card in c.hand()), default=0)
        case F.LOWEST_VALUE_IN_HAND:
            return lambda c: min((card.value for card in c.hand()), default=0)
        case F.GROUP_SIZE:
            return lambda c: len(c.group)
        case F.STOCK_SIZE:
            return lambda c: len(c.table.stock)
        case F.PLAYERS:
            return lambda c: len(c.table.ring)
        case F.DEBT:
            # Whoever jumps in takes over the turn, and its debt.
            return lambda c: c.table.debts.get(c.table.turn if c.group else c.seat, 0)
        case F.TURNS:
            return lambda c: c.table.turns
        case F.IDLE_MOVES:
            return lambda c: c.table.idle_moves
        case F.PHRASES_OWED:
            return lambda c: len(_owed(c))
        case F.WORD_COUNT:
            return lambda c: len(c.speech.for_a_test().said.words)
        case F.DIRECTION:
            return lambda c: "clockwise" if c.table.direction > 0 else "anticlockwise"
        case F.PLAYING_ON:
            return lambda c: c.table.stage is PLAYING_ON
        case F.TURN_UNDER_WAY:
            return lambda c: c.table.stage in (AGAIN, DREW, PLAYING_ON)
        case F.FACING_SKIP:
            return lambda c: c.table.stage is FACING_SKIP
        case F.JUST_DRAWN:
            return lambda c: c.table.last_drawer == c.seat and _printed(c) in c.table.drawn
        case F.NEW_PENALTY:
            return _is_new_penalty
        case F.POINT_OF_ORDER:
            return lambda c: c.table.point_of_order is not None
        case F.CARD_NAME_OWED:
            return lambda c: any(
                phrase.text == or_fail(c.card).name for duty in _owed(c) for phrase in duty.phrases
            )
        case F.PLAYER:
            return lambda c: c.seat
        case F.NEXT_PLAYER:
            return next_player
        case F.PREVIOUS_PLAYER:
            return lambda c: c.seat_on(-1)
        case F.DEALER:
            return lambda c: c.table.dealer
        case F.PLAYER_ON_TURN:
            return lambda c: c.table.turn
        case F.PLAYER_ON_LEFT:
            return lambda c: c.table.seat_from(c.seat, 1)
        case F.PLAYER_ON_RIGHT:
            return lambda c: c.table.seat_from(c.seat, -1)
        case F.PLAYER_OPPOSITE:
            return lambda c: c.table.seat_from(c.seat, len(c.table.ring) // 2)
        case F.HOLDER_OF_MOST:
            return lambda c: max(c.everyone(), key=c.hand_size)
        case F.HOLDER_OF_FEWEST:
            return lambda c: min(c.everyone(), key=c.hand_size)
        case F.EVERYONE:
            return Context.everyone
        case F.EVERYONE_ELSE:
            return lambda c: c.everyone()[1:]
        case F.NAMED_CARD | F.NAMED_RANK | F.NAMED_SUIT | F.NAMED_COLOUR | F.NAMED_NUMBER | F.NAMED_PLAYER:
            return lambda c: or_lapse(c.choices.get(fact.type))
    assert_never(fact)
