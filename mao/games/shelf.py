"""The shelf: the folder of games and rules that a table has kept. They are ordinary files, found by name."""

import re
from datetime import date
from itertools import count
from pathlib import Path

from mao.core.home import home, make_private, private_folder
from mao.core.text import sanitised
from mao.errors import MaoError
from mao.games.text_files import write_text

GAME, RULES = ".yaml", ".mao"


def folder() -> Path:
    """Return the shelf's folder, which may not exist yet."""
    return home() / "shelf"


def file_name(name: str) -> str:
    """Turn a title into a file's stem: `Ann's Mao` is `anns-mao`."""
    return "-".join(re.findall(r"\w+", re.sub("['’]", "", sanitised(name).casefold())))


def kept(suffix: str) -> dict[str, Path]:
    """Map names to paths for the games or the rules on the shelf. `suffix` is `GAME` or `RULES`."""
    return {file_name(path.stem): path for path in sorted(folder().glob(f"[!.]*{suffix}"))}


def find(name: str, suffix: str) -> Path | None:
    """Find a game or a rule file on the shelf by its name."""
    return kept(suffix).get(file_name(name))


def keep(name: str, suffix: str, text: str) -> Path:
    """Save a file on the shelf, replacing any of that name. Raises `MaoError`."""
    path = find(name, suffix) or private_folder("shelf") / f"{file_name(name)}{suffix}"
    write_text(path, text)
    make_private(path)
    return path


def keep_rules(text: str) -> Path:
    """Save rules on the shelf, named by today's date. Raises `MaoError`."""
    names = (f"rules-{date.today()}" + (f"-{number}" if number > 1 else "") for number in count(1))
    return keep(next(name for name in names if not find(name, RULES)), RULES, text)


def throw_away(path: Path) -> None:
    """Delete a file from the shelf. Raises `MaoError`."""
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise MaoError(f"Can't remove {path}: {error.strerror}.") from None
