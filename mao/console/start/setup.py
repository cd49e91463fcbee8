"""A new match: who plays, which game, and with what bots."""

import secrets
from contextlib import suppress
from datetime import datetime, timedelta

from mao.bots import KINDS
from mao.bots.characters import Expression, characters
from mao.console import style
from mao.console.canvas import Canvas
from mao.console.field import Field
from mao.console.form import Form, Row, TickList, spread, stepped
from mao.console.screen import ScreenFlow
from mao.console.start.settings import SettingsScreen
from mao.console.start.ways import Way
from mao.core.columns import wrapped
from mao.core.names import checked_names
from mao.core.settings import MOST_PLAYERS, read_settings
from mao.core.text import counted
from mao.errors import MaoError
from mao.evening.alone import for_one
from mao.evening.seating import bots_to_suit, free_names, names_in, seat_bots
from mao.games import built_in_games, shelf
from mao.games.library import errors_without_spoilers, read_rules, summary_of
from mao.games.loading import GameSpec
from mao.saves.preferences import Preferences
from mao.saves.records import Setup

_KINDS = {"mixed": "Good to learn at: some know every rule, and the others slip"} | KINDS
_TALKING = {
    "aloud": "Say things out loud. The referee asks the table what it heard, and one key answers",
    "typed": "Type what you say after your card, as in: 7h hello",
}
# The lengths on offer: in hands, and in minutes until the last hand is called.
_HANDS, _USUAL_HANDS, _MINUTES = (3, 5, 8), 5, (30, 60, 90, 120, 180)
_NAMES, _GAME = 0, 1
_TOP, _COLUMN = 3, 20


class SetupScreen(Form):
    """The form for a new match. Its answer is a `Setup` and the rules to add to it, or None."""

    def __init__(self, preferences: Preferences, way: Way) -> None:
        self.preferences, self.way, self.speech = preferences, way, way.settings["speech"]
        self.has_briefing = self._shows_advanced = False
        self._opened = datetime.now()
        self.games = [*built_in_games(), *_kept_games()]
        self.kept_rules, self.rules = list(shelf.kept(shelf.RULES)), list[str]()
        if preferences.game not in self.games:
            preferences.game = Preferences.game
        if preferences.kind not in _KINDS:
            preferences.kind = Preferences.kind
        self.names = self.field = Field(preferences.names, limit=200)
        self.message = self.length = ""
        self._read_game()

    @property
    def humans(self) -> list[str]:
        return names_in(self.names.text)

    @property
    def bots(self) -> list[str]:
        """The names of the bots that will be seated."""
        wanted = self.preferences.bots
        if wanted not in self._numbers_of_bots:
            wanted = max(bots_to_suit(self._people, self.settings), self._suggests_a_teacher)
        return free_names(self.humans, self.preferences.company)[:wanted]

    def rows(self) -> list[Row]:
        game, bots, is_a_group = self.spec.layers[-1], self.bots, self.way is not Way.ALONE
        why_bots = (
            "A masquerade needs four seats or more" if self.settings.masquerade else "They fill empty seats"
        )
        if self._suggests_a_teacher:
            why_bots = "New to this game? One bot that knows the rules is somebody to learn from"
        whose_names = "Everyone's name, in seating order: Ann, Bo, Cy" if is_a_group else "Your name"
        rows = [
            Row("Players", "", whose_names),
            Row("Game", game.title, game.about, self._change_game),
            Row("Length", self.length, "You can always stop early, or play on", self._change_length),
            Row("Bots", f"{len(bots)}: {', '.join(bots)}" if bots else "0", why_bots, self._change_bots),
        ]
        if is_a_group:
            rows.append(Row("Talking", self.speech, _TALKING[self.speech], self._change_speech))
        if is_a_group and self._is_secret:
            about = "The host reads the game's own rules first, in private"
            rows.append(
                Row("Briefing", "the host" if self.has_briefing else "nobody", about, self._change_briefing)
            )
        if self.kept_rules:
            rules = ", ".join(self.rules) or f"none chosen ({len(self.kept_rules)} on the shelf)"
            rows.append(Row("Kept rules", rules, "Rules that you kept at a reveal", opens=self._kept_rules))
        return rows + self._advanced_rows()

    def _advanced_rows(self) -> list[Row]:
        changed, kind = self.changed.keys() - self.way.settings.keys(), self.preferences.kind
        changes = counted(len(changed), "change") if changed else "as the game has them"
        if not self._shows_advanced:
            value = changes if changed else "more"
            return [Row("Advanced", value, "Settings, and which bots", opens=self._advanced)]
        company = ", ".join(self.bots) or "no bots"
        return [
            Row("Settings", changes, "House rules, the clock, mystery rules", opens=self._settings),
            Row("Company", company, "Each has its own way of playing", opens=self._choose_bots),
            Row("Kind of bot", kind, _KINDS[kind], self._change_kind),
        ]

    def key(self, key: str) -> None:
        self.message = ""
        if key == "enter" and self.row.opens:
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
        foot, hint = canvas.height - 6, "type your name" if self.way is Way.ALONE else "type your names"
        self.draw_rows(canvas, spread(len(self.rows()), _TOP, foot), _COLUMN)
        self.names.draw(canvas, _COLUMN, _TOP, canvas.width - _COLUMN - 2, hint)
        if self.place != _NAMES:
            canvas.cursor = None
        canvas.rule(foot)
        for y, line in enumerate(wrapped(self.message or self.row.about, canvas.width - 6)[:3], foot + 1):
            canvas.write(4, y, line, style.WARNING if self.message else "")

    @property
    def _people(self) -> int:
        """How many people to reckon with: as many as are named, but for a group at least two."""
        return max(len(self.humans), 1 if self.way is Way.ALONE else 2)

    @property
    def _is_secret(self) -> bool:
        return next((layer.secret for layer in reversed(self.spec.layers) if layer.secret is not None), False)

    @property
    def _suggests_a_teacher(self) -> bool:
        has_room = self._people < self.settings.most_players
        return self.way is not Way.ALONE and self._is_secret and not self.settings.masquerade and has_room

    @property
    def _numbers_of_bots(self) -> range:
        fewest = bots_to_suit(self._people, self.settings) if self.settings.masquerade else 0
        return range(fewest, MOST_PLAYERS)

    def _lengths(self) -> dict[str, dict[str, str]]:
        """Map each length that a match could have to the settings that give it. The game's own comes first."""
        settings = self.settings
        own = counted(settings.target, "hand" if settings.scoring == "wins" else "point")
        lengths = {
            counted(settings.last_hand, "hand") if settings.last_hand else f"first to {own}": dict[str, str]()
        }
        lengths |= {counted(hands, "hand"): {"last_hand": str(hands)} for hands in _HANDS}
        for minutes in () if settings.masquerade else _MINUTES:
            end = self._opened + timedelta(minutes=minutes + -self._opened.minute % 5)
            lengths[f"last hand at {end:%H:%M}"] = {"last_call": f"{end:%H:%M}"}
        return lengths

    def _change_game(self, step: int) -> None:
        self.preferences.game = stepped(self.games, self.preferences.game, step)
        self._read_game()

    def _change_length(self, step: int) -> None:
        self.length = stepped([*self._lengths()], self.length, step)

    def _change_speech(self, step: int) -> None:
        self.speech = stepped([*_TALKING], self.speech, step)

    def _change_briefing(self, _step: int) -> None:
        self.has_briefing = not self.has_briefing

    def _advanced(self) -> ScreenFlow[None]:
        self._shows_advanced = True
        yield from ()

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
        if self.way is Way.ALONE:
            self.spec = for_one(self.spec, self.changed)
        self.settings = read_settings(self.spec.choices(self.changed))
        # First to five can outlast an evening.
        may_drag = self._is_secret and not self.settings.last_hand and "target" not in self.changed
        self.length = counted(_USUAL_HANDS, "hand") if may_drag else next(iter(self._lengths()))
        self.has_briefing &= self._is_secret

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
        chosen = {**self.way.settings, "speech": self.speech, **self._lengths()[self.length]}
        try:
            if self.way in (Way.LAPTOP, Way.PASSING) and not self.humans:
                raise MaoError("Type everyone's name first, as in: Ann, Bo, Cy")
            names, bots = seat_bots(self.humans, self.bots, self.preferences.kind)
            with errors_without_spoilers():
                game = self.spec.game(self.changed | chosen)
                rules = [text for name in self.rules for text in read_rules(name, game)]
            game.check_seats(len(checked_names(names)))
        except MaoError as error:
            self.message = str(error)
            return
        self.preferences.names, self.preferences.way = self.names.text, self.way.name.lower()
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
