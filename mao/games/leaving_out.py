"""A game file's `without`: leaves out rule files of the game that it extends, or single rules by name."""

from contextlib import suppress
from pathlib import Path

from mao.core.speech import words_of
from mao.core.text import excerpt
from mao.errors import MaoError
from mao.games.game import Game, RuleFile
from mao.games.library import locate
from mao.games.roles import Cast, retitled
from mao.games.yaml_reader import YamlValue
from rules_dsl import read_back
from rules_dsl import tree as t
from rules_dsl.errors import did_you_mean, listed

# Each file goes by its resolved path, or else by the place where its text is written out.
Files = dict[Path | str, RuleFile]


def leave_out(entries: list[YamlValue], folder: Path, files: Files, cast: Cast, extended: str) -> Files:
    """Return `files` without the files and rules that a `without` list names.

    `cast` and `extended` are the cast and the name of the game that `files` come from.
    """
    game = Game("", "", {}, tuple(files.values()))
    left, names = dict(files), set[str]()
    for entry in entries:
        if (path := _file_called(entry.text(), folder)) in files:
            left.pop(path, None)
        elif called := {name for name in game.rule_names(game.files) if is_called(name, entry.text(), cast)}:
            names |= called
        else:
            raise entry.error(
                f"The game being extended has no '{excerpt(entry.text())}'. {_hint(entry, game, extended)}"
            )
    return {key: _without(file, names, game) for key, file in left.items()} if names else left


def is_called(name: str, typed: str, cast: Cast) -> bool:
    """Whether a typed name means this rule, by its title as written or as it reads under the cast."""
    return words_of(typed) in (words_of(name), words_of(retitled(name, cast)))


def _file_called(name: str, folder: Path) -> Path | str:
    with suppress(MaoError):
        return locate(name, folder).resolve()
    return ""


def _without(file: RuleFile, names: set[str], game: Game) -> RuleFile:
    rules = game.rules_of(file)
    if not (dropped := [rule for rule in rules if rule.name in names]):
        return file
    # The file's other rules may use a counter or a kind of card that a dropped one declares.
    declared = [t.Rule(None, (each,)) for each in t.declarations(dropped)]
    return file._replace(text=read_back([*declared, *(rule for rule in rules if rule.name not in names)]))


def _hint(entry: YamlValue, game: Game, extended: str) -> str:
    """Suggest rules that could be left out. A secret rule's name would give it away, so none is offered."""
    told = game.rule_names(file for file in game.files if not file.secret)
    hints = [did_you_mean(entry.text(), told)]
    if told:
        quoted = listed([f"'{name}'" for name in told], "and")
        hints.append(f"Its open rules are {quoted}." if len(told) > 1 else f"Its open rule is {quoted}.")
    if any(file.secret for file in game.files):
        hints.append(f"To see the names of its secret ones, and spoil them: mao games {extended} --spoil")
    return " ".join(filter(None, hints))
