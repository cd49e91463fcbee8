"""Follows a hand exchange by exchange, and writes down as evidence whatever the known rules don't explain."""

from copy import copy
from typing import NamedTuple

from mao.bots.learning.evidence import CALLED_RULE, DEALS, MOST_SIGHTINGS, NEW_RULE, Mark, after, moved, then
from mao.bots.learning.exchanges import Exchange, HeardCalls
from mao.bots.learning.mind import Mind
from mao.bots.learning.phrases.listening import Listener, loose_phrases, suits_set_aside
from mao.bots.learning.phrases.patterns import heard_as
from mao.bots.learning.questions import STEPS
from mao.bots.learning.shadow import ShadowTable
from mao.bots.learning.situation import Happening, Situation
from mao.core import events as e
from mao.core.calls import CallKind
from mao.core.cards import Card
from mao.core.speech import Speech
from mao.core.table import Stage
from mao.referee.talk.bans import talking_is_allowed

TurnMove = e.Played | e.Drew | e.Passed
_HAPPENINGS = {e.Played: Happening.PLAY, e.Drew: Happening.DRAW, e.Passed: Happening.PASS}
# The odds that a player holds a card with which their turn goes on.
_GOING_ON = 0.3
_CERTAIN = 0.97


class LastMove(NamedTuple):
    """The last thing to move the turn, and what the known rules made of it."""

    number: int
    seat: int
    reverses: bool
    steps: int
    # Whether who goes next is any evidence about the rules.
    informative: bool = True


class Attempt(NamedTuple):
    """A move that was sent back."""

    number: int
    move: TurnMove
    fault: CallKind | None


class Knowledge(NamedTuple):
    """Which rules a learner knows at the start of a hand, and which it has yet to learn."""

    knows_the_game: bool
    # The numbers of the added rules that it didn't write, and of those that weren't in force in the last hand.
    unknown: tuple[int, ...]
    new: tuple[int, ...]

    @property
    def complete(self) -> bool:
        """Whether every rule in force is known."""
        return self.knows_the_game and not self.unknown


class Tracker:
    """Follows a hand for a learner: keeps its shadow table in step, infers whose turn it is, and gathers evidence."""

    def __init__(self, mind: Mind, shadow: ShadowTable, knowledge: Knowledge) -> None:
        self.mind, self.shadow, self.knowledge = mind, shadow, knowledge
        self.last_move: LastMove | None = None
        # Since the last move: whose turn the referee has shown it to be, what was sent back, who has spoken,
        # and how often the clock has run out without showing anything.
        self.holder: int | None = None
        self.attempts: tuple[Attempt, ...] = ()
        self.spoken: tuple[int, ...] = ()
        self.stalls = 0
        # The play whose debt may be waiting for the next player.
        self._last_play: int | None = None
        self._cards_down = False

    def after(self, exchange: Exchange) -> "Tracker":
        """Return the tracker one exchange later. This one is left as it was, in case the exchange is taken back."""
        tracker = copy(self)
        tracker.mind, tracker.shadow = self.mind.copy(), self.shadow.copy()
        tracker._follow(exchange)
        # A hand that never ends would otherwise take ever longer to think about.
        if not self.knowledge.complete and len(tracker.mind.evidence) < MOST_SIGHTINGS * 3 // 2:
            tracker.mind.reconsider()
        return tracker

    def turn_odds(self) -> dict[int, float]:
        """Estimate how likely it is to be each seat's turn."""
        table, move = self.shadow.table, self.last_move
        if self.holder is not None or move is None:
            return {} if self.holder is None else {self.holder: 1.0}
        direction = self.mind.direction(move.number - 1)
        odds = dict.fromkeys(table.ring, 1e-6)
        situation = self.mind.evidence.situations[move.number]
        for (reverses, steps), chance in self.mind.turn_effects(situation, move.reverses, move.steps).items():
            odds[table.seat_from(move.seat, steps * (-direction if reverses else direction))] += chance
        if self.shadow.unfinished:
            odds[self.shadow.unfinished.seat] += _GOING_ON
        for attempt in self.attempts:
            if attempt.fault == CallKind.OUT_OF_TURN or isinstance(attempt.move, e.Drew):
                odds[attempt.move.seat] = 0
        total = sum(odds.values()) or 1
        return {seat: chance / total for seat, chance in odds.items()}

    @property
    def debt_is_likely(self) -> bool:
        """Whether the next player owes cards under a rule that isn't known."""
        evidence, play = self.mind.evidence, self._last_play
        if play is None or not self.last_move or self.last_move.number != play:
            return False
        return (
            bool(evidence[Mark.DEBT] >> play & 1)
            or self.mind.chance(Mark.DEBT, evidence.situations[play]) > 0.5
        )

    def _follow(self, exchange: Exchange) -> None:
        action = exchange.action
        self._cards_down = self._cards_down or e.CardsDown in map(type, exchange.sequel)
        if isinstance(action, e.Began):
            self._begin(action)
        elif self.last_move and not self._cards_down:
            if isinstance(action, TurnMove):
                (self._stood if action.stood else self._sent_back)(action, HeardCalls(exchange, action.seat))
                if isinstance(action, e.Played) and action.stood:
                    self._note_deals(exchange)
            elif isinstance(action, e.Said | e.Gave) and action.words:
                self._spoke(action.seat, action.words, HeardCalls(exchange, action.seat))
            elif isinstance(action, e.TimeRanOut):
                self._timed_out(exchange)
        if isinstance(action, e.Accused):
            self.shadow.acquit(action.accused)
        for event in exchange.sequel:
            self._count(event, exchange)
        self._cards_down = self._cards_down and e.CardsUp not in map(type, exchange.sequel)

    def _begin(self, began: e.Began) -> None:
        shadow, dealer = self.shadow, self.shadow.table.dealer
        shadow.begin(began)
        marks: list[str] = [Mark.CLOCKWISE if began.direction > 0 else Mark.ANTICLOCKWISE]
        for number in self.knowledge.new:
            marks += [Mark.NEW_RULES, f"{NEW_RULE}{number}"]
        self.mind.evidence.add(shadow.situation(Happening.DEAL, dealer), *marks)
        self._turn_moved(shadow.situation(Happening.OPENING, dealer)._replace(direction=began.direction))

    def _stood(self, move: TurnMove, calls: HeardCalls) -> None:
        """Follow a move that the referee accepted."""
        shadow, table, seat = self.shadow, self.shadow.table, move.seat
        cards = move.cards if isinstance(move, e.Played) else ()
        jumps_in = bool(cards) and self._jumps_in(seat, cards)
        out_of_turn = (
            self.knowledge.complete and not jumps_in and self.turn_odds().get(seat, 0) < 1 - _CERTAIN
        )
        self._confirm(seat, informative=not jumps_in)
        happening, marks = _HAPPENINGS[type(move)], [Mark.MOVE, *self._legality(move)]
        guessed = self._weigh_debt(move)
        if isinstance(move, e.Drew) and seat in table.debts:
            happening = Happening.PAYMENT
        situation, speech = shadow.situation(happening, seat, cards), Speech(move.words)
        with suits_set_aside(speech, self.mind.phrasebook, situation):
            offences = shadow.follow(move, speech)
        shadow.counts[seat] += move.cards if isinstance(move, e.Drew) else -len(cards)
        if cards:
            situation = situation._replace(card=table.laid[-1].face)
        if out_of_turn or self._looks_wrong(situation, marks, move.words):
            shadow.suspect(seat)
        number = self._turn_moved(
            situation, *marks, *([Mark.COSTLY] if calls.costly else []), informative=not guessed
        )
        self._listen(number, speech, calls.without(offences))
        if cards:
            self._last_play = None if table.debts else number
        elif not shadow.settings.play_after_paying:
            self._last_play = None

    def _note_deals(self, exchange: Exchange) -> None:
        """Note who was dealt cards for a play, by how many seats on from its player."""
        if any(isinstance(event, e.HandOver) for event in exchange.sequel):
            return
        assert self.last_move
        evidence, ring, number = self.mind.evidence, self.shadow.table.ring, self.last_move.number
        play = evidence.situations[number]
        for event in exchange.sequel:
            if isinstance(event, e.Received):
                seats = (ring.index(event.seat) - ring.index(play.seat)) * play.direction
                evidence.mark(number, f"{DEALS}{seats % len(ring)} {event.cards}")

    def _sent_back(self, move: TurnMove, calls: HeardCalls) -> None:
        """Follow a move that the referee rejected."""
        shadow, seat, fault = self.shadow, move.seat, calls.fault
        if fault not in (None, CallKind.OUT_OF_TURN):
            self._confirm(seat)
        cards = move.cards if isinstance(move, e.Played) else ()
        marks = [Mark.VAGUE, *(self._legality(move) if fault != CallKind.OUT_OF_TURN else ())]
        number = self.mind.evidence.add(shadow.situation(_HAPPENINGS[type(move)], seat, cards), *marks)
        self.attempts += (Attempt(number, move, fault),)
        if fault == CallKind.BAD_CARD:
            self.mind.evidence.mark(number, Mark.BAD_CARD)
        elif fault == CallKind.UNPAID_DEBT and self._last_play is not None:
            self.mind.evidence.mark(self._last_play, Mark.DEBT)
        speech = Speech(move.words)
        shadow.overhear(seat, speech)
        self._listen(number, speech, calls)
        if fault == CallKind.FAILURE_TO_PLAY and isinstance(move, e.Passed):
            self._failed_to_play(seat)

    def _spoke(self, seat: int, words: str, calls: HeardCalls) -> None:
        """Follow a line of speech that takes no turn."""
        speech, situation = Speech(words), self.shadow.situation(Happening.SPEECH, seat)
        self.shadow.overhear(seat, speech)
        self.spoken += (seat,)
        if loose_phrases(speech) or calls.banned:
            self._listen(self.mind.evidence.add(situation), speech, calls)

    def _timed_out(self, exchange: Exchange) -> None:
        # A terse call might be for the clock, or for a phrase that the referee still insists on.
        meanings = [CallKind.FAILURE_TO_PLAY, *([] if self.shadow.settings.insist else [CallKind.TERSE])]
        slow = [
            each.seat
            for each in exchange.sequel
            if isinstance(each, e.Penalised) and each.offence.kind in meanings
        ]
        if slow:
            self._confirm(slow[0])
            self._failed_to_play(slow[0])
        elif any(isinstance(event, e.Penalised) for event in exchange.sequel):
            self.stalls += 1

    def _failed_to_play(self, seat: int) -> None:
        if self.shadow.settings.timeout == "passes":
            situation = self.shadow.situation(Happening.TIMEOUT, seat)
            self.shadow.time_out()
            self._turn_moved(situation)
            self._last_play = None

    def _turn_moved(self, situation: Situation, *marks: str, informative: bool = True) -> int:
        """Record a sighting that moved the turn, and return its number."""
        table, seat = self.shadow.table, situation.seat
        reverses = table.direction != situation.direction
        previous = after(table.seat_from(seat, -situation.direction))
        number = self.mind.evidence.add(situation, previous, *marks, *([Mark.REVERSES] if reverses else []))
        steps = (table.ring.index(table.turn) - table.ring.index(seat)) * table.direction % len(table.ring)
        self.last_move = LastMove(number, seat, reverses, steps, informative)
        self.holder, self.attempts, self.spoken, self.stalls = None, (), (), 0
        return number

    def _confirm(self, seat: int, *, informative: bool = True) -> None:
        """Note that the turn has proved to be this seat's, and what that shows of the last move."""
        evidence, shadow, move = self.mind.evidence, self.shadow, self.last_move
        assert move
        if self.holder is None:
            evidence.mark(move.number, then(seat))
            goes_on = shadow.unfinished and shadow.unfinished.seat == seat
            if informative and move.informative and not goes_on:
                evidence.mark(move.number, Mark.FOLLOWED, *self._ways_to(seat, move))
            if self._last_play not in (None, move.number):
                self._see_if_it_paid(move.seat == seat)
            # So any of its cards that were sent back without a reason were bad ones.
            for attempt in self.attempts:
                if attempt.move.seat == seat and attempt.fault is None and not self.debt_is_likely:
                    evidence.mark(attempt.number, Mark.BAD_CARD)
        self.holder = seat
        shadow.hand_turn_to(seat)
        shadow.table.direction = self.mind.direction(move.number)

    def _see_if_it_paid(self, goes_again: bool) -> None:
        """Note whether the last draw paid a debt, in a game where only paying leaves the turn with the drawer."""
        if self._last_play is not None and self.shadow.settings.play_after_drawing == "no":
            self.mind.evidence.mark(self._last_play, Mark.DEBT if goes_again else Mark.NO_DEBT)
        self._last_play = None

    def _looks_wrong(self, situation: Situation, marks: list[str], words: str) -> bool:
        """Whether a move breaks a learned rule, in a game where it is up to the players to say so."""
        mind = self.mind
        if self.shadow.settings.enforcement != "players":
            return False
        if Mark.MISFIT in marks:
            return mind.chance(Mark.MISFIT, situation) < 1 - _CERTAIN
        owed = (phrase for phrase, chance in mind.phrases(situation, waiting=False) if chance > _CERTAIN)
        unsaid = any(not set(heard_as(phrase)) <= set(heard_as(words)) for phrase in owed)
        return unsaid or (Mark.FITS in marks and mind.chance(Mark.BAD_CARD, situation) > _CERTAIN)

    def _ways_to(self, seat: int, move: LastMove) -> list[str]:
        """List the marks of every way that the turn could have got from that move to this seat."""
        ways = [(Mark.CLOCKWISE, move.steps), (Mark.ANTICLOCKWISE, -move.steps)]
        others = [(moved(way * steps), way * steps) for steps in STEPS.values() for way in (1, -1)]
        return [
            mark for mark, steps in (*ways, *others) if self.shadow.table.seat_from(move.seat, steps) == seat
        ]

    def _jumps_in(self, seat: int, cards: tuple[Card, ...]) -> bool:
        """Whether a play seems to be a jump in: unexpected, and allowed by a known rule or the top card's twin."""
        table, odds = self.shadow.table, self.turn_odds()
        return odds.get(seat, 0) < 0.5 and (
            cards == (table.pile[-1],) or (seat != table.turn and self.shadow.allows(seat, cards))
        )

    def _legality(self, move: TurnMove) -> list[str]:
        """List the marks for what the known rules make of a card, had it been its player's turn."""
        if not isinstance(move, e.Played) or len(move.cards) > 1:
            return []
        trial = self.shadow.copy()
        trial.hand_turn_to(move.seat)
        table = trial.table
        owing = move.seat in table.debts or self.debt_is_likely
        marks = [Mark.ANSWER] if owing and move.cards[0].value == table.laid[-1].face.value else []
        if trial.allows(move.seat, move.cards):
            return [*marks, Mark.FITS]
        return [*marks, *([Mark.MISFIT] if not owing and table.stage in (Stage.FRESH, Stage.AGAIN) else [])]

    def _weigh_debt(self, move: TurnMove) -> bool:
        """Note what a move shows of the last play's debt. Returns whether it seems to pay one that isn't known."""
        evidence, table, play = self.mind.evidence, self.shadow.table, self._last_play
        if play is None:
            return False
        if isinstance(move, e.Played):
            if move.cards[0].value != table.laid[-1].face.value:
                evidence.mark(play, Mark.NO_DEBT)
        elif isinstance(move, e.Drew):
            if move.cards > 1 and self.shadow.settings.draw == "one":
                evidence.mark(play, Mark.DEBT)
            if self.debt_is_likely:
                table.debts[move.seat] = max(move.cards, 1)
                return True
        return False

    def _listen(self, number: int, speech: Speech, calls: HeardCalls) -> None:
        if not self.last_move or self.knowledge.complete:
            return
        evidence, shadow = self.mind.evidence, self.shadow
        knows_the_bans = self.knowledge.knows_the_game and shadow.settings.calls != "terse"
        if knows_the_bans and talking_is_allowed(shadow.referee.judging, evidence.situations[number].seat):
            evidence.mark(number, Mark.CHATTER)
        Listener(evidence, self.mind.phrasebook, shadow).listen(number, self.last_move.number, speech, calls)

    def _count(self, event: e.Event, exchange: Exchange) -> None:
        """Keep up with the cards that the referee moves."""
        shadow = self.shadow
        if isinstance(event, e.Penalised | e.Received):
            shadow.counts[event.seat] += event.cards
        elif isinstance(event, e.Remark) and event.counts:
            shadow.counts = list(event.counts)
        if not self.last_move:
            return
        if isinstance(event, e.Penalised):
            if event.rule:
                # A card that is sent back is the last sighting. Anything else is put down to the last move.
                sent_back = self.attempts and event.offence.kind is CallKind.BAD_CARD
                number = self.attempts[-1].number if sent_back else self.last_move.number
                self.mind.evidence.mark(number, f"{CALLED_RULE}{event.rule}")
            self.mind.evidence.add(shadow.situation(Happening.PENALTY, event.seat))
            shadow.penalised(event.seat, HeardCalls(exchange, event.seat).missed)
        elif isinstance(event, e.NewTop):
            shadow.turn_up(event.card)
