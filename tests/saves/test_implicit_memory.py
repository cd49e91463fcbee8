"""Spells, titles, counts and a player's past outlast a resume and an undo, and masters keep to them."""

import pytest

from mao import load_game
from mao.evening.host import Host
from mao.saves.folder import find_save
from mao.saves.records import Setup
from tests.bots.tables import WAIT, penalties_in, seated

RULES = (
    "a heart may not be played for 3 turns after a 4 is played",
    "a club may not be played on their next turn after a 5 is played",
    "night lasts from when a 9 is played until a heart is played\n"
    'when a card is drawn during night: the player must do "yawn"',
    "the chief is whoever last played a queen\n"
    'when a card is played and the player is the chief: the player must say "Ahem"',
    'the witch is whoever holds the queen of spades\nwhen a 6 is played: the witch must do "cackle"',
    "when a club is played every third time for each player:\n"
    'the player must say "{the number of times (a card is drawn)}"',
    'when a card is played and the player last moved by drawing: the player must say "At last"',
    'when a card is played and suit is suit of the last card of the player: the player must say "Again"',
    'when a player is skipped: the player must say "Ouch"\nwhen play reverses: everyone must say "Whee"',
    'a king may be played by saying "Pardon" and drawing 1 card\na 10 may be played out of turn by doing "clap"',
    "a card may be played on a 2 instead of matching if colour is not previous colour",
    "nobody may say a player's name",
)


@pytest.mark.parametrize("game", ["mao", "mau-mau"])
@pytest.mark.parametrize("seats", [2, 5])
def test_masters_are_never_penalised(game, seats):
    assert penalties_in(*seated(["master"] * seats, *RULES, game=game), 4) == []


def test_a_move_that_is_taken_back_leaves_no_trace():
    match, roster = seated(["master"] * 3, *RULES)
    match.deal()
    for _ in range(40):
        before, move = match.current.table.copy(), roster.next_move() or (None, WAIT)
        match.judge(*move)
        if match.between_hands:
            break
        if match.before_last_move and match.current.table.moves > before.moves:
            after = match.current.table.copy()
            match.undo()
            assert match.current.table.memory == before.memory
            match.judge(*move)
            assert match.current.table.memory == after.memory
    assert match.current.table.memory


def test_a_resumed_match_remembers_them():
    bots = {0: "master", 1: "regular", 2: "novice"}
    host = Host.start(Setup(load_game(), ("Ann", "Bo", "Cy"), bots, 3), RULES)
    host.deal()
    for _ in range(8):
        for _ in range(5):
            host.play(*bot) if (bot := host.bot_move()) else host.wait()
        host.close()
        resumed = Host.resume(find_save(None))
        assert resumed.match.current.table == host.match.current.table
        assert resumed.bot_move() == host.bot_move()
        host = resumed
    assert host.match.current.table.memory
    host.close()
