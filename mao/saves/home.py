"""The choices that Mao remembers."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field

from mao.core.home import home
from secret_rules import DEFAULT_GAME


@dataclass
class Preferences:
    game: str = DEFAULT_GAME
    names: str = ""
    # -1 fills the table to suit the number of names.
    bots: int = -1
    kind: str = "mixed"
    # The named bots that sit down first, and the kept rules to play with.
    company: list[str] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)
    # By game, the settings that were changed.
    settings: dict[str, dict[str, str]] = field(default_factory=dict)
    bell: bool = True
    motion: bool = True

    @classmethod
    def load(cls) -> "Preferences":
        """They are only a convenience, so whatever can't be read is left at its default."""
        preferences = cls()
        with suppress(OSError, ValueError, AttributeError, RecursionError):
            for key, value in json.loads((home() / "preferences.json").read_text(encoding="utf-8")).items():
                if key == "settings":
                    value = {game: {k: str(v) for k, v in changed.items()} for game, changed in value.items()}
                if isinstance(value, list):
                    value = list(map(str, value))
                if key in vars(preferences) and type(value) is type(getattr(preferences, key)):
                    setattr(preferences, key, value)
        return preferences

    def store(self) -> None:
        with suppress(OSError):
            home().mkdir(parents=True, exist_ok=True)
            (home() / "preferences.json").write_text(json.dumps(asdict(self), indent=2), encoding="utf-8")
