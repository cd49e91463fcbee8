"""The preferences that Mao remembers from one run to the next."""

import json
import os
from contextlib import suppress
from dataclasses import asdict, dataclass, field

from mao.core.home import home
from secret_rules import DEFAULT_GAME

THEMES = ("dark", "light")


def _for_this_run() -> dict[str, object]:
    """Read the overrides that the display flags have left in the environment."""
    switches = ("four_colour", "ascii", "words", "timer")
    asked: dict[str, object] = {
        key: text == "true" for key in switches if (text := os.environ.get(f"MAO_{key.upper()}"))
    }
    return asked | ({"theme": theme} if (theme := os.environ.get("MAO_THEME")) in THEMES else {})


@dataclass
class Preferences:
    """The last match's setup and the display choices, stored in `preferences.json`."""

    game: str = DEFAULT_GAME
    names: str = ""
    # -1 fills the table to suit the number of names.
    bots: int = -1
    kind: str = "mixed"
    # The named bots that sit down first.
    company: list[str] = field(default_factory=list)
    # By game, the settings that were changed.
    settings: dict[str, dict[str, str]] = field(default_factory=dict)
    # The name of the way in which the last match was played.
    way: str = ""
    bell: bool = True
    motion: bool = True
    timer: bool = False
    theme: str = THEMES[0]
    four_colour: bool = False
    ascii: bool = False
    # Plain mode names cards in words.
    words: bool = False

    def __post_init__(self) -> None:
        # What is to be stored for each choice that has been overridden.
        self._underneath: dict[str, object] = {}

    @classmethod
    def load(cls) -> "Preferences":
        """Read the preferences, and apply this run's flags. Whatever can't be read is left at its default."""
        preferences = cls()
        with suppress(OSError, ValueError, AttributeError, RecursionError):
            for key, value in json.loads((home() / "preferences.json").read_text(encoding="utf-8")).items():
                if key == "phones" and value:
                    key, value = "way", "phones"  # as it was stored before there were other ways
                if key == "settings":
                    value = {game: {k: str(v) for k, v in changed.items()} for game, changed in value.items()}
                if isinstance(value, list):
                    value = list(map(str, value))
                if key in asdict(preferences) and type(value) is type(getattr(preferences, key)):
                    setattr(preferences, key, value)
        if preferences.theme not in THEMES:
            preferences.theme = cls.theme
        for key, value in _for_this_run().items():
            preferences._underneath[key] = getattr(preferences, key)
            setattr(preferences, key, value)
        return preferences

    def choose(self, key: str, value: object) -> None:
        """Set a preference and store it, even one that a flag had overridden for this run."""
        self._underneath.pop(key, None)
        setattr(self, key, value)
        self.store()

    def store(self) -> None:
        """Write the preferences, without this run's overrides. A failure is ignored."""
        with suppress(OSError):
            home().mkdir(parents=True, exist_ok=True)
            text = json.dumps(asdict(self) | self._underneath, indent=2)
            (home() / "preferences.json").write_text(text, encoding="utf-8")
