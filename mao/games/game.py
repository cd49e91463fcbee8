"""A game with every choice made."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from mao.core.settings import FEWEST_PLAYERS, MOST_PLAYERS, SETTINGS, Settings, read_settings
from mao.errors import MaoError
from mao.games.roles import Cast, Lots, draw_lots, known_cast, recast
from rules_dsl import parse, read_back
from rules_dsl.parser import declared_names
from rules_dsl.tree import Rule

MOST_ADDED_RULES = 500


class RuleFile(NamedTuple):
    """Rules that share their memory: a file of the game's, or one rule added to a match."""

    source: str
    text: str
    secret: bool = True
    # Added rules count from 1. The game's own are all 0.
    number: int = 0
    author: int | None = None


@dataclass(frozen=True)
class Game:
    """A game that is ready to play: its settings and options are chosen, and its rule files are loaded."""

    name: str
    title: str
    # Settings and options, as they would be typed. Those left out are at their defaults.
    choices: Mapping[str, str]
    files: tuple[RuleFile, ...]
    # Where the seed picks who fills the roles: what it picks from, and by source, the files as they were written.
    # Until it has picked, `files` lacks every sentence that depends on it.
    lots: Lots = field(default_factory=dict)
    templates: Mapping[str, str] = field(default_factory=dict)
    lots_are_drawn: bool = False

    @cached_property
    def settings(self) -> Settings:
        return read_settings(self.choices)

    @cached_property
    def kinds(self) -> tuple[str, ...]:
        """The kinds of card that the game's files declare, and that any rule may use."""
        return tuple(kind for file in self.files for kind in _kinds_of(file.text))

    def rules_of(self, file: RuleFile) -> tuple[Rule, ...]:
        """Parse one rule file, with the game's kinds of card in scope."""
        return rules_in(file.text, file.source, self.kinds)

    def parse(self, text: str) -> tuple[Rule, ...]:
        """Parse a text that is in no file, with the game's kinds of card in scope."""
        return rules_in(text, "", self.kinds)

    def rule_names(self, files: Iterable[RuleFile]) -> list[str]:
        """List the titles of the rules in these files, once each."""
        return [*dict.fromkeys(rule.name for file in files for rule in self.rules_of(file) if rule.name)]

    def with_cast(self, cast: Cast) -> "Game":
        """Return the game with its roles given to the cast's ranks, suits and phrases."""

        def recast_file(file: RuleFile) -> RuleFile:
            written = self.rules_of(file._replace(text=self.templates[file.source]))
            return file._replace(text=read_back(recast(written, cast)))

        return replace(
            self, files=tuple(recast_file(it) if it.source in self.templates else it for it in self.files)
        )

    def for_seed(self, seed: int) -> "Game":
        """Return the game with the seed's picks for any roles that are left to chance."""
        return replace(self.with_cast(draw_lots(self.lots, seed)), lots_are_drawn=True) if self.lots else self

    def drawn_rules(self) -> list[Rule]:
        """List the rules that depend on what the seed picked for the roles."""
        fixed = self.with_cast(known_cast(self.lots))
        same = [rule for file in fixed.files for rule in fixed.rules_of(file)]
        return [rule for file in self.files for rule in self.rules_of(file) if rule not in same]

    def plain_text(self, text: str) -> str:
        """Rewrite rules in the plain form, which no later release can read differently. Raises `RuleError`."""
        return read_back(self.parse(text))

    def self_contained(self) -> "Game":
        """Return the game with every default spelled out and its rules in the plain form.

        Saved like that, it plays the same when a later release changes a default or reads English differently.
        """
        defaults = {key: setting.default for key, setting in SETTINGS.items()}
        files = tuple(file._replace(text=read_back(self.rules_of(file))) for file in self.files)
        return replace(self, choices={**defaults, **self.choices}, files=files)

    def check_seats(self, players: int) -> None:
        """Raise `MaoError` unless the game has the seats and the cards for so many players."""
        settings = self.settings
        if not FEWEST_PLAYERS <= players <= settings.most_players:
            could_be_seated = FEWEST_PLAYERS <= players <= MOST_PLAYERS
            hint = f" A match with decks={settings.decks + 1} seats more." if could_be_seated else ""
            raise MaoError(
                f"{self.title} is for {FEWEST_PLAYERS} to {settings.most_players} players, not {players}.{hint}"
            )
        if players * settings.hand_size >= len(settings.deck()):
            raise MaoError(
                f"Too many players for the deck: {players} hands of {settings.hand_size} and an opening card need "
                f"more than its {len(settings.deck())} cards. Lower hand_size or raise decks."
            )


@lru_cache(maxsize=4 * MOST_ADDED_RULES)
def _kinds_of(text: str) -> tuple[str, ...]:
    return declared_names(text.splitlines()).kinds


@lru_cache(maxsize=4 * MOST_ADDED_RULES)
def rules_in(text: str, source: str, kinds: tuple[str, ...]) -> tuple[Rule, ...]:
    """Parse a rule file's text, given the kinds of card that the game declares. Raises `RuleError`."""
    own = _kinds_of(text)
    return parse(text, source=source, kinds=[kind for kind in kinds if kind not in own])
