"""Our own Mao, made on screen and in plain mode."""

import pytest

from mao import load_game
from mao.console.start import welcome
from mao.evening.dealer.added_rules import read_or_remove
from mao.games import shelf
from mao.games.recipe import Recipe
from mao.saves.preferences import Preferences
from tests.driving import Desk, mao
from tests.evening.hosting import answered

RULE = 'when a 5 is played: the player must say "Moo"'


def in_the_workshop(entry="Make a new game"):
    hosts = []
    desk = Desk(welcome(Preferences.load(), hosts.append))
    desk.hosts = hosts
    desk.click("Our own Mao")
    desk.click(entry)
    if "Start from which game?" in desk.text:
        assert "You will see its secret rules" in desk.text
        desk.press("enter")
    assert "Everybody else, look away" in desk.text
    assert "reverse" not in desk.text
    desk.press("enter")
    return desk


def keep(desk, name):
    desk.click("Keep it under a name")
    desk.wait(1)
    return desk.press("c-u", name, "enter")


def text_of(game):
    return "\n".join(file.text for file in game.files)


def test_a_dealer_makes_a_game_and_the_form_deals_it():
    desk = in_the_workshop()
    desk.click("Change the special cards")
    desk.click("Reverse: twos")
    assert "won't do here" in desk.press("eleven", "enter")
    assert "Reverse: nines and queens" in desk.press("9 q", "enter")
    desk.press("escape")
    desk.click("Switch rules off")
    assert "Silence: off" in desk.click("Silence: on")
    assert "Silence: on" in desk.press("enter")
    desk.press("enter", "escape")
    desk.click("Add a rule from the library")
    desk.press("enter", "sandwich", "enter", "down", "enter")
    desk.wait(1)
    assert "Added: 1 rule" in desk.press("enter")
    kept = keep(desk, "Ann's Mao")
    assert "mao play --game anns-mao" in kept
    form = desk.press("enter", "4", "enter")
    assert "Ann's Mao" in form
    assert "Nines" not in kept + form
    desk.press("enter")
    desk.hosts[0].close()
    rules = text_of(desk.hosts[0].match.game)
    assert "when a 9 or a queen is played: reverse" in rules
    assert "nobody may talk" not in rules
    assert "andwich" in rules


def test_a_kept_game_can_be_changed_but_no_other_is_replaced_unasked():
    shelf.keep("Ours", shelf.GAME, f"title: Ours\nextends: mao\nrules: |\n  {RULE}")
    shelf.keep("Theirs", shelf.GAME, "extends: mao-school")
    desk = in_the_workshop("Change ours")
    desk.click("Read or remove")
    desk.press("enter")
    desk.wait(1)
    assert "There are none yet" in desk.click("Remove it")
    desk.press("enter")
    assert "one of the built-in games" in keep(desk, "Mau Mau")
    assert "already on the shelf" in desk.press("c-u", "theirs", "enter")
    assert "Ours is kept" in desk.press("escape", "c-u", "Ours", "enter")
    assert "Moo" not in text_of(load_game("ours"))
    assert "Penalty card" in text_of(load_game("theirs"))


def test_changes_are_not_lost_to_a_stray_escape():
    desk = in_the_workshop()
    desk.click("Switch rules off")
    assert "Your changes are not kept" in desk.press("enter", "escape", "escape", "escape")
    assert "Silence" not in desk.press("enter")


def test_a_game_that_cannot_be_played_well_gets_a_warning():
    desk = in_the_workshop()
    desk.click("Change the special cards")
    desk.click("Nearly out")
    desk.press("Point of order", "enter", "escape")
    desk.click("Keep it under a name")
    assert "It may not play well" in desk.wait(1)


@pytest.mark.parametrize("text", ["{", "extends: mao\nrules: [gone]", "extends: mao\nrules: |\n  when a"])
def test_a_damaged_game_on_the_shelf_stops_nothing_and_can_be_thrown_away(text):
    path = shelf.keep("Broken", shelf.GAME, text)
    desk = Desk(welcome(Preferences(game="broken"), print))
    assert "Players" in desk.press("enter", "enter")
    desk.press("escape", "escape")
    desk.click("Our own Mao")
    assert "That didn't work" in desk.click("Change broken")
    desk.press("enter")
    desk.click("Throw something away")
    desk.press("enter", "enter")
    assert not path.exists()


def test_the_form_offers_kept_rules():
    name = shelf.keep_rules(f"# Rule 1, by Ann\n{RULE}").stem
    hosts = []
    desk = Desk(welcome(Preferences(), hosts.append))
    desk.press("enter", "enter", "Ann, Bo")
    desk.click("Kept rules")
    screen = desk.press("enter", " ")
    assert f"[✓] {name}" in screen
    assert "Moo" not in screen
    desk.press("enter", "enter")
    hosts[0].close()
    assert [file.text for file in hosts[0].match.rules.added] == [RULE]


def test_plain_mode_does_the_same():
    lines = [
        "1",
        "1",
        "1",
        "3",
        "kings",
        "done",
        "2",
        "1",
        "done",
        "3",
        "If you play a 5, say moo",
        "6",
        "Plain",
        "y",
        "Ann and Bo",
    ]
    told = mao("dealer", typed="\n".join(lines) + "\n").stdout
    assert "mao play --game plain" in told
    assert "Hand 1. Ann deals" in told
    rules = text_of(load_game("plain"))
    assert "a king may be played on anything" in rules
    assert "nobody may talk" not in rules
    assert 'must say "moo"' in rules


def test_a_fault_in_mid_work_is_told_and_loses_nothing():
    rules = "  - |\n    kind lucky\n  - |\n    a lucky card may be played on anything\n"
    shelf.keep("Ours", shelf.GAME, f"extends: mao\nrules:\n{rules}")
    desk = in_the_workshop("Change ours")
    desk.click("Read or remove")
    desk.press("enter")
    desk.wait(1)
    desk.press("2", "enter", "escape")
    assert "That didn't work" in desk.click("Keep it under a name")
    assert "Added: 1 rule" in desk.press("enter")


def test_an_added_rule_with_nothing_in_it_can_be_removed():
    recipe = Recipe("mao", rules=["# Note: to be written\n"])
    answered(read_or_remove(recipe), "An empty rule", "Remove it")
    assert not recipe.rules
