"""A match survives being killed, and a bad save is left alone."""

import resource
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from mao import load_game
from mao.cli import main
from mao.evening.host import Host
from mao.saves.folder import find_save
from mao.saves.records import Setup
from tests.driving import COMMAND, environment, mao

MATCH = ("play", "Ann", "--bots", "3", "--kind", "mixed", "--seed", "7", "--set", "new_rules=none")
MATCH += ("--set", "mystery=1", "--set", "target=100")
# Ann's lines are all accepted wherever they fall, so the number saved says where to go on from.
LINES = [Random(place).choice(["look", "draw", "wait", "wait", "hello"]) for place in range(150)]


def saved():
    with closing(Host.resume(find_save(None))) as host:
        host.story()
        return host


def lines_saved():
    return sum(bool(entry.line) and entry.seat in (0, None) for entry in saved().story())


def test_a_match_killed_fifty_times_is_the_match_that_was_never_interrupted(tmp_path, monkeypatch):
    mao(*MATCH, typed="\n".join(LINES))
    whole = saved()
    assert whole.match.hands_dealt > 2

    monkeypatch.setenv("MAO_HOME", str(tmp_path / "killed"))
    mao(*MATCH)
    chance = Random(50)
    for _ in range(50):
        done = lines_saved()
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(
            [*COMMAND, "resume"], env=environment(), text=True, bufsize=1, **pipes
        ) as process:
            process.stdout.readline()
            process.stdin.write("".join(f"{line}\n" for line in LINES[done : done + 3]))
            time.sleep(chance.uniform(0, 0.08))
            process.kill()
    assert lines_saved() > 0
    mao("resume", typed="\n".join(LINES[lines_saved() :]))

    assert saved().story() == whole.story()
    assert saved().match.current.table == whole.match.current.table
    assert saved().ledger == whole.ledger


def test_play_goes_on_under_a_warning_when_the_disk_is_full():
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (30_000, 30_000))

    chatter = [f"Ann: {Random(line).randbytes(100).hex()}" for line in range(100)]
    typed = "\n".join([*chatter, "Bo: draw"])
    result = mao("play", "Ann", "Bo", "--game", "mau-mau", typed=typed, preexec_fn=small_disk)
    assert result.returncode == 0
    assert "Warning: This match is not being saved" in result.stdout
    assert "Bo draws a card" in result.stdout
    assert 0 < len(saved().story()) < 100


def test_play_goes_on_under_a_warning_when_nothing_can_be_written(mao_home):
    mao_home.write_text("a file, where the folder should be")
    result = mao("play", "Ann", "Bo", "--game", "mau-mau", typed="Bo: draw")
    assert result.returncode == 0
    assert "Warning: This match is not being saved" in result.stdout
    assert "Bo draws a card" in result.stdout


def test_what_could_not_be_saved_is_saved_once_it_can_be():
    mao("play", "Ann", "Bo", "--game", "mau-mau")
    with closing(Host.resume(find_save(None))) as host:
        host.save._connection.execute("PRAGMA query_only = on")
        host.play(0, host.match.read(0, "first"))
        assert "readonly" in host.trouble
        host.save._connection.execute("PRAGMA query_only = off")
        host.play(0, host.match.read(0, "second"))
        assert host.trouble is None
    assert [entry.line for entry in saved().story()[-2:]] == ['"first', '"second']


def execute(statement):
    def damage(path):
        with closing(sqlite3.connect(path)) as database, database:
            database.execute(statement)

    return damage


@pytest.mark.parametrize("command", ["resume", "replay"])
@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "is damaged"),
        (lambda path: path.write_text("Dear diary"), "is damaged"),
        (execute("UPDATE parts SET data = substr(data, 1, 40) WHERE name = 'snapshot'"), "is damaged"),
        (execute("UPDATE story SET data = 'words'"), "is damaged"),
        (execute("DELETE FROM parts WHERE name = 'rules'"), "is damaged"),
        (execute("PRAGMA user_version = 3"), "newer version"),
    ],
)
def test_a_bad_save_gets_a_message_and_is_left_untouched(command, damage, message):
    CliRunner().invoke(main, ["play", "Ann", "Bo"], input="Ann: look")
    path = find_save(None)
    damage(path)
    before = path.read_bytes()
    result = CliRunner().invoke(main, [command], catch_exceptions=False)
    assert result.exit_code == 2
    assert message in result.stderr
    assert path.stem in CliRunner().invoke(main, ["matches"], catch_exceptions=False).output
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_a_save_that_is_open_elsewhere_is_left_alone():
    mao("play", "Ann", "Bo")
    path = find_save(None)
    before = path.read_bytes()
    with closing(Host.resume(path)):
        result = mao("resume", typed="Ann: look")
    assert result.returncode == 2
    assert "open in another Mao" in result.stderr
    assert path.read_bytes() == before


def started():
    host = Host.start(Setup(load_game("mau-mau"), ("Ann", "Bo"), {1: "regular"}, 1))
    host.deal()
    return host


def test_a_match_whose_folder_vanishes_is_saved_again_whole():
    with closing(started()) as host:
        shutil.rmtree(host.save.path.parent)
        host.wait()
        assert not host.trouble
    assert saved().story() == host.story()


def test_a_match_that_has_nowhere_to_go_says_so():
    with closing(started()) as host:
        shutil.rmtree(host.save.path.parent)
        host.save.path.parent.touch()
        host.wait()
    assert "not being saved" in host.trouble


def test_bots_whose_memory_is_unreadable_play_on():
    with closing(started()) as host:
        host.keep(bots='{"hands": "many"}')
    assert saved().bot_move()


def test_another_programs_database_is_not_taken_for_a_newer_save(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.sqlite")) as database:
        database.execute("PRAGMA user_version = 9")
    assert "not a saved match" in CliRunner().invoke(main, ["resume", str(tmp_path / "other.sqlite")]).output


def test_a_path_that_would_be_misread_as_a_uri_opens(tmp_path):
    """Two leading slashes make a UNC path on Windows."""
    with closing(started()) as host:
        path = shutil.copy(host.save.path, tmp_path / "50% #1?.sqlite")
    with closing(Host.resume(Path(f"/{path}"))) as again:
        assert again.story() == host.story()


def test_a_broken_link_hides_no_other_save():
    with closing(Host.start(Setup(load_game("mao"), ("Ann", "Bo"), {}, 1))) as host:
        path = host.save.path
    path.with_name("moved.sqlite").symlink_to(path.with_name("gone"))
    assert find_save(None) == path
