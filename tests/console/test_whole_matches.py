"""The real program, through a pseudo-terminal. A match with the same seed runs beside it, to know the hands."""

import re

from mao import Match, load_game
from mao.core.events import Penalised
from mao.evening.host import Host
from mao.saves.folder import find_save
from rules_dsl import parse
from tests.driving import Terminal, right_move

NAMES = ("Ann", "Bo", "Cy")
CARD = re.compile(r"(?:10|[2-9AJQK])[♣♦♥♠]")
NOBODY_SEATED = ("TAKE YOUR SEAT", "THE HAND IS OVER")


def twin(game, seed, **settings):
    return Match(load_game(game, settings), NAMES, seed=seed)


def make_move(terminal, match, seat, line):
    """Take the seat, look, and play. Returns what the table then sees."""
    terminal.press(str(seat + 1), "tab")
    private = terminal.see("hides your hand")
    match.move(NAMES[seat], "look")
    assert all(str(card) in private for card in match.view(NAMES[seat]).hand)
    if line == "look":
        terminal.press("escape")
    else:
        terminal.press(line, "enter")
        match.move(NAMES[seat], line)
    if "YOU DREW" in (screen := terminal.see("YOU DREW", "LOOK BACK", *NOBODY_SEATED)):
        terminal.press("enter")
        screen = terminal.see("LOOK BACK", *NOBODY_SEATED)
    if "LOOK BACK" in screen:
        # Any key shows the play at once.
        terminal.press("right")
    return terminal.see(*NOBODY_SEATED)


def begin_hand(terminal, match):
    match.deal()
    terminal.see("to pick up and begin")
    return make_move(terminal, match, match.view().dealer, "look")


def play_hand(terminal, match):
    screens = [begin_hand(terminal, match)]
    while not match.between_hands:
        screens.append(make_move(terminal, match, *right_move(match)))
        assert_keeps_secrets(terminal, match)
    terminal.press("enter")
    screens.append(terminal.see("Total", "Who was caught by what"))
    return screens


def assert_keeps_secrets(terminal, match):
    table, screen = match.current.table, terminal.text
    assert set(CARD.findall(screen)) <= {str(laid.face) for laid in table.laid}
    assert not re.search("(?i)turn|pass to|▸|↻|↺|debt", screen)
    # No seat looks different from the others.
    places = [
        (y, row.index(f"{seat + 1} {name}"))
        for seat, name in enumerate(NAMES)
        for y, row in enumerate(terminal.screen.display[:9])
        if f"{seat + 1} {name}" in row
    ]
    assert len({terminal.screen.buffer[y][x + 2]._replace(data="") for y, x in places}) == 1
    assert not any(name.upper() in screen for name in NAMES)


def seal(terminal, name, rule):
    terminal.see(f"{name} takes the keyboard")
    terminal.press("enter")
    terminal.see("For example")
    terminal.press(rule, "enter")
    read_back = terminal.see("Seal it")
    terminal.press("enter")
    terminal.see("Sealed")
    terminal.press("enter")
    return read_back


def test_a_winner_adds_a_rule_and_it_catches_someone_else():
    match = twin("mao", 11, hand_size="3", clock="off")
    with Terminal("play", *NAMES, "--seed", 11, "--set", "hand_size=3", "--set", "clock=off") as terminal:
        screens = play_hand(terminal, match)
        winner = match.view().winner
        assert f"{NAMES[winner]} wins the hand" in screens[-1]

        terminal.press("enter")
        rule = 'when a red card is played: the player must say "Rhubarb"'
        assert "[a red card]" in seal(terminal, NAMES[winner], "if you play a red card, say Rhubarb")
        match.add_rule(rule, winner)
        screens.append(begin_hand(terminal, match))
        assert "Added rules: 1" in screens[-1]
        assert not any("Rhubarb" in screen for screen in screens)

        while not any(isinstance(event, Penalised) for event in match.log):
            seat, line = right_move(match)
            line = line if seat == winner else re.sub(",? Rhubarb", "", line)
            screens.append(make_move(terminal, match, seat, line))
            assert_keeps_secrets(terminal, match)
        assert seat != winner
        assert f"{NAMES[seat]} +1   Failure to say 'Rhubarb'" in screens[-1]
        assert not any("red card" in screen for screen in screens)

        terminal.press("/quit", "enter")
        assert terminal.end() == 0


def crack(terminal, match, seat, number, *, rightly):
    terminal.press("2", "enter")
    screen = terminal.see("Who will try?")
    terminal.press(re.search(rf"(\d)  {NAMES[seat]}", screen)[1], "enter")
    assert "Rule" not in terminal.see("takes the keyboard")
    terminal.press("enter")
    assert f"Rule {number}" in terminal.see("Your theory")
    terminal.press("If you play a club, say cabbage" if rightly else "Fours reverse", "enter")
    terminal.see("Spend my try")
    terminal.press("enter")
    terminal.see("insight point" if rightly else "Not yet")
    terminal.press("enter")
    return terminal.see("Insight")


def test_a_masquerade_from_the_first_sealed_rule_to_the_reveal(tmp_path):
    rules = {
        "Ann": 'when a club is played: the player must say "Cabbage"',
        "Bo": 'when a diamond is played: the player must do "wink"',
        "Cy": "when a 9 is played: skip the next player",
    }
    settings = {"hand_size": "2", "clock": "off", "last_hand": "1"}
    flags = [word for key, value in settings.items() for word in ("--set", f"{key}={value}")]
    match = twin("mao-masquerade", 5, **settings)
    with Terminal("play", *NAMES, "--game", "mao-masquerade", "--seed", 5, *flags, cwd=tmp_path) as terminal:
        terminal.see("Staying hidden")
        terminal.press("enter")
        for name, rule in rules.items():
            seal(terminal, name, rule)
        terminal.see("to pick up and begin")
        terminal.press("/quit", "enter")
        terminal.end()
    host = Host.resume(find_save(None))
    host.close()
    for file in host.match.rules.added:
        match.add_rule(file.text, file.author)
    number_of = {NAMES[file.author]: file.number for file in match.rules.added}

    with Terminal("resume", cwd=tmp_path) as terminal:
        terminal.see("Are the same people here?")
        terminal.press("enter")
        play_hand(terminal, match)
        terminal.press("enter")
        terminal.see("Total")
        assert f"Bo has cracked rule {number_of['Ann']}" in crack(
            terminal, match, 1, number_of["Ann"], rightly=True
        )
        assert "Cy has cracked" not in crack(terminal, match, 2, number_of["Bo"], rightly=False)
        terminal.press("enter")

        for voter in NAMES:
            terminal.see(f"{voter} takes the keyboard")
            terminal.press("enter")
            for author, number in sorted(number_of.items(), key=lambda each: each[1]):
                if author != voter:
                    screen = terminal.see(f"{voter}, who wrote rule {number}?")
                    terminal.press(re.search(rf"(\d)  {author}", screen)[1], "enter")
        assert "Unmasking" in terminal.see("the masquerade!")
        terminal.press("enter")
        terminal.see("Reveal the rules?")
        terminal.press("1", "enter")
        revealed = terminal.read_page("Unmasked by")
        assert f"Rule {number_of['Ann']}, by Ann" in revealed
        assert "Cracked by Bo." in revealed
        assert all(words in revealed for words in ('say "Cabbage"', 'action "wink"', "player is skipped"))
        terminal.press("enter")
        terminal.see("Keep these rules")
        terminal.press("enter")
        terminal.see("Play them again")
        terminal.press("enter")
        terminal.see("own rules?")
        terminal.press("escape")
        terminal.see("What now?")
        terminal.press("escape")
        terminal.see("New match")
        terminal.press("q")
        assert terminal.end() == 0
    [kept] = tmp_path.glob("home/shelf/*.mao")
    assert len(parse(kept.read_text())) == 3
