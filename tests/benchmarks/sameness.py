"""How well theories are judged, over the library and some invented rules.

Each rule must be the same as its rewordings, and differ from each one-step change that alters play. A change that
is judged the same is put to a search ten times as long, and counts as missed if that tells it apart.

Run: python -m tests.benchmarks.sameness [INVENTED_RULES [CHANGES_OF_EACH [GAME]]]
"""

import sys
from collections import Counter
from random import Random
from statistics import median
from time import process_time

from mao.authoring.invent import invent
from mao.games import load_game
from mao.games.library import LIBRARY
from mao.games.text_files import read_text
from mao.rulebook import Rulebook
from mao.trials.sameness import compare
from tests.trials.rewriting import one_step_changes, rewordings


def main(invented=200, changes=1000, game="mao"):
    game, chance, counts, seconds = load_game(game), Random(0), Counter(), []
    texts = [read_text(path) for path in sorted(LIBRARY.glob("*.mao"))]
    texts += [invent(Rulebook(game), f"sameness {seed}")[0] for seed in range(int(invented))]

    def is_same(theory, rule):
        started = process_time()
        same = compare(game, theory, rule).same
        seconds.append(process_time() - started)
        return same

    def report(what, theory, rule):
        counts[what] += 1
        before, after = game.plain_text(rule).splitlines(), theory.splitlines()
        print(f"{what}:", *(f"- {line}" for line in before if line not in after), sep="\n  ")
        print(*(f"  + {line}" for line in after if line not in before), sep="\n", flush=True)

    for rule in texts:
        others = rewordings(game, rule)
        for theory in [game.plain_text(rule), *chance.sample(others, min(len(others), 2))]:
            if is_same(theory, rule):
                counts["rewordings found the same"] += 1
            else:
                report("rewordings told apart", theory, rule)
        others = one_step_changes(game, rule)
        for theory in chance.sample(others, min(len(others), int(changes))):
            if not is_same(theory, rule):
                counts["changes told apart"] += 1
            elif compare(game, theory, rule, effort=10).same:
                report("changes that seem to alter nothing", theory, rule)
            else:
                report("changes missed", theory, rule)
    print(f"{len(texts)} rules:", *(f"{count:6,} {what}" for what, count in counts.items()), sep="\n")
    print(f"A verdict takes {median(seconds):.2f} s of CPU in the median, and {max(seconds):.2f} s at most.")


if __name__ == "__main__":
    main(*sys.argv[1:])
