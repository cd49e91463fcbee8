"""Changes who sits where, in a match that has been set up."""

import json

from mao.bots import Roster
from mao.core.events import Began, Drew, Passed, Played
from mao.core.moves import Move, Verb
from mao.core.names import seat_of
from mao.core.table import Table
from mao.evening.host import Host
from mao.match import Match, changes
from mao.referee import Referee
from mao.saves.records import StoryEntry


def reseat(host: Host, seat: int, kind: str | None) -> None:
    """Hand a seat to a bot of that kind, or to a person, at once."""
    host.seat_bots({seat: kind})
    host.keep(setup=host.setup, bots=json.dumps(host.roster.memory()))


def lay_seats_afresh(host: Host) -> None:
    """Seat everybody anew, people first, in a match that `is_untouched`. Whoever has gone leaves no trace."""
    old, players = host.match, host.next_players
    names = sorted(players, key=lambda name: bool(players[name]))
    host.match = Match(old.game, names, seed=old.seed)
    host.ledger.joining, host.ledger.leaving = {}, []
    for file in old.rules.added:
        author = None if file.author is None else seat_of(old.names[file.author], names)
        host.match.add_rule(file.text, author)
    host.bots = {seat: kind for seat, name in enumerate(names) if (kind := players[name])}
    host.roster = Roster(host.match, host.bots)
    host.keep(setup=host.setup, rules=host.match.rules.added, bots=None)


def can_be_dealt_in(host: Host) -> bool:
    """Whether a hand has been dealt that nobody has moved in yet, with a seat and cards to spare."""
    match = host.match
    if match.between_hands or host.ledger.unheard or host.ledger.dropped or not _opening(host).dealt:
        return False
    settings, seats = match.game.settings, len(match.standing.seats) + 1
    has_room = seats <= settings.most_players and seats * settings.hand_size < len(settings.deck())
    return has_room and not any(isinstance(it, Played | Drew | Passed) and it.stood for it in match.log)


def _opening(host: Host) -> StoryEntry:
    return next(entry for entry in host.story() if entry.hand == host.match.hands_dealt)


def deal_in(host: Host, name: str, kind: str | None) -> None:
    """Start the hand again with one more player. Theirs come off the bottom, so the others keep their cards."""
    match, before = host.match, host.match.current
    began = next((event for event in match.log if isinstance(event, Began)), None)
    opening = _opening(host)
    *hands, stock = map(list, opening.dealt)
    seat, size, old = changes.seat(match, name), match.game.settings.hand_size, before.table
    hands[seat : seat + 1], stock = [stock[:size]], stock[size:]
    table = Table(match.names, old.seed, old.number, old.dealer, [*match.standing.seats], hands, stock)
    table.turn, table.lasting, table.misses = old.dealer, dict(opening.remembered), old.misses
    host.ledger.gone = [each for each in host.ledger.gone if each != seat]
    host.seat_bots({seat: kind})
    host.forget_hand()
    dealt = tuple(cards.copy() for cards in (*hands, stock))
    host.keep_deal(match.start_hand(Referee(before.rules, table)), dealt, opening.remembered)
    if began and not table.pile:
        side = began.direction if match.game.settings.direction == "dealer" else None
        host.play(old.dealer, Move(Verb.LOOK, target=side))
