import base64
import textwrap
import zlib

import pytest

from mao.errors import MaoError
from mao.games.library import library_names
from mao.puzzles.attempt import Attempt
from mao.puzzles.record import Record
from mao.puzzles.sharing import code_for, from_code, from_file

CODE = code_for(from_file("mao-valley"))


def code_of(raw):
    return "mao1-" + base64.b32encode(zlib.compress(raw)).decode().rstrip("=")


@pytest.mark.parametrize(
    "pasted", [CODE, CODE.upper(), f' "{CODE}".\n', f"mao puzzle {CODE}", textwrap.fill(CODE, 30)]
)
def test_a_code_plays_as_its_file_does_however_it_is_pasted(pasted):
    assert from_code(pasted) == from_file("mao-valley")


def test_a_code_that_has_been_shared_keeps_working():
    assert (
        from_code("mao1-pdncxt2izvjuqvbijjgvdmcuzawfmkgijgweytnraifjjjiwcwtqeafhxafns").rule
        == "when a red 9 is played: reverse"
    )


@pytest.mark.parametrize(
    ("code", "complaint"),
    [
        ("hello", "no puzzle code"),
        ("mao1-", "damaged"),
        (CODE[:-4], "damaged"),
        (CODE + "abcdefgh", "damaged"),
        (CODE[:20] + ("a" if CODE[20] != "a" else "b") + CODE[21:], "damaged"),
        (CODE + "é", "damaged"),
        (code_of(b"\xff\xfe"), "damaged"),
        ("mao2-abc", "newer version"),
        (code_of(b"#" * 5_000_000), "too long"),
        (code_of(b"when a 5 is played: reverse\n" * 2001), "too long"),
        (code_of(b"when a zebra is played: reverse"), "can't read"),
        (code_of(b""), "no rule"),
        (code_of(b"when a joker is played: reverse"), "never comes up"),
    ],
    ids=lambda value: value[:16],
)
def test_a_bad_code_gets_a_clear_error(code, complaint):
    with pytest.raises(MaoError, match=complaint):
        from_code(code)


@pytest.mark.parametrize("name", library_names()[::4])
def test_a_library_rule_makes_a_puzzle_unless_the_referee_sees_nothing_of_it(name):
    try:
        puzzle = from_file(name)
    except MaoError as error:
        assert "makes no puzzle" in str(error)
    else:
        attempt = Attempt(puzzle, Record())
        assert attempt.judge_theory(puzzle.rule).same
        assert any(row.surprising for row in attempt.evidence.rows)
        assert puzzle.rule not in " ".join((puzzle.title, *puzzle.about, *puzzle.hints[:2]))


def test_evidence_about_other_hands_is_still_there_on_coming_back(tmp_path):
    (path := tmp_path / "peek.mao").write_text("when a 4 is played and the next player holds an 8: reverse")
    puzzle, record = from_file(str(path)), Record()
    attempt = Attempt(puzzle, record)
    attempt.experiment("5h on 5s")
    steps = [row.observation.step for row in attempt.evidence.rows]
    assert steps[1].others_holding
    assert [row.observation.step for row in Attempt(puzzle, record).evidence.rows] == steps
