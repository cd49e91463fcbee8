"""The live table, with no front end."""

import pytest

from mao import Match, Refused, load_game
from mao.core.events import Drew, Played, TimeRanOut
from mao.core.moves import Move, Verb
from mao.evening.host import Host
from mao.evening.live import LiveTable, pace

DRAW, WAIT = Move(Verb.DRAW), Move(Verb.WAIT)


def live_table(bots=(), rule=None, timed=True, **settings):
    """Bo is first to play."""
    match = Match(load_game("mau-mau", settings), ("Ann", "Bo", "Cy"), seed=1)
    if rule:
        match.add_rule(rule)
    host = Host(match, dict.fromkeys(bots, "master"))
    host.deal()
    return LiveTable(host, timed=timed)


def test_a_move_that_is_sent_twice_is_made_once():
    table = live_table(rule="when a 2 is played: reverse")
    seen = table.view(2).seen
    table.submit(2, DRAW, seen)
    counts = table.view().table.counts
    with pytest.raises(Refused):
        table.submit(2, DRAW, seen)
    assert table.view().table.counts == counts


def test_a_move_made_before_the_last_play_was_seen_costs_nothing():
    table = live_table(rule="when a 2 is played: reverse")
    seen = table.view(0).seen
    table.submit(1, DRAW, seen)
    with pytest.raises(Refused, match="cost you nothing"):
        table.submit(0, DRAW, seen)
    assert table.view().table.counts[0] == 5


def test_talk_voids_nobodys_move():
    table = live_table()
    seen = table.view(1).seen
    table.submit(0, Move(Verb.SAY, words="hello"), seen)
    assert table.submit(1, DRAW, seen)[0] == Drew(1, 1, "")


def test_a_bot_moves_on_the_beat():
    table = live_table(bots=[1])
    assert not table.tick(pace.BEAT / 2)
    assert table.tick(pace.BEAT)[0].seat == 1


def test_the_clock_runs_out():
    table = live_table(clock="10")
    assert not table.tick(9)
    assert table.view().seconds_left == 1
    assert table.tick(1)[0] == TimeRanOut()


def test_untimed_bots_hold_still_after_a_move_that_could_be_called():
    table = live_table([1, 2], 'when a 2 is played: the player must say "two" when caught', timed=False)
    assert isinstance(table.run_on()[0], Played | Drew)
    assert table.view().open_to_calls
    assert not table.run_on()
    table.submit(None, WAIT, table.view().seen)
    assert table.run_on()
