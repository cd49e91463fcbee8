"""What the author of a new rule is told."""

from typing import NamedTuple

from mao.authoring.fairness import lengths
from mao.authoring.fairness.faults import (
    MOST_CARDS,
    NEVER_ENDS,
    TOO_MANY_CARDS,
    deals_too_many,
    fault_of,
    flaw_in,
)
from mao.authoring.fairness.frequency import in_words, is_rare, measure
from mao.authoring.masking import can_catch
from mao.games import Game, RuleFile
from mao.rulebook import Rulebook
from mao.trials.bench import SEATS, Bench
from rules_dsl import read_back
from rules_dsl import tree as t
from rules_dsl.words import Occasion

CLASH = "This clashes with a rule already in force."
NEEDS_A_PHRASE = "In this game a new rule must involve a phrase."
TOO_RARE = "A masquerade is short, so it needs a rule that comes up more often: try a whole rank or suit."
CATCHES_NOBODY = "Nobody can break it, so it gives the others nothing to work out."


class Verdict(NamedTuple):
    fair: bool
    reason: str
    frequency: str
    warning: str


def playtest(rules: Rulebook, text: str, seats: int = SEATS) -> Verdict:
    """Both halves of the test. Only the yes or no depends on the secret rules in force. Raises `RuleError`."""
    verdict = in_the_open(rules.game, text, seats)
    reason = verdict.reason or on_sealing(rules, text, seats)
    return verdict._replace(fair=not reason, reason=reason)


def in_the_open(game: Game, text: str, seats: int = SEATS) -> Verdict:
    """The half that knows no secret rule, and so may be asked for any number of times."""
    bench = Bench.in_the_open(game, untitled(game, text), seats)
    frequency = measure(bench)
    too_many = frequency.most_cards > MOST_CARDS or deals_too_many(bench)
    reason = unmet_need(bench) or (TOO_MANY_CARDS if too_many else flaw_in(bench))
    too_long = ""
    if not reason:
        tally = lengths.trial_hands(bench)
        reason, too_long = (
            NEVER_ENDS if lengths.is_hopeless(bench, tally) else "",
            lengths.warning(bench, tally),
        )
    often, warning = in_words(bench, frequency, by_the_hand=not too_long)
    if game.settings.masquerade:
        reason = reason or (f"{often} {TOO_RARE}" if is_rare(bench, frequency) else "")
        warning = warning or ("" if can_catch(game, text) else CATCHES_NOBODY)
    return Verdict(not reason, reason, often, f"{too_long} {warning}".strip())


def on_sealing(rules: Rulebook, text: str, seats: int = SEATS) -> str:
    """Why a rule can't join all those in force, or nothing. Each answer is a clue to the secret ones."""
    text = untitled(rules.game, text)
    fault = fault_of(Bench(rules.game, text, rules.added, seats))
    # A fault is named only if the rule has it with no secret one in force.
    if fault == NEVER_ENDS and lengths.stalls(Bench.in_the_open(rules.game, text, seats)):
        return NEVER_ENDS
    return CLASH if fault else ""


def untitled(game: Game, text: str) -> str:
    """Just the sentences, so that titles, comments and layout have no say in a verdict."""
    rules = game.rules_of(RuleFile("", text))
    return read_back([t.Rule(None, tuple(sentence for rule in rules for sentence in rule.sentences))])


def unmet_need(bench: Bench) -> str:
    duties: list[t.Say | t.LastTo] = [*bench.parts(t.Say), *bench.parts(t.LastTo)]
    spoken = [each for each in duties if not each.gesture]
    heard = [each for each in bench.parts(t.Ban) if each.phrases] or bench.mentions(Occasion.SAYS)
    has_a_phrase = spoken or heard or bench.parts(t.Says, t.NameFrom, t.Order, t.Rename)
    return NEEDS_A_PHRASE if bench.game.settings.new_rules_need == "a-phrase" and not has_a_phrase else ""
