"""What an author can learn, and is asked, on the way to sealing a rule."""

import pytest

from mao import load_game
from mao.authoring.fairness import CLASH, in_the_open
from mao.authoring.fairness.verdict import CATCHES_NOBODY, TOO_RARE
from mao.authoring.masking import CALL
from mao.evening.interval import Interval
from mao.evening.prompts import Busy, Choose, Typed
from mao.evening.sealing import add_a_rule
from tests.evening.hosting import answered, hosted, resumed

SECRET, CLASHING = "when a 4 is played: skip 2 players", "when a 4 is played: the player plays again"


def due(game="mao", **settings):
    host = hosted(game, [SECRET], **settings)
    host.end_hand()
    host.ledger.due = [1]
    return host


def asked(host, *answers):
    """The questions that seat 1 is put, up to the first that has no answer."""
    flow, answers, prompts, reply = add_a_rule(Interval(host), 1), list(answers), [], None
    try:
        while True:
            if isinstance(prompt := flow.send(reply), Busy):
                reply = prompt.work()
            else:
                prompts.append(prompt)
                answer = answers.pop(0)
                reply = (
                    prompt.options[answer].value
                    if isinstance(prompt, Choose)
                    else Typed(answer, by_script=True)
                )
    except (StopIteration, IndexError):
        return prompts


def test_a_clash_shows_only_on_sealing():
    host = due()
    assert in_the_open(host.match.game, CLASHING, 3).fair
    _, again, sealed = asked(host, CLASHING, "when a 5 is played: reverse")
    assert sealed.title == "Sealed"
    assert (again.start, CLASH in again.complaint) == (CLASHING, True)
    assert host.match.rules.added[-1].text == "when a 5 is played: reverse"
    assert not host.ledger.clashes


@pytest.mark.parametrize("chosen", [0, 3])
def test_after_two_clashes_only_offers_are_left_even_after_a_resume(chosen):
    asked(host := due(), CLASHING)
    asked(host := resumed(host), CLASHING)
    offers, *_ = asked(host := resumed(host), chosen)
    assert isinstance(offers, Choose)
    assert [file.text for file in host.match.rules.added[1:]] == ([] if chosen else [offers.options[0].value])
    assert not host.ledger.due


def test_a_rule_is_tested_for_those_who_will_play_it():
    host = due()
    host.ledger.joining, host.ledger.leaving = {"Di": None, "Ed": "regular"}, [2]
    assert "Ada, Ben, Cal, Dot:" in answered(add_a_rule(Interval(host), 1), "sixes reverse")


def test_a_rule_is_built_by_picking_and_sealed():
    picks = "Build it by picking", "when you play …, you must say", "4", "red", "mind the gap", "Seal it"
    shown = answered(add_a_rule(Interval(host := due()), 1), *picks)
    assert 'When you play a red 4 on any card, you must say "mind the gap".' in shown
    assert "Sealed" in shown
    assert host.match.rules.added[-1].text == 'when a red 4 is played: the player must say "mind the gap"'


def test_words_that_do_not_fit_a_blank_are_pointed_at_and_the_draft_is_kept():
    picks = "Build it by picking", "when you play …, you must say", "a turnip", "black 3", "Ahoy", "Seal it"
    assert "“a turnip” doesn't fit here" in answered(add_a_rule(Interval(host := due()), 1), *picks)
    assert host.match.rules.added[-1].text == 'when a black 3 is played: the player must say "Ahoy"'


def test_a_rule_that_would_be_too_rare_never_gets_a_tick():
    shown = answered(add_a_rule(Interval(due("mao-masquerade")), 1), 'If you play a red 4 on a 4, say "Moo"')
    assert TOO_RARE in shown
    assert "✓" not in shown


@pytest.mark.parametrize(("game", "quiet"), [("mao-masquerade", True), ("mao", False)])
def test_at_a_masquerade_the_phrase_is_kept_out_of_the_call(game, quiet):
    asked(host := due(game), 'when a heart is played: the player must say "Moo"')
    assert (CALL in host.match.rules.added[-1].text) is quiet


def test_a_masquerade_asks_for_rules_that_come_up_often_and_can_be_broken():
    game, rare = load_game("mao-masquerade"), 'when a red 4 is played on a 4: the player must say "Moo"'
    assert in_the_open(load_game(), rare).fair
    assert TOO_RARE in in_the_open(game, rare).reason
    assert in_the_open(game, "when a heart is played: the next player draws 1 card").warning == CATCHES_NOBODY
    assert in_the_open(game, 'when a heart is played: the player must say "Moo"')[::3] == (True, "")


def test_clashes_are_still_counted_after_another_author_has_sealed():
    host = due()
    host.ledger.due, interval = [1, 2], Interval(host)
    flow = add_a_rule(interval, 1)
    prompt = next(flow)
    interval.seal(2, None)
    for _ in range(2):
        prompt = flow.send(Typed(CLASHING, by_script=True))
        while isinstance(prompt, Busy):
            prompt = flow.send(prompt.work())
    assert isinstance(prompt, Choose)
