"""The effects that the language has fixed words for, such as `swaps hands with`."""

from collections.abc import Sequence
from typing import assert_never

from mao.core.cards import shown
from mao.core.events import NewTop
from mao.core.moves import LEFT, RIGHT
from mao.core.table import DEAL, STOCK, Race
from mao.referee.effects.card_transfers import ask_for_gifts, pass_hands, swap_hands, take_the_card, turn_up
from mao.referee.judging import Judging
from mao.referee.stock import next_card
from mao.rulebook.effects import PlayerActs, TableActs
from rules_dsl.words import Occasion, TableAction
from rules_dsl.words import PlayerAction as A

_SIDES = {A.PASS_CARD_LEFT: LEFT, A.PASS_HAND_LEFT: LEFT, A.PASS_CARD_RIGHT: RIGHT, A.PASS_HAND_RIGHT: RIGHT}


def carry_out(judging: Judging, effects: Sequence[PlayerActs | TableActs], *, last_card: bool) -> None:
    """Carry out these actions on the table. After a player's last card, no cards are swapped or passed."""
    # Whole hands are passed all at once, so the giver and the receiver of each are collected first.
    passed_hands: dict[int, int] = {}
    for effect in effects:
        if isinstance(effect, TableActs):
            _table_acts(judging, effect)
        else:
            _player_acts(judging, effect, passed_hands, last_card=last_card)
    if passed_hands:
        pass_hands(judging, passed_hands)
    if judging.table.gifts:
        ask_for_gifts(judging)


def _table_acts(judging: Judging, effect: TableActs) -> None:
    table, seat = judging.table, effect.seat
    match effect.action:
        case TableAction.START_RACE:
            table.race = Race(seat)
        case TableAction.COUNT_DOUBLE:
            table.doubled_by = seat
        case TableAction.TURN_UP:
            if table.stage is not DEAL and (card := next_card(judging, seat)):
                turn_up(judging, card, seat)
                judging.events.append(NewTop(card))
                judging.happened(Occasion.TURNED_UP, seat)
        case _:
            assert_never(effect.action)


def _player_acts(
    judging: Judging, effect: PlayerActs, passed_hands: dict[int, int], *, last_card: bool
) -> None:
    table, (action, seat, other) = judging.table, effect
    if other is None:
        other = table.seat_from(seat, _SIDES.get(action, table.direction))
    may_give = bool(table.hands[seat]) and not last_card
    match action:
        case A.EXTRA_TURN:
            if seat not in table.extra_turns:
                table.extra_turns.append(seat)
        case A.STAY_IN:
            table.finishers = [each for each in table.finishers if each != seat]
        case A.SHOW_HAND:
            judging.remark(f"{table.names[seat]} shows {shown(sorted(table.hands[seat])) or 'no cards'}.")
        case A.TAKE_CARD:
            take_the_card(judging, seat)
        case A.SWAP_SEATS:
            # Only in the order of play. Nobody gets up.
            one, two = table.ring.index(seat), table.ring.index(other)
            table.ring[one], table.ring[two] = other, seat
        case A.SWAP_HANDS:
            if other != seat and not last_card:
                swap_hands(judging, seat, other)
        case A.PASS_HAND | A.PASS_HAND_LEFT | A.PASS_HAND_RIGHT:
            if not last_card:
                passed_hands[seat] = other
        case A.TRADE | A.DISCARD:
            if may_give:
                table.gifts[seat] = seat if action is A.TRADE else STOCK
        case A.GIVE_CARD | A.PASS_CARD | A.PASS_CARD_LEFT | A.PASS_CARD_RIGHT:
            if may_give and other != seat:
                table.gifts[seat] = other
        case _:
            assert_never(action)
