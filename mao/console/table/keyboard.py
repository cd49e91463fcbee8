"""Who has the keyboard, and whether their hand is showing."""

from contextlib import suppress

from mao.errors import Refused
from mao.evening.host import Host
from mao.names import seat_of
from mao.speech import words_of
from mao.view import View


class Keyboard:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.humans = [seat for seat in host.humans if seat in host.match.standing.seats]
        self.shared = host.lone_human is None
        self.seat = None if self.shared or not self.humans else self.humans[0]
        self.showing = not self.shared

    def take(self, seat: int) -> None:
        if seat not in self.humans:
            why = "is a bot" if seat in self.host.bots else "is out of the match"
            raise Refused(f"{self.host.match.names[seat]} {why}. Take your own seat.")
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
        names, typed = self.host.match.names, typed.strip()
        if typed in [str(seat + 1) for seat in range(len(names))]:
            return int(typed) - 1
        if (seat := seat_of(typed, names)) is not None:
            return seat
        start = "".join(words_of(typed))
        seats = [seat for seat in self.humans if start and "".join(words_of(names[seat])).startswith(start)]
        if len(seats) > 1:
            raise Refused(f"Which? {', '.join(f'{seat + 1} is {names[seat]}' for seat in seats)}.")
        if not seats:
            raise Refused("Take your seat first: type your number or your initial, then Enter.")
        return seats[0]

    def claimed(self, typed: str) -> int | None:
        """The seat that a line asks for. Once one is taken, only a bare number or initial does."""
        if self.seat is None:
            return self.named(typed)
        if self.shared and len(typed) == 1 and not self.host.match.current.is_due(self.seat, typed):
            with suppress(Refused):
                return self.named(typed)
        return None

    def awaited(self, view: View) -> int | None:
        """The human that everyone knows the table is waiting for. In a secret game that is never a turn."""
        if view.over or view.win_is_open or view.point_of_order:
            return None
        if view.dealing or view.naming:
            waited = [view.dealer]
        else:
            waited = list(view.giving) or ([view.open.turn] if view.open else [])
        return next((seat for seat in waited if seat in self.humans), None)
