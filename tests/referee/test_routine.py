"""The short way and the long way must agree, on every event and on the whole table, after every line."""

from collections import Counter
from random import Random
from unittest.mock import patch

import pytest

from mao import Match, load_game
from mao.bots import Company, play_hand
from mao.games import built_in_games
from mao.games.library import library_names, read_rules
from mao.moves import DRAW, PLAY
from mao.referee import routine
from mao.speech import Phrase
from mao.table import Duty, Offence, Race
from tests.referee.rough_play import NAMES, random_game, random_match, rough_play

# Each leaves something pending, or hears words, in a way that a routine mustn't skip.
AWKWARD_RULES = (
    'when a heart is played: the player must say "point of order"',
    'when a club is played: the next player must say "hi"',
    'when a spade is played: the player may say "hi"',
    "when a red card is played: the player must say something",
    "when a heart is played: the next player has 5 seconds",
    "when a heart is played: the player takes an extra turn",
    "when a heart is played: the turn moves 2 seats at a time",
    "when a heart is played: the player names a player",
    "when a heart is played: everyone owes 1 card",
    "when a heart is played: reverse; skip 2 players",
    "when a turn starts: the player draws 1 card",
    "when a card is picked up: reverse",
)
_OWED = Duty(0, (Phrase.of("hi"),))
# Random play seldom leaves one of these on a table that is otherwise quiet.
PENDING = {
    "point_of_order": lambda _: 0,
    "resumes_after": lambda _: 2,
    "extra_turns": lambda _: [0],
    "turns_to_miss": lambda _: {0: 1},
    "hurried": lambda table: {table.turn: 5},
    "declined": lambda _: [0],
    "gifts": lambda _: {0: 1},
    "race": lambda _: Race(0),
    "waiting": lambda _: [_OWED],
    "late": lambda _: [_OWED],
    "aggrieved": lambda _: {0: 0},
    "uncalled": lambda _: [Offence(0, "Talking")],
    "rewind": lambda table: (0, table.copy()),
    "debts": lambda _: {0: 2},
    "new_penalties": lambda table: [(0, table.hands[0][0])],
    "doubled_by": lambda table: table.turn,
    "turn_rule": lambda _: 1,
    "stuck": lambda _: 1,
}


def rough_story(match, chance, lines):
    return [(line, match.current.table.copy()) for line in rough_play(match, chance, lines)]


def agreed(tell):
    """Tell a story both ways. Returns how many plays and draws went the short way."""
    settle, taken = routine.settle, Counter()

    def counted(round_, seat, move):
        settled = settle(round_, seat, move)
        taken[move.verb] += settled
        return settled

    with patch.object(routine, "settle", counted):
        short = tell()
    with patch.object(routine, "settle", lambda *_: False):
        long = tell()
    for one, other in zip(short, long, strict=True):
        assert one == other
    return taken


@pytest.mark.parametrize("name", built_in_games())
@pytest.mark.parametrize("seed", range(4))
def test_right_and_wrong_moves_in_every_game(name, seed):
    def tell():
        chance = Random(f"{name} {seed}")
        match = random_match(chance, random_game(chance, [name]) if seed else load_game(name))
        for rule in chance.sample(library_names(), seed):
            for text in read_rules(rule, match.game):
                match.add_rule(text)
        return rough_story(match, chance, 200)

    agreed(tell)


@pytest.mark.parametrize("rule", AWKWARD_RULES)
@pytest.mark.parametrize("name", ["mao", "mau-mau"])
def test_under_an_awkward_rule(name, rule):
    def tell():
        match = Match(load_game(name), NAMES[:3], seed=1)
        match.add_rule(rule)
        return rough_story(match, Random(rule), 200)

    agreed(tell)


@pytest.mark.parametrize("field", PENDING)
def test_with_one_thing_left_on_the_table(field):
    game = load_game("mau-mau", {"enforcement": "players"})

    def tell():
        for seed in range(8):
            match = Match(game, NAMES[:3], seed=seed)
            match.deal()
            setattr(match.current.table, field, PENDING[field](match.current.table))
            yield from rough_story(match, Random(seed), 4)

    agreed(lambda: list(tell()))


def test_a_move_while_the_win_is_open():
    def tell():
        match = Match(load_game("mau-mau", {"enforcement": "players"}), NAMES[:4], seed=1)
        company = Company(match, dict.fromkeys(range(4), "random"))
        match.deal()
        while not match.current.table.win_is_open:
            match.judge(*company.next_move())
        return [match.move(match.names[match.current.table.turn], "draw"), match.current.table]

    agreed(tell)


def test_nearly_all_that_bots_do_in_a_plain_game_is_routine():
    moves = []

    def tell():
        match = Match(load_game("mau-mau"), NAMES[:4], seed=1)
        company = Company(match, dict.fromkeys(range(4), "random"))
        hands = [(play_hand(match, company), match.log, match.current.table) for _ in range(40)]
        moves[:] = [table.moves for *_, table in hands]
        return hands

    taken = agreed(tell)
    assert taken[PLAY] + taken[DRAW] > 0.9 * sum(moves)
