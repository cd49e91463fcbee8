"""Mau Mau for a child, and for a screen reader."""

import pytest

from mao import load_game
from mao.console.panes.trophy import CONFETTI_SECONDS, GREAT_CUP
from mao.core.cards import in_words
from mao.evening.host import Host
from mao.evening.programme import evening
from mao.saves.records import Setup
from tests.driving import Desk, mao

MAU_MAU = "game: mau-mau\npile: 9H\n"
TWO_LEFT = MAU_MAU + "hands: {Ann: 9C 10C KC, Mia: KH 8D}\n"


def test_arrows_and_enter_reach_the_mau_button(tmp_path):
    desk = Desk.at(tmp_path, TWO_LEFT)
    assert "Play a heart, a 9 or a jack, or draw." in desk.press(" ")
    assert 'play K♥ · say "Mau"' in desk.press("right", "right", "enter")
    assert 'K♥  "Mau"' in desk.press("enter")
    assert desk.host.match.view().counts == (3, 1)


@pytest.mark.parametrize("hands", ["hidden", "face-up"])
def test_arrows_and_enter_alone_play_a_match_to_its_end(hands):
    game = load_game("mau-mau", {"hands": hands, "target": 1})
    host = Host.start(Setup(game, ("Mia", "Leo"), {}, 5))
    desk = Desk(evening(host))
    for _ in range(200):
        if "wins the match!" in (screen := desk.text):
            break
        if " PASS TO " in screen or " YOU DREW " in screen:
            desk.press("right")
        elif "    play " in screen and '"Mau"' not in screen.split("═")[-1] and "Name a suit" not in screen:
            while "say Mau with" not in desk.press("left"):
                pass
            desk.press("enter", "enter")
        else:
            desk.press("enter")
    assert host.match.champion
    assert screen.startswith(" MAU MAU ")
    assert GREAT_CUP[1] in screen
    assert desk.wait(1) != screen == desk.wait(CONFETTI_SECONDS)
    host.close()


def test_rules_say_what_may_be_played_now(tmp_path):
    screen = Desk.at(tmp_path, TWO_LEFT).press("/rules", "enter")
    assert screen.startswith(" MAU MAU ")
    assert screen.index("Play a heart, a 9 or a jack, or draw.") < screen.index("Jacks are wild")


def test_the_mau_button_is_clicked_before_a_face_up_card(tmp_path):
    desk = Desk.at(tmp_path, TWO_LEFT + "set: {hands: face-up}")
    desk.click("Mau│")
    assert 'K♥  "Mau"' in desk.click("K♥")


@pytest.mark.parametrize("line", ["kh m", "king of hearts, m", "play the king of hearts mau"])
def test_a_card_and_mau_may_be_typed_in_many_ways(tmp_path, line):
    desk = Desk.at(tmp_path, TWO_LEFT)
    desk.press(" ", line, "enter")
    assert desk.host.match.view().counts == (3, 1)


def test_the_button_says_what_the_last_card_calls_for(tmp_path):
    desk = Desk.at(tmp_path, "game: mau-mau-104\npile: 9H\nhands: {Ann: 9C KC, Mia: JH}")
    assert "│Mau Mau│" in desk.press(" ")


def test_the_top_row_counts_and_the_winner_gets_a_cup(tmp_path):
    desk = Desk.at(tmp_path, MAU_MAU + "hands: {Ann: 9C KC, Mia: KH}")
    assert "Time" not in desk.text
    desk.stack.preferences.timer = True
    assert "MAU MAU   Round 1   Plays 0   Time 1:05" in desk.wait(65)
    assert "Well played, Mia!" in desk.press(" ", "enter")
    next_hand = desk.press("enter", "enter")
    assert "Round 2" in next_hand
    [plate] = [row for row in next_hand.split("\n") if "▜█▛" in row]
    assert plate.index("2 Mia") < plate.index("▜█▛")


def test_a_bots_face_is_on_its_plate(tmp_path):
    desk = Desk.at(tmp_path, MAU_MAU + "hands: {Ann: 9C KC, Hawk: KH 8D}", {1: "master"})
    [screen] = [frame.screen for frame in desk.stack.flows]
    assert f"2 Hawk {screen.live.faces[1]}" in desk.text
    assert screen.live.faces[1]


def test_what_is_demanded_is_kept_from_others_where_it_would_show_a_hand(tmp_path):
    (tmp_path / "fair.mao").write_text("a jack may not be played if the player holds previous suit")
    (tmp_path / "fair.yaml").write_text("extends: mau-mau\nrules: [fair.mao]")
    desk = Desk.at(tmp_path, TWO_LEFT.replace("mau-mau", "fair.yaml"))
    assert "Play a heart or a 9 (not J♥), or draw." in desk.press(" ")
    assert "Play a" not in desk.press("/table", "enter")


def plain(game, typed, *flags):
    return mao("play", "Ann", "Bo", "--game", game, "--seed", 1, *flags, typed=typed).stdout


def test_table_tells_the_top_card_and_the_counts_and_nothing_secret():
    told = plain("mao", "Ann: look\n/table\n/table").split("The top card is")
    assert len(told) == 3
    assert told[1].split("\n")[1:4] == ["Ann has 5 cards.", "Bo has 5 cards.", ""]
    assert "It is Bo's turn. Play " in plain("mau-mau", "/table")


def test_plain_mode_can_name_cards_in_words():
    by_flag = plain("mau-mau", "Bo: look\n/table", "--words")
    assert set(plain("mau-mau", "/display\n1")) & set("♣♦♥♠")
    assert plain("mau-mau", "Bo: look\n/table") == by_flag
    assert " of " in by_flag
    assert not set(by_flag) & set("♣♦♥♠")
    assert in_words("Bo plays 7♥+10♠: A♣ JK, JKL") == (
        "Bo plays seven of hearts plus ten of spades: ace of clubs, joker, JKL"
    )
