"""How quickly everyday English is read, and whether words that are put into a wording are ever passed over.

Run: python -m tests.benchmarks.reader [WORDINGS]
"""

import random
import statistics
import sys
import time

from rules_dsl.reading import read_draft
from tests.rules_dsl.joints import INSERTIONS, is_passed_over, joints, known_wordings, with_words

LONG_LINE = (
    "When you play a red king you have to say hello and knock, unless it is your last card. Jacks are wild, but not on"
    " a queen. After an ace nobody can play hearts for three turns. Every third spade makes the next player draw two"
    " cards. If you draw a card, say thank you or take two more. Nobody may swear. Fours reverse the direction and"
    " eights skip"
)


def milliseconds(text):
    start = time.process_time()
    read_draft(text)
    return (time.process_time() - start) * 1000


def report(name, times):
    slow = statistics.quantiles(times, n=20)[-1]
    print(
        f"{name}: {statistics.median(times):.0f} ms at the median and {slow:.0f} ms at 95%, of {len(times):,}"
    )


def main(count="100"):
    chance, wordings = random.Random(1), [typed for typed, _ in known_wordings()]
    print(f"The first line: {milliseconds('Kings reverse'):.0f} ms")
    print(f"70 words: {milliseconds(LONG_LINE):.0f} ms")
    print(f"70 words, one of them unknown: {milliseconds(LONG_LINE.replace('cards.', 'biscuits.')):.0f} ms")
    report("A whole line", [milliseconds(typed) for typed in wordings])
    keys = [typed[: end + 1] for typed in chance.sample(wordings, 15) for end in range(len(typed))]
    report("A key", [milliseconds(text) for text in keys])
    longer = [
        (typed, with_words(typed, joint, chance.choice(insertions)))
        for typed in chance.sample(wordings, int(count))
        for joint in joints(typed)
        for insertions in INSERTIONS
    ]
    passed_over = [line for typed, line in longer if is_passed_over(typed, line)]
    print(*passed_over, f"{len(passed_over)} of {len(longer):,} insertions were passed over", sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
