from random import Random

from mao.console.puzzles import puzzles
from mao.puzzles.ladder import ladder
from tests.driving import Desk, mao

RULE = 'when a black 9 is played: the player must say "Hello"'


def test_the_ladder_leads_to_a_puzzle_and_keeps_its_stars():
    desk = Desk(puzzles())
    assert "Puzzle 8: " in desk.press("up", "right", "enter")
    assert "Spent 1" in desk.press("ks on 5s", "enter")
    desk.press("tab", ladder()[7].rule)
    assert "Read as: " in desk.wait(1)
    desk.press("enter")
    assert "Solved for 1" in desk.wait(1)
    assert "Puzzle 9: " in desk.press("enter")
    assert "8 ★★★" in desk.press("escape")


def test_a_theory_that_could_not_be_read_opens_in_the_builder():
    desk = Desk(puzzles(ladder()[0]))
    screen = desk.press("/theory kings zzz", "enter")
    assert "[a king]" in screen and "«zzz»" in screen


def test_a_bad_code_is_explained_and_the_ladder_comes_back():
    desk = Desk(puzzles())
    assert "damaged" in desk.press("c", "mao1-abc", "enter")
    assert "H O T E L" in desk.press("enter")


def test_no_keys_upset_a_puzzle():
    chance = Random(0)
    keys = ["ks", "5h on 5c 2h", "draw", "/hint", "/help", "/next", "/giveup", "up", "down", "pageup", "tab"]
    desk = Desk(puzzles(ladder()[30]), size=(79, 24))
    for _ in range(150):
        desk.press(chance.choice(keys), chance.choice(["enter", "enter", "c-u"]))
        assert "MAO" in desk.wait(0.25)


def test_a_shared_rule_is_played_in_plain_mode_without_being_shown(tmp_path):
    (tmp_path / "mine.mao").write_text(RULE)
    code = mao("puzzle", "--rule", tmp_path / "mine.mao", "--share").stdout.strip()
    lines = mao("puzzle", code, typed="9c on 9h\n/theory black nines say hello\n").stdout.splitlines()
    solved = next(place for place, line in enumerate(lines) if line.startswith("Solved"))
    assert '7. Ada 9♣ on 9♥: must say "Hello". Next: Ben.' in lines
    assert not [line for line in lines[:solved] if "black 9 is" in line]


def test_a_puzzle_that_does_not_exist_gets_a_clear_error():
    done = mao("puzzle", "999")
    assert (done.returncode, done.stderr.startswith("There is no puzzle '999'")) == (2, True)


def test_check_compares_a_theory_with_a_rule(tmp_path):
    (tmp_path / "rule.mao").write_text(RULE)
    same = mao("check", "black nines say hello", "--same-as", tmp_path / "rule.mao")
    other = mao("check", "nines say hello", "--same-as", tmp_path / "rule.mao")
    assert (same.returncode, other.returncode) == (0, 1)
    assert 'By the theory: Ada must say "hello".' in other.stdout and "╭" in other.stdout


def test_the_top_floor_shows_a_line_of_cards_with_the_refused_ones_beside_it():
    rows = Desk(puzzles(ladder()[48])).press("2h", "enter").split("\n")
    line = next(place for place, row in enumerate(rows) if "4♥" in row)
    assert rows[line].split()[:6] == ["4♥", "new", "9♣", "Ada", "K♦", "Ben"]
    assert rows[line + 1].split()[:2] == ["✗2♣", "Ben"]
    assert [rows[line + 1].index(card) for card in ("2♣", "2♥")] == [
        rows[line].index(it) for it in ("9♣", "7♦")
    ]
    plain = mao("puzzle", "49", typed="2h\n").stdout
    assert "The line: 4♥ 9♣ (refused: 2♣) K♦ 7♠ 7♦ (refused: 2♥)" in plain
