"""Keeps a watch up with the log, even when the table goes back on a move."""

from collections.abc import Sequence
from typing import NamedTuple

from mao.bots.learning.exchanges import Exchange, exchanges_in
from mao.bots.learning.watch import Turn, Watch
from mao.core import events as e

# An offence can only be called until the next player moves, so few lines are ever gone back over.
_LINES_KEPT = 12


class _State(NamedTuple):
    """A tracker with its recent history, so that a late accusation can be replayed."""

    watch: Watch
    # The latest lines, each with the watch as it was before it.
    history: tuple[tuple[Watch, Exchange], ...] = ()

    def after(self, exchange: Exchange) -> "_State":
        return _State(self.watch.after(exchange), (*self.history[-_LINES_KEPT:], (self.watch, exchange)))

    def after_accusation(self, exchange: Exchange, accused: int) -> "_State":
        """Replay the recent lines as if the referee had made a successful accusation's call at the time."""
        sent_back = any(type(event) is e.NewTop for event in exchange.sequel)
        for place, (before, earlier) in reversed(list(enumerate(self.history))):
            move = earlier.action
            if isinstance(move, Turn | e.Said) and move.seat == accused:
                state = _State(before, self.history[:place])
                if not sent_back:
                    state = state.after(Exchange(move, earlier.sequel + exchange.sequel))
                    for _, later in self.history[place + 1 :]:
                        state = state.after(later)
                    return state.after(Exchange(exchange.action))
                if isinstance(move, Turn):
                    return state.after(Exchange(move._replace(stood=False), exchange.sequel))
        return self.after(exchange)


class LogFollower:
    """Feeds a hand's log to a tracker, and rewinds it when the table goes back on a move."""

    def __init__(self, watch: Watch) -> None:
        self._state = self._before_last_move = _State(watch)
        self.events_read = 0

    def watch(self, log: Sequence[e.Event]) -> Watch:
        """Read any new events, and return the tracker as of the end of the log."""
        for exchange in exchanges_in(log[self.events_read :]):
            self._read(exchange)
        self.events_read = max(self.events_read, len(log))
        return self._state.watch

    def _read(self, exchange: Exchange) -> None:
        action, state = exchange.action, self._state
        if type(action) is e.TakenBack:
            self._state = self._before_last_move
        elif type(action) is e.Accused and exchange.penalties(action.accused):
            self._state, self._before_last_move = state.after_accusation(exchange, action.accused), state
        elif type(action) is not e.Looked or exchange.sequel:
            self._state, self._before_last_move = state.after(exchange), state
