"""A table at one keyboard: how many keys it takes, and what those on the sofa can see."""

import pytest

from tests.console.pacing import WAYS, played
from tests.driving import Desk

HANDS = "hands: {Ann: 3C 4C 5C, Bo: 9H 8H 6D, Cy: 5H 8D 6C, Di: KC 2D}\npile: 4H"
MOST_KEYS = {"face up, aloud": 5, "face up, aloud, mouse": 2}


@pytest.mark.parametrize("way", WAYS)
def test_people_who_know_the_rules_are_never_penalised_at_a_human_pace(way):
    tally = played(way, seed=1)
    assert tally.penalties == 0
    assert tally.keys / tally.moves <= MOST_KEYS.get(way, 12)


def test_face_up_keeps_the_round_table_and_a_large_top_card(tmp_path):
    rows = Desk.at(tmp_path, f"set: {{hands: face-up}}\n{HANDS}").text.split("\n")
    ann, bo, cy, di, top = (
        next((y, row.index(text)) for y, row in enumerate(rows) if text in row)
        for text in ("Ann", "Bo", "Cy", "Di", "╭4♥─────╮")
    )
    assert bo[0] < top[0] < di[0]
    assert ann[1] < top[1] < cy[1]


def test_a_penalty_is_large_and_outlasts_the_next_move(tmp_path):
    desk = Desk.at(tmp_path, f"set: {{hands: face-up}}\n{HANDS}")
    assert "▀█▀  █   Cy +1   Playing out of turn" in desk.press("3 5h", "enter")
    desk.wait(2)
    assert "Cy +1   Playing out of turn" in desk.press("2 9h", "enter")
    assert "▀█▀" not in desk.wait(4)


def test_a_play_is_shown_only_once_the_table_has_looked_back(tmp_path):
    desk = Desk.at(tmp_path, HANDS)
    desk.looks_back = False
    assert "LOOK AWAY, EVERYONE BUT BO" in desk.press("2", "tab")
    screen = desk.press("9h", "enter")
    assert "LOOK BACK" in screen
    assert "9♥" not in screen
    assert "8♥" not in screen
    assert "Bo plays 9♥" in desk.wait(1.5)


def test_a_look_shows_beside_its_seat_and_not_in_the_log(tmp_path):
    desk = Desk.at(tmp_path, HANDS)
    desk.press("3", "tab", "escape", "3", "tab", "escape")
    assert "3 looked 2x" in desk.wait(2)
    assert "at their cards" not in desk.text
    assert "looked" not in desk.press("2 9h", "enter", "3 5h", "enter")


def test_only_the_new_one_of_two_like_cards_is_marked(tmp_path):
    desk = Desk.at(tmp_path, f"set: {{hands: face-up}}\n{HANDS}\nstock: 6D 3S")
    desk.size = (150, 42)
    assert desk.press("2 draw", "enter").count("╰+") == 1


@pytest.mark.parametrize("size", [(80, 24), (100, 30)])
def test_someone_alone_keeps_their_own_move_and_its_verdict_in_sight(tmp_path, size):
    hands = "hands: {Ann: 3H 4C 5C, Bo: 9H 8H 7S, Cy: 5H 8D 6C, Di: KH 2D QD}\npile: 4H"
    desk = Desk.at(tmp_path, hands, dict.fromkeys((0, 2, 3), "master"))
    desk.size = size
    desk.press("9h hello", "enter")
    screen = desk.wait(9)
    assert "Ann plays 3♥" in screen
    assert '9♥  "hello"' in screen
    assert "+1 Talking" in screen
