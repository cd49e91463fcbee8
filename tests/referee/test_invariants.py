"""What must hold whatever is typed. `rough_play` checks the cards, and refusals, after every line."""

import re
from contextlib import suppress
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mao import Match, load_game
from mao.bots.roster import Roster, play_hand
from mao.games.library import library_names, locate
from mao.games.text_files import read_text
from mao.match.view import view_of
from mao.referee import Referee, legality
from mao.referee.moves.ending import MOST_MOVES
from mao.referee.talk import hearing
from mao.rulebook.clause_index import ForecastCache
from rules_dsl import RuleError, parse, read_back
from tests.referee.legal_play import HANDS_A_GAME, play_hands
from tests.referee.rough_play import NAMES, make, random_game, random_match, rough_play
from tests.rules_dsl.test_printer import accepted_rules

EVERY_PART = Path(__file__).parents[1] / "rules_dsl" / "every_part.mao"
GRAMMAR = (Path(__file__).parents[2] / "rules_dsl" / "grammar.lark").read_text(encoding="utf-8")


def seeded(examples):
    chosen = settings(max_examples=examples, derandomize=True, deadline=None, database=None)
    return lambda test: chosen(given(st.integers(0, 2**32))(test))


def literals(production):
    return re.findall(r'"([^"]+)"', re.search(rf"(?m)^!{production}:.*(\n +\|.*)*", GRAMMAR)[0])


TRIGGERS = [
    *(f"a card is {event}" for event in ("played", "drawn", "picked up", "turned up")),
    *(f"a card is played {manner}" for manner in literals("manner")),
    *('a player says "hi"', 'a player does "wave"', *literals("occasion")),
]
EFFECTS = [
    "reverse",
    *literals("table_action"),
    *(
        f"{who} {action}"
        for who in ("the player", "everyone")
        for action in literals("solo_action") + literals("next_turn")
    ),
    *(f"the player {action} the next player" for action in literals("joint_action")),
    *(f'everyone {duty} "{{previous card}}" or take 2 cards when caught' for duty in literals("duty")),
    *(f"the player names {thing}" for thing in literals("thing")),
    *("everyone must say something", 'the referee says "{card}"', "skip 3 players", "everyone draws 9 cards"),
    *("the next player owes 2 more cards", "everyone is penalised", "everyone has 5 seconds"),
    *(
        "the suit becomes previous suit",
        "the card acts as the card 2 back",
        "the turn moves 2 seats at a time",
    ),
    "add 1 to coins of everyone",
]
# Speech, gestures and penalties, during the deal and in a Point of Order.
AWKWARD_START = ("hi *wave*", "draw", "point of order, hi", "*wave* damn", "pass", "end point of order", "hi")


def match_with_random_rules(chance):
    match = random_match(chance, random_game(chance))
    for _ in range(chance.choice((0, 1, 2, 5))):
        from_the_library = read_text(locate(chance.choice(library_names())))
        match.add_rule(from_the_library if chance.random() < 0.6 else read_back(accepted_rules(chance)))
    if chance.random() < 0.1:
        match.add_rule(read_text(EVERY_PART))
    return match


def lines_that_stood(match, chance, lines):
    return sum(events is not None for _, _, events in rough_play(match, chance, lines))


@seeded(20)
def test_no_card_is_made_or_lost_and_a_refusal_changes_nothing(seed):
    chance = Random(seed)
    assert lines_that_stood(match_with_random_rules(chance), chance, 120)


def story(seed, lines):
    chance = Random(seed)
    match = match_with_random_rules(chance)
    return list(rough_play(match, chance, lines)), match.current.table, match.standing


@seeded(5)
def test_the_same_seed_and_moves_give_the_same_match(seed):
    assert story(seed, 80) == story(seed, 80)


@seeded(8)
def test_no_short_cut_changes_a_verdict(seed):
    with (
        patch.object(ForecastCache, "__missing__", lambda *_: None),
        patch.object(legality, "_is_ordinary", lambda *_: False),
        patch.object(hearing, "_word_perfect", lambda *_: False),
    ):
        the_long_way = story(seed, 250)
    assert story(seed, 250) == the_long_way


def test_kept_forecasts_follow_who_sits_where():
    def logs():
        rules = None
        for names in ("ABCD", "WXYZ"):
            match = Match(load_game("mau-mau"), names, seed=1)
            match.add_rule("when a queen is played: the player swaps seats with the next player")
            match.add_rule('when a red card is played: the player must say "{next player}"')
            rules = match.rules = rules or match.rules
            roster = Roster(match, dict.fromkeys(range(4), "random"))
            for _ in range(10):
                play_hand(match, roster)
                yield match.log

    with patch.object(ForecastCache, "__missing__", lambda *_: None):
        the_long_way = list(logs())
    assert list(logs()) == the_long_way


@seeded(10)
def test_a_view_does_not_change_with_the_cards_hidden_from_it(seed):
    chance = Random(seed)
    match = match_with_random_rules(chance)
    for _ in rough_play(match, chance, 60):
        seat = chance.choice([None, *range(len(match.names))])
        table = match.current.table.copy()
        hidden = [table.stock, *(hand for other, hand in enumerate(table.hands) if other != seat)]
        cards = [card for each in hidden for card in each]
        chance.shuffle(cards)
        for each in hidden:
            each[:] = [cards.pop() for _ in each]
        assert view_of(Referee(match.rules, table), seat, match.log) == match.view_from(seat)


def crossed(triggers, effects):
    """Each of these effects on each of these triggers that accepts it."""
    lines = ["counter coins for each player", "a card may be played out of turn if suit is hearts"]
    for line in (f"when {trigger}: {effect}" for trigger in triggers for effect in effects):
        with suppress(RuleError):
            parse(f"{lines[0]}\n{line}")
            lines.append(line)
    return "\n".join(lines)


def survives(rule, game, chance, lines=60):
    match = Match(game, NAMES[:3], seed=chance.getrandbits(32))
    match.add_rule(rule)
    match.deal()
    for line in AWKWARD_START:
        make(match, chance.choice(match.names), line)
    return lines_that_stood(match, chance, lines)


def test_every_effect_can_follow_every_trigger():
    # A short stock, so that it is reshuffled; and offences left to the players, so that some get away.
    games = [
        load_game("mao", {"decks": "1", "ranks": "7 8 J Q A", "enforcement": who})
        for who in ("referee", "players")
    ]
    chance = Random(1)
    for effect in EFFECTS:
        rule = crossed(TRIGGERS, [effect])
        assert all(survives(rule, game, chance, 30) for game in games), effect


def test_every_library_rule_survives_rough_play():
    chance, game = Random(2), load_game("mao")
    for name in library_names():
        assert survives(read_text(locate(name)), game, chance, 25), name


@pytest.mark.parametrize("seed", range(10))
def test_under_legal_play_someone_always_has_a_move_and_every_hand_ends(seed):
    assert len(list(play_hands(seed))) == HANDS_A_GAME


def test_a_hand_ends_at_the_last_move_allowed():
    match = Match(load_game("mau-mau", {"timeout": "stays"}), NAMES[:2])
    match.deal()
    for _ in range(MOST_MOVES):
        assert not match.between_hands
        match.move(None, "wait")
    assert match.view().over
    assert match.view().winner is None
