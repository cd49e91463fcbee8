"""Reading and mending one's own rules, repealing a rule, and forgiving a penalty."""

import pytest

from mao import Refused
from mao.core.events import Penalised
from mao.evening.commands import run_command
from mao.evening.ending.reveal import reveal
from mao.evening.export import as_scene, numbered_moves
from mao.evening.interval import Interval
from mao.evening.prompts import Choose
from mao.match.narration import narrate
from mao.scenes import mismatches, read_scenes, run_scene
from tests.evening.hosting import command, hosted, in_turn, next_hand, resumed

AGREED = "Everyone agrees"
RULES = ['when a card is drawn: the player must say "Rhubrab"', 'nobody may say "custard"']


def calls_for(host, name, line):
    seat = host.match.seat_of(name)
    return [event.call for event in host.play(seat, host.match.read(seat, line)) if type(event) is Penalised]


def draw_on_turn(host, words=""):
    return calls_for(host, host.match.names[host.match.current.table.turn], f"draw {words}")


def told(host):
    return "\n".join(narrate(event, host.match.names) for entry in host.story() for event in entry.events)


@pytest.fixture
def host():
    return hosted("mau-mau", RULES, play_after_drawing="no")


def test_an_author_reads_their_own_rules_and_no_others(host):
    shown = command(host, "mine", "Bo", "No")
    assert "custard" in shown
    assert "Rhubrab" not in shown
    assert "custard" not in told(host)


def test_a_mended_phrase_counts_from_the_next_deal_even_after_a_resume(host):
    command(host, "mine", 'Mend "Rhubrab"', "Rhubarb", "No", seat=0)
    assert "Rhub" not in told(host)
    host = resumed(host)
    assert draw_on_turn(host) == ["Failure to say 'Rhubrab'"]
    next_hand(host)
    assert draw_on_turn(resumed(host)) == ["Failure to say 'Rhubarb'"]


@pytest.mark.parametrize("typed", ["Have a nice day", "Rhubra{", 'Rhu"brab'])
def test_only_a_typo_can_be_mended(host, typed):
    command(host, "mine", "Mend", typed, "", "No", seat=0)
    assert host.match.rules.added[0].text == RULES[0]


def test_a_rule_is_repealed_by_its_call_and_the_table_learns_no_more(host):
    draw_on_turn(host)
    shown = command(host, "repeal", AGREED, "Rule 1, which Ann added for hand 1: \"Failure to say 'Rhubrab'")
    assert "Rule 2, which Bo added for hand 1" in shown
    assert not any(secret in shown + told(host) for secret in ("custard", "is drawn"))
    host = resumed(host)
    assert draw_on_turn(host)
    host.end_hand()
    assert Interval(host).crackable(2) == [2]
    host.deal()
    assert not draw_on_turn(host)
    _, prose, *_, story = reveal(host)[0]
    assert 'you must say "Rhubrab"' in prose
    assert "Repealed after hand 1." in story


def test_which_calls_come_from_added_rules_is_not_shown_before_the_table_agrees(host):
    draw_on_turn(host)
    assert "Rhubrab" not in command(host, "repeal", "No")


def test_a_masquerades_authors_are_not_named():
    host = hosted("mao-masquerade", RULES)
    assert not any(name in command(host, "repeal", AGREED, "None") for name in host.match.names)


def test_forgiving_gives_the_card_back_and_hides_it(host):
    hand = host.match.view("Ann").hand
    calls_for(host, "Ann", "custard")
    [penalty] = set(host.match.view("Ann").hand) - set(hand)
    host = resumed(host)
    assert str(penalty) not in command(host, "forgive", AGREED) + told(host)
    assert host.match.view("Ann").hand == hand
    assert host.match.current.table.stock[0] == penalty
    assert not +host.match.caught


def test_a_hand_with_a_pardon_and_a_rule_since_repealed_is_exported_as_it_was(host, tmp_path):
    calls_for(host, "Ann", "custard")
    command(host, "forgive", AGREED)
    command(host, "repeal 1", AGREED)
    draw_on_turn(host)
    (tmp_path / "call.yaml").write_text(as_scene(host, len(numbered_moves(host))), encoding="utf-8")
    outcomes = list(run_scene(read_scenes(tmp_path / "call.yaml")[0]))
    assert not [wrong for outcome in outcomes for wrong in mismatches(outcome)]
    assert len(outcomes[-1].state["hands"]["Ann"]) == 5


@pytest.mark.parametrize("words", ["undo", "forgive", "repeal", "repeal 1", "mine"])
def test_no_vote_is_asked_for_that_cannot_be_carried_out(words):
    with pytest.raises(Refused):
        next(run_command(hosted(), words))


@pytest.mark.parametrize("words", ["repeal 3", "repeal 0", "repeal the bad one", "repeal 2"])
def test_a_number_that_is_no_rules_is_refused(host, words):
    command(host, "repeal 2", AGREED)
    with pytest.raises(Refused, match="not the number"):
        next(run_command(host, words))


def test_learners_are_not_held_to_a_rule_that_has_been_repealed():
    host = hosted(rules=["a heart may not be played on a 5"], bots=[1])
    next_hand(host)
    learner = host.roster.learners[1]
    next_hand(host)
    assert host.roster.learners[1] is learner
    host.added.reword(host.match.rules.added[0], "")
    next_hand(host)
    assert host.roster.learners[1] is not learner


def test_mend_after_mend_is_measured_from_the_phrase_as_it_was_sealed(host):
    command(host, "mine", "Mend", "Rhubarb", "No", seat=0)
    next_hand(host)
    assert "a new phrase" in command(resumed(host), "mine", "Mend", "Shuburb", "", "No", seat=0)


def test_a_mend_that_is_finished_after_a_repeal_does_not_bring_the_rule_back(host):
    mending = in_turn(run_command(host, "mine", 0))
    while not isinstance(prompt := next(mending), Choose):
        pass
    mending.send(prompt.options[1].value)
    prompt = mending.send("Rhubarb")
    command(host, "repeal 1", AGREED)
    with pytest.raises(Refused, match="repealed"):
        mending.send(prompt.work())
    assert [file.number for file in host.added.standing] == [2]
