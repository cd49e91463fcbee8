"""Keys and seconds for a move at one keyboard, in each way of playing: four evenings of five hands.

Run: python -m tests.benchmarks.pace
"""

from dataclasses import astuple

from tests.console.pacing import WAYS, played

for way in WAYS:
    tallies = [astuple(played(way, seed, hands=5)) for seed in range(4)]
    moves, keys, seconds, penalties = map(sum, zip(*tallies, strict=True))
    print(
        f"{way:24}{moves:5} moves  {keys / moves:4.2f} keys  {seconds / moves:4.1f} s  {penalties} penalties"
    )
