import sqlite3
from contextlib import closing

import pytest

from mao.puzzles.record import Record
from mao.saves.progress import Progress, Section


def with_a_win():
    progress = Progress()
    progress.write({(Section.WON, "first"): "Ann"})
    return progress


def test_two_maos_at_once_lose_nothing_of_each_others():
    one, other = with_a_win(), Progress()
    other.write({(Section.WON, "second"): "Bo"})
    one.write({(Section.WON, "third"): "Cy", (Section.WON, "first"): None})
    assert Progress().sections[Section.WON] == {"second": "Bo", "third": "Cy"}


def newer(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 2")


def flipped(path):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE entries SET data = x'0102'")


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (newer, "newer version"),
        (flipped, "damaged"),
        (lambda path: path.write_bytes(b"not a database, though long enough to pass for one" * 9), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
    ],
)
def test_a_file_that_cannot_be_read_is_left_as_it_is_and_play_goes_on(spoil, complaint):
    path = with_a_win().path
    spoil(path)
    before, progress = path.read_bytes(), Progress()
    progress.write({(Section.WON, "second"): "Bo"})
    assert complaint in progress.trouble
    assert progress.sections[Section.WON] == {"second": "Bo"}
    assert path.read_bytes() == before
    assert complaint in Record().ladder_lines()[-1]


def test_what_could_not_be_written_is_written_later(mao_home):
    mao_home.write_text("a file where the folder should be")
    progress = with_a_win()
    assert "not being saved" in progress.trouble
    mao_home.unlink()
    progress.write({(Section.WON, "second"): "Bo"})
    assert (progress.trouble, Progress().sections[Section.WON]) == (None, {"first": "Ann", "second": "Bo"})


def test_a_file_that_goes_missing_is_written_again_whole():
    progress = with_a_win()
    progress.path.unlink()
    progress.write({(Section.WON, "second"): "Bo"})
    assert Progress().sections[Section.WON] == {"first": "Ann", "second": "Bo"}
