"""The folder of saved matches."""

from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path

from mao.core.home import home, make_private, private_folder
from mao.core.text import sanitised
from mao.errors import MaoError

SUFFIX = ".sqlite"


def saved_matches() -> list[Path]:
    """List the saves, the latest first. Their folder is closed to other users, in case it is an old one."""
    make_private(home() / "matches")
    saves = []
    with suppress(OSError):
        for path in (home() / "matches").glob(f"*{SUFFIX}"):
            # An empty file is a match that was never dealt. A broken link mustn't hide the others.
            with suppress(OSError):
                if (status := path.stat()).st_size:
                    saves.append((-status.st_mtime_ns, path))
    return [path for _, path in sorted(saves)]


def new_save() -> Path:
    """Create an empty save under a name that no other match has, even one that starts at the same moment."""
    folder = private_folder("matches")
    for number in count(1):
        path = folder / f"{date.today()}-{number}{SUFFIX}"
        try:
            path.touch(0o600, exist_ok=False)
        except FileExistsError:
            continue
        except OSError:
            pass  # Saving will meet the same fault, and say so.
        break
    return path


def find_save(name: str | None) -> Path:
    """Find a save by its name in `mao matches` or its path; with no name, the latest. Raises `MaoError`."""
    saves = saved_matches()
    if name is None:
        if not saves:
            raise MaoError("There is no saved match yet. Start one with: mao play")
        return saves[0]
    with suppress(OSError, ValueError):
        for path in (home() / "matches" / f"{name}{SUFFIX}", home() / "matches" / name, Path(name)):
            if path.is_file():
                return path
    raise MaoError(f"There is no saved match called '{sanitised(name)}'. 'mao matches' lists them.")
