import pytest

from mao.phones.server import Server


@pytest.fixture
def no_server(monkeypatch):
    """For phones that speak to the room directly. With no event loop, the server is never started."""
    monkeypatch.setattr(Server, "start", Server.stop)
