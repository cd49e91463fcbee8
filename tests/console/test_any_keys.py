"""Whatever is pressed, the console goes on, and a shared table shows no card that hasn't been played."""

import re
from random import Random

import pytest

from mao import load_game
from mao.evening.host import Host
from mao.evening.programme import evening
from mao.evening.seating import seat_bots
from mao.saves.records import Setup
from tests.driving import Desk, right_move

KEYS = ["enter", "enter", "enter", "tab", " ", "escape", "up", "down", "left", "right", "pageup", "backspace"]
KEYS += ["1", "2", "3", "m", "山", "c-t", "c-u"]
LINES = [
    "draw",
    "pass",
    "wait",
    "look",
    "hearts",
    "call Bo",
    "/undo",
    "/notes",
    "/scores",
    "/rules",
    "/end",
    "Bo: draw",
]
HOUSE = {
    "ten": "pass-card",
    "king": "interrupt",
    "queen": "swap",
    "opening": "effect",
    "groups": "equal-ranks",
}
TABLES = [
    ("mao", {"direction": "dealer"}),
    ("mao-cambridge", {"enforcement": "players"}),
    ("mau-mau", HOUSE | {"direction": "dealer", "clock": "5"}),
    ("mau-mau-150", {}),
    ("mau-mau-104", {"target": "30"}),
]


@pytest.mark.parametrize("humans", [["Ann"], ["Ann", "Bo"]])
@pytest.mark.parametrize(("game", "settings"), TABLES)
def test_no_run_of_keys_breaks_the_console(game, settings, humans, seed=0, steps=120):
    chance = Random(f"{game} {humans} {seed}")
    setup = Setup(load_game(game, {"hand_size": "3", **settings}), *seat_bots(humans, 2, "mixed"), seed)
    host = Host.start(setup)
    desk = Desk(evening(host))
    for _ in range(steps):
        roll = chance.random()
        if roll < 0.45:
            desk.press(chance.choice(KEYS))
        elif roll < 0.55:
            desk.press(chance.choice(LINES), "enter")
        elif roll < 0.65:
            desk.stack.click(chance.randrange(80), chance.randrange(24))
        elif roll < 0.8 and not host.match.between_hands and not host.match.view().win_is_open:
            seat, line = right_move(host.match)
            desk.press("escape", *[str(seat + 1), "enter"] * (len(humans) > 1), line, "enter")
        else:
            desk.wait(2)
        if " TAKE YOUR SEAT " in (screen := desk.text):
            felt_and_desk = "\n".join(screen.split("\n")[:9]) + screen.rpartition("═")[2]
            assert set(re.findall(r"\w+[♣♦♥♠]", felt_and_desk)) <= set(map(str, host.match.view().pile))
    assert len(host.story()) > 1
    host.close()
