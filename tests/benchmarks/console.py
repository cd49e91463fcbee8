"""How quickly the console starts and answers, and how much memory it takes.

Run: python -m tests.benchmarks.console
"""

import os
import re
import statistics
import tempfile
import time
from pathlib import Path

from tests.driving import Terminal

RUNS = 9
SHOW_CURSOR = b"\x1b[?25h"
TYPED = "the quick brown fox jumps over the lazy dog" * 2


def first_screen(arguments, text):
    started = time.perf_counter()
    with Terminal(*arguments) as terminal:
        while text.encode() not in terminal.output:
            terminal.read(0.005)
        return time.perf_counter() - started


def key_presses(terminal, keys, before=""):
    """From sending each key to the end of the frame that is drawn for it."""
    for key in keys:
        terminal.press(before)
        while terminal.read(0.05):
            pass
        terminal.output, started = b"", time.perf_counter()
        terminal.press(key)
        while SHOW_CURSOR not in terminal.output:
            terminal.read(0.005)
        yield (time.perf_counter() - started) * 1000


def report(what, milliseconds):
    print(f"{what}: median {statistics.median(milliseconds):.0f} ms, slowest {max(milliseconds):.0f} ms")


def peak_megabytes(terminal):
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024


def main():
    starts = {(): "Quit", ("play", "Ann", "Bo", "Cy"): "Space", ("play", "Ann", "--bots", "3"): "deal."}
    for arguments, text in starts.items():
        seconds = [first_screen(arguments, text) for _ in range(RUNS)]
        report(f"first screen of 'mao {' '.join(arguments)}'", [each * 1000 for each in seconds])
    with Terminal("play", "Ann", "--bots", 3, "--set", "mystery=3") as terminal:
        terminal.see("You deal")
        terminal.press("tab")
        terminal.see("opening card")
        report("a key at the table", list(key_presses(terminal, TYPED)))
        terminal.press("\x15")
        report("a move, judged and saved", list(key_presses(terminal, ["enter"] * 20, before="look")))
        print(f"peak memory, with three bots and three invented rules: {peak_megabytes(terminal):.0f} MB")
    with Terminal("write") as terminal:
        terminal.see("For example")
        report(
            "a key in the editor",
            list(key_presses(terminal, 'when a red 4 is played: the player must say "Hi"')),
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["MAO_HOME"]:
        main()
