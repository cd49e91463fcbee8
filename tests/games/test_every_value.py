"""Each value of each setting has a scene that holds with it, and with no other value."""

import re
from collections import defaultdict
from dataclasses import fields
from pathlib import Path

import pytest

from mao import Match, load_game
from mao.core.settings import SETTINGS, Settings
from mao.games import built_in_games
from mao.games.loading import GameSpec
from mao.scenes import mismatches, read_scenes, run_scene

SHOWN = re.compile(r"set: \{(?P<key>\w+): (?P<value>[\w-]+)")
# A scene is one stacked hand with no clock and no screen, so it can't show these.
BEYOND_SCENES = ["clock", "hands", "speech", "insight", "new_rules", "mystery", "mystery_difficulty"]
BEYOND_SCENES += ["hand_size", "decks"]
INNER_WORKINGS = {
    "begins": ("at-the-deal", "when-the-dealer-looks"),
    "final_debt": ("dealt", "played-out"),
    "points_to": ("losers", "winner"),
    "at_target": ("match-ends", "player-is-out"),
}


def every_value():
    """By the game that declares the option, or None for the settings of every game."""
    values = {(None, key): each.offered for key, each in SETTINGS.items() if each.offered}
    values |= {(None, key): inner for key, inner in INNER_WORKINGS.items()} | {(None, "target"): ("5", "20")}
    for game in built_in_games():
        options = GameSpec.read(game).layers[-1].options
        values |= {(game, key): tuple(option.values) for key, option in options.items()}
    return {where: each for where, each in values.items() if where[1] not in BEYOND_SCENES}


def scenes_by_value():
    scenes = defaultdict(list)
    for path in sorted(Path(__file__).parents[1].glob("scenes/settings/*.yaml")):
        for text in path.read_text(encoding="utf-8").split("---\n"):
            key, value = SHOWN.search(text).groups()
            game = re.search(r"game: (\S+)|$", text)[1]
            scenes[game if (game, key) in VALUES else None, key, value].append(text)
    return scenes


VALUES = every_value()
SCENES = scenes_by_value()


def holds(text, value, folder):
    path = folder / "scene.yaml"
    path.write_text(SHOWN.sub(rf"set: {{\g<key>: {value}", text), encoding="utf-8")
    (scene,) = read_scenes(path)
    return not [wrong for outcome in run_scene(scene) for wrong in mismatches(outcome)]


@pytest.mark.parametrize(("game", "key"), VALUES)
def test_scenes_tell_each_value_from_every_other(game, key, tmp_path):
    for value in VALUES[game, key]:
        scenes = SCENES[game, key, value]
        assert scenes, f"No scene shows {key}: {value}"
        fitting = [each for each in VALUES[game, key] if all(holds(text, each, tmp_path) for text in scenes)]
        assert fitting == [value]


@pytest.mark.parametrize(("size", "decks"), [(3, 1), (5, 2), (7, 3)])
def test_hand_size_and_decks_make_the_deal(size, decks):
    match = Match(load_game("mau-mau", {"hand_size": str(size), "decks": str(decks)}), ["Ann", "Bo"])
    match.deal()
    assert match.view().counts == (size, size)
    assert match.view().stock == 32 * decks - 2 * size - 1


@pytest.mark.parametrize(
    ("game", "given", "seconds"),
    [("mao", {}, 30), ("mao", {"clock": "5"}, 5), ("mao", {"clock": "off"}, None), ("mau-mau", {}, None)],
)
def test_the_clock_is_in_the_view(game, given, seconds):
    match = Match(load_game(game, given), ["Ann", "Bo"])
    match.deal()
    assert match.view().clock == seconds


def test_mau_mau_and_mao_differ_from_the_engine_only_where_they_say():
    def changed(game):
        settings = load_game(game).settings
        return [each.name for each in fields(Settings) if getattr(settings, each.name) != each.default]

    assert changed("mau-mau") == ["ranks", "most_players", "card_values"]
    assert changed("mao") == [
        "decks",
        "clock",
        "new_rules",
        "play_after_drawing",
        "play_after_paying",
        "begins",
    ]
