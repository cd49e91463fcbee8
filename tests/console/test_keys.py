"""Keys as real terminals send them."""

from collections import deque

import pexpect
import pytest
from prompt_toolkit.input.vt100_parser import Vt100Parser

from mao.console.field import Field
from mao.console.keys import key_name
from mao.core.move_reader import Typist, read_move
from mao.core.text import with_narrow_start
from tests.driving import COMMAND, Desk, Terminal, environment, mao

UNKNOWN = [
    *(
        "\x1bx",
        "\x1bé",
        "\x1b\r",
        "\x1b[",
        "\x1bO",
        "\x1b[1;3A",
        "\x1b[3;7~",
        "\x1b[99~",
        "\x1b[I",
        "\x1b[97;5u",
    ),
    *(
        "\x1b[?62;4c",
        "\x1b[2$",
        "\x1bOE",
        "\x1bO5A",
        "\x1b\x1b[99~",
        "\x1b]11;rgb:0/0/0\x07",
        "\x1bP>|xterm\x1b\\",
    ),
]


def keys_in(sent):
    waiting = deque()
    Vt100Parser(waiting.append).feed_and_flush(sent)
    names = []
    while waiting:
        names.append(key_name(waiting.popleft(), waiting))
    return [name for name in names if name]


@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        ("\x1b", ["escape"]),
        ("\x1b\x1b", ["escape", "escape"]),
        ("\x1b\x03", ["escape", "c-c"]),
        *((sent, ["c-left"]) for sent in ("\x1bb", "\x1b[1;3D", "\x1b[1;9D", "\x1b[1;5D", "\x1b\x1b[D")),
        *((sent, ["c-right"]) for sent in ("\x1bf", "\x1b[1;3C", "\x1b[1;5C")),
        ("\x1b\x7f\x1bd", ["c-w", "c-delete"]),
        ("\x1bOw\x1bOk\x1bOo\x1bOM", ["7", "+", "/", "enter"]),
        ("a\x1b[99~b\x1bbc\x1b[A", ["a", "b", "c-left", "c", "up"]),
    ],
)
def test_a_sequence_is_one_key(sent, keys):
    assert keys_in(sent) == keys


@pytest.mark.parametrize("sent", UNKNOWN)
def test_what_is_unknown_is_ignored(sent):
    assert keys_in(sent) == []


def test_the_cursor_moves_and_cuts_by_words():
    field = Field("one two  three")
    for key in ("c-left", "c-left", "c-delete", "c-right", "!", "home", "c-right", "c-w"):
        field.key(key)
    assert field.text == "   three!"


def test_strange_keys_cost_neither_the_line_nor_the_seat():
    with Terminal("play", "Ann", "Bo", "--game", "mau-mau", "--seed", 1) as terminal:
        terminal.see("PASS TO BO")
        terminal.press("１", "enter", "hello there", "\x1b[0m", "\x1b[99~", "\x1bb", "you ", "enter")
        assert 'Ann: "hello you there"' in terminal.see("Ann: ")
    assert b"Traceback" not in terminal.output


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("２", "2"),
        ("／ｈｅｌｐ", "/help"),
        ("Ｂｏ：／ｎｏｔｅｓ ＋１", "Bo:/notes ＋１"),
        ("１２３，你好！", "１２３，你好！"),
    ],
)
def test_seats_and_commands_may_be_full_width(typed, read):
    assert with_narrow_start(typed) == read


def test_cards_may_be_full_width_but_speech_stays_as_typed():
    assert read_move("７ｈ＋７ｓ　你好！", Typist()) == read_move("7h+7s", Typist())._replace(words="你好！")


def test_full_width_works_in_menus_and_in_plain_mode(tmp_path):
    desk = Desk.at(tmp_path, "hands: {Ann: 3H, Bo: 9H}\npile: 4H")
    desk.press("／ｅｎｄ", "enter")
    assert "▸ 2" in desk.press("２")
    told = mao("play", "Ann", "Bo", "--game", "mau-mau", typed="Bo：ｄｒａｗ\n／ｑｕｉｔ\nAnn: draw\n").stdout
    assert "Bo draws" in told
    assert "Ann draws" not in told


def test_ctrl_z_gives_the_terminal_back_and_returns_to_a_pause():
    shell = pexpect.spawn("bash", ["--norc"], env=environment(PS1="ready$ "), dimensions=(24, 80), timeout=60)
    shell.sendline(f"{' '.join(COMMAND)} play Ann Bo")
    shell.expect("Hand 1")
    shell.sendcontrol("z")
    shell.expect_exact("\x1b[?1049l")
    shell.expect("Stopped")
    shell.sendline("fg")
    shell.expect("PAUSED")
    shell.send("q")
    shell.expect("The match is saved")
    shell.close(force=True)
