"""A host's evening at the real console, through a pseudo-terminal."""

import re
import signal

from tests.driving import Terminal

SETTINGS = ("--set", "new_rules=dealer", "--set", "hands=face-up", "--set", "play_after_drawing=no")


def choose(terminal, option):
    screen = terminal.see(*(f"{number}  {option}" for number in range(1, 10)))
    terminal.press(re.search(rf"(\d)  {re.escape(option)}", screen)[1], "enter")


def go_on(terminal, *after):
    for text in after:
        terminal.see(text)
        terminal.press("enter")


def seal(terminal, rule):
    go_on(terminal, "takes the keyboard")
    terminal.see("For example")
    terminal.press(rule, "enter")
    go_on(terminal, "Seal it", "Sealed")


def command(terminal, line, answer):
    terminal.press(line, "enter")
    choose(terminal, answer)


def test_guests_come_and_go_rules_are_put_right_and_the_match_is_finished_and_played_again(mao_home):
    with Terminal("play", "Ann", "Bo", "Cy", "--game", "mau-mau", "--seed", 4, *SETTINGS) as terminal:
        seal(terminal, 'when a card is drawn: the player must say "Rhubrab"')
        terminal.see("Hand 1")
        terminal.press("2 draw", "enter")
        terminal.see("Failure to say 'Rhubrab'")
        command(terminal, "/forgive", "Everyone agrees")
        terminal.see("gives back 1 card")
        command(terminal, "/join Di", "Everyone agrees")
        terminal.see("Di joins")
        command(terminal, "/leave Cy", "Remove the seat")
        terminal.see("Cy leaves")
        command(terminal, "/end", "Everyone agrees")
        go_on(terminal, "no winner")

        choose(terminal, "Read or mend your own rules")
        choose(terminal, "Ann")
        go_on(terminal, "Ann takes the keyboard", "When you draw")
        choose(terminal, 'Mend "Rhubrab"')
        terminal.see("as it should be")
        terminal.press("\x7f\x7f\x7farb", "enter")
        go_on(terminal, 'must say "Rhubarb"', "No, they are right")
        assert "Rhub" not in terminal.see("Total")
        terminal.press("enter")
        seal(terminal, 'when a card is drawn: the player must say "Custard"')
        screen = terminal.see("Hand 2")
        assert "Di" in screen
        assert "Cy" not in screen
        terminal.press("4 draw", "enter")
        terminal.see("Failure to say 'Custard'")
        command(terminal, "/repeal", "Everyone agrees")
        choose(terminal, "Rule 2, which Bo added")
        terminal.see("repeals")
        terminal.process.kill(signal.SIGKILL)

    with Terminal("resume") as terminal:
        go_on(terminal, "Are the same people here?")
        terminal.see("repeals")
        command(terminal, "/finish", "Everyone agrees")
        go_on(terminal, "THE HAND IS OVER", "The match is drawn")
        choose(terminal, "Reveal")
        revealed = terminal.read_page("Rule 1, by Ann")
        assert all(each in revealed for each in ("Rule 1, by Ann", "Rhubarb", "Rule 2, by Bo", "Custard"))
        go_on(terminal, "Repealed", "Keep these rules", "Play them again")
        choose(terminal, "Rematch, with the added rules")
        go_on(terminal, "Ann takes the keyboard")
        terminal.see("Add no rule")
        terminal.press("up", "enter")
        choose(terminal, "Add none")
        terminal.see("Hand 1")
        terminal.press("2 draw", "enter")
        assert "Custard" not in terminal.see("Failure to say 'Rhubarb'")
        terminal.press("/quit", "enter")
        assert terminal.end() == 0
    [kept] = mao_home.rglob("*.mao")
    assert "Rhubarb" in kept.read_text()
    assert "Custard" not in kept.read_text()
