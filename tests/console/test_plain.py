"""Plain mode, and the commands' manners."""

import pytest
from click.testing import CliRunner

from mao import Match, load_game
from mao.cli import main
from mao.core.cards import shown
from mao.games import built_in_games
from tests.driving import right_move


def run(*arguments, typed=""):
    return CliRunner().invoke(main, list(arguments), input=typed, catch_exceptions=False)


def a_whole_hand(match):
    match.deal()
    while not match.between_hands:
        seat, line = right_move(match)
        match.move(match.names[seat], line)
        yield f"{match.names[seat]}: {line}"


def test_a_hand_is_won_and_its_rule_is_added_unseen():
    match = Match(load_game(), ["Ann", "Bo"], seed=4)
    lines = [*a_whole_hand(match), "when a dimond is played: reverse", "when a heart is played: say Rhubarb"]
    result = run("play", "Ann", "Bo", "--seed", "4", typed="\n".join(lines))
    assert result.exit_code == 0
    assert f"{match.names[match.view().winner]} wins the hand." in result.output
    assert "Did you mean 'diamond'?" in result.output
    assert "A new rule is in effect." in result.output
    assert "Rhubarb" not in result.output


def test_only_look_prints_a_hand_and_only_wait_passes_time():
    match = Match(load_game(), ["Ann", "Bo"], seed=4)
    match.deal()
    hands = {name: shown(match.view(name).hand) for name in match.names}
    output = run(
        "play", "Ann", "Bo", "--seed", "4", typed="Ann: look\n\ndraw\nZed: draw\nwait\n/quit\nwait"
    ).output
    assert hands["Ann"] in output
    assert hands["Bo"] not in output
    assert "Say whose move it is" in output
    assert "Nobody here is called 'Zed'" in output
    assert output.count("Bo +1: Failure to play") == output.count("Failure") == 1


@pytest.mark.parametrize("game", built_in_games())
def test_someone_alone_can_play_every_game_against_bots(game):
    moves = ["", "", "look", *["draw", "pass", "wait", "hearts"] * 5, "/rules", "/scores", "/notes", "/help"]
    result = run("play", "Ann", "--bots", "2", "--game", game, "--seed", "2", typed="\n".join(moves))
    assert result.exit_code == 0
    assert "Robin plays" in result.output or "Wren plays" in result.output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("play Ann Bo --gaem mao", "--game"),
        ("play Ann Bo --game mau-mao", "Did you mean 'mau-mau'?"),
        ("play Ann Bo --set clok=5", "Did you mean 'clock'?"),
        ("play Ann Bo --set clock=soon", "'soon' is no value of clock"),
        ("play Ann Bo --set clock", "KEY=VALUE"),
        ("play Ann Bo --rules nowhere.mao", "no rule file"),
        ("play Ann --bots 0", "2 to 8 players"),
        ("play Ann --bots 8", "at most 8 seats"),
        ("play Ann ANN", "would sound the same"),
        ("play A B C D E --game mau-mau --set hand_size=7", "Too many players for the deck"),
        ("resume", "no saved match"),
        ("replay yesterday", "no saved match called"),
        ("write", "needs a terminal"),
    ],
)
def test_bad_input_gets_one_clear_message(arguments, message, mao_home):
    result = run(*arguments.split())
    assert result.exit_code == 2
    assert message in result.stderr
    assert not list(mao_home.rglob("*.sqlite"))


@pytest.mark.parametrize("command", ["", *main.commands])
def test_every_command_has_help_with_an_example(command):
    assert f"Example: mao {command}" in run(*command.split(), "--help").output


def test_there_is_a_version():
    assert run("--version").output.startswith("mao 1.")


def test_listing_a_secret_game_spoils_nothing_unless_asked():
    assert "nice day" not in run("games", "mao").output
    assert "nice day" in run("games", "mao", "--spoil").output


def test_hidden_characters_in_names_and_speech_never_reach_the_terminal():
    output = run(
        "play", "A\x1b[2Jnn\u202e", "Bo", "--game", "mau-mau", typed="Bo: hi\x1b[2J\u202e\x07\x9b"
    ).output
    assert 'Bo: "hi[2J"' in output
    assert not set(output) & set("\x1b\u202e\x07\x9b")
