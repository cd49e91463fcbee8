"""Keeps a watch up with the log, even when the table goes back on a line."""

from collections.abc import Sequence
from typing import NamedTuple

from mao import events as e
from mao.bots.learning.lines import Line, lines_of
from mao.bots.learning.watch import Turn, Watch

# An offence can only be called until the next player moves, so few lines are ever gone back over.
_LINES_KEPT = 12


class _State(NamedTuple):
    watch: Watch
    # The latest lines, each with the watch as it was before it.
    history: tuple[tuple[Watch, Line], ...] = ()

    def after(self, line: Line) -> "_State":
        return _State(self.watch.after(line), (*self.history[-_LINES_KEPT:], (self.watch, line)))

    def after_accusation(self, line: Line, accused: int) -> "_State":
        """A call that sticks is read as if the referee had made it at the time."""
        sent_back = any(type(event) is e.NewTop for event in line.sequel)
        for place, (before, earlier) in reversed(list(enumerate(self.history))):
            move = earlier.action
            if isinstance(move, Turn | e.Said) and move.seat == accused:
                state = _State(before, self.history[:place])
                if not sent_back:
                    state = state.after(Line(move, earlier.sequel + line.sequel))
                    for _, later in self.history[place + 1 :]:
                        state = state.after(later)
                    return state.after(Line(line.action))
                if isinstance(move, Turn):
                    return state.after(Line(move._replace(stood=False), line.sequel))
        return self.after(line)


class Hindsight:
    def __init__(self, watch: Watch) -> None:
        self._state = self._before_last_move = _State(watch)
        self._events_read = 0

    def watch(self, log: Sequence[e.Event]) -> Watch:
        """As of the end of this hand's log."""
        for line in lines_of(log[self._events_read :]):
            self._read(line)
        self._events_read = len(log)
        return self._state.watch

    def _read(self, line: Line) -> None:
        action, state = line.action, self._state
        if action == e.TAKEN_BACK:
            self._state = self._before_last_move
        elif type(action) is e.Accused and line.penalties(action.accused):
            self._state, self._before_last_move = state.after_accusation(line, action.accused), state
        elif type(action) is not e.Looked or line.sequel:
            self._state, self._before_last_move = state.after(line), state
