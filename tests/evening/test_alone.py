"""A match for one: its defaults, its score, the game's own rules, and experiments."""

import pytest

from mao.evening.alone import for_one
from mao.evening.cracking import crack, experiment, ways_to_work_rules_out
from mao.evening.host import Host
from mao.evening.interval import Interval
from mao.evening.notebook import Notebook
from mao.evening.programme import evening
from mao.evening.standings import final_table, insight
from mao.evening.summary import summary
from mao.games import load_game
from mao.games.loading import GameSpec
from mao.match.changes import authors_due
from mao.saves.records import Setup
from tests.driving import Desk, mao
from tests.evening.hosting import answered, resumed

HELLO = 'when a black 9 is played: the player must say "Hello"'
PSST = 'when a card is played: the player must say "Psst"'


def after_a_hand(rules=(HELLO, PSST), game="mao", bots=(1, 2), **settings):
    game = load_game(game, {"new_rules": "none", "insight": 3} | settings)
    host = Host.start(Setup(game, ("Ann", "Bo", "Cy"), dict.fromkeys(bots, "master"), 1), rules)
    host.deal()
    host.end_hand()
    return host


def stated(host, theory, seat=0):
    """What a player is shown once they have spent a try on a theory."""
    return answered(crack(Interval(host), seat), theory, "Spend").rpartition("Read your notebook")[2]


def at_the_table(host, seat=0):
    desk = Desk(experiment(Interval(host), seat))
    desk.press("enter")
    while "Insight spent" not in desk.wait(0.25):
        pass
    return desk


def test_someone_alone_starts_with_mysteries_and_gets_another_after_every_hand():
    game = for_one(GameSpec.read("mao"), {}).game({})
    host = Host.start(Setup(game, ("Ann", "Bo"), {1: "master"}, 1))
    assert authors_due(host.match) == [None, None]
    for _ in range(game.settings.last_hand):
        assert not host.is_over
        host.deal()
        host.end_hand()
        assert authors_due(host.match) == [None]
    host.close()
    assert ", over" in summary(host.save.path)
    host = resumed(host)
    assert host.is_over
    host.play_on()
    assert not host.is_over


def test_their_own_choices_come_first_and_other_games_are_left_alone():
    changed = {"new_rules": "winner", "target": "3"}
    settings = for_one(GameSpec.read("mao"), changed).game(changed).settings
    assert (settings.new_rules, settings.last_hand, settings.mystery) == ("winner", None, 1)
    assert not any(for_one(GameSpec.read(name), {}).defaults for name in ("mau-mau", "mao-masquerade"))


@pytest.mark.parametrize(("worth", "result"), [(3, "Ann wins the match!"), ("off", "Bo wins the match!")])
def test_what_was_cracked_counts_in_the_result(worth, result):
    host = after_a_hand(insight=worth)
    host.match.standing = host.match.standing._replace(scores=(0, 2, 0))
    stated(host, HELLO)
    assert final_table(host)[0] == result


def test_where_insight_counts_only_a_second_wrong_theory_costs():
    host, scores = after_a_hand(), []
    for theory in (HELLO, "9s reverse", "8s reverse", PSST):
        stated(host, theory)
        scores.append(insight(host, 0))
    assert scores == [3, 3, 2, 5]


def test_a_rule_of_the_games_own_scores_once_and_spoils_only_its_own_sentence():
    host = after_a_hand()
    shown = stated(host, "a jack may be played on anything")
    assert "Worked out!" in shown and "suit" not in shown
    assert "jack" in " ".join(Notebook(resumed(host), 0).lines(""))
    assert "jack" not in " ".join(Notebook(host, 1).lines(""))
    later = after_a_hand()
    assert "You know that one" in stated(later, "a jack may be played on anything")
    assert (insight(host, 0), insight(later, 0)) == (1, 0)


def test_nobody_need_guess_the_words_of_a_call():
    shown = stated(after_a_hand(), 'when a card is played and hand size is 0: the player must say "Mao"')
    assert "Worked out!" in shown and "Lying" not in shown


@pytest.mark.parametrize(
    ("theory", "verdict"),
    [
        ('when a 7 is played: the player must say "Have a nice day"', "Close"),
        ("when a red ace is played: skip the next player", "Close"),
        ("when a king is played: skip the next player", "Not yet"),
        ("when an ace is played: skip the next player; when a king is played: reverse", "Not yet"),
    ],
)
def test_a_wrong_theory_is_shown_nothing_of_the_games_own_rules(theory, verdict):
    host = after_a_hand()
    shown = stated(host, theory).split("\n")
    assert shown[-2] == verdict and not any(suit in shown[-1] for suit in "♣♦♥♠")
    assert insight(host, 0) == 0


def test_the_games_own_rules_are_not_on_trial_unless_insight_counts():
    assert "Not yet" in stated(after_a_hand(insight="off"), "when a 2 is played: reverse")


def test_the_notebook_is_at_hand_while_a_theory_is_written_and_the_draft_is_kept():
    host = after_a_hand()
    host.add_note(0, "nines?")
    desk = Desk(crack(Interval(host), 0))
    assert "nines?" in desk.press("9s reverse", "escape", "down", "enter")
    assert "9s reverse" in desk.press("escape")
    desk.press("enter")
    assert "nines?" in desk.click("Read your notebook")
    assert "Spend my try" in desk.press("escape")


def test_an_experiment_shows_that_rule_alone():
    """Each of these cards sets off a rule of the game's own, and all set off the other added rule."""
    host = after_a_hand()
    desk = at_the_table(host)
    desk.press("7s on 4s as 2s 9s jh", "enter")
    assert [line.partition(": ")[2] for line in host.ledger.experiments[0].lines[-5:]] == [
        "allowed. Next: Ben.",
        "allowed. Next: Cal.",
        "allowed. Next: Dot.",
        'must say "Hello". Next: Ada.',
        "no match. Next: Ada.",
    ]
    shown = "".join(desk.press(line, "enter") for line in ("/hint", "/giveup", "/next", "/puzzle 1", "/help"))
    assert "black 9 is" not in shown and "Psst" not in shown


def test_experiments_cost_insight_outlast_a_resume_and_feed_only_their_own_notebook():
    host = after_a_hand(bots=())
    desk = at_the_table(host)
    assert insight(host, 0) == -1
    desk.press("2c on ac 3c 4c 5c 6c 7c 8c 10c", "enter")
    assert insight(host, 0) == -1
    desk.press("9c", "enter")
    host = resumed(host)
    assert "Insight spent 2   Cards left 7" in at_the_table(host).text
    assert [insight(host, seat) for seat in range(3)] == [-2, 0, 0]
    assert '9♣ on 10♣: must say "Hello"' in " ".join(Notebook(host, 0).lines("9c"))
    public = [*Notebook(host, 1).lines(""), *(str(entry.events) for entry in host.story())]
    assert "Hello" not in " ".join(public) + Desk(evening(host)).text


def test_a_rule_that_cannot_be_shown_by_itself_costs_nothing():
    host = after_a_hand(["when a joker is played: reverse"], "mao-cambridge")
    desk = Desk(experiment(Interval(host), 0))
    desk.press("enter")
    while "No experiments" not in desk.wait(0.25):
        pass
    assert insight(host, 0) == 0


def test_there_are_no_experiments_at_a_masquerade_or_on_your_own_rule():
    masquerade = after_a_hand(game="mao-masquerade", insight="off")
    own = Host.start(Setup(load_game(), ("Ann", "Bo"), {1: "master"}, 1), [HELLO], [0])
    own.deal()
    own.end_hand()
    labels = [option.label for host in (masquerade, own) for option in ways_to_work_rules_out(Interval(host))]
    assert not any("Experiment" in label for label in labels)


def test_in_plain_mode_a_theory_leaves_the_table_only_if_the_evidence_allows_it():
    after_a_hand().close()
    typed = ["3", "1", "9h on 4h", "/theory 9s say hello", "/theory black 9s say hello", "1"]
    shown = mao("resume", "--plain", typed="\n".join(typed) + "\n").stdout
    assert "already rules that out, so it costs nothing" in shown
    assert "Cracked!" in shown and "Psst" not in shown
