"""The one door: every move, from anywhere, is judged here."""

from collections import Counter

from mao.errors import Refused
from mao.events import CARDS_DOWN, CARDS_UP, Accused, Drew, Event, Gave, Looked, Passed, Played, Said
from mao.moves import CALL, DRAW, GIVE, LOOK, PASS, PLAY, SAY, WAIT, Context, Move, Verb, read_move
from mao.referee import calls, clock, deeds, draws, endings, opening, passes, plays, point_of_order, routine
from mao.referee.accusations import accuse, check_call
from mao.referee.bans import talking_is_allowed
from mao.referee.choices import take_choice
from mao.referee.duties import meet
from mao.referee.hearing import hear
from mao.referee.outcome import run_occasions
from mao.referee.round import Round
from mao.referee.rulebook import Rulebook
from mao.referee.weighing import own_duties, weigh_aside, weigh_play, with_choices
from mao.speech import SILENCE, Speech
from mao.table import DEAL, NAMING, OVER, Duty, Offence, Table
from rules_dsl.words import Type

_TAKES_A_TURN = (PLAY, DRAW, PASS)


class Referee:
    """Judges one hand."""

    def __init__(self, rules: Rulebook, table: Table) -> None:
        self.round = Round(table, rules, rules.settings)

    @property
    def table(self) -> Table:
        return self.round.table

    def open(self) -> list[Event]:
        """After the deal: turn the opening card, unless play waits for the dealer."""
        self.round.events = []
        if not opening.waits_for_the_dealer(self.round.settings):
            opening.begin(self.round)
            run_occasions(self.round)
        return self.round.events

    def abandon(self) -> list[Event]:
        """End the hand with no winner."""
        self.round.events = []
        endings.finish(self.round, None, "The table agrees to end the hand.")
        return self.round.events

    def read(self, seat: int, line: str) -> Move:
        """The move that a line makes for this seat. Raises `Unreadable`."""
        table = self.table
        chooses = table.stage is DEAL and self.round.settings.direction == "dealer"
        may_talk = talking_is_allowed(self.round, seat)
        context = Context(
            table.names, table.hands[seat], may_talk, chooses, lambda text: self.is_due(seat, text)
        )
        return read_move(line, context)

    def judge(self, seat: int | None, move: Move) -> list[Event]:
        """What a move leads to. Raises `Refused` before changing anything. Only `wait` needs no seat."""
        round_ = self.round
        table = round_.table
        if table.stage is OVER:
            raise Refused("This hand is over.")
        round_.events = []
        turns = table.turns
        if routine.settle(round_, seat, move):
            stood = True
        elif move.verb is WAIT:
            stood = False
            self._wait()
        else:
            stood = self._line(self._checked(seat, move), move)
        if round_.occasions:
            run_occasions(round_)
        table = round_.table
        if table.stage is not OVER:
            if table.turns != turns and table.new_penalties:
                table.new_penalties = []
            endings.look_for_an_end(round_, stood=stood)
        return round_.events

    def _checked(self, seat: int | None, move: Move) -> int:
        """Refuse what is no move at all."""
        table = self.round.table
        if seat is None or seat not in table.ring:
            raise Refused("That player is not in this hand.")
        cards, hand = move.cards, table.hands[seat]
        if cards and (cards[0] not in hand or len(cards) > 1) and (missing := Counter(cards) - Counter(hand)):
            raise Refused(f"You don't hold {'another ' * (min(missing) in hand)}{min(missing)}.")
        if move.verb in _TAKES_A_TURN and (cards or move.verb is not PLAY):
            if table.win_is_open and (move.verb is PASS or seat == table.finishers[0]):
                raise Refused("The win is open. Call it, or wait.")
        elif move.verb is GIVE:
            if seat not in table.gifts or len(cards) != 1:
                raise Refused(
                    "Give one card." if seat in table.gifts else "You have no card to give just now."
                )
        elif move.verb is CALL:
            check_call(self.round, seat, move.target)
        elif move.verb is LOOK:
            dealing = table.stage is DEAL and seat == table.dealer and table.point_of_order is None
            if dealing and self.round.settings.direction == "dealer" and not move.target:
                raise Refused("You choose the direction: look left, or look right.")
        elif move.verb is not SAY:
            raise Refused("That is not a move.")
        return seat

    def _line(self, seat: int, move: Move) -> bool:
        round_ = self.round
        table = round_.table
        speech = Speech(move.words) if move.words else SILENCE
        if table.point_of_order is not None:
            self._in_point_of_order(seat, move, speech)
        elif move.words and point_of_order.hear_start(round_, seat, speech):
            self._with_cards_down(seat, move, speech, calls.TOUCHING)
            round_.events.append(CARDS_DOWN)
        elif table.stage is DEAL and not (move.verb is LOOK and seat == table.dealer):
            self._during_the_deal(seat, move, speech)
        elif move.verb not in _TAKES_A_TURN:
            self._aside(seat, move, speech)
        elif table.win_is_open:
            endings.finish(round_, table.finishers[0])
        else:
            if move.verb is PLAY:
                stood = plays.play(round_, seat, move.cards, speech)
            else:
                stood = (draws.draw if move.verb is DRAW else passes.pass_)(round_, seat, speech)
            round_.table.moves += 1
            return stood
        return False

    def _wait(self) -> None:
        table = self.table
        if table.point_of_order is not None or table.stage is DEAL:
            return
        if table.win_is_open:
            endings.finish(self.round, table.finishers[0])
        else:
            clock.time_out(self.round)
            table.moves += 1

    def _during_the_deal(self, seat: int, move: Move, speech: Speech) -> None:
        if not self.round.rules.secret and move.verb in _TAKES_A_TURN:
            raise Refused(f"Play begins when {self.table.names[self.table.dealer]}, the dealer, looks.")
        self._with_cards_down(seat, move, speech, calls.TOO_SOON)

    def _in_point_of_order(self, seat: int, move: Move, speech: Speech) -> None:
        round_ = self.round
        ends, offences = point_of_order.hear_inside(round_, seat, speech)
        self._with_cards_down(seat, move, speech, calls.TOUCHING)
        if not round_.rules.on("free speech"):
            calls.report(round_, offences)
        if ends:
            round_.table.point_of_order = None
            round_.events.append(CARDS_UP)

    def _with_cards_down(self, seat: int, move: Move, speech: Speech, call: str) -> None:
        round_ = self.round
        harmless_look = move.verb is LOOK and call == calls.TOO_SOON and not round_.rules.secret
        if harmless_look:
            round_.events.append(Looked(seat))
            return
        touches: dict[Verb, Event] = {
            PLAY: Played(seat, move.cards, move.words, stood=False),
            DRAW: Drew(seat, 0, move.words, stood=False),
            PASS: Passed(seat, move.words, stood=False),
            LOOK: Looked(seat),
            GIVE: Looked(seat),
        }
        if move.verb not in touches:
            self._aside(seat, move, speech)
            return
        round_.events.append(touches[move.verb])
        calls.penalise(round_, Offence(seat, call))
        excused: list[Duty] = []
        if move.verb is PLAY and round_.table.laid:
            weighed = weigh_play(round_, seat, move.cards, speech)
            weighed = with_choices(round_, seat, move.cards, weighed, speech)
            excused = plays.excuses(round_, seat, weighed, speech)
        calls.report(round_, hear(round_, seat, speech, excused=excused))

    def _aside(self, seat: int, move: Move, speech: Speech) -> None:
        """A line that takes no turn."""
        round_ = self.round
        table = round_.table
        if move.verb is LOOK:
            round_.events.append(Looked(seat))
            if table.stage is DEAL:
                opening.begin(round_, move.target if round_.settings.direction == "dealer" else None)
        elif move.verb is GIVE:
            round_.events.append(Gave(seat, move.words))
            deeds.give(round_, seat, move.cards[0])
        elif move.verb is CALL and move.target is not None:
            round_.events.append(Accused(seat, move.target, move.words))
            accuse(round_, seat, move.target)
        else:
            round_.events.append(Said(seat, move.words))
            naming = table.stage is NAMING and seat == table.dealer and table.point_of_order is None
            if naming and (suit := take_choice(round_, seat, Type.SUIT, speech)):
                opening.name_opening_suit(round_, suit)
        calls.report(round_, hear(round_, seat, speech))

    def is_due(self, seat: int, text: str) -> bool:
        """Whether a text starts with something that this seat owes, may say late, or would owe for passing."""
        round_, table = self.round, self.table
        duties = [duty for duty in (*table.waiting, *table.late) if duty.seat == seat]
        duties += own_duties(round_, seat, weigh_aside(round_, "a player passes", seat))
        met = meet(Speech(text), [duty for duty in duties if duty.phrases])[0]
        return any(found.start == 0 and duty.gesture == text.startswith("*") for duty, found in met)
