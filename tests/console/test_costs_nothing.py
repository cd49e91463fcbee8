"""The interface never costs a card."""

import pytest

from mao.core.events import Penalised
from mao.evening.live.pace import GLANCE, PONDER
from tests.driving import Desk

MAO = "hands: {Ann: 3H 5C 6C, Bo: 4C 9H 10D, Cy: 5H 8D 6D}\npile: 4H\n"
MAU_MAU = "game: mau-mau\npile: 9H\nhands: {Ann: 9C 10C KC, Mia: KH 8D 7D}"
HONOUR = MAO + 'rules: |\n  on your honour "Sit up straight"\n'


def calls(desk):
    return [event.call for event in desk.host.match.log if isinstance(event, Penalised)]


def test_tab_hides_the_hand_as_the_banner_says_even_with_a_card_picked(tmp_path):
    desk = Desk.at(tmp_path, MAO)
    assert "[Tab] hides" not in desk.text
    assert "Tab hides your hand" in desk.press("2", "tab", "right")
    assert "9♥" not in desk.press("tab")
    desk.press("enter")
    assert not calls(desk)


def test_the_banner_does_not_say_that_tab_hides_when_it_would_complete(tmp_path):
    assert "Tab adds the words below" in Desk.at(tmp_path, MAO).press("2", "tab", "4c")


@pytest.mark.parametrize(
    ("keys", "fined"),
    [
        (["2 four of clubs"], []),
        (["2", "tab", "the 4 of clubs"], []),
        (["2 nine of spades"], ["Talking"]),
        (["2", "tab", '"four of clubs'], ["Talking"]),
    ],
)
def test_the_name_of_a_card_that_is_held_is_asked_about(tmp_path, keys, fined):
    desk = Desk.at(tmp_path, MAO)
    assert ("Did you mean 4c?" in desk.press(*keys, "enter")) == (not fined)
    assert calls(desk) == fined


@pytest.mark.parametrize("begun", [["2", "tab", "right"], ["2 4c"]])
def test_a_move_that_the_clock_cut_short_is_not_fined_again(tmp_path, begun):
    desk = Desk.at(tmp_path, MAO + "set: {clock: 5, hands: face-up}")
    desk.press(*begun)
    assert "Clock held at 0:05" in desk.wait(1)
    assert "Clock 0:04" in desk.wait(6.25)
    desk.wait(8)
    assert "cost you nothing more" in desk.press("enter")
    desk.press("enter")
    assert calls(desk) == ["Failure to play"]


def test_a_move_begun_well_after_the_time_out_is_out_of_turn(tmp_path):
    desk = Desk.at(tmp_path, MAO + "set: {clock: 5}")
    desk.wait(8)
    desk.press("2 4c", "enter")
    assert calls(desk) == ["Failure to play", "Playing out of turn"]


@pytest.mark.parametrize(("seconds", "presses"), [(GLANCE + 1, 1), (PONDER + 1, 2)])
def test_enter_still_plays_for_a_child_who_thinks(tmp_path, seconds, presses):
    desk = Desk.at(tmp_path, MAU_MAU)
    desk.press("right")
    assert ("8♦" in desk.wait(seconds)) == (presses == 1)
    assert "Mia plays K♥" in desk.press(*["enter"] * presses)


@pytest.mark.parametrize(("answer", "fined"), [("enter", ["Breaking a house rule"]), ("escape", [])])
def test_the_table_must_agree_to_a_call_under_an_honour_rule_with_no_author(tmp_path, answer, fined):
    desk = Desk.at(tmp_path, HONOUR)
    assert "Ann calls Bo. Is that right?" in desk.press("1 call Bo", "enter")
    assert not calls(desk)
    assert "straight" not in desk.press(answer)
    assert calls(desk) == fined


def test_a_notebook_is_read_in_private_and_the_table_is_told(tmp_path):
    desk = Desk.at(tmp_path, MAO)
    desk.host.add_note(1, "walrus")
    screen = desk.press("Bo: /notes", "enter")
    assert "Everybody else, look away" in screen and "walrus" not in screen
    assert "walrus" in desk.press("enter")
    assert "Bo reads their notebook." in desk.press("escape")
