"""Whatever the seed picks for `mao-stranger`, masters take no penalty, and hands end.

Run: python -m tests.benchmarks.stranger [SEEDS]
"""

import sys
from math import perm, prod

from mao import load_game
from mao.simulate import Simulation
from mao.simulate.playing import NO_NEW_RULES

HANDS = 4


def played(game, seed):
    """The table has from two to eight seats, by the seed."""
    simulation = Simulation(game, ["master"] * (2 + seed % 7), seed=seed)
    return simulation.match.game.files, [simulation.play_a_hand() for _ in range(HANDS)]


def main(seeds=500):
    game = load_game("mao-stranger", NO_NEW_RULES)
    towns, results = zip(*(played(game, seed) for seed in range(seeds)), strict=True)
    hands = [hand for each in results for hand in each]
    sizes = [len(fillings) for fillings in game.lots.values()]
    possible = perm(13, sizes.count(13)) * prod(size for size in sizes if size != 13)
    print(f"{seeds} seeds gave {len(set(towns))} different games, of {possible:,}.")
    print(f"Penalty cards: {sum(sum(hand.penalties) for hand in hands)}.")
    print(f"Hands with a winner: {sum(hand.winner is not None for hand in hands):,} of {len(hands):,}.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
