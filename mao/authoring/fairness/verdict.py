"""Gives the fairness verdict on a new rule, or on a whole game."""

from dataclasses import replace
from typing import NamedTuple

from mao.authoring.fairness.faults import (
    CANCELS,
    MOST_CARDS,
    NEVER_ENDS,
    TOO_MANY_CARDS,
    deals_too_many,
    fault_of,
    quick_fault,
    trial_moves,
)
from mao.authoring.fairness.frequency import measure, open_trial
from mao.authoring.fairness.trial_hands import (
    SEED,
    is_hopeless,
    length_warning,
    play_hands,
    play_with,
    stalls,
)
from mao.authoring.masking import can_catch
from mao.core.events import Penalised
from mao.core.moves import Move
from mao.games import Game
from mao.match import Match
from mao.rulebook import Rulebook
from mao.trials.features import Feature
from mao.trials.rule_under_test import RuleUnderTest, untitled
from mao.trials.scenario import USUAL_SEATS
from rules_dsl import read_back
from rules_dsl import tree as t

CLASH = "This clashes with a rule already in force."
NEEDS_A_PHRASE = "In this game a new rule must involve a phrase."
TOO_RARE = "A masquerade is short, so it needs a rule that comes up more often: try a whole rank or suit."
CATCHES_NOBODY = "Nobody can break it, so it gives the others nothing to work out."
# The trial of a whole game: how many wins end it, the moves that it may take, and the moves that one hand may.
_GAME_WINS, _GAME_MOVES, _GAME_LONGEST_HAND = 8, 3200, 400


class Verdict(NamedTuple):
    """Whether a rule is fair; and in words, why not, how often it comes up, and any warning."""

    fair: bool
    reason: str
    frequency: str
    warning: str
    # For a ban that stops hands from ending, the same rule instead of matching, in the plain form, if that is fair.
    offer: str | None = None


def playtest(rules: Rulebook, text: str, seats: int = USUAL_SEATS) -> Verdict:
    """Run the whole fairness test on a new rule.

    Only the yes or no depends on the secret rules in force. Raises `RuleError`.
    """
    verdict = in_the_open(rules.game, text, seats)
    reason = verdict.reason or on_sealing(rules, text, seats)
    offer = instead_of_matching(rules, text, seats) if reason in (NEVER_ENDS, CANCELS) else None
    return verdict._replace(fair=not reason, reason=reason, offer=offer)


def instead_of_matching(rules: Rulebook, text: str, seats: int = USUAL_SEATS) -> str | None:
    """Return a ban that stops hands from ending as the same rule `instead of matching`, in the plain form.

    Returns None for any other rule, and if that version is unfair too. Raises `RuleError`.
    """
    written = rules.game.parse(text)
    changed = t.mapped(written, _in_place_of_matching)
    if changed == written or not stalls(open_trial(rules.game, text, seats)):
        return None
    offer = read_back(changed)
    return offer if playtest(rules, offer, seats).fair else None


def _in_place_of_matching(node: t.Node) -> t.Node:
    match node:
        case t.Permit(allowed=False) | t.Only():
            return replace(node, instead_of_matching=True)
    return node


def in_the_open(game: Game, text: str, seats: int = USUAL_SEATS) -> Verdict:
    """Run the half of the test that knows no secret rule, and so may be asked for any number of times."""
    rule = open_trial(game, text, seats)
    frequency, moves = measure(rule), trial_moves(rule)
    too_many = frequency.most_cards > MOST_CARDS or deals_too_many(rule, moves)
    reason = missing_phrase(rule) or (TOO_MANY_CARDS if too_many else quick_fault(rule, moves))
    too_long = ""
    if not reason:
        results = play_with(rule)
        reason = NEVER_ENDS if is_hopeless(rule, results) else ""
        too_long = length_warning(rule, results)
    often, warning = frequency.describe(by_the_hand=not too_long), frequency.warning
    if game.settings.masquerade:
        reason = reason or (f"{often} {TOO_RARE}" if frequency.too_rare else "")
        warning = warning or ("" if can_catch(game, text) else CATCHES_NOBODY)
    return Verdict(not reason, reason, often, f"{too_long} {warning}".strip())


def on_sealing(rules: Rulebook, text: str, seats: int = USUAL_SEATS) -> str:
    """Return why a rule can't join all those in force, or an empty string.

    Each answer is a clue to the secret ones.
    """
    text = untitled(rules.game, text)
    fault = fault_of(RuleUnderTest(rules.game, text, rules.added, seats))
    # A fault is named only if the rule has it with no secret one in force.
    if fault == NEVER_ENDS and stalls(RuleUnderTest.in_the_open(rules.game, text, seats)):
        return NEVER_ENDS
    return CLASH if fault else ""


def missing_phrase(rule: RuleUnderTest) -> str:
    """Return the complaint against a rule with no phrase, in a game that insists on one. Otherwise empty."""
    insists = rule.game.settings.new_rules_need == "a-phrase"
    return NEEDS_A_PHRASE if insists and not rule.mentions(Feature.PHRASE) else ""


def warning_about_game(game: Game) -> str:
    """Play-test a whole game, whose changes may each be sound and yet not work together. Empty if it plays well."""
    calls: list[str] = []

    def judge(match: Match, seat: int | None, move: Move) -> None:
        events = match.judge(seat, move, may_undo=False)
        calls.extend(event.call for event in events if isinstance(event, Penalised))

    seats = min(USUAL_SEATS, game.settings.most_players)
    rules = Rulebook(game if game.lots_are_drawn else game.for_seed(SEED))
    results = play_hands(
        rules, wins=_GAME_WINS, moves=_GAME_MOVES, judge=judge, seats=seats, longest=_GAME_LONGEST_HAND
    )
    if (unfinished := results.hands - results.wins) > 1:
        return f"Bots that know every rule found no winner in {unfinished} of {results.hands} hands."
    return f"Even bots that know every rule were penalised, as for: {calls[0]}." if calls else ""
