"""What has to be learned is given away at the third miss, in case nobody at the table knows it."""

import pytest

from mao import Match, load_game
from mao.core.events import Hinted

DRAWS = 'when a card is drawn: {}\nlist fruit as "quince"'


@pytest.mark.parametrize(
    ("effect", "hints"),
    [
        ("the player must name a fruit", {"quince"}),
        ("the player must name a planet", set()),
        ('the last to do "knock" draws 1 card', {"knock"}),
    ],
)
def test_only_what_no_call_tells_is_muttered(effect, hints):
    match = Match(load_game("mao", {"begins": "at-the-deal"}), ["Ann", "Bo", "Cy"])
    match.add_rule(DRAWS.format(effect))
    match.deal()
    for name in ["Bo", "Cy", "Ann"] * 2:
        match.move(name, "draw")
    assert {event.phrase for event in match.log if type(event) is Hinted} == hints
