"""Finishing early, the reveal, playing on and rematches."""

import pytest

from mao.evening.programme import evening
from mao.evening.summary import summary
from tests.driving import mao
from tests.evening.hosting import answered, command, hosted, play_out, resumed

AGREED, RULE = "Everyone agrees", 'when a 5 is played: the player must say "Rhubarb"'


def test_finishing_now_leads_to_the_scores_and_the_reveal_even_after_a_resume():
    host = hosted(rules=[RULE])
    play_out(host)
    winner = host.match.names[host.match.view().winner]
    host.deal()
    command(host, "finish", AGREED)
    host = resumed(host)
    shown = answered(evening(host), "Reveal")
    assert f"{winner} wins the match!" in shown
    assert 'When you play a 5, you must say "Rhubarb".' in shown
    host.close()
    assert ", over:" in summary(host.save.path)


def test_finishing_after_this_hand_lets_it_be_played_out():
    host = hosted()
    command(host, "finish", "Finish after")
    assert not host.is_over
    play_out(host)
    assert host.is_over


def test_a_table_that_keeps_its_secrets_is_shown_none():
    host = hosted(rules=[RULE])
    command(host, "finish", AGREED)
    shown = answered(evening(host), "Keep them secret", "No")
    assert "The match is drawn." in shown
    assert "What now?" in shown
    assert "Rhubarb" not in shown


def test_someone_alone_gives_up_and_sees_the_answers_in_plain_mode():
    typed = "/finish\n1\n1\nn\n1\n"
    shown = mao("play", "Ann", "--rules", "bartok-moo", "--seed", "1", typed=typed).stdout
    assert all(each in shown for each in ("Give up", "Rule 1\n", "The rules of Mao", "What now?"))


@pytest.mark.parametrize(
    ("game", "settings"),
    [("mau-mau", {"target": "1"}), ("mau-mau", {"last_hand": "1"}), ("mau-mau-150", {"target": "1"})],
)
def test_a_match_that_has_been_won_can_go_on(game, settings):
    host = hosted(game, **settings)
    play_out(host)
    assert host.match.champion
    answered(evening(host), "Go on", "Play on")
    host = resumed(host)
    assert not host.is_over
    host.deal()
    assert host.match.view().playing == (0, 1, 2)


@pytest.mark.parametrize(("way", "rules"), [("Rematch, with", [(RULE, 0)]), ("Rematch, from", [])])
def test_a_rematch_is_for_those_who_are_still_here(way, rules):
    host, hosts = hosted("mau-mau", ["when a 9 is played: reverse", RULE], target="1"), []
    command(host, "leave Ann", "Remove")
    command(host, "join Di", "Seat a bot")
    command(host, "repeal 1", AGREED)
    play_out(host)
    host.play_on()
    command(host, "finish", AGREED)
    flow = evening(host, hosts.append)
    prompt = next(flow)
    while len(hosts) < 2:
        options = getattr(prompt, "options", [])
        prompt = flow.send(
            next(
                (it.value for it in options if it.label.startswith((way, "Keep them"))),
                options and options[0].value,
            )
        )
    again = resumed(hosts[1])
    assert again.match.scores == {"Bo": 0, "Cy": 0, "Di": 0}
    assert list(again.bots) == [2]
    assert again.match.game.settings.target == 1
    assert [(file.text, file.author) for file in again.match.rules.added] == rules


def test_in_plain_mode_a_script_goes_straight_on_past_the_commands_between_hands():
    typed = "/end\n1\n/join Di\ny\n/end\n1\n"
    shown = mao("play", "Ann", "Bo", "--game", "mau-mau", typed=typed).stdout
    assert "Someone joins (/join)" in shown
    assert "Hand 3. Di deals" in shown
