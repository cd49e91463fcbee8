"""Streams that are closed, full or set up as on Windows, and the shell's completion."""

import codecs
import subprocess

import pytest
from click.shell_completion import BashComplete
from click.testing import CliRunner

from mao.cli import main
from mao.console.plain import streams
from mao.saves.folder import saved_matches
from tests.driving import COMMAND, environment

PLAY = "play Ann Bo --game mau-mau --seed 1"


def in_a_shell(line, typed=b"", **extra):
    command = f"{' '.join(COMMAND)} {line}"
    return subprocess.run(command, shell=True, input=typed, capture_output=True, env=environment(**extra))


@pytest.mark.parametrize("closing", ["<&-", ">&-", "2>&-"])
def test_a_closed_stream_is_an_empty_one(closing):
    result = in_a_shell(f"{PLAY} {closing}")
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.parametrize("command", ["--help", "games", PLAY])
def test_a_full_output_gets_one_line(command):
    result = in_a_shell(f"{command} > /dev/full")
    assert (result.returncode, result.stderr) == (
        1,
        b"Can't use the input or output: No space left on device.\n",
    )


@pytest.mark.parametrize(
    ("mark", "encoding"), [(codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le")]
)
def test_redirected_streams_are_unicode_where_the_default_is_cp1252(mark, encoding):
    typed = mark + "Bo: 你好 Zoë\r\n".encode(encoding)
    told = in_a_shell(PLAY, typed, PYTHONIOENCODING="cp1252").stdout.decode()
    assert 'Bo: "你好 Zoë"' in told
    assert any(suit in told for suit in "♣♦♥♠")


def test_windows_is_asked_to_obey_the_codes_that_wipe_a_secret(monkeypatch, capsys):
    monkeypatch.setattr(streams, "just_fix_windows_console", lambda: print("switched on", end=""))
    monkeypatch.setattr(streams, "is_full_screen", lambda: True)
    with streams.Streams().in_private():
        pass
    assert capsys.readouterr().out.startswith("switched on\x1b[?1049h")


def offered(line):
    *words, typed = line.split(" ")
    items = BashComplete(main, {}, "mao", "_MAO_COMPLETE").get_completions(words, typed)
    return [item.value if item.type == "plain" else item.type for item in items]


@pytest.mark.parametrize(
    ("line", "some"),
    [
        ("play --game mau", "mau-mau"),
        ("games mao-m", "mao-masquerade"),
        ("play --game ./fam", "file"),
        ("simulate --rules bartok-m", "bartok-moo"),
        ("check eleusis-s", "eleusis-suit-cycle"),
        ("play --set c", "clock="),
        ("play --set clo", "clock=10"),
        ("play --game mau-mau --set nine=r", "nine=reverse"),
        ("games mau-mau --set nin", "nine=reverse"),
    ],
)
def test_the_shell_completes(line, some):
    assert some in offered(line)


@pytest.mark.parametrize(("words", "values"), [("calls =", ["named", "terse"]), ("calls = t", ["terse"])])
def test_bash_completes_a_value_after_its_equals_sign(words, values):
    line = f"mao play --set {words}"
    asked = {"_MAO_COMPLETE": "bash_complete", "COMP_WORDS": line, "COMP_CWORD": str(line.count(" "))}
    assert CliRunner().invoke(main, prog_name="mao", env=asked).output.split() == [
        f"plain,{it}" for it in values
    ]


def test_a_game_that_cannot_be_read_has_no_settings_to_complete():
    assert offered("play --game nothing.yaml --set c") == []


@pytest.mark.parametrize("command", ["resume", "replay"])
def test_the_shell_completes_a_saved_match(command):
    in_a_shell(PLAY)
    assert offered(f"{command} ") == [path.stem for path in saved_matches()] != []


def test_a_piped_puzzle_can_answer_the_builder():
    result = in_a_shell("puzzle 2", b"ks\n/build\n1\n")
    assert (result.returncode, result.stderr) == (0, b"")
