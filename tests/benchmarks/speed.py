"""How fast four random bots play mau-mau, with and without rules that no move triggers.

Run: python -m tests.benchmarks.speed [SECONDS] [ROUNDS]

The contestants take turns, so that a busy machine slows them alike. Time is processor time, deals included.
"""

import gc
import sys
import time
from itertools import product
from statistics import median

from mao import Match, load_game
from mao.bots.roster import Roster, play_hand

PLAYERS = 4
# No move sets these off: no card is lower than a 7, and no two are alike.
IDLE_RULES = [
    rule.format(card=f"the {rank} of {suit}", rank=rank)
    for rank, suit, rule in product(
        range(2, 7),
        ("clubs", "hearts"),
        (
            'when {card} is played: the player must say "Hello"',
            "when a card is played on {card}: skip 2 players",
            "when a card is played and card is previous card: everyone draws {rank} cards",
            "{card} may not be played on a red card",
            "{card} counts as a king",
        ),
    )
]


def mau_mau(rules=()):
    """Each contestant is a function that plays one hand and returns how many moves it took."""
    match = Match(load_game("mau-mau"), "ABCD", seed=1)
    for rule in rules:
        match.add_rule(rule)
    roster = Roster(match, dict.fromkeys(range(PLAYERS), "random"))

    def play():
        play_hand(match, roster)
        return match.current.table.moves

    return play


def moves_a_second(play, seconds):
    moves, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        moves += sum(play() for _ in range(20))
    return moves / spent


def blocks_held(play, hands):
    """After each batch of hands in one match. The referee's tables of precedents fill up at first."""
    for _ in range(4):
        for _ in range(hands):
            play()
        gc.collect()
        yield f"{sys.getallocatedblocks():,}"


def main(seconds=1.0, rounds=7):
    contestants = {"mau-mau": mau_mau(), f"mau-mau, {len(IDLE_RULES)} idle rules": mau_mau(IDLE_RULES)}
    runs = [[moves_a_second(play, seconds) for play in contestants.values()] for _ in range(int(rounds))]
    for place, name in enumerate(contestants):
        rate, share = median(run[place] for run in runs), median(run[0] / run[place] for run in runs)
        print(f"{name:26}{rate:9,.0f} moves a second; mau-mau makes {share:.2f} times as many")
    print("Blocks of memory held after each 5,000 hands more:", *blocks_held(contestants["mau-mau"], 5000))


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
