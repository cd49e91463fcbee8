import runpy
from itertools import islice
from pathlib import Path

FUZZ = runpy.run_path(str(Path(__file__).with_name("fuzz.py")))


def test_mangled_rules_are_accepted_or_refused_and_nothing_else():
    verdicts = {FUZZ["is_accepted"](text) for text in islice(FUZZ["mangled"](seed=1), 60)}
    assert verdicts == {True, False}
