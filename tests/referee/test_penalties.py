import pytest

from mao import Match, load_game
from mao.match.narration import narrate


@pytest.mark.parametrize(
    ("settings", "price", "why"),
    [
        ({"hand_limit": 4}, 1, "the hand is at its limit"),
        ({"hand_limit": False, "hand_size": 15}, 2, "no card is left to give"),
        ({}, 0, "only a warning"),
    ],
)
def test_a_penalty_of_no_cards_says_why(settings, price, why):
    match = Match(load_game("mau-mau", settings), ["Ann", "Bo"])
    match.add_rule(f"nobody may talk or take {price} cards")
    match.deal()
    match.move("Ann", "hello")
    assert f"Ann +0: Talking ({why})" in [narrate(event, match.names) for event in match.move("Ann", "hello")]
