"""The commands by which people and bots join and leave a match."""

from mao.bots.characters import character_named
from mao.core.names import checked_names, seat_of
from mao.core.settings import FEWEST_PLAYERS
from mao.errors import MaoError, Refused
from mao.evening.commands.command import Request
from mao.evening.host import Host
from mao.evening.prompts import Ask, Choose, Flow, Option, Role, agree, back, everyone_agrees, veto
from mao.evening.seat_changes import can_be_dealt_in, deal_in, reseat
from mao.evening.seating import free_bot

# Seats that are left empty keep their names and numbers.
MOST_NAMES = 16
_KIND_OF_BOT = "regular"


def join(request: Request) -> Flow[None]:
    """Seat a person or a bot, or give somebody their seat back."""
    host, _, name = request
    seat = seat_of(name, host.match.names)
    if seat is not None and seat in host.present:
        yield from _come_back(host, seat)
        return
    _check_room(host, is_new=seat is None)
    when = "now" if can_be_dealt_in(host) else "from the next hand"
    about = [f"They are dealt in {when}, level with whoever is last."]
    if not name:
        kinds = [Option("A person", "person"), Option("A bot", "bot"), back("Nobody")]
        who = yield from Choose("Who joins?", about, kinds)
        if who == "bot":
            _seat(host, *free_bot([*host.match.names, *host.ledger.joining]))
        elif who and (name := (yield from Ask("What is their name?", about))):
            _seat(host, _checked_name(host, name), None)
        return
    name, character = _checked_name(host, name), character_named(name)
    bot = (character.name, character.kind) if character else (name, _KIND_OF_BOT)
    options: list[Option[tuple[str, str | None] | None]]
    options = [
        everyone_agrees((name, None), f"seat {name}"),
        Option(f"Seat a bot called {name}", bot),
        veto(),
    ]
    if guest := (yield from Choose(f"Seat {name}?", about, options)):
        _seat(host, *guest)


def arrive(host: Host, name: str) -> str:
    """Seat a person who has come by phone, and return their name as the table has it. Raises `Refused`."""
    name = _checked_name(host, name)
    _check_room(host, is_new=name not in host.match.names)
    _seat(host, name, None)
    return name


def leave(request: Request) -> Flow[None]:
    """Remove a seat, or hand it to a bot. With no name it is the asker's, or else the table is asked whose."""
    host, asker, name = request
    match, ledger = host.match, host.ledger
    if not name and asker is not None and host.lone_human is None:
        name = match.names[asker]
    elif not name:
        names = [*(match.names[seat] for seat in host.present), *ledger.joining]
        options = [*(Option(each, each) for each in names), Option("Nobody", "", Role.BACK)]
        if not (name := (yield from Choose("Who leaves?", [], options))):
            return
    if (guest := seat_of(name, ledger.joining)) is None:
        yield from _give_up_seat(host, match.seat_of(name))
        return
    name = list(ledger.joining)[guest]
    if fault := _why_cannot_leave(host, name):
        raise Refused(fault)
    if (yield from agree(f"{name} has yet to be dealt in. Call that off?")):
        del ledger.joining[name]
        host.announce(f"{name} will not join after all.")


def _give_up_seat(host: Host, seat: int) -> Flow[None]:
    name = host.match.names[seat]
    if seat not in host.present:
        raise Refused(f"{name} has left already.")
    others = [other for other in host.humans if other != seat and other not in host.ledger.leaving]
    ways = [Option("A bot takes over the seat now", "bot")] if seat in host.humans and others else []
    fault = _why_cannot_leave(host, name)
    if not (fault or seat in host.ledger.leaving):
        ways.append(Option("Remove the seat at the next deal", "remove"))
    if not ways:
        raise Refused(fault or f"{name} leaves at the next deal already.")
    about = ["Any rules that they added stay in force."]
    way = yield from Choose(f"{name} is leaving", about, [*ways, veto(f"{name} stays")])
    if way == "bot":
        reseat(host, seat, _KIND_OF_BOT)
        host.announce(f"A bot takes over {name}'s seat.")
    elif way:
        host.ledger.leaving.append(seat)
        host.announce(f"{name} leaves at the next deal.")


def _come_back(host: Host, seat: int) -> Flow[None]:
    """Call off a player's leaving, or hand a bot's seat to a person, if the table agrees."""
    name, leaving = host.match.names[seat], host.ledger.leaving
    if seat in leaving:
        _check_room(host, is_new=False)
        if (yield from agree(f"{name} was going to leave. Stay after all?")):
            leaving.remove(seat)
            host.announce(f"{name} stays.")
    elif seat not in host.bots:
        raise Refused(f"{name} has a seat already.")
    elif (yield from agree(f"A bot has {name}'s seat. Hand it to a person now?")):
        reseat(host, seat, None)
        host.announce(f"{name} takes over from the bot.")


def _seat(host: Host, name: str, kind: str | None) -> None:
    if can_be_dealt_in(host):
        deal_in(host, name, kind)
        host.announce(f"{name} is dealt in.")
    else:
        host.ledger.joining[name] = kind
        host.announce(f"{name} joins from the next deal.")


def _checked_name(host: Host, name: str) -> str:
    """Return a newcomer's name as the table will have it: as before, if they have played. Raises `Refused`."""
    names, seat = host.match.names, seat_of(name, host.match.names)
    if seat_of(name, host.ledger.joining) is not None:
        raise Refused(f"{name} joins from the next deal already.")
    if seat in host.present:
        raise Refused(f"{name} has a seat already.")
    try:
        return checked_names([name])[0] if seat is None else names[seat]
    except MaoError as error:
        raise Refused(str(error)) from None


def _check_room(host: Host, *, is_new: bool) -> None:
    """Raise `Refused` unless the next deal has room for one more player."""
    if is_new and len({*host.match.names, *host.ledger.joining}) >= MOST_NAMES:
        raise Refused(f"A match has room for {MOST_NAMES} names. /finish it, and have a rematch.")
    try:
        host.match.game.check_seats(len(host.next_players) + 1)
    except MaoError as error:
        raise Refused(str(error)) from None


def _why_cannot_leave(host: Host, name: str) -> str:
    """Say what would be wrong with the next deal if this player weren't in it, if anything."""
    match = host.match
    out = [match.names[seat] for seat in host.present if seat not in match.standing.seats]
    rest = {other: kind for other, kind in host.next_players.items() if other != name}
    if None not in rest.values():
        return f"{name} is the last person here. /finish ends the match, and /quit keeps it for later."
    if len(rest.keys() - out) < FEWEST_PLAYERS:
        return f"That would leave fewer than {FEWEST_PLAYERS} players. Seat somebody first, with /join."
    return ""
