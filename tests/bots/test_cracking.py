"""Bots crack rules between hands."""

from mao.evening.host import Host
from mao.evening.interval import Interval
from mao.games import load_game
from mao.match import Match
from tests.bots.tables import WAIT

THUMP = 'when a heart is played: the player must say "Thump"'


def cracks_after_some_hands(*rules):
    match = Match(load_game("mao", {"new_rules": "none", "target": "1000"}), ["Ann", "Bo", "Cy"], seed=1)
    for text, author in rules:
        match.add_rule(text, author)
    host = Host(match, {0: "master", 1: "regular", 2: "master"})
    for _ in range(5):
        host.deal()
        while not match.between_hands:
            host.play(*host.roster.next_move() or (None, WAIT))
        interval = Interval(host)
        interval.mark_bots(interval.bots_tries())
    return host.ledger.cracks


def test_a_learner_is_credited_once_for_a_rule_that_it_can_predict():
    assert cracks_after_some_hands((THUMP, 0)) == [(1, 1)]


def test_a_second_copy_of_a_rule_earns_nothing():
    assert len(cracks_after_some_hands((THUMP, 0), (THUMP.replace("Thump", "THUMP!"), 2))) <= 1
