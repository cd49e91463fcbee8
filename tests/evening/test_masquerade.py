from mao import load_game
from mao.core.columns import wrapped
from mao.evening.masquerade.scoring import SCORING_LINES, Tally, final_scores

AUTHORS = {1: 2, 2: 0, 3: 1}


def test_each_way_of_scoring():
    votes = {0: {1: 2, 3: 1}, 1: {1: 0, 2: 2}, 2: {2: 0, 3: 0}}
    tallies = final_scores(range(3), AUTHORS, votes, [(0, 1), (0, 3), (2, 3)], [1, 0, 3])
    assert tallies == [Tally(4, 2, 4, 2), Tally(0, 2, 0, 0), Tally(2, 2, 3, 6)]
    assert [tally.total for tally in tallies] == [12, 2, 13]


def test_your_own_rule_and_a_second_crack_score_nothing():
    assert final_scores(range(3), AUTHORS, {0: {2: 0}}, [(0, 2), (0, 1), (0, 1)], [0, 0, 0])[0] == Tally(
        0, 4, 2, 0
    )


def test_whoever_has_left_is_not_fooled():
    assert final_scores([0, 1], {1: 0}, {1: {1: 0}}, [], [0, 0, 0])[0].total == 0


def test_the_scoring_fits_on_one_screen():
    assert sum(len(wrapped(line, 76)) for line in SCORING_LINES) <= 18


def test_the_game_has_a_last_hand_and_adds_no_rules_on_the_way():
    settings = load_game("mao-masquerade").settings
    assert settings.masquerade and settings.last_hand and settings.new_rules == "none"
