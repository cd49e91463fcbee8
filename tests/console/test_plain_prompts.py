"""In plain mode, a line does what it says where it is typed, and what is private stays so."""

import pytest

from mao import Match, load_game
from mao.core.cards import shown
from tests.console.test_plain import a_whole_hand, run
from tests.driving import Terminal

PLAY = ("play", "Ann", "Bo", "--seed", "4", "--plain")
RULE = 'when a heart is played: the player must say "Rhubarb"'


@pytest.fixture
def won():
    match = Match(load_game(), ["Ann", "Bo"], seed=4)
    return [*a_whole_hand(match)], match.names[match.view().winner]


def output(*lines, more=()):
    return run(*PLAY, *more, typed="\n".join(lines)).output


def test_a_phrase_typed_in_private_is_never_spoken(won):
    lines, winner = won
    told = output(*lines, RULE, f"{winner}: /mine", f"{winner}: Rhubard", "1", "/table")
    assert "Rhubard" not in told
    assert "Type a number" in told
    assert "The stock has" in told


def test_a_theory_never_becomes_another_players_rule():
    more = ("--set", "new_rules=everyone")
    told = output(RULE, "", "/end", "1", "2", "kings reverse", "/quit", more=more)
    assert told.count(", add a secret rule") == 2


@pytest.mark.parametrize(
    ("command", "answer"), [("/scores", "Total"), ("/help", "/forgive"), ("/oops", "no such command")]
)
def test_a_command_after_a_win_is_carried_out_and_deals_nothing(won, command, answer):
    told = output(*won[0], command, "/quit").partition("/phones)")[2]
    assert answer in told
    assert "Hand 2" not in told
    assert "on one line" not in told


def test_a_win_can_be_taken_back_from_the_scores(won):
    lines, winner = won
    told = output(*lines, "/undo", "y", lines[-1])
    assert told.count(f"{winner} wins the hand.") == 2
    assert "Hand 2" not in told


def test_a_command_at_a_rules_prompt_is_no_rule(won):
    told = output(*won[0], "1", "/scores", "/undo", RULE)
    assert "/undo can't be done here" in told
    assert "A new rule is in effect." in told


@pytest.mark.parametrize("answers", [["yes please"], ["Yes!"], ["let me think", "y"]])
def test_only_a_no_declines_the_reveal(won, answers):
    assert "Rule 1, by" in output(*won[0], RULE, "/finish", "1", *answers)


def test_a_scripts_move_still_takes_the_way_out():
    assert "Ann holds" in output("/end", "Ann: look")


def test_reading_a_notebook_leaves_a_trace():
    assert "Bo reads their notebook." in output("Bo: /notes")


def test_on_a_terminal_a_stray_line_is_asked_again_and_hands_and_notes_are_wiped():
    match = Match(load_game(), ["Ann", "Bo"], seed=4)
    match.deal()
    with Terminal(*PLAY) as terminal:
        for typed, text in [
            ("", "is the dealer"),
            ("Ann: look\r", "Enter wipes this"),
            ("\rBo: /notes +walrus\r", "Press Enter when they have"),
            ("\r", "Noted."),
            ("\rBo: /notes\r\r", "  walrus"),
            ("\r/end\rAnn: draw\r", "Type a number"),
        ]:
            terminal.press(typed)
            terminal.see(text)
        public = "".join(
            part.rpartition("\x1b[?1049l")[2]
            for part in terminal.output.decode().split("\x1b[?1049h")
            if "\x1b[?1049l" in part or "is the dealer" in part
        )
    assert shown(match.view("Ann").hand) in terminal.output.decode()
    assert shown(match.view("Ann").hand) not in public
    assert "Your notes" not in public
