"""Takes moves and passing time, and gives each seat its view. It does no I/O, and is used from one thread."""

from collections import Counter
from contextlib import suppress

from mao.core import events as e
from mao.core.cards import Card
from mao.core.moves import Move, Verb, written
from mao.errors import ChoiceNeeded, Refused, Unreadable
from mao.evening.company import faces
from mao.evening.host import Host
from mao.evening.live import mau_key, pace, questions
from mao.evening.live.aloud import Ears
from mao.evening.live.phrases import heard_in
from mao.evening.live.questions import Incomplete, NeedsAgreement, NeedsAnswer, Question, TooLate
from mao.evening.live.thinking import Thinking
from mao.evening.live.view import LiveView, LogSoFar, Presence
from mao.evening.prompts import Flow, agree
from mao.match import Match
from mao.match.rulesheet import demanded_now
from mao.match.view import View
from mao.referee.accusations import is_for_the_table
from mao.referee.talk.point_of_order import way_out
from rules_dsl.words import SUITS

_Turn = e.Played | e.Drew | e.Passed
_TAKES_A_TURN = (Verb.PLAY, Verb.DRAW, Verb.PASS)
_STALE = "The table had just changed. Look again: that cost you nothing."


class LiveTable:
    """The hand in play, with its clock and bots. If it is not `timed`, time passes only on `wait`."""

    def __init__(self, host: Host, *, timed: bool = True) -> None:
        self.host, self._ears, self._log = host, Ears(host), host.match.log
        # How often the table's answers have replaced the end of the log that was shown.
        self.revisions = 0
        self._timed = timed
        self._pace, self._thinking = pace.Pace(), Thinking(host)
        self._mau = mau_key.usual_phrase(host.match.rules)
        self._open_to_calls = False
        self._turns_found: list[_Turn] = []
        self._events_searched = 0
        # Whom the clock has just fined, for as long as they may still be on the move that it cut short.
        self._cut_short: int | None = None
        # Whoever runs the phones keeps these up to date: who is on one, and who has started on a move there.
        self.on_phones: dict[int, Presence] = {}
        self.composing: set[int] = set()
        self._held_before = dict(enumerate(self._hands()))
        self._phrases = heard_in(host)
        self._winners = host.winners()

    @property
    def lone_player(self) -> int | None:
        """The seat of someone who has only bots for company."""
        return None if self.on_phones else self.host.lone_human

    @property
    def is_dealt_again(self) -> bool:
        """Whether the hand has started again with a guest in it, so that this table is out of date."""
        return self.host.match.log is not self._log

    @property
    def _match(self) -> Match:
        """The match as it is shown, which includes a move that is being held back."""
        return self._ears.held.match if self._ears.held else self.host.match

    # What front ends draw

    def view(self, seat: int | None = None) -> LiveView:
        """Return what a seat may know, or with no seat, what an onlooker may."""
        rules, view = self._match.rules, self._match.view_from(seat)
        stuck = view.point_of_order and (view.open or self._pace.since_move > pace.STUCK)
        turns, aloud = self._turns(), rules.settings.speech == "aloud"
        winners = [*(self._winners | {view.number: view.winner}).values()]
        return LiveView(
            table=view._replace(events=LogSoFar(self._match.log, len(view.events))),
            title=rules.game.title,
            seen=len(turns),
            people=self._people(view),
            on_phones=dict(self.on_phones),
            faces=faces(self.host, view),
            seconds_left=self._pace.seconds_left(view),
            clock_is_held=self._pace.is_held,
            hands=self._hands() if rules.settings.hands == "face-up" else (),
            fresh=() if seat is None else (*(Counter(view.hand) - Counter(self._held_before[seat])),),
            # A suit that is called aloud has to be reported. They are offered in every game, so as to be no clue.
            heard=(*dict.fromkeys((*(SUITS if aloud else ()), *self._phrases.phrases)),),
            added_rules=len(self.host.added.standing),
            plays=sum(isinstance(turn, e.Played) and turn.stood for turn in turns),
            seconds_played=int(self._pace.played),
            wins=tuple(map(winners.count, range(len(view.names)))),
            awaited=self._awaited(view),
            open_to_interruption=bool(self._interrupters()),
            open_to_calls=self._open_to_calls and not view.win_is_open,
            thinking=self._thinking.is_felt,
            buttons=self._buttons(view),
            question=self._question(view),
            may_accuse=rules.left_to_players,
            may_group=bool(view.open and rules.grouping),
            may_jump_in=bool(view.open and rules.jumping_in),
            mau=mau_key.label(self._match, view, self._mau),
            way_out=way_out(self._match.current.judging) if stuck else "",
            trouble=self.host.trouble,
            aloud=aloud,
        )

    def demand(self, seat: int | None = None) -> str:
        """Describe what may be played now, in an open game. It takes some working out, so it is not in every view."""
        return demanded_now(self._match, seat)

    # What people do

    def read(self, seat: int | None, text: str, picked: Move | None = None) -> Move:
        """Parse typed text as a move; or, if it is only speech, add it to the `picked` move. Raises `Refused`."""
        if seat is None:
            return self._match.read(seat, text)
        text, says_mau = mau_key.taken_off(text) if self._mau else (text, False)
        move = Move(Verb.SAY) if not text and (picked or says_mau) else self._match.read(seat, text)
        if move.verb is Verb.SAY and (play := self._card_spelled_out(seat, text)):
            if not self._match.rules.secret:
                move = play
            elif not picked:
                typed = written(play, self._match.names)
                raise Unreadable(f'Did you mean {typed}? To say it instead, start with a quote: "')
        if picked and move.verb is Verb.SAY and not text.startswith('"'):
            move = picked._replace(words=move.words)
            says_mau = says_mau or mau_key.is_a_catchword(self._match.rules, move.words)
        return mau_key.with_the_phrase(self._match, seat, move, self._mau) if says_mau else move

    def _card_spelled_out(self, seat: int, text: str) -> Move | None:
        """Read `seven of hearts` as a play, if this seat holds that card and doesn't owe its name."""
        if text.startswith(('"', "“", "”", "*")):
            return None
        with suppress(Refused):
            play = self._match.read(seat, f"play {text}")
            if play.cards and play.cards[0] in self._hands()[seat] and not self.is_speech(seat, text):
                return play
        return None

    def is_speech(self, seat: int, text: str) -> bool:
        """Whether this seat could mean a stray letter or digit as something to say."""
        return (bool(self._mau) and text.lower() == mau_key.KEY) or self._match.current.is_due(seat, text)

    def seat_of(self, name: str) -> int:
        """Return the seat with this name. Raises `Refused` if there is none."""
        return self._match.seat_of(name)

    def check_seat(self, seat: int) -> None:
        """Raise `Refused` unless a person at the keyboard may play this seat."""
        if seat in self.host.bots or seat not in self._match.standing.seats:
            why = "is a bot" if seat in self.host.bots else "is out of the match"
            raise Refused(f"{self._match.names[seat]} {why}. Take your own seat.")
        if seat in self.on_phones:
            raise Refused(f"{self._match.names[seat]} is on a phone. /phones can change that.")

    def submit(self, seat: int | None, move: Move, seen: int) -> list[e.Event]:
        """Have a move judged, and return its events.

        `seen` is from the view that the player had. Raises `Refused`, or `Incomplete`, at no cost to the player.
        """
        is_a_wait = move.verb is Verb.WAIT
        if is_a_wait and self._timed and self.lone_player is None:
            raise Refused("With several people playing, the clock runs by itself.")
        if self._ears.held or (is_a_wait and self._ears.must_ask(time_is_up=True)):
            raise NeedsAnswer("The table has a question to answer first. That cost you nothing.")
        if is_a_wait:
            return self._wait()
        if move.verb is not Verb.LOOK and self._is_stale(seat, seen):
            raise Refused(_STALE)
        if seat is not None and seat == self._cut_short and move.verb in _TAKES_A_TURN:
            self._cut_short = None
            raise TooLate("The clock ran out first. That move cost you nothing more.")
        match = self._match
        is_a_call = move.verb is Verb.ACCUSE and not match.between_hands
        if is_a_call and seat is not None and is_for_the_table(match.current.judging, seat, move.target):
            raise NeedsAgreement(self._put_call_to_vote(seat, move))
        return self._judge(seat, move)

    def _put_call_to_vote(self, seat: int, call: Move) -> Flow[list[e.Event]]:
        """Ask the table whether a call is right, and make it if they agree."""
        assert call.target is not None
        caller, accused = self._match.names[seat], self._match.names[call.target]
        about = ["Only people can judge this rule, and its author isn't here, so the table decides."]
        if (yield from agree(f"{caller} calls {accused}. Is that right?", about)):
            return self._judge(seat, call)
        self.host.announce(f"The table turns down {caller}'s call on {accused}.")
        return self._match.log[-1:]

    def _judge(self, seat: int | None, move: Move) -> list[e.Event]:
        """Play a move, and return its events. A refusal becomes `Incomplete` if a question could mend it."""
        held = self._hands()
        try:
            events = self._record_events(self._ears.play(seat, move))
        except Refused as refusal:
            question = self._completing_question(seat, move, refusal)
            raise (Incomplete(refusal, question) if question else refusal) from None
        if move.verb is not Verb.LOOK or len(events) > 1:
            self._open_to_calls = False
        if seat is not None and move.verb in _TAKES_A_TURN:
            self._held_before[seat] = held[seat]
        return events

    def following(self, flow: Flow[object]) -> Flow[list[e.Event]]:
        """Run a flow that may change the hand, such as a command, and return the events that it added."""
        told = len(self._log)
        if self._ears.held:
            yield from self._ask()
        yield from flow
        return self._record_events(self._log[told:])

    def question(self, *, at_once: bool = False) -> Flow[list[e.Event]] | None:
        """Return the flow that asks what was said aloud, if there is a question and it has had its beat."""
        is_due = at_once or (self._pace.since_move >= pace.SPEAKING and not self._pace.awaits_typing)
        return self._ask() if self._ears.has_questions and is_due else None

    def _ask(self) -> Flow[list[e.Event]]:
        told = len(self._log)
        try:
            yield from self._ears.ask(self._phrases.unquoted_first)
        finally:
            self._turns_found, self._events_searched = [], 0
            self.revisions += 1
        return self._record_events(self._log[told:])

    def ask_soon(self) -> None:
        """Cut the beat before a question short, since another move is waiting."""
        self._pace.since_move = max(self._pace.since_move, pace.SPEAKING)

    def check_it_stood(self) -> None:
        """Raise `Refused`, for a move that has waited, if the one that it was to follow has been sent back."""
        if not all(turn.stood for turn in self._turns()[-1:]):
            raise Refused(_STALE)

    def touch(self) -> None:
        """Note that somebody is there, having pressed a key or tapped a phone."""
        self._pace.touched()

    def note_silence(self, seconds: float) -> None:
        """Note the longest that a phone has gone unheard. Time isn't up until each has been heard since."""
        self._pace.note_silence(seconds)

    def resume(self) -> None:
        """Restart the bots' wait after a pause, to give people a moment to look at the table."""
        self._pace.since_move = self._pace.unattended_timeouts = 0

    @property
    def is_unattended(self) -> bool:
        """Whether the clock has gone all round the table since anybody touched a key."""
        match = self._match
        return self._pace.unattended_timeouts >= len(match.standing.seats) and not match.between_hands

    # What time does

    def tick(self, seconds: float, *, mid_move: bool = False) -> list[e.Event]:
        """Let time pass for the bots, the clock and an open win, and return the events that follow.

        `mid_move` is whether somebody has started on a line.
        """
        if warning := self._warning():
            return warning
        view = self._match.view_from(None)
        stopped = view.dealing or view.point_of_order or view.over or bool(self._interrupters())
        thinking = self._thinking.tick(seconds)
        clock_runs = not (stopped or self._thinking.is_felt or Presence.AWAY in self.on_phones.values())
        self._pace.tick(seconds, mid_move=mid_move or bool(self.composing), clock_runs=clock_runs)
        if not (mid_move or self._cut_short in self.composing or self._pace.since_time_out < pace.REACTION):
            self._cut_short = None
        is_still = thinking or self._pace.awaits_typing or view.over or self._ears.has_questions
        return [] if is_still else self._record_events(self._by_itself(view))

    def run_on(self) -> list[e.Event]:
        """Take the next step that needs no person, at an untimed table, and return its events, if there is one."""
        if self._open_to_calls or self._match.between_hands or self._ears.has_questions:
            return []
        if warning := self._warning():
            return warning
        people = self._people(self._match.view_from(None))
        if bot := self.host.bot_move():
            if self._ears.must_ask():
                return []
            events = self.host.play(*bot)
            watched = bool(people) and self._match.rules.left_to_players
            self._open_to_calls = watched and any(isinstance(event, e.Played | e.Drew) for event in events)
            return self._record_events(events)
        return [] if people else self._record_events(self.host.wait())

    def _warning(self) -> list[e.Event]:
        if self._ears.held or not (text := self.host.warning() or self.host.call_time()):
            return []
        self.host.announce(text)
        return self._match.log[-1:]

    def _by_itself(self, view: View) -> list[e.Event]:
        """Make a bot's move or run the clock out, if either is due."""
        time_is_up = self._pace.seconds_left(view, ago=self._pace.silence) == 0
        waited = self._pace.since_move
        beat = pace.BEAT_TO_ACCUSE if self._match.rules.left_to_players and not view.dealing else pace.BEAT
        if waited < beat + self._pace.reading and not time_is_up:
            return []
        if bot := self.host.bot_move():
            return [] if self._ears.must_ask() else self.host.play(*bot)
        stalled = self._pace.has_stalled and self._bot_is_stalling(view)
        if not (time_is_up or stalled) or self._ears.must_ask(time_is_up=True):
            return []
        events = self.host.wait()
        fined = [event.seat for event in events if isinstance(event, e.Penalised)]
        if fined and fined[0] in self._people(view) and self._match.game.settings.timeout == "passes":
            self._cut_short = fined[0]
        return events

    def _bot_is_stalling(self, view: View) -> bool:
        """Whether a bot is stalling because it has lost track of the turn.

        The clock on show runs on as for anyone, or it would give the turn away.
        """
        table, bots = self._match.current.table, self.host.bots
        if view.giving or view.dealing or view.point_of_order or view.win_is_open or self._interrupters():
            return False
        # Where the referee insists, a time-out falls on whoever has yet to say a missed phrase.
        insists = view.clock is not None and self._match.game.settings.insist
        return table.turn in bots and not (insists and any(duty.seat not in bots for duty in table.late))

    def _wait(self) -> list[e.Event]:
        view = self._match.view_from(None)
        was_open, self._open_to_calls = self._open_to_calls, False
        if view.point_of_order:
            self._pace.since_move += pace.STUCK + 1
        return [] if was_open and not view.win_is_open else self._record_events(self.host.wait())

    def _record_events(self, events: list[e.Event]) -> list[e.Event]:
        """Pass new events to the timers and the phrase list, and return them."""
        self._pace.heard(events)
        if events:
            self._phrases.listen(events)
        if any(isinstance(event, e.TimeRanOut) for event in events):
            self._ears.time_ran_out()
        return events

    # What there is to know

    def _hands(self) -> tuple[tuple[Card, ...], ...]:
        return tuple(tuple(sorted(hand)) for hand in self._match.current.table.hands)

    def _turns(self) -> list[_Turn]:
        """List this hand's plays, draws and passes. Every view needs them, so each event is looked at only once."""
        log = self._match.log
        self._turns_found += [event for event in log[self._events_searched :] if isinstance(event, _Turn)]
        self._events_searched = len(log)
        return self._turns_found

    def _is_stale(self, seat: int | None, seen: int) -> bool:
        """Whether a move was made on an outdated view: a turn has stood since, or this seat has tried one."""
        return any(turn.stood or turn.seat == seat for turn in self._turns()[seen:])

    def _people(self, view: View) -> tuple[int, ...]:
        return tuple(seat for seat in view.playing if seat not in self.host.bots)

    def _awaited(self, view: View) -> tuple[int, ...]:
        if view.over or view.win_is_open or view.point_of_order:
            return ()
        on_turn = (view.open.turn,) if view.open else ()
        seats = (view.dealer,) if view.dealing or view.naming else view.giving or on_turn
        return tuple(seat for seat in seats if seat not in self.host.bots)

    def _interrupters(self) -> list[int]:
        """List the people whose chance to play out of turn a bot is waiting on, in an open game."""
        match, table = self._match, self._match.current.table
        if match.rules.secret or not match.rules.jumping_in or table.turn not in self.host.bots:
            return []
        undecided = [seat for seat in self.host.humans if seat not in table.declined]
        return [seat for seat in undecided if (facts := match.view_from(seat).open) and facts.playable]

    def _buttons(self, view: View) -> tuple[Verb, ...]:
        if view.seat is None or view.seat in view.giving:
            return ()
        rules, facts = self._match.rules, view.open
        offered = {
            Verb.DRAW: not facts or facts.may_draw,
            Verb.PASS: facts.may_pass if facts else rules.settings.play_after_drawing != "no",
            Verb.ACCUSE: rules.left_to_players,
        }
        return tuple(verb for verb, shown in offered.items() if shown)

    def _question(self, view: View) -> Question | None:
        if view.naming and view.seat == view.dealer and not view.point_of_order:
            return questions.OPENING_SUIT
        if view.seat is not None and view.seat in self._interrupters():
            return questions.whether_to_interrupt(self._match, view.seat)
        return None

    def _completing_question(self, seat: int | None, move: Move, refusal: Refused) -> Question | None:
        """Return the question that would supply what a refused move lacks, if there is one."""
        view = self._match.view_from(seat)
        if isinstance(refusal, ChoiceNeeded):
            return questions.which_choice(f"Name {refusal.thing}", refusal.options, move)
        if move.verb is Verb.ACCUSE and move.target is None and not view.over:
            return questions.whom_to_accuse(view)
        if move.verb is Verb.LOOK and view.dealing and seat == view.dealer:
            return questions.DIRECTION
        return None
