"""How often a rule would come up."""

from typing import NamedTuple

from mao.authoring.fairness.faults import most_dealt
from mao.authoring.fairness.hands import Tally, play_hands, put_to_referee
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
NEARLY_ALWAYS = 0.55
_ABOUT_CARDS = (t.Permit, t.Only, t.NoDraw, t.NotLast, t.JumpIn, t.CountsAs, t.Group, t.Alone, t.Answer)
_ABOUT_TALK = (t.Ban, t.Order, t.Rename, t.PointOfOrder, t.FreeSpeech, t.Catchword, t.Says)


class Frequency(NamedTuple):
    times: int
    tally: Tally
    # The most that it dealt anyone at a stroke.
    most_cards: int

    @property
    def share(self) -> float:
        return self.times / self.tally.moves


def measure(bench: Bench, moves: int = MOVES) -> Frequency:
    """Counts the moves at which a rule asks for something, or changes what could be played."""
    asked, about_cards = bench.after.asked, bool(bench.parts(*_ABOUT_CARDS))
    times = most_cards = 0

    def judge(match: Match, seat: int | None, move: Move) -> None:
        nonlocal times, most_cards
        # Of what was asked since the last move, only the opening really happened. The rest was bots thinking.
        effects = [each for (occasion, *_), some in asked.items() if occasion in AT_THE_DEAL for each in some]
        changed = about_cards and seat is not None and _changes_the_play(bench, match.current, seat, move)
        asked.clear()
        put_to_referee(match, seat, move)
        effects += [each for some in asked.values() for each in some]
        asked.clear()
        times += changed or any(type(each) is not Remember for each in effects)
        if effects:
            most_cards = max(most_cards, most_dealt(effects))

    tally = play_hands(bench.after, wins=moves, moves=moves, judge=judge)
    return Frequency(times, tally, most_cards)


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


def in_words(bench: Bench, frequency: Frequency) -> tuple[str, str]:
    """A sentence, and a warning if there is call for one."""
    times, tally, _ = frequency
    if not times:
        if cause := _waits_for(bench):
            return f"It comes up {cause}.", ""
        return (
            f"It did not come up in {tally.hands} trial hands.",
            "It may never come up, and then nobody can learn it.",
        )
    if frequency.share >= NEARLY_ALWAYS:
        return "It comes up on most moves.", "It comes up nearly all the time, which soon wears thin."
    a_hand = times / tally.hands
    often = (
        f"about {round(a_hand)} times a hand"
        if a_hand >= 2.5
        else f"about {'twice' if a_hand >= 1.5 else 'once'} a hand"
        if a_hand >= 0.67
        else f"about once in {round(1 / a_hand)} hands"
        if a_hand < 0.5
        else "about every other hand"
    )
    return f"It comes up {often}, or one move in {round(1 / frequency.share)}.", ""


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
