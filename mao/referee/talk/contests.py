"""Races that the slowest loses: `the last to do "knock" draws 2 cards`. Each player's part is a waiting duty."""

from mao.core.table import Duty
from mao.referee.judging import Judging
from mao.referee.penalties import hint
from mao.referee.stock import deal_to


def _finish_contest(judging: Judging, duty: Duty) -> None:
    """One more player has done it. If only one is left, they are the last."""
    left = _still_in(judging, duty)
    if len(left) == 1:
        _lose(judging, left[0])


def _forfeit_contest(judging: Judging, duty: Duty) -> None:
    """A player has taken their turn without it."""
    _lose(judging, duty)
    hint(judging, duty)


def _lose(judging: Judging, duty: Duty) -> None:
    """The race is over, but nobody who was in it is blamed for finishing what they had begun."""
    assert duty.contest
    table, left = judging.table, _still_in(judging, duty)
    table.waiting = [
        each._replace(optional=True, contest=None) if each in left else each for each in table.waiting
    ]
    deal_to(judging, duty.seat, duty.contest.cards)


def _still_in(judging: Judging, duty: Duty) -> list[Duty]:
    return [
        each for each in judging.table.waiting if (each.origin, each.contest) == (duty.origin, duty.contest)
    ]
