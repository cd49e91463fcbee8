import pytest


@pytest.fixture
def mao_home():
    """The language touches no files, so these hundreds of quick tests needn't wait for a folder each."""
