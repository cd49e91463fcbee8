"""Past each limit there is a clear refusal. The command runs under a cap on memory and processor time."""

import subprocess
import sys
from pathlib import Path

import pytest

resource = pytest.importorskip("resource")

MEMORY, SECONDS = 300 * 2**20, 5
SCENE = "hands: {Ann: 3C 4C, Bo: 7H JH 10C}\npile: 4H\nmoves: |\n  Bo: draw\n"
RULE = "when a 9 is played: "
LAUGHS = "a0: &a0 [ha, ha]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))


def with_rules(text):
    return {"scene.yaml": SCENE + "rules: [rules.mao]", "rules.mao": text}


def with_games(parents):
    games = {f"{place}.yaml": f"extends: {parent}.yaml" for place, parent in enumerate(parents)}
    return {"scene.yaml": SCENE + "game: 0.yaml", **games}


def alone(scene):
    return {"scene.yaml": scene}


PAST = {
    "file size": (alone(SCENE + "#" * 1_000_000), "limit is 1,000,000 bytes"),
    "nested lists": (alone("[" * 500), "limit is 20 levels"),
    "nested keys": (alone("".join(" " * depth + "a:\n" for depth in range(1000))), "limit is 20 levels"),
    "aliases": (alone(LAUGHS), "limit is 100,000 characters"),
    "players": (
        alone("moves: wait\nhands:\n" + "".join(f" P{n}: 3C\n" for n in range(9999))),
        "2 to 8 players",
    ),
    "name": (alone(SCENE.replace("Ann", "A" * 1000)), "limit is 20 characters"),
    "setting": (alone(SCENE + f"set: {{decks: {'9' * 900_000}}}"), "from 1 to 10"),
    "circle": (with_games([1, 2, 0]), "in a circle"),
    "lineage": (with_games(range(1, 30)), "limit is 20"),
    "rules in force": (with_rules(f"{RULE}reverse\n" * 1999), "limit is 500"),
    "rule text": (with_rules(f"# {'x' * 900}\n" * 200), "100,000 characters"),
    "rule lines": (with_rules("\n" * 3000), "2,000 lines"),
    "rule line": (with_rules(RULE + "reverse; " * 200), "1,000 characters"),
    "phrase": (with_rules(f'{RULE}the player must say "{"ha" * 150}"'), "200 characters"),
    "rule nesting": (with_rules(f"{RULE}reverse if {'not ' * 200}true"), "limit is 30"),
    "number": (with_rules(f"{RULE}skip {'9' * 900} players"), "9,999"),
}
# These are within the limits, and make as much work as they can.
WITHIN = {
    "long lines": alone(
        SCENE.replace("draw", "7h have a " + "very " * 195) + f"  Ann: {'x ' * 600}\n  Ann: {'7h+' * 330}7h"
    ),
    "a long race": alone(SCENE.replace("draw", "jh " + "clubs " * 165)),
    "large effects": with_rules(
        "counter huge\nwhen a card is drawn: everyone draws 9999 * 9999 cards; skip 9999 * 9999 players\n"
        'when a card is drawn: the player must say "ha" * 9999 * 9999\n'
        "when a hand changes size: everyone draws 1 card; set huge to (huge + 9999) * (huge + 9999)"
    ),
}


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))


def referee(folder, files):
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    command = [sys.executable, "-m", "mao", "referee", str(folder / "scene.yaml")]
    return subprocess.run(
        command, cwd=Path(__file__).parents[1], capture_output=True, text=True, preexec_fn=cap
    )


@pytest.mark.parametrize("limit", PAST)
def test_past_a_limit_the_refusal_is_clear(tmp_path, limit):
    files, message = PAST[limit]
    result = referee(tmp_path, files)
    assert result.returncode == 2, result.stderr
    assert message in result.stderr
    assert len(result.stderr) < 1500


@pytest.mark.parametrize("case", WITHIN)
def test_within_the_limits_a_scene_is_judged(tmp_path, case):
    result = referee(tmp_path, WITHIN[case])
    assert (result.returncode, result.stderr) == (0, "")
