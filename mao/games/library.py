"""Finds rule files: beside the file that names them, among those that ship with Mao, or on the shelf."""

import re
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from mao.core.text import brief
from mao.errors import MaoError
from mao.games import shelf
from mao.games.game import MOST_ADDED_RULES, Game, RuleFile
from mao.games.text_files import DATA, read_text
from mao.games.yaml_reader import YamlValue
from rules_dsl import read_back
from rules_dsl.errors import did_you_mean
from rules_dsl.tree import Choose, Declare, Fact, OwnList, Rule, walk
from rules_dsl.words import CHOICES

LIBRARY = DATA / "library"


def library_names() -> list[str]:
    return sorted(path.stem for path in LIBRARY.glob("*.mao"))


def locate(name: str, folder: Path = Path()) -> Path:
    """A file, or else a library rule, a built-in game's file or kept rules, by name."""
    bare = name.strip().casefold().removesuffix(".mao")
    for path in (folder / name, LIBRARY / f"{bare}.mao", DATA / "rules" / f"{bare}.mao"):
        try:
            if path.exists() and not path.is_dir():
                return path
        except (OSError, ValueError):
            break
    if kept := shelf.find(bare, shelf.RULES):
        return kept
    hint = (
        did_you_mean(bare, [*library_names(), *shelf.kept(shelf.RULES)])
        or "'mao games --library' lists the library."
    )
    raise MaoError(f"There is no rule file or library rule called '{brief(name)}'. {hint}")


def summary_of(name: str) -> str:
    """The first sentence of the comment that a rule file starts with. A fault in it is told when it is used."""
    with suppress(MaoError):
        comment = takewhile(lambda line: line.startswith("#"), read_text(locate(name)).splitlines())
        return " ".join(line.lstrip("# ") for line in comment).partition(". ")[0].removesuffix(".")
    return ""


def find_rule_file(entry: YamlValue, folder: Path) -> Path:
    name = entry.text()
    try:
        return locate(name, folder)
    except MaoError as error:
        raise entry.error(str(error)) from None


def read_rules(name: str, game: Game) -> list[str]:
    """The text of each rule in a file, checked."""
    if name.lower().endswith((".yaml", ".yml")):
        raise MaoError(
            f"{brief(name)} is no rule file. Check a game with 'mao games', and scenes with 'mao test'."
        )
    return separate_rules(read_text(locate(name)), name, game)


def separate_rules(text: str, source: str, game: Game) -> list[str]:
    """A text's rules one by one, so that each gets its own number. Rules that share anything stay together."""
    # A glance is enough to turn most such files down, and much quicker than reading them.
    untitled, *titled = re.split(r"(?im)^[ \t]*rule\b", text)
    _check_count(len(titled) + len(re.findall(r"(?im)^[ \t]*when\b", untitled)), source)
    rules = game.rules_of(RuleFile(source, text))
    named = [rule for rule in rules if rule.name is not None]
    loose = [Rule(None, (sentence,)) for rule in rules if rule.name is None for sentence in rule.sentences]
    _check_count(len(loose) + len(named), source)
    if any(isinstance(node, Declare | OwnList) for node in walk(rules)) or any(
        map(_needs_anothers_choice, (*loose, *named))
    ):
        return [text]
    return [read_back([rule]) for rule in (*loose, *named)]


def _check_count(rules: int, source: str) -> None:
    if rules > MOST_ADDED_RULES:
        raise MaoError(f"{source} has too many rules. The limit is {MOST_ADDED_RULES}.")


def _needs_anothers_choice(rule: Rule) -> bool:
    named = [node.thing for node in walk(rule) if isinstance(node, Choose)]
    return any(
        isinstance(node, Fact) and node.name in CHOICES and node.name.type not in named for node in walk(rule)
    )
