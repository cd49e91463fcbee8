"""The table screen, key by key."""

import pytest

from mao.core.cards import PACK
from tests.driving import Desk

HANDS = "hands: {Ann: 3H 4C 5C, Bo: 9H 9C 10C, Cy: 5H 8D 6C}\npile: 4H"
MAU_MAU = "game: mau-mau\npile: 9H\n"


@pytest.fixture
def desk(tmp_path):
    return Desk.at(tmp_path, HANDS)


def test_a_secret_game_looks_the_same_whoever_is_to_play(desk):
    table, pictures = desk.host.match.current.table, []
    for seated in ((), ("b", "enter", "tab", "9h")):
        desk.press(*seated)
        for table.turn, table.direction, table.debts in ((0, 1, {}), (1, 1, {1: 2}), (2, -1, {})):
            pictures.append(desk.canvas.cells)
    assert pictures[0] == pictures[1] == pictures[2] != pictures[3] == pictures[4] == pictures[5]


def test_a_card_typed_with_no_seat_takes_none(desk):
    screen = desk.press("3h", "enter")
    assert "Take your seat first" in screen
    assert "HAS THE KEYBOARD" not in screen


def test_a_seat_is_taken_by_number_initial_or_click(desk):
    assert "BO HAS THE KEYBOARD" in desk.press("2", "enter")
    assert "CY HAS THE KEYBOARD" in desk.press("escape", "c", "enter")
    assert "ANN HAS THE KEYBOARD" in desk.click("1 Ann")


def test_a_look_is_shown_and_a_line_hides_the_hand_and_frees_the_seat(desk):
    assert "10♣" not in desk.press("2", "enter")
    assert "10♣" in desk.press("tab")
    assert "looked" in desk.text
    screen = desk.press("9h", "enter")
    assert "TAKE YOUR SEAT" in screen
    assert "10♣" not in screen


def test_no_key_brings_back_the_last_players_typing(desk):
    desk.press("2", "enter", "10c psst", "c-u", "9c psst", "escape")
    assert "psst" not in desk.press("3", "enter", "up", "c-y", "c-_")


def test_the_preview_never_says_whether_a_line_is_right(desk):
    assert 'play 9♣ · say "hello"' in desk.press("2", "enter", "9c hello")
    assert "play K♠ · say nothing" in desk.press("c-u", "ks")


def test_a_slip_costs_nothing_and_keeps_the_text(desk):
    screen = desk.press("2", "enter", "drwa", "enter")
    assert "Did you mean draw?" in screen
    assert "> drwa" in screen
    assert desk.host.match.view().counts == (3, 3, 3)


def test_cards_are_picked_with_arrows_or_clicks(desk):
    assert "play 9♥" in desk.press("2", "enter", "tab", "left", "left")
    assert "Bo plays 9♥" in desk.press("enter")
    desk.press("3", "enter", "tab")
    desk.click("5♥")
    assert "Cy plays 5♥" in desk.click("5♥")


def test_the_verdict_stays_until_the_next_move(desk):
    desk.press("3", "enter", "5h", "enter")
    assert "Cy +1   Playing out of turn" in desk.press("2", "enter", "tab")


def test_the_clock_waits_for_typing_but_not_for_ever(desk):
    desk.press("2", "enter")
    for _ in range(40):
        desk.press("x")
        assert "Failure to play" not in desk.wait(1)
    for _ in range(11):
        desk.press("x")
        desk.wait(1)
    assert "Bo +1   Failure to play" in desk.text


@pytest.mark.parametrize("line", [("/pause",), ("/help",), ("1", "enter", "point of order")])
def test_the_clock_stops(desk, line):
    desk.press(*line, "enter")
    desk.wait(100)
    assert desk.host.match.view().counts == (3, 3, 3)


def test_a_table_stuck_in_a_point_of_order_is_told_the_way_out(desk):
    assert "end point of order" not in desk.press("1", "enter", "point of order", "enter")
    assert 'anyone says "end point of order"' in desk.wait(21)


def test_an_abandoned_table_pauses_itself(desk):
    assert "PAUSED" in desk.wait(200)
    assert desk.host.match.view().counts == (4, 4, 4)


def test_a_shared_keyboard_refuses_to_wait(desk):
    assert "the clock runs by itself" in desk.press("1", "enter", "wait", "enter")


def test_undo_and_end_ask_the_table(desk):
    desk.press("2", "enter", "9h", "enter", "/undo", "enter", "escape")
    assert desk.host.match.view().counts == (3, 2, 3)
    assert "take back the last move" in desk.press("/undo", "enter", "enter")
    assert desk.host.match.view().counts == (3, 3, 3)
    assert "no winner" in desk.press("/end", "enter", "enter")


def test_bots_keep_a_beat_and_hold_still_while_a_human_types(tmp_path):
    desk = Desk.at(tmp_path, HANDS, {1: "master", 2: "master"})
    assert "4♣" in desk.press("x")
    assert "Bo plays" not in desk.wait(4)
    desk.press("backspace")
    assert "Bo plays 9♥" in desk.wait(1)
    assert "Cy plays" in desk.wait(1)


def test_a_lone_humans_hand_is_down_in_a_point_of_order(tmp_path):
    desk = Desk.at(tmp_path, HANDS, {1: "master", 2: "master"})
    assert "5♣" not in desk.press("point of order", "enter")
    assert "5♣" in desk.press("end point of order", "enter")


def test_a_child_plays_with_space_arrows_enter_and_the_mau_key(tmp_path):
    desk = Desk.at(tmp_path, MAU_MAU + "hands: {Ann: 9C 10C KC, Mia: JS 8D}")
    assert "PASS TO MIA   Press Space" in desk.text
    screen = desk.press(" ")
    assert "╰✓▲╯" in screen
    assert "M say Mau" in screen
    assert "8♦ doesn't match. Play a heart, a 9 or a jack, or draw." in desk.press("left", "enter")
    assert "Name a suit" in desk.press("right", "m", "enter")
    screen = desk.press("down", "enter")
    assert 'J♠  "diamonds, Mau"' in screen
    assert "♦ diamonds" in screen
    assert desk.host.match.view().counts == (3, 1)


def test_dialogs_ask_whom_to_swap_with_and_which_card_to_pass(tmp_path):
    hands = "hands: {Ann: 10H KC AC, Bo: QH 8D 9D, Cy: 7C 7D 7S}"
    desk = Desk.at(tmp_path, MAU_MAU + "set: {queen: swap, ten: pass-card}\nturn: Ann\n" + hands)
    assert "Pick a card to hand over" in desk.press(" ", "enter")
    assert "are handed over" in desk.press("enter", " ", "enter", " ", "enter")
    assert "Name a player" in desk.press(" ", "enter")
    assert "Bo and Cy swap hands" in desk.press("down", "enter")


def test_a_group_is_raised_with_the_arrows(tmp_path):
    desk = Desk.at(tmp_path, MAU_MAU + "set: {groups: equal-ranks}\nhands: {Ann: 9C KC, Bo: KH KS 7C 8C}")
    assert "Bo plays K♥+K♠" in desk.press(" ", "up", "right", "enter")


def test_bots_wait_while_a_human_may_interrupt(tmp_path):
    scene = MAU_MAU + "set: {king: interrupt}\nhands: {Ann: KH 7C 8C, Bo: 9D 7D 8D}"
    desk = Desk.at(tmp_path, scene, {1: "master"})
    assert "Interrupt, out of turn?" in desk.wait(30)
    desk.press("escape")
    assert "Bo plays 9♦" in desk.wait(2)


def test_an_open_win_counts_down(tmp_path):
    desk = Desk.at(tmp_path, MAU_MAU + "set: {enforcement: players}\nhands: {Ann: 9C KC, Bo: KH}")
    assert "Any calls?" in desk.press(" ", "kh", "enter")
    assert "Bo wins the hand" in desk.wait(7)


@pytest.mark.parametrize("size", [(80, 24), (200, 60)])
@pytest.mark.parametrize("players", range(2, 9))
def test_every_seat_and_card_is_on_the_screen(tmp_path, players, size):
    names = ["山田太郎", "Bartholomew the 3rd", "007", "No", "Jack", "Zoë", "Gus", "Hal"][:players]
    long_hand = " ".join(card.code for card in PACK[:26])
    hands = [long_hand, *(f"{rank}S" for rank in range(2, 9))]
    seats = "".join(f"  {name}: {hand}\n" for name, hand in zip(names, hands, strict=False))
    desk = Desk.at(tmp_path, f"pile: 4H\nhands:\n{seats}")
    desk.size = size
    screen = desk.press("1", "enter", "tab")
    assert all(f"{seat} {name[:4]}" in screen for seat, name in enumerate(names, 1))
    assert all(str(card) in screen for card in desk.host.match.view(names[0]).hand)


def test_the_notebook_is_private_and_takes_notes(desk):
    desk.press("3", "enter", "5h", "enter")
    assert "Whose notebook?" in desk.press("/notes", "enter")
    assert "4♥ →  5♥  3 left, Cy" in desk.press("1", "enter", "enter")
    assert "Bo goes first?" in desk.press("+Bo goes first?", "enter")
    assert "Nothing matches" in desk.press("spades")
    assert "Bo goes first?" not in desk.press("escape", "2", "enter", "/notes", "enter", "enter")


def test_an_initial_typed_at_a_seat_that_was_left_taken_is_no_talk(desk):
    assert "take Cy's seat" in desk.press("2", "enter", "tab", "c")
    screen = desk.press("enter")
    assert "CY HAS THE KEYBOARD" in screen
    assert "10♣" not in screen
    assert "Talking" not in screen


def test_a_number_that_is_owed_is_said_and_takes_no_seat(tmp_path):
    desk = Desk.at(tmp_path, f'rules: |\n  when a 9 is played: the next player must say "1"\n{HANDS}')
    assert 'Cy: "1"' in desk.press("2", "enter", "9h", "enter", "3", "enter", "1", "enter")


def test_an_undone_penalty_leaves_the_seat_and_the_verdict(desk):
    assert "4 +1" in desk.press("2", "enter", "9c", "enter")
    screen = desk.press("/undo", "enter", "enter")
    assert "4 +1" not in screen
    assert "Bo tries" not in screen


def test_space_shows_the_hand_of_whoever_sits_down_to_interrupt(tmp_path):
    hands = "hands: {Ann: 7C 8C, Bo: 7D 8D, Cy: KH 7S 8S}"
    desk = Desk.at(tmp_path, f"{MAU_MAU}set: {{king: interrupt}}\n{hands}")
    assert "7♠" in desk.press("3", "enter", " ")


def test_the_mau_key_catches_somebody_without_playing_the_card_that_is_pointed_at(tmp_path):
    desk = Desk.at(tmp_path, "game: mau-mau-150\npile: 10H\nhands: {Ann: 7D QH AH AD, Bo: KH 8D}")
    assert "play K♥" in desk.press(" ")
    assert "play A♥" in desk.press("enter", " ")
    screen = desk.press("m", "enter")
    assert "Bo +2" in screen
    assert desk.host.match.view().counts == (4, 3)


def test_an_open_game_says_who_gets_each_card_that_is_passed(tmp_path):
    hands = "hands: {Ann: 7C 8C, Bo: 10H 7D 8D, Cy: 7S 8S}"
    desk = Desk.at(tmp_path, f"{MAU_MAU}set: {{ten: pass-card}}\n{hands}")
    assert "Bo to Cy" in desk.press(" ", "enter")


def test_an_initial_typed_with_a_picked_card_is_said_with_it(tmp_path):
    desk = Desk.at(tmp_path, f'rules: |\n  when a 9 is played: the player must say "A"\n{HANDS}')
    assert 'play 9♣ · say "a"' in desk.press("2", "enter", "tab", "right", "a")
