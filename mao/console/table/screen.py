"""Turns keys and clicks into moves at the live table."""

from collections.abc import Callable, Sequence
from typing import Any

from mao.console.canvas import Canvas
from mao.console.dialogs import SCROLLS, Dialog
from mao.console.panes.hand import Slot
from mao.console.panes.log import Log
from mao.console.screen import Quit, Screen
from mao.console.table.asides import HelpScreen, NotebookScreen, PauseScreen
from mao.console.table.guidance import Guidance, guidance
from mao.console.table.keyboard import Keyboard
from mao.console.table.line import Line, preview
from mao.console.table.picture import FLIGHT, Desk, Picture
from mao.core import events as e
from mao.core.moves import Move, Verb
from mao.errors import MaoError, Refused
from mao.evening.live import LiveTable, LiveView
from mao.evening.live.questions import Incomplete, Question
from mao.evening.prompts import Choose, Flow
from mao.match.view import View
from mao.saves.home import Preferences


class TableScreen(Screen):
    def __init__(self, table: LiveTable, preferences: Preferences) -> None:
        self.table = table
        self.preferences = preferences
        self.keyboard = Keyboard(table)
        self.line = Line()
        self.field = self.line.field
        self.title, self.heading = self.live.title, f"Hand {self.view.number}"
        self.log = Log()
        self.message = ""
        self._seen = self.live.seen
        # How long a penalty card has been flying to its seat.
        self._flight = FLIGHT
        self._slots: list[Slot] = []
        self._refresh()

    # What is drawn

    @property
    def live(self) -> LiveView:
        return self.table.view(self.keyboard.seat if self.keyboard.showing else None)

    @property
    def view(self) -> View:
        return self.live.table

    def draw(self, canvas: Canvas) -> None:
        live = self.live._replace(title=self.title)
        self._seen = live.seen
        desk = Desk(self.guidance(), self.slots(), self.line, self.preview(), self.message, self.click_slot)
        picture = Picture(canvas, live)
        self.draw_log(canvas, *picture.draw(self.heading, desk, self.click_seat))
        if self.preferences.motion and self._flight < FLIGHT:
            picture.draw_cards_in_flight(self._flight / FLIGHT)

    def draw_log(self, canvas: Canvas, top: int, height: int) -> None:
        self.log.draw(canvas, top, height, self.view, self.title)

    def guidance(self) -> Guidance:
        return guidance(self.keyboard, self.live)

    def slots(self) -> list[Slot]:
        live = self.live
        return [*live.table.hand, *live.buttons] if self.keyboard.hand_is_up(live.table) else []

    def preview(self) -> str:
        text, view = self.line.field.text.strip(), self.view
        try:
            if text and (seat := self._claimed(text)) is not None:
                return f"take {view.names[seat]}'s seat"
            return preview(self._move(), view.names, secret=not view.open) if text or self.line.chosen else ""
        except Refused:
            return ""

    # What happens

    def key(self, key: str) -> None:
        self.table.touch()
        self.message = ""
        empty = not self.line.field.text
        if key in SCROLLS and key not in ("up", "down"):
            self.log.back -= SCROLLS[key] // 3
        elif key == "enter":
            self._attempt(self._enter)
        elif key == "tab":
            self._attempt(self._look)
        elif key == " " and empty:
            self._attempt(self._take_over)
        elif key == "escape":
            self.line.clear()
            self.keyboard.release()
        elif key == "f1":
            self.open(self._command("help"))
        else:
            self.line.key(key, self.slots())

    def click_seat(self, seat: int) -> None:
        self.table.touch()
        if self.keyboard.shared:
            self.line.clear()
            self._attempt(lambda: self.keyboard.take(seat))

    def click_slot(self, place: int) -> None:
        """One click picks, and a second plays."""
        self.table.touch()
        if self.line.pointer == place and self.line.begun:
            self._attempt(self._enter)
        else:
            self.line.pointer, self.line.begun = place, True

    def tick(self, seconds: float) -> bool:
        keyboard, before, flying = self.keyboard, self.live, self._flight < FLIGHT
        self._flight += seconds
        if before.question and not (keyboard.shared or self.line.begun):
            self.open(self._ask(before.question))
            return True
        mid_move = self.line.begun or (keyboard.shared and keyboard.seat is not None)
        if events := self.table.tick(seconds, mid_move=mid_move):
            self.show(events)
        if self.table.is_unattended:
            self.open(
                self._aside(PauseScreen(self.preferences, "Nobody has touched a key for a whole round."))
            )
        return flying or before != self.live

    def submit(self, move: Move) -> None:
        """The seated player's move. Raises `Refused`."""
        seat = self.keyboard.seat
        try:
            events = self.table.submit(seat, move, self._seen)
        except Incomplete as incomplete:
            self.open(self._ask(incomplete.question))
            return
        live = self.live
        self._seen = live.seen
        self.line.clear()
        if move.verb is Verb.LOOK:
            penalised = any(isinstance(event, e.Penalised) for event in events)
            self.keyboard.showing = not (self.keyboard.shared and penalised)
        elif not (live.table.open and live.awaited[:1] == (seat,)):
            self.keyboard.release()
        self.show(events)

    def show(self, events: Sequence[e.Event]) -> None:
        if self.view.open and any(isinstance(event, e.TimeRanOut) for event in events):
            self.line.clear()
            self.keyboard.release()
        if any(isinstance(event, e.Penalised) for event in events):
            self.wants_bell, self._flight = True, 0.0
        self._refresh()

    def _refresh(self) -> None:
        """If the hand has changed, what was picked may have moved. In an open game, point at a good start."""
        line, live, slots = self.line, self.live, self.slots()
        if slots != self._slots:
            picked = self._slots[line.pointer] if line.begun and line.pointer is not None else None
            line.pointer, line.raised = slots.index(picked) if picked and picked in slots else None, []
        self._slots, view = slots, live.table
        if view.open and not line.begun:
            good = (*view.hand,) if view.giving else (*view.open.playable, *live.buttons)
            mine = live.awaited[:1] == (view.seat,)
            line.pointer = next((place for place, slot in enumerate(slots) if mine and slot in good), None)

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except MaoError as refusal:
            self.message = str(refusal)

    def _enter(self) -> None:
        text, view = self.line.field.text.strip(), self.view
        if text.startswith("/") or text.lower() in ("help", "?"):
            words = self.table.read(None, text if text[0] == "/" else "/help").words
            self.line.clear()
            self.open(self._command(words))
        elif view.over:
            self.finish()
        elif self.keyboard.seat is None or self._claimed(text) is not None:
            self._take_seat(text)
        elif text or self.line.chosen:
            self.submit(self._move())
        elif view.dealing and self.keyboard.seat == view.dealer:
            self._look()
        else:
            first = "" if self.keyboard.showing else ", once Tab has shown your hand"
            raise Refused(f"Type a card such as 7h, or draw. The arrows pick a card too{first}.")

    def _claimed(self, text: str) -> int | None:
        # Only an open game points at a card by itself. Elsewhere, these words go with the card.
        picked = self.line.chosen and not self.view.open
        return None if picked or text.startswith("/") else self.keyboard.claimed(text)

    def _take_seat(self, text: str) -> None:
        if not text:
            self._take_over()
            return
        # Whatever was typed may be a card, so it isn't left for the next player to read.
        self.line.clear()
        name, _, rest = text.partition(":")
        self.keyboard.take(self.keyboard.named(name))
        if rest.strip():
            self.line.field.insert(rest.strip())
            self._enter()

    def _take_over(self) -> None:
        """Space: the player that the table is waiting for takes their seat and picks up."""
        live, keyboard = self.live, self.keyboard
        if live.table.over:
            self.finish()
        elif keyboard.seat is None and live.open_to_interruption:
            for seat in live.people:
                if (question := self.table.view(seat).question) and question.otherwise:
                    self.table.submit(seat, question.otherwise, live.seen)
        elif (
            live.awaited and keyboard.seat in (None, live.awaited[0]) and not keyboard.hand_is_up(live.table)
        ):
            keyboard.take(live.awaited[0])
            self._look()
        elif keyboard.seat is None or (live.table.open and not keyboard.showing):
            self._look()

    def _look(self) -> None:
        if self.keyboard.seat is None:
            self.keyboard.named("")
        elif self.keyboard.hand_is_up(self.view):
            self.keyboard.showing = False
            self._refresh()
        else:
            typed = self.line.field.text
            self.submit(Move(Verb.LOOK))
            if not self.line.field.text:
                self.line.field.insert(typed)
            if question := self.live.question:
                self.open(self._ask(question))

    def _move(self) -> Move:
        seat = self.keyboard.seat
        picked = self.line.picked(self.slots(), giving=seat in self.view.giving)
        return self.table.read(seat, self.line.field.text.strip(), picked)

    def _ask(self, question: Question) -> Flow[None]:
        labels, moves = zip(*question.answers, strict=True)
        chosen: int = yield Dialog(Choose(question.title, [], labels, escape=len(labels)))
        if move := [*moves, question.otherwise][chosen]:
            self._attempt(lambda: self.submit(move))

    def _command(self, words: str) -> Flow[Any]:
        name, _, rest = words.partition(" ")
        seat = self.keyboard.seat if self.keyboard.shared else self.table.lone_player
        if name == "quit":
            raise Quit
        if name == "notes" and seat is None:
            self.message = "A notebook is private. Take your seat, then type /notes."
        elif name == "notes" and seat is not None:
            yield from self._aside(NotebookScreen(self.table.notebook(seat), rest))
        elif name in ("help", "pause"):
            yield from self._aside(HelpScreen() if name == "help" else PauseScreen(self.preferences))
        else:
            self.keyboard.release()
            try:
                self.show((yield from self.table.command(name)))
            except Refused as refusal:
                self.message = str(refusal)

    def _aside(self, screen: Screen) -> Flow[None]:
        self.keyboard.release()
        yield screen
        self.table.resume()
        self._refresh()
