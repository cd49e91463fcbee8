"""Slow work, while it is not yet done."""

from concurrent.futures import Future

import pytest

from mao import Match, load_game
from mao.core.events import Played, TimeRanOut
from mao.evening import background
from mao.evening.host import Host
from mao.evening.programme import evening
from mao.evening.prompts import Busy, Read
from tests.driving import Desk


class Worker:
    """It does nothing until it is told to."""

    def __init__(self):
        self.jobs = []

    def start(self, work):
        self.jobs.append((Future(), work))
        return self.jobs[-1][0]

    def finish(self):
        while self.jobs:
            job, work = self.jobs.pop(0)
            job.set_result(work())


@pytest.fixture
def worker(monkeypatch):
    worker = Worker()
    monkeypatch.setattr(background, "start", worker.start)
    return worker


def dealt(dealer_is_a_bot):
    """Whoever follows the dealer is on turn."""
    game = load_game("mao", {"clock": 5, "begins": "at-the-deal", "new_rules": "none"})
    bots = {0: "regular", 2: "master"} if dealer_is_a_bot else {1: "master", 2: "regular"}
    host = Host(Match(game, ["Ann", "Bo", "Cy"], seed=3), bots)
    return host, Desk(evening(host))


@pytest.mark.parametrize("persons_turn", [True, False])
def test_while_learners_think_the_table_waits_alike_on_anybodys_turn_and_takes_keys(worker, persons_turn):
    host, desk = dealt(persons_turn)
    assert (host.match.current.table.turn in host.humans) == persons_turn
    before = host.match.log.copy()
    screen = desk.wait(20)
    assert "The bots are thinking…" in screen
    assert "0:04" in screen
    assert host.match.log == before
    assert "> hello" in desk.press("hello")
    desk.press("c-u")
    for _ in range(6):
        worker.finish()
        screen = desk.wait(1)
    assert "thinking" not in screen
    assert any(isinstance(event, TimeRanOut if persons_turn else Played) for event in host.match.log)


def test_a_wait_shows_how_far_it_has_got_and_ends_with_its_answer(worker):
    def flow():
        answer = yield Busy("Working…", lambda: "forty-two", done=0.5)
        yield Read("Done", [answer])

    desk = Desk(flow())
    assert "█" * 15 + "─" * 15 in desk.wait(1)
    worker.finish()
    assert "forty-two" in desk.wait(0.25)


def test_a_job_that_fails_says_so_and_the_next_one_still_runs():
    failing, following = background.start(lambda: 1 / 0), background.start(lambda: "done")
    assert (type(failing.exception()), following.result()) == (ZeroDivisionError, "done")
