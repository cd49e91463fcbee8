"""One hand, line by line. Time passes only on `wait`."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from mao.console.plain.streams import Streams
from mao.core.cards import Card, shown
from mao.core.events import Drew, Event, HandOver, Penalised
from mao.core.moves import Move, Verb
from mao.core.text import counted
from mao.errors import MaoError, Refused
from mao.evening.commands import offered, run_command
from mao.evening.live import LiveTable
from mao.evening.live.addressing import address_of
from mao.evening.live.phrases import completions
from mao.evening.live.questions import NeedsAgreement, NeedsAnswer
from mao.evening.live.summary import holding
from mao.evening.prompts import Flow
from mao.match.narration import narrate
from mao.match.view import OpenFacts, View

_TAB_AFTER_A_WORD = re.compile(r"(?<=\S)\t(?=[\s,]|$)")


class PlainHand:
    """Plays one hand in plain mode. `drive` runs any flow that a move or a command leads to."""

    def __init__(self, table: LiveTable, streams: Streams, drive: Callable[[Flow[Any]], Any]) -> None:
        self.table, self.streams, self.drive = table, streams, drive
        self.trouble: str | None = None
        # Who has just looked at their hand, and what each seat was last said to hold.
        self._looker: int | None = None
        self._hands_told: dict[int, tuple[Card, ...]] = {}

    def play(self) -> None:
        view = self.table.view().table
        self.streams.say("")
        self._tell(view.events)
        if view.number == 1:
            form = "a move" if self.table.lone_player is not None else "'Name: move'"
            self.streams.say(f"Type {form}, such as 7h, draw or look. /help lists them all.")
        while True:
            while events := self._answers() or self.table.run_on():
                self._tell(events)
            if self.table.question(at_once=True):
                continue
            if self.table.view().table.over:
                self._cheer()
                return
            self._tell_hands()
            self._prompt()
            while not self.take(self.streams.ask()):
                pass
            if self.table.is_dealt_again:
                return

    def _answers(self) -> list[Event]:
        """Put any question about what was said aloud, and return what comes of the answers."""
        try:
            return self.drive(flow) if (flow := self.table.question(at_once=True)) else []
        except Refused as refusal:
            self.streams.say(f"Refused: {refusal}")
            return []

    def _cheer(self) -> None:
        live = self.table.view()
        if live.table.open and (winner := live.table.winner) is not None:
            cups = counted(live.wins[winner], "cup")
            self.streams.say(f"Well played, {live.table.names[winner]}! You have won {cups}.")

    def _prompt(self) -> None:
        live, say = self.table.view(self.table.lone_player), self.streams.say
        view = live.table
        if live.open_to_calls and not (view.open and live.awaited):
            say("Any calls? An empty line lets the bots go on.")
        elif live.way_out:
            say(f"The clock stops in a Point of Order. {live.way_out}")
        elif view.dealing:
            looks = "'look left' or 'look right'" if view.dealer_chooses else "'look'"
            say(f"{view.names[view.dealer]} is the dealer, and begins with {looks}.")
        elif view.win_is_open:
            say("The win is open: call it, or type 'wait'.")
        elif live.open_to_interruption:
            say("Whoever may interrupt: play, or pass.")
        elif view.open and not (view.giving or view.naming):
            say(*_whose_turn(view, view.open, self.table.demand(view.seat)))

    def take(self, line: str) -> bool:
        """Carry out a line, and return whether anything happened at the table."""
        live = self.table.view()
        try:
            seat, text = self._split_seat(line)
            text = self._completed(text)
            if not (text or live.open_to_calls):
                return False
            move = self.table.read(seat, text or "wait")
            if move.verb is Verb.COMMAND:
                events = self.drive(self.table.following(run_command(self.table.host, move.words, seat)))
            else:
                events = self.table.submit(seat, move, live.seen)
                events = self._answers() if self.table.question(at_once=True) else events
        except NeedsAnswer:
            self._tell(self._answers())
            return self.take(line)
        except NeedsAgreement as call:
            events = self.drive(call.flow)
        except MaoError as refusal:
            self.streams.say(f"Refused: {refusal}")
            return False
        if self.table.is_dealt_again:
            return True
        self._tell(events)
        if seat is not None and move.verb is not Verb.COMMAND:
            self._show_cards(seat, move, events)
        if move.verb is Verb.LOOK:
            return len(events) > 1
        return bool(events) or move.verb is not Verb.COMMAND

    def _split_seat(self, line: str) -> tuple[int | None, str]:
        """Split a line into the seat that it is for and the rest."""
        lone, (name, colon, _) = self.table.lone_player, line.partition(":")
        if address := address_of(self.table, line, lone):
            self.table.check_seat(address.seat)
            return address
        if colon and lone is None and not name.startswith(("/", '"')):
            self.table.seat_of(name)
        return lone, line

    def _completed(self, move: str) -> str:
        """Finish each phrase or command that has been begun before a Tab. Any other Tab is a space."""
        first, *rest = _TAB_AFTER_A_WORD.split(move)
        for more in rest:
            commands = [command.name for command in offered(self.table.host, self.table.lone_player)]
            found = completions(first, first, (), self.table.view().heard, commands)
            begun = [each.line for each in found if not each.line.startswith(f"{first} {each.phrase}")]
            first = (begun[0] if begun else first) + more
        return first.strip()

    def _show_cards(self, seat: int, move: Move, events: Sequence[Event]) -> None:
        """Show a hand to whoever has looked; and what they draw, if the others are still looking away."""
        live = self.table.view(seat)
        name, private = live.table.names[seat], seat in (self._looker, self.table.lone_player)
        penalised = any(isinstance(event, Penalised) for event in events)
        self._looker = seat if move.verb is Verb.LOOK and not penalised else None
        is_a_secret = self.table.lone_player is None and not live.hands
        show = self.streams.say_in_private if is_a_secret else self.streams.say
        if self._looker is not None:
            self._hands_told[seat] = live.table.hand
            show(holding(name, live.table.hand))
        elif private and not live.hands and any(isinstance(event, Drew) and event.cards for event in events):
            show(f"{name} drew {shown(live.fresh)}.")

    def _tell_hands(self) -> None:
        """Read out the hands that lie face up, and have changed."""
        live = self.table.view()
        for seat in live.table.playing if live.hands else ():
            if self._hands_told.get(seat) != live.hands[seat]:
                self._hands_told[seat] = live.hands[seat]
                self.streams.say(holding(live.table.names[seat], live.hands[seat]))

    def _tell(self, events: Sequence[Event]) -> None:
        live = self.table.view()
        # The result is the next thing that is said, so the end of the hand isn't told twice.
        told = [event for event in events if not isinstance(event, HandOver)]
        self.streams.say(*(narrate(event, live.table.names, live.title) for event in told))
        for seat in dict.fromkeys(event.seat for event in events if isinstance(event, Penalised)):
            if live.faces[seat]:
                self.streams.say(f"{live.table.names[seat]} makes a face: {live.faces[seat]}")
        if live.trouble != self.trouble:
            self.trouble = live.trouble
            self.streams.say(
                f"Warning: {self.trouble}" if self.trouble else "The match is being saved again."
            )


def _whose_turn(view: View, facts: OpenFacts, demand: str) -> list[str]:
    suit = "" if facts.suit == view.pile[-1].suit else f", the suit is {facts.suit}"
    lines = [f"{view.names[facts.turn]} to play. Top card {view.pile[-1]}{suit}. {demand}".strip()]
    if facts.turn == view.seat:
        lines.append(f"You hold {shown(view.hand)}. Playable: {shown(facts.playable) or 'none'}.")
    return lines
