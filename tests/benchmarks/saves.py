"""What saving and resuming cost in a match of 200 hands with 50 added rules.

Run: python -m tests.benchmarks.saves
"""

import os
import statistics
import tempfile
import time
from contextlib import closing

from mao import load_game
from mao.authoring.invent import invent
from mao.evening.host import Host
from mao.saves.folder import find_save
from mao.saves.records import Setup
from tests.benchmarks.console import report
from tests.driving import Terminal

HANDS, RULES = 200, 50
LEARNED_HANDS, LONGEST_HAND, MOVES_BEFORE_LEAVING = 15, 100, 30


def a_long_match():
    """All 50 rules are in force from the start, so that early and late moves differ only in what came before.

    Three regulars play the first hands, and enough of the last to fill their memory. Masters play the rest, for speed.
    """
    game = load_game("mao", {"target": "1000"})
    setup = Setup(game, ("Ann", "Bo", "Cy", "Di"), {}, 1)
    host = Host.start(setup)
    for number in range(RULES):
        host.match.add_rule(invent(host.match.rules, str(number))[0])
    host.keep(rules=host.match.rules.added)
    for hand in range(HANDS):
        if hand in (0, LEARNED_HANDS, HANDS - LEARNED_HANDS):
            kind = "master" if hand == LEARNED_HANDS else "regular"
            setup = setup._replace(bots={0: "master"} | dict.fromkeys((1, 2, 3), kind))
            host = Host(host.match, setup.bots, host.save)
            host.keep(setup=setup)
        host.deal()
        yield play_a_hand(host)
    host.deal()
    for _ in range(MOVES_BEFORE_LEAVING):
        move(host)
    host.close()
    print(f"The save has {host.save.path.stat().st_size / 1e6:.1f} MB.")


def move(host):
    host.play(*bot) if (bot := host.bot_move()) else host.wait()


def play_a_hand(host):
    """Returns what each move costs to save, in milliseconds."""
    write, costs = host.save.write, []

    def timed(*arguments):
        started = time.perf_counter()
        write(*arguments)
        costs.append((time.perf_counter() - started) * 1000)

    host.save.write = timed
    while not host.match.between_hands and len(costs) < LONGEST_HAND:
        move(host)
    host.save.write = write
    if not host.match.between_hands:
        host.end_hand()
    return costs


def resume():
    started = time.perf_counter()
    with Terminal("resume") as terminal:
        while b"Play on" not in terminal.output:
            terminal.read(0.005)
        return (time.perf_counter() - started) * 1000


def main():
    hands = list(a_long_match())
    for name, some in (("first", hands[:LEARNED_HANDS]), ("last", hands[-LEARNED_HANDS:])):
        median = statistics.median(cost for costs in some for cost in costs)
        print(f"saving a move in the {name} {len(some)} hands: median {median:.2f} ms")
    report("'mao resume' to its first screen", [resume() for _ in range(5)])
    with closing(Host.resume(find_save(None))) as host:
        started = time.perf_counter()
        host.bot_move()
        print(f"the learners catching up, after that: {time.perf_counter() - started:.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["MAO_HOME"]:
        main()
