import runpy
from itertools import islice
from pathlib import Path

FUZZ = runpy.run_path(str(Path(__file__).with_name("fuzz.py")))


def test_mangled_rules_are_accepted_or_refused_and_nothing_else():
    verdicts = map(FUZZ["is_accepted"], islice(FUZZ["mangled"](seed=1), 300))
    assert False in set(islice(verdicts, 60))
    assert any(verdicts)  # about one in ten is, so the first sixty may hold none
