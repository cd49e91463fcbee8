"""A seed keeps its match: nothing changes how the referee or the bots behave without somebody meaning it to."""

from pathlib import Path

import pytest

from tests.playthroughs import digest, playthroughs

LINES = Path(__file__).with_name("playthroughs.txt").read_text().splitlines()


@pytest.mark.parametrize(("name", "recorded"), [line.split(": ") for line in LINES])
def test_a_seeded_match_goes_as_it_was_recorded(name, recorded):
    assert digest(playthroughs()[name]) == recorded
