"""Masters play under random mixes of library rules, looking for crashes, loops and penalties that they can't avoid.

Run: python -m tests.referee.mixes [MIXES] [FIRST_SEED]
"""

import sys
from collections import Counter
from itertools import groupby
from random import Random
from typing import NamedTuple

from mao import Match, load_game
from mao.bots import Roster
from mao.core.calls import CallKind
from mao.core.events import Penalised
from mao.core.moves import Move, Verb
from mao.core.names import STAND_INS
from mao.games import built_in_games
from mao.games.library import library_names, read_rules
from mao.simulate.playing import NO_NEW_RULES
from rules_dsl import tree as t

MOST_RULES = 30
# Many mixes can't be won, so a hand is watched for only so many lines.
LINES = 600
# More lines than this from one seat, with nobody else getting a word in, are a loop.
LONGEST_MONOLOGUE = 40
WAIT = Move(Verb.WAIT)


class Outcome(NamedTuple):
    game: str
    rules: list[str]
    seats: int
    won: bool
    monologue: int
    # Each penalty that no rule handed out by itself, with the line that got it.
    blamed: list[tuple[Move, Penalised]]


def mix(seed):
    chance = Random(seed)
    game = load_game(chance.choice(sorted(built_in_games())), NO_NEW_RULES)
    names = chance.sample(library_names(), chance.randint(1, MOST_RULES))
    seats = chance.randint(2, min(8, game.settings.most_players))
    match = Match(game, STAND_INS[:seats], seed=seed)
    for text in (text for name in names for text in read_rules(name, game)):
        match.add_rule(text)
    return match, names


def play(seed, lines=LINES):
    """Raises `Refused` if a master's move is."""
    match, names = mix(seed)
    roster = Roster(match, dict.fromkeys(range(len(match.names)), "master"))
    match.deal()
    movers, blamed, outright = [], [], _given_outright(match.rules)
    while not match.between_hands and len(movers) < lines:
        seat, move = roster.at_table().next_move() or (None, WAIT)
        movers.append(seat)
        events = match.judge(seat, move, may_undo=False)
        blamed += [(move, each) for each in events if type(each) is Penalised and each.call not in outright]
    monologue = max(len([*run]) for _, run in groupby(movers))
    return Outcome(
        match.game.name, names, len(match.names), match.current.table.winner is not None, monologue, blamed
    )


def _given_outright(rules):
    """The calls of penalties that rules hand out, as against those for breaking one."""
    nodes = t.walk(tuple(rules.game.rules_of(file) for file in rules.files))
    calls = [call for node in nodes if isinstance(node, t.Penalise) for call in node.calls]
    return {CallKind.HOUSE_RULE.value, *("".join(map(str, call.parts)) for call in calls)}


def main(mixes=400, first=0):
    found = []
    for seed in range(first, first + mixes):
        found.append(outcome := play(seed))
        if outcome.blamed or outcome.monologue > LONGEST_MONOLOGUE:
            calls = Counter(penalty.call for _, penalty in outcome.blamed)
            print(
                f"{seed}: {outcome.game}, {outcome.seats} seats, monologue {outcome.monologue}, {dict(calls)}"
            )
    print(
        f"{mixes} mixes: no crash, {sum(each.monologue > LONGEST_MONOLOGUE for each in found)} loops,",
        f"{sum(each.won for each in found)} won within {LINES} lines,",
        f"and a master slipped in {sum(bool(each.blamed) for each in found)}",
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
