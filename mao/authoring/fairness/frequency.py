"""Measures how often a rule would come up, over some trial hands."""

from collections import Counter
from math import ceil
from statistics import mean, median
from typing import NamedTuple

from mao.authoring.fairness.faults import most_dealt
from mao.authoring.fairness.trial_hands import play_hands
from mao.authoring.masking import as_sealed
from mao.bots.roster import judge_move
from mao.core.moves import Move
from mao.games import Game
from mao.match import Match
from mao.rulebook.effects import Remember
from mao.trials.features import Feature
from mao.trials.rule_under_test import RuleUnderTest, untitled
from mao.trials.scenario import USUAL_SEATS
from rules_dsl.words import Occasion

_MOVES = 700
# What goes on in a hand that has dragged past this says little about an ordinary one.
_LONGEST_HAND = 100
NEARLY_ALWAYS = 0.55
# A rule about one rank comes up twice as often as this, and a rule about one card half as often.
RARELY = 1 / 40
_AT_THE_DEAL = (Occasion.TURNED_UP, Occasion.HAND_STARTS)
# What bots that know the open rules never do, but people at a real table may.
_BEYOND_BOTS = {
    Feature.HONOUR: "whenever you see it broken and call it",
    Feature.PENALTIES | Feature.PENALTY_CARDS: "as often as players are penalised",
    Feature.SPEECH | Feature.PHRASE_ORDER | Feature.RENAMING: "only when somebody speaks",
    Feature.DEBTS: "only when another rule leaves a player owing cards",
    Feature.PENDING_SKIPS | Feature.AFTER_A_SKIP: "only when another rule skips a player",
    Feature.AFTER_A_REVERSAL: "only when another rule reverses play",
    Feature.OTHER_RULES_PHRASES: "only when another rule calls for a phrase",
    Feature.OUT_OF_TURN: "only when somebody moves out of turn",
    Feature.UNCALLED_OFFENCES: "only when an offence goes uncalled",
}


class Frequency(NamedTuple):
    """How often a rule came up in some trial hands."""

    # In each trial hand.
    times: list[int]
    moves: int
    # The most that it dealt anyone at a stroke.
    most_cards: int
    # When it comes up among people, if that takes something that bots never do.
    waits_for: str

    @property
    def share(self) -> float:
        """The fraction of moves at which it came up."""
        return sum(self.times) / self.moves

    @property
    def too_rare(self) -> bool:
        """Whether it comes up too seldom for a masquerade, as far as bots can tell."""
        return self.share < RARELY and not self.waits_for

    @property
    def warning(self) -> str:
        """What to tell the author of a rule that never comes up, or nearly always does. Otherwise empty."""
        if not (self.share or self.waits_for):
            return "It may never come up, and then nobody can learn it."
        if self.share >= NEARLY_ALWAYS:
            return "It comes up nearly all the time, which soon wears thin."
        return ""

    def describe(self, *, by_the_hand: bool = True) -> str:
        """Say how often in a sentence. Times a hand mean little where hands drag on, and can be left out."""
        if not self.share:
            never = f"It did not come up in {len(self.times)} trial hands."
            return f"It comes up {self.waits_for}." if self.waits_for else never
        if self.share >= NEARLY_ALWAYS:
            return "It comes up on most moves."
        by_the_move = f"one move in {round(1 / self.share)}"
        if not by_the_hand:
            return f"It comes up at about {by_the_move}."
        return f"It comes up about {_times_a_hand(self.times)}, or {by_the_move}."


def how_often(game: Game, text: str, seats: int = USUAL_SEATS) -> Frequency:
    """Measure how often a rule would come up, quickly and just as the fairness test does. Raises `RuleError`."""
    return measure(open_trial(game, text, seats))


def open_trial(game: Game, text: str, seats: int) -> RuleUnderTest:
    """Set a rule up among the open ones, as it would be sealed. Where a roll is written decides how it falls."""
    return RuleUnderTest.in_the_open(game, untitled(game, as_sealed(game, text)), seats)


def measure(rule: RuleUnderTest) -> Frequency:
    """Play trial hands, and count the moves at which a rule asks for something or changes what could be played."""
    recorded, about_cards = rule.book_with.recorded, rule.mentions(Feature.LEGALITY)
    # The hand and the move of each time, since a move and the remarks that follow it are one time.
    times: set[tuple[int, int]] = set()
    most_cards = 0

    def judge(match: Match, seat: int | None, move: Move) -> None:
        nonlocal most_cards
        # Of what was recorded since the last move, only the opening really happened. The rest was bots thinking.
        effects = [
            each for (occasion, *_), some in recorded.items() if occasion in _AT_THE_DEAL for each in some
        ]
        changed = about_cards and seat is not None and rule.changes_the_play(match.current.table, seat, move)
        recorded.clear()
        judge_move(match, seat, move)
        effects += rule.book_with.effects()
        recorded.clear()
        if changed or any(type(each) is not Remember for each in effects):
            times.add((match.hands_dealt, match.current.table.moves))
        if effects:
            most_cards = max(most_cards, most_dealt(effects))

    results = play_hands(
        rule.book_with, wins=_MOVES, moves=_MOVES, judge=judge, seats=rule.seats, longest=_LONGEST_HAND
    )
    by_hand = Counter(hand for hand, _ in times)
    waits_for = next((cause for features, cause in _BEYOND_BOTS.items() if rule.mentions(features)), "")
    return Frequency(
        [by_hand[hand + 1] for hand in range(results.hands)], results.moves, most_cards, waits_for
    )


def _times_a_hand(times: list[int]) -> str:
    """Put a rate into words.

    It uses the median, which a long hand can't swell, unless the rule is too rare to have one.
    """
    if median(times) >= 2.5:
        return f"{ceil(median(times))} times a hand"
    if mean(times) >= 0.67:
        return "twice a hand" if mean(times) >= 1.5 else "once a hand"
    return "every other hand" if mean(times) >= 0.5 else f"once in {round(1 / mean(times))} hands"
