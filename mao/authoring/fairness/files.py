"""Tests a file of rules for fairness. A file is fair or not as a whole, however titles divide it."""

from bisect import bisect_left
from collections.abc import Sequence

from mao.authoring.fairness.verdict import CLASH, Verdict, playtest
from mao.games import Game, RuleFile
from mao.games.splitting import separate_rules
from mao.rulebook import Rulebook
from mao.trials.cancelling import cancels_one_of, still_decides_something
from mao.trials.rule_under_test import RuleUnderTest, untitled


def verdict_on(rules: Rulebook, texts: Sequence[str], seats: int) -> Verdict:
    """Test some rules together, as a file of them would be played."""
    whole = "\n".join(texts)
    verdict = playtest(rules, whole, seats)
    if verdict.fair and _cancels_itself(rules.game, whole):
        return verdict._replace(fair=False, reason=CLASH)
    return verdict


def to_blame(rules: Rulebook, texts: Sequence[str], seats: int) -> int:
    """Return the index of the rule with which an unfair file stops being fair."""
    return bisect_left(
        range(len(texts) - 1), True, key=lambda last: not verdict_on(rules, texts[: last + 1], seats).fair
    )


def _cancels_itself(game: Game, text: str) -> bool:
    """Whether a sentence leaves an earlier one of the same file with nothing to do."""
    parts = separate_rules(untitled(game, text), "", game)
    files = [RuleFile("", part, True, number) for number, part in enumerate(parts, 1)]
    whole = RuleUnderTest(game, parts[-1], files[:-1])
    idle = [file for file in files[:-1] if not still_decides_something(whole, file)]
    return any(
        cancels_one_of(
            RuleUnderTest(game, parts[place], files[:place]), [it for it in idle if it.number <= place]
        )
        for place in range(idle[0].number if idle else len(parts), len(parts))
    )
