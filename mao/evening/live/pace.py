"""Time at the table: the clock, the bots' beat, and the wait on an open win."""

import math
from collections.abc import Sequence

from mao.core import events as e
from mao.match.view import View

# The same for every bot's move, so that its pace gives nothing away. It is longer where a move could be called.
BEAT = 1.7
BEAT_TO_ACCUSE = 3.5
# The bots wait this much longer after words, or a penalty, so that these can be read.
READING_WORDS, READING_A_PENALTY = 0.6, 1.8
# Whoever plays aloud has this long to speak, before the table is asked. It is less than a bot's beat.
SPEAKING = 1.5
OPEN_WIN = 6.0
# How long a bot may dither before it fails to play, whatever the clock says.
DITHER = 5.0
# Somebody is typing for so long after their last key, and the clock waits for that only so long in a turn.
TYPING = 6.0
GRACE = 20.0
# After this long in a silent Point of Order, the table is told how to end it.
STUCK = 20.0
# A move that comes this soon after its player's time ran out was already on its way.
REACTION = 2.0
# A phone that has been silent for longer than this had lost the network.
LAPSE = 2.0
# On a shared screen, a hand hides itself after this long without a key. In an open game, whoever has been
# passed the keyboard for their turn gets longer.
GLANCE = 6.0
PONDER = 60.0


class Pace:
    """The timers of one hand, in seconds: the turn clock, and the time since the last move, key and time-out."""

    def __init__(self) -> None:
        self.on_the_clock = 0.0
        self.played = 0.0
        self.since_move = 0.0
        # The time that the last move's words or penalties take to read.
        self.reading = 0.0
        self.since_key = TYPING
        self.since_time_out = REACTION
        # Whether the table is waiting for somebody to finish a move; and whether the clock stands still at all.
        self.awaits_typing = self.is_held = False
        self.unattended_timeouts = 0
        # The longest that any phone has gone unheard.
        self.silence = 0.0
        self._grace_used = 0.0

    def touched(self) -> None:
        """Note that somebody has pressed a key."""
        self.since_key, self.unattended_timeouts = 0.0, 0

    def note_silence(self, seconds: float) -> None:
        """Note the longest that a phone has gone unheard. When a lapse ends, its time goes back on the clock."""
        if self.silence > max(LAPSE, seconds):
            self.on_the_clock = max(self.on_the_clock - (self.silence - seconds), 0.0)
        self.silence = seconds

    def tick(self, seconds: float, *, mid_move: bool, clock_runs: bool) -> None:
        """Advance the timers. The clock waits a while for somebody who is `mid_move`."""
        self.since_key += seconds
        self.since_move += seconds
        self.since_time_out += seconds
        if clock_runs:
            self.played += seconds
        self.awaits_typing = mid_move and self.since_key < TYPING and self._grace_used < GRACE
        self.is_held = self.awaits_typing or not clock_runs
        if self.awaits_typing:
            self._grace_used += seconds
        elif clock_runs:
            self.on_the_clock += seconds

    @property
    def has_stalled(self) -> bool:
        """Whether a bot would have had long enough, in silence and with the clock running."""
        return min(self.since_move, self.on_the_clock) >= DITHER

    def seconds_left(self, view: View, *, ago: float = 0.0) -> int | None:
        """Return the seconds left on the clock or on an open win, or None if there is no limit."""
        limit = OPEN_WIN if view.win_is_open else view.clock
        return None if limit is None or view.over else max(math.ceil(limit + ago - self.on_the_clock), 0)

    def heard(self, events: Sequence[e.Event]) -> None:
        """Restart the timers that these events call for. Only public events count, so the clock's jumps are no clue."""
        if any(not isinstance(event, e.Looked) for event in events):
            self.since_move = 0.0
            self.reading = READING_WORDS * any(getattr(event, "words", "") for event in events)
            if any(isinstance(event, e.Penalised) for event in events):
                self.reading = READING_A_PENALTY
        for event in events:
            stood = isinstance(event, e.Played | e.Drew | e.Passed) and event.stood
            if stood or isinstance(event, e.TimeRanOut | e.Began | e.NewTop | e.Gave):
                self.on_the_clock = self._grace_used = 0.0
            if isinstance(event, e.TimeRanOut):
                self.since_time_out = 0.0
                self.unattended_timeouts += 1
