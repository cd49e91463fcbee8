"""Joining and leaving."""

from contextlib import suppress
from random import Random

import pytest

from mao import Refused
from mao.core.moves import Move, Verb
from mao.evening.commands import run_command
from mao.evening.prompts import Ask
from mao.evening.standings import score_table
from tests.evening.hosting import command, hosted, next_hand, play_out, resumed

AGREED, RULE = "Everyone agrees", 'when a 5 is played: the player must say "Rhubarb"'


def test_a_guest_is_dealt_in_from_the_next_hand_even_after_a_resume():
    host = hosted(begins="at-the-deal")
    host.play(1, Move(Verb.DRAW))
    command(host, "join Di", AGREED)
    host = resumed(host)
    assert host.match.view().counts == (5, 6, 5)
    next_hand(host)
    host = resumed(host)
    assert host.match.view("Di").counts == (5, 5, 5, 5)
    assert host.humans == [0, 1, 2, 3]
    assert score_table(host)[-1].split() == ["Di", "0"]


@pytest.mark.parametrize(("scoring", "worst"), [("wins", min), ("values", max)])
def test_a_guest_starts_level_with_whoever_is_last(scoring, worst):
    host = hosted("mau-mau", scoring=scoring, target="1000")
    for _ in range(4):
        play_out(host)
        scores = host.match.standing.scores
        host.deal()
    command(host, "join Di", AGREED)
    next_hand(host)
    assert host.match.scores["Di"] == worst(scores)


def test_a_bot_takes_a_seat_over_in_mid_hand_and_hands_it_back():
    host = hosted("mau-mau", [RULE])
    command(host, "leave bo", "A bot")
    host = resumed(host)
    assert host.bot_move()[0] == 1
    command(host, "join Bo", AGREED)
    assert not resumed(host).bots


def test_a_seat_that_is_removed_leaves_its_rule_and_keeps_its_score():
    host = hosted(rules=[RULE], bots=[2])
    host.match.standing = host.match.standing._replace(scores=(2, 0, 1))
    command(host, "leave", "Remove", seat=0)
    next_hand(host)
    host = resumed(host)
    assert host.match.view().counts == (0, 5, 5)
    assert host.match.current.rules.added[0].text == RULE
    assert host.lone_human == 1
    command(host, "join ANN", AGREED)
    next_hand(host)
    assert host.match.scores == {"Ann": 2, "Bo": 0, "Cy": 1}
    assert host.match.view().counts == (5, 5, 5)


@pytest.mark.parametrize(
    ("table", "words", "why"),
    [
        ({}, "join bo", "has a seat already"),
        ({}, "join a:b", "can't be a name"),
        ({}, "leave Dee", "Nobody here is called"),
        ({"names": tuple("ABCDEFGH")}, "join Di", "2 to 8 players"),
        ({"game": "mau-mau", "hand_size": "9"}, "join Di", "Too many players for the deck"),
        ({"bots": [1, 2]}, "leave Ann", "last person"),
        ({"names": ("Ann", "Bo"), "bots": [1]}, "leave Bo", "fewer than 2"),
    ],
)
def test_what_cannot_be_done_is_refused_with_no_vote(table, words, why):
    with pytest.raises(Refused, match=why):
        next(run_command(hosted(**table), words))


def at_random(flow, chance):
    reply = None
    with suppress(StopIteration, Refused):
        while prompt := flow.send(reply):
            reply = (
                "Flo"
                if isinstance(prompt, Ask)
                else chance.choice([prompt.options[0], *prompt.options]).value
            )


@pytest.mark.parametrize("seed", range(8))
def test_no_card_is_made_or_lost_under_random_joins_leaves_and_pardons(seed):
    chance = Random(seed)
    game, enforcement = (
        chance.choice(["mao", "mau-mau", "mau-mau-150"]),
        chance.choice(["referee", "players"]),
    )
    host = hosted(game, [RULE, "when a 9 is played: everyone passes a card"], [2], enforcement=enforcement)
    deck = sorted(host.match.game.settings.deck())
    for _ in range(150):
        match, name = host.match, chance.choice(["Ann", "Bo", "Cy", "Di", "Ed", "Gus", ""])
        seat, luck = chance.choice(match.view().playing), chance.random()
        if luck < 0.35:
            words = chance.choice([f"join {name}", f"leave {name}", "forgive", "forgive", "undo", "end"])
            at_random(run_command(host, words), chance)
        elif luck < 0.38:
            host = resumed(host)
        elif host.is_over:
            host.play_on()
        elif match.between_hands:
            host.deal()
        else:
            card = tuple(match.view_from(seat).hand[:1])
            wild = [Move(Verb.PLAY, card), Move(Verb.DRAW), Move(Verb.LOOK), Move(Verb.GIVE, card)]
            with suppress(Refused):
                host.play(*host.bot_move() or (seat, chance.choice([*wild, Move(Verb.ACCUSE, target=0)])))
        assert host.match.current.table.all_cards() == deck
        assert host.humans
