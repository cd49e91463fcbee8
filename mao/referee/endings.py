"""How a hand ends: with a winner, or because it can go nowhere."""

from hashlib import blake2b

from mao.events import HandOver
from mao.referee.round import Round
from mao.referee.stock import deal_to
from mao.table import DREW, OVER

MOST_MOVES = 10_000
REPETITIONS = 3


def look_for_an_end(round_: Round, *, stood: bool) -> None:
    """After every line. `stood` is whether it was a play, draw or pass that stands."""
    table = round_.table
    if table.finishers:
        _look_for_a_winner(round_)
    if table.stage is OVER or table.win_is_open:
        return
    if not table.stock:
        table.stock_ran_out = True
    if table.stuck >= len(table.ring):
        finish(round_, None, "Nobody can play or draw.")
    elif stood and table.stock_ran_out and _times_seen(round_) >= REPETITIONS:
        finish(round_, None, "The same position has come up three times.")
    elif table.moves >= MOST_MOVES:
        finish(round_, None, f"That makes {MOST_MOVES:,} moves.")


def finish(round_: Round, winner: int | None, why: str = "") -> None:
    table = round_.table
    if why:
        round_.remark(why)
    if winner is not None:
        for seat, cards in table.debts.items():
            if seat != winner:
                deal_to(round_, seat, cards)
    table.stage, table.winner, table.win_is_open, table.point_of_order = OVER, winner, False, None
    table.debts, table.gifts, table.given, table.rewind = {}, {}, {}, None
    round_.occasions = []
    round_.events.append(HandOver(winner))


def _look_for_a_winner(round_: Round) -> None:
    table, settings = round_.table, round_.settings
    table.finishers = [seat for seat in table.finishers if not table.hands[seat]]
    table.win_is_open = False
    if not table.finishers or (table.debts and settings.final_debt == "played-out"):
        return
    first = table.finishers[0]
    if settings.enforcement == "players" or any(offence.seat == first for offence in table.uncalled):
        table.win_is_open = True
    else:
        finish(round_, first)


def _times_seen(round_: Round) -> int:
    table = round_.table
    cards = b"\0".join(
        [bytes(table.stock), bytes(table.pile), *[bytes(sorted(hand)) for hand in table.hands]]
    )
    drawn = table.drawn if table.stage is DREW else ()
    turn = (table.turn, table.direction, table.suit, table.stage.value, drawn, table.debts, table.skips)
    kept = (table.ring, table.stride, table.extra_turns, table.turns_to_miss, table.memory, table.lasting)
    position = blake2b(cards + repr((turn, kept)).encode(), digest_size=8).digest()
    seen = table.positions[position] = table.positions.get(position, 0) + 1
    return seen
