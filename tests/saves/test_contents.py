"""What a save holds, what it hides, and what can be got out of it."""

from contextlib import closing

import pytest

from mao import load_game
from mao.evening.ending.reveal import as_one_file, reveal
from mao.evening.export import as_scene, numbered_moves
from mao.evening.host import Host
from mao.evening.interval import Interval
from mao.saves.folder import find_save
from mao.saves.records import Setup
from mao.scenes import mismatches, read_scenes, run_scene
from mao.scenes.reading import scenes_in
from rules_dsl import parse
from tests.driving import mao

RULE = 'counter tally\nwhen a heart is played: add 1 to tally; the player must say "Rhubarb {tally}"'
BOTS = {0: "novice", 1: "master", 2: "novice"}


def play_on(host, moves):
    for _ in range(moves):
        if host.match.between_hands:
            host.deal()
        host.play(*bot) if (bot := host.bot_move()) else host.wait()


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("mao-cambridge", {}),
        ("mao", {"enforcement": "players"}),
        (
            "mau-mau",
            {"ten": "pass-card", "king": "interrupt", "opening": "effect", "forward_skips": "any-skip"},
        ),
        ("mau-mau-104", {}),
    ],
)
def test_a_resumed_match_is_the_one_that_was_saved(game, settings):
    host = Host.start(Setup(load_game(game, settings), ("No", "007", "Zoë"), BOTS, 3), [RULE])
    for _ in range(15):
        play_on(host, 7)
        host.close()
        resumed = Host.resume(find_save(None))
        assert resumed.match.current.table == host.match.current.table
        assert resumed.match.log == host.match.log
        assert resumed.bot_move() == host.bot_move()
        host = resumed
    host.close()


def test_whom_a_rule_caught_is_counted_over_every_hand_and_resume():
    host = Host.start(Setup(load_game(), ("Ann", "Bo"), {}, 1), ['nobody may say "rhubarb"'])
    for _ in range(3):
        host.deal()
        host.play(1, host.match.read(1, "rhubarb"))
        host.end_hand()
        host.close()
        host = Host.resume(find_save(None))
    host.close()
    assert "It caught Bo 3 times." in reveal(host)[0][-1]
    assert host.match.current.table.caught == {(1, 1): 1}


def test_a_save_needs_no_other_file_and_gives_nothing_away(tmp_path):
    (tmp_path / "ours.mao").write_text(RULE)
    (tmp_path / "ours.yaml").write_text("extends: mao\nrules: ours.mao")
    mao(
        "play",
        "Ann",
        "Bo",
        "--game",
        "ours.yaml",
        "--rules",
        "ours.mao",
        typed="Bo: /notes +walrus",
        cwd=tmp_path,
    )
    for path in tmp_path.glob("ours.*"):
        path.unlink()
    assert not any(
        word in find_save(None).read_bytes() for word in (b"Rhubarb", b"tally", b"walrus", b"nice day")
    )
    assert "walrus" in mao("resume", typed="Bo: /notes").stdout


def test_a_rule_sealed_between_hands_survives_and_is_not_asked_for_again():
    with closing(
        Host.start(Setup(load_game("mao", {"new_rules": "everyone"}), ("Ann", "Bo"), {}, 1))
    ) as host:
        interval = Interval(host)
        assert interval.next_authors() == [0, 1]
        interval.seal(0, "hearts reverse")
    with closing(Host.resume(find_save(None))) as host:
        assert Interval(host).next_authors() == [1]
        assert [file.text for file in host.match.rules.added] == ["when a heart is played: reverse"]


def test_a_replay_keeps_the_secrets_until_the_match_is_over():
    setup = Setup(
        load_game("mao", {"target": "1"}), ("Ann", "Bo", "Cy"), dict.fromkeys(range(3), "master"), 3
    )
    with closing(Host.start(setup, [RULE])) as host:
        play_on(host, 3)
    assert "secrets are kept" in mao("replay", "--spoil").stderr
    with closing(Host.resume(find_save(None))) as host:
        while not host.is_over:
            play_on(host, 1)
    public, spoiled = mao("replay").stdout, mao("replay", "--spoil").stdout
    assert "wins the hand" in public
    assert all(
        secret in spoiled and secret not in public for secret in ('the "tally" count goes up', "Ann holds")
    )


@pytest.mark.parametrize("game", ["mao", "mau-mau"])
def test_any_move_is_exported_as_a_scene_that_holds(tmp_path, game):
    with closing(Host.start(Setup(load_game(game), ("No", "007", "Zoë"), BOTS, 5), [RULE, RULE])) as host:
        while host.match.hands_dealt < 3:
            play_on(host, 1)
        (tmp_path / "call.yaml").write_text(as_scene(host, len(numbered_moves(host)) - 1), encoding="utf-8")
    [scene] = read_scenes(tmp_path / "call.yaml")
    outcomes = list(run_scene(scene))
    assert not [wrong for outcome in outcomes for wrong in mismatches(outcome)]
    assert outcomes[-1].state["hand_over"]


def test_kept_rules_whose_counters_share_a_name_stay_apart():
    with closing(Host.start(Setup(load_game(), ("Ann", "Bo"), {}, 1), [RULE, RULE])) as host:
        text = as_one_file(host)
    assert len(parse(text)) == 2
    assert "Rhubarb {tally_2}" in text


@pytest.mark.parametrize(
    ("game", "rule", "keys"),
    [
        ("mau-mau", "when a red card is played: everyone else draws a card", ["deck_1"]),
        ("mao", 'when a card is played and a roll of 2 is 1: the player must say "Heads"', ["chance_"]),
        ("mao-stranger", RULE, ["cast:"]),
        (
            "mao",
            RULE.replace("tally\n", "tally for each player for the match\n"),
            ["set tally of the player"],
        ),
        (
            "mao",
            "remember a card as prize for the match\nremember a player as hero for the match\n"
            'when a card is played: the player must say "{prize}, {hero}"\n'
            "when a card is played: set prize to card; set hero to the player",
            ["set prize to the", "set hero to the player"],
        ),
    ],
)
def test_a_scene_holds_without_the_seed_that_would_tell_later_deals(tmp_path, game, rule, keys):
    seed, bots = 987654321, dict.fromkeys(range(3), "master")
    with closing(Host.start(Setup(load_game(game), ("Ann", "Bo", "Cy"), bots, seed), [rule])) as host:
        while host.match.hands_dealt < 2 or not host.match.between_hands:
            play_on(host, 1)
        text = as_scene(host, len(numbered_moves(host)))
    assert str(seed) not in text and all(key in text for key in keys)
    outcomes = list(run_scene(scenes_in(text, "", tmp_path)[0]))
    assert not [wrong for outcome in outcomes for wrong in mismatches(outcome)]
    assert outcomes[-1].state["hand_over"]


def test_a_long_note_is_kept_whole():
    with closing(Host.start(Setup(load_game(), ("Ann", "Bo"), {}, 1))) as host:
        host.add_note(0, "walrus " * 100)
    assert Host.resume(find_save(None), to_play=False).notes == {0: ["walrus " * 100]}
