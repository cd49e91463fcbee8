"""Finds rule files: beside the file that names them, among those that ship with Mao, or on the shelf."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile
from pathlib import Path

from mao.core.text import brief
from mao.errors import MaoError
from mao.games import shelf
from mao.games.game import MOST_ADDED_RULES, Game, RuleFile
from mao.games.text_files import DATA, hint_at_a_hidden_suffix, read_text
from mao.games.yaml_reader import YamlValue
from rules_dsl import RuleError, read_back
from rules_dsl.errors import did_you_mean, listed
from rules_dsl.tree import Choose, Declare, Fact, Node, Only, OwnList, Permit, Rule, State, Title, walk
from rules_dsl.words import CHOICES

LIBRARY = DATA / "library"
# A list mark, or a capital or a "when" that a wrapped line wouldn't have; and then some words.
_STARTS_A_RULE = re.compile(r"(\s*([-*•]|#?\d+[.)]?)\s|[A-Z]|when |if )\s*\S+\s+\S")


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
        hint_at_a_hidden_suffix(folder / name)
        or did_you_mean(bare, [*library_names(), *shelf.kept(shelf.RULES)])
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


@contextmanager
def unspoiled() -> Iterator[None]:
    """Report bad lines by their numbers alone, to people who are about to play by those rules."""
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


def separate_rules(text: str, source: str, game: Game) -> list[str]:
    """A text's rules one by one, so that each gets its own number. Rules that share anything stay together."""
    _check_count(_fewest_rules_in(text), source)
    rules = game.rules_of(RuleFile(source, text))
    named = [rule for rule in rules if rule.name is not None]
    loose = [Rule(None, (sentence,)) for rule in rules if rule.name is None for sentence in rule.sentences]
    _check_count(len(loose) + len(named), source)
    if any(map(_is_shared, walk(rules))) or any(map(_needs_anothers_choice, (*loose, *named))):
        return [text]
    return [read_back([rule]) for rule in (*loose, *named)]


def _fewest_rules_in(text: str) -> int:
    """Count the lines that surely start a rule. That turns most long files down, much sooner than reading them."""
    untitled, *titled = re.split(r"(?im)^[ \t]*rule[ \t]*[\"“]", text)
    lines = untitled.splitlines()
    if any(line.rstrip().endswith(":") for line in lines[1:]):
        return len(titled) + sum(line.lstrip().casefold().startswith("when ") for line in lines)
    return len(titled) + sum(bool(_STARTS_A_RULE.match(line)) for line in lines[1:])


def _check_count(rules: int, source: str) -> None:
    if rules > MOST_ADDED_RULES:
        raise MaoError(f"{source} has too many rules. The limit is {MOST_ADDED_RULES}.")


def _is_shared(node: Node) -> bool:
    """Tell whether a sentence bears on the others of its file: it defines a name, or replaces matching."""
    if isinstance(node, Permit | Only):
        return node.instead_of_matching
    return isinstance(node, Declare | OwnList | State | Title)


def _needs_anothers_choice(rule: Rule) -> bool:
    named = [node.thing for node in walk(rule) if isinstance(node, Choose)]
    return any(
        isinstance(node, Fact) and node.name in CHOICES and node.name.type not in named for node in walk(rule)
    )
