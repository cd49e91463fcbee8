"""Finds the simplest account of some evidence.

A guess is up to three features and what follows when they all hold. It costs the bits of its features, and earns
bits for each surprise that it explains. The best is kept with its close rivals, and the search goes on among
the surprises that are left. All of it works to a fixed budget, so that a seed replays.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from heapq import merge
from itertools import islice
from math import inf, log2
from typing import NamedTuple, Protocol

from mao.bots.learning.evidence import Evidence, Mark
from mao.bots.learning.features import FEATURES
from mao.bots.learning.masks import era_of

# In bits. Rules are exact, so a surprise may be another rule's doing, but a wrong forecast is nearly fatal.
A_SURPRISE = 14.0
A_WRONG_FORECAST = 30.0
# Authors like to narrow a rule down, so a second feature comes cheaper than the first.
DISCOUNT = 1.0
RIVALRY = 5.0

MOST_NOTIONS = 7
MOST_RIVALS = 10
# How many promising guesses are narrowed by a second feature, and then by a third.
BEAMS = (8, 3)
# For the first search of one rethinking. Later ones get a half, a third and so on, which bounds the whole.
MOST_TRIALS = (400, 250, 100)

_BITS = [feature.bits for feature in FEATURES]
_CHEAPEST_FIRST = sorted(range(len(FEATURES)), key=_BITS.__getitem__)

# Sightings, and what follows from them.
Forecast = tuple[int, str]


class Question(Protocol):
    """Something that a theory should predict, with the means to score forecasts of it against the evidence."""

    @property
    def outcomes(self) -> Mapping[str, float]:
        """The outcomes that a guess may forecast, each with its cost in bits."""

    def mistakes(self, forecasts: Sequence[Forecast], outcome: str) -> Callable[[int], int]:
        """Return a function from where one more guess forecasts `outcome` to the sightings then predicted wrongly."""

    def suspects(self, mistakes: int, outcome: str) -> int:
        """Return the sightings where forecasting this outcome might put a mistake right."""

    def reach(self, outcome: str) -> int:
        """Return the most mistakes that one sighting can be to blame for."""


class Guess(NamedTuple):
    """A hypothesis that `outcome` follows whenever all of some features hold. `weight` is its probability."""

    features: tuple[int, ...]
    outcome: str
    # Rules are added between hands, so what was seen before this sighting is no evidence against it.
    since: int
    weight: float = 1.0

    def forecast(self, evidence: Evidence) -> Forecast:
        """Return the mask of the sightings that the guess applies to, with its outcome."""
        return evidence.where(self.features, self.since), self.outcome


# Rival guesses at one rule, the likeliest first. Their weights leave room for there being no such rule.
Notion = tuple[Guess, ...]


class Theory(NamedTuple):
    """A learner's answer to one question: for each rule that it suspects, a set of rival guesses."""

    notions: tuple[Notion, ...] = ()
    # What each guess got wrong when the theory was made. While that stands there is nothing to think over.
    record: tuple[int, ...] = ()

    def chance(self, applies: Callable[[Guess], bool]) -> float:
        """Estimate how likely it is that some rule applies, given a test of whether each guess does."""
        none = 1.0
        for notion in self.notions:
            none *= 1 - sum(guess.weight for guess in notion if applies(guess))
        return 1 - none

    def forecasts(self, evidence: Evidence) -> list[Forecast]:
        """List the forecast of the likeliest guess at each rule."""
        return [notion[0].forecast(evidence) for notion in self.notions]

    def reconsidered(self, question: Question, evidence: Evidence) -> "Theory":
        """Return the theory refitted to the evidence, or this one if its mistakes haven't changed."""
        record = self._record(question, evidence)
        if record == self.record:
            return self
        notions = self._beyond_doubt(question, evidence)
        earlier = [notion[0] for notion in self.notions]
        for search in range(1, MOST_NOTIONS - len(notions) + 1):
            notion = _Search(question, evidence, Theory(notions)).run(earlier, share=1 / search)
            if not notion:
                break
            notions += (notion,)
        return Theory(notions, Theory(notions)._record(question, evidence))

    def _trials(self, question: Question, evidence: Evidence) -> Iterator[tuple[Notion, int, list[int]]]:
        """Yield each notion, the mistakes that there would be without it, and those with each of its guesses."""
        forecasts = self.forecasts(evidence)
        for place, notion in enumerate(self.notions):
            others = forecasts[:place] + forecasts[place + 1 :]
            outcomes = dict.fromkeys(guess.outcome for guess in notion)
            trials = {outcome: question.mistakes(others, outcome) for outcome in outcomes}
            wrong = [trials[guess.outcome](guess.forecast(evidence)[0]) for guess in notion]
            yield notion, trials[notion[0].outcome](0), wrong

    def _record(self, question: Question, evidence: Evidence) -> tuple[int, ...]:
        """Return the mask of each guess's mistakes, to tell later whether anything has changed."""
        if not self.notions:
            return (question.mistakes((), next(iter(question.outcomes)))(0),)
        return tuple(mistakes for _, _, wrong in self._trials(question, evidence) for mistakes in wrong)

    def _beyond_doubt(self, question: Question, evidence: Evidence) -> tuple[Notion, ...]:
        """Return the notions that needn't be looked for again: well borne out, never wrong, and with no rival."""
        return tuple(
            notion
            for notion, without, (wrong, *_) in self._trials(question, evidence)
            if len(notion) == len(notion[0].features) == 1
            and not wrong & ~without
            and without.bit_count() > 5
        )


# A guess that is worth trying: the best score that it could get, its price, its features, its outcome, and its mask.
_Candidate = tuple[float, float, tuple[int, ...], str, int]


class _Trial(NamedTuple):
    """A candidate guess, scored against the evidence. Lower scores are better."""

    # What the guess costs, less what it earns; and the same if more features could excuse its wrong forecasts.
    score: float
    hope: float
    bits: float
    features: tuple[int, ...]
    outcome: str
    since: int
    wrong: int


class _Search:
    """A beam search for one more notion: among single features, then pairs, then threes."""

    def __init__(self, question: Question, evidence: Evidence, theory: Theory) -> None:
        self.question, self.evidence = question, evidence
        forecasts = theory.forecasts(evidence)
        self.mistakes = {outcome: question.mistakes(forecasts, outcome) for outcome in question.outcomes}
        self.surprises = next(iter(self.mistakes.values()))(0)
        self.suspects = {outcome: question.suspects(self.surprises, outcome) for outcome in question.outcomes}
        self.best = 0.0

    def run(self, earlier: Sequence[Guess], share: float) -> Notion:
        """Find the best guess and its rivals, within this share of the budget.

        What was believed before is tried first, in case the budget wouldn't reach it again.
        """
        if not self.surprises:
            return ()
        stems = [_Trial(0, 0, bits, (), outcome, 0, 0) for outcome, bits in self.question.outcomes.items()]
        trials = self._tried(self._revisited(earlier))
        for budget, beam in zip(MOST_TRIALS, (*BEAMS, 0), strict=True):
            level = self._tried(islice(merge(*map(self._candidates, stems)), int(budget * share)))
            trials |= level
            hopeful = (each for each in level.values() if each.wrong and each.hope < self.best + RIVALRY)
            stems = sorted(hopeful, key=lambda each: each.hope)[:beam]
        worst = min(self.best + RIVALRY, 0)
        rivals = sorted(each for each in trials.values() if each.score < worst)[:MOST_RIVALS]
        weights = [2 ** (self.best - each.score) for each in rivals]
        total = sum(weights) + 2**self.best
        return tuple(
            Guess(each.features, each.outcome, each.since, weight / total)
            for each, weight in zip(rivals, weights, strict=True)
        )

    def _tried(self, candidates: Iterable[_Candidate]) -> dict[tuple[tuple[int, ...], str], _Trial]:
        """Score candidates in order, until none could be a rival to the best."""
        trials: dict[tuple[tuple[int, ...], str], _Trial] = {}
        surprises, new_rules = self.surprises, self.evidence[Mark.NEW_RULES]
        for bound, bits, features, outcome, mask in candidates:
            if bound > self.best + RIVALRY:
                break
            since = era_of(mask & self.suspects[outcome], new_rules)
            mistakes = self.mistakes[outcome](mask >> since << since)
            if not (explained := (surprises & ~mistakes).bit_count()):
                continue
            gain, wrong = bits - A_SURPRISE * explained, (mistakes & ~surprises).bit_count()
            score, hope = gain + A_WRONG_FORECAST * wrong, gain + explained * log2(1 + wrong / explained)
            features = tuple(sorted(features))
            trials[features, outcome] = _Trial(score, hope, bits, features, outcome, since, wrong)
            self.best = min(self.best, score)
        return trials

    def _revisited(self, earlier: Sequence[Guess]) -> Iterator[_Candidate]:
        """Yield earlier guesses as candidates, if they might still explain a surprise."""
        for features, outcome, _, _ in earlier:
            if (mask := self.evidence.where(features)) & self.suspects[outcome]:
                price = sum(_BITS[feature] - DISCOUNT for feature in features)
                bits = self.question.outcomes[outcome] + price + DISCOUNT
                yield -inf, bits, features, outcome, mask

    def _candidates(self, stem: _Trial) -> Iterator[_Candidate]:
        """Yield the stem with each further feature, the most promising first. Few are ever asked for."""
        whole, masks = self.evidence.where(stem.features), self.evidence.features
        suspects, reach = whole & self.suspects[stem.outcome], self.question.reach(stem.outcome)
        if not suspects:
            return
        so_far, surprises = stem.bits - DISCOUNT * bool(stem.features), self.surprises.bit_count()
        # By the number of suspects that a feature takes in, the most that it could earn.
        earns = [A_SURPRISE * min(hits * reach, surprises) for hits in range(suspects.bit_count() + 1)]
        bounds = [
            bits - earns[(mask & suspects).bit_count()] for bits, mask in zip(_BITS, masks, strict=True)
        ]
        for feature in sorted(_CHEAPEST_FIRST, key=bounds.__getitem__):
            if masks[feature] & suspects and (narrower := masks[feature] & whole) != whole:
                features = (*stem.features, feature)
                yield so_far + bounds[feature], so_far + _BITS[feature], features, stem.outcome, narrower
