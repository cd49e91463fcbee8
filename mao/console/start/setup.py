"""A new match: who plays, which game, and with what bots."""

import re
import secrets

from mao.bots import KINDS
from mao.console import style
from mao.console.canvas import Canvas
from mao.console.field import Field
from mao.console.start.form import Form, Row
from mao.console.start.settings import SettingsScreen
from mao.core.names import checked_names
from mao.core.settings import MOST_PLAYERS
from mao.core.text import counted, wrapped
from mao.errors import MaoError
from mao.evening.prompts import Flow
from mao.evening.seating import bots_to_suit, seat_bots
from mao.games import built_in_games
from mao.games.loading import Menu
from mao.saves.home import Preferences
from mao.saves.records import Setup

_KINDS = {"mixed": "Good to learn at: the first is a master, and any others slip"} | KINDS
_NAMES, _GAME, _BOTS, _KIND, _SETTINGS = range(5)
_COLUMN = 16


class SetupScreen(Form):
    """The answer is a `Setup`, or None."""

    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.games = built_in_games()
        if preferences.game not in self.games:
            preferences.game = Preferences.game
        if preferences.kind not in _KINDS:
            preferences.kind = Preferences.kind
        self.names = self.field = Field(preferences.names, limit=200)
        self.message = ""
        self._read_game()

    @property
    def humans(self) -> list[str]:
        """Names are parted by "and", and by commas or, if there are none, by spaces."""
        text = self.names.text
        names = re.split(rf"(?i)(?<=\s)(?:and|&)(?=\s)|{',' if ',' in text else ' '}", text)
        return [name.strip() for name in names if name.strip()]

    @property
    def bots(self) -> int:
        chosen = self.preferences.bots
        return chosen if 0 <= chosen < MOST_PLAYERS else bots_to_suit(len(self.humans))

    def rows(self) -> list[Row]:
        game, kind = self.menu.layers[-1], self.preferences.kind
        changes = counted(len(self.changed), "change") if self.changed else "as the game has them"
        return [
            Row("Players", "", "Your name, or everyone's in seating order: Ann, Bo, Cy"),
            Row("Game", game.title, game.about),
            Row("Bots", str(self.bots), "They fill empty seats"),
            Row("Kind of bot", kind, _KINDS[kind]),
            Row("Settings", changes, "House rules, the clock, mystery rules, the bell"),
        ]

    def key(self, key: str) -> None:
        self.message = ""
        if key == "escape":
            self.finish()
        elif key == "enter" and self.place == _SETTINGS:
            self.change(1)
        elif key == "enter":
            self._start()
        elif not (self.place == _NAMES and self.names.key(key)):
            super().key(key)

    def change(self, step: int) -> None:
        preferences, kinds = self.preferences, list(_KINDS)
        if self.place == _GAME:
            preferences.game = self.games[(self.games.index(preferences.game) + step) % len(self.games)]
            self._read_game()
        elif self.place == _BOTS:
            preferences.bots = (self.bots + step) % MOST_PLAYERS
        elif self.place == _KIND:
            preferences.kind = kinds[(kinds.index(preferences.kind) + step) % len(kinds)]
        elif self.place == _SETTINGS:
            self.open(self._settings())

    def draw(self, canvas: Canvas) -> None:
        enter = "open settings" if self.place == _SETTINGS else "deal"
        canvas.frame("New match", f"[Enter] {enter}   [↑↓] move   [←→] change   [Esc] back")
        for place, row in enumerate(self.rows()):
            y = 3 + 3 * place
            self.draw_row(canvas, y, place, row, _COLUMN + 2)
            for below, line in enumerate(wrapped(row.about, canvas.width - _COLUMN - 3)[:2], y + 1):
                canvas.write(_COLUMN + 2, below, line, style.DIM)
        self.names.draw(canvas, _COLUMN + 2, 3, canvas.width - _COLUMN - 4, "type your name")
        if self.place != _NAMES:
            canvas.cursor = None
        for y, line in enumerate(wrapped(self.message, canvas.width - 6)[:3], 18):
            canvas.write(4, y, line, style.WARNING)

    def _read_game(self) -> None:
        self.menu = Menu.read(self.preferences.game)
        self.changed = self.preferences.settings.setdefault(self.preferences.game, {})
        try:
            self.menu.choices(self.changed)
        except MaoError:
            self.changed.clear()

    def _settings(self) -> Flow[None]:
        yield SettingsScreen(self.menu, self.changed, self.preferences)
        self.place = _GAME

    def _start(self) -> None:
        try:
            names, bots = seat_bots(self.humans, self.bots, self.preferences.kind)
            game = self.menu.game(self.changed)
            game.check_seats(len(checked_names(names)))
        except MaoError as error:
            self.message = str(error)
            return
        self.preferences.names = self.names.text
        self.preferences.store()
        self.finish(Setup(game, names, bots, secrets.randbits(48)))
