"""How a hand ends: with a winner, or because it can go nowhere."""

from zlib import crc32

from mao.core.events import HandOver
from mao.core.table import DREW, OVER, Stage, Table
from mao.referee.judging import Judging
from mao.referee.stock import deal_to
from rules_dsl.words import SUITS

MOST_MOVES = 10_000
REPETITIONS = 3
# Positions are saved, and numbers, unlike text, hash alike in every run.
_STAGES = {stage: place for place, stage in enumerate(Stage)}
_SUITS = {suit: place for place, suit in enumerate((None, *SUITS))}


def look_for_an_end(judging: Judging, stood: bool) -> None:
    """End the hand if it is won or can go nowhere. `stood` is whether the line was a play, draw or pass that stands."""
    table = judging.table
    if table.finishers:
        _look_for_a_winner(judging)
    if table.stage is OVER or table.win_is_open:
        return
    if not table.stock:
        table.may_repeat = True
    if table.stuck >= len(table.ring):
        finish(judging, None, "Nobody can play or draw.")
    elif stood and table.may_repeat and _repeats(judging.table):
        finish(judging, None, "The same position has come up three times.")
    elif table.moves >= MOST_MOVES:
        finish(judging, None, f"That makes {MOST_MOVES:,} moves.")


def finish(judging: Judging, winner: int | None, why: str = "") -> None:
    table = judging.table
    if why:
        judging.remark(why)
    if winner is not None:
        for seat, cards in table.debts.items():
            if seat != winner:
                deal_to(judging, seat, cards)
    table.stage, table.winner, table.win_is_open, table.point_of_order = OVER, winner, False, None
    table.debts, table.gifts, table.given, table.rewind = {}, {}, {}, None
    judging.pending = []
    judging.events.append(HandOver(winner))


def _look_for_a_winner(judging: Judging) -> None:
    table, settings = judging.table, judging.settings
    table.finishers = [seat for seat in table.finishers if not table.hands[seat]]
    table.win_is_open = False
    if not table.finishers or (table.debts and settings.final_debt == "played-out"):
        return
    first = table.finishers[0]
    if settings.enforcement == "players" or any(offence.seat == first for offence in table.uncalled):
        table.win_is_open = True
    else:
        finish(judging, first)


def is_going_round(table: Table) -> bool:
    """Whether the cards have lain just so before in this hand."""
    any_came_twice = sum(table.positions.values()) > len(table.positions)
    return any_came_twice and table.positions.get(hash((*_position(table), 0)), 0) > 1


def _repeats(table: Table) -> bool:
    """Count this position, and return whether it has come up too often. A rising counter only delays that."""
    position, seen = _position(table), table.positions
    exact = alike = hash((*position, 0))
    seen[alike] = seen.get(alike, 0) + 1
    rest = (table.debts, table.extra_turns, table.turns_to_miss, table.memory, table.lasting)
    if any(rest):
        exact = hash((*position, crc32(repr(rest).encode())))
        seen[exact] = seen.get(exact, 0) + 1
    return seen[exact] >= REPETITIONS or seen[alike] >= 2 * REPETITIONS


def _position(table: Table) -> tuple[object, ...]:
    drawn = table.drawn if table.stage is DREW else ()
    cards = (tuple(table.stock), tuple(table.pile), tuple(map(tuple, map(sorted, table.hands))), drawn)
    turn = (table.turn, table.direction > 0, table.stride, table.skips, tuple(table.ring))
    return cards, turn, _STAGES[table.stage], _SUITS[table.suit]
