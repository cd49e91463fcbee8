"""Finds rule files: beside the file that names them, among those that ship with Mao, or on the shelf."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

import yaml

from mao.core.speech import words_of
from mao.core.text import excerpt
from mao.errors import MaoError
from mao.games import shelf
from mao.games.game import Game
from mao.games.splitting import separate_rules
from mao.games.text_files import DATA, hint_at_a_hidden_suffix, read_text
from rules_dsl import RuleError
from rules_dsl.errors import did_you_mean, listed

LIBRARY = DATA / "library"
_TITLE = re.compile(r'^rule "(.*)"', re.MULTILINE)


class LibraryRule(NamedTuple):
    """A library rule as it is listed. Its title is safe to show to players, but its summary gives it away."""

    name: str
    title: str
    summary: str


@cache
def catalogue() -> tuple[LibraryRule, ...]:
    """List the library's rules, the best-loved first."""
    summaries = yaml.safe_load(read_text(LIBRARY / "catalogue.yaml"))
    return tuple(
        LibraryRule(name, _TITLE.findall(read_text(LIBRARY / f"{name}.mao"))[0], summary)
        for name, summary in summaries.items()
    )


def library_names() -> list[str]:
    """List the names of the library's rules, in alphabetical order."""
    return sorted(path.stem for path in LIBRARY.glob("*.mao"))


def locate(name: str, folder: Path = Path()) -> Path:
    """Find a rule file: in `folder`, in the library by name or title, among the built-in games' or on the shelf."""
    bare = name.strip().casefold().removesuffix(".mao")
    for path in (folder / name, LIBRARY / f"{bare}.mao", DATA / "rules" / f"{bare}.mao"):
        try:
            if path.exists() and not path.is_dir():
                return path
        except (OSError, ValueError):
            break
    if kept := shelf.find(bare, shelf.RULES):
        return kept
    titles = {each.title: each.name for each in catalogue()}
    if titled := next((titles[title] for title in titles if words_of(title) == words_of(bare)), None):
        return LIBRARY / f"{titled}.mao"
    hint = (
        hint_at_a_hidden_suffix(folder / name)
        or did_you_mean(bare, [*titles, *library_names(), *shelf.kept(shelf.RULES)])
        or "'mao games --library' lists the library."
    )
    raise MaoError(f"There is no rule file or library rule called '{excerpt(name)}'. {hint}")


def summary_of(name: str) -> str:
    """Return the first sentence of the comment that a rule file starts with, or "" if it can't be read."""
    with suppress(MaoError):
        comment = takewhile(lambda line: line.startswith("#"), read_text(locate(name)).splitlines())
        return " ".join(line.lstrip("# ") for line in comment).partition(". ")[0].removesuffix(".")
    return ""


def read_rules(name: str, game: Game) -> list[str]:
    """Read and check a rule file, and return the text of each of its rules."""
    if name.lower().endswith((".yaml", ".yml")):
        raise MaoError(
            f"{excerpt(name)} is no rule file. Check a game with 'mao games', and scenes with 'mao test'."
        )
    return separate_rules(read_text(locate(name)), name, game)


@contextmanager
def errors_without_spoilers() -> Iterator[None]:
    """Reword rule errors to give line numbers without quoting the rules, for people about to play by them."""
    try:
        yield
    except RuleError as error:
        lines = [*dict.fromkeys(str(each.line) for each in (error, *error.others))]
        place = f"{error.source}, {'lines' if lines[1:] else 'line'} {listed(lines, 'and')}"
        if not error.quotes_the_rule:
            raise MaoError(f"{place}: {error.problem} {error.fix}") from None
        raise MaoError(
            f"{place}: This may be meant as a rule, but the referee can't be sure what it says. "
            "'mao check FILE' says why, and shows the rules. If it is no rule, start the line with '# Note:'."
        ) from None
