"""Turns keys, clicks and passing time into moves."""

from collections.abc import Callable, Sequence
from typing import Any

from mao import events as e
from mao.console.canvas import Canvas
from mao.console.dialogs import SCROLLS
from mao.console.panes.hand import Slot
from mao.console.panes.log import Log
from mao.console.screen import Quit, Screen
from mao.console.table import calls, pace, questions
from mao.console.table.asides import HelpScreen, NotebookScreen, PauseScreen
from mao.console.table.guidance import Guidance, guidance
from mao.console.table.keyboard import Keyboard
from mao.console.table.line import CALL, DRAW, PASS, Line, preview
from mao.console.table.picture import draw_table, seconds_left
from mao.errors import ChoiceNeeded, MaoError, Refused
from mao.evening.commands import table_command
from mao.evening.host import Host
from mao.evening.prompts import Flow
from mao.home import Preferences
from mao.moves import Move, Verb
from mao.view import View


class TableScreen(Screen):
    def __init__(self, host: Host, preferences: Preferences) -> None:
        self.host = host
        self.preferences = preferences
        self.heading = f"Hand {host.match.hands_dealt}"
        self.keyboard = Keyboard(host)
        self.line = Line()
        self.field = self.line.field
        self.log = Log(host.match.game.title)
        self.pace = pace.Pace()
        self.message = ""
        self._call = calls.usual_call(host.match.rules)
        self._slots: list[Slot] = []
        self._refresh()

    # What is drawn

    @property
    def view(self) -> View:
        return self.host.match.view_from(self.keyboard.seat if self.keyboard.showing else None)

    def draw(self, canvas: Canvas) -> None:
        draw_table(canvas, self)

    def draw_log(self, canvas: Canvas, top: int, height: int) -> None:
        self.log.draw(canvas, top, height, self.view)

    def guidance(self) -> Guidance:
        return guidance(self.keyboard, self.view, self._call, stuck=self.pace.since_move > pace.STUCK)

    def slots(self) -> list[Slot]:
        view = self.view
        if not self.keyboard.hand_is_up(view):
            return []
        if view.seat in view.giving:
            return [*view.hand]
        facts = view.open
        offered = {
            DRAW: not facts or facts.may_draw,
            PASS: facts.may_pass if facts else self.host.match.game.settings.play_after_drawing != "no",
            CALL: self.host.match.rules.left_to_players,
        }
        return [*view.hand, *(button for button, shown in offered.items() if shown)]

    def preview(self) -> str:
        text, names = self.line.field.text.strip(), self.host.match.names
        try:
            if text and (seat := self._claimed(text)) is not None:
                return f"take {names[seat]}'s seat"
            return preview(self._move(), names, secret=not self.view.open) if text or self.line.chosen else ""
        except Refused:
            return ""

    # What happens

    def key(self, key: str) -> None:
        self.pace.touched()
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
            self.open(self.command("help"))
        else:
            self.line.key(key, self.slots())

    def click_seat(self, seat: int) -> None:
        self.pace.touched()
        if self.keyboard.shared:
            self.line.clear()
            self._attempt(lambda: self.keyboard.take(seat))

    def click_slot(self, place: int) -> None:
        """One click picks, and a second plays."""
        self.pace.touched()
        if self.line.pointer == place and self.line.begun:
            self._attempt(self._enter)
        else:
            self.line.pointer, self.line.begun = place, True

    def tick(self, seconds: float) -> bool:
        view = self.host.match.view_from(None)
        before = self._moment(view)
        mid_move = self.line.begun or (self.keyboard.shared and self.keyboard.seat is not None)
        stopped = view.dealing or view.point_of_order or view.over or bool(self.host.interrupters())
        waiting = self.pace.tick(seconds, mid_move=mid_move, clock_runs=not stopped)
        if not (view.over or waiting) and self.move_by_itself(view):
            return True
        return before != self._moment(view)

    def _moment(self, view: View) -> object:
        """All that the picture takes from the passing of time."""
        since = self.pace.since_move
        return seconds_left(self, view), min(since, pace.FLIGHT), since > pace.STUCK

    def move_by_itself(self, view: View) -> bool:
        """A bot's move, the clock, or a question that can't wait."""
        host, time_is_up = self.host, seconds_left(self, view) == 0
        beat = pace.BEAT_TO_ACCUSE if host.match.rules.left_to_players and not view.dealing else pace.BEAT
        if not self.keyboard.shared and not self.line.begun and self._ask_unprompted(view):
            return True
        if self.pace.since_move < beat and not time_is_up:
            return False
        if bot := host.bot_move():
            self.show(host.play(*bot))
        elif time_is_up or (view.clock is None and self.pace.since_move > pace.DITHER and host.is_stalled()):
            self.show(host.wait())
            if self.pace.unattended_timeouts >= len(view.playing) and not host.match.between_hands:
                self.pace.unattended_timeouts = 0
                self.open(
                    self._aside(PauseScreen(self.preferences, "Nobody has touched a key for a whole round."))
                )
        else:
            return False
        return True

    def submit(self, move: Move) -> None:
        """The seated player's move. Raises `Refused`."""
        seat = self.keyboard.seat
        if move.verb is Verb.WAIT and self.keyboard.shared:
            raise Refused("With the keyboard shared, the clock runs by itself.")
        try:
            events = self.host.play(seat, move)
        except ChoiceNeeded as need:
            self.open(self._ask(questions.which_choice(f"Name {need.thing}", need.options, move)))
            return
        self.line.clear()
        if move.verb is Verb.LOOK:
            self.keyboard.showing = not self.keyboard.shared or not any(
                isinstance(x, e.Penalised) for x in events
            )
        elif not (self.view.open and self.keyboard.awaited(self.view) == seat):
            self.keyboard.release()
        self.show(events)

    def show(self, events: Sequence[e.Event]) -> None:
        self.pace.heard(events)
        if self.view.open and any(isinstance(event, e.TimeRanOut) for event in events):
            self.line.clear()
            self.keyboard.release()
        self.wants_bell = any(isinstance(event, e.Penalised) for event in events)
        self._refresh()

    def _refresh(self) -> None:
        """If the hand has changed, what was picked may have moved. In an open game, point at a good start."""
        line, view, slots = self.line, self.view, self.slots()
        if slots != self._slots:
            picked = self._slots[line.pointer] if line.begun and line.pointer is not None else None
            line.pointer, line.raised = slots.index(picked) if picked and picked in slots else None, []
        self._slots = slots
        if view.open and not line.begun:
            mine = self.keyboard.awaited(view) == view.seat
            good = [
                place
                for place, slot in enumerate(slots)
                if isinstance(slot, str) or slot in view.open.playable
            ]
            line.pointer = None if not (mine and slots) else 0 if view.giving else next(iter(good), None)

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except MaoError as refusal:
            self.message = str(refusal)

    def _enter(self) -> None:
        text = self.line.field.text.strip()
        if text.startswith("/") or text.lower() in ("help", "?"):
            words = self.host.match.read(None, text if text[0] == "/" else "/help").words
            self.line.clear()
            self.open(self.command(words))
        elif self.host.match.between_hands:
            self.finish()
        elif self.keyboard.seat is None or self._claimed(text) is not None:
            self._take_seat(text)
        elif self.line.picked(self.slots(), giving=False) == CALL.lower() and not text:
            self.open(self._ask(questions.whom_to_call(self.view, self.keyboard.seat)))
        elif text or self.line.chosen:
            self.submit(self._move())
        elif self.view.dealing and self.keyboard.seat == self.view.dealer:
            self._look()
        else:
            first = "" if self.keyboard.showing else ", once Tab has shown your hand"
            raise Refused(f"Type a card such as 7h, or draw. The arrows pick a card too{first}.")

    def _claimed(self, text: str) -> int | None:
        # Only an open game points at a card by itself. Elsewhere, these words go with the card.
        picked = self.line.chosen and not self.view.open
        if picked or text.startswith("/") or self._is_the_call_key(text):
            return None
        return self.keyboard.claimed(text)

    def _is_the_call_key(self, text: str) -> bool:
        return bool(self._call) and self.keyboard.seat is not None and text.lower() == calls.KEY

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
        view = self.view
        awaited = self.keyboard.awaited(view)
        if view.over:
            self.finish()
        elif self.keyboard.seat is None and self.host.interrupters():
            for seat in self.host.interrupters():
                self.host.play(seat, Move(Verb.PASS))
        elif (
            awaited is not None
            and self.keyboard.seat in (None, awaited)
            and not self.keyboard.hand_is_up(view)
        ):
            self.keyboard.take(awaited)
            self._look()
        elif self.keyboard.seat is None or (view.open and not self.keyboard.showing):
            self._look()

    def _look(self) -> None:
        view, seat = self.view, self.keyboard.seat
        if seat is None:
            self.keyboard.named("")
        elif self.keyboard.hand_is_up(view):
            self.keyboard.showing = False
            self._refresh()
        elif view.dealing and seat == view.dealer and self.host.match.game.settings.direction == "dealer":
            self.open(self._ask(questions.which_direction()))
        else:
            typed = self.line.field.text
            self.submit(Move(Verb.LOOK))
            self.line.field.insert(typed)
            self._ask_unprompted(self.view)

    def _move(self) -> Move:
        """What was typed, with what was picked if the typing is only speech."""
        match, seat, view = self.host.match, self.keyboard.seat, self.view
        text = self.line.field.text.strip()
        picked = self.line.picked(self.slots(), giving=seat in view.giving)
        says_the_call = self._is_the_call_key(text)
        move = match.read(seat, text) if text and not says_the_call else Move(Verb.SAY)
        if picked and move.verb is Verb.SAY and not text.startswith('"'):
            move = match.read(seat, picked)._replace(words=move.words)
            says_the_call = says_the_call or calls.is_a_catchword(match.rules, move.words)
        return (
            calls.with_the_call(self.host, seat, move, self._call)
            if says_the_call and seat is not None
            else move
        )

    def _ask_unprompted(self, view: View) -> bool:
        seat = self.keyboard.seat
        if view.naming and seat == view.dealer and not view.point_of_order:
            self.open(self._ask(questions.which_opening_suit()))
        elif seat is not None and seat in self.host.interrupters():
            self.open(self._ask(questions.whether_to_interrupt(self.host, seat)))
        return self.opening is not None

    def _ask(self, question: questions.Question) -> Flow[None]:
        if move := (yield from question):
            self._attempt(lambda: self.submit(move))

    def command(self, words: str) -> Flow[Any]:
        name, _, rest = words.partition(" ")
        seat = self.keyboard.seat if self.keyboard.shared else self.host.lone_human
        if name == "quit":
            raise Quit
        if name == "notes" and seat is None:
            self.message = "A notebook is private. Take your seat, then type /notes."
        elif name == "notes" and seat is not None:
            yield from self._aside(NotebookScreen(self.host, seat, rest))
        elif name in ("help", "pause"):
            yield from self._aside(HelpScreen() if name == "help" else PauseScreen(self.preferences))
        else:
            self.keyboard.release()
            try:
                self.show((yield from table_command(self.host, name)))
            except Refused as refusal:
                self.message = str(refusal)

    def _aside(self, screen: Screen) -> Flow[None]:
        self.keyboard.release()
        yield screen
        self.pace.since_move = pace.FLIGHT
        self._refresh()
