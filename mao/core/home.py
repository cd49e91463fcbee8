"""Where Mao keeps things: matches, preferences and the shelf."""

import os
from contextlib import suppress
from pathlib import Path

import platformdirs


def home() -> Path:
    return Path(os.environ.get("MAO_HOME") or platformdirs.user_data_dir("mao", appauthor=False))


def make_private(path: Path) -> None:
    """Close a file or a folder to other users of this computer, if it is there and is ours to close."""
    with suppress(OSError):
        path.chmod(path.stat().st_mode & 0o700)


def private_folder(name: str) -> Path:
    """A folder in the home that holds secrets. It is made if it can be, and otherwise using it will say why not."""
    folder = home() / name
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    make_private(folder)
    return folder
