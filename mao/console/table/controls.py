"""Turns keys and clicks into moves at the live table."""

from collections.abc import Callable
from contextlib import suppress

from mao.console.panes.hand import Button, Slot
from mao.console.screen import Screen, ScreenFlow
from mao.console.table.keyboard import Keyboard
from mao.console.table.line import Line
from mao.console.table.overlays import QuestionDialog
from mao.core import events as e
from mao.core.moves import Move, Verb
from mao.errors import MaoError, Refused
from mao.evening.commands import offered
from mao.evening.live import LiveTable, LiveView
from mao.evening.live.addressing import Address, address_of
from mao.evening.live.mau_key import KEY
from mao.evening.live.phrases import Completion, completions
from mao.evening.live.questions import Incomplete, NeedsAgreement, NeedsAnswer, Question, TooLate
from mao.evening.prompts import Flow
from mao.match.view import View

# A second click this soon is half of a double click, and the card under the mouse is now another.
_DOUBLE_CLICK = 0.4


class Controls(Screen):
    """The input handling of the table screen. `TableScreen` adds the drawing and the commands."""

    def __init__(self, table: LiveTable) -> None:
        self.table = table
        self.keyboard = Keyboard(table)
        self.line = Line()
        self.field = self.line.field
        self.message = ""
        # The table as it was last drawn. A move made on an older one is refused.
        self.seen = self.live.seen
        self._last_click: tuple[int, int] | None = None

    @property
    def live(self) -> LiveView:
        """The table as the seat whose hand may be shown sees it, or else as an onlooker does."""
        return self.table.view(self.keyboard.shown)

    @property
    def view(self) -> View:
        """The table as everyone sees it."""
        return self.keyboard.public.table

    def slots_of(self, live: LiveView) -> list[Slot]:
        """List what a seat can pick: its cards, and then its buttons."""
        buttons = [Button(verb, verb.capitalize()) for verb in live.buttons]
        if live.mau and live.table.seat == self.keyboard.seat and live.table.seat not in live.table.giving:
            buttons.append(Button(Verb.SAY, live.mau))
        return [*live.table.hand, *(buttons if self.keyboard.drawer is None else [])]

    def refresh(self) -> None:
        """Bring the line up to date with the hand. In an open game, point at a good start."""
        self.keyboard.catch_up()
        line, live = self.line, self.live
        line.offer(self.slots_of(live) if self.keyboard.hand_is_up() else [])
        view = live.table
        if view.open and not line.begun:
            good = view.hand if view.giving else view.open.playable
            wanted = (slot in good or isinstance(slot, Button) for slot in line.slots)
            first = next((place for place, fits in enumerate(wanted) if fits), None)
            line.pointer = first if live.awaited[:1] == (view.seat,) else None

    def attempt(self, action: Callable[[], object]) -> None:
        """Run the action for a key or a click, and show any refusal as the message."""
        self.table.touch()
        self.message, self.keyboard.idle = "", 0.0
        try:
            action()
        except MaoError as refusal:
            self.message = str(refusal)
        self.refresh()

    # Reading the line

    def address(self) -> Address | None:
        """Return the seat that the line starts with, and the rest, if it names one. Raises `Refused`."""
        text, seat = self.line.field.text, self.keyboard.seat
        # Words typed with a card that has been picked go with it. Only an open game points at one by itself.
        if not text.strip() or (self.line.chosen and not self.view.open):
            return None
        return address_of(self.table, text, seat)

    def intended(self) -> tuple[int, Move]:
        """Read the line as a seat and its move. Raises `Refused`."""
        line, address = self.line, self.address()
        seat, text = address or (self.keyboard.seat, line.field.text)
        if seat is None:
            raise Refused(self._how_to_sit())
        self.table.check_seat(seat)
        if address and seat != self.keyboard.seat:
            return seat, self.table.read(seat, text.strip())
        picked = line.picked(giving=seat in self.view.giving)
        return seat, self.table.read(seat, f"{text} {KEY if line.says_mau else ''}".strip(), picked)

    def completions(self) -> list[Completion]:
        """List what Tab could turn the line into."""
        line, live, text = self.line, self.live, self.line.field.text
        # With nothing typed, Tab hides a hand that is being held up, even if a card has been picked.
        is_bare = not text and (live.table.open or self.keyboard.hides_hands)
        if line.alternatives or line.field.cursor < len(text) or is_bare:
            return line.alternatives
        if live.aloud and self.keyboard.taken is not None and not (text or line.chosen):
            return [Completion(phrase, phrase) for phrase in live.heard]
        move = text
        with suppress(Refused):
            # Where Tab could mean either, a letter that starts a phrase must not show its namesake's hand.
            may_sit = text.strip().isdecimal() or (self.keyboard.seat is None and self.keyboard.hides_hands)
            if (address := self.address()) and (address.rest or may_sit):
                move = address.rest
        picked = line.picked(giving=False)
        commands = offered(self.table.host, self.table.lone_player) if move.startswith("/") else []
        cards = picked.cards if picked and move == text else ()
        return completions(text, move, cards, live.heard, [command.name for command in commands])

    def _how_to_sit(self) -> str:
        if (facts := self.view.open) and facts.turn not in self.live.at_the_keyboard:
            return f"It is {self.view.names[facts.turn]}'s turn. To speak or call, start with your number."
        if self.live.hands:
            return "Whose move is it? Start with your number, as in 2 7h, or click the card."
        return "Take your seat first: type your number, then Tab to see your hand."

    # Keys

    def enter(self) -> None:
        """Handle Enter: make the move.

        It is so easily pressed twice that it shows no hand, but for one that hid itself.
        """
        line, keyboard = self.line, self.keyboard
        address = self.address()
        if self.view.over:
            self.leave()
        elif address and not address.rest:
            self._sit_down()
        elif line.button is Verb.SAY:
            line.says_mau, line.pointer, line.begun = not line.says_mau, None, False
        elif keyboard.seat is None and not address and keyboard.hides_hands:
            # Whatever was typed may be a card, so it isn't left for the next player to read.
            line.clear()
            raise Refused(
                "Press Space or an arrow to see your hand." if self._awaited() else self._how_to_sit()
            )
        elif line.field.text.strip() or line.chosen or line.says_mau:
            self.submit(*self.intended())
        elif self.view.dealing and not keyboard.hides_hands:
            self.space()
        elif keyboard.seat is None:
            raise Refused(self._how_to_sit())
        elif keyboard.has_lapsed:
            self._look()
        else:
            first = "" if keyboard.hand_is_up() else ", once Tab has shown your hand"
            raise Refused(f"Type a card such as 7h, or draw. The arrows pick a card too{first}.")

    def tab(self) -> None:
        """Handle Tab: complete the line, or else show or hide the hand."""
        if found := self.completions():
            self.line.complete(found)
        elif self._sit_down():
            self._look()
        elif self.keyboard.hides_hands and self.keyboard.hand_is_up():
            self.keyboard.hide()
        else:
            self._look()

    def space(self) -> None:
        """Handle Space: seat the player that the table is waiting for, and pick up their hand."""
        live, keyboard, awaited = self.live, self.keyboard, self._awaited()
        if live.table.over:
            self.leave()
        elif keyboard.seat is None and live.open_to_interruption:
            for seat in live.at_the_keyboard:
                if (question := self.table.view(seat).question) and question.otherwise:
                    self.table.submit(seat, question.otherwise, live.seen)
        elif awaited and keyboard.seat in (None, awaited[0]):
            keyboard.take(awaited[0])
            self._look()
        elif keyboard.seat is None or live.table.open:
            self._look()

    def arrow(self, key: str) -> None:
        """Handle an arrow: pick a card. It picks the hand up first, for a child who has only the arrows and Enter."""
        text, live = self.line.field.text, self.live
        if not text and live.table.open and not self.keyboard.hand_is_up() and self._awaited():
            self.space()
            return
        if key in ("left", "right") and live.hands and text.isdecimal() and self._sit_down():
            self.refresh()
        if key != "up" or live.may_group or not live.table.open:
            self.line.key(key)

    def leave(self) -> None:
        """Go on from a hand that is over, unless its last move has yet to be asked about."""
        if question := self.table.question(at_once=True):
            self.open(self.put_to_the_table(question))
        else:
            self.finish()

    def _awaited(self) -> list[int]:
        return [seat for seat in self.live.awaited if seat in self.live.at_the_keyboard]

    def _sit_down(self) -> bool:
        """Take the seat that the line names, if it says nothing else, and return whether it did."""
        address = self.address()
        if not address or address.rest:
            return False
        self.line.clear()
        self.keyboard.take(address.seat)
        return True

    def _look(self) -> None:
        seat, view = self.keyboard.seat, self.view
        if seat is None:
            raise Refused(self._how_to_sit())
        if not self.keyboard.hand_is_up() or (view.dealing and seat == view.dealer):
            typed = self.line.field.text
            self.submit(seat, Move(Verb.LOOK))
            self.line.retype(typed)
        if question := self.live.question:
            self.open(self.ask(seat, question))

    # Clicks

    def click_seat(self, seat: int) -> None:
        if self.keyboard.shared:
            if self.keyboard.hides_hands:
                self.line.clear()
            self.keyboard.take(seat)

    def click_held(self, place: int) -> None:
        """Handle a click on the hand that is held up: one click picks, and a second plays."""
        again = self.line.pointer == place and self.line.begun
        self.line.pointer, self.line.begun = place, True
        if self.keyboard.drawer is not None:
            self.keyboard.hide()
        elif again or self.line.button is Verb.SAY:
            self.enter()

    def click_face_up(self, seat: int, place: int, since_touched: float) -> None:
        """Play a face-up card at one click, with any words that have been typed."""
        if self._last_click == (seat, place) and since_touched < _DOUBLE_CLICK:
            return
        self._last_click = seat, place
        line, keyboard = self.line, self.keyboard
        with suppress(Refused):
            if (address := self.address()) and address.seat == seat:
                line.retype(address.rest)
        keyboard.take(seat)
        self.refresh()
        line.pointer, line.begun = place, True
        try:
            self.enter()
        finally:
            keyboard.release()
            line.pointer, line.begun = None, bool(line.field.text)

    def click_stock(self) -> None:
        seat, draw = self.keyboard.seat, Move(Verb.DRAW)
        if seat is None:
            raise Refused("Take your seat first, to draw.")
        self.submit(seat, self.table.read(seat, self.line.field.text.strip(), draw))

    # Moves

    def submit(self, seat: int, move: Move) -> None:
        """Make a move, asking for whatever it lacks, and then keep or release the keyboard. Raises `Refused`."""
        try:
            events = self.table.submit(seat, move, self.seen)
        except Incomplete as incomplete:
            self.open(self.ask(seat, incomplete.question))
        except NeedsAnswer:
            self.line.clear()
            self.open(self._after_the_question(seat, move))
        except NeedsAgreement as call:
            self.line.clear()
            self.open(self.put_to_the_table(call.flow))
        except TooLate:
            self.line.clear()
            self.keyboard.release()
            raise
        else:
            self._after_the_move(seat, move, events)

    def _after_the_move(self, seat: int, move: Move, events: list[e.Event]) -> None:
        keyboard = self.keyboard
        was_looking, live = keyboard.looking and seat == keyboard.seat, keyboard.catch_up()
        self.seen = live.seen
        self.line.clear()
        if move.verb is Verb.LOOK and keyboard.hides_hands:
            keyboard.take(seat)
            keyboard.looking = not any(isinstance(event, e.Penalised) for event in events)
        elif not (was_looking and live.table.open and live.awaited[:1] == (seat,)):
            keyboard.release()
            if was_looking and any(isinstance(event, e.Drew) and event.cards for event in events):
                keyboard.drawer = seat

    def put_to_the_table(self, flow: Flow[object]) -> Flow[None]:
        """Run a flow with the seat free and the clock stopped."""
        self.keyboard.release()
        try:
            yield from flow
        except Refused as refusal:
            self.message = str(refusal)
        self.table.resume()

    def _after_the_question(self, seat: int, move: Move) -> Flow[None]:
        """Ask the table what it heard, and then make the move that has had to wait for that."""

        def make_it() -> None:
            if move.verb is not Verb.WAIT:
                self.table.check_it_stood()
            self.submit(seat, move)

        if question := self.table.question(at_once=True):
            yield from self.put_to_the_table(question)
        if not self.message:
            self.attempt(make_it)

    def ask(self, seat: int, question: Question) -> ScreenFlow[None]:
        """Show a question in a dialog, and make the move that answers it."""
        if move := (yield QuestionDialog(question, self.keyboard)):
            self.attempt(lambda: self.submit(seat, move))
