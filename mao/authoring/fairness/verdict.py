"""What the author of a new rule is told."""

from typing import NamedTuple

from mao.authoring.fairness.faults import MOST_CARDS, TOO_MANY_CARDS, deals_too_many, fault_of
from mao.authoring.fairness.frequency import in_words, measure
from mao.rulebook import Rulebook
from mao.trials.bench import Bench
from rules_dsl import tree as t
from rules_dsl.words import Occasion

CLASH = "This clashes with a rule already in force."
NEEDS_A_PHRASE = "In this game a new rule must involve a phrase."


class Verdict(NamedTuple):
    fair: bool
    reason: str
    frequency: str
    warning: str


def playtest(rules: Rulebook, text: str) -> Verdict:
    """Only the yes or no depends on the secret rules in force. Raises `RuleError`."""
    bench = Bench.in_the_open(rules.game, text)
    frequency = measure(bench)
    too_many = frequency.most_cards > MOST_CARDS or deals_too_many(bench)
    reason = unmet_need(bench) or (TOO_MANY_CARDS if too_many else "")
    if not reason and fault_of(Bench(rules.game, text, rules.added)):
        # A fault is named only if the rule has it with no secret one in force.
        reason = fault_of(bench, frequency.tally) or CLASH
    return Verdict(not reason, reason, *in_words(bench, frequency))


def unmet_need(bench: Bench) -> str:
    duties: list[t.Say | t.LastTo] = [*bench.parts(t.Say), *bench.parts(t.LastTo)]
    spoken = [each for each in duties if not each.gesture]
    heard = [each for each in bench.parts(t.Ban) if each.phrases] or bench.mentions(Occasion.SAYS)
    has_a_phrase = spoken or heard or bench.parts(t.Says, t.NameFrom, t.Order, t.Rename)
    return NEEDS_A_PHRASE if bench.game.settings.new_rules_need == "a-phrase" and not has_a_phrase else ""
