"""Masters take no penalties in any built-in game, and beat random bots.

Run: python -m tests.benchmarks.masters [HANDS]
"""

import sys

from mao import load_game
from mao.games import built_in_games
from mao.simulate import Simulation
from mao.simulate.playing import NO_NEW_RULES


def played(game, kinds, hands):
    simulation = Simulation(load_game(game, NO_NEW_RULES), kinds, seed=1)
    return [simulation.play_a_hand() for _ in range(hands)]


def main(hands=2000):
    contest = played("mau-mau", ["master", "random", "random", "random"], 5 * hands)
    share = sum(hand.winner == 0 for hand in contest) / len(contest)
    print(
        f"A master wins {share:.1%} of {len(contest):,} hands of mau-mau against three random bots.",
        flush=True,
    )
    for game in built_in_games():
        results = played(game, ["master"] * 4, hands)
        penalties, won = (
            sum(sum(hand.penalties) for hand in results),
            sum(hand.winner is not None for hand in results),
        )
        print(
            f"{game:<16}{penalties} penalty cards in {hands:,} hands, of which {won:,} had a winner",
            flush=True,
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
