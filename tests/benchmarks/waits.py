"""How quickly a key is drawn while bots think as hard as they ever do, and how long the slow things take.

Run: python -m tests.benchmarks.waits
"""

import os
import tempfile
import time
from contextlib import closing
from random import Random

from mao import load_game
from mao.evening.host import Host
from mao.games.library import library_names, read_rules
from mao.saves.folder import find_save
from mao.saves.records import Setup
from tests.benchmarks.console import first_screen, report
from tests.driving import Terminal

RULES, HANDS, MOVES_IN_A_HAND, SECONDS = 30, 3, 60, 30
LEARNERS = {1: "regular", 2: "novice", 3: "regular", 4: "novice"}
# Nothing else on the screen has this letter.
KEY = "Ж"


def leave_a_hard_match():
    """Each learner wrote one of the rules, so none can share another's thinking. A master sits in for Ann."""
    game = load_game("mao", {"clock": 2})
    setup = Setup(game, ("Ann", "Bo", "Cy", "Di", "Ed"), {0: "master"} | LEARNERS, 1)
    with closing(Host.start(setup)) as host:
        for place, name in enumerate(Random(1).sample(library_names(), RULES)):
            for text in read_rules(name, game):
                host.match.add_rule(text, place if place in LEARNERS else None)
        host.keep(rules=host.match.rules.added)
        for _ in range(HANDS):
            if not host.match.between_hands:
                host.end_hand()
            host.deal()
            for _ in range(MOVES_IN_A_HAND):
                if not host.match.between_hands:
                    host.play(*bot) if (bot := host.bot_move()) else host.wait()
        host.keep(setup=setup._replace(game=host.match.game, bots=LEARNERS))


def key_presses(terminal):
    """Each is rubbed out again, since bots wait for someone who is typing."""
    chance, end = Random(0), time.monotonic() + SECONDS
    while time.monotonic() < end:
        terminal.output, started = b"", time.perf_counter()
        terminal.press(KEY)
        while KEY.encode() not in terminal.output:
            terminal.output += terminal.process.read_nonblocking(65536, 60)
        yield (time.perf_counter() - started) * 1000
        terminal.press("\x7f")
        time.sleep(chance.uniform(0.05, 0.15))


def lines_played():
    with closing(Host.resume(find_save(None))) as host:
        return len(host.story())


def main():
    leave_a_hard_match()
    with closing(Host.resume(find_save(None))) as host:
        started = time.process_time()
        host.bot_move()
        print(f"four learners catching up on a resume: {time.process_time() - started:.2f} s")
    before = lines_played()
    with Terminal("resume") as terminal:
        terminal.see("Play on")
        terminal.press("enter")
        terminal.see("Added")
        times = list(key_presses(terminal))
    report(f"{len(times)} keys, through that and {lines_played() - before} moves", times)
    starts = [("play", "Ann", "--set", "mystery=20", "--seed", seed) for seed in range(5)]
    report("mystery=20, to the table", [1000 * first_screen(arguments, "Added") for arguments in starts])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["MAO_HOME"]:
        main()
