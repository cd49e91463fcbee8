"""The one door: every move, from anywhere, is judged here."""

from collections import Counter

from mao.core.calls import Call, CallKind
from mao.core.events import Accused, CardsDown, CardsUp, Drew, Event, Gave, Looked, Passed, Played, Said
from mao.core.move_reader import Typist, read_move
from mao.core.moves import ACCUSE, DRAW, GIVE, LOOK, PASS, PLAY, SAY, WAIT, Move, Verb
from mao.core.speech import SILENCE, Speech
from mao.core.table import DEAL, NAMING, OVER, Duty, Offence, Table
from mao.errors import Refused
from mao.referee import pardons, penalties
from mao.referee.accusations import accuse, check_accusation
from mao.referee.effects import card_transfers
from mao.referee.effects.triggers import run_triggers
from mao.referee.forecast import effects_for, forecast_play, own_duties, with_choices
from mao.referee.judging import Judging
from mao.referee.moves import draw, ending, opening, pass_turn, play, time_out
from mao.referee.talk import point_of_order
from mao.referee.talk.bans import talking_is_allowed
from mao.referee.talk.choices import take_choice
from mao.referee.talk.duties import match_duties
from mao.referee.talk.hearing import hear
from mao.rulebook.rulebook import Rulebook
from rules_dsl.words import Occasion, Type

_TAKES_A_TURN = (PLAY, DRAW, PASS)


class Referee:
    """Judges one hand."""

    def __init__(self, rules: Rulebook, table: Table) -> None:
        self.judging = Judging(table, rules, rules.settings)

    @property
    def table(self) -> Table:
        return self.judging.table

    @property
    def rules(self) -> Rulebook:
        return self.judging.rules

    def open(self) -> list[Event]:
        """Start the hand after the deal: turn the opening card, unless play waits for the dealer."""
        self.judging.events = []
        if not opening.waits_for_the_dealer(self.judging.settings):
            opening.begin(self.judging)
            run_triggers(self.judging)
        return self.judging.events

    def abandon(self, winner: int | None) -> list[Event]:
        """End the hand early, with no winner or with one that the table has agreed on."""
        self.judging.events = []
        ending.finish(self.judging, winner, "The table agrees to end the hand.")
        return self.judging.events

    def forgive(self) -> list[Event]:
        """Take back the last penalty. Raises `Refused`."""
        self.judging.events = []
        pardons.forgive(self.judging)
        return self.judging.events

    def read(self, seat: int, line: str) -> Move:
        """Read a typed line as this seat's move. Raises `Unreadable`."""
        table = self.table
        chooses = table.stage is DEAL and self.judging.settings.direction == "dealer"
        may_talk = talking_is_allowed(self.judging, seat)
        typist = Typist(
            table.names, table.hands[seat], may_talk, chooses, lambda text: self.is_due(seat, text)
        )
        return read_move(line, typist)

    def judge(self, seat: int | None, move: Move) -> list[Event]:
        """Make a move and return its events. Raises `Refused` before changing anything. Only `wait` needs no seat."""
        judging = self.judging
        table = judging.table
        if table.stage is OVER:
            raise Refused("This hand is over.")
        judging.events = []
        turns = table.turns
        if move.verb is WAIT:
            stood = False
            self._wait()
        else:
            stood = self._judge_line(self._checked_seat(seat, move), move)
        if judging.pending:
            run_triggers(judging)
        table = judging.table
        if table.stage is not OVER:
            if table.turns != turns and table.new_penalties:
                table.new_penalties = []
            ending.look_for_an_end(judging, stood)
        return judging.events

    def _checked_seat(self, seat: int | None, move: Move) -> int:
        """Return the seat, or raise `Refused` for what is no move at all."""
        table, verb = self.judging.table, move.verb
        if seat is None or seat not in table.ring:
            raise Refused("That player is not in this hand.")
        cards, hand = move.cards, table.hands[seat]
        if cards and (cards[0] not in hand or len(cards) > 1) and (missing := Counter(cards) - Counter(hand)):
            raise Refused(f"You don't hold {'another ' if min(missing) in hand else ''}{min(missing)}.")
        if verb in _TAKES_A_TURN and (cards or verb is not PLAY):
            if table.win_is_open and (verb is PASS or seat == table.finishers[0]):
                raise Refused("The win is open. Call it, or wait.")
        elif verb is GIVE:
            if seat not in table.gifts or len(cards) != 1:
                raise Refused(
                    "Give one card." if seat in table.gifts else "You have no card to give just now."
                )
        elif verb is ACCUSE:
            check_accusation(self.judging, seat, move.target)
        elif verb is LOOK:
            dealing = table.stage is DEAL and seat == table.dealer and table.point_of_order is None
            if dealing and self.judging.settings.direction == "dealer" and not move.target:
                raise Refused("You choose the direction: look left, or look right.")
        elif verb is not SAY:
            raise Refused("That is not a move.")
        return seat

    def _judge_line(self, seat: int, move: Move) -> bool:
        """Judge a player's move, and return whether it was a play, draw or pass that stands."""
        judging = self.judging
        table, verb, words = judging.table, move.verb, move.words
        speech = Speech(words) if words or judging.unheard is not None else SILENCE
        if table.point_of_order is not None:
            self._in_point_of_order(seat, move, speech)
        elif words and point_of_order.hear_start(judging, seat, speech):
            self._with_cards_down(seat, move, speech, CallKind.TOUCHING)
            judging.events.append(CardsDown())
        elif table.stage is DEAL and not (verb is LOOK and seat == table.dealer):
            self._during_the_deal(seat, move, speech)
        elif verb not in _TAKES_A_TURN:
            self._without_a_turn(seat, move, speech)
        elif table.win_is_open:
            ending.finish(judging, table.finishers[0])
        else:
            if verb is PLAY:
                stood = play.play(judging, seat, move.cards, speech)
            else:
                stood = (draw.draw if verb is DRAW else pass_turn.pass_)(judging, seat, speech)
            judging.table.moves += 1
            if judging.unheard is not None and speech.is_tested:
                judging.unheard.append(Duty(seat, ()))  # Any words at all could change the verdict.
            return stood
        return False

    def _wait(self) -> None:
        table = self.table
        if table.point_of_order is not None or table.stage is DEAL:
            return
        if table.win_is_open:
            ending.finish(self.judging, table.finishers[0])
        else:
            time_out.time_out(self.judging)
            table.moves += 1

    def _during_the_deal(self, seat: int, move: Move, speech: Speech) -> None:
        if not self.judging.rules.secret and move.verb in _TAKES_A_TURN:
            raise Refused(f"Play begins when {self.table.names[self.table.dealer]}, the dealer, looks.")
        self._with_cards_down(seat, move, speech, CallKind.TOO_SOON)

    def _in_point_of_order(self, seat: int, move: Move, speech: Speech) -> None:
        judging = self.judging
        ends, offences = point_of_order.hear_inside(judging, seat, speech)
        self._with_cards_down(seat, move, speech, CallKind.TOUCHING)
        if not judging.rules.free_speech:
            penalties.report(judging, offences)
        if ends:
            judging.table.point_of_order = None
            judging.events.append(CardsUp())

    def _with_cards_down(self, seat: int, move: Move, speech: Speech, kind: CallKind) -> None:
        judging = self.judging
        harmless_look = move.verb is LOOK and kind is CallKind.TOO_SOON and not judging.rules.secret
        if harmless_look:
            judging.events.append(Looked(seat))
            return
        touches: dict[Verb, Event] = {
            PLAY: Played(seat, move.cards, move.words, stood=False),
            DRAW: Drew(seat, 0, move.words, stood=False),
            PASS: Passed(seat, move.words, stood=False),
            LOOK: Looked(seat),
            GIVE: Looked(seat),
        }
        if move.verb not in touches:
            self._without_a_turn(seat, move, speech)
            return
        judging.events.append(touches[move.verb])
        penalties.penalise(judging, Offence(seat, Call(kind)))
        excused: list[Duty] = []
        if move.verb is PLAY and judging.table.laid:
            forecast = forecast_play(judging, seat, move.cards, speech)
            forecast = with_choices(judging, seat, move.cards, forecast, speech)
            excused = play.excuses(judging, seat, forecast, speech)
        penalties.report(judging, hear(judging, seat, speech, excused=excused))

    def _without_a_turn(self, seat: int, move: Move, speech: Speech) -> None:
        """Judge a line that takes no turn: a look, a gift, an accusation or speech."""
        judging = self.judging
        table = judging.table
        if move.verb is LOOK:
            judging.events.append(Looked(seat))
            if table.stage is DEAL:
                opening.begin(judging, move.target if judging.settings.direction == "dealer" else None)
        elif move.verb is GIVE:
            judging.events.append(Gave(seat, move.words))
            card_transfers.give(judging, seat, move.cards[0])
        elif move.verb is ACCUSE and move.target is not None:
            judging.events.append(Accused(seat, move.target, move.words))
            accuse(judging, seat, move.target)
        else:
            judging.events.append(Said(seat, move.words))
            naming = table.stage is NAMING and seat == table.dealer and table.point_of_order is None
            if naming and (suit := take_choice(judging, seat, Type.SUIT, speech)):
                opening.name_opening_suit(judging, suit)
        penalties.report(judging, hear(judging, seat, speech))

    def is_due(self, seat: int, text: str) -> bool:
        """Whether a text starts with something that this seat owes, may say late, or would owe for passing."""
        judging, table = self.judging, self.table
        duties = [duty for duty in (*table.waiting, *table.late) if duty.seat == seat]
        duties += own_duties(judging, seat, effects_for(judging, Occasion.PASSES, seat))
        speech = Speech(text)
        met = match_duties(speech, [duty for duty in duties if duty.phrases])[0]
        return any(found.start == 0 and found in speech.run(text.startswith("*")).phrases for _, found in met)
