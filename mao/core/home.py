"""Where Mao keeps things: matches, preferences and the shelf."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    return Path(os.environ.get("MAO_HOME") or platformdirs.user_data_dir("mao", appauthor=False))
