"""One learner, for the length of a match."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from mao.bots.habits import Habits
from mao.bots.learning.deciding import Decision
from mao.bots.learning.evidence import Evidence
from mao.bots.learning.mind import Mind
from mao.bots.learning.study import Memory, Study
from mao.bots.learning.tracker import Knowledge
from mao.bots.tactics import Tactics
from mao.core.events import Dealt
from mao.match.view import View
from mao.rulebook import Rulebook


def rules_known_to(seat: int, rules: Rulebook, *, knows_the_game: bool) -> Rulebook:
    """Build the rulebook that a seat knows: the open rules, any that it wrote, and the game's if it knows them."""
    files = [file for file in rules.game.files if knows_the_game or not file.secret]
    # They are all marked secret, or the shadow's referee would refuse moves that really stood.
    game = replace(rules.game, files=tuple(file._replace(secret=True) for file in files))
    return Rulebook(game, [file for file in rules.added if file.author == seat])


class Learner:
    """A bot that works out the secret rules, using only its memory of earlier hands and the view that it is shown."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self._memory = Memory(names)
        # The last hand that is in its memory, and how many rules had been added by then.
        self._hands = self._rules = 0
        # These two are for the hand that it has sat down to.
        self.study: Study | None = None
        self._tactics: Tactics | None = None

    def sit_down(self, known: Rulebook, view: View, habits: Habits | None, *, knows_the_game: bool) -> None:
        """Start on a new hand, given the rules that the learner is meant to know."""
        dealt = view.events[0]
        assert isinstance(dealt, Dealt)
        own = [file.number for file in known.added]
        unknown = tuple(number for number in range(1, view.added_rules + 1) if number not in own)
        knowledge = Knowledge(knows_the_game, unknown, tuple(each for each in unknown if each > self._rules))
        self.study, self._tactics = Study(self._memory, known, dealt, knowledge), Tactics(known, habits)

    def decision(self, view: View) -> Decision:
        """Catch up with the log, and return the object that chooses the next move."""
        assert self.study and self._tactics
        return Decision(self.study.watch(view.events), view, self._tactics)

    def mind(self, view: View) -> Mind:
        """Return the learner's beliefs as they will be once this hand is in its memory."""
        return self._memory_after(view).mind

    def remember(self, view: View) -> None:
        """Add the finished hand to the learner's memory."""
        self._memory, self._hands, self.study = self._memory_after(view), view.number, None
        if view.pile:
            self._rules = view.added_rules

    def _memory_after(self, view: View) -> Memory:
        return self.study.memory(view.events) if self.study and view.number > self._hands else self._memory

    def memory(self) -> dict[str, Any]:
        """Export what the learner remembers as JSON data, for a save."""
        return {"hands": self._hands, "rules": self._rules, "evidence": self._memory.evidence.plain()}

    @classmethod
    def restored(cls, names: tuple[str, ...], memory: Mapping[str, Any]) -> "Learner":
        """Rebuild a learner from what `memory` exported."""
        learner = cls(names)
        learner._memory = Memory(names, Evidence.from_plain(memory["evidence"]))
        learner._hands, learner._rules = int(memory["hands"]), int(memory["rules"])
        return learner


def share_studies(learners: Iterable[Learner]) -> list[Study]:
    """Give learners who know the same things one `Study`, so that they think only once. Returns the distinct ones."""
    studies: list[Study] = []
    for learner in learners:
        assert learner.study
        learner.study = next(filter(learner.study.is_like, studies), learner.study)
        if learner.study not in studies:
            studies.append(learner.study)
    return studies
