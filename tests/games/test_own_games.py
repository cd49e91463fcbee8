"""Conflicts, and game files that players write."""

import pytest

from mao import MaoError, Match, load_game
from mao.games.loading import Conflict, GameSpec
from mao.scenes import mismatches, read_scenes, run_scene
from rules_dsl import RuleError

FAMILY = """\
title: Family rules
extends: mau-mau
set: {nine: reverse, hand_size: 7}
rules: queens.mao
options:
  kings:
    about: What a king does
    values:
      nothing:
      generous: {rules: kings.mao, set: {play_after_paying: on}}
conflicts:
  - [kings=generous, king=interrupt]
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "family.yaml").write_text(FAMILY)
    (tmp_path / "queens.mao").write_text("a queen may be played on an action card")
    (tmp_path / "kings.mao").write_text("when a king is played: everyone else draws 1 card")
    return tmp_path


def wrong_verdicts(folder, scene):
    (folder / "scene.yaml").write_text("game: family.yaml\n" + scene)
    (scene,) = read_scenes(folder / "scene.yaml")
    return [wrong for outcome in run_scene(scene) for wrong in mismatches(outcome)]


@pytest.mark.parametrize(
    "pair",
    [
        "nine=reverse ten=reverse",
        "nine=reverse ace=reverse",
        "ten=reverse ace=reverse",
        "groups=king-queen queen=swap",
        "groups=king-queen king=follow-up",
        "groups=king-queen king=interrupt",
        "nine=suit-run groups=equal-ranks",
        "nine=suit-run groups=king-queen",
    ],
)
def test_a_conflict_names_both_settings(pair):
    given = dict(each.split("=") for each in pair.split())
    with pytest.raises(Conflict) as refusal:
        load_game("mau-mau", given)
    assert all(f"{key}: {value}" in str(refusal.value) for key, value in given.items())


def test_a_variant_conflicts_through_what_it_sets():
    with pytest.raises(Conflict, match="ace: reverse"):
        load_game("mau-mau-104", {"nine": "reverse"})
    assert load_game("mau-mau-104", {"nine": "reverse", "ace": "skip"}).choices["nine"] == "reverse"


@pytest.mark.parametrize("keys", [("preset", "eight"), ("eight", "preset")])
def test_a_key_given_outright_overrides_the_preset(keys):
    given = {"preset": "tens-skip", "eight": "skip"}
    choices = load_game("mau-mau", {key: given[key] for key in keys}).choices
    assert (choices["eight"], choices["ten"]) == ("skip", "skip")


@pytest.mark.parametrize(
    ("game", "given", "message"),
    [
        ("mau-mou", {}, "Did you mean 'mau-mau'"),
        ("mau-mau", {"nein": "reverse"}, "no setting called 'nein'"),
        ("mau-mau", {"nine": "revers"}, "Did you mean 'reverse'"),
        ("mao", {"nine": "reverse"}, "no setting called 'nine'"),
        ("mao", {"clock": "-1"}, "from 1 to 3,600, or off"),
        ("mao", {"decks": "9" * 5000}, "from 1 to 10"),
    ],
)
def test_a_wrong_name_or_value_is_explained(game, given, message):
    with pytest.raises(MaoError, match=message):
        load_game(game, given)


@pytest.mark.parametrize(
    ("players", "size", "message"), [(1, 5, "2 to 5"), (6, 5, "2 to 5"), (5, 7, "Too many players")]
)
def test_the_table_must_fit_the_game(players, size, message):
    with pytest.raises(MaoError, match=message):
        Match(load_game("mau-mau", {"hand_size": str(size)}), "ABCDEF"[:players])


def test_an_own_game_sets_options_and_adds_open_rules(folder):
    scene = """
set: {kings: generous}
hands: {Ann: QC KC 8S 7S, Bo: 9H 9C 10C, Cy: KD AD 8C}
pile: 10H
moves: |
  Bo: 10c
  Cy: ad
    => refused
  Cy: 8c
  Bo: 9c mau
  Ann: kc
    == turn Cy, Cy has 3, Bo has 2
"""
    assert wrong_verdicts(folder, scene) == []


def test_secret_rules_go_on_top_of_an_own_game(folder):
    scene = """
rules: |
  when a reversing card is played: the player must say "About turn"
hands: {Ann: QC KC 8S, Bo: 9H 9C 10C, Cy: KD AD 8C}
pile: 10H
moves: |
  Bo: 9h
    => Bo +1 Failure to say 'About turn'
  Ann: kc
    => Ann +1 Bad card
  Ann: qc
"""
    assert wrong_verdicts(folder, scene) == []


def test_an_own_option_brings_settings_and_conflicts(folder):
    spec = GameSpec.read("family.yaml", folder)
    assert not spec.game({}).settings.play_after_paying
    assert spec.game({"kings": "generous"}).settings.play_after_paying
    assert not spec.game({"kings": "generous", "play_after_paying": "off"}).settings.play_after_paying
    with pytest.raises(Conflict, match="kings: generous"):
        spec.game({"kings": "generous", "king": "interrupt"})


def test_an_own_game_can_be_extended_from_another_folder(folder):
    (folder / "more").mkdir()
    (folder / "more/quiet.yaml").write_text(
        "extends: ../family.yaml\nwithout: ../queens.mao\nset: {nine: ordinary}"
    )
    game = load_game(str(folder / "more/quiet.yaml"))
    assert (game.title, game.settings.hand_size, game.choices["nine"]) == ("quiet", 7, "ordinary")
    assert not any("queens" in file.source for file in game.files)


def test_a_game_that_extends_mao_keeps_its_rules_secret(folder):
    (folder / "ours.yaml").write_text("extends: mao\nrules: [kings.mao]")
    assert load_game(str(folder / "ours.yaml")).files[-1].secret


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("extends: mau-mau\nrule: a.mao", "line 2: Unknown key 'rule'. Did you mean 'rules'"),
        ("extends: mau-mau\nset:\n  nine: reverse\n  Nine: ordinary", "line 4: 'Nine' is given twice"),
        ("extends: mau-mau\nset:\n  nyne: reverse", "line 3: .* Did you mean 'nine'"),
        ("extends: mau-mau\nclock: 5", "line 2: 'clock' is a setting"),
        ("extends: mau-mau\nrules: [nowhere.mao]", "line 2: There is no rule file"),
        ("extends: mau-mao", "line 1: .* Did you mean 'mau-mau'"),
        ("extends: nowhere.yaml", "Can't read"),
        ("extends: mao\nwithout: kings.mao", "line 2: The game being extended has no"),
        ("options: {kings: {about: x}}", "line 1: An option needs 'values'"),
        ("conflicts: [[nine]]", "line 1: A conflict lists"),
        ("extends: mau-mau\nnine: reverse", "line 2: .* House rules go under 'set:'"),
        ("extends: mau-mau\nset: {9: reverse}", "line 2: .* 'mao games mau-mau' lists"),
        ("extends: mau-mau\nset: {nine:reverse}", "line 2: .* Put a space after the colon"),
        ("extends: family", "line 1: .* Did you mean 'family.yaml'"),
        ("options: {kings: {values: {no: , yes: {rules: nowhere.mao}}}}", "line 1: There is no rule file"),
        ("set: [a, b]", "line 1: Keys and values"),
        ("", "should hold one game"),
    ],
)
def test_a_mistake_in_a_game_file_is_given_its_line(folder, text, message):
    (folder / "game.yaml").write_text(text)
    with pytest.raises(MaoError, match=message):
        load_game(str(folder / "game.yaml"))


def test_a_mistake_in_a_rule_file_names_that_file(folder):
    (folder / "queens.mao").write_text("\nwhen a qeen is played: reverse")
    with pytest.raises(RuleError) as refusal:
        load_game(str(folder / "family.yaml"))
    assert (refusal.value.source, refusal.value.line) == (str(folder / "queens.mao"), 2)


def test_a_wrong_key_given_to_an_own_game_points_at_that_games_own_list(folder):
    with pytest.raises(MaoError, match=r"'mao games .*family\.yaml' lists"):
        load_game(str(folder / "family.yaml"), {"zzz": "on"})


@pytest.mark.parametrize("text", ["secret: [yes]", "extends: [mao]", "set: {clock: 'soon, line 2'}"])
def test_an_error_gives_its_place_once(tmp_path, text):
    (tmp_path / "own.yaml").write_text(text)
    with pytest.raises(MaoError) as error:
        load_game(str(tmp_path / "own.yaml"))
    assert str(error.value).count("own.yaml, line 1: ") == 1


def test_an_empty_list_for_secret_says_nothing(folder):
    for name, more in (("plain", ""), ("empty", "secret: []\n")):
        (folder / f"{name}.yaml").write_text(f"extends: mao\n{more}")
    plain, empty = (load_game(str(folder / f"{name}.yaml")) for name in ("plain", "empty"))
    assert (empty.files, empty.settings) == (plain.files, plain.settings)
