"""Phones, switched on: the server at its address, and what the host can do about it at the console."""

import os
from collections.abc import Callable
from functools import partial

from mao.core.settings import FEWEST_PLAYERS
from mao.errors import MaoError
from mao.evening.commands import table_command
from mao.evening.host import Host
from mao.evening.prompts import Choose, Flow, Invitation, Read
from mao.phones.address import Address, Listen, addresses, authority
from mao.phones.room import Room
from mao.phones.seats import Where
from mao.phones.server import Server

_WITHOUT_THEM = "Play on without whoever is away"


class Hosting:
    def __init__(self, host: Host) -> None:
        """Raises `MaoError` if there is nowhere to listen."""
        self.room = Room(host)
        self._seats = seats = self.room.seats
        self._listen = Listen.read(os.environ.get("MAO_LISTEN", ""))
        self._addresses = addresses(self._listen)
        self._address = next(
            (each for each in self._addresses if each.shown == seats.address), self._addresses[0]
        )
        try:
            self.server = self._serve(self._address)
        except MaoError:
            # The next try then takes any port, in case it is the last one that is busy.
            seats.port = 0
            seats.keep()
            raise
        self._settle_at(self._address)

    @property
    def url(self) -> str:
        return f"http://{authority(self._address.shown, self.server.port)}/{self._seats.code}"

    def invite(self) -> Flow[None]:
        """Show the address and the seats, until the host goes on."""
        seats = self._seats
        while seats.host.with_phones:
            ways = self._ways()
            chosen = list(ways)[(yield Invitation(self.url, self._company, list(ways)))]
            if not (way := ways[chosen]):
                for player in seats.players.values():
                    player.excused = chosen == _WITHOUT_THEM and not player.guest
                break
            try:
                yield from way()
            except MaoError as refusal:
                yield Read("Not now", [str(refusal)])
        if seats.host.is_untouched and (seats.host.ledger.joining or seats.host.ledger.leaving):
            seats.host.lay_seats_afresh()

    def _ways(self) -> dict[str, Callable[[], Flow[None]] | None]:
        """What the host can do, by its label. None goes on to the table."""
        host = self._seats.host
        ways: dict[str, Callable[[], Flow[None]] | None] = {
            "Play on" if host.match.hands_dealt else "Begin": None
        }
        if self._seats.players and host.match.hands_dealt:
            ways[_WITHOUT_THEM] = None
        ways["Change a seat"] = self._change_a_seat
        if host.is_untouched and any(host.next_players.values()):
            ways["Send the bots away"] = self._send_bots_away
        if len(self._addresses) > 1:
            ways["Try another address"] = self._next_address
        return ways | {"Turn phones off": self._turn_off}

    def _send_bots_away(self) -> Flow[None]:
        """A match is started before anyone knows how many guests will come."""
        host = self._seats.host
        if len(self._seats.people) < FEWEST_PLAYERS:
            yield Read(
                "Not yet", [f"Without them, it takes {FEWEST_PLAYERS} people. Let the guests sit down first."]
            )
            return
        host.ledger.leaving = [*{*host.ledger.leaving, *host.bots}]
        host.ledger.joining = {name: kind for name, kind in host.ledger.joining.items() if not kind}

    def _company(self) -> dict[str, str]:
        return {name: where.value for name, where in self._seats.company().items()}

    def _serve(self, address: Address) -> Server:
        names = [each.shown for each in self._addresses if each.bound == address.bound]
        return Server(self.room, address.bound, self._listen.port or self._seats.port, names)

    def _settle_at(self, address: Address) -> None:
        self._address, self._seats.address, self._seats.port = address, address.shown, self.server.port
        self._seats.keep()

    def _next_address(self) -> Flow[None]:
        others = [each for each in self._addresses if each != self._address]
        about = [f"It is {self._address.shown} now. Phones must be on the same network as the address."]
        chosen = yield Choose(
            "Which address?", about, [*(each.shown for each in others), "Back"], len(others)
        )
        if chosen == len(others):
            return
        if others[chosen].bound != self._address.bound:
            old, self.server = self.server, self._serve(others[chosen])
            old.stop()
        self._settle_at(others[chosen])
        # To a browser it is now another site, which can't read the token that this one gave it.
        self._free_every_phone()

    def _change_a_seat(self) -> Flow[None]:
        seats, company = self._seats, self._seats.company()
        options = [*(f"{name}: {where.value}" for name, where in company.items()), "Back"]
        if (chosen := (yield Choose("Whose seat?", [], options, len(company)))) == len(company):
            return
        name = list(company)[chosen]
        ways: dict[str, Callable[[], Flow[object]]] = {
            "Free it, for a phone to take": partial(self._hand_over, name, Where.FREE),
            "Play it at the keyboard": partial(self._hand_over, name, Where.KEYBOARD),
            "Hand it to a bot, or remove it": partial(table_command, seats.host, f"leave {name}"),
        }
        about = ["A phone that holds it now will lose it."] if name in seats.players else []
        if (chosen := (yield Choose(f"{name}'s seat", about, [*ways, "Back"], len(ways)))) < len(ways):
            yield from list(ways.values())[chosen]()

    def _hand_over(self, name: str, to: Where) -> Flow[None]:
        if self._seats.company()[name] is Where.BOT:
            yield from table_command(self._seats.host, f"join {name}")
        if name in self._seats.people:
            self._seats.hand_over(name, to)

    def _turn_off(self) -> Flow[None]:
        about = ["Every seat goes back to the keyboard. /phones turns them on again."]
        if (yield Choose("Turn phones off?", about, ["Turn them off", "No"], escape=1)) == 0:
            self.room.close()
            self._free_every_phone()
            self._seats.host.with_phones = False

    def _free_every_phone(self) -> None:
        for name in list(self._seats.players):
            self._seats.hand_over(name, Where.FREE)
