"""What a pick costs in the builder, and how many of the library's rules can be built by picking.

Run: python -m tests.benchmarks.builder
"""

import statistics
import time

from rules_dsl.drafts import lines, menu, next_blank, notes
from tests.drafts.solver import library, solve


def pick_times(drafts):
    """Time the prose, the notes and the next menu of each draft, in milliseconds of the processor's time."""
    for draft in drafts:
        start = time.process_time()
        lines(draft), notes(draft)
        menu(draft, next_blank(draft) or "sentences.0")
        yield (time.process_time() - start) * 1000


def main():
    solutions = {name: solve(rule) for name, rule in library().items()}
    solved = [steps for steps in solutions.values() if steps]
    times = sorted(pick_times(draft for steps in solved for draft in steps))
    print(f"Built by picking: {len(solved)} of {len(solutions)}")
    print(f"Not built: {', '.join(name for name, steps in solutions.items() if not steps)}")
    print(f"Picks for a rule: {statistics.median(map(len, solved))} at the median")
    print(
        f"A pick: {statistics.median(times):.1f} ms at the median, {times[len(times) * 9 // 10]:.1f} for 9 in 10"
    )


if __name__ == "__main__":
    main()
