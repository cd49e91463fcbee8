"""Changes who sits where, in a match that has been set up."""

import json
from typing import TYPE_CHECKING

from mao.bots import Roster
from mao.core.names import seat_of
from mao.match import Match, changes

if TYPE_CHECKING:
    from mao.evening.host import Host


def reseat(host: "Host", seat: int, kind: str | None) -> None:
    """Hand a seat to a bot of that kind, or to a person, at once."""
    _seat_bots(host, {seat: kind})
    host.keep(setup=host.setup, bots=json.dumps(host.roster.memory()))


def lay_seats_afresh(host: "Host") -> None:
    """Seat everybody anew, people first, in a match that `is_untouched`. Whoever has gone leaves no trace."""
    old, players = host.match, host.next_players
    names = sorted(players, key=lambda name: bool(players[name]))
    host.match = Match(old.game, names, seed=old.seed)
    host.ledger.joining, host.ledger.leaving = {}, []
    for file in old.rules.added:
        host.match.add_rule(
            file.text, None if file.author is None else seat_of(old.names[file.author], names)
        )
    host.bots = {seat: kind for seat, name in enumerate(names) if (kind := players[name])}
    host.roster = Roster(host.match, host.bots)
    host.keep(setup=host.setup, rules=host.match.rules.added, bots=None)


def _seat_bots(host: "Host", kinds: dict[int, str | None]) -> None:
    """Change which seats are bots. Those that stay keep what they have learnt."""
    host.bots = {seat: kind for seat, kind in sorted({**host.bots, **kinds}.items()) if kind}
    memory, host.roster = host.roster.memory(), Roster(host.match, host.bots)
    host.roster.restore(memory)


def change_seats(host: "Host") -> None:
    """Seat those who are joining and unseat those who are leaving, just before a deal."""
    match, ledger = host.match, host.ledger
    arrivals = {changes.seat(match, name): kind for name, kind in ledger.joining.items()}
    for seat in ledger.leaving:
        changes.unseat(match, seat)
    if arrivals or ledger.leaving:
        _seat_bots(host, dict.fromkeys(ledger.leaving) | arrivals)
    ledger.gone = [seat for seat in (*ledger.gone, *ledger.leaving) if seat not in arrivals]
    ledger.joining, ledger.leaving = {}, []
