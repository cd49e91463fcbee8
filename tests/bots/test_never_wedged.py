"""Nothing that a rule says can stop a match, or keep it from a person."""

import pytest

from mao import Match, load_game
from mao.bots import Roster, play_hand
from mao.bots.knowing import RandomBot
from mao.core.cards import read_card
from mao.core.events import Drew, Penalised, Played
from mao.core.moves import Move, Verb
from mao.games.library import locate
from tests.referee import mixes

ASKS = "when a jack is played: the player names {0}\na jack may not be played if {1}"
TAKE_THAT = locate("bartok-take-that").read_text()


def own_game(tmp_path, rules):
    (tmp_path / "own.mao").write_text(rules)
    (tmp_path / "own.yaml").write_text("title: Own\nrules: [own.mao]")
    return load_game(str(tmp_path / "own.yaml"))


def stacked(rule, *hands):
    """Two players at mau-mau, with the second to play on the 9 of hearts."""
    match = Match(load_game("mau-mau"), ["Ann", "Bo"])
    match.add_rule(rule)
    match.deal()
    table = match.current.table
    table.hands = [[*map(read_card, hand.split())] for hand in hands]
    table.pile, table.suit, table.turn, table.debts = [read_card("9h")], "hearts", 1, {}
    table.laid = [table.laid[0]._replace(face=table.pile[0])]
    return match


@pytest.mark.parametrize("kind", ["random", "master"])
@pytest.mark.parametrize(
    ("thing", "ban"),
    [
        ("a rank", "the named rank is 2 or 3 or 4 or jack or queen or king or ace"),
        ("a suit", "the named suit is not clubs"),
        ("a number", "the named number is less than 90"),
        ("a player", "the named player is the next player"),
        ("a colour", "the named colour is red or black"),
    ],
)
def test_a_bot_names_only_what_it_may(tmp_path, monkeypatch, kind, thing, ban):
    match = Match(own_game(tmp_path, ASKS.format(thing, ban)), "ABC", seed=3)
    roster = Roster(match, dict.fromkeys(range(3), kind))
    monkeypatch.delattr(Roster, "next_move")  # so that a refusal has no second chance
    for _ in range(4):
        play_hand(match, roster, most_moves=150)
        assert not [event for event in match.log if type(event) is Penalised]


def test_a_bot_whose_move_would_be_refused_draws_instead(monkeypatch):
    match = Match(load_game("mau-mau"), "AB")
    match.deal()
    monkeypatch.setattr(RandomBot, "play", lambda _: Move(Verb.PLAY, (read_card("2c"),)))
    roster = Roster(match, {0: "random", 1: "random"})
    assert roster.next_move()[1].verb is Verb.DRAW
    match.abandon_hand()
    play_hand(match, roster, most_moves=10)
    assert Drew in map(type, match.log)


@pytest.mark.parametrize("counting", ["", "\ncounter n\nwhen a card is played: add 1 to n"])
def test_a_bot_that_gets_its_card_back_soon_tries_something_else(counting):
    match = stacked(TAKE_THAT + counting, "7c 9c 10c", "8h kc qs")
    roster = Roster(match, {1: "master"})
    for _ in range(6):
        if move := roster.next_move():
            match.judge(*move)
    assert (match.between_hands, match.current.table.turn) == (False, 0)


@pytest.mark.parametrize("counting", ["", "\ncounter n\nwhen a card is played: add 1 to n"])
def test_a_person_who_goes_round_in_a_circle_ends_the_hand(counting):
    match = stacked(TAKE_THAT + counting, "7c 9c 10c", "8h kc qs")
    while not match.between_hands:
        match.move("Bo", "8h")
        assert sum(type(event) is Played for event in match.log) <= 6
    assert match.current.table.winner is None


@pytest.mark.parametrize("seed", range(8))
def test_masters_get_through_a_random_mix_of_rules(seed):
    outcome = mixes.play(seed, lines=150)
    assert outcome.monologue <= mixes.LONGEST_MONOLOGUE
    assert not outcome.blamed
