"""Who takes the empty seats, and the named bots' faces and words."""

import pytest

from mao import load_game
from mao.bots.characters import Expression, characters
from mao.evening.company import faces, words_between_hands
from mao.evening.host import Host
from mao.evening.seating import bots_to_suit, free_bot, seat_bots
from mao.saves.records import Setup
from tests.driving import mao, scene_host

SCENE = """
hands: {Ann: 5H 6H, Hawk: 9C 9D 4C, Dove: KC KD 3C, Robin: QC QD}
pile: 4H
turn: Ann
"""
BOTS = {1: "master", 2: "master", 3: "master"}
HAWK, DOVE = characters()["Hawk"], characters()["Dove"]


def play(host, *lines):
    for name, line in (each.split(": ") for each in lines):
        seat = host.match.seat_of(name)
        host.play(seat, host.match.read(seat, line))


@pytest.mark.parametrize(("humans", "bots"), [(0, 3), (1, 3), (2, 2), (3, 1), (4, 0), (6, 0)])
def test_a_masquerade_is_filled_to_four_seats(humans, bots):
    assert bots_to_suit(humans, load_game("mao-masquerade").settings) == bots


def test_a_named_bot_keeps_its_own_kind_unless_one_is_chosen():
    assert seat_bots(["Ann"], ["Cuckoo", "Hawk"], "mixed")[1] == {1: "novice", 2: "master"}
    assert seat_bots(["Ann"], ["Cuckoo", "Hawk"], "regular")[1] == {1: "regular", 2: "regular"}


def test_a_free_bot_has_a_name_that_nobody_here_has():
    assert free_bot(["Ann", "hawk"]) == ("Cuckoo", "novice")
    assert free_bot(list(characters())) == ("Robin", "regular")


def test_faces_answer_a_penalty_and_then_settle(tmp_path):
    host = scene_host(tmp_path, SCENE, BOTS)
    assert faces(host, host.match.view()) == (
        "",
        HAWK.faces[Expression.CALM],
        DOVE.faces[Expression.CALM],
        "",
    )
    play(host, "Hawk: 4c")
    assert faces(host, host.match.view()) == (
        "",
        HAWK.faces[Expression.STUNG],
        DOVE.faces[Expression.AMUSED],
        "",
    )
    play(host, "Ann: draw", "Hawk: draw")
    assert faces(host, host.match.view()) == (
        "",
        HAWK.faces[Expression.CALM],
        DOVE.faces[Expression.CALM],
        "",
    )


def test_faces_and_words_owe_nothing_to_the_turn_or_to_hidden_cards(tmp_path):
    other = SCENE.replace("turn: Ann", "turn: Hawk").replace("9C 9D 4C", "JC JD 7H")
    one, another = (scene_host(tmp_path, scene, BOTS) for scene in (SCENE, other))
    assert faces(one, one.match.view()) == faces(another, another.match.view())
    one.end_hand()
    another.end_hand()
    assert words_between_hands(one) == words_between_hands(another) != []


def test_their_words_tell_what_happened_and_are_no_moves(tmp_path):
    host = scene_host(tmp_path, SCENE.replace("5H 6H", "5H"), BOTS)
    play(host, "Hawk: draw", "Hawk: draw", "Ann: 5h mao")
    log = host.match.log.copy()
    hawk, dove = words_between_hands(host)
    assert hawk.startswith(f'{HAWK.faces[Expression.GLUM]} Hawk: "2 penalties')
    assert "Hawk" in dove
    assert host.match.log == log
    host.announce("Di will join.")
    assert words_between_hands(host) == [hawk, dove]


def test_their_words_and_habits_outlast_a_resume():
    host = Host.start(Setup(load_game("mau-mau"), ("Penguin", "Cuckoo"), {0: "novice", 1: "novice"}, 3))
    host.deal()
    while move := host.bot_move():
        host.close()
        host = Host.resume(host.save.path)
        assert host.bot_move() == move
        host.play(*move)
    words = words_between_hands(host)
    host.close()
    assert words_between_hands(Host.resume(host.save.path, to_play=False)) == words != []


def test_plain_mode_shows_their_faces_and_words():
    told = mao(
        "play", "Ann", "--bots", "cuckoo,hawk", "--seed", 1, typed="look\n" + "draw\n" * 6 + "/end\n1\n"
    ).stdout
    assert "Cuckoo makes a face: (xvx)" in told
    assert f'{HAWK.faces[Expression.GLUM]} Hawk: "' in told
