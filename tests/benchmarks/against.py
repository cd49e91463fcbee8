"""The processor time of the same simulations here and in another checkout, taking turns.

git worktree add ../older COMMIT
python -m tests.benchmarks.against ../older [CASE]...
"""

import resource
import subprocess
import sys
from pathlib import Path
from statistics import median

ROUNDS = 3
LIBRARY_RULES = """bartok-clubs-diamonds-flip bartok-lonely-card bartok-run-to-landmark bartok-three-shifts-suit
eleusis-colour-triples mao-all-hail mao-crosswise-card mao-elbows-off mao-four-on-six mao-hunt mao-numbered-kings
mao-pointing mao-sandwich mao-step-size mao-third-of-suit-skips mao-two-statements"""
CASES = {
    "masters": "--game mao --hands 1500",
    "learners": " --rules ".join(
        ["--seats regular,regular,regular,regular --hands 2", *LIBRARY_RULES.split()]
    ),
    "mystery": "--set mystery=20 --hands 1",
}


def seconds(checkout, arguments):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "mao", "simulate", "--seed", "1", "--json", *arguments.split()]
    subprocess.run(command, cwd=checkout, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main(other, *cases):
    for case in cases or CASES:
        runs = [[seconds(checkout, CASES[case]) for checkout in (Path(), other)] for _ in range(ROUNDS)]
        here, there = map(median, zip(*runs, strict=True))
        print(
            f"{case}: {here:.2f} s here and {there:.2f} s there, a ratio of {median(a / b for a, b in runs):.2f}"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
