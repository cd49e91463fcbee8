"""Where Mao keeps things: matches, preferences and the shelf."""

import os
from contextlib import suppress
from pathlib import Path

import platformdirs


def home() -> Path:
    """Return the folder for Mao's data: `$MAO_HOME`, or else the platform's usual place."""
    return Path(os.environ.get("MAO_HOME") or platformdirs.user_data_dir("mao", appauthor=False))


def make_private(path: Path) -> None:
    """Close a file or a folder to other users of this computer, if it is there and is ours to close."""
    with suppress(OSError):
        path.chmod(path.stat().st_mode & 0o700)


def private_folder(name: str) -> Path:
    """Return a subfolder of the home that is closed to other users, making it if need be.

    A failure is left for whoever uses the folder to report.
    """
    folder = home() / name
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    make_private(folder)
    return folder
