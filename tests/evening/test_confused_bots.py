"""A bot that doesn't know its turn has come is timed out early, and nothing shows that until it happens."""

import pytest

from mao.core.events import Penalised
from mao.evening.live import LiveTable
from mao.evening.live.view import Presence
from tests.driving import scene_host

HANDS = "hands: {Ann: 3H 4C 5C 7H, Bo: 9H 9S 6H, Cy: 5H 8D 6C}\npile: 4H\n"


def stalled_table(folder, scene):
    """Bo is a bot that never thinks of moving."""
    host = scene_host(folder, HANDS + scene, {1: "master"})
    host.bot_move = lambda: None
    return LiveTable(host)


def after(table, seconds, **how):
    events = [event for _ in range(round(seconds * 4)) for event in table.tick(0.25, **how)]
    return [(event.seat, event.call) for event in events if isinstance(event, Penalised)]


@pytest.mark.parametrize("clock", ["30", "off"])
def test_it_has_five_seconds(tmp_path, clock):
    table = stalled_table(tmp_path, f"turn: Bo\nset: {{clock: {clock}}}")
    assert after(table, 4.75) == []
    assert after(table, 0.25) == [(1, "Failure to play")]


def test_until_then_the_table_looks_as_it_does_on_a_persons_turn_which_lasts_the_whole_clock(tmp_path):
    bots, persons = (stalled_table(tmp_path, f"turn: {name}") for name in ("Bo", "Cy"))
    for _ in range(19):
        assert after(bots, 0.25) == after(persons, 0.25) == []
        assert bots.view(0) == persons.view(0)
    assert after(persons, 25) == []
    assert after(persons, 0.25) == [(2, "Failure to play")]


def test_it_waits_with_the_clock_for_someone_who_is_typing_or_away(tmp_path):
    table = stalled_table(tmp_path, "turn: Bo")
    table.touch()
    assert after(table, 5.5, mid_move=True) + after(table, 1) == []
    table.on_phones = {2: Presence.AWAY}
    assert after(table, 10) == []


def test_its_dithering_brings_no_early_penalty_on_a_person(tmp_path):
    table = stalled_table(tmp_path, "turn: Ann\nset: {insist: on}")
    table.submit(0, table.read(0, "7h"), 0)
    assert after(table, 29) == []
