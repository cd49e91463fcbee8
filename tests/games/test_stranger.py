"""`mao-stranger`: the seed picks the town, and only the reveal tells."""

import re
from itertools import combinations

import pytest

from mao import Match, load_game
from mao.bots.learning.learner import rules_known_to
from mao.core.speech import words_of
from mao.evening.host import Host
from mao.games.word_lists import listed_words, themes
from mao.saves.records import Setup
from mao.scenes import mismatches, read_scenes, run_scene
from mao.simulate import Simulation
from rules_dsl.words import RANKS, SUITS
from tests.driving import mao

STRANGER = load_game("mao-stranger")
PHRASES = {
    role: [phrase for (phrase,) in fillings]
    for role, fillings in STRANGER.lots.items()
    if role not in (*RANKS, *SUITS)
}


def town(seed):
    return "\n".join(file.text for file in Match(STRANGER, "AB", seed=seed).game.files)


def special_ranks(text):
    effects = (
        "is played: reverse",
        "is played: skip",
        "may be played on anything",
        r"is played: the next player owes",
    )
    return [re.search(rf"an? (\w+) {effect}", text)[1] for effect in effects]


def tells(text):
    """Whether it gives away a role of any town's, or of Mao's own."""
    phrases = [*PHRASES["nice day"], *PHRASES["Last card"], *PHRASES["Mao"], "nice day", "Last card"]
    return any(phrase in text for phrase in phrases) or re.search(
        r"s (reverse|skip|are wild|are named|add up)", text
    )


def test_the_seed_picks_the_town_and_no_rank_has_two_roles():
    towns = [town(seed) for seed in range(12)]
    assert len(set(towns)) == len(towns)
    assert towns[5] == town(5)
    assert all(len(set(special_ranks(text))) == 4 for text in towns)


def test_a_seed_keeps_its_town():
    assert special_ranks(town(1)) == ["queen", "2", "10", "8"]


@pytest.mark.parametrize("seed", range(7))
def test_masters_take_no_penalty_and_somebody_wins(seed):
    simulation = Simulation(
        load_game("mao-stranger", {"new_rules": "none"}), ["master"] * (2 + seed), seed=seed
    )
    hands = [simulation.play_a_hand() for _ in range(4)]
    assert all(hand.winner is not None and not any(hand.penalties) for hand in hands)


def test_no_phrase_can_be_taken_for_anything_else():
    said = {role: {word for phrase in each for word in words_of(phrase)} for role, each in PHRASES.items()}
    for one, other in combinations(said.values(), 2):
        assert one & other <= {"a", "the", "to"}
    loaded = {*listed_words("swearing"), *RANKS, *SUITS, "rule", "rules", "order"}
    assert loaded.isdisjoint(set().union(*said.values()))
    invented = {words_of(phrase) for each in themes("phrases").values() for phrase in each}
    assert invented.isdisjoint(words_of(phrase) for each in PHRASES.values() for phrase in each)


def test_a_scene_plays_in_the_town_of_its_seed(tmp_path):
    reverse, *_ = special_ranks(town(1))
    suit = "C" if "when a club is played" not in town(1) else "D"
    card = f"{reverse if reverse.isdigit() else reverse[0]}{suit}"
    (tmp_path / "scene.yaml").write_text(
        f"game: mao-stranger\nseed: 1\nhands: {{A: AH 2H, B: {card} AS 2S, C: 3H 4H}}\npile: {card}\n"
        f"moves: |\n  B: {card}\n    == turn A\n"
    )
    [scene] = read_scenes(tmp_path / "scene.yaml")
    assert [wrong for outcome in run_scene(scene) for wrong in mismatches(outcome)] == []


def test_the_town_outlasts_a_resume_and_a_new_seed_draws_another():
    host = Host.start(Setup(STRANGER, ("Ann", "Bo"), {}, 1))
    host.close()
    game = Host.resume(host.save.path, to_play=False).match.game
    assert game == host.match.game
    rematch = Host.start(Setup(game, ("Ann", "Bo"), {}, 2))
    rematch.close()
    assert special_ranks("\n".join(file.text for file in rematch.match.game.files)) == special_ranks(town(2))


def test_a_novice_is_told_only_how_to_match():
    known = rules_known_to(0, Match(STRANGER, "AB", seed=1).rules, knows_the_game=False)
    assert known.game.rule_names(known.files) == ["Match the suit or the rank"]


def test_no_command_tells(tmp_path):
    (tmp_path / "own.yaml").write_text("extends: mao-stranger\nwithout: [Fives reverse]")
    (tmp_path / "rule.mao").write_text("when a 5 is played: skip 2 players")
    play = ["play", "Ann", "Bo", "--game", "mao-stranger", "--seed", 1]
    for arguments, typed in [
        (["games", "mao-stranger", "--spoil"], ""),
        (["games", tmp_path / "own.yaml"], ""),
        (["check", tmp_path / "rule.mao", "--game", "mao-stranger"], ""),
        (play, "Ann: look\n/rules\n"),
        (["replay"], ""),
    ]:
        result = mao(*arguments, typed=typed)
        assert result.stdout + result.stderr
        assert not tells((result.stdout + result.stderr).replace("Fives reverse", ""))


def test_the_reveal_is_offered_with_no_rule_added_and_tells_only_if_agreed():
    play = ["play", "Ann", "Bo", "--game", "mao-stranger", "--seed", 1]
    declined = mao(*play, typed="Ann: look\n/finish\n1\nno\n").stdout
    assert "Reveal the rules?" in declined
    assert not tells(declined)
    assert (
        "Queens reverse\n    When you play a queen, play changes direction."
        in mao("resume", typed="1\n").stdout
    )
