"""The registry of commands, and what is made from it."""

import io

import pytest

from mao.console import plain
from mao.core.move_reader import NEVER_TALK
from mao.errors import Unreadable
from mao.evening.commands import COMMANDS, Command, command_in, offered, registry
from mao.evening.programme import evening
from tests.driving import Desk, mao
from tests.evening.hosting import answered, hosted, play_out
from tests.phones.company import Party, new_host

pytestmark = pytest.mark.usefixtures("no_server")
RULE = "when a 9 is played: reverse"


@pytest.fixture
def toast(monkeypatch):
    def toast(request):
        request.host.announce(f"Here's to {request.words or 'us'}!")

    monkeypatch.setattr(registry, "COMMANDS", (*COMMANDS, Command("toast", "Raise a glass", toast)))


@pytest.mark.usefixtures("toast")
def test_a_new_command_works_at_the_console():
    desk = Desk(evening(hosted()))
    assert "Raise a glass" in desk.press("/help", "enter")
    assert "Here's to Bo!" in desk.press("enter", "/to", "tab", " Bo", "enter")


@pytest.mark.usefixtures("toast")
def test_a_new_command_works_in_plain_mode(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("/help\n/toast Bo\n"))
    monkeypatch.setattr("signal.signal", lambda *_: None)
    plain.run(evening(hosted()))
    told = capsys.readouterr().out
    assert "Raise a glass" in told and "Here's to Bo!" in told


@pytest.mark.usefixtures("toast")
def test_a_new_command_works_on_a_phone():
    ann, bo = Party(new_host(["Ann", "Bo"])).begin("Ann", "Bo")
    assert {"label": "Raise a glass", "line": "toast"} in ann.state["commands"]
    ann.send("Command", line="toast")
    assert "Here's to us!" in bo.log


def test_a_mistyped_command_is_asked_about():
    with pytest.raises(Unreadable, match="Did you mean /help"):
        command_in("/hlep")


def test_each_word_that_is_taken_for_a_command_is_one():
    assert [command_in(word).name for word in NEVER_TALK] == list(NEVER_TALK)


def test_someone_alone_is_offered_no_guests_no_phones_and_no_rules_of_a_bots():
    host = hosted(rules=[RULE], bots=[0, 1])
    host.end_hand()
    scores = answered(evening(host))
    assert "/finish" in scores and "/repeal" in scores
    assert not any(command in scores for command in ("/join", "/leave", "/phones", "/mine"))


def test_a_move_or_a_penalty_is_only_offered_for_taking_back_once_there_is_one():
    host = hosted()
    assert not {"undo", "forgive", "mine", "repeal"} & {command.name for command in offered(host, 0)}
    host.play(0, host.match.read(0, "look"))
    host.play(1, host.match.read(1, "hello"))
    assert {"undo", "forgive"} <= {command.name for command in offered(host, 0)}
    play_out(host)
    assert not {"undo", "forgive", "end", "pause"} & {command.name for command in offered(host, 0)}


def test_an_author_is_offered_their_own_rule_and_the_others_a_crack_at_it():
    host = new_host(["Ann", "Bo"], new_rules="none")
    host.match.add_rule(RULE, 0)
    party = Party(host)
    ann, bo = party.begin("Ann", "Bo")
    host.end_hand()
    party.go_on_to("Total")
    anns, bos = (str(phone.sheet["options"]) for phone in (ann, bo))
    assert "your own rules" in anns and "crack" not in anns
    assert "crack" in bos and "your own rules" not in bos


def test_a_scene_refuses_a_mistyped_command(tmp_path):
    (scene := tmp_path / "scene.yaml").write_text("hands: {Ann: 3H, Bo: 9H}\npile: 4H\nmoves: |\n  /udno\n")
    assert "Did you mean /undo?" in mao("referee", scene).stdout
