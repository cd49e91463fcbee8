"""Decides which bot moves next in a hand, and with what move."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from mao.bots.bluffing import CallCounts, calls_in, deliberate_offence, is_the_only_one_uncaught
from mao.bots.habits import wild_guess
from mao.bots.knowing import RandomBot
from mao.bots.learning.deciding import Decision, Intent
from mao.bots.learning.learner import Learner, share_studies
from mao.bots.luck import Luck
from mao.core.events import Drew, Passed, Played, Said, TimeRanOut
from mao.core.moves import ACCUSE, DRAW, LEFT, LOOK, RIGHT, SAY, Move
from mao.core.table import DEAL, NAMING, OVER, Table
from mao.match import Match
from mao.referee import Referee
from mao.referee.advice import Advice
from mao.referee.legality import against_drawing
from mao.referee.moves.ending import is_going_round
from mao.referee.stock import can_draw
from mao.referee.talk.point_of_order import endings

SeatedMove = tuple[int, Move]
_CARDS_DOWN = (DEAL, OVER)
_NOBODYS_TURN = (*_CARDS_DOWN, NAMING)


class SeatedBots:
    """The bots in one hand.

    It sees the real table, to ask each at the right time, but a learner is only ever shown its own view.
    """

    def __init__(
        self,
        match: Match,
        luck: Luck,
        knowing: Mapping[int, RandomBot],
        learners: Mapping[int, Learner],
        bluffers: Mapping[int, int],
        catches: CallCounts,
        guessers: Mapping[int, Sequence[str]],
    ) -> None:
        self.match, self.referee, self._luck = match, match.current, luck
        self.knowing, self.learners = knowing, learners
        self._studies = share_studies(learners.values())
        # The rule that each may break on purpose, and who was caught by which in earlier hands.
        self._bluffers, self._catches = bluffers, catches
        self._guessers = guessers
        table = self.referee.table
        self._humans = [seat for seat in table.ring if seat not in knowing and seat not in learners]
        # Whether only the seat on turn ever wants to play, and needs no prompting from a bluff or a belief.
        self._orderly = not (learners or bluffers or guessers or self.referee.rules.jumping_in)

    def homework(self) -> Callable[[], object] | None:
        """Return a job that catches the learners up with the log, or None.

        It works on a copy, so the match may go on meanwhile.
        """
        if all(study.has_read(self.match.log) for study in self._studies):
            return None
        log = tuple(self.match.log)
        return lambda: [study.watch(log) for study in self._studies]

    def next_move(self) -> SeatedMove | None:
        """Return the seat and move of the bot that acts next, or None if all are waiting."""
        table = self.referee.judging.table
        if table.may_repeat and is_going_round(table) and (change := self._way_out_of_a_circle(table)):
            return change
        pending = table.uncalled or table.waiting or table.race or table.gifts or table.win_is_open
        if pending or not self._orderly or table.stage in _NOBODYS_TURN or table.point_of_order is not None:
            return self._most_pressing(table)
        return (table.turn, self.knowing[table.turn].take_turn()) if table.turn in self.knowing else None

    def _way_out_of_a_circle(self, table: Table) -> SeatedMove | None:
        """Have a bot draw when the position has repeated, since playing as before would end the hand with no winner."""
        seat, judging = table.turn, self.referee.judging
        if seat in self._humans or not can_draw(table):
            return None
        if table.point_of_order is not None or table.win_is_open or against_drawing(judging, seat):
            return None
        return seat, self.knowing[seat].advice.draw() if seat in self.knowing else Move(DRAW)

    def _most_pressing(self, table: Table) -> SeatedMove | None:
        """Choose the next move when more than the seat on turn may want to act."""
        if table.stage in _CARDS_DOWN or table.point_of_order is not None:
            return self._procedural_move(table)
        naming = table.stage is NAMING
        decisions = self._decisions() if self.learners else {}
        pending = decisions or table.uncalled or table.waiting or table.race or table.gifts or naming
        if pending and (turnless := next(self._turnless_moves(table, decisions), None)):
            return turnless
        if table.win_is_open or table.gifts or naming:
            return None
        if self.referee.rules.jumping_in:
            if self._human_may_interrupt(table):
                return None
            if interruption := self._interruption(table):
                return interruption
        if decisions or self._bluffers or self._guessers:
            return self._quickest(table, decisions)
        return (table.turn, self.knowing[table.turn].take_turn()) if table.turn in self.knowing else None

    def _decisions(self) -> dict[int, Decision]:
        return {seat: learner.decision(self.match.view_from(seat)) for seat, learner in self.learners.items()}

    def _procedural_move(self, table: Table) -> SeatedMove | None:
        """Start the hand or end a Point of Order, if the table is waiting for a bot to."""
        judging, dealer = self.referee.judging, table.dealer
        if table.point_of_order is not None:
            chair = dealer if judging.settings.point_of_order_ended_by == "dealer" else table.point_of_order
            return None if chair in self._humans else (chair, Move(SAY, words=endings(judging)[0]))
        if dealer in self._humans or table.stage is OVER:
            return None
        side = (LEFT, RIGHT)[self._luck.of(dealer) % 2] if judging.settings.direction == "dealer" else None
        return dealer, Move(LOOK, target=side)

    def _turnless_moves(self, table: Table, decisions: Mapping[int, Decision]) -> Iterator[SeatedMove]:
        """Yield the calls, gifts and remarks that bots want to make, the most urgent first."""
        for seat, bot in self.knowing.items():
            if table.uncalled and (offenders := bot.advice.offenders()):
                yield seat, Move(ACCUSE, target=offenders[0])
        racing = bool(table.race and not table.race.won)
        mover = table.laid[-1].seat
        for seat in self._round_from(table.dealer if mover is None else mover, table):
            if seat in decisions and (move := decisions[seat].side_move()):
                yield seat, move
            elif seat in self.knowing:
                bot = self.knowing[seat]
                if seat in table.gifts and seat not in table.given:
                    yield seat, bot.give()
                elif (seat == table.dealer if table.stage is NAMING else racing) and self._may_speak(seat):
                    yield seat, bot.name_a_suit()
                elif table.waiting and self._may_speak(seat) and (owed := bot.advice.owed()):
                    yield seat, Move(SAY, words=owed)

    def _human_may_interrupt(self, table: Table) -> bool:
        """Whether to wait for a person who could play out of turn.

        Never in a secret game, where the pause would be a clue.
        """
        return not self.referee.rules.secret and any(
            seat != table.turn and seat not in table.declined and Advice(self.referee, seat).playable()
            for seat in self._humans
        )

    def _interruption(self, table: Table) -> SeatedMove | None:
        for seat in self._round_from(table.turn, table):
            if seat != table.turn and seat in self.knowing and (move := self.knowing[seat].play()):
                return seat, move
        return None

    def _quickest(self, table: Table, decisions: Mapping[int, Decision]) -> SeatedMove | None:
        """Choose among the bots that think it is their turn. Being right makes nobody quicker."""
        intents: dict[int, Intent] = {}
        for seat in sorted((*self.knowing, *decisions)):
            referee, luck = self.referee, self._luck.of(seat)
            if seat in decisions:
                intent, referee = decisions[seat].turn(luck), decisions[seat].shadow.referee
            else:
                intent = Intent(self.knowing[seat].take_turn(), sure=True) if seat == table.turn else None
            if intent := self._bluff(referee, seat, intent) or intent:
                intents[seat] = intent
        seat = max(intents, key=lambda seat: (intents[seat].sure, self._luck.of(seat) >> 8), default=-1)
        return (seat, self._with_a_wild_guess(seat, intents[seat].move)) if intents else None

    def _with_a_wild_guess(self, seat: int, move: Move) -> Move:
        if seat not in self._guessers or self._was_just_sent_back(seat):
            return move
        table, luck = self.referee.table, self._luck.of(seat) >> 20
        return wild_guess(self._guessers[seat], table, seat, move, luck, secret=self.referee.rules.secret)

    def _bluff(self, referee: Referee, seat: int, honest: Intent | None) -> Intent | None:
        """Return a move that breaks a bot's own rule on purpose, if it is time for one."""
        rule = self._bluffers.get(seat)
        if rule is None or self._luck.of(seat) >> 4 & 1:
            return None
        catches = self._catches + calls_in(self.match.log)
        if not is_the_only_one_uncaught(seat, rule, catches, referee.table.ring):
            return None
        move = deliberate_offence(referee, seat, rule, honest.move if honest else None)
        # One try is enough: a learner's offence may be called under some other rule, and so not count.
        return Intent(move, sure=True) if move and not self._was_just_sent_back(seat) else None

    def _round_from(self, first: int, table: Table) -> Iterator[int]:
        return (table.seat_from(first, step * table.direction) for step in range(len(table.ring)))

    def _may_speak(self, seat: int) -> bool:
        """Whether a bot has yet to speak since the last move.

        Under some rules, each remark would call for another.
        """
        for event in reversed(self.match.log):
            if type(event) is Said and event.seat == seat:
                return False
            if type(event) in (Played, Drew, Passed, TimeRanOut):
                break
        return True

    def _was_just_sent_back(self, seat: int) -> bool:
        for event in reversed(self.match.log):
            if isinstance(event, Played | Drew | Passed) and (event.stood or event.seat == seat):
                return not event.stood
        return False
