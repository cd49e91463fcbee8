"""The settings screen: each option with a line about it, and no way to choose a conflict."""

from functools import partial

from mao.console import style
from mao.console.canvas import Canvas, Span
from mao.console.form import Form, Row, stepped
from mao.console.start.ways import Way
from mao.errors import MaoError
from mao.games.loading import GameSpec, Knob
from mao.match.relevance import knobs_that_apply

# The frame, and what is said of the chosen setting.
_OTHER_ROWS = 8


class SettingsScreen(Form):
    """The form for a game's settings. It edits `changed`, which holds whatever differs from the game's defaults."""

    def __init__(self, spec: GameSpec, changed: dict[str, str]) -> None:
        self.spec, self.changed = spec, changed
        self.knobs = self._offered()

    def rows(self) -> list[Row]:
        return [
            Row(
                knob.key.replace("_", " ").capitalize() + (" *" if knob.key in self.changed else ""),
                knob.value,
                knob.about,
                partial(self._turn, knob),
            )
            for knob in self.knobs
        ]

    def key(self, key: str) -> None:
        if key.lower() == "d":
            self.changed.clear()
            self._refresh_knobs()
        super().key(key)

    def _turn(self, knob: Knob, step: int) -> None:
        """Step a setting to its next value that conflicts with no other."""
        value = stepped([value for value in knob.values if not self._conflict(knob, value)], knob.value, step)
        self.changed.pop(knob.key, None)
        try:
            is_default = knob._replace(value=value) in self.spec.knobs(self.spec.choices(self.changed))
        except MaoError:
            is_default = False
        if not is_default:
            self.changed[knob.key] = value
        self._refresh_knobs()

    def _offered(self) -> list[Knob]:
        """List the settings that make a difference, but for those that the way of playing settles."""
        return [it for it in knobs_that_apply(self.spec, self.changed) if it.key not in Way.ALONE.settings]

    def _refresh_knobs(self) -> None:
        """Rebuild the list of settings, since one can bring others in or take them out."""
        key, self.knobs = self.knobs[self.place].key, self._offered()
        self.place = next((place for place, knob in enumerate(self.knobs) if knob.key == key), 0)

    def rows_wanted(self, columns: int) -> int:
        return len(self.knobs) + _OTHER_ROWS

    def draw(self, canvas: Canvas) -> None:
        canvas.frame(
            f"Settings for {self.spec.layers[-1].title}",
            "[↑↓] move   [←→] change   [D] defaults   [Enter] done",
        )
        height, knob = canvas.height - _OTHER_ROWS, self.knobs[self.place]
        self.draw_rows(canvas, range(2, 2 + height), 36)
        canvas.rule(height + 2)
        canvas.write(2, height + 3, f"{knob.about}.")
        conflicts = {value: self._conflict(knob, value) for value in knob.values}
        values: list[Span] = []
        for value, conflict in conflicts.items():
            look = style.STRUCK if conflict else style.KEY if value == knob.value else ""
            values += [(look, f"({value})" if conflict else value), ("", "   ")]
        canvas.spans(2, height + 4, values)
        if conflict := next(filter(None, conflicts.values()), ""):
            canvas.write(2, height + 5, f"Not on offer: {conflict.partition('. ')[0]}.", style.DIM)

    def _conflict(self, knob: Knob, value: str) -> str:
        """Return why a setting can't take this value, or an empty string if it can."""
        try:
            self.spec.choices(self.changed | {knob.key: value})
        except MaoError as conflict:
            return str(conflict)
        return ""
