"""Whether hands still end with a new rule, and how long they take."""

from mao.authoring.fairness.hands import Judge, Tally, play_hands, put_to_referee, volunteering
from mao.trials.bench import PHRASES_HEARD, Bench
from rules_dsl import tree as t

# A test stops at so many wins, so an ordinary rule takes a small part of the moves that it is allowed.
_WINS, _MOVES, _FEWER_MOVES = 24, 7000, 4000
# Shares of hands that have a winner: beside the share without the rule, and outright.
_TOO_FEW, _HOPELESS = 0.65, 0.2
_MUCH_LONGER = 2.5


def stalls(bench: Bench, tally: Tally | None = None) -> bool:
    """Whether the rule stops a third of hands from ending. A `tally` of hands that all ended saves playing more."""
    if tally and tally.won == 1:
        return False
    tally = trial_hands(bench, _MOVES)
    if tally.won > _TOO_FEW:
        return False
    usual = _without_it(bench)
    if usual.won >= 0.5:
        return tally.won <= _TOO_FEW * usual.won
    # The older rules are too much for the bots, so the new one must answer for itself alone.
    return bench.before.secret and stalls(Bench.in_the_open(bench.game, bench.text, bench.seats))


def trial_hands(bench: Bench, moves: int = _FEWER_MOVES) -> Tally:
    judge: Judge = put_to_referee
    if bench.parts(t.Says) or bench.mentions(*PHRASES_HEARD):
        # Each move is then tried out first, so there is time for fewer.
        judge, moves = volunteering(bench), moves // 2
    return play_hands(bench.after, wins=_WINS, moves=moves, judge=judge, seats=bench.seats)


def is_hopeless(bench: Bench, tally: Tally) -> bool:
    """So few hands end that no secret rule could be the saving of it."""
    return tally.won < _HOPELESS and _without_it(bench).won >= 0.5


def warning(bench: Bench, tally: Tally) -> str:
    usual = _without_it(bench)
    if usual.won == 1 > tally.won:
        unfinished = f"{tally.hands - tally.wins} of {tally.hands} trial hands"
        return f"Hands get much longer, or never end: {unfinished} had no winner."
    if tally.typical >= _MUCH_LONGER * usual.typical:
        return f"Hands get much longer: about {tally.typical} moves, where they took {usual.typical}."
    return ""


def _without_it(bench: Bench) -> Tally:
    return play_hands(bench.before, wins=_WINS, moves=_FEWER_MOVES, seats=bench.seats)
