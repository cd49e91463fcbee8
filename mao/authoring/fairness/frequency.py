"""How often a rule would come up."""

from collections import Counter
from math import ceil
from statistics import mean, median
from typing import NamedTuple

from mao.authoring.fairness.faults import most_dealt
from mao.authoring.fairness.hands import play_hands, put_to_referee
from mao.core.moves import Move, Verb
from mao.match import Match
from mao.referee import Referee
from mao.referee.advice import Advice
from mao.referee.legality import contexts
from mao.rulebook.effects import Remember
from mao.trials.bench import AT_THE_DEAL, SPEAKING, Bench
from rules_dsl import tree as t
from rules_dsl.words import FactName as F
from rules_dsl.words import Manner, Occasion

MOVES = 700
# What goes on in a hand that has dragged past this says little about an ordinary one.
_LONGEST_HAND = 100
NEARLY_ALWAYS = 0.55
# A rule about one rank comes up twice as often as this, and a rule about one card half as often.
RARELY = 1 / 40
_ABOUT_CARDS = (t.Permit, t.Only, t.NoDraw, t.NotLast, t.JumpIn, t.CountsAs, t.Group, t.Alone, t.Answer)
_ABOUT_TALK = (t.Ban, t.Order, t.Rename, t.PointOfOrder, t.FreeSpeech, t.Catchword, t.Says)


class Frequency(NamedTuple):
    # In each trial hand.
    times: list[int]
    moves: int
    # The most that it dealt anyone at a stroke.
    most_cards: int

    @property
    def share(self) -> float:
        return sum(self.times) / self.moves


def measure(bench: Bench, moves: int = MOVES) -> Frequency:
    """Counts the moves at which a rule asks for something, or changes what could be played."""
    asked, about_cards = bench.after.asked, bool(bench.parts(*_ABOUT_CARDS))
    # The hand and the move of each time, since a move and the remarks that follow it are one time.
    times: set[tuple[int, int]] = set()
    most_cards = 0

    def judge(match: Match, seat: int | None, move: Move) -> None:
        nonlocal most_cards
        # Of what was asked since the last move, only the opening really happened. The rest was bots thinking.
        effects = [each for (occasion, *_), some in asked.items() if occasion in AT_THE_DEAL for each in some]
        changed = about_cards and seat is not None and _changes_the_play(bench, match.current, seat, move)
        asked.clear()
        put_to_referee(match, seat, move)
        effects += [each for some in asked.values() for each in some]
        asked.clear()
        if changed or any(type(each) is not Remember for each in effects):
            times.add((match.hands_dealt, match.current.table.moves))
        if effects:
            most_cards = max(most_cards, most_dealt(effects))

    tally = play_hands(
        bench.after, wins=moves, moves=moves, judge=judge, seats=bench.seats, longest=_LONGEST_HAND
    )
    by_hand = Counter(hand for hand, _ in times)
    return Frequency([by_hand[hand + 1] for hand in range(tally.hands)], tally.moves, most_cards)


def _changes_the_play(bench: Bench, referee: Referee, seat: int, move: Move) -> bool:
    """It forbids a card that the player holds, or they make a play that only it allows or alters."""
    if move.verb not in (Verb.PLAY, Verb.DRAW):
        return False
    without = Referee(bench.before, referee.table)
    if Advice(without, seat).may_draw() and not Advice(referee, seat).may_draw():
        return True
    allowed, usual = Advice(referee, seat).playable(), Advice(without, seat)
    if any(card not in allowed for card in usual.playable()):
        return True
    if move.verb is Verb.DRAW:
        return False
    faces = [contexts(each.judging, seat, move.cards)[-1].card for each in (referee, without)]
    return faces[0] != faces[1] or not usual.stands(move.cards)


def is_rare(bench: Bench, frequency: Frequency) -> bool:
    """As far as bots can tell."""
    return frequency.share < RARELY and not _waits_for(bench)


def in_words(bench: Bench, frequency: Frequency, *, by_the_hand: bool) -> tuple[str, str]:
    """A sentence, and a warning if there is call for one. Times a hand mean little where hands drag on."""
    times = frequency.times
    if not any(times):
        if cause := _waits_for(bench):
            return f"It comes up {cause}.", ""
        return (
            f"It did not come up in {len(times)} trial hands.",
            "It may never come up, and then nobody can learn it.",
        )
    if frequency.share >= NEARLY_ALWAYS:
        return "It comes up on most moves.", "It comes up nearly all the time, which soon wears thin."
    by_the_move = f"one move in {round(1 / frequency.share)}"
    if not by_the_hand:
        return f"It comes up at about {by_the_move}.", ""
    return f"It comes up about {_a_hand(times)}, or {by_the_move}.", ""


def _a_hand(times: list[int]) -> str:
    """A long hand would swell the mean, but for a rare rule the median is always nothing."""
    if median(times) >= 2.5:
        return f"{ceil(median(times))} times a hand"
    if mean(times) >= 0.67:
        return "twice a hand" if mean(times) >= 1.5 else "once a hand"
    return "every other hand" if mean(times) >= 0.5 else f"once in {round(1 / mean(times))} hands"


def _waits_for(bench: Bench) -> str:
    """What masters playing by the open rules never do, but people at a real table may."""
    causes = {
        "whenever you see it broken and call it": bench.parts(t.Honour),
        "as often as players are penalised": bench.mentions(Occasion.PENALISED, F.NEW_PENALTY),
        "only when somebody speaks": bench.parts(*_ABOUT_TALK) or bench.mentions(*SPEAKING),
        "only when another rule leaves a player owing cards": bench.is_about_debts,
        "only when another rule skips a player": bench.is_about_skips,
        "only when another rule calls for a phrase": bench.is_about_other_rules,
        "only when somebody moves out of turn": bench.parts(t.FreeDraw) or bench.mentions(Manner.OUT_OF_TURN),
        "only when an offence goes uncalled": bench.mentions(Occasion.GETS_AWAY),
    }
    return next((cause for cause, applies in causes.items() if applies), "")
