from random import Random

import pytest

from mao import MaoError, Match, load_game
from mao.bots import Roster, play_hand
from mao.core.events import Penalised
from mao.games import built_in_games
from mao.games.loading import Conflict, GameSpec

NAMES = ("Ann", "Bo", "Cy", "Di")


def penalties(game, kinds, hands, seed=0):
    match = Match(game, NAMES[: len(kinds)], seed=seed)
    roster, start = Roster(match, dict(enumerate(kinds))), match.standing
    for _ in range(hands):
        match.standing = start
        play_hand(match, roster)
        yield from (event for event in match.log if type(event) is Penalised)


@pytest.mark.parametrize("name", built_in_games())
def test_knowing_bots_take_no_penalty(name):
    assert not list(penalties(load_game(name), ["master", "random", "master", "random"], hands=6))


@pytest.mark.parametrize("seed", range(40))
def test_nor_under_any_house_rules(seed):
    chance, spec = Random(seed), GameSpec.read("mau-mau")
    offered = {key: list(option.values) for key, option in spec.options.items()} | {
        "direction": ["left", "right", "dealer"],
        "enforcement": ["referee", "players"],
        "draw": ["one", "until-playable", "up-to-three"],
        "play_after_drawing": ["no", "may", "must"],
        "which_after_drawing": ["drawn", "any"],
        "play_after_paying": ["on", "off"],
    }
    while True:
        try:
            game = spec.game({key: chance.choice(values) for key, values in offered.items()})
            break
        except Conflict:
            continue
    kinds = chance.choices(["master", "random"], k=chance.randint(2, 4))
    assert not list(penalties(game, kinds, hands=3, seed=seed))


def test_an_unknown_kind_gets_the_near_miss():
    with pytest.raises(MaoError, match="master"):
        Roster(Match(load_game("mao"), NAMES), {0: "mastre"})
