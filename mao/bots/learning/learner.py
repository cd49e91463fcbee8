"""One learner, for the length of a match."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from mao.bots.habits import Habits
from mao.bots.learning.deciding import Decision
from mao.bots.learning.evidence import Evidence
from mao.bots.learning.log_follower import LogFollower
from mao.bots.learning.mind import Mind
from mao.bots.learning.shadow import Shadow
from mao.bots.learning.watch import Knowledge, Watch
from mao.bots.tactics import Tactics
from mao.core.events import Dealt
from mao.match.view import View
from mao.rulebook import Rulebook


def rules_known_to(seat: int, rules: Rulebook, *, knows_the_game: bool) -> Rulebook:
    """A book of the open rules, the game's own if it knows them, and any that this seat wrote."""
    files = [file for file in rules.game.files if knows_the_game or not file.secret]
    # They are all marked secret, or the shadow's referee would refuse moves that really stood.
    game = replace(rules.game, files=tuple(file._replace(secret=True) for file in files))
    return Rulebook(game, [file for file in rules.added if file.author == seat])


class Learner:
    """What it does depends only on its memory of earlier hands, and on the view that it is shown."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self._names = names
        # What it starts with: nothing, or what a save held.
        self._recalled = Evidence()
        # The last hand that is in its memory, and how many rules had been added by then.
        self._hands = self._rules = 0
        self._sitting: tuple[LogFollower, Tactics] | None = None

    @cached_property
    def _mind(self) -> Mind:
        """Not made until it is wanted, so that a resumed match needn't wait to be shown."""
        return Mind.recalling(self._recalled, self._names)

    def sit_down(self, known: Rulebook, view: View, habits: Habits | None, *, knows_the_game: bool) -> None:
        """For a hand, with the rules that it is meant to know."""
        dealt = view.events[0]
        assert isinstance(dealt, Dealt)
        own = [file.number for file in known.added]
        unknown = tuple(number for number in range(1, view.added_rules + 1) if number not in own)
        knowledge = Knowledge(knows_the_game, unknown, tuple(each for each in unknown if each > self._rules))
        self._sitting = (
            LogFollower(Watch(self._mind, Shadow(known, view.names, dealt), knowledge)),
            Tactics(known, habits),
        )

    def decision(self, view: View) -> Decision:
        assert self._sitting
        follower, tactics = self._sitting
        return Decision(follower.watch(view.events), view, tactics)

    def mind(self, view: View) -> Mind:
        """As it will be when this hand is in its memory."""
        if view.number <= self._hands or not self._sitting:
            return self._mind
        watch = self._sitting[0].watch(view.events)
        return (
            self._mind
            if watch.knowledge.complete
            else Mind.recalling(watch.mind.evidence.recent(), view.names)
        )

    def remember(self, view: View) -> None:
        self._mind = self.mind(view)
        self._hands, self._sitting = view.number, None
        if view.pile:
            self._rules = view.added_rules

    def memory(self) -> dict[str, Any]:
        return {"hands": self._hands, "rules": self._rules, "evidence": self._mind.evidence.plain()}

    @classmethod
    def restored(cls, names: tuple[str, ...], memory: Mapping[str, Any]) -> "Learner":
        learner = cls(names)
        learner._recalled = Evidence.from_plain(memory["evidence"])
        learner._hands, learner._rules = int(memory["hands"]), int(memory["rules"])
        return learner
