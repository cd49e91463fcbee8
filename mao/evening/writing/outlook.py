"""What an author is told about a draft while they work on it. None of it depends on a secret rule."""

from concurrent.futures import Future
from functools import cache, partial
from threading import Lock

from mao.authoring.fairness import Verdict, in_the_open
from mao.authoring.fairness.frequency import how_often
from mao.authoring.fairness.verdict import TOO_RARE
from mao.authoring.masking import as_sealed
from mao.evening import background
from mao.evening.prompts import Feedback, Tone
from mao.evening.read_back import example_lines
from mao.games import Game
from rules_dsl import RuleError, drafts
from rules_dsl import tree as t
from rules_dsl.drafts.draft import without_blanks


class Outlook:
    """Tries drafts out in the background. A theory only gets examples, since it needn't be a fair rule."""

    def __init__(self, game: Game, seats: int, *, is_a_theory: bool) -> None:
        self._game, self._seats, self._is_a_theory = game, seats, is_a_theory
        self._draft: t.Rule | None = None
        self._jobs: list[Future[Feedback]] = []
        self._verdict, self._testing = cache(self._play_test), Lock()

    def of(self, draft: t.Rule) -> list[Future[Feedback]]:
        """Start on a draft, in place of the last. Each result says more than the one before."""
        if draft != self._draft:
            self.stop()
            text, is_finished = _playable(draft), drafts.next_blank(draft) is None
            steps = [] if self._is_a_theory or not text else [self._frequency]
            steps += [self._review] if is_finished and text else []
            self._draft = draft
            self._jobs = [background.start(partial(step, text), lane=self) for step in steps]
        return self._jobs

    def stop(self) -> None:
        for job in self._jobs:
            job.cancel()
        self._draft = None

    def verdict(self, text: str) -> Verdict:
        """Play-test a text, or wait for the test that is under way."""
        with self._testing:
            return self._verdict(text)

    def _play_test(self, text: str) -> Verdict:
        return in_the_open(self._game, as_sealed(self._game, text), self._seats)

    def _frequency(self, text: str) -> Feedback:
        frequency = how_often(self._game, text, self._seats)
        if self._game.settings.masquerade and frequency.too_rare:
            return Feedback(Tone.BAD, [f"{frequency.describe()} {TOO_RARE}"])
        return Feedback(Tone.PLAIN, [f"{frequency.describe()} {frequency.warning}".strip()])

    def _review(self, text: str) -> Feedback:
        examples = example_lines(self._game, as_sealed(self._game, text), self._seats)
        if self._is_a_theory:
            return Feedback(Tone.PLAIN, examples)
        if not (verdict := self.verdict(text)).fair:
            return Feedback(Tone.BAD, [f"It would be turned down. {verdict.reason}", *examples])
        return Feedback(Tone.GOOD, [f"✓ {verdict.frequency} {verdict.warning}".strip(), *examples])


def _playable(draft: t.Rule) -> str:
    """Return a draft's plain form with stand-ins for its blanks, once it is settled when the rule would come up."""
    tests = tuple(node.test for node in t.walk(draft) if isinstance(node, t.Conditional))
    deciding = [
        *t.walk(tests),
        *(node for node in t.walk(draft) if isinstance(node, t.Kind | t.Trigger | t.Sentence)),
    ]
    try:
        return "" if any(node.blank for node in deciding) else drafts.plain_form(without_blanks(draft))
    except RuleError:
        return ""
