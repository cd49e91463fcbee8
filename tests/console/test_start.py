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


def choose_game(desk, title):
    desk.press("down")
    while f"◂ {title} ▸" not in desk.press("right"):
        pass


def test_it_remembers_the_last_choices_and_offers_to_resume():
    desk = start()
    desk.press("enter", "Ann, Bo")
    choose_game(desk, "Mau Mau")
    assert "PASS TO BO" in desk.press("enter")
    desk.hosts[0].close()

    again = start()
    screen = again.press("enter")
    assert "Ann, Bo" in screen
    assert "Mau Mau" in screen
    assert "Mau Mau, hand 1: Ann, Bo" in again.press("escape", "2", "enter")
    assert "Someone joins" in again.press("enter")
    assert "PASS TO BO" in again.press("enter")


def test_a_bad_name_gets_a_message_and_another_try():
    screen = start().press("enter", "Ann, ann", "enter")
    assert "would sound the same" in screen
    assert "Ann, ann" in screen


def test_a_setting_that_conflicts_cannot_be_chosen():
    desk = start()
    desk.press("enter")
    choose_game(desk, "Mau Mau")
    desk.click("Settings")
    desk.press("enter")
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
    assert "You deal" in start().press("enter", "enter")


def test_the_tour_can_be_played_to_its_end():
    desk = start()
    assert "You are Pat" in desk.press("2", "enter", "2", "enter")
    assert "this step is: 9c" in desk.press("p", "enter", "tab", "draw", "enter")
    desk.press("c-u", "9c", "enter")
    desk.wait(3)
    assert "Failure to say 'Lovely'" in desk.press("p", "enter", "6h", "enter")
    desk.wait(3)
    desk.press("p", "enter", "draw", "enter")
    desk.wait(3)
    assert '✓ Sam 9♥ on 9♣ · "Lovely"' in desk.press("p", "enter", "/notes", "enter")
    desk.press("escape", "p", "enter", "tab")
    while "play 6♦" not in desk.press("right"):
        pass
    desk.press("enter")
    desk.wait(3)
    assert "worked out a secret rule" in desk.press("p", "enter", "kh lovely", "enter")
    assert "New match" in desk.press("enter")


def test_someone_alone_is_taught_experiments_and_theories_and_no_seats():
    desk, screens = start(), []
    desk.press("2", "enter", "enter")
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
    desk = start()
    desk.press("enter", typed, "enter")
    desk.hosts[0].close()
    assert desk.hosts[0].match.names == ("Mia", "Andy", "Leo")


def test_the_company_is_chosen_by_face_and_remembered():
    desk = start()
    assert "Hawk, Cuckoo, Magpie" in desk.press("enter", "Ann")
    desk.click("Company")
    assert "[ ] (.v.) Dove" in desk.press("enter")
    desk.click("Hawk")
    desk.click("Dove")
    desk.press("enter", "enter")
    desk.hosts[0].close()
    assert desk.hosts[0].match.names == ("Ann", "Cuckoo", "Magpie", "Dove")
    assert desk.hosts[0].bots == {1: "novice", 2: "regular", 3: "master"}
    assert "Cuckoo, Magpie, Dove" in start().press("enter")


def test_no_bot_takes_a_persons_name():
    assert "Cuckoo, Magpie, Penguin" in start().press("enter", "hawk")


def test_a_masquerade_has_four_seats_however_few_bots_were_asked_for():
    desk = start()
    assert "◂ 0 ▸" in desk.press("enter", "Ann, Bo", "down", "down", "down", "right", "left")
    desk.press("up", "up", "up")
    choose_game(desk, "Masquerade Mao")
    assert "◂ 2 ▸" in desk.press("down", "down")
    assert "◂ 7 ▸" in desk.press("left")
