"""Each named bot's way of playing shows in what the table sees, against a plain bot of its kind in its seat.

Run: python -m tests.benchmarks.company [HANDS]
"""

import sys

from tests.bots.onlooker import RANKS, SIGNS, shares


def main(hands=200):
    for game in RANKS:
        for name, (part, _) in SIGNS.items():
            (own, wins), (plain, plain_wins) = shares(game, name, hands)
            print(
                f"{game:<8}{name:<8}{part}: {own:.0%} against {plain:.0%}. Wins {wins:.0%} and {plain_wins:.0%}."
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
