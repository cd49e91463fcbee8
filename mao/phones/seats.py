"""Who holds which seat. Seats are known by name, since a rematch numbers them afresh."""

import os
import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from itertools import count

from mao.core.names import checked_names, seat_of
from mao.errors import Refused
from mao.evening.commands.guests import arrive
from mao.evening.host import Host
from mao.evening.live.view import Presence
from mao.evening.prompts import Flow
from mao.evening.seat_changes import reseat
from mao.evening.seating import UNNAMED
from mao.phones.limits import Dismissal
from mao.phones.sheets.phone_flow import PhoneFlow

# No vowels, so that a code is never a word, and no letters that look alike.
_CODE_LETTERS = "BCDFGHJKMNPQRSTWXZ"
_CODE_LENGTH = 5
_STAND_IN = "regular"


class Where(Enum):
    """Where a seat is played from."""

    PHONE = "on a phone"
    AWAY = "away"
    KEYBOARD = "at the keyboard"
    # The keyboard may play it, and once it has, no phone may take it.
    FREE = "free"
    BOT = "bot"


@dataclass(eq=False)
class Guest:
    """One open page. It is an onlooker's until it is given a player."""

    send: Callable[[str], object]
    dismiss: Callable[[Dismissal], object]
    # Gives the seconds since anything was heard from it.
    silence: Callable[[], float] = float
    player: "Player | None" = None
    last_sent: str = ""


@dataclass(eq=False)
class Player:
    """A seat that a phone holds, whether or not that phone is awake."""

    name: str
    token: str
    guest: Guest | None = None
    # The table plays on without them, and a bot stands in.
    excused: bool = False
    # None until they pick their cards up or put them down.
    cards_up: bool | None = None
    # It has only just taken the seat, perhaps by mistake, and sees no card until it picks them up.
    is_new: bool = False
    composing: bool = False
    # The latest news for this player alone, which their page shows in passing.
    told: str = ""
    # The flows that they are answering alone. The last is the one that they see.
    flows: list[PhoneFlow] = field(default_factory=list)
    # Their own sheets have odd numbers, and the table's even ones. A shared count would tell on the others.
    sheet_numbers: Iterator[int] = field(default_factory=lambda: count(1, 2))

    @property
    def presence(self) -> Presence:
        """Whether their phone is connected, and if not, whether the table waits for it."""
        return Presence.HERE if self.guest else Presence.EXCUSED if self.excused else Presence.AWAY

    @property
    def awaited(self) -> list[PhoneFlow]:
        """Their flows that the evening is waiting for."""
        return [flow for flow in self.flows if flow.is_awaited and flow.prompt]

    def begin(self, flow: Flow[object], seat: int | None, *, is_awaited: bool) -> PhoneFlow:
        """Start a flow on their phone, in place of anything that they were only reading, such as the notebook."""
        self.told = ""
        self.flows = [*self.awaited, PhoneFlow(flow, seat, self.sheet_numbers, is_awaited=is_awaited)]
        return self.flows[-1]


class Seats:
    """Which phone holds which seat. The code, address and tokens are saved, so that they outlast a resume."""

    def __init__(self, host: Host) -> None:
        self.host = host
        kept = host.save.part("phones") if host.save and host.save.has("phones") else {}
        self.code: str = kept.get("code") or "".join(
            secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH)
        )
        self.address: str = kept.get("address", "")
        self.listen: str = os.environ.get("MAO_LISTEN", kept.get("listen", ""))
        self.port: int = kept.get("port", 0)
        excused, new = kept.get("excused", ()), kept.get("new", ())
        self.players = {
            name: Player(name, token, excused=name in excused, is_new=name in new)
            for name, token in kept.get("tokens", {}).items()
        }
        self.at_the_keyboard: set[str] = set(kept.get("keyboard", ()))

    def keep(self) -> None:
        """Write the code, the address and who holds each seat to the save."""
        kept = {
            "code": self.code,
            "listen": self.listen,
            "address": self.address,
            "port": self.port,
            "tokens": {name: player.token for name, player in self.players.items()},
            "new": [name for name, player in self.players.items() if player.is_new],
            "excused": [name for name, player in self.players.items() if player.excused],
            "keyboard": sorted(self.at_the_keyboard),
        }
        self.host.keep(phones=kept)

    @property
    def people(self) -> list[str]:
        """The names of the people who are here now, or who join at the next deal."""
        return [name for name, kind in self._everybody().items() if not kind]

    def company(self) -> dict[str, Where]:
        """Map each name to where its seat is played from: people first, and then bots."""
        everybody = self._everybody()
        bots = [name for name, kind in everybody.items() if kind and name not in self.players]
        people = [] if self.is_empty else [name for name in everybody if name not in bots]
        return {name: self.where(name) for name in people} | dict.fromkeys(bots, Where.BOT)

    def no_room(self) -> str:
        """Say why nobody can sit down under a new name, if so. Before the first deal, a bot makes way."""
        has_bots = Where.BOT in self.company().values()
        if not self._is_full() or self.is_empty or (has_bots and self.host.is_untouched):
            return ""
        return "The table is full." + " At the console, /phones can free a bot's seat for you." * has_bots

    def where(self, name: str) -> Where:
        """Return where a person's seat is played from."""
        if player := self.players.get(name):
            return Where.PHONE if player.guest else Where.AWAY
        return Where.KEYBOARD if name in self.at_the_keyboard else Where.FREE

    def seat_of(self, player: Player) -> int | None:
        """Return a player's seat number, or None for a late guest who has yet to be dealt in."""
        return seat_of(player.name, self.host.match.names)

    def is_the_code(self, typed: str) -> bool:
        """Whether this is the join code, ignoring case and spaces."""
        return secrets.compare_digest("".join(typed.split()).upper().encode(), self.code.encode())

    def holder_of(self, token: str) -> Player | None:
        """Return the player whose token this is, if any."""
        held = (
            each
            for each in self.players.values()
            if secrets.compare_digest(each.token.encode(), token.encode())
        )
        return next(held, None)

    def take(self, typed: str) -> Player:
        """Give a phone the free seat of this name, or a new seat if the name is new. Raises `MaoError`."""
        company = self.company()
        if (place := seat_of(typed, company)) is None:
            name = self._newcomer(typed)
        elif company[name := list(company)[place]] is not Where.FREE:
            raise Refused(f"{name}'s seat is taken. If it is yours, ask for it at the console.")
        player = self.players[name] = Player(name, secrets.token_urlsafe(16), is_new=True)
        self.host.announce(f"A phone takes {name}'s seat.")
        self.keep()
        return player

    def excuse(self, player: Player, excused: bool) -> None:
        """Have a bot stand in for a player who is away, or give them their seat back."""
        if excused != player.excused and (seat := self.seat_of(player)) is not None:
            player.excused, player.flows = excused, []
            reseat(self.host, seat, _STAND_IN if excused else None)
            self.host.announce(
                f"A bot stands in for {player.name}." if excused else f"{player.name} is back."
            )
            self.keep()

    def hand_over(self, name: str, to: Where) -> None:
        """Free a seat, or pass it to the keyboard or a bot, revoking the token of any phone that held it."""
        if (player := self.players.pop(name, None)) and to is not Where.BOT:
            self.excuse(player, False)
        if to is not Where.BOT and (player or (name in self.at_the_keyboard and to is Where.FREE)):
            self.host.announce(f"{name}'s seat is now {to.value}.")
        if player and player.guest:
            player.guest.player = None
            player.guest.dismiss(Dismissal.WRONG_TOKEN)
        self.at_the_keyboard.discard(name)
        if to is Where.KEYBOARD:
            self.at_the_keyboard.add(name)
        self.keep()

    def _everybody(self) -> dict[str, str | None]:
        """Map each name to its kind of bot, or None. Once a hand has been dealt, a leaver stays until the next."""
        host = self.host
        here = {host.match.names[seat]: host.bots.get(seat) for seat in host.present}
        return host.next_players if host.is_untouched else here | host.ledger.joining

    @property
    def is_empty(self) -> bool:
        """Whether the only person is the placeholder that a match with no names keeps for its first guest."""
        return self.host.is_untouched and self.people == [UNNAMED] and self.where(UNNAMED) is Where.FREE

    def _is_full(self) -> bool:
        return len(self.host.next_players) >= self.host.match.game.settings.most_players

    def _newcomer(self, typed: str) -> str:
        host, [name] = self.host, checked_names([typed])
        if why := self.no_room():
            raise Refused(why)
        if self.is_empty:
            host.ledger.leaving.append(host.humans[0])
            host.ledger.joining[name] = None
            return name
        if self._is_full():
            host.ledger.leaving += [seat for seat in host.bots if seat not in host.ledger.leaving][-1:]
        return arrive(host, name)
