"""Hands face up and hands hidden, at a shared keyboard."""

import re

import pytest

from mao.core import events as e
from mao.evening.live.pace import GLANCE, PONDER
from tests.driving import Desk, mao

HANDS = "hands: {Ann: 3H 4C 5C, Bo: 9H 4S 10C, Cy: 5H 8D 6C}\npile: 4H\nstock: KD QD JD AD"
FACE_UP = "set: {hands: face-up}\n"


@pytest.fixture
def hidden(tmp_path):
    return Desk.at(tmp_path, HANDS)


@pytest.fixture
def face_up(tmp_path):
    return Desk.at(tmp_path, FACE_UP + HANDS)


def cards_on(screen):
    return set(re.findall(r"\w+[♣♦♥♠]", screen))


def happened(desk, kind):
    return [event for event in desk.host.match.log if isinstance(event, kind)]


def test_a_silent_play_takes_four_keys_face_up(face_up):
    assert "Bo plays 9♥." in face_up.press("2", "9", "h", "enter")
    assert not happened(face_up, e.Looked | e.Penalised)


def test_a_silent_play_takes_five_keys_with_a_look_at_a_hidden_hand(hidden):
    assert {"9♥", "4♠", "10♣"} <= cards_on(hidden.press("2", "tab"))
    assert cards_on(hidden.press("9", "h", "enter")) == {"4♥", "9♥"}


@pytest.mark.parametrize("line", ["2 9h", "b9h", "b 9h", "bo 9h", "BO: 9h", "2:9h", "２ ９ｈ"])
@pytest.mark.parametrize("left_taken", [(), ("3", "enter")])
def test_a_line_may_name_its_seat(face_up, left_taken, line):
    assert "Bo plays 9♥." in face_up.press(*left_taken, line, "enter")


@pytest.mark.parametrize(
    "line", ["3h", "2h", "2 h", "2 of spades", "be quiet", "a nice day", "2 drwa", "2hh", "hi"]
)
def test_a_line_that_names_no_seat_or_slips_costs_nobody_anything(face_up, line):
    face_up.press(line, "enter")
    assert not happened(face_up, e.Acted)


@pytest.mark.parametrize("size", [(79, 24), (100, 30), (150, 42)])
def test_face_up_every_card_shows_and_the_turn_does_not(face_up, size):
    face_up.size, table, pictures = size, face_up.host.match.current.table, []
    assert cards_on(face_up.text) == {"4♥", *(str(card) for hand in table.hands for card in hand)}
    for table.turn, table.direction, table.debts in ((0, 1, {}), (1, 1, {1: 2}), (2, -1, {})):
        pictures.append(face_up.canvas.cells)
    assert pictures[0] == pictures[1] == pictures[2]


def test_one_click_plays_a_card_with_the_words_that_were_typed(face_up):
    face_up.press("four of spades")
    assert '4♠  "four of spades"' in face_up.click("4♠")
    face_up.wait(1)
    assert "Bo +1   Playing out of turn" in face_up.click("Draw")


def test_a_double_click_plays_one_card(face_up):
    face_up.click("9♥")
    face_up.click("4♠")
    assert len(happened(face_up, e.Played)) == 1
    face_up.wait(1)
    assert "Bo tries 4♠" in face_up.click("4♠")


def test_in_an_open_game_face_up_the_keyboard_follows_the_turn(tmp_path):
    desk = Desk.at(tmp_path, "game: mau-mau\npile: 9H\nhands: {Ann: 9C KC AC, Bo: KH 8D 8S}\n" + FACE_UP)
    assert "It is Bo's turn" in desk.click("9♣")
    assert "ANN, YOUR TURN" in desk.press("enter")
    assert "Ann plays K♣" in desk.press("kc", "enter")


def test_a_name_takes_its_seat_and_fines_nobody(hidden):
    screen = hidden.press("2", "tab", "Cy", "enter")
    assert "CY HAS THE KEYBOARD" in screen
    assert cards_on(screen) == {"4♥"}
    assert not happened(hidden, e.Said)


@pytest.mark.parametrize("game", ["mao", "mau-mau"])
@pytest.mark.parametrize("before", [(), ("2",), ("2", "tab", "9h"), ("2", "tab", "draw")])
def test_no_spare_enter_shows_a_hand(tmp_path, game, before):
    desk = Desk.at(tmp_path, f"game: {game}\nhands: {{Ann: 7C 8C, Bo: 9H 9S AS}}\npile: 10H\nstock: KD QD")
    desk.press(*before, "enter")
    for _ in range(3):
        assert cards_on(desk.press("enter")) <= {"10♥", "9♥"}


def test_you_see_the_card_that_you_drew_until_the_next_key(hidden):
    assert "BO, YOU DREW   K♦" in hidden.press("2", "tab", "draw", "enter")
    assert cards_on(hidden.press("3")) == {"4♥"}


def test_a_card_drawn_while_the_others_watch_is_marked_at_the_next_look(hidden):
    assert cards_on(hidden.press("2 draw", "enter")) == {"4♥"}
    assert "╰+─╯" in hidden.press("2", "tab")


@pytest.mark.parametrize("keys", [(), ("right",), ("draw", "enter")])
def test_a_hand_hides_itself(hidden, keys):
    hidden.press("2", "tab", *keys)
    assert "10♣" in hidden.wait(GLANCE - 1)
    assert cards_on(hidden.wait(1)) == {"4♥"}


def test_a_hand_hides_itself_behind_a_question(tmp_path):
    desk = Desk.at(tmp_path, "game: mau-mau\npile: 9H\nhands: {Ann: 9C KC, Bo: JS 8D 8S}")
    assert "Name a suit" in desk.press(" ", "enter")
    assert cards_on(desk.wait(PONDER)) == {"9♥"}


@pytest.mark.parametrize("keys", [(), ("3",), ("3", "enter")])
def test_nothing_invites_a_look_that_would_be_penalised(hidden, keys):
    assert "Tab" in hidden.press(*keys)
    assert "Tab" not in hidden.press("escape", "2 point of order", "enter", *keys)


def test_a_lone_players_hand_stays_up(tmp_path):
    assert "5♣" in Desk.at(tmp_path, HANDS, {1: "master", 2: "master"}).wait(GLANCE + 1)


def test_tab_completes_the_cards_name_and_what_has_been_heard(face_up):
    assert "> 24s four of spades\n" in face_up.press("24s", "tab")
    face_up.press(", good luck", "enter")
    assert "> 3 5h good luck\n" in face_up.press("3 5h g", "tab")
    assert "> 3 5h five of hearts\n" in face_up.press("escape", "3 5h", "tab")
    assert "> 3 5h good luck\n" in face_up.press("tab")


def test_the_offers_are_the_same_whatever_is_owed(tmp_path):
    rules = ("", 'rules: |\n  when a 9 is played: the player must say "Rhubarb"\n')
    desks = [Desk.at(tmp_path, rule + HANDS) for rule in rules]
    for keys in (("2", "tab", "9h"), (" r",), ("tab",)):
        first, second = (desk.press(*keys).split("\n")[1:] for desk in desks)
        assert first == second


def test_a_letter_that_starts_a_phrase_never_shows_its_namesakes_hand(hidden):
    hidden.press("1 cheers", "enter")
    screen = hidden.press("2", "enter", "c", "tab")
    assert "> cheers" in screen
    assert "8♦" not in screen


def plain(*arguments, typed):
    return mao("play", "Ann", "Bo", "--seed", 1, *arguments, typed=typed).stdout


def test_plain_mode_tells_face_up_hands_when_they_change():
    output = plain("--game", "mau-mau", "--set", "hands=face-up", typed="2draw")
    assert (output.count("Ann holds"), output.count("Bo holds")) == (1, 2)


def test_plain_mode_names_a_drawn_card_only_to_whoever_is_looking():
    assert "Bo drew" in plain("--game", "mau-mau", typed="Bo: look\nBo: draw")
    assert "Bo drew" not in plain("--game", "mau-mau", typed="Bo: draw")


def test_plain_mode_completes_a_phrase_at_a_tab():
    output = plain("--game", "mau-mau", typed="1 good luck\n2 go\t, Ann\nBo:\tgo\ton\t")
    assert 'Bo: "good luck, Ann"' in output
    assert 'Bo: "go on"' in output
