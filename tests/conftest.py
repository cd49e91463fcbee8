from concurrent.futures import wait

import pytest

from mao.evening import background
from mao.phones.server import Server


@pytest.fixture(autouse=True)
def mao_home(tmp_path, monkeypatch):
    """No test may touch the matches of whoever runs it."""
    monkeypatch.setenv("MAO_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """Whatever switches phones on, here or in a program that a test starts, listens on this computer alone."""
    monkeypatch.setenv("MAO_LISTEN", "127.0.0.1:0")
    # Nor does it ask the desktop to stay awake.
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    """Work in the background is over before a test goes on, so that what it sees never depends on timing."""
    start = background.start
    monkeypatch.setattr(background, "start", lambda *job, **lane: wait([start(*job, **lane)]).done.pop())


@pytest.fixture
def no_server(monkeypatch):
    """For phones that speak to the room directly. With no event loop, the server is never started."""
    monkeypatch.setattr(Server, "start", Server.stop)
