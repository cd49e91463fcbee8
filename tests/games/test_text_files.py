"""Rule, game and scene files give the same result however they were saved."""

import json
import re

import pytest
from click.testing import CliRunner

from mao.cli import main
from rules_dsl.errors import is_hidden

FILES = {
    "rules.mao": 'rule "Coffee"\nwhen a 9 is played:\n  the player must say "Café, s\'il vous plaît"\n',
    "game.yaml": 'title: "Zoë: her rules"\nextends: mau-mau\nset:\n  nine: reverse\nrules: [rules.mao]\n',
    "scene.yaml": """\
scene: Zoë's nine
game: "game.yaml"
rules: |
  when a 10 is played:
    the player must say "Olé"
hands:
  No: 10H KC QC
  007: 9H 9C 10C
  Zoë: KD AD 8C
pile: KH
moves: |
  007: 9h
    => 007 +1 Failure to say 'Café, s'il vous plaît'
    == turn No
  No: 10h olé
    == turn Zoë, No has 2
""",
}


def curly(text):
    return re.sub(r'"([^"]*)"', r"“\1”", text).replace("'", "’")


def shouted(text):
    return re.sub(r"\w+\.(MAO|YAML)", lambda name: name[0].lower(), text.upper())


WAYS = {
    "utf-8": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "windows-1252": lambda text: curly(text).encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "tabs": lambda text: text.replace("  ", "\t").replace(": ", ":\t").encode(),
    "one tab": lambda text: text.replace("\n  Zoë", "\n\tZoë").encode(),
    "hard spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").rstrip().encode(),
    "curly quotes": lambda text: curly(text).encode(),
    "capitals": lambda text: shouted(text).encode(),
    "loose accents": lambda text: text.replace("é", "e\u0301").replace("ë", "e\u0308").encode(),
}


def run(folder, scene, *command):
    (folder / "scene.yaml").write_bytes(scene if isinstance(scene, bytes) else scene.encode())
    return CliRunner().invoke(main, [*command, str(folder / "scene.yaml")], catch_exceptions=False)


def scene_with(*, hands="{Ann: 3C 4C, Bo: 9H 9C 10C}", moves="Bo: 9h", more=""):
    return f"hands: {hands}\npile: 4H\n{more}moves: |\n  {moves}\n"


@pytest.mark.parametrize("way", WAYS)
def test_files_may_be_saved_in_any_common_way(tmp_path, way):
    for name, text in FILES.items():
        (tmp_path / name).write_bytes(WAYS[way](text))
    result = run(tmp_path, WAYS[way](FILES["scene.yaml"]), "test")
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize(
    "name", ["No", "007", "Jack", "Zoë", "李明", "Ｊｏ", "Mary Jane", "null", "Hearts", "🦊"]
)
def test_a_name_can_move_be_named_and_be_checked(tmp_path, name):
    scene = scene_with(
        hands=f"{{Ann: QH 4C 5C, {name}: 9H 9C 10C 3D}}",
        more="rules: |\n  when a queen is played: the player names a player; the named player draws 1 card\n",
        moves=f"{name}: 9h\n  Ann: qh {name}\n    == {name} has 4, turn {name}, score {name} 0",
    )
    assert run(tmp_path, scene, "test").exit_code == 0
    assert json.loads(run(tmp_path, scene, "referee", "--json").output.splitlines()[-1])["turn"] == name


def test_a_title_keeps_its_own_curly_quotes(tmp_path):
    result = run(tmp_path, scene_with(more="scene: “Mao” isn’t owed\n"), "referee", "--json")
    assert json.loads(result.output)["scene"] == "“Mao” isn’t owed"


def test_an_alias_repeats_a_value(tmp_path):
    scene = scene_with(hands="{Ann: &same 9H 9C 10C, Bo: *same}")
    assert run(tmp_path, scene, "test").exit_code == 0


@pytest.mark.parametrize(
    ("scene", "message"),
    [
        (scene_with(more="pyle: 5H\n"), "line 3: Unknown key 'pyle'. Did you mean 'pile'"),
        (scene_with(more="Pile: 5H\n"), "line 3: 'Pile' is given twice; first on line 2"),
        (scene_with(hands="{Ann: 3C, ann: 9H}"), "line 1: 'ann' is given twice"),
        (scene_with(hands="{Zoe: 3C, Zoë: 9H}"), "line 1: .* sound the same"),
        (scene_with(hands="{Ann: 3C, Bo: 1H}"), "line 1: '1H' is no card"),
        (scene_with(hands="{Ann: 3C, Bo: 4H 4H}"), "lists 3 of 4H"),
        (scene_with(hands="{Ann: 3C, Bo: }"), "at least one card"),
        (scene_with(hands="[3C, 9H]"), "line 1: Keys and values"),
        (scene_with(more="set: {clok: 5}\n"), "line 3: .* Did you mean 'clock'"),
        (scene_with(more="turn: Bob\n"), "line 3: .* Did you mean 'Bo'"),
        (scene_with(more="scores: {Bo: lots}\n"), "line 3: A whole number is needed"),
        (scene_with(more="start: deal\n"), "either a 'pile', or 'start: deal'"),
        (scene_with(more="rest: some\n"), "line 3: 'some' is no value of rest"),
        (scene_with(more="rules: |\n  # fine\n  when a dimond is played: reverse\n"), "line 5.*diamond"),
        (scene_with(more='game: "a\\0.yaml"\n'), "Can't read"),
        (scene_with(more="stock: *cards\n"), "line 3: This alias"),
        (scene_with(more="? [a]\n: b\n"), "line 3: Plain text"),
        (scene_with(moves="9h"), "line 4: A move is 'Name: line'"),
        (scene_with(moves="=> refused"), "line 4: A check must follow"),
        (scene_with(moves="Bo: 9h\n    => one card"), "line 5: A verdict is"),
        (scene_with(moves="Bo: 9h\n    == all is well"), "line 5: .* is no fact"),
        (scene_with(moves="Bo: hi\x1b[2J"), r"line 4: .* control character here \(U\+001B\)"),
        ("hands: {Ann: 3C\npile: [", "not valid YAML"),
        ("just some words", "Keys and values"),
        ("# nothing", "holds no scene"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not a text file"),
    ],
    ids=range(26),
)
def test_a_mistake_gets_one_message_with_its_line(tmp_path, scene, message):
    result = run(tmp_path, scene, "test")
    assert result.exit_code == 2
    assert re.search(message, result.stderr, re.DOTALL), result.stderr


SPOOF = r"\e[2J\x9b\u202e\u2066\a"


@pytest.mark.parametrize("command", [("test",), ("referee",), ("referee", "--json")])
@pytest.mark.parametrize(
    "scene",
    [
        scene_with(
            more=f'scene: "{SPOOF}"\n', moves="Bo: hi\u202e\u200b\n    => Bo +2 \u202eTalk\n  Z\u202ed: 9h"
        ),
        f'hands: {{"A{SPOOF}": 3C, Bo: 9H}}\npile: 4H\nmoves: "Bo: hi {SPOOF}\\n== turn {SPOOF}A"',
        scene_with(more=f'"{SPOOF}": 1\n'),
        scene_with(more=f'game: "{SPOOF}.yaml"\n'),
        scene_with(more=f'set: {{clock: "{SPOOF}"}}\n'),
        scene_with(more=f"rules: \"when a 9 is played: the player must say 'hi{SPOOF}'\"\n"),
    ],
    ids=range(6),
)
def test_no_hidden_character_in_a_scene_reaches_the_output(tmp_path, scene, command):
    output = run(tmp_path, scene, *command).output
    assert output
    assert not any(map(is_hidden, output.replace("\n", "")))


def test_no_hidden_character_in_a_game_reaches_the_output(tmp_path):
    spoof = f'"x{SPOOF}"'
    game = f"title: {spoof}\nabout: {spoof}\noptions: {{{spoof}: {{about: {spoof}, values: {{{spoof}: }}}}}}"
    result = run(tmp_path, game, "games")
    assert result.exit_code == 0
    assert not any(map(is_hidden, result.output.replace("\n", "")))
