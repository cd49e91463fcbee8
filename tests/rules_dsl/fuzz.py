"""Feeds `parse` mangled rules. Only a RuleError may escape, and what is accepted must read back to itself.

python tests/rules_dsl/fuzz.py SECONDS [SEED]
"""

import random
import re
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from rules_dsl import RuleError, parse, read_back
from rules_dsl.editing.completion import complete
from rules_dsl.editing.highlight import highlight

HERE = Path(__file__).parent
ODDITIES = [
    *"\"'“”*{}()[]<>~:;.,#|\\-+=/?!\n\t\0\x1b\u202e\u200d\ud800²٣ßİ♠👑日",
    "99999",
    "0",
    "FORBID",
    "[new]",
    '""',
]


def _samples() -> list[str]:
    paths = sorted([*HERE.glob("*.mao"), *HERE.glob("wordings/*.txt")])
    lines = (line.strip() for path in paths for line in path.read_text(encoding="utf-8").splitlines())
    return [line.removeprefix("= ") for line in lines if line and not line.startswith("#")]


def mangled(seed: int) -> Iterator[str]:
    chance = random.Random(seed)
    samples = [re.findall(r"\w+\s*|\W", sample) for sample in _samples()]
    while True:
        bits = list(chance.choice(samples))
        for _ in range(chance.choice((1, 1, 2, 3, 6))):
            other, at = chance.choice(samples), chance.randint(0, len(bits))
            start = chance.randrange(len(other))
            bits[at : at + chance.choice((0, 0, 1, 3, 99))] = chance.choice(
                (
                    [],
                    [chance.choice(ODDITIES)],
                    other[start : start + 1],
                    other[start:],
                    bits[at : at + 3] * chance.choice((2, 40)),
                    [chance.choice("\n;."), *other],
                )
            )
        yield "".join(bits)


def is_accepted(text: str) -> bool:
    complete(text)
    assert "".join(run for _, run in highlight(text)) == text
    try:
        rules = parse(text)
    except RuleError as error:
        assert str(error).replace("\n", "").replace("\u200d", "").isprintable()
        return False
    assert parse(read_back(rules)) == rules
    return True


def main(seconds: float, seed: int = 0) -> int:
    deadline = time.monotonic() + seconds
    tried = accepted = failed = 0
    for text in mangled(seed):
        if time.monotonic() > deadline:
            break
        tried += 1
        try:
            accepted += is_accepted(text)
        except Exception as error:
            failed += 1
            print(f"{text!a}: {error!a}", flush=True)
    print(f"{tried:,} tried, {accepted:,} accepted, {failed:,} failures")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
