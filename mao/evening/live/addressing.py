"""Works out whose line it is at a shared keyboard: `2 9h`, `Bo: hello`, or a seat's number or name alone."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mao.core.moves import Verb
from mao.core.names import seat_of
from mao.core.speech import words_of
from mao.errors import Refused
from mao.evening.live.table import LiveTable
from mao.evening.live.view import LiveView

_NAMED = re.compile(r"([^:：]+)[:：](.*)")
# `2 of spades` and `2 s` are slips for a card, and nothing that seat 2 says.
_REST_OF_A_CARD = re.compile(r"(of|[cdhs])\b|[♣♦♥♠]", re.IGNORECASE)
_MOST_WORDS_IN_A_NAME = 10


class Address(NamedTuple):
    """The seat that a line names, and the rest of the line."""

    seat: int
    rest: str


def address_of(table: LiveTable, line: str, seated: int | None) -> Address | None:
    """Find the seat that a line starts with, if any. Raises `Refused` where an initial is shared.

    Someone who is `seated` may be speaking of a player, so then it takes more to make the line another's.
    """
    live, typed, line = table.view(), line.lstrip(), line.strip()
    if line.startswith(("/", '"', "“", "*")):
        return None
    if seated is not None and (table.is_speech(seated, line) or _is_a_move(table, seated, line)):
        return None
    if (named := _NAMED.match(typed)) and (
        seats := _matching_seats(live, named[1], loosely=seated is None, bots=True)
    ):
        return Address(_only_seat(live, seats), named[2].lstrip())
    if seats := _matching_seats(live, line, loosely=seated is None):
        return Address(_only_seat(live, seats), "")
    for head, rest in _splits(typed):
        seats = _matching_seats(live, head, loosely=seated is None)
        in_full = head.isdecimal() or seat_of(head, live.table.names) is not None
        speaks = seated is None and in_full and not _REST_OF_A_CARD.match(rest)
        if seats and (speaks or _is_a_move(table, seats[0], rest)):
            return Address(_only_seat(live, seats), rest)
    return _run_together(table, live, typed) if live.hands else None


def _splits(line: str) -> Iterator[tuple[str, str]]:
    """Yield each split of a line at a space, longest head first, since a name may be several words."""
    for space in reversed([*re.finditer(r"\s+(?=\S)", line)][:_MOST_WORDS_IN_A_NAME]):
        yield line[: space.start()], line[space.end() :]


def _run_together(table: LiveTable, live: LiveView, line: str) -> Address | None:
    """Read a seat and a move with no space between, as in `29h`, unless the whole line is a move: `2h`."""
    for size in (1, 2):
        head, rest = line[:size], line[size:]
        seats = _matching_seats(live, head, loosely=False)
        if seats and _is_a_move(table, seats[0], rest) and not _is_a_move(table, seats[0], line):
            return Address(_only_seat(live, seats), rest)
    return None


def _matching_seats(live: LiveView, typed: str, *, loosely: bool, bots: bool = False) -> list[int]:
    """List the seats that a number, a name or an initial could mean; or `loosely`, any start of a name."""
    names, typed = live.table.names, typed.strip()
    if typed.isdecimal() and len(typed) <= 2 and 0 < int(typed) <= len(names):
        return [int(typed) - 1]
    if (seat := seat_of(typed, names)) is not None:
        return [seat] if bots or seat in live.people else []
    start = "".join(words_of(typed)) if loosely or len(typed) == 1 else ""
    return [seat for seat in live.people if start and "".join(words_of(names[seat])).startswith(start)]


def _only_seat(live: LiveView, seats: list[int]) -> int:
    """Return the one seat, or raise `Refused` to ask which of several is meant."""
    if len(seats) > 1:
        raise Refused(f"Which? {', '.join(f'{seat + 1} is {live.table.names[seat]}' for seat in seats)}.")
    return seats[0]


def _is_a_move(table: LiveTable, seat: int, text: str) -> bool:
    """Whether the text reads as a move other than speech."""
    try:
        return table.read(seat, text.strip()).verb is not Verb.SAY
    except Refused:
        return False
