"""Which ordinary rules the fairness test turns down, and how long it takes.

Run: python -m tests.benchmarks.fairness [FILE...]

It tries the library, and any files of rules, one to a line.
"""

import re
import sys
from pathlib import Path
from statistics import median
from time import process_time

from mao.authoring.examples import examples
from mao.authoring.fairness import playtest
from mao.authoring.invent import invent
from mao.cli.main import collect_rarely
from mao.games import load_game
from mao.games.library import library_names, locate, read_rules
from mao.rulebook import Rulebook
from rules_dsl import RuleError

SLOWEST = ("a card may not be played last", "when a card is played: the player draws 1 card")


def library():
    """Each rule, with the game that its file says to play it in."""
    for name in library_names():
        game = load_game("mao", dict(re.findall(r"--set (\w+)=(\w+)", locate(name).read_text("utf-8"))))
        for text in read_rules(name, game):
            yield name, game, text


def timed(work, *arguments):
    started = process_time()
    return work(*arguments), process_time() - started


def spread(seconds):
    return f"median {median(seconds):.2f} s, longest {max(seconds):.2f} s"


def verdicts(title, rules):
    fair, seconds = [], []
    for name, game, text in rules:
        try:
            verdict = playtest(Rulebook(game), text)
        except RuleError:
            print(f"  not understood: {name}")
            continue
        fair.append(verdict.fair)
        seconds.append(timed(examples, game, text)[1])
        if not verdict.fair:
            print(f"  {name}: {verdict.reason}")
    print(f"{title}: {sum(fair)} of {len(fair)} are fair; examples take {spread(seconds)}")


def main(*files):
    collect_rarely()
    mao = load_game("mao")
    verdicts("the library", library())
    for file in files:
        verdicts(file, [(line, mao, line) for line in Path(file).read_text("utf-8").splitlines() if line])
    texts, rules = [*[text for _, _, text in library()][::4], *SLOWEST], Rulebook(mao)
    for in_force in (10, 50):
        for text in invent(rules, "in force", in_force - len(rules.added)):
            rules = rules.with_rule(text)
        print(
            f"with {len(rules.added)} in force: {spread([timed(playtest, rules, text)[1] for text in texts])}"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
