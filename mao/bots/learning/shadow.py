"""A learner's own table. It has the public cards, and a referee who knows only what the learner knows.

That referee lets every move stand, as when the players enforce, so the shadow can follow whatever really
happened, and say what it would have called.
"""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple

from mao.bots.learning.situation import Happening, Situation, situation_at
from mao.core.calls import Call, CallKind
from mao.core.cards import JOKER, Card
from mao.core.events import Began, Dealt, Drew, Passed, Played
from mao.core.speech import Phrase, Speech
from mao.core.table import Duty, Laid, Offence, Stage, Table
from mao.referee import Referee
from mao.referee.advice import Advice
from mao.referee.effects.triggers import run_triggers
from mao.referee.legality import contexts
from mao.referee.moves import draw, opening, pass_turn, play
from mao.referee.talk.hearing import hear
from mao.referee.turns import give_up_turn
from mao.rulebook import Rulebook
from rules_dsl.words import Occasion, Type

_UNFINISHED = (Stage.DREW, Stage.PLAYING_ON, Stage.FACING_SKIP)
_STOCK = 30
SUSPECTED = Call(CallKind.OTHER, "suspected")


class UnfinishedTurn(NamedTuple):
    """A turn that goes on only if its player holds a card for it, which the others can't see."""

    seat: int
    stage: Stage
    skips: int = 0


class ShadowTable:
    """A learner's model of the table: the public cards, under a referee who knows only the learner's rules."""

    def __init__(self, rules: Rulebook, names: tuple[str, ...], dealt: Dealt) -> None:
        hands: list[list[Card]] = [[] for _ in names]
        table = Table(names, 0, dealt.number, dealt.dealer, list(dealt.seats), hands, [], turn=dealt.dealer)
        self.referee = Referee(rules, table)
        # These are the real table's settings. The shadow's referee leaves every offence to the players.
        self.settings = rules.settings
        self.referee.judging.settings = replace(rules.settings, enforcement="players")
        self.counts = [dealt.each * (seat in dealt.seats) for seat in range(len(names))]
        self.unfinished: UnfinishedTurn | None = None

    @property
    def table(self) -> Table:
        return self.referee.table

    def copy(self) -> "ShadowTable":
        twin = copy(self)
        twin.referee, twin.counts = Referee(self.referee.rules, self.table.copy()), self.counts.copy()
        twin.referee.judging.settings = self.referee.judging.settings
        return twin

    def situation(self, happening: Happening, seat: int, cards: tuple[Card, ...] = ()) -> Situation:
        """Describe the circumstances of a move that is about to be made."""
        face = contexts(self.referee.judging, seat, cards)[-1].card if cards else None
        return situation_at(self.table, happening, seat, self.counts[seat] - len(cards), face)

    def begin(self, began: Began) -> None:
        """Turn the opening card."""
        judging = self.referee.judging
        self._imagine_hands(began.card)
        opening.begin(judging, began.direction)
        if self.table.stage is Stage.NAMING:
            opening.name_opening_suit(judging, None)
        self._settle()

    def hand_turn_to(self, seat: int) -> None:
        """Give the turn to this seat, whatever the known rules say. A debt goes with the turn."""
        table, unfinished = self.table, self.unfinished
        if unfinished and unfinished.seat == seat:
            table.stage, table.skips = unfinished.stage, unfinished.skips
        elif seat != table.turn:
            table.stage = Stage.FRESH
            if table.turn in table.debts:
                table.debts[seat] = table.debts.pop(table.turn)
        table.turn, self.unfinished = seat, None

    def allows(self, seat: int, cards: tuple[Card, ...]) -> bool:
        """Whether the known rules let this seat play these cards now. It puts them in the seat's hand to find out."""
        self._hold(seat, cards)
        advice = Advice(self.referee, seat)
        return advice.stands(cards) if len(cards) > 1 else cards[0] in advice.playable()

    def follow(self, move: Played | Drew | Passed, speech: Speech) -> list[Offence]:
        """Make a move that stood, claim the words that the known rules account for, and return its offences."""
        judging, table, seat = self.referee.judging, self.table, move.seat
        earlier, ordinary_draw = table.uncalled.copy(), isinstance(move, Drew) and seat not in table.debts
        self._imagine_hands(move.cards[-1] if isinstance(move, Played) else table.pile[-1])
        if isinstance(move, Played):
            self._hold(seat, move.cards)
            play.play(judging, seat, move.cards, speech)
        else:
            (draw.draw if isinstance(move, Drew) else pass_turn.pass_)(judging, seat, speech)
        offences = [each for each in table.uncalled if not any(each is old for old in earlier)]
        self._settle()
        if ordinary_draw and self.settings.play_after_drawing != "no":
            self.unfinished = UnfinishedTurn(seat, Stage.DREW)
        return offences

    def overhear(self, seat: int, speech: Speech) -> None:
        """Hear a line that takes no turn."""
        judging = self.referee.judging
        self._imagine_hands(self.table.pile[-1])
        hear(judging, seat, speech)
        self._settle()

    def time_out(self) -> None:
        """End the turn of a player who failed to play."""
        table = self.table
        table.debts.pop(table.turn, 0)
        table.idle_moves += 1
        give_up_turn(self.referee.judging)
        self._settle()

    def penalised(self, seat: int, missed: Iterable[str]) -> None:
        """Follow a penalty. After one, "bad call" and a phrase said late are no offence, and so teach nothing."""
        table = self.table
        self.acquit(seat)
        table.aggrieved[seat] = 0
        table.late += [Duty(seat, (Phrase.of(text.strip("*")),), text.startswith("*")) for text in missed]
        self.referee.judging.happened(Occasion.PENALISED, seat)
        self._settle()

    def suspect(self, seat: int) -> None:
        """Note an offence that the known rules can't see."""
        if self.settings.enforcement == "players":
            self.table.uncalled.append(Offence(seat, SUSPECTED))

    def acquit(self, seat: int) -> None:
        """Forget a seat's uncalled offences."""
        self.table.uncalled = [offence for offence in self.table.uncalled if offence.seat != seat]

    def take_as_named(self, thing: Type, option: Any) -> None:
        """Apply a named suit, or a card named for a joker, in the way that nearly every game does."""
        table = self.table
        if thing is Type.SUIT:
            table.suit = option
        elif thing is Type.CARD and table.laid[-1].face is JOKER:
            table.laid[-1], table.suit = table.laid[-1]._replace(face=option), option.suit

    def turn_up(self, card: Card) -> None:
        """Put a card on the pile that nobody played, unless it is already on top."""
        table = self.table
        if card != table.pile[-1]:
            table.pile.append(card)
            table.laid.append(Laid(card, table.suit))
            table.suit = card.suit

    def _imagine_hands(self, card: Card) -> None:
        """Fill the hidden hands and the stock with twins of this card, which nearly always lets a turn go on."""
        self.table.hands = [[card] * count for count in self.counts]
        self.table.stock = [card] * _STOCK
        self.table.drawn = ()

    def _hold(self, seat: int, cards: Sequence[Card]) -> None:
        """Put these cards in a seat's hand, with jokers for the rest."""
        table = self.table
        table.hands[seat] = [*cards, *[JOKER] * (self.counts[seat] - len(cards))]
        table.drawn = tuple(cards) if table.stage is Stage.DREW else ()

    def _settle(self) -> None:
        """Finish the line, and clear away whatever only the real referee can decide."""
        judging, table = self.referee.judging, self.table
        run_triggers(judging)
        if table.stage in _UNFINISHED:
            self.unfinished = UnfinishedTurn(table.turn, table.stage, table.skips)
            give_up_turn(judging)
            run_triggers(judging)
        # Of the offences, only a missed duty can't be excused by some rule that isn't known.
        by_players = self.settings.enforcement == "players"
        table.uncalled = [
            each
            for each in table.uncalled
            if each.fine.when_caught or (by_players and (each.missed or each.call == SUSPECTED))
        ]
        table.rewind = None
        table.gifts, table.finishers, table.new_penalties, judging.events = {}, [], [], []
