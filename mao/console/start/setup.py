"""A new match: who plays, which game, and with what bots."""

import re
import secrets
from contextlib import suppress

from mao.bots import KINDS
from mao.bots.characters import Expression, characters
from mao.console import style
from mao.console.canvas import Canvas
from mao.console.field import Field
from mao.console.form import Form, Row, TickList, spread, stepped
from mao.console.screen import ScreenFlow
from mao.console.start.settings import SettingsScreen
from mao.core.columns import wrapped
from mao.core.names import checked_names
from mao.core.settings import MOST_PLAYERS, read_settings
from mao.core.text import counted
from mao.errors import MaoError
from mao.evening.seating import bots_to_suit, free_names, seat_bots
from mao.games import built_in_games, shelf
from mao.games.library import errors_without_spoilers, read_rules, summary_of
from mao.games.loading import GameSpec
from mao.saves.preferences import Preferences
from mao.saves.records import Setup

_KINDS = {"mixed": "Good to learn at: some know every rule, and the others slip"} | KINDS
_HANDS = {
    "hidden": ("hidden", "You each look at your own hand, while the others look away"),
    "face-up": ("face up", "Every hand lies on the table, so nobody looks away. No rule is shown"),
    "phones": ("on phones", "Each player holds their cards on their own phone, on this Wi-Fi"),
}
_NAMES, _GAME = 0, 1
_TOP, _COLUMN = 3, 20


class SetupScreen(Form):
    """The form for a new match. Its answer is a `Setup` and the rules to add to it, or None."""

    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.games = [*built_in_games(), *_kept_games()]
        self.kept_rules, self.rules = list(shelf.kept(shelf.RULES)), list[str]()
        if preferences.game not in self.games:
            preferences.game = Preferences.game
        if preferences.kind not in _KINDS:
            preferences.kind = Preferences.kind
        self.names = self.field = Field(preferences.names, limit=200)
        self.message = ""
        self._read_game()

    @property
    def humans(self) -> list[str]:
        """The names typed, split at "and", and at commas or, if there are none, at spaces."""
        text = self.names.text
        names = re.split(rf"(?i)(?<=\s)(?:and|&)(?=\s)|{',' if ',' in text else ' '}", text)
        return [name.strip() for name in names if name.strip()]

    @property
    def bots(self) -> list[str]:
        """The names of the bots that will be seated."""
        wanted = self.preferences.bots
        if wanted not in self._numbers_of_bots:
            wanted = bots_to_suit(len(self.humans), self.settings)
        return free_names(self.humans, self.preferences.company)[:wanted]

    def rows(self) -> list[Row]:
        game, kind, bots = self.spec.layers[-1], self.preferences.kind, self.bots
        changed = self.changed.keys() - {"hands"}
        changes = counted(len(changed), "change") if changed else "as the game has them"
        why_bots = (
            "A masquerade needs four seats or more" if self.settings.masquerade else "They fill empty seats"
        )
        rules = ", ".join(self.rules) or f"none chosen ({len(self.kept_rules)} on the shelf)"
        kept = Row(
            "Kept rules", rules, "Play again with rules that you kept at a reveal", opens=self._kept_rules
        )
        return [
            Row("Players", "", "Your name, or everyone's in seating order: Ann, Bo, Cy"),
            Row("Game", game.title, game.about, self._change_game),
            Row("Cards", *_HANDS[self._hands_mode], self._change_hands),
            Row("Bots", str(len(bots)), why_bots, self._change_bots),
            Row(
                "Company",
                ", ".join(bots) or "no bots",
                "Each has its own way of playing",
                opens=self._choose_bots,
            ),
            *([Row("Kind of bot", kind, _KINDS[kind], self._change_kind)] if bots else []),
            *([kept] if self.kept_rules else []),
            Row("Settings", changes, "House rules, the clock, mystery rules", opens=self._settings),
        ]

    def key(self, key: str) -> None:
        self.message = ""
        if key == "escape":
            self.finish()
        elif key == "enter" and self.row.opens:
            self.change(1)
        elif key == "enter":
            self._start()
        elif not (self.place == _NAMES and self.names.key(key)):
            super().key(key)

    def paste(self, text: str) -> None:
        self.place = _NAMES
        super().paste(text)

    def draw(self, canvas: Canvas) -> None:
        keys = "[Enter] open   [↑↓] move" if self.row.opens else "[Enter] deal   [↑↓] move   [←→] change"
        canvas.frame("New match", f"{keys}   [Esc] back")
        foot = canvas.height - 6
        self.draw_rows(canvas, spread(len(self.rows()), _TOP, foot), _COLUMN)
        self.names.draw(canvas, _COLUMN, _TOP, canvas.width - _COLUMN - 2, "type your name")
        if self.place != _NAMES:
            canvas.cursor = None
        canvas.rule(foot)
        for y, line in enumerate(wrapped(self.message or self.row.about, canvas.width - 6)[:3], foot + 1):
            canvas.write(4, y, line, style.WARNING if self.message else "")

    @property
    def _hands_mode(self) -> str:
        """How cards are held: hidden, face up or on phones."""
        return "phones" if self.preferences.phones else self.settings.hands

    @property
    def _numbers_of_bots(self) -> range:
        fewest = bots_to_suit(len(self.humans), self.settings) if self.settings.masquerade else 0
        return range(fewest, MOST_PLAYERS)

    def _change_game(self, step: int) -> None:
        self.preferences.game = stepped(self.games, self.preferences.game, step)
        self._read_game()

    def _change_hands(self, step: int) -> None:
        holding = stepped(list(_HANDS), self._hands_mode, step)
        self.preferences.phones = holding == "phones"
        hands = "hidden" if self.preferences.phones else holding
        self.changed.pop("hands", None)
        if hands != read_settings(self.spec.choices(self.changed)).hands:
            self.changed["hands"] = hands
        self._read_game()

    def _change_bots(self, step: int) -> None:
        self.preferences.bots = stepped(self._numbers_of_bots, len(self.bots), step)

    def _change_kind(self, step: int) -> None:
        self.preferences.kind = stepped(list(_KINDS), self.preferences.kind, step)

    def _read_game(self) -> None:
        self.spec = GameSpec.read(self.preferences.game)
        self.changed = self.preferences.settings.setdefault(self.preferences.game, {})
        try:
            self.spec.choices(self.changed)
        except MaoError:
            self.changed.clear()
        self.settings = read_settings(self.spec.choices(self.changed))

    def _choose_bots(self) -> ScreenFlow[None]:
        """Let the players pick which named bots join them."""
        free = [characters()[name] for name in free_names(self.humans) if name in characters()]
        labels = {bot.name: f"{bot.faces[Expression.CALM]} {bot.name:<9}{bot.about}" for bot in free}
        seated = [name for name in self.bots if name in labels]
        ticked = seated.copy()
        yield TickList("Company", "Who will join you?", labels, ticked)
        if ticked != seated:
            self.preferences.company, self.preferences.bots = ticked, len(ticked)
        self.place = _GAME

    def _kept_rules(self) -> ScreenFlow[None]:
        labels = {name: f"{name:<20}{summary_of(name)}" for name in self.kept_rules}
        yield TickList(
            "Kept rules", "They will be in force, in secret, from the first hand.", labels, self.rules
        )
        self.place = _GAME

    def _settings(self) -> ScreenFlow[None]:
        yield SettingsScreen(self.spec, self.changed)
        self._read_game()
        self.place = _GAME

    def _start(self) -> None:
        try:
            names, bots = seat_bots(self.humans, self.bots, self.preferences.kind)
            with errors_without_spoilers():
                game = self.spec.game(self.changed)
                rules = [text for name in self.rules for text in read_rules(name, game)]
            game.check_seats(len(checked_names(names)))
        except MaoError as error:
            self.message = str(error)
            return
        self.preferences.names = self.names.text
        self.preferences.store()
        self.finish((Setup(game, names, bots, secrets.randbits(48)), rules))


def _kept_games() -> list[str]:
    """List the saved games of the players' own that can be read. The dealer's screens explain the others."""
    names = []
    for name in shelf.kept(shelf.GAME):
        with suppress(MaoError):
            GameSpec.read(name).choices({})
            names.append(name)
    return names
