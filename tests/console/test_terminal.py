"""The terminal itself: signals, colour, character sets and size."""

import re
import signal

import pytest

from tests.driving import Terminal, mao

OPEN_GAME = ("play", "Ann", "Bo", "--game", "mau-mau", "--seed", 1)


def after_a_move(terminal):
    terminal.see("PASS TO BO")
    terminal.press(" ")
    terminal.see("YOUR TURN")
    terminal.press("draw", "enter")
    terminal.see("Bo draws a card")


@pytest.mark.parametrize("how", ["ctrl-c", signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_leaving_loses_no_move_and_leaves_the_terminal_clean(how):
    with Terminal(*OPEN_GAME) as terminal:
        after_a_move(terminal)
        terminal.press("\x03") if how == "ctrl-c" else terminal.process.kill(how)
        assert terminal.end() == 128 + (signal.SIGINT if how == "ctrl-c" else how)
    for mode in (b"1049", b"1000", b"2004"):  # the alternate screen, the mouse, bracketed paste
        assert terminal.output.rfind(b"\x1b[?%sl" % mode) > terminal.output.rfind(b"\x1b[?%sh" % mode) >= 0
    assert b"Traceback" not in terminal.output
    assert "Bo draws a card" in mao("resume").stdout


@pytest.mark.parametrize("how", ["closed", "killed"])
def test_a_closed_terminal_or_a_kill_loses_no_move(how):
    with Terminal(*OPEN_GAME) as terminal:
        after_a_move(terminal)
        terminal.process.kill(signal.SIGKILL) if how == "killed" else terminal.process.ptyproc.fileobj.close()
        terminal.process.wait()
    assert "Bo draws a card" in mao("resume").stdout


def test_no_color_and_the_c_locale_are_honoured():
    with Terminal(*OPEN_GAME, NO_COLOR="1", LC_ALL="C") as terminal:
        after_a_move(terminal)
    assert terminal.output.isascii()
    assert not re.search(rb"\x1b\[[\d;]*(3\d|9\d|4\d)(;[\d;]*)?m", terminal.output)


@pytest.mark.parametrize("flags_first", [True, False])
def test_flags_choose_the_display(flags_first):
    flags = ("--theme", "light", "--timer", "--four-colour")
    with Terminal(*(flags + OPEN_GAME if flags_first else OPEN_GAME + flags), MAO_ASCII="1") as terminal:
        assert "Time 0:0" in terminal.see("PASS TO BO")
        assert terminal.screen.buffer[23][70].bg == "ffffff"
    assert terminal.output.isascii()


def test_it_survives_a_resize_and_takes_a_click():
    with Terminal(*OPEN_GAME) as terminal:
        terminal.see("PASS TO BO")
        terminal.process.setwinsize(10, 40)
        terminal.see("Please enlarge")
        terminal.process.setwinsize(24, 80)
        rows = terminal.see("PASS TO BO").split("\n")
        y = next(y for y, row in enumerate(rows) if "1 Ann" in row)
        terminal.press(*(f"\x1b[<0;{rows[y].index('Ann') + 1};{y + 1}{end}" for end in "Mm"))
        assert "ANN HAS THE KEYBOARD" in terminal.see("HAS THE KEYBOARD")


def test_a_paste_is_only_text():
    with Terminal(*OPEN_GAME) as terminal:
        terminal.see("PASS TO BO")
        terminal.press("a", "enter", "\x1b[200~hi\u202e\nthere\x07\x1b]0;owned\x1b[201~", "enter")
        assert 'Ann: "hi there]0;owned"' in terminal.see("Ann: ")
    assert "\u202e".encode() not in terminal.output
    assert b"\x1b]0;owned" not in terminal.output


def test_plain_mode_shows_no_secret_until_the_others_have_looked_away():
    with Terminal("dealer", "--plain") as terminal:
        terminal.see("Make a new game")
        terminal.press("1", "enter", "1", "enter")
        assert "In force" not in terminal.see("Press Enter when they have")
        terminal.press("enter")
        terminal.see("In force")


def test_a_newcomer_is_playing_after_three_screens():
    with Terminal() as terminal:
        terminal.see("New match")
        terminal.press("enter")
        terminal.see("How will you play?")
        terminal.press("4", "enter")
        terminal.see("type your name")
        terminal.press("Zoë", "enter")
        screen = terminal.see("You deal")
    assert all(name in screen for name in ("1 Zoë", "2 Hawk", "3 Cuckoo", "4 Magpie"))
