"""Phones, switched on: the server at its address, and what the host can do about it at the console."""

from collections.abc import Callable

from mao.core.settings import FEWEST_PLAYERS
from mao.errors import MaoError, Refused
from mao.evening.commands import run_command
from mao.evening.host import Host
from mao.evening.prompts import Choose, Flow, Invitation, Option, Read, back, confirm
from mao.evening.seat_changes import lay_seats_afresh
from mao.phones.address import Address, Listen, addresses, authority
from mao.phones.room import Room
from mao.phones.seats import Where
from mao.phones.server import Server

# Something that the host can do, which may return True to go on to the table. So does None.
_MenuAction = Callable[[], Flow[bool | None]] | None


class Hosting:
    """The phones' server for one evening, and the host's menu for it."""

    def __init__(self, host: Host) -> None:
        """Open the server's socket, at the saved address if it can. Raises `MaoError` if there is nowhere to listen."""
        self.room = Room(host)
        self._seats = seats = self.room.seats
        self._listen = Listen.read(seats.listen)
        self._addresses = addresses(self._listen)
        faults = []
        # An adapter that is unplugged may still list an address.
        for address in sorted(self._addresses, key=lambda each: each.shown != seats.address):
            try:
                self.server = self._serve(address)
            except MaoError as fault:
                faults.append(fault)
            else:
                self._use_address(address)
                return
        # The next try then takes any port, in case it is the last one that is busy.
        seats.port = 0
        seats.keep()
        raise faults[0]

    @property
    def url(self) -> str:
        """The address that guests open, with the join code."""
        return f"http://{authority(self._address.shown, self.server.port)}/{self._seats.code}"

    def invite(self) -> Flow[None]:
        """Show the address and the seats, until the host goes on."""
        seats = self._seats
        while seats.host.with_phones:
            way = yield from Invitation("Phones", [], self._menu_options(), self.url, self._company)
            try:
                if not way and seats.is_empty:
                    raise Refused("Nobody has sat down yet. To play at the keyboard, turn phones off.")
                if not way or (yield from way()):
                    break
            except MaoError as refusal:
                yield from Read("Not now", [str(refusal)])
        if seats.host.is_untouched and (seats.host.ledger.joining or seats.host.ledger.leaving):
            lay_seats_afresh(seats.host)

    def _menu_options(self) -> list[Option[_MenuAction]]:
        host = self._seats.host
        ways = [Option[_MenuAction]("Play on" if host.match.hands_dealt else "Begin", None)]
        if self._seats.players and not host.is_untouched:
            ways.append(Option("Play on without whoever is away", self._excuse_the_absent))
        ways.append(Option("Change a seat", self._change_a_seat))
        if host.is_untouched and any(host.next_players.values()):
            ways.append(Option("Send the bots away", self._send_bots_away))
        if len(self._addresses) > 1:
            ways.append(Option("Try another address", self._next_address))
        return [*ways, Option("Turn phones off", self._turn_off)]

    def _excuse_the_absent(self) -> Flow[bool]:
        """Have bots stand in, since a seat that nobody plays would hold up its turn, its deal and its rule."""
        seats = self._seats
        if all(seats.where(name) is Where.AWAY for name in seats.people):
            yield from Read("Not now", ["Everybody is away."])
            return False
        for player in seats.players.values():
            seats.excuse(player, not player.guest)
        return True

    def _send_bots_away(self) -> Flow[None]:
        """Remove the bots, which were seated before anyone knew how many guests would come."""
        host = self._seats.host
        if len(self._seats.people) < FEWEST_PLAYERS:
            yield from Read(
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

    def _use_address(self, address: Address) -> None:
        """Make this the current address, and save it with the port."""
        self._address, self._seats.address, self._seats.port = address, address.shown, self.server.port
        self._seats.keep()

    def _next_address(self) -> Flow[None]:
        others = [Option(each.shown, each) for each in self._addresses if each != self._address]
        about = [f"It is {self._address.shown} now. Phones must be on the same network as the address."]
        if not (address := (yield from Choose("Which address?", about, [*others, back()]))):
            return
        if address.bound != self._address.bound:
            old, self.server = self.server, self._serve(address)
            old.stop()
        self._use_address(address)
        # To a browser it is now another site, which can't read the token that this one gave it.
        self._free_every_phone()

    def _change_a_seat(self) -> Flow[None]:
        seats, company = self._seats, self._seats.company()
        options = [Option(f"{name}: {where.value}", name) for name, where in company.items()]
        if not (name := (yield from Choose("Whose seat?", [], [*options, back()]))):
            return
        ways = [
            Option("Free it, for a phone to take", self._hand_over(name, Where.FREE)),
            Option("Play it at the keyboard", self._hand_over(name, Where.KEYBOARD)),
            Option("Hand it to a bot, or remove it", run_command(seats.host, f"leave {name}")),
        ]
        about = ["A phone that holds it now will lose it."] if name in seats.players else []
        if way := (yield from Choose(f"{name}'s seat", about, [*ways, back()])):
            yield from way

    def _hand_over(self, name: str, to: Where) -> Flow[None]:
        if self._seats.company()[name] is Where.BOT:
            yield from run_command(self._seats.host, f"join {name}")
        if self._seats.company()[name] is not Where.BOT:
            self._seats.hand_over(name, to)

    def _turn_off(self) -> Flow[None]:
        about = ["Every seat goes back to the keyboard. /phones turns them on again."]
        if (yield from confirm("Turn phones off?", "Turn them off", "No", about)):
            self.room.close()
            self._free_every_phone()
            self._seats.host.with_phones = False

    def _free_every_phone(self) -> None:
        for name in list(self._seats.players):
            self._seats.hand_over(name, Where.FREE)
