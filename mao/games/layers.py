"""Reads one game file, and the files that it extends."""

from pathlib import Path
from typing import NamedTuple

from mao.core.settings import SETTINGS, pick
from mao.core.text import excerpt, sanitised
from mao.errors import MaoError
from mao.games import shelf
from mao.games.text_files import DATA, read_text
from mao.games.yaml_reader import YamlValue, key_of, read_yaml
from rules_dsl.errors import did_you_mean

LONGEST_LINEAGE = 20
_KEYS = (
    "title",
    "about",
    "extends",
    "secret",
    "set",
    "rules",
    "without",
    "roles",
    "cast",
    "options",
    "conflicts",
)


class Bundle(NamedTuple):
    """The rule files and settings that a game file, or one value of an option, adds."""

    rules: list[tuple[YamlValue, Path]]
    settings: list[tuple[YamlValue, YamlValue]]


class Option(NamedTuple):
    """A choice that a game file declares, with the rules and settings that each value adds."""

    about: str
    default: str
    values: dict[str, Bundle]


class Layer(NamedTuple):
    """One game file, parsed, without the files that it extends."""

    path: Path
    title: str
    about: str
    secret: bool | None
    brings: Bundle
    without: list[YamlValue]
    # The words that its rule files have for each role, and what it gives roles to in their place.
    roles: list[tuple[YamlValue, YamlValue]]
    cast: list[tuple[YamlValue, YamlValue]]
    options: dict[str, Option]
    # Each is a list of keys with values. No two of one list may hold together.
    conflicts: list[list[YamlValue]]

    @property
    def name(self) -> str:
        """The name that `--game` takes for this file."""
        return self.path.stem if self.path.parent in (DATA / "games", shelf.folder()) else str(self.path)


def built_in_games() -> list[str]:
    return sorted(path.stem for path in (DATA / "games").glob("*.yaml"))


def lineage(name: str, folder: Path) -> list[Layer]:
    """Read a game's file and all those that it extends, the base game first."""
    path = _find(name, folder)
    return lineage_of(path, read_text(path))


def lineage_of(path: Path, text: str) -> list[Layer]:
    """Read a game file's text, which needn't have been saved, and the files that it extends, the base game first."""
    layer, parent = _read_layer(path, text)
    layers = [layer]
    while parent:
        layer, parent = _read_layer(parent, read_text(parent))
        if any(each.path.resolve() == layer.path.resolve() for each in layers):
            circle = " extends ".join(each.path.name for each in (*layers, layer))
            raise MaoError(f"These games extend each other in a circle: {circle}.")
        layers.append(layer)
        if sum(not each.path.is_relative_to(DATA) for each in layers) > LONGEST_LINEAGE:
            raise MaoError(f"{path} extends too many games in a row. The limit is {LONGEST_LINEAGE}.")
    return layers[::-1]


def _find(name: str, folder: Path, *, parent: bool = False) -> Path:
    """Find a game's file: built in, on the shelf or in `folder`. Only a `parent` may be one of the bases."""
    for place in ("games", "bases")[: 1 + parent]:
        for path in (DATA / place).glob("*.yaml"):
            if path.stem == name.strip().casefold():
                return path
    may_be_a_file, kept = "." in name or "/" in name, shelf.find(name, shelf.GAME)
    if kept and not (may_be_a_file and (folder / name).exists()):
        return kept
    if may_be_a_file:
        return folder / name
    games = [*built_in_games(), *shelf.kept(shelf.GAME)]
    hint = did_you_mean(name, games) or f"The games are {', '.join(games)}; or give a .yaml file."
    if beside := [path.name for path in folder.glob("*.y*ml") if path.stem == name]:
        hint = f"Did you mean '{beside[0]}'?"
    raise MaoError(f"There is no game called '{excerpt(name)}'. {hint}")


def _read_layer(path: Path, text: str) -> tuple[Layer, Path | None]:
    """Parse one game file, and find the file that it extends."""
    documents = read_yaml(text, str(path))
    if len(documents) != 1:
        raise MaoError(f"{path} should hold one game, starting with a line such as 'extends: mau-mau'.")
    for key, _ in documents[0].pairs():
        if key_of(key.text()) in SETTINGS:
            raise key.error(f"'{key.text()}' is a setting. Put it under 'set:'.")
    blank = documents[0]._replace(value="", is_mapping=False)
    keys = dict.fromkeys(_KEYS, blank) | documents[0].keyed(_KEYS, " House rules go under 'set:'.")
    with keys["secret"].locating_errors():
        secret = keys["secret"].value and pick("secret", keys["secret"].text(), ("yes", "no"))
    layer = Layer(
        path,
        sanitised(keys["title"].text()) or sanitised(path.stem),
        sanitised(keys["about"].text()),
        secret == "yes" if secret else None,
        _bundle(keys, path.parent),
        keys["without"].items(),
        keys["roles"].pairs(),
        keys["cast"].pairs(),
        {key_of(key.text()): _option(value, path.parent) for key, value in keys["options"].pairs()},
        [conflict.items() for conflict in keys["conflicts"].items()],
    )
    if path == DATA / "bases" / "base.yaml":
        return layer, None
    with keys["extends"].locating_errors():
        return layer, _find(keys["extends"].text() or "base", path.parent, parent=True)


def _bundle(keys: dict[str, YamlValue], folder: Path) -> Bundle:
    rules = [(entry, folder) for entry in keys["rules"].items()] if "rules" in keys else []
    return Bundle(rules, keys["set"].pairs() if "set" in keys else [])


def _option(entry: YamlValue, folder: Path) -> Option:
    keys = entry.keyed(("about", "default", "values"))
    if "values" not in keys or not keys["values"].pairs():
        raise entry.error("An option needs 'values', with what each one brings.")
    values = {
        sanitised(name.text()).casefold(): _bundle(brings.keyed(("rules", "set")), folder)
        for name, brings in keys["values"].pairs()
    }
    default = keys["default"].text().casefold() if "default" in keys else next(iter(values))
    if default not in values:
        raise keys["default"].error(f"The default must be one of the values. {did_you_mean(default, values)}")
    return Option(sanitised(keys["about"].text()) if "about" in keys else "", default, values)
