"""How many rules the referee can invent, and whether hands still end with ten of them in force.

Run: python -m tests.benchmarks.invention [DISTINCT_RULES [TABLES]]
"""

import sys
from collections import Counter
from itertools import cycle
from random import Random
from statistics import median
from time import process_time

from mao.authoring.invent import invent
from mao.authoring.invent.generator import KINDS, LEVELS, compose
from mao.authoring.invent.vetting import is_worth_playing
from mao.bots import Roster, play_hand
from mao.games import RuleFile, load_game
from mao.match import Match
from mao.rulebook import Rulebook
from rules_dsl import read_back

HANDS = 25


def distinct_rules(wanted):
    """Draws as `invent` does, and puts each rule to its tests; but only once, however often it comes up."""
    rules, chance = Rulebook(load_game("mao")), Random(0)
    tried, good = set(), Counter()
    for _ in range(wanted * 50):
        kind, level = chance.choices([*KINDS], [*KINDS.values()])[0], chance.choice(LEVELS)
        text = read_back(
            rules.game.rules_of(RuleFile("", compose(rules.settings.ranks, kind, level, chance)))
        )
        if text not in tried:
            tried.add(text)
            good[kind] += is_worth_playing(rules, text)
        if good.total() >= wanted:
            break
    print(f"{good.total()} distinct fair rules of {len(tried)} tried: {dict(good)}")


def ten_in_force(tables):
    lengths, wins, seconds = [], 0, []
    for seed, name in zip(range(tables), cycle(("mao", "mao", "mau-mau"))):
        match = Match(load_game(name, {"target": "100000"}), ["Ann", "Bo", "Cy", "Di"], seed=seed)
        for half in "ab":
            started = process_time()
            texts = invent(match.rules, f"{seed}{half}", 5)
            seconds.append(process_time() - started)
            for text in texts:
                match.add_rule(text)
        assert len(match.rules.added) == 10
        roster = Roster(match, dict.fromkeys(range(4), "master"))
        for _ in range(HANDS):
            wins += play_hand(match, roster) is not None
            lengths.append(match.current.table.moves)
    print(f"ten rules at each of {tables} tables: {wins} of {len(lengths)} hands have a winner")
    print(f"moves a hand: median {median(lengths):.0f}, longest {max(lengths)}")
    print(f"seconds to invent five: median {median(seconds):.2f}, longest {max(seconds):.2f}")


def main(wanted=2000, tables=21):
    if tables:
        ten_in_force(tables)
    if wanted:
        distinct_rules(wanted)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
