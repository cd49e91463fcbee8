"""How far learners' penalties fall: penalty cards a move in hands 7 to 10, against hand 1.

Run: python -m tests.benchmarks.learning [SEEDS]
"""

import sys
from pathlib import Path
from time import process_time

from mao import load_game
from mao.bots.learning.deciding import Decision
from mao.bots.learning.learner import Learner
from mao.cli.main import collect_rarely
from mao.games.library import read_rules
from mao.simulate import Simulation
from mao.simulate.playing import NO_NEW_RULES

GAME = load_game("mao", NO_NEW_RULES)
HELD_OUT = read_rules(str(Path(__file__).with_name("held_out.mao")), GAME)


def time_decisions():
    """A decision is catching up with the log, and then choosing. Returns the list that their times go on."""
    times, catch_up, choose, started = [], Learner.decision, Decision.turn, {}

    def timed_catching_up(learner, view):
        start = process_time()
        decision = catch_up(learner, view)
        started[view.seat] = len(times)
        times.append(process_time() - start)
        return decision

    def timed_choosing(decision, luck):
        start = process_time()
        intent = choose(decision, luck)
        times[started[decision.seat]] += process_time() - start
        return intent

    Learner.decision, Decision.turn = timed_catching_up, timed_choosing
    return times


def matches(kind, rules, seeds):
    simulations = [Simulation(GAME, ["master", kind, kind, kind], rules, seed=seed) for seed in seeds]
    return [[simulation.play_a_hand() for _ in range(10)] for simulation in simulations]


def rate(hands):
    return sum(sum(hand.penalties[1:]) for hand in hands) / sum(sum(hand.moves[1:]) for hand in hands)


def report(played, title):
    first, late = rate([hands[0] for hands in played]), rate([hand for hands in played for hand in hands[6:]])
    ratio = f"{late / first:5.2f}" if first else "    -"
    print(f"{first:6.3f} {late:6.3f} {ratio}  {' '.join(title.split())[:58]}", flush=True)


def main(seeds=3):
    collect_rarely()
    times, everything = time_decisions(), []
    print("hand 1   7-10 ratio")
    for place, rule in enumerate(HELD_OUT):
        played = matches("regular", [rule], range(place * seeds, (place + 1) * seeds))
        everything += played
        report(played, rule)
    report(everything, f"Regulars, over all {len(HELD_OUT)} rules")
    report(matches("novice", [], range(2 * seeds)), "Novices, at mao itself")
    times.sort()
    middle, slow, slowest = (1000 * times[int(share * (len(times) - 1))] for share in (0.5, 0.999, 1))
    print(
        f"Of {len(times):,} decisions: median {middle:.1f} ms, 99.9% within {slow:.0f} ms, slowest {slowest:.0f} ms"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
