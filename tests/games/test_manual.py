"""The pages on games and scenes say what the program does."""

import json
import re
from pathlib import Path

from mao.core.settings import SETTINGS
from mao.games import built_in_games
from mao.games.loading import GameSpec
from mao.scenes import mismatches, read_scenes, run_scene

DOCS = Path(__file__).parents[2] / "docs"
GAMES, SCENES = ((DOCS / name).read_text(encoding="utf-8") for name in ("games.md", "scenes.md"))


def example(page, language):
    return re.search(rf"(?s)```{language}\n(.*?)```", page)[1]


def test_every_game_setting_and_option_is_described():
    options = GameSpec.read("mau-mau").options
    values = [value for option in options.values() for value in option.values]
    assert [
        name for name in (*built_in_games(), *SETTINGS, *options, *values) if f"`{name}`" not in GAMES
    ] == []


def test_the_example_game_loads(tmp_path):
    (tmp_path / "family.yaml").write_text(example(GAMES, "yaml"))
    for name in ("queens.mao", "kings.mao"):
        (tmp_path / name).write_text("a queen may be played on anything")
    assert GameSpec.read("family.yaml", tmp_path).game({"kings": "generous"}).title == "Family rules"


def test_the_example_scene_holds_and_gives_the_example_json(tmp_path):
    (tmp_path / "scene.yaml").write_text(example(SCENES, "yaml"))
    outcomes = list(run_scene(read_scenes(tmp_path / "scene.yaml")[0]))
    assert [wrong for outcome in outcomes for wrong in mismatches(outcome)] == []
    assert outcomes[1].state == json.loads(example(SCENES, "json"))
