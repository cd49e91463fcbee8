"""Whose turn it is."""

from collections.abc import Sequence

from mao.core.table import AGAIN, FACING_SKIP, FRESH, PLAYING_ON, Table
from mao.referee.judging import Judging
from mao.referee.legality import playable
from mao.rulebook.context import Upcoming
from mao.rulebook.effects import Effect, NextUp, PlayerActs, Reverse, Stride
from rules_dsl.limits import LARGEST_NUMBER
from rules_dsl.words import Occasion, PlayerAction


def next_up(effects: Sequence[Effect]) -> NextUp | None:
    """Return the last effect that says who plays next, with the skips of a whole group added up."""
    found = None
    for effect in effects:
        if type(effect) is NextUp:
            found = effect._replace(skips=effect.skips + found.skips) if found else effect
    return found


def who_is_next(table: Table, seat: int, effects: Sequence[Effect]) -> Upcoming:
    """Work out whose turn comes after reversing and skipping. A player who plays again is not their own next."""
    up = next_up(effects)
    if up and up.seat is not None and up.seat != seat:
        return Upcoming(up.seat, up.seat)
    direction, stride, extra = table.direction, table.stride, table.extra_turns[:1]
    for effect in effects:
        if type(effect) is Reverse:
            direction = effect.turned(direction)
        elif type(effect) is Stride:
            stride = effect.seats
        elif type(effect) is PlayerActs and effect.action is PlayerAction.EXTRA_TURN:
            extra.append(effect.seat)
    step, skips = direction * stride, up.skips if up else 0
    landing = extra[0] if extra else _seat_after_skips(table, seat, step, skips, table.turns_to_miss.copy())
    return Upcoming(landing, _seat_after_skips(table, seat, step, 0, {}), up.skip if up and skips else None)


def move_on(judging: Judging, seat: int, up: NextUp | None) -> None:
    """Pass the turn on from this seat, or give it to whoever a rule says plays next."""
    table = judging.table
    if up is None:
        end_turn(judging, seat)
        return
    table.turn_rule = up.rule or table.turn_rule
    if up.seat == seat:
        table.turn, table.stage = seat, PLAYING_ON if up.playing_on else AGAIN
    elif up.seat is not None:
        start_turn(judging, up.seat)
    elif not (up.skips and _offer_skip(judging, seat, up.skips)):
        end_turn(judging, seat, up.skips)


def end_turn(judging: Judging, seat: int, skips: int = 0) -> None:
    table = judging.table
    step = table.direction * table.stride
    if skips or table.turns_to_miss:
        landing = _pass_over(judging, seat, step, skips)
    else:
        landing = _seat_after_skips(table, seat, step, 0, {})
    if table.extra_turns:
        start_turn(judging, table.extra_turns.pop(0))
        table.resumes_after = table.seat_from(landing, -step)
    else:
        start_turn(judging, landing)


def _pass_over(judging: Judging, seat: int, step: int, skips: int) -> int:
    """Pass over those who are skipped or must miss a turn, and return the seat after them."""
    table = judging.table
    for place in range(min(skips, len(table.ring))):
        skipped = _seat_after_skips(table, seat, step, place, {})
        judging.explain(f"{table.names[skipped]} is skipped.")
        judging.happened(Occasion.SKIPPED, skipped)
    to_miss = table.turns_to_miss.copy()
    landing = _seat_after_skips(table, seat, step, skips, table.turns_to_miss)
    for absent, turns in to_miss.items():
        if table.turns_to_miss.get(absent) != turns:
            judging.happened(Occasion.SKIPPED, absent)
    return landing


def give_up_turn(judging: Judging) -> None:
    """End the turn as it stands, accepting the skip that it faces."""
    table = judging.table
    if table.stage is FACING_SKIP:
        judging.happened(Occasion.SKIPPED, table.turn)
    end_turn(judging, table.turn, table.skips - 1 if table.stage is FACING_SKIP else 0)


def start_turn(judging: Judging, seat: int) -> None:
    table = judging.table
    table.turn, table.stage, table.skips, table.resumes_after = seat, FRESH, 0, None
    table.turns += 1
    judging.happened(Occasion.TURN_STARTS, seat)


def miss_turns(table: Table, seat: int, turns: int) -> None:
    if turns:
        table.turns_to_miss[seat] = min(table.turns_to_miss.get(seat, 0) + turns, LARGEST_NUMBER)


def _seat_after_skips(table: Table, seat: int, step: int, skips: int, to_miss: dict[int, int]) -> int:
    seat = table.seat_from(seat if table.resumes_after is None else table.resumes_after, (1 + skips) * step)
    while seat in to_miss:
        if left := to_miss.pop(seat) - 1:
            to_miss[seat] = left
        seat = table.seat_from(seat, step)
    return seat


def _offer_skip(judging: Judging, mover: int, skips: int) -> bool:
    """Give the turn to the player being skipped if they hold an answer, and return whether they do."""
    table = judging.table
    if not judging.rules.skip_answers or table.extra_turns:
        return False
    seat = _seat_after_skips(table, mover, table.direction * table.stride, 0, {})
    table.turn, table.stage = seat, FACING_SKIP
    if not playable(judging, seat):
        return False
    start_turn(judging, seat)
    table.stage, table.skips = FACING_SKIP, skips
    return True
