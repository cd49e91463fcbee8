import gc
import json
from random import Random
from types import FunctionType, ModuleType

import pytest

from mao import MaoError, Match
from mao.bots import Roster, play_hand
from mao.bots.learning.evidence import MOST_SIGHTINGS
from mao.core.calls import Call, CallKind
from mao.core.cards import read_card
from mao.core.events import Penalised
from mao.core.moves import Move, Verb
from mao.referee import Referee
from tests.bots.tables import WAIT, motley_table, seated, step


def resumed(match, roster):
    """All that a save keeps of the bots is their memory, as JSON."""
    twin = Roster(match, roster.kinds)
    twin.restore(json.loads(json.dumps(roster.memory())))
    return twin


def deal_hidden_cards_again(table, seat, chance):
    others = [hand for other, hand in enumerate(table.hands) if other != seat]
    cards = [*table.stock, *(card for hand in others for card in hand)]
    chance.shuffle(cards)
    for hand in (*others, table.stock):
        hand[:] = [cards.pop() for _ in hand]


def stacked(match, top, *hands):
    match.deal()
    table = match.current.table
    table.hands[:] = [[read_card(code) for code in hand.split()] for hand in hands]
    card = table.pile[-1] = read_card(top)
    table.laid[-1], table.suit = table.laid[-1]._replace(face=card), card.suit


@pytest.mark.parametrize("seed", range(8))
def test_at_any_table_no_move_is_refused_and_a_resumed_match_goes_the_same_way(seed):
    chance = Random(seed)
    match, roster = motley_table(chance)
    for beat in range(1, 101):
        step(match, roster, chance)
        if beat % 50 == 0:
            twin = resumed(match, roster)
            assert roster.next_move() == twin.next_move() == roster.next_move()


@pytest.mark.parametrize("kind", ["novice", "regular", "master", "random"])
@pytest.mark.parametrize("game", ["mao-cambridge", "mau-mau-104"])
def test_no_move_depends_on_a_hidden_card(game, kind):
    chance, compared = Random(1), 0
    match, roster = seated([kind, "master", "master"], "when a club is played: reverse", game=game)
    for _ in range(80):
        step(match, roster, chance)
        if (move := roster.next_move()) and move[0] == 0:
            judging = match.current.judging
            real, judging.table = judging.table, judging.table.copy()
            deal_hidden_cards_again(judging.table, 0, chance)
            assert roster.next_move() == move
            judging.table, compared = real, compared + 1
    assert compared > 10


def reachable_from(root):
    """Everything that an object holds, with its closures' contents but not the program's own globals."""
    seen, waiting = {}, [root]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in seen and not isinstance(thing, type | ModuleType):
            seen[id(thing)] = thing
            is_function = isinstance(thing, FunctionType)
            waiting += [thing.__closure__, thing.__defaults__] if is_function else gc.get_referents(thing)
    return list(seen.values())


@pytest.mark.parametrize(("kind", "knows_the_game"), [("novice", False), ("regular", True)])
def test_a_learner_cannot_reach_what_it_is_not_meant_to_know(kind, knows_the_game):
    theirs = ('nobody may say "xyzzy"', 0)
    own = ('nobody may say "plugh"', 1)
    match, roster = seated(["master", kind], theirs, own, seed=987654321)
    chance = Random(0)
    for _ in range(12):
        step(match, roster, chance)
    held = reachable_from(roster.learners[1])
    texts = " ".join(thing for thing in held if isinstance(thing, str))
    assert "plugh" in texts and "xyzzy" not in texts
    assert ("nobody may swear" in texts) == knows_the_game
    real = match.current
    secrets = (
        match,
        real,
        real.judging,
        real.table,
        real.table.stock,
        real.table.hands[0],
        match.rules,
        match.game,
    )
    assert not any(thing is secret for thing in held for secret in secrets)
    assert match.seed not in [thing for thing in held if type(thing) is int]


def test_a_memory_taken_between_hands_plays_the_rest_of_the_match_the_same():
    rule = 'when a heart is played: the next player must say "Ouch"'
    match, roster = seated(["master", "novice", "regular"], rule)
    play_hand(match, roster)
    copy = Match(match.game, match.names, seed=match.seed)
    copy.rules, copy.referee = match.rules, Referee(match.rules, match.current.table.copy())
    twin = Roster(copy, roster.kinds)
    twin.restore(json.loads(json.dumps(roster.memory())))
    for _ in range(2):
        play_hand(match, roster)
        play_hand(copy, twin)
        assert copy.log == match.log
    assert twin.memory() == roster.memory()


def test_memory_is_bounded(monkeypatch):
    assert MOST_SIGHTINGS > 120
    monkeypatch.setattr("mao.bots.learning.evidence.MOST_SIGHTINGS", 120)
    match, roster = seated(["master", "regular"], "when a club is played: the player plays again")
    for _ in range(10):
        play_hand(match, roster)
    assert 0 < len(roster.memory()["learners"]["1"]["evidence"]["situations"]) <= 120


@pytest.mark.parametrize(
    "memory", [None, {}, {"hands": 1, "catches": [], "learners": {"0": {"evidence": 3}}}]
)
def test_a_damaged_memory_is_an_error(memory):
    with pytest.raises(MaoError, match="damaged"):
        seated(["novice", "master"])[1].restore(memory)


def test_with_a_person_at_the_table_a_suit_is_called_in_a_line_of_its_own():
    match, roster = seated([None, "master", "master"], begins="at-the-deal")
    stacked(match, "4h", "2c 3c", "jd 5c 6c", "9d 9h")
    assert roster.next_move() == (1, Move(Verb.PLAY, (read_card("jd"),)))
    match.judge(*roster.next_move())
    assert roster.next_move() == (1, Move(Verb.SAY, words="clubs"))
    match.move("Ann", '"hearts')
    assert roster.next_move()[1].cards == (read_card("9h"),)


def test_bots_wait_for_a_person_who_could_interrupt_and_then_go_in_seat_order():
    match, roster = seated([None, "master", "master", "master"], game="mau-mau", king="interrupt", decks="2")
    stacked(match, "9h", "kh 8c", "10h 8d", "qc 9c", "kh 7c 7d")
    assert roster.next_move() is None
    match.move("Ann", "pass")
    assert roster.next_move() == (3, Move(Verb.PLAY, (read_card("kh"),)))


@pytest.mark.parametrize("kind", ["master", "regular"])
def test_a_bot_calls_a_missed_phrase_when_the_players_enforce(kind):
    match, roster = seated([kind, None], enforcement="players")
    match.deal()
    match.judge(*roster.next_move())
    match.current.table.hands[1][0] = read_card("js")
    match.move("Bo", "js")
    assert roster.next_move() == (0, Move(Verb.ACCUSE, target=1))
    assert match.judge(*roster.next_move())[-1] == Penalised(
        1, 1, Call(CallKind.MISSED_PHRASE, "jack of spades")
    )
    assert roster.next_move()[1].verb is not Verb.ACCUSE


def test_a_bot_ends_a_point_of_order_only_if_nobody_else_may():
    for game, ends_it in (("mao", False), ("mao-chatty", True)):
        match, roster = seated(["novice", None], game=game)
        match.deal()
        match.judge(*roster.next_move())
        match.move("Bo", "point of order")
        match.judge(*roster.next_move() or (None, WAIT))
        assert match.view().point_of_order is not ends_it


def test_a_learner_forgets_a_move_that_is_taken_back():
    match, roster = seated(["master", "regular", "regular"], "when a club is played: reverse")
    match.deal()
    match.judge(*roster.next_move())
    seat, _ = roster.next_move()
    match.judge(*roster.next_move())
    assert roster.next_move()[0] != seat
    match.undo()
    assert roster.next_move()[0] == seat
