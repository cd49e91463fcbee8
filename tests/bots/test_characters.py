"""The named bots: their data, and their ways of playing."""

import json
from random import Random

import pytest

from mao import Match, load_game
from mao.bots import KINDS, Roster, play_hand
from mao.bots.characters import Expression, Topic, characters
from tests.bots.onlooker import shares
from tests.bots.tables import WAIT
from tests.driving import mao
from tests.referee.rough_play import random_game


def test_there_are_six_and_each_is_whole():
    assert len(characters()) == 6
    for bot in characters().values():
        assert bot.kind in KINDS
        assert any(bot.habits)
        assert set(bot.words) == set(Topic)
        assert len({bot.faces[mood] for mood in Expression}) == len(Expression)
        assert all(face.isascii() and len(face) == 5 for face in bot.faces.values())


@pytest.mark.parametrize("name", characters())
def test_an_onlooker_can_tell_its_habit(name):
    (own, _), (plain, _) = shares("mau-mau", name, hands=25)
    assert max(own, plain) > 1.4 * min(own, plain)
    assert (own < plain) == (name in ("Penguin", "Dove"))


@pytest.mark.parametrize("seed", range(6))
def test_no_habit_gets_a_move_refused_whatever_the_game(seed):
    chance = Random(seed)
    match = Match(random_game(chance), chance.sample(list(characters()), 2), seed=seed)
    roster = Roster(match, {seat: chance.choice(list(KINDS)) for seat in range(2)})
    match.deal()
    for _ in range(60):
        if match.between_hands:
            break
        assert match.judge(*roster.next_move() or (None, WAIT))


def test_a_table_of_the_most_reluctant_still_finishes_its_hands():
    match = Match(load_game("mau-mau"), ["Magpie", "Penguin", "Dove"], seed=1)
    roster = Roster(match, dict.fromkeys(range(3), "master"))
    assert None not in [play_hand(match, roster, most_moves=400) for _ in range(10)]


def test_they_are_seated_by_name_in_any_case():
    assert "Hawk plays" in mao("play", "Ann", "--bots", "HAWK, dove", "--seed", 1, typed="look\n").stdout
    assert "Did you mean 'Magpie'" in mao("play", "Ann", "--bots", "magpei").stderr
    report = mao("simulate", "--game", "mau-mau", "--seats", "dove,master", "--hands", 2, "--json")
    assert len(json.loads(report.stdout)["hands"]) == 2


def test_a_masquerade_gets_a_fourth_seat_unless_a_seed_has_fixed_the_deals():
    for flags in ([], ["--seed", 1]):
        mao("play", "Ann", "Bo", "Cy", "--game", "mao-masquerade", *flags)
    seeded, unseeded = mao("matches").stdout.splitlines()
    assert seeded.endswith("Ann, Bo, Cy")
    assert unseeded.endswith("Ann, Bo, Cy, Robin")
