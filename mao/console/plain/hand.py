"""One hand, line by line. Time passes only on `wait`."""

from collections.abc import Callable, Sequence
from typing import Any

from mao.console.plain.streams import Streams
from mao.core.cards import shown
from mao.core.events import Event, HandOver, Penalised
from mao.core.moves import Move, Verb
from mao.core.names import seat_of
from mao.core.text import counted
from mao.errors import MaoError, Refused
from mao.evening.commands import COMMANDS, MOVES
from mao.evening.live import LiveTable
from mao.evening.prompts import Flow
from mao.match.narration import narrate
from mao.match.view import OpenFacts, View

_HELP = (
    *MOVES,
    ("look", "Show your hand"),
    *COMMANDS,
    ("/notes 7h", "Filter the notebook. '/notes +text' adds a note"),
)


class PlainHand:
    def __init__(self, table: LiveTable, streams: Streams, drive: Callable[[Flow[Any]], Any]) -> None:
        self.table, self.streams, self.drive = table, streams, drive
        self.trouble: str | None = None

    def play(self) -> None:
        view = self.table.view().table
        self.streams.say("")
        self._tell(view.events)
        if view.number == 1:
            form = "a move" if self.table.lone_player is not None else "'Name: move'"
            self.streams.say(f"Type {form}, such as 7h, draw or look. /help lists them all.")
        while True:
            while events := self.table.run_on():
                self._tell(events)
            if self.table.view().table.over:
                return
            self._prompt()
            while not self._take(self.streams.ask()):
                pass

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
            say(*_whose_turn(view, view.open))

    def _take(self, line: str) -> bool:
        """Returns whether anything happened at the table."""
        live = self.table.view()
        try:
            seat, text = self._whose(line)
            if not (text or live.open_to_calls):
                return False
            move = self.table.read(seat, text or "wait")
            if move.verb is Verb.COMMAND:
                events = self._command(seat, move)
            else:
                events = self.table.submit(seat, move, live.seen)
        except MaoError as refusal:
            self.streams.say(f"Refused: {refusal}")
            return False
        self._tell(events)
        if move.verb is Verb.LOOK and not any(isinstance(event, Penalised) for event in events):
            view = self.table.view(seat).table
            self.streams.say(f"{view.names[seat or 0]} holds {shown(view.hand)}.")
            return len(events) > 1
        return bool(events) or move.verb is not Verb.COMMAND

    def _whose(self, line: str) -> tuple[int | None, str]:
        lone, (name, colon, rest) = self.table.lone_player, line.partition(":")
        named = colon and not name.startswith(("/", '"'))
        if not named or (lone is not None and seat_of(name, self.table.view().table.names) is None):
            return lone, line
        seat = self.table.seat_of(name)
        self.table.check_seat(seat)
        return seat, rest.strip()

    def _command(self, seat: int | None, move: Move) -> list[Event]:
        name, _, rest = move.words.partition(" ")
        if name == "help":
            self.streams.say(*(f"{typed:<16} {meaning}" for typed, meaning in _HELP))
        elif name == "pause":
            self.streams.say("Nothing to pause: time passes only on 'wait'.")
        elif name == "notes":
            self._notes(seat, rest)
        else:
            events: list[Event] = self.drive(self.table.command(name))
            return events
        return []

    def _notes(self, seat: int | None, typed: str) -> None:
        if seat is None:
            raise Refused(f"Say whose notebook, as in '{self.table.view().table.names[0]}: /notes'.")
        notebook = self.table.notebook(seat)
        if typed.startswith("+") and typed[1:].strip():
            notebook.add(typed[1:].strip())
            self.streams.say("Noted.")
        else:
            self.streams.say(*notebook.lines(typed))

    def _tell(self, events: Sequence[Event]) -> None:
        live = self.table.view()
        # The result is the next thing that is said, so the end of the hand isn't told twice.
        told = [event for event in events if not isinstance(event, HandOver)]
        self.streams.say(*(narrate(event, live.table.names, live.title) for event in told))
        if live.trouble != self.trouble:
            self.trouble = live.trouble
            self.streams.say(
                f"Warning: {self.trouble}" if self.trouble else "The match is being saved again."
            )


def _whose_turn(view: View, facts: OpenFacts) -> list[str]:
    state = [f"Top card {view.pile[-1]}"]
    if facts.suit != view.pile[-1].suit:
        state.append(f"the suit is {facts.suit}")
    if facts.debt:
        state.append(f"{counted(facts.debt, 'card')} owed")
    if facts.facing_skip:
        state.append("a skip to answer")
    lines = [f"{view.names[facts.turn]} to play. {', '.join(state)}."]
    if facts.turn == view.seat:
        lines.append(f"You hold {shown(view.hand)}. Playable: {shown(facts.playable) or 'none'}.")
    return lines
