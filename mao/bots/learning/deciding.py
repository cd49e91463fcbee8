"""Turns a learner's beliefs, and the cards in its hand, into a move."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

from mao.bots.learning.evidence import BANNED_WORD, SAID_FIRST, SAID_LAST, Mark, named
from mao.bots.learning.phrases.listening import NAMEABLE
from mao.bots.learning.phrases.patterns import heard_as
from mao.bots.learning.situation import Happening, Situation
from mao.bots.learning.tracker import Attempt, Tracker
from mao.bots.tactics import A_CARD, Tactics, without
from mao.core import events as e
from mao.core.calls import CallKind
from mao.core.cards import Card
from mao.core.moves import Move, Verb
from mao.core.table import Stage
from mao.match.view import View
from mao.referee.advice import Advice, Pick
from mao.referee.talk.choices import choice_words, options
from rules_dsl.words import Type

# How likely a thing must be for a learner to act on it.
SURELY_MY_TURN = 0.85
TOO_RISKY = 0.4
HOPELESS = 0.9
SURELY_ALLOWED = 0.9
OWED = 0.5


class Intent(NamedTuple):
    """The move that a learner wants to make, and whether it is sure that the turn is its own."""

    move: Move
    # If not, it first waits to see whether somebody else moves.
    sure: bool


class Decision:
    """Chooses a learner's next move, on a copy of the shadow table with its own cards put in."""

    def __init__(self, tracker: Tracker, view: View, tactics: Tactics) -> None:
        assert view.seat is not None
        self.tracker, self.view, self.tactics, self.seat = tracker, view, tactics, view.seat
        self.mind, self.shadow = tracker.mind, tracker.shadow.copy()
        self.shadow.counts = list(view.counts)
        table = self.shadow.table
        table.hands[self.seat], table.drawn = list(view.hand), view.drawn
        table.new_penalties = [(self.seat, card) for card in view.new_penalties]
        self.advice = Advice(self.shadow.referee, self.seat)
        self._tried = [attempt for attempt in tracker.attempts if attempt.move.seat == self.seat]

    def side_move(self) -> Move | None:
        """Choose a move that takes no turn, if one is due: an accusation, a card to give, or a suit to name."""
        view, seat = self.view, self.seat
        if offenders := self.advice.offenders():
            return Move(Verb.ACCUSE, target=offenders[0])
        if seat in view.giving:
            return Move(Verb.GIVE, (self.tactics.spare(view.hand),))
        racing = self.advice.race_is_open() or self._thinks_it_may_call()
        if seat not in self.tracker.spoken and (seat == view.dealer if view.naming else racing):
            return Move(Verb.SAY, words=self.advice.suit_words(self._picker(())))
        return None

    def turn(self, luck: int) -> Intent | None:
        """Choose a play, draw or pass, or return None if the turn seems to be somebody else's. `luck` breaks ties."""
        tracker, seat, unfinished = self.tracker, self.seat, self.shadow.unfinished
        odds = tracker.turn_odds()
        likeliest = max(odds, key=odds.__getitem__, default=None) == seat and odds[seat] > 0
        goes_on = bool(unfinished and unfinished.seat == seat and odds[seat] > 0)
        # When the clock runs out and even that shows nothing, somebody has to try.
        stalled = tracker.stalls > 0 and odds.get(seat, 0) > 0
        if not (likeliest or goes_on or stalled):
            return None
        self._take_the_turn(likeliest)
        if play := self._best_play(luck):
            return Intent(play, goes_on or odds[seat] > SURELY_MY_TURN)
        move = next(self._last_resorts(), None) if likeliest or stalled else None
        return Intent(move, odds[seat] > SURELY_MY_TURN) if move else None

    def _take_the_turn(self, likeliest: bool) -> None:
        shadow, move = self.shadow, self.tracker.last_move
        assert move
        if likeliest and shadow.table.turn == self.seat:
            # With two players, the turn that lingers and the next may both be this seat's.
            shadow.unfinished = None
        shadow.hand_turn_to(self.seat)
        shadow.table.direction = self.mind.direction(move.number)
        if self.tracker.debt_is_likely:
            shadow.table.debts[self.seat] = 1

    def _best_play(self, luck: int) -> Move | None:
        # With no reason given, a draw is the cheapest way to find out whose turn it is.
        if self.tracker.holder is None and any(attempt.fault is None for attempt in self._tried):
            return None
        merits = {card: merit for card in self._untried() if (merit := self._merit(card)) is not None}
        plays = self.tactics.willing(self.advice, self.shadow.table, [*zip(merits)], self.view.counts)
        cards = [card for (card,) in plays]
        start = luck % len(cards) if cards else 0
        return self._play(max(cards[start:] + cards[:start], key=merits.__getitem__)) if cards else None

    @cached_property
    def _fitting(self) -> list[Card]:
        return self.advice.playable()

    def _untried(self) -> list[Card]:
        refused = [each.move.cards[0] for each in self._faults() if isinstance(each.move, e.Played)]
        return [card for card in dict.fromkeys(self.view.hand) if card not in refused]

    def _faults(self) -> list[Attempt]:
        """List this seat's moves that were sent back for some other reason than their timing."""
        return [attempt for attempt in self._tried if attempt.fault != CallKind.OUT_OF_TURN]

    def _merit(self, card: Card) -> float | None:
        """Score a card as a play, less its risk. Returns None for one that isn't expected to stand."""
        mind, table = self.mind, self.shadow.table
        fits, owing = card in self._fitting, self.seat in table.debts
        if not (fits or owing or mind.theory(Mark.MISFIT).notions):
            return None
        situation = self.shadow.situation(Happening.PLAY, self.seat, (card,))
        if fits or owing:
            alike = card.value == table.laid[-1].face.value and not self.tracker.knowledge.knows_the_game
            allowed = fits or (alike and mind.same_rank_answers_debts)
        else:
            fresh = table.stage in (Stage.FRESH, Stage.AGAIN) or card in table.drawn
            allowed = fresh and mind.chance(Mark.MISFIT, situation) > SURELY_ALLOWED
        banned = mind.chance(Mark.BAD_CARD, situation)
        # If nobody has played for two rounds, it takes more of a chance.
        if not allowed or banned > (TOO_RISKY if table.idle_moves < 2 * len(table.ring) else HOPELESS):
            return None
        doubt = sum(min(chance, 1 - chance) for _, chance in mind.phrases(situation, waiting=False))
        risk = banned + doubt + mind.chance(Mark.COSTLY, situation)
        return self.tactics.merit(self.advice, (card,), self.view.hand, self.view.counts) - A_CARD * risk

    def _last_resorts(self) -> Iterator[Move]:
        """Yield a draw, a pass and then any card, skipping what has been sent back in this turn."""
        refused = [type(attempt.move) for attempt in self._faults()]
        if e.Drew not in refused and (self.advice.may_draw() or e.Passed in refused):
            paying = self.seat in self.shadow.table.debts
            yield self._worded(self.advice.draw(), Happening.PAYMENT if paying else Happening.DRAW)
        if e.Passed not in refused:
            yield self._worded(self.advice.pass_(), Happening.PASS)
        yield from map(self._play, self._untried())

    def _play(self, card: Card) -> Move:
        return self._worded(self.advice.play((card,), self._picker((card,))), Happening.PLAY)

    def _worded(self, move: Move, happening: Happening) -> Move:
        """Add the learned phrases and choices to the words that the known rules call for."""
        mind, situation = self.mind, self.shadow.situation(happening, self.seat, move.cards)
        learned = [*mind.phrases(situation, waiting=False), *mind.phrases(situation, waiting=True)]
        phrases = [move.words, *(phrase for phrase, chance in learned if chance > OWED)]
        first, last = mind.evidence.marked(SAID_FIRST), mind.evidence.marked(SAID_LAST)
        phrases.sort(key=lambda phrase: (phrase in last) - (phrase in first))
        for thing, words in self._choices(situation, move.cards):
            # A suit that is called ahead of the phrases is only talk.
            phrases.insert(len(phrases) if thing is Type.SUIT else 0, words)
        return move._replace(words=", ".join(filter(None, phrases)))

    def _choices(self, situation: Situation, cards: tuple[Card, ...]) -> Iterator[tuple[Type, str]]:
        judging, evidence = self.shadow.referee.judging, self.mind.evidence
        for thing in NAMEABLE if cards else ():
            at_once = evidence[named(thing.value)] & evidence[Mark.NAMED_AT_ONCE]
            if at_once and self.mind.chance(named(thing.value), situation) > OWED:
                option = self._picker(cards)(thing, options(judging, self.seat, thing))
                yield thing, choice_words(judging, self.seat, thing, option)

    def _thinks_it_may_call(self) -> bool:
        """Whether others have called a suit after a play like the one that it has just made."""
        move, evidence, suit = self.tracker.last_move, self.mind.evidence, named(Type.SUIT.value)
        if not move or move.seat != self.seat:
            return False
        if evidence[suit] & (evidence[Mark.NAMED_AT_ONCE] | 1 << move.number):
            return False
        return self.mind.chance(suit, evidence.situations[move.number]) > SURELY_ALLOWED

    def _picker(self, cards: tuple[Card, ...]) -> Pick:
        """Return a function that chooses a suit or the like, avoiding words that have been penalised."""
        best = partial(self.tactics.pick, without(self.view.hand, cards), self.view.counts)
        banned = [heard_as(word) for word in self.mind.evidence.marked(BANNED_WORD)]

        def pick(thing: Type, choices: Sequence[Any]) -> Any:
            judging = self.shadow.referee.judging
            safe = [
                it for it in choices if heard_as(choice_words(judging, self.seat, thing, it)) not in banned
            ]
            return best(thing, safe or choices)

        return pick
