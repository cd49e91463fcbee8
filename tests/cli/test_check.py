import pytest
from click.testing import CliRunner

from mao.cli import main


def check(tmp_path, *texts, more=()):
    paths = [tmp_path / f"{number}.mao" for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text, "utf-8")
    return CliRunner().invoke(main, ["check", *map(str, paths), *more])


def test_a_fair_rule_is_read_back_and_accepted(tmp_path):
    result = check(tmp_path, "Hearts reverse the direction", more=["--game", "mau-mau"])
    assert result.exit_code == 0
    assert "when a heart is played: reverse" in result.output
    assert "play reverses" in result.output
    assert "Accepted. It comes up about" in result.output


def test_a_ban_that_stalls_hands_is_offered_instead_of_matching(tmp_path):
    result = check(tmp_path, "a card may not be played if colour is previous colour or rank is previous rank")
    assert result.exit_code == 1
    assert (
        "It is fair instead of matching:\n    a card may not be played instead of matching if"
        in result.output
    )


def test_it_goes_on_after_a_bad_file(tmp_path):
    texts = "when a dimond is played: reverse", "# nothing yet", "when a 4 is played: everyone draws 9 cards"
    result = check(tmp_path, *texts, more=["no-such-file.mao", "mao-all-hail"])
    assert result.exit_code == 1
    for words in ("0.mao, line 1", "holds no rule", "more than five cards", "no rule file", "1 of 5 files"):
        assert words in result.output


def test_a_files_rules_are_tried_one_on_top_of_another(tmp_path):
    result = check(tmp_path, "when a 4 is played: skip 2 players\nwhen a 4 is played: the player plays again")
    assert result.exit_code == 1
    assert result.output.lower().count("accepted") == 1
    assert "Not accepted. This clashes" in result.output
    assert result.output.endswith("starts with:\n    when a 4 is played: the player plays again\n\n")


def test_a_file_with_more_rules_than_a_match_takes_is_not_played_through(tmp_path):
    result = check(tmp_path, "nobody may talk\n" * 501)
    assert (result.exit_code, "too many rules" in result.output) == (1, True)


def test_an_unknown_game_is_a_usage_error(tmp_path):
    assert check(tmp_path, "3s skip the next player", more=["--game", "snap"]).exit_code == 2


def test_a_file_of_the_wrong_kind_or_with_no_flag_is_pointed_the_right_way():
    assert "Check a game with 'mao games'" in CliRunner().invoke(main, ["check", "family.yaml"]).output
    assert (
        "Did you mean --game family.yaml?" in CliRunner().invoke(main, ["play", "Ann", "family.yaml"]).output
    )


def test_it_plays_at_the_size_of_table_that_is_asked_for(tmp_path):
    assert (
        "stops hands from ending" in check(tmp_path, "a 3 may not be played", more=["--players", "2"]).output
    )
    assert check(tmp_path, "3s skip the next player", more=["--players", "9"]).exit_code == 2


def test_a_line_in_doubt_is_refused_with_each_reading(tmp_path):
    result = check(tmp_path, "If you play a 5 say moo either")
    assert result.exit_code == 1
    assert 'must say "moo either"' in result.output
    assert 'must say "moo"' in result.output


@pytest.mark.parametrize(("cards", "warnings"), [(9, 1), (1, 0)])
def test_an_unfair_file_at_the_table_gets_a_warning_that_spoils_nothing(tmp_path, cards, warnings):
    (path := tmp_path / "mine.mao").write_text(f"when a 4 is played: everyone draws {cards} cards")
    result = CliRunner().invoke(main, ["play", "Ann", "Bo", "--plain", "--rules", str(path)], input="")
    assert result.output.count("fails the fairness test") == warnings
    assert "everyone" not in result.output
