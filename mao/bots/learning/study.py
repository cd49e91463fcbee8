"""The slow part of learning: thinking through all that has been seen.

It rests only on public events, so learners who know the same share one study, and it can be done ahead of time on
another thread.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from threading import Lock
from typing import NamedTuple

from mao.bots.learning.evidence import Evidence
from mao.bots.learning.exchanges import Exchange, exchanges_in
from mao.bots.learning.mind import Mind
from mao.bots.learning.shadow import ShadowTable
from mao.bots.learning.tracker import Knowledge, Tracker, TurnMove
from mao.core import events as e
from mao.rulebook import Rulebook

# An offence can only be called until the next player moves, so few lines are ever gone back over.
_LINES_KEPT = 12


class _State(NamedTuple):
    """A tracker with its recent history, so that a late accusation can be replayed."""

    tracker: Tracker
    # The latest lines, each with the tracker as it was before it.
    history: tuple[tuple[Tracker, Exchange], ...] = ()

    def after(self, exchange: Exchange) -> "_State":
        return _State(self.tracker.after(exchange), (*self.history[-_LINES_KEPT:], (self.tracker, exchange)))

    def after_accusation(self, exchange: Exchange, accused: int) -> "_State":
        """Replay the recent lines as if the referee had made a successful accusation's call at the time."""
        sent_back = any(isinstance(event, e.NewTop) for event in exchange.sequel)
        for place, (before, earlier) in reversed(list(enumerate(self.history))):
            move = earlier.action
            if isinstance(move, TurnMove | e.Said) and move.seat == accused:
                state = _State(before, self.history[:place])
                if not sent_back:
                    state = state.after(Exchange(move, earlier.sequel + exchange.sequel))
                    for _, later in self.history[place + 1 :]:
                        state = state.after(later)
                    return state.after(Exchange(exchange.action))
                if isinstance(move, TurnMove):
                    return state.after(Exchange(move._replace(stood=False), exchange.sequel))
        return self.after(exchange)


class _LogFollower:
    """Feeds a hand's log to a tracker, and rewinds it when the table goes back on a move."""

    def __init__(self, tracker: Tracker) -> None:
        self._state = self._before_last_move = _State(tracker)
        self.events_read = 0

    def watch(self, log: Sequence[e.Event]) -> Tracker:
        """Read any new events, and return the tracker as of the end of the log."""
        for exchange in exchanges_in(log[self.events_read :]):
            self._read(exchange)
        self.events_read = max(self.events_read, len(log))
        return self._state.tracker

    def _read(self, exchange: Exchange) -> None:
        action, state = exchange.action, self._state
        if isinstance(action, e.TakenBack):
            self._state = self._before_last_move
        elif isinstance(action, e.Accused) and exchange.penalties(action.accused):
            self._state, self._before_last_move = state.after_accusation(exchange, action.accused), state
        elif not isinstance(action, e.Looked) or exchange.sequel:
            self._state, self._before_last_move = state.after(exchange), state


@dataclass
class Memory:
    """The evidence that a learner carries from hand to hand."""

    names: tuple[str, ...]
    evidence: Evidence = field(default_factory=Evidence)

    @cached_property
    def mind(self) -> Mind:
        """The beliefs that the evidence leads to. They are worked out on first use, so that no deal waits for them."""
        return Mind.from_evidence(self.evidence, self.names)


class Study:
    """The thinking about one hand, which learners who know the same can share, from any thread."""

    def __init__(self, memory: Memory, known: Rulebook, dealt: e.Dealt, knowledge: Knowledge) -> None:
        self._memory, self._known, self._dealt, self._knowledge = memory, known, dealt, knowledge
        self._follower: _LogFollower | None = None
        self._remembered: tuple[Tracker, Memory] | None = None
        self._lock = Lock()

    def is_like(self, other: "Study") -> bool:
        """Whether two studies start from the same knowledge and memory, and so would think the same."""
        return self._inputs == other._inputs

    @property
    def _inputs(self) -> object:
        return self._knowledge, self._known.files, self._memory

    def has_read(self, log: Sequence[e.Event]) -> bool:
        """Whether the study is up to date with this log."""
        return self._follower is not None and self._follower.events_read >= len(log)

    def watch(self, log: Sequence[e.Event]) -> Tracker:
        """Read any new events, and return the tracker as of the end of the log."""
        with self._lock:
            if self._follower is None:
                shadow = ShadowTable(self._known, self._memory.names, self._dealt)
                self._follower = _LogFollower(Tracker(self._memory.mind, shadow, self._knowledge))
            return self._follower.watch(log)

    def memory(self, log: Sequence[e.Event]) -> Memory:
        """Return the memory with this hand added. Where every rule is known, there is nothing to add."""
        if self._knowledge.complete:
            return self._memory
        tracker = self.watch(log)
        if not self._remembered or self._remembered[0] is not tracker:
            self._remembered = tracker, Memory(self._memory.names, tracker.mind.evidence.recent())
        return self._remembered[1]
