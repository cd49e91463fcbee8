"""What an open game tells a child: its rules, why a move is refused, and what would do."""

import re
from contextlib import suppress

import pytest

from mao import MaoError, Refused, load_game
from mao.games.loading import GameSpec
from mao.match.relevance import knobs_that_apply
from mao.match.rulesheet import rule_sheet
from mao.referee.refusals import what_may_be_played
from tests.driving import scene_host

JARGON = re.compile(
    r"previous|hand size|group size|\bis \d|debt|delay|the player|(action|\w+ing|followup) card\b"
)


def told(game, **settings):
    return [line for _, lines in rule_sheet(load_game(game, settings)) for line in lines]


@pytest.mark.parametrize("game", ["mau-mau", "mau-mau-104", "mau-mau-150"])
def test_every_house_rule_is_a_sentence_without_jargon(game):
    lines = set()
    for key, option in GameSpec.read(game).options.items():
        for value in option.values:
            with suppress(MaoError):
                lines.update(told(game, **{key: value}))
    assert len(lines) > 30
    assert [line for line in lines if JARGON.search(line) or not re.fullmatch(r"[A-Z].*\.", line)] == []


@pytest.mark.parametrize(
    ("settings", "sentence"),
    [
        ({}, "You may play a card if it has the same suit or the same rank as the card before."),
        ({}, "When you play a jack, you name a suit."),
        ({}, "When you play a 7, the next player must draw 2 cards on their turn."),
        ({"finish": "no-action"}, "Your last card may not be a jack, a 7 or an 8."),
        ({"forward_sevens": "on"}, "Instead of drawing the cards that you owe, you may play a 7."),
        (
            {"final_jack_doubles": "on"},
            "When you play a jack as your last card, the score for the hand is doubled.",
        ),
    ],
)
def test_rules_are_put_plainly(settings, sentence):
    assert sentence in told("mau-mau", **settings)


def test_a_rule_that_can_never_apply_is_left_out():
    assert told("mau-mau", two_player_reverse="skip") == told("mau-mau")


@pytest.mark.parametrize(
    ("scene", "move", "refusal"),
    [
        ("pile: 9H", "8d", "8♦ doesn't match. Play a heart, a 9 or a jack, or draw."),
        (
            "pile: JH",
            "js clubs",
            "Not J♠. You may not play a jack on a jack. Play a heart (not J♥), or draw.",
        ),
        (
            "pile: 9H\nset: {wild_jack: matching-suit}",
            "js clubs",
            "Not J♠. You may not play a jack if it has a different suit from the card before. "
            "Play a heart or a 9, or draw.",
        ),
        ("pile: 9H", "pass", "You can't pass now. Play a heart, a 9 or a jack, or draw."),
    ],
)
def test_a_refusal_says_why_and_what_would_do(tmp_path, scene, move, refusal):
    match = scene_host(tmp_path, f"game: mau-mau\n{scene}\nhands: {{Ann: 9C KC, Bo: JS 8D 7H}}").match
    with pytest.raises(Refused) as refused:
        match.move("Bo", move)
    assert str(refused.value) == refusal


@pytest.mark.parametrize(
    ("settings", "move", "expected"),
    [
        ("", "js clubs", "Play a club (not J♣), or draw."),
        ("", "7h", "Draw the 2 cards that you owe."),
        ("forward_sevens: on", "7h", "Draw the 2 cards that you owe, or answer with a 7."),
        ("forward_skips: same-rank", "8h", "You are being skipped: pass, or answer with an 8."),
        ("", "draw", "Play the card that you drew, or pass."),
        ("nine: suit-run", "9h", "Play a heart, or pass."),
    ],
)
def test_the_demand_follows_the_last_move(tmp_path, settings, move, expected):
    hands = "hands: {Ann: 8C KC, Bo: JS 8H 7H 9H}\npile: 10H\nstock: QH AS"
    match = scene_host(tmp_path, f"game: mau-mau\nset: {{{settings}}}\n{hands}").match
    match.move("Bo", move)
    assert what_may_be_played(match.current.judging) == expected


@pytest.mark.parametrize(
    ("key", "brought_in_by"),
    [
        ("calls", {"mystery": "1"}),
        ("mystery_difficulty", {"mystery": "1"}),
        ("timeout", {"clock": "10"}),
        ("group_effect", {"groups": "equal-ranks"}),
        ("two_player_reverse", {"ace": "reverse"}),
        ("finish_on_follow_up", {"king": "follow-up"}),
    ],
)
def test_a_setting_is_offered_only_where_it_makes_a_difference(key, brought_in_by):
    spec = GameSpec.read("mau-mau")
    assert key not in [knob.key for knob in knobs_that_apply(spec, {})]
    assert key in [knob.key for knob in knobs_that_apply(spec, brought_in_by)]
