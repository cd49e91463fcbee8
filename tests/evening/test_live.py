"""What the live table gives every front end."""

import pytest

from mao import Refused, load_game
from mao.core.cards import read_card
from mao.evening.host import Host
from mao.evening.live import LiveTable
from mao.evening.live.phrases import offers
from mao.evening.live.view import Presence
from mao.saves.folder import find_save
from mao.saves.records import Setup
from tests.driving import right_move, scene_host

HANDS = "hands: {Ann: 3H 4C 5C, Bo: 9H 9S 7H, Cy: 5H 8D 6C}\npile: 4H\nstock: KD QD JD"


def make(table, seat, line):
    return table.submit(seat, table.read(seat, line), table.view().seen)


def test_hands_are_in_the_view_only_when_they_lie_face_up(tmp_path):
    assert LiveTable(scene_host(tmp_path, HANDS)).view(0).hands == ()
    live = LiveTable(scene_host(tmp_path, "set: {hands: face-up}\n" + HANDS)).view()
    assert [len(hand) for hand in live.hands] == [3, 3, 3]
    assert (live.table.open, live.awaited) == (None, ())


def test_phrases_are_offered_once_heard_and_never_because_they_are_owed(tmp_path):
    table = LiveTable(scene_host(tmp_path, HANDS))
    assert table.view(1).heard == ()
    make(table, 1, "7h have a nyse dai *wink*, nine of spades")
    heard = ("Have a nice day", "*wink*", "have a nyse dai")
    assert {table.view(seat).heard for seat in (None, 0, 1, 2)} == {heard}


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("", [("nine of spades", 0), ("Have a nice day", 0), ("*wink*", 0)]),
        ("n", [("nine of spades", 1)]),
        ("hello HAVE A n", [("Have a nice day", 8), ("nine of spades", 1)]),
        ("nine of spades, ", [("Have a nice day", 0), ("*wink*", 0)]),
        ("wi", [("*wink*", 2)]),
        ("have a nice day", []),
    ],
)
def test_the_phrase_that_has_been_begun_is_finished(words, expected):
    assert offers(words, [read_card("9s")], ["Have a nice day", "*wink*"]) == expected


def test_a_seat_alone_is_told_which_of_its_cards_are_new(tmp_path):
    table = LiveTable(scene_host(tmp_path, HANDS))
    make(table, 1, "draw")
    assert [table.view(seat).fresh for seat in (1, 0, None)] == [(read_card("kd"),), (), ()]


def test_wins_and_heard_phrases_outlast_the_hand_and_a_resume():
    host = Host.start(Setup(load_game("mau-mau"), ("Ann", "Bo"), {}, 1))
    host.deal()
    table = LiveTable(host)
    while not host.match.between_hands:
        make(table, *right_move(host.match))
    wins = table.view().wins
    assert wins[host.match.view().winner] == sum(wins) == 1
    host.deal()
    host.close()
    host = Host.resume(find_save(None))
    live = LiveTable(host).view()
    host.close()
    assert (live.wins, live.plays) == (wins, 0)
    assert "Mau" in live.heard


def test_a_seat_on_a_phone_is_not_the_keyboards_and_the_clock_waits_while_it_is_away(tmp_path):
    table = LiveTable(scene_host(tmp_path, HANDS))
    table.on_phones = {0: Presence.AWAY}
    with pytest.raises(Refused, match="Ann is on a phone"):
        table.check_seat(0)
    assert table.tick(60) == []
    table.on_phones = {0: Presence.EXCUSED}
    assert table.tick(60) != []
