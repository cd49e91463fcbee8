"""Types mangled lines at every game. Only a refusal may escape, and no hidden character may reach an event.

python -m tests.fuzz_moves SECONDS [SEED]
"""

import sys
import time
from random import Random

from mao.core.moves import Verb
from mao.errors import Refused
from mao.match.narration import narrate
from rules_dsl.errors import is_hidden
from tests.referee.rough_play import random_game, random_match, rough_line

ODDITIES = [
    *"\"'“”’*+/\\?؟!,.:;#-_{}()[]%\t\n\r\0\x1b\x7f\x85\u00a0\u200b\u200d\u202e\u2028\ufe0f\ufeff\ud800\u0301",
    *"♠♡²٣½⑦７ßİıſKǆﬁ日한👑",
    *(
        "10",
        "00",
        "9" * 30,
        "twenty ",
        "very ",
        " of ",
        "play ",
        "give ",
        "call ",
        "the ",
        "jk",
        "as ",
        "+7h",
    ),
]


def mangled(line, chance):
    for _ in range(chance.choice((0, 1, 1, 2, 5))):
        at = chance.randint(0, len(line))
        again = line[at : at + chance.randint(1, 8)] * chance.choice((2, 3, 120))
        new = chance.choice(("", chance.choice(ODDITIES), chr(chance.randrange(0x110000)), again))
        line = line[:at] + new + line[at + chance.choice((0, 0, 1, 4)) :]
    return line


def verdicts(seed):
    """Endlessly, whether each line was a move."""
    chance = Random(seed)
    while True:
        match = random_match(chance, random_game(chance))
        match.deal()
        for _ in range(300):
            if match.between_hands:
                break
            name, line = rough_line(match, chance)
            yield is_a_move(match, match.seat_of(name), mangled(line, chance))


def is_a_move(match, seat, line):
    try:
        move = match.read(seat, line)
        events = [] if move.verb is Verb.COMMAND else match.judge(seat, move)
        shown = "".join(narrate(event, match.names) for event in events)
    except Refused as refusal:
        move, shown = None, str(refusal)
    except Exception as error:
        error.add_note(f"The line was {line!a}")
        raise
    assert not any(map(is_hidden, shown)), ascii(line)
    return move is not None


def main(seconds, seed=0):
    deadline, lines, moves = time.monotonic() + seconds, verdicts(seed), []
    while time.monotonic() < deadline:
        moves.append(next(lines))
    print(f"{len(moves):,} lines, {sum(moves):,} moves, {moves.count(False):,} refused, nothing else")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
