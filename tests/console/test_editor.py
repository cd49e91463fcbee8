"""The rule editor, key by key."""

import pytest

from mao import load_game
from mao.evening.writing import Purpose, Writing
from mao.evening.writing.rule_file import write_file
from tests.driving import Desk


def dealt(deals_before):
    return [f"when a {rank + 3 * deals_before} is played: reverse" for rank in (4, 5, 6)]


@pytest.fixture
def desk():
    def flow():
        made.sealed = yield from Writing(Purpose.RULE, "Ann", [], load_game(), 4, suggest=dealt).run()

    made = Desk(flow())
    return made


def test_typing_offers_completions_and_shows_errors_as_they_come(desk):
    desk.press("when a dia", "tab", "is playd")
    assert "when a diamond is playd" in desk.text
    assert "Did you mean 'played'?" in desk.wait(1)
    desk.press("enter")
    assert "[When] [you play] [a diamond]" in desk.wait(1)
    assert "when a diamond is playd" in desk.press("escape", "escape")
    desk.press("backspace", "ed: reverse")
    assert "reads it as" in desk.wait(1)


def test_the_read_back_and_the_scratch_table_know_no_other_secret(desk):
    desk.press("nines skip the next player", "enter")
    screens = [desk.wait(1), desk.click("Try it on a table"), desk.wait(1)][::2]
    assert "[When] [you play] [a 9] on [any card], [the next player is skipped]." in screens[0]
    screens.append(desk.press(screens[1].split("Try: ")[1].split()[0], "enter"))
    assert " plays 9" in screens[-1]
    assert not any(secret in screen for screen in screens for secret in ("Walrus", "nice day", "Failure"))
    desk.press("escape", "enter")
    desk.wait(1)
    assert desk.sealed == "nines skip the next player"


def test_an_unfair_rule_is_turned_down_and_its_text_kept(desk):
    desk.press("when a 4 is played: the next player draws 9 cards", "enter")
    desk.press("enter")
    screen = desk.wait(1)
    assert "Turned down" in screen
    assert "9 cards" in screen


def test_a_rule_is_built_by_keys_alone(desk):
    desk.press("enter", "enter", "right", "right", "enter", "up", "up", "down", "down", "enter")
    desk.press("Ahoy", "enter", "enter")
    desk.wait(1)
    assert desk.sealed == 'when a 3 is played: the player must say "Ahoy"'


def test_any_part_of_a_typed_rule_can_be_changed_with_the_mouse(desk):
    desk.press("if you play a 4, say mind the gap", "enter")
    for text in ("[a 4]", "black", "Done", "[you]", "everyone else", "Seal it"):
        desk.click(text)
    desk.wait(1)
    assert desk.sealed == 'when a black 4 is played: everyone else must say "mind the gap"'


def test_the_editor_wraps_at_words(desk):
    assert "│ elephants" in desk.press("x" * 70 + " elephants")


def test_three_more_offers_can_be_dealt_and_one_is_chosen(desk):
    desk.press("down", "enter")
    assert "When you play a 5, play changes direction." in desk.wait(1)
    desk.click("Deal three more")
    desk.wait(1)
    desk.press("down", "enter", "enter")
    desk.wait(1)
    assert desk.sealed == dealt(1)[1]


def test_a_winner_may_add_no_rule(desk):
    desk.press("up", "enter", "enter")
    assert desk.sealed is None


def test_unsaved_work_is_not_lost_by_a_slip(tmp_path):
    desk = Desk(write_file(tmp_path / "mine.mao", "", load_game()))
    assert "not saved" in desk.press("hearts revrse", "escape", "escape")
    assert "Saved as" in desk.press("2", "enter")
    assert (tmp_path / "mine.mao").read_text() == "hearts revrse\n"


def test_typing_on_at_the_read_back_seals_nothing(desk):
    desk.press("hearts reverse", "enter")
    desk.wait(1)
    assert "Seal it" in desk.press("no wait")
    assert not hasattr(desk, "sealed")
