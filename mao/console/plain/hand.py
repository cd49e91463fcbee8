"""One hand, line by line. Time passes only on `wait`."""

from collections.abc import Callable, Sequence
from typing import Any

from mao.cards import shown
from mao.console.plain.lines import Lines
from mao.errors import MaoError, Refused
from mao.evening.commands import COMMANDS, MOVES, Notebook, table_command
from mao.evening.host import Host
from mao.evening.prompts import Flow
from mao.events import Drew, Event, HandOver, Penalised, Played
from mao.moves import Move, Verb
from mao.names import seat_of
from mao.narration import narrate
from mao.referee.point_of_order import way_out
from mao.text import counted


class PlainHand:
    def __init__(self, host: Host, lines: Lines, drive: Callable[[Flow[Any]], Any]) -> None:
        self.host, self.match, self.lines, self.drive = host, host.match, lines, drive
        self.trouble: str | None = None
        # The bots are holding still, so that a human can call one of them.
        self.holding = False

    def play(self) -> None:
        self.lines.say("")
        self._tell(self.match.log)
        if self.match.hands_dealt == 1:
            form = "a move" if self.host.lone_human is not None else "'Name: move'"
            self.lines.say(f"Type {form}, such as 7h, draw or look. /help lists them all.")
        while self._let_bots_move():
            self._prompt()
            while not self._take(self.lines.ask()):
                pass

    def _let_bots_move(self) -> bool:
        """Returns whether the hand goes on."""
        host, watched = self.host, self.match.game.settings.enforcement == "players"
        while not self.holding and not self.match.between_hands:
            if bot := host.bot_move():
                events = host.play(*bot)
                self.holding = watched and any(isinstance(event, Played | Drew) for event in events)
            elif set(host.humans).isdisjoint(self.match.standing.seats):
                events = host.wait()
            else:
                break
            self._tell(events)
        return not self.match.between_hands

    def _prompt(self) -> None:
        view = self.match.view_from(self.host.lone_human)
        if view.dealing:
            sides = " left' or 'look right" * (self.match.game.settings.direction == "dealer")
            self.lines.say(f"{view.names[view.dealer]} is the dealer, and begins with 'look{sides}'.")
        elif view.win_is_open:
            self.lines.say("The win is open: call it, or type 'wait'.")
        elif self.holding:
            self.lines.say("Any calls? An empty line lets the bots go on.")
        elif self.host.interrupters():
            self.lines.say("Whoever may interrupt: play, or pass.")
        elif view.open and not (view.giving or view.naming):
            facts = view.open
            state = [
                f"Top card {view.pile[-1]}",
                *[f"the suit is {facts.suit}"] * (facts.suit != view.pile[-1].suit),
            ]
            state += [f"{counted(facts.debt, 'card')} owed"] * bool(facts.debt) + [
                "a skip to answer"
            ] * facts.facing_skip
            self.lines.say(f"{view.names[facts.turn]} to play. {', '.join(state)}.")
            if facts.turn == view.seat:
                self.lines.say(f"You hold {shown(view.hand)}. Playable: {shown(facts.playable) or 'none'}.")

    def _take(self, line: str) -> bool:
        """Returns whether anything happened at the table."""
        try:
            seat, text = self._whose(line)
            move = self.match.read(seat, text) if text else None
            if (
                self.holding
                and (move is None or move.verb is Verb.WAIT)
                and not self.match.view().win_is_open
            ):
                self.holding = False
                return True
            if move is None:
                return False
            events = self._command(seat, move) if move.verb is Verb.COMMAND else self.host.play(seat, move)
        except MaoError as refusal:
            self.lines.say(f"Refused: {refusal}")
            return False
        self._tell(events)
        if move.verb is Verb.WAIT and self.match.view().point_of_order:
            self.lines.say(f"The clock stops in a Point of Order. {way_out(self.match.current.round)}")
        if move.verb is Verb.LOOK and not any(isinstance(event, Penalised) for event in events):
            view = self.match.view_from(seat)
            self.lines.say(f"{view.names[seat or 0]} holds {shown(view.hand)}.")
            if len(events) == 1:
                return False
        self.holding = self.holding and move.verb is Verb.COMMAND
        return bool(events) or move.verb is not Verb.COMMAND

    def _whose(self, line: str) -> tuple[int | None, str]:
        name, colon, rest = line.partition(":")
        named = colon and not name.startswith(("/", '"'))
        if not named or (self.host.lone_human is not None and seat_of(name, self.match.names) is None):
            return self.host.lone_human, line
        seat = self.match.seat_of(name)
        if seat in self.host.bots:
            raise Refused(f"{self.match.names[seat]} is a bot.")
        return seat, rest.strip()

    def _command(self, seat: int | None, move: Move) -> list[Event]:
        name, _, rest = move.words.partition(" ")
        if name == "help":
            extra = (
                ("look", "Show your hand"),
                ("/notes 7h", "Filter the notebook. '/notes +text' adds a note"),
            )
            self.lines.say(
                *(f"{typed:<16} {meaning}" for typed, meaning in (*MOVES, extra[0], *COMMANDS, extra[1]))
            )
        elif name == "pause":
            self.lines.say("Nothing to pause: time passes only on 'wait'.")
        elif name == "notes":
            self._notes(seat, rest)
        else:
            events: list[Event] = self.drive(table_command(self.host, name))
            return events
        return []

    def _notes(self, seat: int | None, typed: str) -> None:
        if seat is None:
            raise Refused(f"Say whose notebook, as in '{self.match.names[0]}: /notes'.")
        if typed.startswith("+") and typed[1:].strip():
            self.host.add_note(seat, typed[1:].strip())
            self.lines.say("Noted.")
        else:
            self.lines.say(*Notebook(self.host, seat).lines(typed))

    def _tell(self, events: Sequence[Event]) -> None:
        # The result is the next thing that is said, so the end of the hand isn't told twice.
        told = [event for event in events if not isinstance(event, HandOver)]
        self.lines.say(*(narrate(event, self.match.names, self.match.game.title) for event in told))
        if self.host.trouble != self.trouble:
            self.trouble = self.host.trouble
            self.lines.say(f"Warning: {self.trouble}" if self.trouble else "The match is being saved again.")
