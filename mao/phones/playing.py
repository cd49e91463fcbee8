"""The phones at one hand's live table: their moves, and whose cards are up."""

from contextlib import suppress

from mao.core import events as e
from mao.core.cards import read_card
from mao.core.move_reader import LONGEST_LINE
from mao.core.moves import SIDES, Move, Verb
from mao.core.speech import Speech
from mao.core.text import sanitised
from mao.errors import Refused
from mao.evening.live import LiveTable, LiveView, mau_key
from mao.evening.live.questions import Incomplete, NeedsAnswer, Question
from mao.phones import picture
from mao.phones.messages import Play
from mao.phones.seats import Player, Seats, Where
from mao.phones.sheets.layout import Json
from rules_dsl.errors import listed

_VERBS = (Verb.PLAY, Verb.DRAW, Verb.PASS, Verb.GIVE, Verb.LOOK, Verb.ACCUSE, Verb.SAY)


class Playing:
    """Connects the phones to the hand being played: takes their moves, and builds their views."""

    def __init__(self, table: LiveTable, seats: Seats) -> None:
        self.table, self._seats = table, seats
        # The moves that wait for the table to say what it heard, each with its seat and the turns that it had seen.
        self._waiting: dict[Player, tuple[int, Move, int]] = {}
        self.live = table.view()
        self.public = picture.public(self.live)
        for player in seats.players.values():
            player.cards_up, player.composing = None, False

    def follow(self) -> bool:
        """Tell the table who is where, and take in what has happened at it. Returns whether anything has."""
        held = {self._seats.seat_of(player): player for player in self._seats.players.values()}
        seated = {seat: held[seat] for seat in self.live.table.playing if seat in held}
        self.table.note_silence(max((it.guest.silence() for it in seated.values() if it.guest), default=0))
        self.table.on_phones = {seat: player.presence for seat, player in seated.items()}
        self.table.composing = {seat for seat, player in seated.items() if player.composing and player.guest}
        if self._waiting and not self.table.question(at_once=True):
            self._make_waiting_moves()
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
        # Any added rule may be on the players' honour, and a button only for those that are would tell.
        honour_rules = self._seats.host.match.rules.honour_rules
        if Verb.ACCUSE not in live.buttons and (live.added_rules or any(not it.rule for it in honour_rules)):
            live = live._replace(buttons=(*live.buttons, Verb.ACCUSE))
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

    def submit(self, player: Player, message: Play) -> None:
        """Make a player's move, and note whether it picked their cards up. Raises `Refused`."""
        if (seat := self._seat(player)) is None:
            raise Refused("You are not in this hand.")
        self.table.touch()
        self.follow()
        move, log, seen = self._move(seat, message), self.live.table.events, max(message.seen, 0)
        if any(isinstance(event, e.CardsDown | e.CardsUp) for event in log[seen:]):
            raise Refused("The table had just changed. Look again: that cost you nothing.")
        turns_seen = sum(isinstance(event, e.TurnMove) for event in log[:seen])
        self._submit(player, seat, move, turns_seen)

    def _make_waiting_moves(self) -> None:
        waiting, self._waiting = self._waiting, {}
        for player, move in waiting.items():
            try:
                self.table.check_it_stood()
                self._submit(player, *move)
            except Refused as refusal:
                player.told = str(refusal)

    def _submit(self, player: Player, seat: int, move: Move, turns_seen: int) -> None:
        try:
            events = self.table.submit(seat, move, turns_seen)
        except NeedsAnswer:
            self._waiting[player], player.composing = (seat, move, turns_seen), False
            self.table.ask_soon()
            return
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

    def _move(self, seat: int, message: Play) -> Move:
        """Put a message's parts together. Words are only ever speech. Raises `Refused`."""
        cards = tuple(filter(None, map(read_card, message.cards)))
        parts = [" ".join(sanitised(part).split()) for part in (*message.phrases, message.typed)]
        if message.mau:
            match = self._seats.host.match
            mau = mau_key.words_owed(match, seat, cards) if cards else self.table.view(seat).mau
            parts += [mau] if mau and not any(Speech(part).said.find(mau) for part in parts) else []
        if len(words := ", ".join(filter(None, parts))) > LONGEST_LINE:
            raise Refused(f"That is too long. The limit is {LONGEST_LINE:,} characters.")
        takes_cards = message.verb in (Verb.PLAY, Verb.GIVE)
        if (
            message.verb not in _VERBS
            or takes_cards != bool(cards)
            or (message.verb == Verb.SAY and not words)
        ):
            raise Refused("That is not a move.")
        if message.verb != Verb.SAY and (
            halt := [it for it in parts if Speech(it).said.find("point of order")]
        ):
            return Move(Verb.SAY, words=halt[0])
        move = Move(Verb(message.verb), cards, words, message.target)
        if move.verb is Verb.LOOK and move.target not in (None, *SIDES.values()):
            raise Refused("Look left, or look right.")
        if move.verb is Verb.SAY and words == message.typed.strip():
            self._ask_if_a_move(seat, move)
        return move

    def _ask_if_a_move(self, seat: int, said: Move) -> None:
        """Raise `Incomplete` if words that were typed alone would be a move at the keyboard, as `7h` would."""
        meant = said
        with suppress(Refused):
            meant = self.table.read(seat, said.words)
        if meant.verb in _VERBS and meant.verb is not Verb.SAY:
            question = Question(f"“{said.words}”", (("Do it", meant), ("Only say it", said)))
            raise Incomplete(Refused("Do it, or only say it?"), question)

    def _apply_event(self, event: e.Event, live: LiveView) -> None:
        """Put the phones' cards down if an event says so, and give the keyboard a free seat that it has played."""
        if isinstance(event, e.CardsDown):
            for player in self._seats.players.values():
                player.cards_up = None
        elif isinstance(event, e.Acted) and not isinstance(event, e.TimeRanOut):
            name = live.table.names[event.seat]
            if self._seats.company().get(name) is Where.FREE:
                self._seats.hand_over(name, Where.KEYBOARD)
