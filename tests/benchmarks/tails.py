"""Adds each idle tail, such as "ever" or "even if it matches", to each known wording of a rule."""

from collections import Counter

from tests.rules_dsl.test_everyday import samples
from tests.rules_dsl.test_riders import TAILS, verdict

if __name__ == "__main__":
    counts = Counter()
    for typed, _ in (sample.values for sample in samples()):
        for tail in TAILS:
            counts[found := verdict(typed, tail)] += 1
            if found == "changed":
                print(f"{typed} + {tail}")
    print(", ".join(f"{count:,} {name}" for name, count in counts.most_common()))
