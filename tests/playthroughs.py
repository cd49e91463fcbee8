"""Seeded matches of every game with every kind of bot, each boiled down to a digest of all that was told.

python -m tests.playthroughs > tests/playthroughs.txt    records them, after a change that is meant to show
"""

import sys
from hashlib import blake2b
from random import Random

from mao import Match, load_game
from mao.bots import KINDS, Roster
from mao.bots.kinds import LEARNERS
from mao.games import built_in_games
from mao.match.narration import narrate
from tests.bots.tables import WAIT, motley_table, step
from tests.referee.rough_play import NAMES

RULES = (
    'when a 10 is played: the player must say "{previous suit}"',
    "when a red queen is played: reverse",
    "a club may not be played on a king",
)
BEATS = 50


def bots_alone(game, kind):
    match = Match(load_game(game), NAMES[:3], seed=7)
    for rule in RULES if game.startswith("mao") or kind in LEARNERS else ():
        match.add_rule(rule)
    roster = Roster(match, {0: kind, 1: "master", 2: kind})
    for _ in range(BEATS):
        if match.between_hands:
            roster.hand_over()
            yield from match.deal()
        yield from match.judge(*roster.next_move() or (None, WAIT))


def with_a_rough_player(seed):
    """Any game, settings, library rules and bots."""
    chance = Random(seed)
    match, roster = motley_table(chance)
    for _ in range(BEATS):
        log, told = match.log, len(match.log)
        step(match, roster, chance)
        yield from match.log[told if match.log is log else 0 :]


def playthroughs(rough=16):
    alone = {f"{game} {kind}": bots_alone(game, kind) for game in built_in_games() for kind in KINDS}
    return alone | {f"rough {seed}": with_a_rough_player(seed) for seed in range(rough)}


def digest(events):
    return blake2b("\n".join(narrate(event, NAMES) for event in events).encode(), digest_size=6).hexdigest()


if __name__ == "__main__":
    for name, events in playthroughs(*map(int, sys.argv[1:])).items():
        print(f"{name}: {digest(events)}")
