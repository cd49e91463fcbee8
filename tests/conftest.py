import pytest


@pytest.fixture(autouse=True)
def mao_home(tmp_path, monkeypatch):
    """No test may touch the matches of whoever runs it."""
    monkeypatch.setenv("MAO_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
