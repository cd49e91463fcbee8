"""The games and rules that a table has kept. They are ordinary game files and rule files, found by name."""

import re
from datetime import date
from itertools import count
from pathlib import Path

from mao.core.home import home, make_private, private_folder
from mao.core.text import harmless
from mao.errors import MaoError
from mao.games.text_files import write_text

GAME, RULES = ".yaml", ".mao"


def folder() -> Path:
    return home() / "shelf"


def file_name(name: str) -> str:
    """`Ann's Mao` is `anns-mao`."""
    return "-".join(re.findall(r"\w+", re.sub("['’]", "", harmless(name).casefold())))


def kept(suffix: str) -> dict[str, Path]:
    """The games or the rules, by name."""
    return {file_name(path.stem): path for path in sorted(folder().glob(f"[!.]*{suffix}"))}


def find(name: str, suffix: str) -> Path | None:
    return kept(suffix).get(file_name(name))


def keep(name: str, suffix: str, text: str) -> Path:
    """It replaces anything of that name. Raises `MaoError`."""
    path = find(name, suffix) or private_folder("shelf") / f"{file_name(name)}{suffix}"
    write_text(path, text)
    make_private(path)
    return path


def keep_rules(text: str) -> Path:
    """Under today's date. Raises `MaoError`."""
    names = (f"rules-{date.today()}" + (f"-{number}" if number > 1 else "") for number in count(1))
    return keep(next(name for name in names if not find(name, RULES)), RULES, text)


def throw_away(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise MaoError(f"Can't remove {path}: {error.strerror}.") from None
