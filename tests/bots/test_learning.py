import pytest

from mao.bots.learning.evidence import Mark
from mao.bots.learning.features import FEATURES
from mao.bots.learning.masks import carried, stretches
from tests.bots.tables import WAIT, penalties_in, seated

TABLE = ["master", "regular", "master", "master"]


@pytest.mark.parametrize(
    "rule",
    [
        'when a club is played: the player must say "Go" + "on" * streak',
        'when a red card is played: everyone must do "wave"',
        'when a card is drawn: the player must say "Never lucky"',
        "when a diamond is played: skip 2 players",
        "when a heart is played: reverse",
        "a face card may not be played on a red card",
    ],
)
def test_a_regular_learns_an_added_rule(rule):
    match, roster = seated(TABLE, rule, seed=1)
    penalties_in(match, roster, 4)
    assert roster.learners[1].mind(match.view_from(1)).theories
    assert not penalties_in(match, roster, 2)
    assert roster.predicts(1, 1, rule)


def test_a_regular_tells_the_card_underneath_from_the_suit_in_force():
    seats = ["master", "regular", "regular", "regular"]
    match, roster = seated(seats, "a prime card may not be played on a diamond", seed=61)
    penalties_in(match, roster, 8)
    [notion] = roster.learners[1].mind(match.view_from(1)).theory(Mark.BAD_CARD).notions
    assert {FEATURES[feature].name for feature in notion[0].features} == {
        "value is prime",
        "the suit underneath is diamonds",
    }


def test_a_novice_learns_the_game():
    match, roster = seated(["master", "novice", "master"], seed=2)
    first, _, late = (penalties_in(match, roster, hands) for hands in (2, 4, 2))
    assert 4 * len(late) <= len(first) > 0


def test_a_regular_keeps_its_own_rule_from_the_start():
    match, roster = seated(TABLE, ('when a red card is played: reverse; the player must say "Back"', 1))
    assert not penalties_in(match, roster, 2)


def test_a_learner_cracks_a_rule_that_it_has_seen_enough_of_but_never_its_own():
    theirs, own = (
        ('when a heart is played: the player must say "Thump"', 0),
        ("when a club is played: reverse", 1),
    )
    match, roster = seated(TABLE, theirs, own, seed=1)
    match.deal()
    assert roster.crack(1) is None
    assert not roster.predicts(1, 1, theirs[0])
    match.abandon_hand()
    roster.hand_over()
    penalties_in(match, roster, 3)
    assert (roster.crack(1), roster.crack(1, among=[2]), roster.crack(2)) == (1, None, None)
    assert roster.predicts(1, 1, theirs[0])
    for old, new in [
        ("heart", "red card"),
        ("heart", "heart face card"),
        ("Thump", "Bump"),
        ("the p", "the next p"),
    ]:
        assert not roster.predicts(1, 1, theirs[0].replace(old, new))


def test_the_bit_tricks():
    assert carried(0b0000_0010, stops=0b1000_1000, everything=0xFF) == 0b0000_1000
    assert stretches(0b1000_0000, stops=0b1000_1000) == 0b1111_0000


def test_only_learners_who_know_the_same_share_their_thinking():
    match, roster = seated(["regular", "novice", "regular", "regular"], ("when a club is played: reverse", 3))
    for _ in range(2):
        match.deal()
        studies = [learner.study for learner in roster.at_table().learners.values()]
        assert [studies.index(study) for study in studies] == [0, 1, 0, 3]
        match.judge(*roster.next_move())
        match.abandon_hand()
        roster.hand_over()


def test_homework_that_is_done_late_or_never_changes_no_move():
    logs = []
    for does_it in (False, True):
        match, roster = seated(["master", "novice", "regular"], "when a club is played: reverse")
        match.deal()
        homework = []
        for _ in range(20):
            homework.append(roster.homework())
            for work in reversed(homework[-2:]) if does_it else ():
                work()
                assert roster.homework() is None
            match.judge(*roster.next_move() or (None, WAIT))
        logs.append(match.log)
    assert logs[0] == logs[1]
