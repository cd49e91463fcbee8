"""The slow part of learning: thinking through all that has been seen.

It rests only on public events, so learners who know the same share one study, and it can be done ahead of time on
another thread.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from threading import Lock

from mao.bots.learning.evidence import Evidence
from mao.bots.learning.log_follower import LogFollower
from mao.bots.learning.mind import Mind
from mao.bots.learning.shadow import Shadow
from mao.bots.learning.watch import Knowledge, Watch
from mao.core.events import Dealt, Event
from mao.rulebook import Rulebook


@dataclass
class Memory:
    """The evidence that a learner carries from hand to hand."""

    names: tuple[str, ...]
    evidence: Evidence = field(default_factory=Evidence)

    @cached_property
    def mind(self) -> Mind:
        """The beliefs that the evidence leads to. They are worked out on first use, so that no deal waits for them."""
        return Mind.recalling(self.evidence, self.names)


class Study:
    """The thinking about one hand, which learners who know the same can share, from any thread."""

    def __init__(self, memory: Memory, known: Rulebook, dealt: Dealt, knowledge: Knowledge) -> None:
        self._memory, self._known, self._dealt, self._knowledge = memory, known, dealt, knowledge
        self._follower: LogFollower | None = None
        self._remembered: tuple[Watch, Memory] | None = None
        self._lock = Lock()

    def is_like(self, other: "Study") -> bool:
        """Whether two studies start from the same knowledge and memory, and so would think the same."""
        return self._grounds == other._grounds

    @property
    def _grounds(self) -> object:
        return self._knowledge, self._known.files, self._memory

    def has_read(self, log: Sequence[Event]) -> bool:
        """Whether the study is up to date with this log."""
        return self._follower is not None and self._follower.events_read >= len(log)

    def watch(self, log: Sequence[Event]) -> Watch:
        """Read any new events, and return the tracker as of the end of the log."""
        with self._lock:
            if self._follower is None:
                shadow = Shadow(self._known, self._memory.names, self._dealt)
                self._follower = LogFollower(Watch(self._memory.mind, shadow, self._knowledge))
            return self._follower.watch(log)

    def memory(self, log: Sequence[Event]) -> Memory:
        """Return the memory with this hand added. Where every rule is known, there is nothing to add."""
        if self._knowledge.complete:
            return self._memory
        watch = self.watch(log)
        if not self._remembered or self._remembered[0] is not watch:
            self._remembered = watch, Memory(self._memory.names, watch.mind.evidence.recent())
        return self._remembered[1]
