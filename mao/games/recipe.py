"""A game file that is being put together on screen."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from mao.games import shelf
from mao.games.layers import lineage_of
from mao.games.loading import GameSpec
from mao.games.text_files import read_text
from mao.games.yaml_reader import key_of, read_yaml
from mao.games.yaml_writer import as_yaml

_EDITED = ("title", "extends", "cast", "without", "rules")


@dataclass
class Recipe:
    """The editable contents of a game file: what it extends, recasts, leaves out and adds."""

    extends: str
    title: str = ""
    cast: dict[str, Any] = field(default_factory=dict)
    without: list[str] = field(default_factory=list)
    # Names from the library, and rules written out.
    rules: list[str] = field(default_factory=list)
    # Whatever else the file says, if somebody has edited it.
    others: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def read(cls, path: Path) -> "Recipe":
        """Load a game file for editing. Raises `MaoError` or `RuleError` if it is no game."""
        spec = GameSpec.read(str(path))
        spec.game({})
        layer = spec.layers[-1]
        [document] = read_yaml(read_text(path), str(path))
        keys = {key_of(key.text()): value.plain() for key, value in document.pairs()}
        return cls(
            keys.get("extends") or "base",
            layer.title,
            {key_of(role.text()): filling.plain() for role, filling in layer.cast},
            [entry.text() for entry in layer.without],
            [entry.text() for entry, _ in layer.brings.rules],
            {key: value for key, value in keys.items() if key not in _EDITED},
        )

    def text(self, title: str = "") -> str:
        """Write the game file as YAML."""
        said = {"title": title or self.title, "about": "A Mao of our own.", "extends": self.extends}
        edited = {"cast": self.cast, "without": self.without, "rules": self.rules}
        return as_yaml({key: value for key, value in (said | self.others | edited).items() if value})

    def spec(self, *, added: bool = True) -> GameSpec:
        """Load the game as it would be if it were saved now, with or without its `added` rules."""
        text = (self if added else replace(self, rules=[])).text()
        return GameSpec.of(self.title, lineage_of(shelf.folder() / f".draft{shelf.GAME}", text))
