"""The library's own housekeeping. Its scenes are run with all the others, in test_scenes.py."""

from pathlib import Path

import pytest
import yaml

from mao import MaoError, load_game
from mao.authoring.examples import examples
from mao.games.library import catalogue, library_names, locate
from mao.scenes import mismatches, read_scenes, run_scene
from rules_dsl import parse

SCENES = Path(__file__).parents[1] / "scenes" / "library"
# Mao's own, so it has nobody to credit.
HOME_GROWN = "name-every-card"
TABLE = "hands: {Ann: 3C 4C 5C, Bo: 5H 9C 10C}\npile: 4H\n"


def scenes_of(name):
    return list(yaml.load_all((SCENES / f"{name}.yaml").read_text(), yaml.CBaseLoader))


def holds(scene):
    return not any(list(mismatches(outcome)) for outcome in run_scene(scene))


@pytest.mark.parametrize("name", sorted({*library_names()} - {HOME_GROWN}))
def test_a_rule_has_a_summary_a_credit_and_a_title(name):
    text = locate(name).read_text()
    *summary, credit = text[: text.index('\nrule "')].splitlines()
    assert summary
    assert credit.startswith("# Published at ")
    assert len(parse(text)) == 1


def test_the_catalogue_lists_each_rule_once_on_one_line():
    assert sorted(rule.name for rule in catalogue()) == library_names()
    assert len({rule.title for rule in catalogue()}) == len(catalogue())
    assert all(len(rule.title) <= 26 and 0 < len(rule.summary) <= 60 for rule in catalogue())


@pytest.mark.parametrize("name", library_names())
def test_a_rule_has_a_scene_where_it_fires_and_one_where_it_nearly_does(name):
    scenes = scenes_of(name)
    assert {scene["scene"].split()[0] for scene in scenes} == {"Fires", "Nearly"}
    assert all(scene["rules"] == [name] for scene in scenes)


@pytest.mark.parametrize("name", library_names())
def test_a_firing_scene_needs_its_rule(name, tmp_path):
    firing = [scene | {"rules": []} for scene in scenes_of(name) if scene["scene"].startswith("Fires")]
    path = tmp_path / "without.yaml"
    path.write_text(yaml.dump_all(firing, sort_keys=False))
    assert not [scene.title for scene in read_scenes(path) if holds(scene)]


@pytest.mark.parametrize(
    ("name", "words"),
    [("regional-prsi-finish-on-queen", "without the rule, Ada wins"), ("mao-step-size", "the order becomes")],
)
def test_example_plays_cope_with_empty_hands_and_long_strides(name, words):
    assert words in examples(load_game("mao"), locate(name).read_text(), seats=5)[0].describe()


def test_a_scene_takes_rule_files_from_its_own_folder(tmp_path):
    (tmp_path / "mine.mao").write_text('when a 5 is played: the player must say "Five"')
    path = tmp_path / "scene.yaml"
    path.write_text(f"rules: [mine.mao, mao-one-rank-up]\n{TABLE}moves: |\n  Bo: 5h five, hello\n")
    assert holds(*read_scenes(path))


def test_a_scene_with_an_unknown_rule_gets_the_near_miss(tmp_path):
    path = tmp_path / "scene.yaml"
    path.write_text(f"{TABLE}rules: [mao-sandwitch]\nmoves: wait\n")
    with pytest.raises(MaoError, match=r"line 3: .*mao-sandwich"):
        read_scenes(path)
