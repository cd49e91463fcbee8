"""The phones at one hand's live table: their moves, and whose cards are up."""

from mao.core import events as e
from mao.core.moves import Move, Verb
from mao.errors import Refused
from mao.evening.live import LiveTable, LiveView, mau_key
from mao.phones import picture
from mao.phones.messages import Play
from mao.phones.seats import Player, Seats, Where
from mao.phones.sheets.layout import Json
from rules_dsl.errors import listed


class Playing:
    """Connects the phones to the hand being played: takes their moves, and builds their views."""

    def __init__(self, table: LiveTable, seats: Seats) -> None:
        self.table, self._seats = table, seats
        self.live = table.view()
        self.public = picture.public(self.live)
        for player in seats.players.values():
            player.cards_up, player.composing = None, False

    def follow(self) -> bool:
        """Tell the table who is where, and take in what has happened at it. Returns whether anything has."""
        seated = {
            seat: each for each in self._seats.players.values() if (seat := self._seat(each)) is not None
        }
        self.table.on_phones = {seat: player.presence for seat, player in seated.items()}
        self.table.composing = {seat for seat, player in seated.items() if player.composing and player.guest}
        before, live = self.live, self.table.view()
        if live == before:
            return False
        self.live, self.public = live, picture.public(live)
        for event in live.table.events[len(before.table.events) :]:
            self._apply_event(event, live)
        return True

    def own(self, player: Player) -> Json | None:
        """Build this player's private part of the state, or None if they aren't in the hand."""
        if (seat := self._seat(player)) is None:
            return None
        live = self.table.view(seat)
        view = live.table
        # Where there is nothing to hide or to be caught at, a look would only be a chore.
        by_default = bool(live.hands or (view.open and not player.is_new))
        up = by_default if player.cards_up is None else player.cards_up
        is_up = up and not (view.dealing or view.point_of_order or view.over)
        return picture.own(live, cards_up=is_up, is_new=player.is_new and not live.hands)

    def notice(self, player: Player | None) -> str:
        """Return the status line for a phone: trouble saving, who is away, or why its player has no cards."""
        live = self.live
        if live.trouble:
            return live.trouble
        if live.away and not live.table.over:
            names = [live.table.names[seat] for seat in live.away]
            stopped = "" if live.seconds_left is None else ", so the clock has stopped"
            return f"{listed(names, 'and')} {'is' if len(names) == 1 else 'are'} away{stopped}."
        if not player or self._seat(player) is not None:
            return ""
        joining = player.name in self._seats.host.ledger.joining
        return "You are dealt in from the next hand." if joining else "You are out of the match."

    def read(self, player: Player, message: Play) -> Move:
        """Read a phone's message as a move.

        Words that go with a tap are only ever speech. Alone, they are read as a line at the keyboard is.
        """
        seat, words = self._require_seat(player), message.words.strip()
        if not (message.picked or message.mau):
            return self.table.read(seat, words)
        move = self.table.read(seat, message.picked) if message.picked else Move(Verb.SAY)
        if message.mau:
            move = self.table.read(seat, mau_key.KEY, move)
        speech = self.table.read(seat, f'"{words}').words if words else ""
        return move._replace(words=", ".join(filter(None, (speech, move.words))))

    def submit(self, player: Player, move: Move, seen: int) -> None:
        """Make a player's move, and note whether it picked their cards up. Raises `Refused`."""
        seat = self._require_seat(player)
        self.table.touch()
        events = self.table.submit(seat, move, min(seen, self.live.seen))
        self.follow()
        player.composing = False
        if move.verb is Verb.LOOK and player.is_new:
            player.is_new = False
            self._seats.keep()
        if move.verb is Verb.LOOK and not (self.live.table.dealing or self.live.table.point_of_order):
            player.cards_up = not any(
                isinstance(event, e.Penalised) and event.seat == seat for event in events
            )

    def _seat(self, player: Player) -> int | None:
        seat = self._seats.seat_of(player)
        return seat if seat in self.live.people else None

    def _require_seat(self, player: Player) -> int:
        if (seat := self._seat(player)) is None:
            raise Refused("You are not in this hand.")
        return seat

    def _apply_event(self, event: e.Event, live: LiveView) -> None:
        """Put the phones' cards down if an event says so, and give the keyboard a free seat that it has played."""
        if isinstance(event, e.CardsDown):
            for player in self._seats.players.values():
                player.cards_up = None
        elif isinstance(event, e.Acted) and not isinstance(event, e.TimeRanOut):
            name = live.table.names[event.seat]
            if self._seats.company().get(name) is Where.FREE:
                self._seats.hand_over(name, Where.KEYBOARD)
