"""Loads a game and settles its choices: defaults, then what options bring, then whatever is given outright."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from mao.core.settings import MOST_PLAYERS, SETTINGS, as_text, pick, read_setting, read_settings
from mao.core.text import excerpt, sanitised
from mao.errors import MaoError
from mao.games.casting import cast_files, lots_of
from mao.games.game import Game, RuleFile
from mao.games.layers import Layer, Option, lineage
from mao.games.leaving_out import Files, leave_out
from mao.games.library import locate
from mao.games.roles import known_cast
from mao.games.text_files import DATA, read_text
from mao.games.yaml_reader import YamlValue, key_of
from rules_dsl.errors import did_you_mean
from secret_rules import DEFAULT_GAME


class Conflict(MaoError):
    """Two settings that can't hold together."""


class Knob(NamedTuple):
    """A setting or an option as a settings screen shows it: its value now, and the values on offer."""

    key: str
    about: str
    value: str
    values: tuple[str, ...]


class GameSpec(NamedTuple):
    """A game's files and options, from which a `Game` is built once the choices are given."""

    name: str
    layers: list[Layer]
    options: dict[str, Option]
    # Settings that override the game files, and give way to those that are given.
    defaults: Mapping[str, str] = {}

    @classmethod
    def read(cls, name: str, folder: Path = Path()) -> "GameSpec":
        """Load a game by its name or path."""
        return cls.of(name, lineage(name, folder))

    @classmethod
    def of(cls, name: str, layers: list[Layer]) -> "GameSpec":
        """Combine game files that are already parsed, checking that the rule files they name exist."""
        for layer in layers:
            _find_every_file(layer)
        return cls(name, layers, {key: option for layer in layers for key, option in layer.options.items()})

    def choices(self, given: Mapping[str, str]) -> dict[str, str]:
        """Settle the options and settings, with `given` overriding the game files. Raises `MaoError`."""
        outright = [self.written(layer.brings.settings) for layer in self.layers]
        outright.append(dict(self._checked(key, text) for key, text in {**self.defaults, **given}.items()))
        choices = {key: text for level in outright for key, text in level.items()}
        for key, option in self.options.items():
            # What a value brings gives way to anything set outright since its option was declared.
            since = outright[self._declared_at(key) :]
            chosen = option.values[choices.setdefault(key, option.default)]
            for brought, text in self.written(chosen.settings).items():
                if not any(brought in level for level in since):
                    choices[brought] = text
        self._refuse_conflicts(choices)
        return choices | _seats_for_more_decks(outright)

    def game(self, given: Mapping[str, str]) -> Game:
        """Build the game with these settings and options. Raises `MaoError` or `RuleError`."""
        choices = self.choices(given)
        files, with_roles = self._files(choices)
        game = Game(self.name, self.layers[-1].title, choices, tuple(files.values()))
        for file in game.files:
            game.rules_of(file)
        to_cast = [file for key, file in files.items() if key in with_roles]
        return cast_files(game, to_cast, lots_of(self.layers))

    def knobs(self, choices: Mapping[str, str]) -> list[Knob]:
        """List the game's own options, then the settings that every game offers, with their values."""
        settings = read_settings(choices)
        own = [Knob(key, each.about, choices[key], tuple(each.values)) for key, each in self.options.items()]
        return own + [
            Knob(key, each.about, as_text(settings, key), each.offered)
            for key, each in SETTINGS.items()
            if each.offered and key not in self.options
        ]

    def _declared_at(self, key: str) -> int:
        """Return the index of the layer that first declares an option."""
        return next(place for place, layer in enumerate(self.layers) if key in layer.options)

    def _checked(self, typed: str, text: str, *, in_a_file: bool = False) -> tuple[str, str]:
        key, text = key_of(typed), sanitised(text).strip()
        if key in self.options:
            text = pick(key, text, tuple(self.options[key].values))
        elif key not in SETTINGS:
            hint = self._hint(key, in_a_file=in_a_file)
            raise MaoError(f"{self.layers[-1].title} has no setting called '{excerpt(typed)}'. {hint}")
        if key in SETTINGS:
            read_setting(key, text)
        return key, text.casefold()

    def _hint(self, key: str, *, in_a_file: bool) -> str:
        if ":" in key:
            return "Put a space after the colon."
        # A game file with a wrong key in it can't list its own.
        built_in = [layer.path.stem for layer in self.layers if layer.path.parent == DATA / "games"]
        game = [DEFAULT_GAME, *built_in][-1] if in_a_file else self.name
        return did_you_mean(key, [*self.options, *SETTINGS]) or f"'mao games {game}' lists settings."

    def written(self, pairs: list[tuple[YamlValue, YamlValue]]) -> dict[str, str]:
        """Check the pairs under a file's `set:`, and return them normalised."""
        return dict(self._checked_at(key, key.text(), value.text()) for key, value in pairs)

    def _checked_at(self, entry: YamlValue, key: str, value: str) -> tuple[str, str]:
        with entry.locating_errors():
            return self._checked(key, value, in_a_file=True)

    def _refuse_conflicts(self, choices: Mapping[str, str]) -> None:
        for conflict in (each for layer in self.layers for each in layer.conflicts):
            pairs = map(self._conflict_pair, conflict)
            holding = [f"{key}: {value}" for key, value in pairs if choices.get(key) == value]
            if len(holding) > 1:
                raise Conflict(f"'{holding[0]}' and '{holding[1]}' conflict. Change one of them.")

    def _conflict_pair(self, entry: YamlValue) -> tuple[str, str]:
        """Parse one `key=value` of a conflict."""
        key, equals, value = entry.text().partition("=")
        if not equals:
            raise entry.error(
                "A conflict lists settings that exclude each other: [nine=reverse, ten=reverse]"
            )
        return self._checked_at(entry, key, value)

    def _files(self, choices: Mapping[str, str]) -> tuple[Files, Files]:
        """Collect all the rule files, and separately those that there were when the last role was declared."""
        files: Files = {}
        with_roles, secret = files, False
        for place, layer in enumerate(self.layers):
            secret = secret if layer.secret is None else layer.secret
            cast = known_cast(lots_of(self.layers[:place]))
            files = leave_out(layer.without, layer.path.parent, files, cast, self.layers[place - 1].name)
            chosen = [
                self.options[key].values[choices[key]]
                for key in layer.options
                if self._declared_at(key) == place
            ]
            for entry, folder in (each for bundle in (layer.brings, *chosen) for each in bundle.rules):
                key, file = _rule_file(entry, folder, secret)
                if files.setdefault(key, file).text != file.text and isinstance(key, str):
                    raise entry.error("Two rules are written out on this line. Start each with '- |'.")
            with_roles = files if layer.roles else with_roles
        return files, with_roles


def _seats_for_more_decks(levels: Sequence[Mapping[str, str]]) -> dict[str, str]:
    """Raise a game's limit on players in step with any decks that have been added since it was set."""
    decks = decks_then = 1
    most = MOST_PLAYERS
    for level in levels:
        decks = int(level.get("decks", decks))
        if "most_players" in level:
            most, decks_then = int(level["most_players"]), decks
    is_raised = most < MOST_PLAYERS and decks > decks_then
    return {"most_players": str(min(most * decks // decks_then, MOST_PLAYERS))} if is_raised else {}


def _rule_file(entry: YamlValue, folder: Path, secret: bool) -> tuple[Path | str, RuleFile]:
    """Load the rule file that an entry names, with its key. An entry of several lines is the rules themselves."""
    if "\n" in entry.text():
        source = f"{entry.source}, the rule at line {entry.line}"
        return source, RuleFile(source, entry.text(), secret)
    with entry.locating_errors():
        path = locate(entry.text(), folder)
    source = str(path.relative_to(DATA) if path.is_relative_to(DATA) else path)
    return path.resolve(), RuleFile(source, read_text(path), secret)


def _find_every_file(layer: Layer) -> None:
    """Check that every option's rule files exist, so that a missing one is reported before it is chosen."""
    for option in () if layer.path.is_relative_to(DATA) else layer.options.values():
        for entry, folder in (rule for value in option.values.values() for rule in value.rules):
            _rule_file(entry, folder, secret=True)


def load_game(name: str = DEFAULT_GAME, settings: Mapping[str, str | int] | None = None) -> Game:
    """Load a built-in game or a YAML file.

    A setting's value is text, a number or a boolean. Raises `MaoError` or `RuleError`.
    """
    return GameSpec.read(name).game({str(key): str(value) for key, value in (settings or {}).items()})
