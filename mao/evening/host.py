"""Runs the hands of a match, and saves every move before its result is shown."""

import json
from datetime import datetime, timedelta

from mao.bots import Roster
from mao.core.cards import Card
from mao.core.events import Event, Remark
from mao.core.moves import Move, Verb, written
from mao.core.table import Remembered
from mao.errors import Refused
from mao.evening.file_trial import WARNING, FileTrial
from mao.evening.saved_match import SavedMatch
from mao.match import changes, scoring
from mao.referee.moves.opening import deal

HANDS_IN_THE_SCORE_TABLE = 6
LAST_HAND = "This is the last hand."
# For this long after its time the last hand is called. Any later, and it is another evening.
_LAST_CALL_LASTS = timedelta(hours=6)


class Host(SavedMatch):
    """The match as the evening runs it: who is here, and each deal, move and change of mind."""

    # The fairness test of somebody's own rule files, until its result has been told.
    file_trial: FileTrial | None = None

    # Who is playing

    @property
    def present(self) -> list[int]:
        """The seats that haven't left, including any that are out of the match."""
        return [seat for seat in range(len(self.match.names)) if seat not in self.ledger.gone]

    @property
    def humans(self) -> list[int]:
        return [seat for seat in self.present if seat not in self.bots]

    @property
    def next_players(self) -> dict[str, str | None]:
        """Who will be here at the next deal, with their kind if they are a bot."""
        staying = [seat for seat in self.present if seat not in self.ledger.leaving]
        return {self.match.names[seat]: self.bots.get(seat) for seat in staying} | self.ledger.joining

    @property
    def voters(self) -> list[int]:
        """The seats that have yet to vote, in a masquerade."""
        seats = self.present if self.match.game.settings.masquerade else []
        return [seat for seat in seats if seat not in self.ledger.votes]

    @property
    def lone_human(self) -> int | None:
        """The seat of the only person here, if all the others are bots."""
        return self.humans[0] if len(self.humans) == 1 else None

    @property
    def is_untouched(self) -> bool:
        """Whether no card has been dealt, and nobody has been asked for a rule."""
        return not self.match.hands_dealt and self.ledger.due is None

    # The course of the match

    @property
    def is_over(self) -> bool:
        """Whether no more hands will be played. Where hands alone don't decide the match, a tie ends it too."""
        match = self.match
        return match.between_hands and (
            match.standing.champion is not None or self._is_played_out or self.ledger.finishing
        )

    @property
    def _is_played_out(self) -> bool:
        settings = self.match.game.settings
        return bool(settings.masquerade or settings.insight) and self.match.hands_dealt == settings.last_hand

    @property
    def is_decided(self) -> bool:
        """Whether it is over, and any votes are in."""
        return self.is_over and not self.voters

    def play_on(self) -> None:
        """Reopen a match that is over, with a further goal if somebody has won it."""
        match, ledger = self.match, self.ledger
        if match.champion or self._is_played_out:
            ledger.first_goal = {
                key: match.game.choices[key] for key in changes.further_goal(match)
            } | ledger.first_goal
            changes.play_on(match, tuple(self.present))
        if self._is_past_last_call:
            changes.change_settings(match, {"last_call": "off"})
        ledger.finishing = False
        self.keep(setup=self.setup)

    def deal(self) -> list[Event]:
        """Start the next hand, with any new seats and rules."""
        match, ledger = self.match, self.ledger
        in_force = len(match.referee.rules.added) if match.referee else 0
        if match.referee:
            self.roster.hand_over()
            ledger.points, ledger.calls = self.points(), self.added.calls_heard()
            if ledger.dropped or match.referee.rules.added != match.rules.added[:in_force]:
                self.roster.forget()
        ledger.due, ledger.tried, ledger.dropped = None, [], []
        self._change_seats()
        remembered = tuple(match.referee.table.lasting.items()) if match.referee else ()
        events = match.deal()
        if new := len(match.rules.added) - in_force:
            events.append(
                Remark("A new rule is in effect." if new == 1 else f"{new} new rules are in effect.")
            )
            match.log.append(events[-1])
        now = match.current.table
        fresh = deal(match.game.settings, now.names, match.standing.seats, now.seed, now.number, now.dealer)
        self.keep_deal(events, (*fresh.hands, fresh.stock), remembered)
        return events

    def keep_deal(
        self,
        events: list[Event],
        dealt: tuple[list[Card], ...],
        remembered: tuple[tuple[str, Remembered], ...],
    ) -> None:
        """Save the start of a hand, with the cards as they fell and what rules remembered before it."""
        match = self.match
        match.current.table.is_untaught = all(kind == "novice" for kind in self.bots.values())
        entry = self.entry(events)._replace(
            rules=len(match.current.rules.added), dealt=dealt, remembered=remembered
        )
        self.keep(entry, setup=self.setup, caught=match.caught_before, bots=json.dumps(self.roster.memory()))

    def seat_bots(self, kinds: dict[int, str | None]) -> None:
        """Change which seats are bots. Those that stay keep what they have learnt."""
        self.bots = {seat: kind for seat, kind in sorted({**self.bots, **kinds}.items()) if kind}
        memory, self.roster = self.roster.memory(), Roster(self.match, self.bots)
        self.roster.restore(memory)

    def _change_seats(self) -> None:
        """Seat those who are joining and unseat those who are leaving, just before a deal."""
        match, ledger = self.match, self.ledger
        arrivals = {changes.seat(match, name): kind for name, kind in ledger.joining.items()}
        for seat in ledger.leaving:
            changes.unseat(match, seat)
        if arrivals or ledger.leaving:
            self.seat_bots(dict.fromkeys(ledger.leaving) | arrivals)
        ledger.gone = [seat for seat in (*ledger.gone, *ledger.leaving) if seat not in arrivals]
        ledger.joining, ledger.leaving = {}, []

    def play(self, seat: int | None, move: Move) -> list[Event]:
        """Judge a move and save it. Raises `Refused`."""
        events = self.match.judge(seat, move)
        self.keep(self.entry(events, seat, written(move, self.match.names)))
        return events

    def wait(self) -> list[Event]:
        """Let the clock run out."""
        return self.play(None, Move(Verb.WAIT))

    def bot_move(self) -> tuple[int, Move] | None:
        """Return the next move that a bot wants to make, with its seat."""
        return None if self.match.between_hands else self.roster.next_move()

    def check_undo(self) -> None:
        """Raise `Refused` unless there is a move that could be taken back."""
        a_person_has_tried = any(seat not in self.bots for seat in self.ledger.tried)
        if self.ledger.due is not None or a_person_has_tried or self.ledger.votes:
            raise Refused("It is too late to take that move back.")
        if not self.match.before_last_move:
            raise Refused("There is no move to take back.")

    def undo(self) -> list[Event]:
        self.check_undo()
        return self._keep_command(self.match.undo(), "/undo")

    def forgive(self) -> list[Event]:
        return self._keep_command(self.match.forgive(), "/forgive")

    def end_hand(self, winner: int | None = None) -> list[Event]:
        line = "/end" if winner is None else f"/award {self.match.names[winner]}"
        return self._keep_command(self.match.abandon_hand(winner), line)

    def call_time(self) -> str:
        """Make this the last hand if its time has come, and return the announcement, once."""
        if self.ledger.finishing or self.match.between_hands or not self._is_past_last_call:
            return ""
        self.ledger.finishing = True
        return f"Time! {LAST_HAND}"

    @property
    def _is_past_last_call(self) -> bool:
        if (call := self.match.game.settings.last_call) is None:
            return False
        now = datetime.now()
        return (now - datetime.combine(now, call)) % timedelta(days=1) < _LAST_CALL_LASTS

    def announce(self, text: str, command: str = "") -> None:
        """Tell the table something that is no part of the play. A `command` that changed the play is noted too."""
        self.match.log.append(Remark(text))
        self.keep(*([self.entry(self.match.log[-1:], None, command)] if self.match.hands_dealt else []))

    def warning(self, *, wait: bool = False) -> str:
        """Return a warning, once, if somebody's own rule files have failed the fairness test."""
        if not (self.file_trial and (wait or self.file_trial.is_fair.done())):
            return ""
        is_fair, self.file_trial = self.file_trial.is_fair.result(), None
        return "" if is_fair else WARNING

    def points(self) -> dict[int, list[int]]:
        """Return what each seat scored in the latest hands, by hand number."""
        match, points = self.match, dict(self.ledger.points)
        if match.referee and match.between_hands:
            points[match.hands_dealt] = scoring.points(match.referee.table, match.game.settings)
        return dict(list(points.items())[-HANDS_IN_THE_SCORE_TABLE:])

    def _keep_command(self, events: list[Event], command: str) -> list[Event]:
        self.keep(self.entry(events, None, command))
        return events
