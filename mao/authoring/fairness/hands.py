"""Masters play a few hands, from a fixed seed and within a budget of moves."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from mao.bots import Roster
from mao.core.moves import Move, Verb
from mao.core.names import STAND_INS
from mao.errors import Refused
from mao.match import Match
from mao.referee import Referee
from mao.rulebook import Rulebook
from mao.trials.bench import SEATS, Bench
from mao.trials.trial import penalty_cards

SEED = 1
# Twenty times the length of an ordinary hand.
LONGEST_HAND = 800
_WAIT = Move(Verb.WAIT)
Judge = Callable[[Match, int | None, Move], None]


class Tally(NamedTuple):
    hands: int
    wins: int
    moves: int

    @property
    def won(self) -> float:
        return self.wins / self.hands

    @property
    def typical(self) -> int:
        """The mean length of a hand."""
        return round(self.moves / self.hands)


def put_to_referee(match: Match, seat: int | None, move: Move) -> None:
    match.judge(seat, move, may_undo=False)


def volunteering(bench: Bench) -> Judge:
    """Masters say only what they must, but the way out of a rule may be to speak up unasked."""
    chance = Random("volunteering")

    def judge(match: Match, seat: int | None, move: Move) -> None:
        table = match.current.table
        heard = bench.heard(table, seat) if seat is not None and move.verb in (Verb.PLAY, Verb.DRAW) else []
        if seat is not None and heard and chance.random() < 0.7:
            words = chance.choice(heard)
            ways = [move._replace(words=f"{move.words} {words}".strip()), Move(Verb.SAY, words=words)]
            for bolder in chance.sample(ways, len(ways)):
                trial = Referee(bench.after, table.copy())
                unpunished = not penalty_cards(trial.judge(seat, bolder), seat)
                if unpunished and (trial.table.memory, trial.table.lasting) != (table.memory, table.lasting):
                    move = bolder
                    break
        put_to_referee(match, seat, move)

    return judge


def play_hands(
    rules: Rulebook,
    *,
    wins: int,
    moves: int,
    judge: Judge = put_to_referee,
    seats: int = SEATS,
    longest: int = LONGEST_HAND,
) -> Tally:
    """Until there have been so many wins, or so many moves."""
    match = Match(rules.game, STAND_INS[:seats], seed=SEED)
    match.rules, level = rules, match.standing
    roster = Roster(match, dict.fromkeys(range(seats), "master"))
    tally = Tally(0, 0, 0)
    while tally.wins < wins and tally.moves < moves:
        # Nobody is ever out of this match.
        match.standing = level
        match.deal()
        referee, lines = match.current, 0
        while not match.between_hands:
            # Remarks and gifts are no moves, but a rule could call for them without end.
            if referee.table.moves >= longest or lines >= 3 * longest:
                match.abandon_hand()
                break
            try:
                judge(match, *roster.at_table().next_move() or (None, _WAIT))
            except Refused:
                judge(match, *roster.next_move() or (None, _WAIT))
            lines += 1
        won = referee.table.winner is not None
        tally = Tally(
            tally.hands + 1, tally.wins + won, tally.moves + max(referee.table.moves, lines // 3, 1)
        )
    return tally
