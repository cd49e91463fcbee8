"""People's own rule files, at the start of a match."""

import stat
from pathlib import Path

import pytest
from click.testing import CliRunner

from mao import MaoError, load_game
from mao.cli import main, standard_streams
from mao.evening.host import Host
from mao.games.library import read_rules
from mao.puzzles.sharing import from_code
from mao.saves.folder import find_save

CASES = Path(__file__).parents[1] / "games" / "cases"


def run(*arguments, typed=""):
    return CliRunner().invoke(main, [*map(str, arguments)], input=typed, catch_exceptions=False)


@pytest.mark.parametrize("command", [("play", "Ann", "Bo", "--rules"), ("puzzle", "--rule")])
def test_a_line_that_cannot_be_read_stops_the_start_and_is_not_shown(command):
    result = run(*command, CASES / "first-line-dropped.mao")
    assert result.exit_code == 2
    assert "first-line-dropped.mao, line 1:" in result.output
    assert not any(word in result.output for word in ("Jacks", "backw", "Hearts"))


def test_rules_that_are_numbered_with_a_hash_are_played():
    run("play", "Ann", "Bo", "--rules", CASES / "hash-numbered.mao")
    texts = [file.text for file in Host.resume(find_save(None), to_play=False).match.rules.added]
    assert texts[:2] == ["when a heart is played: reverse", 'when a 4 is played: the player must do "knock"']
    assert len(texts) == 3


@pytest.mark.parametrize("phrase", ["I♥you", "Olé", "né", "€5", "Ça va", "🦊", "ß", "你好", "£5", "naïve…"])
def test_a_short_file_in_utf_8_is_read_as_that(tmp_path, phrase):
    (tmp_path / "r.mao").write_text(f'If you play a diamond, say "{phrase}"', encoding="utf-8")
    assert f'"{phrase}"' in read_rules(str(tmp_path / "r.mao"), load_game())[0]


@pytest.mark.parametrize(
    ("saved", "content", "given", "message"),
    [
        ("r.mao", (CASES / "rich-text.mao").read_bytes(), "--rules r.mao", "is rich text"),
        ("r.mao", "Kings reverse".encode("utf-16-le"), "--rules r.mao", "UTF-16 with no mark"),
        ("r.mao.txt", b"Kings reverse", "--rules r.mao", "there is r.mao.txt"),
        ("g.yaml.txt", b"extends: mao", "--game g.yaml", "there is g.yaml.txt"),
        ("r.mao.txt", b"Kings reverse", "r.mao.txt", "Did you mean --rules r.mao.txt?"),
        ("our.rules", b"Kings reverse", "our.rules", "Did you mean --rules our.rules?"),
        ("r", b"", "mao-sandwich", "Did you mean --rules mao-sandwich?"),
        ("r", b"", "mau-mau", "Did you mean --game mau-mau?"),
    ],
)
def test_what_is_wrong_with_a_file_is_said(tmp_path, monkeypatch, saved, content, given, message):
    monkeypatch.chdir(tmp_path)
    Path(saved).write_bytes(content)
    result = run("play", "Ann", "Bo", *given.split())
    assert (result.exit_code, message in result.output) == (2, True)


def test_more_decks_seat_more_players_unless_the_limit_is_set_with_them():
    assert run("play", *"ABCDEFGH", "--game", "mau-mau", "--set", "decks=2").exit_code == 0
    assert "decks=2 seats more" in run("play", *"ABCDEF", "--game", "mau-mau").output
    assert load_game("mau-mau", {"decks": 2, "most_players": 4}).settings.most_players == 4
    assert load_game("mau-mau-104").settings.most_players == 6


@pytest.mark.parametrize("start", ["If you", "if you", "12. If you", "- if you"])
def test_too_many_rules_are_counted_before_any_is_read(tmp_path, monkeypatch, start):
    (tmp_path / "r.mao").write_text(f"{start} play a king, say hello\n" * 1999)
    game = load_game()
    monkeypatch.setattr("mao.games.game.rules_in", None)
    with pytest.raises(MaoError, match="too many rules"):
        read_rules(str(tmp_path / "r.mao"), game)


def test_a_slow_file_shows_its_progress(tmp_path, monkeypatch):
    monkeypatch.setattr(standard_streams, "_A_FELT_WAIT", -1)
    (tmp_path / "r.mao").write_text("Red kings reverse\nRed sixes reverse")
    assert "line 2 of 2" in run("play", "Ann", "Bo", "--rules", tmp_path / "r.mao").stderr


def test_a_code_for_hundreds_of_duties_makes_a_puzzle():
    assert from_code((CASES / "slow-puzzle.txt").read_text()).shown


def test_no_other_user_can_read_a_save_not_even_an_old_one(mao_home):
    def open_to_others():
        paths = [mao_home / "matches", *(mao_home / "matches").iterdir()]
        return [path for path in paths if stat.S_IMODE(path.stat().st_mode) & 0o077]

    run("play", "Ann", "Bo")
    assert not open_to_others()
    find_save(None).chmod(0o644)
    (mao_home / "matches").chmod(0o755)
    run("resume")
    assert not open_to_others()
