"""The verdicts on a file of rules. A file is fair or not as a whole, however titles divide it."""

from collections.abc import Iterator, Sequence

from mao.authoring.fairness.cancelling import cancels_one_of
from mao.authoring.fairness.verdict import CLASH, Verdict, in_the_open, playtest, untitled
from mao.games import Game, RuleFile
from mao.games.library import separate_rules
from mao.rulebook import Rulebook
from mao.trials.bench import Bench
from rules_dsl import tree as t


def is_fair(rules: Rulebook, texts: Sequence[str], seats: int) -> bool:
    whole = "\n".join(texts)
    return playtest(rules, whole, seats).fair and not any(_cancelling(rules.game, whole))


def verdicts(rules: Rulebook, texts: Sequence[str], seats: int) -> Iterator[Verdict]:
    """One for each of a file's rules. Of an unfair file, those are turned down that spoil the ones before them."""
    game, whole = rules.game, "\n".join(texts)
    overall, cancelling = playtest(rules, whole, seats), [*_cancelling(game, whole)]
    accepted: list[str] = []
    for text in texts:
        own = overall if len(texts) == 1 else in_the_open(game, text, seats)
        reason = overall.reason
        if reason and len(texts) > 1:
            reason = playtest(rules, "\n".join([*accepted, text]), seats).reason
        if not reason and any(sentence in cancelling for sentence in _sentences(game, text)):
            reason = CLASH
        if not reason:
            accepted.append(text)
        yield own._replace(fair=not reason, reason=reason)


def _cancelling(game: Game, text: str) -> Iterator[t.Sentence]:
    """The sentences that leave an earlier one of the same file with nothing to do."""
    parts = separate_rules(untitled(game, text), "", game)
    files = [RuleFile("", part, True, number) for number, part in enumerate(parts, 1)]
    for place, part in enumerate(parts[1:], 1):
        if cancels_one_of(Bench(game, part, files[:place]), files[:place]):
            yield from _sentences(game, part)


def _sentences(game: Game, text: str) -> list[t.Sentence]:
    return [sentence for rule in game.rules_of(RuleFile("", text)) for sentence in rule.sentences]
