import json

import pytest
from click.testing import CliRunner

from mao import load_game
from mao.cli import main
from mao.simulate import Simulation, report


def simulate(arguments, *more):
    return CliRunner().invoke(main, ["simulate", *arguments.split(), *more])


def test_the_json_has_an_entry_for_each_hand_and_the_seed_replays():
    first, second = (json.loads(simulate("--hands 7 --seed 3 --json").stdout) for _ in range(2))
    assert list(first) == ["seconds", "hands"]
    assert first["hands"] == second["hands"]
    assert len(first["hands"]) == 7
    for hand in first["hands"]:
        assert list(hand) == ["winner", "moves", "penalties"]
        assert hand["moves"][hand["winner"]] >= 5
        assert hand["penalties"] == [0, 0, 0, 0]


def test_nobody_is_put_out_whatever_the_score():
    result = simulate(
        "--game mau-mau-104 --set target=5 --seats random,master,novice --hands 6 --seed 1 --json"
    )
    assert all(sum(map(bool, hand["moves"])) == 3 for hand in json.loads(result.stdout)["hands"])


def test_the_report_fits_eighty_columns_and_shows_each_learner(tmp_path):
    rule = tmp_path / "long.mao"
    rule.write_text(f'when a red card is played: the player must say "{"very " * 20}red"')
    result = simulate("--seats master,novice,regular --hands 3 --seed 2 --rules", str(rule))
    assert result.exit_code == 0 and not result.stderr
    assert max(map(len, result.stdout.splitlines())) <= 80
    for words in ("Hand lengths", "Wins by seat", "Failure to say", "Bo (novice):", "Cy (regular):"):
        assert words in result.stdout
    assert "Ann (master):" not in result.stdout


@pytest.mark.parametrize("hands", [1, 61, 150])
def test_a_curve_of_any_length_fits_in_plain_ascii(hands):
    simulation = Simulation(load_game("mau-mau"), ["regular", "random"])
    for _ in range(hands):
        simulation.play_a_hand()
    lines = [line for section in report.sections(simulation, report.ASCII) for line in section.lines]
    assert all(line.isascii() and len(line.rstrip()) <= 78 for line in lines)


@pytest.mark.parametrize(
    ("arguments", "added"),
    [
        ("", ""),
        ("--game mao-masquerade", ""),
        ("--set mystery=1", ", with 1 added rule"),
        ("--set new_rules=winner", ", with 1 added rule"),
    ],
)
def test_rules_are_added_only_when_asked_for(arguments, added):
    assert simulate(f"--hands 2 --seed 1 {arguments}").stdout.splitlines()[0].endswith(f"2 hands{added}")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--seats master,reglar", "regular"),
        ("--seats master", "2 to 8 players"),
        ("--seats " + ",".join(["master"] * 9), "2 to 8 players"),
        ("--hands 0", "--hands"),
        ("--rules nowhere.mao", "no rule file"),
    ],
)
def test_a_usage_error_says_what_is_wrong(arguments, complaint):
    result = simulate(arguments)
    assert result.exit_code == 2
    assert complaint in result.stderr
