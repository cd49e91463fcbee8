"""What a learner believes: a theory for each question that its evidence raises."""

from collections.abc import Iterator, Sequence

from mao.bots.learning.evidence import Evidence, Mark, by, named
from mao.bots.learning.features import features_of
from mao.bots.learning.masks import last, up_to
from mao.bots.learning.phrases.listening import NAMEABLE
from mao.bots.learning.phrases.patterns import Pattern
from mao.bots.learning.phrases.phrasebook import KnownPhrase, Phrasebook
from mao.bots.learning.questions import (
    EVERYONE,
    NEXT,
    PLAYER,
    REVERSE,
    STEPS,
    WhoGoesNext,
    WhoOwesIt,
    YesOrNo,
    sightings_about,
)
from mao.bots.learning.situation import Happening, Situation
from mao.bots.learning.theory import Guess, Question, Theory

TURNS = "turns"
# Whatever the theory says, a move may turn out to have reversed play or moved the turn by so many seats.
_SURPRISE_ODDS = {(True, 1): 0.004, (False, 2): 0.005, (False, 0): 0.002, (False, 3): 0.001, (False, 1): 0.01}

Topic = str | Pattern


class Mind:
    """A learner's beliefs: its evidence, the phrases that it has picked up, and a theory for each question."""

    def __init__(self, evidence: Evidence, phrasebook: Phrasebook) -> None:
        self.evidence = evidence
        self.phrasebook = phrasebook
        self.theories: dict[Topic, Theory] = {}

    @classmethod
    def from_evidence(cls, evidence: Evidence, names: Sequence[str]) -> "Mind":
        """Work out the beliefs from the evidence alone, which is therefore all that has to be saved."""
        mind = cls(evidence, Phrasebook.from_evidence(names, evidence))
        mind.reconsider()
        return mind

    def copy(self) -> "Mind":
        twin = Mind(self.evidence.copy(), self.phrasebook.copy())
        twin.theories = self.theories
        return twin

    def reconsider(self) -> None:
        """Bring every theory up to date with the evidence."""
        self.theories = {
            topic: self.theory(topic).reconsidered(question, self.evidence)
            for topic, question in self.questions()
        }

    def theory(self, topic: Topic) -> Theory:
        """Return the theory about a topic, or an empty one."""
        return self.theories.get(topic, Theory())

    def chance(self, topic: str, situation: Situation) -> float:
        """Estimate how likely a play in this situation is to earn the mark `topic`."""
        theory = self.theory(topic)
        if not theory.notions:
            return 0
        features = features_of(situation)
        return theory.chance(lambda guess: features.issuperset(guess.features))

    @property
    def same_rank_answers_debts(self) -> bool:
        """Whether a card of the same rank has usually been accepted as an answer to a debt."""
        tries = self.evidence[Mark.ANSWER]
        return 2 * (tries & self.evidence[Mark.MOVE]).bit_count() > tries.bit_count()

    def phrases(self, situation: Situation, *, waiting: bool) -> Iterator[tuple[str, float]]:
        """Yield each phrase that may be owed, with its probability.

        They are for the mover's own move, or if `waiting`, for what has happened since their last.
        """
        evidence, features = self.evidence, features_of(situation)
        concerns, own = sightings_about(evidence, situation.seat), evidence[by(situation.seat)]
        # Whoever is about to move is the next player.
        concerns[NEXT] |= 1 << last(evidence[Mark.MOVE] | 1) & ~evidence[Mark.FOLLOWED]
        for entry in self.phrasebook.entries:
            lately = ~up_to(last(own & (evidence[Mark.MOVE] | entry.said) | evidence[Happening.DEAL]))

            def applies(guess: Guess, lately: int = lately) -> bool:
                if waiting:
                    return bool(evidence.where(guess.features) & concerns[guess.outcome] & lately)
                return guess.outcome in (PLAYER, EVERYONE) and features.issuperset(guess.features)

            if chance := self.theory(entry.pattern).chance(applies):
                yield entry.pattern.filled(situation, self.phrasebook.names), chance

    def direction(self, number: int) -> int:
        """Infer which way play ran after this sighting: 1 for clockwise, or -1."""
        return WhoGoesNext(self.evidence).direction(self.theory(TURNS).forecasts(self.evidence), number)

    def turn_effects(self, situation: Situation, reverses: bool, steps: int) -> dict[tuple[bool, int], float]:
        """Estimate the probability of each (reverses play, seats moved) for a move, given what the known rules say."""
        features, odds = features_of(situation), {(reverses, steps): 1.0}
        for notion in self.theory(TURNS).notions:
            applying = [guess for guess in notion if features.issuperset(guess.features)]
            none_applies = 1 - sum(guess.weight for guess in applying)
            before, odds = odds, {}
            for (turned, far), chance in before.items():
                odds[turned, far] = odds.get((turned, far), 0) + chance * none_applies
                for guess in applying:
                    effect = turned or guess.outcome == REVERSE, STEPS.get(guess.outcome, far)
                    odds[effect] = odds.get(effect, 0) + chance * guess.weight
        return {
            effect: odds.get(effect, 0) + _SURPRISE_ODDS.get(effect, 0) for effect in odds | _SURPRISE_ODDS
        }

    def questions(self) -> Iterator[tuple[Topic, Question]]:
        """Yield each topic that the evidence raises, with the question that a theory of it must answer."""
        evidence = self.evidence
        plays, bad = evidence[Mark.MOVE] & evidence[Happening.PLAY], evidence[Mark.BAD_CARD]
        fits, misfits, plain = evidence[Mark.FITS], evidence[Mark.MISFIT], plays & ~evidence[Mark.VAGUE]
        for entry in self.phrasebook.entries:
            # Where a suit's name is owed as a phrase, it is no choice.
            plain &= ~entry.said if entry.quoted and not entry.fixed_words else -1
        questions: dict[str, YesOrNo] = {
            Mark.BAD_CARD: YesOrNo(fits & bad, fits & plays),
            Mark.MISFIT: YesOrNo(misfits & plays, misfits & bad),
            Mark.DEBT: YesOrNo(evidence[Mark.DEBT], evidence[Mark.NO_DEBT]),
            Mark.COSTLY: YesOrNo(evidence[Mark.COSTLY], plays),
            **{named(it.value): YesOrNo(evidence[named(it.value)] & plain, plain) for it in NAMEABLE},
        }
        yield from ((topic, question) for topic, question in questions.items() if question.yes)
        yield TURNS, WhoGoesNext(evidence)
        yield from self._duties()

    def _duties(self) -> Iterator[tuple[Pattern, WhoOwesIt]]:
        """Yield, for each phrase picked up, the question of who owes it."""
        evidence, entries = self.evidence, self.phrasebook.entries
        talking, vague = evidence[Mark.TALKING], evidence[Mark.VAGUE]
        lines = evidence[Mark.MOVE] | evidence[Happening.SPEECH]
        # "Failure to win" reads like a missed gesture, and may stand for any phrase at all.
        unsure = vague
        for entry in entries:
            unsure |= entry.missed if entry.pattern.gesture else 0
        concerns = [sightings_about(evidence, seat) for seat in range(len(self.phrasebook.names))]
        blamed = 0
        # A line's talking is put down to the least familiar of its phrases.
        for entry in sorted(entries, key=lambda entry: _support(entry, talking)):
            idle, blamed = entry.said & talking & ~blamed, blamed | entry.said & talking
            if not (entry.pattern.gesture and entry.said & entry.missed & talking):
                owed = (entry.missed | entry.said & ~talking & ~vague) & lines
                doubtful = (unsure | entry.said | ~lines) & ~(idle & lines)
                yield entry.pattern, WhoOwesIt(evidence, concerns, entry.said, owed, doubtful)


def _support(entry: KnownPhrase, talking: int) -> int:
    """Count the sightings that suggest that a phrase is really owed."""
    return (entry.missed | entry.said & ~talking).bit_count()
