"""Has bots that know every rule play trial hands, to see whether hands still end and how long they take."""

from collections import Counter
from random import Random
from typing import NamedTuple

from mao.bots import Roster
from mao.bots.roster import LINES_TO_A_MOVE, Judge, judge_move, play_hand
from mao.core.events import Event, Penalised
from mao.core.moves import Move, Verb
from mao.match import Match
from mao.referee import Referee
from mao.rulebook import Rulebook
from mao.trials.features import Feature
from mao.trials.rule_under_test import RuleUnderTest
from mao.trials.scenario import SEAT_NAMES, USUAL_SEATS

SEED = 1
# Twenty times the length of an ordinary hand.
LONGEST_HAND = 800
# A test stops at so many wins, so an ordinary rule takes a small part of the moves that it is allowed.
_WINS, _MOVES, _FEWER_MOVES = 24, 7000, 4000
# Shares of hands that have a winner: beside the share without the rule, and outright.
_TOO_FEW, _HOPELESS = 0.65, 0.2
_MUCH_LONGER = 2.5


class HandResults(NamedTuple):
    """Totals over some trial hands: how many were played, how many had a winner, and their moves."""

    hands: int
    wins: int
    moves: int

    @property
    def win_rate(self) -> float:
        """The fraction of hands that had a winner."""
        return self.wins / self.hands

    @property
    def mean_length(self) -> int:
        """The mean number of moves in a hand."""
        return round(self.moves / self.hands)


def volunteering(rule: RuleUnderTest) -> Judge:
    """Return a judge that has bots say a rule's cue unasked.

    They otherwise say only what they must, but the way out of a rule may be to speak up.
    """
    chance = Random("volunteering")

    def judge(match: Match, seat: int | None, move: Move) -> None:
        table = match.current.table
        heard = (
            rule.cue_phrases(table, seat) if seat is not None and move.verb in (Verb.PLAY, Verb.DRAW) else []
        )
        if seat is not None and heard and chance.random() < 0.7:
            words = chance.choice(heard)
            ways = [move._replace(words=f"{move.words} {words}".strip()), Move(Verb.SAY, words=words)]
            for bolder in chance.sample(ways, len(ways)):
                trial = Referee(rule.book_with, table.copy())
                unpunished = not penalty_cards(trial.judge(seat, bolder), seat)
                if unpunished and (trial.table.memory, trial.table.lasting) != (table.memory, table.lasting):
                    move = bolder
                    break
        judge_move(match, seat, move)

    return judge


def play_hands(
    rules: Rulebook,
    *,
    wins: int,
    moves: int,
    judge: Judge = judge_move,
    seats: int = USUAL_SEATS,
    longest: int = LONGEST_HAND,
) -> HandResults:
    """Play hands from a fixed seed until there have been so many wins, or so many moves."""
    match = Match(rules.game, SEAT_NAMES[:seats], seed=SEED)
    match.rules, level = rules, match.standing
    roster = Roster(match, dict.fromkeys(range(seats), "master"))
    results, lines = HandResults(0, 0, 0), Counter[int]()

    def counting(match: Match, seat: int | None, move: Move) -> None:
        judge(match, seat, move)
        lines[results.hands] += 1

    while results.wins < wins and results.moves < moves:
        # Nobody is ever out of this match.
        match.standing = level
        won = play_hand(match, roster, most_moves=longest, judge=counting) is not None
        length = max(match.current.table.moves, lines[results.hands] // LINES_TO_A_MOVE, 1)
        results = HandResults(results.hands + 1, results.wins + won, results.moves + length)
    return results


def penalty_cards(events: list[Event], seat: int) -> int:
    """Count the penalty cards that some events gave to a seat."""
    return sum(event.cards for event in events if type(event) is Penalised and event.seat == seat)


def stalls(rule: RuleUnderTest) -> bool:
    """Whether the rule stops a third of hands from ending."""
    results = play_with(rule, _MOVES)
    if results.win_rate > _TOO_FEW:
        return False
    usual = _play_without(rule)
    if usual.win_rate >= 0.5:
        return results.win_rate <= _TOO_FEW * usual.win_rate
    # The older rules are too much for the bots, so the new one must answer for itself alone.
    return rule.book_without.secret and stalls(RuleUnderTest.in_the_open(rule.game, rule.text, rule.seats))


def play_with(rule: RuleUnderTest, moves: int = _FEWER_MOVES) -> HandResults:
    """Play trial hands with the rule in force, within a budget of moves."""
    judge: Judge = judge_move
    if rule.mentions(Feature.SPOKEN_CUE):
        # Each move is then tried out first, so there is time for fewer.
        judge, moves = volunteering(rule), moves // 2
    return play_hands(rule.book_with, wins=_WINS, moves=moves, judge=judge, seats=rule.seats)


def is_hopeless(rule: RuleUnderTest, results: HandResults) -> bool:
    """Whether so few hands end with this rule that no secret one could be the saving of it."""
    return results.win_rate < _HOPELESS and _play_without(rule).win_rate >= 0.5


def length_warning(rule: RuleUnderTest, results: HandResults) -> str:
    """Return a warning if the rule makes hands much longer, or an empty string."""
    usual = _play_without(rule)
    if usual.win_rate == 1 > results.win_rate:
        unfinished = f"{results.hands - results.wins} of {results.hands} trial hands"
        return f"Hands get much longer, or never end: {unfinished} had no winner."
    if results.mean_length >= _MUCH_LONGER * usual.mean_length:
        return (
            f"Hands get much longer: about {results.mean_length} moves, where they took {usual.mean_length}."
        )
    return ""


def _play_without(rule: RuleUnderTest) -> HandResults:
    return play_hands(rule.book_without, wins=_WINS, moves=_FEWER_MOVES, seats=rule.seats)
