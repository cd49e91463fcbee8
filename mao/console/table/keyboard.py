"""Who has the keyboard, and whether their hand is showing."""

from contextlib import suppress

from mao.core.names import seat_of
from mao.core.speech import words_of
from mao.errors import Refused
from mao.evening.live import LiveTable
from mao.match.view import View


class Keyboard:
    def __init__(self, table: LiveTable) -> None:
        self.table = table
        self.shared = table.lone_player is None
        self.seat = table.lone_player if table.view().people else None
        self.showing = not self.shared

    def take(self, seat: int) -> None:
        self.table.check_seat(seat)
        if seat != self.seat:
            self.seat, self.showing = seat, False

    def release(self) -> None:
        if self.shared:
            self.seat, self.showing = None, False

    def hand_is_up(self, view: View) -> bool:
        return (
            self.seat is not None and self.showing and not (view.dealing or view.point_of_order or view.over)
        )

    def named(self, typed: str) -> int:
        """The seat that a number, a name or the start of a name means."""
        live, typed = self.table.view(), typed.strip()
        names = live.table.names
        if typed in [str(seat + 1) for seat in range(len(names))]:
            return int(typed) - 1
        if (seat := seat_of(typed, names)) is not None:
            return seat
        start = "".join(words_of(typed))
        seats = [seat for seat in live.people if start and "".join(words_of(names[seat])).startswith(start)]
        if len(seats) > 1:
            raise Refused(f"Which? {', '.join(f'{seat + 1} is {names[seat]}' for seat in seats)}.")
        if not seats:
            raise Refused("Take your seat first: type your number or your initial, then Enter.")
        return seats[0]

    def claimed(self, typed: str) -> int | None:
        """The seat that a line asks for. Once one is taken, only a bare number or initial does."""
        if self.seat is None:
            return self.named(typed)
        if self.shared and len(typed) == 1 and not self.table.is_speech(self.seat, typed):
            with suppress(Refused):
                return self.named(typed)
        return None
