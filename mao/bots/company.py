"""The bots at a match: which of them moves next, and what they carry from hand to hand."""

from collections.abc import Iterator, Mapping
from typing import Any

from mao.bots.kinds import checked_kind
from mao.bots.knowing import Master, RandomBot
from mao.bots.luck import luck_of_the_hand, stirred
from mao.bots.tactics import Tactics
from mao.events import Drew, Passed, Played, Said, TimeRanOut
from mao.match import Match
from mao.moves import CALL, LEFT, LOOK, RIGHT, SAY, WAIT, Move
from mao.referee import Referee, Rulebook
from mao.referee.advice import Advice
from mao.referee.point_of_order import endings
from mao.settings import MOST_PLAYERS
from mao.table import DEAL, NAMING, OVER, Table

SeatedMove = tuple[int, Move]
_WAIT = Move(WAIT)
_NOT_IN_PLAY = (DEAL, NAMING, OVER)


class Company:
    """Seats that are given no kind are human."""

    def __init__(self, match: Match, kinds: Mapping[int, str]) -> None:
        self.match = match
        self.kinds = {seat: checked_kind(kinds[seat]) for seat in sorted(kinds)}
        self._tactics: tuple[Rulebook, Tactics] | None = None
        # These are for the hand in progress.
        self._referee: Referee | None = None
        self._knowing: dict[int, RandomBot] = {}
        self._humans: list[int] = []
        self._luck = 0

    def next_move(self) -> SeatedMove | None:
        """What a bot wants to do now, or None if all are waiting. Asking changes nothing."""
        referee = self.match.referee
        if referee is None:
            return None
        if referee is not self._referee:
            self._sit_down(referee)
        table = referee.round.table
        if table.stage in _NOT_IN_PLAY or table.point_of_order is not None:
            return self._formality(referee)
        if (table.uncalled or table.waiting or table.race or table.gifts) and (aside := self._aside(table)):
            return aside
        if table.win_is_open or table.gifts:
            return None
        if referee.round.rules.jumping_in:
            if self._human_may_interrupt(referee):
                return None
            if interruption := self._interruption(table):
                return interruption
        bot = self._knowing.get(table.turn)
        return (table.turn, bot.take_turn(self._luck_of(table.turn))) if bot else None

    def hand_over(self) -> None:
        """Commit the finished hand to memory."""

    def memory(self) -> object:
        """What the bots have learned in earlier hands, as plain data."""
        return {}

    def restore(self, memory: object) -> None:
        """Take up a memory."""

    def crack(self, seat: int) -> int | None:
        """The added rule that this bot would now try to crack, if any."""
        return None

    def answers(self, seat: int, quiz: Any) -> list[int]:
        """What this bot believes must happen in each of a quiz's situations."""
        return []

    def vote(self, seat: int) -> dict[int, int]:
        """Who this bot thinks wrote each rule but its own."""
        other = (seat + 1) % len(self.match.names)
        return {file.number: other for file in self.match.rules.added if file.author != seat}

    def _sit_down(self, referee: Referee) -> None:
        table, rules = referee.table, referee.round.rules
        if not self._tactics or self._tactics[0] is not rules:
            self._tactics = rules, Tactics(rules)
        self._referee, self._luck = referee, luck_of_the_hand(table.seed, table.number)
        self._humans = [seat for seat in table.ring if seat not in self.kinds]
        alone = not self._humans
        self._knowing = {
            seat: RandomBot(referee, seat, calls_at_once=alone)
            if kind == "random"
            else Master(referee, seat, self._tactics[1], calls_at_once=alone)
            for seat, kind in self.kinds.items()
            if seat in table.ring
        }

    def _luck_of(self, seat: int) -> int:
        return stirred(self._luck, len(self.match.log) * MOST_PLAYERS + seat)

    def _formality(self, referee: Referee) -> SeatedMove | None:
        """What the table is kept waiting for. Any bot does these, since otherwise the game would stop."""
        table, settings = referee.table, referee.round.settings
        dealer = table.dealer
        if table.point_of_order is not None:
            chair = dealer if settings.point_of_order_ended_by == "dealer" else table.point_of_order
            return (chair, Move(SAY, words=endings(referee.round)[0])) if chair in self.kinds else None
        if dealer not in self.kinds or table.stage is OVER:
            return None
        if table.stage is DEAL:
            side = (LEFT, RIGHT)[self._luck_of(dealer) % 2] if settings.direction == "dealer" else None
            return dealer, Move(LOOK, target=side)
        if self._has_spoken(dealer):
            return None
        return dealer, self._knowing[dealer].name_a_suit(self._luck_of(dealer))

    def _aside(self, table: Table) -> SeatedMove | None:
        """Lines that take no turn, the most urgent first."""
        for seat, bot in self._knowing.items() if table.uncalled else ():
            if offenders := bot.advice.offenders():
                return seat, Move(CALL, target=offenders[0])
        for seat, bot in self._knowing.items():
            if seat in table.gifts and seat not in table.given:
                return seat, bot.give(self._luck_of(seat))
        if table.race and not table.race.won:
            for seat in self._round_from(table.race.mover, table):
                if not self._has_spoken(seat):
                    return seat, self._knowing[seat].name_a_suit(self._luck_of(seat))
        for seat in dict.fromkeys(duty.seat for duty in table.waiting if not duty.optional):
            if seat in self._knowing and not self._has_spoken(seat):
                return seat, Move(SAY, words=self._knowing[seat].advice.owed())
        return None

    def _human_may_interrupt(self, referee: Referee) -> bool:
        """Only in an open game: in a secret one, the pause would be a clue."""
        table = referee.table
        return not referee.round.rules.secret and any(
            seat != table.turn and seat not in table.declined and Advice(referee, seat).playable()
            for seat in self._humans
        )

    def _interruption(self, table: Table) -> SeatedMove | None:
        for seat in self._round_from(table.turn, table):
            if seat != table.turn and (move := self._knowing[seat].play(self._luck_of(seat))):
                return seat, move
        return None

    def _round_from(self, first: int, table: Table) -> Iterator[int]:
        """The knowing bots, in the order of play."""
        seats = (table.seat_from(first, step * table.direction) for step in range(len(table.ring)))
        return (seat for seat in seats if seat in self._knowing)

    def _has_spoken(self, seat: int) -> bool:
        """One remark between moves is enough. Under some rules, each would call for another."""
        for event in reversed(self.match.log):
            if type(event) is Said and event.seat == seat:
                return True
            if type(event) in (Played, Drew, Passed, TimeRanOut):
                break
        return False


def play_hand(match: Match, company: Company, *, most_moves: int | None = None) -> int | None:
    """Deal a hand to a table of bots, play it out, and return its winner. One that runs too long is abandoned."""
    match.deal()
    round_, judge, next_move = match.current.round, match.judge, company.next_move
    while round_.table.stage is not OVER:
        if most_moves is not None and round_.table.moves >= most_moves:
            match.abandon_hand()
        else:
            seat, move = next_move() or (None, _WAIT)
            judge(seat, move, may_undo=False)
    company.hand_over()
    return round_.table.winner
