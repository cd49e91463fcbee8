"""Right moves for one seat, for whoever is meant to know the rules. It never looks at a hidden card.

Where a rule depends on another player's hand, it gives the referee's verdict on this seat's own moves, and no more.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice, permutations
from typing import Any

from mao.core.cards import Card
from mao.core.moves import DRAW, PASS, PLAY, Move
from mao.core.speech import SILENCE, Speech, words_of
from mao.core.table import DREW, Duty
from mao.referee.forecast import Forecast, effects_for, forecast_play, own_duties, with_choices
from mao.referee.judge import Referee
from mao.referee.judging import Judging
from mao.referee.legality import against_drawing, against_playing, playable
from mao.referee.moves.draw import effects_of_drawing
from mao.referee.moves.pass_turn import against_passing
from mao.referee.talk.bans import broken_bans
from mao.referee.talk.choices import choice_words, options
from mao.referee.talk.duties import name_one
from mao.rulebook.compiled_rules import Order
from mao.rulebook.effects import Effect, starts_a_race
from rules_dsl.words import SUITS, Occasion, Type

# Given what must be named and the options that would stand, the one to name.
Pick = Callable[[Type, Sequence[Any]], Any]
# What will do for a duty to say anything, and for one to make any gesture.
ANYTHING = ("Well, well", "*shrug*")
# In a large hand, finding every group would keep the table waiting.
_MOST_PAIRS, _MOST_GROWN = 12, 30


class Advice:
    """What one seat may do now, and the words that each of its moves calls for."""

    def __init__(self, referee: Referee, seat: int) -> None:
        self._judging = referee.judging
        self.seat = seat

    def playable(self) -> list[Card]:
        """List the cards that would stand now, in turn or out of it."""
        return playable(self._judging, self.seat) if self._judging.table.laid else []

    def stands(self, cards: tuple[Card, ...]) -> bool:
        return not against_playing(self._judging, self.seat, cards)

    def groups(self) -> list[tuple[Card, ...]]:
        """List groups that would stand: pairs, each grown as far as it goes."""
        if not self._judging.rules.grouping:
            return []
        hand, leads = self._judging.table.hands[self.seat], self.playable()
        pairs = (pair for pair in dict.fromkeys(permutations(hand, 2)) if pair[0] in leads)
        groups: list[tuple[Card, ...]] = [*islice(filter(self.stands, pairs), _MOST_PAIRS)]
        for group in islice(groups, _MOST_GROWN):
            spare = (card for card in dict.fromkeys(hand) if hand.count(card) > group.count(card))
            if longer := next(((*group, card) for card in spare if self.stands((*group, card))), None):
                groups.append(longer)
        return groups

    def may_draw(self) -> bool:
        return not against_drawing(self._judging, self.seat)

    def may_pass(self) -> bool:
        return not against_passing(self._judging, self.seat)

    def play(self, cards: tuple[Card, ...], pick: Pick, join_race: bool = False) -> Move:
        """Return the move that plays these cards, with every choice made and every phrase said."""
        forecast = forecast_play(self._judging, self.seat, cards)
        if not (forecast.effects or self._judging.table.waiting):
            return Move(PLAY, cards)
        if forecast.unanswered:
            forecast = self._with_picked_choices(self._judging, cards, forecast, pick)
        # Choices come first, or a phrase that follows from one could be taken for it.
        words = []
        for thing, choice in forecast.choices.items():
            words.append(choice_words(self._judging, self.seat, thing, choice))
        words += self._phrases(forecast.effects)
        if join_race and any(map(starts_a_race, forecast.effects)) and Type.SUIT not in forecast.choices:
            words.append(self.suit_words(pick))
        return Move(PLAY, cards, ", ".join(words))

    def foresee(self, cards: tuple[Card, ...], pick: Pick) -> Sequence[Effect]:
        """Return what playing these cards would lead to, so far as this seat can tell."""
        judging = self._blindfolded() if self._judging.rules.looks_in_other_hands else self._judging
        forecast = forecast_play(judging, self.seat, cards)
        if forecast.unanswered:
            forecast = self._with_picked_choices(judging, cards, forecast, pick)
        return forecast.effects

    def draw(self) -> Move:
        judging = self._judging
        effects: list[Effect] = []
        if judging.rules.triggers[Occasion.DRAWN] or judging.rules.triggers[Occasion.DEBT_PAID]:
            effects = self._effects_of_drawing()
        if not (effects or judging.table.waiting):
            return Move(DRAW)
        return Move(DRAW, words=", ".join(self._phrases(effects)))

    def pass_(self) -> Move:
        effects = effects_for(self._judging, Occasion.PASSES, self.seat)
        return Move(PASS, words=", ".join(self._phrases(effects)))

    def owed(self) -> str:
        """Return the words that would meet this seat's waiting duties."""
        return ", ".join(self._phrases(()))

    def suit_words(self, pick: Pick) -> str:
        """Return words that call a suit in a race, avoiding banned ones: no call is owed, so none lifts a ban."""
        judging, seat, suits = self._judging, self.seat, list(SUITS)
        while True:
            suit = pick(Type.SUIT, suits or SUITS)
            words = choice_words(judging, seat, Type.SUIT, suit)
            if not (suits and broken_bans(judging, seat, Speech(words), (), may_talk=True)):
                return words
            suits.remove(suit)

    def race_is_open(self) -> bool:
        race = self._judging.table.race
        return bool(race and not race.won)

    def offenders(self) -> list[int]:
        """List the seats that could be called now. This is no secret, since every offence is made in public."""
        return [*dict.fromkeys(each.seat for each in self._judging.table.uncalled if each.seat != self.seat)]

    def _blindfolded(self) -> Judging:
        """Copy the table, with the top card standing in for each card that another player holds."""
        trial = self._judging.copy()
        table = trial.table
        for seat in table.ring:
            if seat != self.seat:
                table.hands[seat] = table.pile[-1:] * len(table.hands[seat])
        return trial

    def _with_picked_choices(
        self, judging: Judging, cards: tuple[Card, ...], forecast: Forecast, pick: Pick
    ) -> Forecast:
        seat = self.seat
        chosen: dict[Type, Any] = {}
        deciding = judging.rules.deciding_choices

        def choose(thing: Type) -> Any:
            offered = options(judging, seat, thing)
            if deciding and any(thing in deciding.get(card, ()) for card in cards):
                lawful = [
                    it for it in offered if not against_playing(judging, seat, cards, chosen | {thing: it})
                ]
                offered = lawful or offered
            chosen[thing] = pick(thing, offered)
            return chosen[thing]

        return with_choices(judging, seat, cards, forecast, SILENCE, choose)

    def _effects_of_drawing(self) -> list[Effect]:
        """Forecast a draw on a copy of the table, with the top card standing in for each card that would come."""
        trial = self._judging.copy()
        table, seat = trial.table, self.seat
        coming = min(table.debts.get(seat, 1), len(table.stock) + len(table.pile) - 1)
        if coming > len(table.stock):
            table.stock += table.pile[:-1]
        del table.stock[:coming]
        table.hands[seat] += [table.pile[-1]] * coming
        if seat in table.debts:
            return effects_for(trial, Occasion.DEBT_PAID, seat)
        table.stage = DREW
        table.own_draws[seat] = table.own_draws.get(seat, 0) + 1
        return effects_of_drawing(trial, seat, table.pile[-1], SILENCE, bool(self.playable()))

    def _phrases(self, effects: Sequence[Effect]) -> list[str]:
        judging, seat = self._judging, self.seat
        phrases, named = [], judging.table.named.copy()
        for duty in own_duties(judging, seat, effects) + judging.table.waiting:
            if duty.seat == seat and not duty.optional:
                phrases.append(name_one(named, duty) if duty.naming else words_for(duty))
        for clause in judging.rules.phrase_order:
            phrases.sort(key=partial(_goes_later, clause.gives))
        return phrases


def _goes_later(order: Order, said: str) -> bool:
    return (words_of(said) == words_of(order.phrase)) != order.comes_first


def words_for(duty: Duty) -> str:
    """Return what a player would type to meet a duty that names nothing from a list."""
    if not duty.phrases:
        return ANYTHING[duty.gesture]
    return f"*{duty.phrases[0].text}*" if duty.gesture else duty.phrases[0].text
