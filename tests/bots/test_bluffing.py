from collections import Counter

import pytest

from mao.bots import Roster
from mao.bots.bluffing import suspects
from tests.bots.tables import penalties_in, seated


@pytest.mark.parametrize("kind", ["master", "regular"])
@pytest.mark.parametrize(
    "rule",
    [
        'when a red card is played: the player must say "Red"',
        "a face card may not be played on a red card",
        "when a red card is played: skip the next player",
    ],
)
def test_an_author_breaks_its_own_rule_once_all_the_others_have_unless_it_is_honest(kind, rule):
    def calls(caught, honest=()):
        match, roster = seated(["master", kind, "master"], (rule, 1), game="mao-masquerade")
        roster = Roster(match, roster.kinds, honest=honest)
        roster.restore(roster.memory() | {"catches": [[1, seat, 1] for seat in caught]})
        return [(penalty.seat, penalty.rule) for penalty in penalties_in(match, roster, 4)]

    assert calls(caught=(0, 2)) == [(1, 1)]
    assert calls(caught=(0,)) == calls(caught=(0, 2), honest=(1,)) == []


def test_whoever_is_never_caught_is_suspected():
    catches = Counter({(1, 0): 3, (1, 2): 1, (2, 1): 2, (2, 2): 2, (3, 0): 1})
    assert suspects([1, 2, 3], [0, 1, 2], catches, luck=0) == {1: 1, 2: 0, 3: 2}


def test_a_bot_votes_on_every_rule_but_its_own_and_never_for_itself():
    rules = [(f"when a {rank} is played: reverse", author) for rank, author in ((3, 2), (4, 0), (5, 1))]
    votes = seated(["regular"] * 3, *rules, game="mao-masquerade")[1].vote(0)
    assert (sorted(votes), sorted(votes.values())) == ([1, 3], [1, 2])
