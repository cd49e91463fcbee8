"""Who adds rules between hands."""

import pytest

from mao import load_game
from mao.evening.host import Host
from mao.evening.interval import Interval
from mao.evening.seating import seat_bots
from mao.match import Match
from tests.driving import right_move

NAMES = ("Ann", "Bo", "Cy")


def two_hands(settings, bots=()):
    """The authors of the rules that each hand is dealt with, and the first hand's winner."""
    match = Match(load_game("mau-mau", settings), NAMES, seed=2)
    host, authors, winners = Host(match, dict.fromkeys(bots, "master")), [], []
    for _ in range(2):
        interval = Interval(host)
        while inventors := interval.inventions_due():
            interval.seal(inventors[0], interval.invention())
        while due := interval.next_authors():
            interval.seal(
                due[0], f'when a queen is played: the player must say "Number {len(match.rules.added)}"'
            )
        host.deal()
        authors.append([file.author for file in match.rules.added])
        while not match.between_hands:
            seat, line = right_move(match)
            host.play(seat, match.read(seat, line))
        winners.append(match.view().winner)
    return authors, winners[0]


@pytest.mark.parametrize(
    ("settings", "authors"),
    [
        ({"new_rules": "none"}, [[], []]),
        ({"new_rules": "dealer"}, [[0], [0, 1]]),
        ({"new_rules": "everyone"}, [[0, 1, 2], [0, 1, 2, 0, 1, 2]]),
        ({"new_rules": "referee"}, [[None], [None, None]]),
        ({"mystery": "2"}, [[None, None], [None, None]]),
    ],
)
def test_each_setting_has_its_authors(settings, authors):
    assert two_hands(settings)[0] == authors


@pytest.mark.parametrize("bots", [(), (0, 1, 2)])
def test_the_winner_adds_a_rule_even_if_it_is_a_bot(bots):
    authors, winner = two_hands({"new_rules": "winner"}, bots)
    assert authors == [[], [winner]]


def test_a_masquerades_numbers_do_not_follow_the_seats():
    orders = set()
    for seed in range(12):
        match = Match(load_game("mao-masquerade"), NAMES, seed=seed)
        interval = Interval(Host(match, {}))
        for seat in interval.next_authors():
            interval.seal(seat, f"when a {seat + 3} is played: reverse")
        orders.add(tuple(file.author for file in match.rules.added))
    assert len(orders) > 3


def test_a_masquerades_rule_is_tested_with_those_sealed_before_it():
    interval = Interval(Host(Match(load_game("mao-masquerade"), NAMES), {}))
    interval.seal(interval.next_authors()[0], "when a 3 is played: reverse")
    assert [file.text for file in interval.rules.added] == ["when a 3 is played: reverse"]


def test_bots_take_no_name_that_a_human_has():
    assert seat_bots(["robin"], 3, "mixed") == (
        ("robin", "Wren", "Finch", "Lark"),
        {1: "master", 2: "novice", 3: "regular"},
    )
