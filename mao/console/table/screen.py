"""The table on the screen: what is drawn, what passing time does to it, and the commands."""

from collections.abc import Callable
from functools import partial

from mao.console import style
from mao.console.canvas import Area, Canvas
from mao.console.panes.hand import Button, Fan
from mao.console.panes.log import Log
from mao.console.panes.text import SCROLLS
from mao.console.panes.trophy import CONFETTI_SECONDS, draw_confetti
from mao.console.panes.verdict import Notice, penalty_notice
from mao.console.table.controls import Controls
from mao.console.table.guidance import Guidance, guidance
from mao.console.table.keyboard import cards_are_down
from mao.console.table.line import preview
from mao.console.table.picture import FLIGHT, Clicks, Desk, Picture
from mao.core import events as e
from mao.core.moves import Move, Verb
from mao.errors import Refused
from mao.evening.commands import command_in, run_command
from mao.evening.live import LiveTable, LiveView, pace
from mao.evening.live.questions import Question
from mao.evening.prompts import Flow, Pause
from mao.match.narration import last_move
from mao.saves.preferences import Preferences

_ARROWS = ("left", "right", "up", "down")
# In seconds: how long a penalty stays up, whatever follows it; and the time that the table has to look back.
_PENALTY_STAYS, _LOOKING_BACK = 5.0, 1.2
_LOOK_BACK = Notice(style.CHOSEN, ["LOOK BACK, EVERYONE"]), Guidance("THE HAND IS HIDDEN", "", "", "")


class TableScreen(Controls):
    """The screen on which a hand is played."""

    def __init__(self, table: LiveTable, preferences: Preferences) -> None:
        super().__init__(table)
        self.preferences = preferences
        self.title = self.live.title
        self.heading = f"{'Round' if self.view.open else 'Hand'} {self.view.number}"
        self.log, self._revisions = Log(table.lone_player), table.revisions
        self._events_seen = self._events_settled = len(self.view.events)
        # The latest run of penalties, and for how long the last of them has been up.
        self._penalties: list[e.Penalised] = []
        self._penalty_age = 0.0
        # The table as it was while the others were looking away. It stays so until they have had time to look back.
        self._before: LiveView | None = None
        self._looking_back = 0.0
        self._asked: Question | None = None
        self._drawn: LiveView | None = None
        # How long a penalty card has been flying to its seat, and the winner's confetti falling.
        self._flight, self._confetti = FLIGHT, CONFETTI_SECONDS
        self.refresh()

    # What is drawn

    def draw(self, canvas: Canvas) -> None:
        self.refresh()
        self._drawn = self.live
        self.seen = self._drawn.seen
        if self.keyboard.hides_hands and self.keyboard.hand_is_up():
            self._before, self._looking_back = self.keyboard.public, 0.0
        live = (self._frozen or self._drawn)._replace(title=self.title)
        notice, told = _LOOK_BACK if self._frozen else (self._notice(), self.guidance())
        clicks = Clicks(
            seat=lambda seat: self.attempt(partial(self.click_seat, seat)),
            stock=lambda: self.attempt(self.click_stock),
            face_down_hand=lambda: self.key("tab"),
            offer=lambda place: self.attempt(lambda: self.line.complete(self.completions(), place)),
        )
        held = self._fan(live) if self.line.slots and not live.hands else None
        offers = [each.phrase for each in self.completions()]
        desk = Desk(told, self.keyboard.seat, held, self.line.field, self.preview(), self.message, offers)
        face_up = {seat: self._fan(self.table.view(seat)) for seat in live.table.playing if live.hands}
        picture = Picture(canvas, live, clicks)
        drawn, room = picture.draw(self.heading, desk, face_up, notice, timer=self.preferences.timer)
        self.draw_log(canvas, room)
        if self.preferences.motion and self._flight < FLIGHT:
            picture.draw_cards_in_flight(drawn, self._flight / FLIGHT)
        if self.preferences.motion and self._confetti < CONFETTI_SECONDS and live.table.over:
            draw_confetti(canvas, picture.table, self._confetti)

    def draw_log(self, canvas: Canvas, area: Area) -> None:
        self.log.draw(canvas, area, self._frozen.table if self._frozen else self.view, self.title)

    @property
    def _frozen(self) -> LiveView | None:
        """The table as it was before a move that was made in private, while the others are looking back."""
        return None if self.keyboard.hand_is_up() else self._before

    def _notice(self) -> Notice | None:
        """Choose what goes beside the last move: the latest penalties, and any call to look away."""
        keyboard, view = self.keyboard, self.view
        penalties = [event for event in last_move(view.events) if isinstance(event, e.Penalised)]
        if self._penalty_age < _PENALTY_STAYS and self._penalties:
            penalties = self._penalties
        notice = penalty_notice(penalties, view.names) if penalties else None
        if keyboard.hides_hands and keyboard.hand_is_up() and keyboard.shown is not None:
            look_away = f"LOOK AWAY, EVERYONE BUT {view.names[keyboard.shown].upper()}"
            return Notice(style.BANNER, [*(notice.lines if notice else ()), look_away])
        return notice

    def guidance(self) -> Guidance:
        return guidance(self.keyboard, self.live, tab_completes=bool(self.completions()))

    def preview(self) -> str:
        """Describe how the line will be read, but never whether the move is right."""
        line, view = self.line, self.view
        if line.button is Verb.SAY:
            return f"Enter: {'do not ' if line.says_mau else ''}say {self.live.mau} with your next move"
        if not (line.field.text.strip() or line.chosen or line.says_mau):
            return ""
        try:
            if (address := self.address()) and not address.rest:
                invites = self.keyboard.hides_hands and not (cards_are_down(view) or self.completions())
                return (
                    f"take {view.names[address.seat]}'s seat{' · Tab shows the hand too' if invites else ''}"
                )
            seat, move = self.intended()
        except Refused:
            return ""
        whose = f"{view.names[seat]}: " if address else ""
        return whose + preview(move, view.names, secret=not (view.open or self.live.aloud))

    def _fan(self, live: LiveView) -> Fan:
        view, seat = live.table, live.table.seat or 0
        mine = seat == self.keyboard.seat
        slots = self.slots_of(live) if seat in live.at_the_keyboard and not view.over else [*view.hand]
        marked = [*view.open.playable] if view.open and not view.giving and seat in live.people else []
        said = [Button(Verb.SAY, live.mau)] if mine and self.line.says_mau else []
        chosen = self.line.chosen if mine else ()
        return Fan(slots, partial(self._click_slot, seat), chosen, [*marked, *said], live.fresh)

    def _click_slot(self, seat: int, place: int) -> None:
        if self.live.hands:
            self.attempt(partial(self.click_face_up, seat, place, self.keyboard.idle))
        else:
            self.attempt(partial(self.click_held, place))

    # What happens

    def key(self, key: str) -> None:
        self.attempt(partial(self._press, key))

    def attempt(self, action: Callable[[], object]) -> None:
        if self._frozen:
            self._before = None  # Whoever is at the keyboard has looked back.
        super().attempt(action)

    def _press(self, key: str) -> None:
        text = self.line.field.text.strip()
        if self.keyboard.drawer is not None:
            self.keyboard.hide()
            if key in ("enter", "tab", " ", *_ARROWS):
                return
        if key in SCROLLS and key not in _ARROWS:
            self.log.back -= SCROLLS[key] // 3
        elif key == "f1" or (key == "enter" and text.lower() in ("help", "?")):
            self._run("help")
        elif key == "enter" and text.startswith("/"):
            self._run(self.table.read(None, text).words)
        elif key == "enter":
            self.enter()
        elif key == "+" and text.isdecimal() and self.live.aloud and self.live.hands:
            # No words can follow, so it draws at once, as a click does.
            self.line.key(key)
            self.enter()
        elif key == "tab":
            self.tab()
        elif key == " " and not text:
            self.space()
        elif key == "escape":
            self.line.clear()
            self.keyboard.release()
        elif key in _ARROWS:
            self.arrow(key)
        else:
            self.line.key(key)

    def hide(self) -> None:
        self.line.clear()
        self.message = ""
        self.keyboard.release()
        self.table.resume()

    def tick(self, seconds: float) -> bool:
        keyboard, moving = self.keyboard, self._flight < FLIGHT or self._confetti < CONFETTI_SECONDS
        self._flight += seconds
        self._confetti += seconds
        if keyboard.tick(seconds):
            # A refusal may name a card.
            self.message = ""
        if self._frozen:
            self._looking_back += seconds
            self._before = self._before if self._looking_back < _LOOKING_BACK else None
            return self._before is None
        moving |= self._penalty_age < _PENALTY_STAYS <= self._penalty_age + seconds
        self._penalty_age += seconds
        if self._opens_a_question():
            return True
        self.table.tick(seconds, mid_move=self.line.begun or keyboard.taken is not None)
        self.refresh()
        if keyboard.drawer is None and (question := self.table.question()):
            self.open(self.put_to_the_table(question))
        elif self.table.is_unattended:
            self.open(
                self.put_to_the_table(iter(Pause("Paused", ["Nobody has touched a key for a whole round."])))
            )
        return moving or self._drawn != self.live

    def refresh(self) -> None:
        """React to new events in the log, which also come from bots and phones: ring, animate or free the seat."""
        view = self.keyboard.catch_up().table
        if self.table.is_dealt_again:
            self.finish()
            return
        if self._revisions != self.table.revisions:
            self.log, self._revisions = Log(self.table.lone_player), self.table.revisions
            self._events_seen, self._penalties, self._before = self._events_settled, [], None
        news = () if self._frozen else view.events[self._events_seen :]
        self._events_seen += len(news)
        if not self.table.question(at_once=True):
            self._events_settled = self._events_seen
        if view.open and any(isinstance(event, e.TimeRanOut) for event in news):
            self.line.clear()
            self.keyboard.release()
        if penalties := [event for event in news if isinstance(event, e.Penalised)]:
            self.wants_bell, self._flight = True, 0.0
            unread = self._penalties if self._penalty_age < pace.READING_A_PENALTY else []
            self._penalties, self._penalty_age = [*unread, *penalties], 0.0
        if any(isinstance(event, e.TakenBack | e.Forgiven) for event in news):
            self._penalties = []
        if any(isinstance(event, e.HandOver) and event.winner is not None for event in news):
            self._confetti = 0.0
        super().refresh()

    def _opens_a_question(self) -> bool:
        """Open any new question for the seated player, and return whether one was opened.

        It opens only once, and only where there is no hand to hide. Tab asks it again.
        """
        seat = self.keyboard.seat
        question = None if self.keyboard.hides_hands else self.live.question
        if seat is None or self.line.begun or question == self._asked:
            return False
        self._asked = question
        if question:
            self.open(self.ask(seat, question))
        return bool(question)

    # Commands

    def submit(self, seat: int, move: Move) -> None:
        if move.verb is Verb.COMMAND:
            self.keyboard.take(seat)
            self._run(move.words)
        else:
            super().submit(seat, move)

    def _run(self, words: str) -> None:
        command_in(words)  # A mistyped one stays on the line, to be put right.
        self.line.clear()
        # A seat that only has the keyboard because of its turn is not the one that typed a command.
        seat = self.table.lone_player if self.keyboard.taken is None else self.keyboard.taken
        self.open(self.put_to_the_table(self.table.following(self.command(words, seat))))

    def command(self, line: str, seat: int | None) -> Flow[None]:
        """Carry out a command at this table. Raises `Refused`."""
        return run_command(self.table.host, line, seat)
