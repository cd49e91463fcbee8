"""Works out which of a learner's beliefs are about one added rule, and whether it is sure enough to try cracking it."""

from typing import NamedTuple

from mao.bots.learning.evidence import CALLED_RULE, DEALS, NEW_RULE, Mark
from mao.bots.learning.mind import Mind, Topic
from mao.bots.learning.questions import YesOrNo
from mao.bots.learning.situation import Happening
from mao.bots.learning.theory import Notion, Theory

# A notion is worth staking a try on once it is this likely, and has come true this often.
CONVINCED = 0.8
BORNE_OUT = 3


class Belief(NamedTuple):
    """A learner's rival guesses at one thing that a rule does, with the topic that they are about."""

    topic: Topic
    notion: Notion


def beliefs_about(mind: Mind, rule: int) -> list[Belief]:
    """Return the beliefs that the calls have put down to a rule; or if calls carry no numbers, that date from it."""
    evidence, found = mind.evidence, list[Belief]()
    called, arrivals = evidence.marked(CALLED_RULE), evidence.marked(NEW_RULE)
    for topic, theory in (mind.theories | _theories_of_deals(mind)).items():
        for notion in theory.notions:
            mask = notion[0].forecast(evidence)[0]
            for entry in mind.phrasebook.entries:
                if entry.pattern == topic:
                    mask = entry.missed
            overlaps = {
                number: (mask & calls).bit_count() / calls.bit_count() for number, calls in called.items()
            }
            if called:
                belongs = overlaps.get(str(rule), 0) >= max(0.5, *overlaps.values())
            else:
                belongs = bool(arrivals.get(str(rule), 0) >> notion[0].since & 1)
            if belongs:
                found.append(Belief(topic, notion))
    return found


def is_convinced(mind: Mind, rule: int) -> bool:
    """Whether a learner has beliefs about a rule, and all are likely and well borne out."""
    guesses = [belief.notion[0] for belief in beliefs_about(mind, rule)]
    return bool(guesses) and all(
        guess.weight > CONVINCED and guess.forecast(mind.evidence)[0].bit_count() >= BORNE_OUT
        for guess in guesses
    )


def _theories_of_deals(mind: Mind) -> dict[Topic, Theory]:
    """Fit theories of who is dealt cards. That makes no difference to play, so it is only done when asked."""
    evidence = mind.evidence
    plays = evidence[Mark.MOVE] & evidence[Happening.PLAY]
    return {
        DEALS + deal: Theory().reconsidered(YesOrNo(mask, plays), evidence)
        for deal, mask in evidence.marked(DEALS).items()
    }
