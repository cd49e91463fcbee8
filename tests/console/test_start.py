"""The start screen, its settings and the tour."""

import pytest

from mao.console.start import welcome
from mao.saves.preferences import Preferences
from tests.driving import Desk


def start():
    hosts = []
    desk = Desk(welcome(Preferences.load(), hosts.append))
    desk.hosts = hosts
    return desk


def form(way, names=""):
    desk = start()
    desk.press("enter")
    desk.click(way)
    desk.press(names)
    return desk


def choose(desk, row, value):
    desk.click(row)
    assert any(f"◂ {value}" in desk.press("right") for _ in range(20))


def dealt(desk):
    desk.click("Players")
    desk.press("enter")
    desk.hosts[0].close()
    return desk.hosts[0]


@pytest.mark.parametrize(
    ("way", "hands", "speech"),
    [("Round the laptop", "face-up", "aloud"), ("Passing", "hidden", "aloud"), ("Alone", "hidden", "typed")],
)
def test_the_way_of_playing_comes_first_and_settles_hands_and_speech(way, hands, speech):
    desk = form(way, "Ann")
    desk.press("enter")
    desk.wait(1)
    desk.hosts[0].close()
    settings = desk.hosts[0].match.game.settings
    assert (settings.hands, settings.speech) == (hands, speech)


def test_a_group_is_offered_five_hands_and_one_bot_that_knows_the_rules():
    host = dealt(form("Round the laptop", "Ann, Bo, Cy"))
    assert (host.bots, host.match.game.settings.last_hand) == ({3: "master"}, 5)


def test_a_time_can_be_set_for_the_last_hand():
    desk = form("Passing", "Ann, Bo")
    choose(desk, "Length", "last hand at")
    settings = dealt(desk).match.game.settings
    assert settings.last_call is not None
    assert settings.last_hand is None


def test_the_host_can_be_briefed_in_private():
    desk = form("Passing", "Ann, Bo")
    choose(desk, "Briefing", "the host")
    assert "Spades" not in desk.press("enter")
    assert "look away" in desk.text
    assert "Spades are named" in desk.press("enter")
    assert "Spades" not in desk.press("enter")
    desk.hosts[0].close()


def test_phones_that_were_chosen_in_an_older_release_are_remembered(mao_home):
    mao_home.mkdir()
    (mao_home / "preferences.json").write_text('{"phones": true}')
    assert "▸ 3  On phones" in start().press("enter")


def test_it_remembers_the_last_choices_and_offers_to_resume():
    desk = form("Passing", "Ann, Bo")
    choose(desk, "Game", "Mau Mau ▸")
    assert "PASS TO BO" in desk.press("enter")
    desk.hosts[0].close()

    again = start()
    assert "▸ 2  Passing" in again.press("enter")
    screen = again.press("enter")
    assert "Ann, Bo" in screen
    assert "Mau Mau" in screen
    assert "Mau Mau, hand 1: Ann, Bo" in again.press("escape", "escape", "2", "enter")
    assert "Someone joins" in again.press("enter")
    assert "PASS TO BO" in again.press("enter")


def test_a_bad_name_gets_a_message_and_another_try():
    screen = form("Passing", "Ann, ann").press("enter")
    assert "would sound the same" in screen
    assert "Ann, ann" in screen


def test_a_setting_that_conflicts_cannot_be_chosen():
    desk = form("Alone")
    choose(desk, "Game", "Mau Mau ▸")
    desk.click("Advanced")
    desk.press("enter", "enter")
    desk.click("Nine")
    assert "◂ reverse ▸" in desk.press("right")
    assert "'nine: reverse' and 'ten: reverse' conflict" in desk.press("down")
    assert "◂ copy ▸" in desk.press("right", "right")
    desk.press("enter", "enter")
    assert {("nine", "reverse"), ("ten", "copy")} <= set(desk.hosts[0].match.game.choices.items())


@pytest.mark.parametrize("text", ["{", "[]", '{"game": 3, "settings": {"mao": {"clock": "x"}}, "bots": 99}'])
def test_damaged_preferences_are_passed_over(mao_home, text):
    mao_home.mkdir()
    (mao_home / "preferences.json").write_text(text)
    assert "Ann deals" in form("Passing", "Ann, Bo").press("enter")


@pytest.mark.parametrize(("way", "look"), [("1", []), ("2", ["tab"])])
def test_friends_can_play_the_tour_to_its_end_and_are_asked_what_was_said(way, look):
    desk = start()
    assert "You are Pat" in desk.press("2", "enter", way, "enter")
    assert "this step is: 9c" in desk.press("2 draw", "enter")
    desk.press("c-u", "2", *look, "9c", "enter")
    desk.wait(3)
    assert "Failure to say 'Lovely'" in desk.press("2 6h", "enter")
    desk.wait(3)
    desk.press("2 draw", "enter")
    desk.wait(3)
    assert "Lovely" in desk.press("2 /notes", "enter")
    desk.press("escape", "2", *look)
    assert any("play 6♦" in desk.press("right") for _ in range(6))
    desk.press("enter")
    desk.wait(3)
    desk.press("2 kh", "enter")
    assert 'Did Pat say "Lovely"?' in desk.wait(2)
    assert "worked out a secret rule" in desk.press("y")
    assert "New match" in desk.press("enter")


def test_someone_alone_is_taught_experiments_and_theories_and_no_seats():
    desk, screens = start(), []
    desk.press("2", "enter", "4", "enter")
    for line in ("9c", "6h", "draw", "/notes", "", "6d", "kh lovely"):
        screens.append(desk.wait(3))
        desk.press(line, "enter")
    screens += [desk.press("enter"), desk.press("ks", "enter"), desk.press("jh on 3h", "enter")]
    assert not [screen for screen in screens if "seat" in screen]
    assert "/theory jacks say Bravo" in " ".join(screens[-1].split())
    desk.press("/theory jacks say Bravo", "enter")
    assert "Solved for 2" in desk.wait(1)


@pytest.mark.parametrize("typed", ["Mia Andy and Leo", "Mia, Andy, and Leo", "Mia & Andy & Leo"])
def test_and_is_nobodys_name(typed):
    assert dealt(form("Passing", typed)).match.names == ("Mia", "Andy", "Leo", "Hawk")


def test_the_company_is_chosen_by_face_and_remembered():
    desk = form("Alone", "Ann")
    assert "Hawk, Cuckoo, Magpie" in desk.text
    desk.click("Advanced")
    desk.press("enter")
    desk.click("Company")
    assert "[ ] (.v.) Dove" in desk.press("enter")
    desk.click("Hawk")
    desk.click("Dove")
    desk.press("enter", "enter")
    desk.hosts[0].close()
    assert desk.hosts[0].match.names == ("Ann", "Cuckoo", "Magpie", "Dove")
    assert desk.hosts[0].bots == {1: "novice", 2: "regular", 3: "master"}
    assert "Cuckoo, Magpie, Dove" in form("Alone").text


def test_no_bot_takes_a_persons_name():
    assert "Cuckoo, Magpie, Penguin" in form("Alone", "hawk").text


def test_a_masquerade_has_four_seats_however_few_bots_were_asked_for():
    desk = form("Passing", "Ann, Bo")
    choose(desk, "Bots", "0")
    choose(desk, "Game", "Masquerade Mao")
    assert "◂ 2: " in desk.press("down", "down")
    assert "◂ 7: " in desk.press("left")
