"""Kept games and rules."""

import os

import pytest

from mao import MaoError, load_game
from mao.games import shelf
from mao.games.library import read_rules
from mao.games.recipe import Recipe
from tests.driving import mao

RULE = 'when a 5 is played: the player must say "Moo"\n'


@pytest.mark.parametrize("title", ["Ann's Mao", "St. Ives", "../../up", "Zoë", "猫のマオ", "No", "a: b # c"])
def test_any_name_stays_on_the_shelf_and_finds_its_game(title, mao_home):
    path = shelf.keep(title, shelf.GAME, Recipe("mao", rules=[RULE]).text(title))
    assert path.parent == mao_home / "shelf"
    assert {load_game(name).title for name in (title, title.upper(), path.stem)} == {title}


def test_kept_rules_never_replace_one_another_and_go_by_name():
    first, second = shelf.keep_rules(RULE), shelf.keep_rules("Hearts reverse")
    assert read_rules(first.stem.upper(), load_game()) == [RULE.strip()]
    assert read_rules(second.name, load_game()) == ["when a heart is played: reverse"]


def test_the_commands_list_the_shelf_and_tell_no_rule():
    shelf.keep("Ours", shelf.GAME, Recipe("mao", "Ours", {"reverse": "9"}, rules=[RULE]).text())
    rules = shelf.keep_rules(RULE).stem
    told = mao("games").stdout + mao("games", "ours").stdout
    assert "ours" in told
    assert rules in told
    assert not any(word in told for word in ("Moo", "Nines"))
    assert "A new rule is in effect" in mao("play", "A", "B", "--game", "Ours", "--rules", rules).stdout


def test_a_full_disk_costs_neither_the_old_game_nor_leaves_a_scrap(monkeypatch):
    path = shelf.keep("Ours", shelf.GAME, "extends: mao")

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(MaoError, match="No space left"):
        shelf.keep("Ours", shelf.GAME, "extends: mao-school")
    assert [(each, each.read_text()) for each in path.parent.iterdir()] == [(path, "extends: mao")]


def test_what_was_added_to_a_kept_file_by_hand_outlasts_a_change():
    path = shelf.keep("Ours", shelf.GAME, "Extends: mao\nset: {clock: 10}\ncast: {wild: {one_of: [4, 5]}}")
    recipe = Recipe.read(path)
    recipe.without.append("Silence")
    game = recipe.spec().game({})
    assert (game.settings.clock, game.lots["jack"]) == (10, (("4",), ("5",)))
