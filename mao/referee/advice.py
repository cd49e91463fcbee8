"""Right moves for one seat, for whoever is meant to know the rules. It never looks at a hidden card."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import permutations
from typing import Any

from mao.cards import Card
from mao.moves import DRAW, PASS, PLAY, Move
from mao.referee.bans import broken_bans
from mao.referee.choices import choice_words, options
from mao.referee.draws import against_drawing, weigh_draw
from mao.referee.effects import RACE, Deed, Effect
from mao.referee.judge import Referee
from mao.referee.legality import against_playing, playable, ways_to_play
from mao.referee.passes import against_passing
from mao.referee.round import Round
from mao.referee.weighing import Weighed, own_duties, weigh_aside, weigh_play, with_choices
from mao.speech import SILENCE, Speech, words_of
from mao.table import DREW, Duty
from rules_dsl.words import Type

# Given what must be named and the options that would stand, the one to name.
Pick = Callable[[Type, Sequence[Any]], Any]
_SOMETHING = {False: "Well, well", True: "shrug"}
# The same few moves come up again and again, and finding one is quicker than making it.
_move = lru_cache(maxsize=1024)(Move)


class Advice:
    def __init__(self, referee: Referee, seat: int) -> None:
        self._round: Round = referee.round
        self.seat = seat
        self._race = Deed(RACE, seat)

    def playable(self) -> list[Card]:
        """The cards that would stand now, in turn or out of it."""
        return playable(self._round, self.seat) if self._round.table.laid else []

    def stands(self, cards: tuple[Card, ...]) -> bool:
        return not against_playing(self._round, self.seat, cards)

    def groups(self) -> list[tuple[Card, ...]]:
        """Groups that would stand: every pair, and each grown as far as it goes."""
        if not self._round.rules.on("grouping") or not self.playable():
            return []
        hand = self._round.table.hands[self.seat]
        groups: list[tuple[Card, ...]] = [
            pair for pair in dict.fromkeys(permutations(hand, 2)) if self.stands(pair)
        ]
        for group in groups:
            spare = (card for card in hand if hand.count(card) > group.count(card))
            if longer := next(((*group, card) for card in spare if self.stands((*group, card))), None):
                groups.append(longer)
        return groups

    def may_draw(self) -> bool:
        return not against_drawing(self._round, self.seat)

    def may_pass(self) -> bool:
        return not against_passing(self._round, self.seat)

    def play(self, cards: tuple[Card, ...], pick: Pick, *, join_race: bool = False) -> Move:
        """These cards, with every choice made and every phrase said."""
        round_, seat = self._round, self.seat
        weighed = weigh_play(round_, seat, cards)
        if weighed.unanswered:
            weighed = self._answered(cards, weighed, pick)
        racing = join_race and self._race in weighed.effects
        if not (weighed.has_duties or weighed.choices or round_.table.waiting or racing):
            return _move(PLAY, cards)
        # Choices come first, or a phrase that follows from one could be taken for it.
        words = []
        for thing, choice in weighed.choices.items():
            words.append(choice_words(round_, seat, thing, choice))
        if weighed.has_duties or round_.table.waiting:
            words += self._phrases(weighed.effects)
        if racing and Type.SUIT not in weighed.choices:
            words.append(self.suit_words(pick))
        return _move(PLAY, cards, ", ".join(words))

    def foresee(self, cards: tuple[Card, ...], pick: Pick) -> Sequence[Effect]:
        """What playing these cards would lead to."""
        return self._answered(cards, weigh_play(self._round, self.seat, cards), pick).effects

    def draw(self) -> Move:
        round_ = self._round
        effects: list[Effect] = []
        if round_.rules.on("drawn") or round_.rules.on("a debt is paid"):
            effects = self._effects_of_drawing()
        if not (effects or round_.table.waiting):
            return _move(DRAW)
        return Move(DRAW, words=", ".join(self._phrases(effects)))

    def pass_(self) -> Move:
        effects = weigh_aside(self._round, "a player passes", self.seat)
        return Move(PASS, words=", ".join(self._phrases(effects)))

    def owed(self) -> str:
        """The words that would meet this seat's waiting duties."""
        return ", ".join(self._phrases(()))

    def suit_words(self, pick: Pick) -> str:
        round_, seat = self._round, self.seat
        return choice_words(round_, seat, Type.SUIT, pick(Type.SUIT, self._suits_to_call()))

    def race_is_open(self) -> bool:
        race = self._round.table.race
        return bool(race and not race.won)

    def offenders(self) -> list[int]:
        """Who could be called now. Every offence is made in public."""
        return [*dict.fromkeys(each.seat for each in self._round.table.uncalled if each.seat != self.seat)]

    def _suits_to_call(self) -> Sequence[Any]:
        """Nobody owes a call in the race, so it lifts no ban."""
        round_, seat = self._round, self.seat
        suits = options(round_, seat, Type.SUIT)
        calls = {suit: Speech(choice_words(round_, seat, Type.SUIT, suit)) for suit in suits}
        return [
            suit for suit in suits if not broken_bans(round_, seat, calls[suit], (), may_talk=True)
        ] or suits

    def _answered(self, cards: tuple[Card, ...], weighed: Weighed, pick: Pick) -> Weighed:
        round_, seat = self._round, self.seat

        def choose(thing: Type) -> Any:
            if cards[0] in round_.rules.shapeshifters:
                good = [way[thing] for way in ways_to_play(round_, seat, cards[0]) if thing in way]
                return pick(thing, good or options(round_, seat, thing))
            return pick(thing, options(round_, seat, thing))

        return with_choices(round_, seat, cards, weighed, SILENCE, choose)

    def _effects_of_drawing(self) -> list[Effect]:
        """Tried on a copy, with the top card standing in for each card that would come."""
        table = self._round.table.copy()
        trial, seat = Round(table, self._round.rules, self._round.settings), self.seat
        coming = min(table.debts.get(seat, 1), len(table.stock) + len(table.pile) - 1)
        if coming > len(table.stock):
            table.stock += table.pile[:-1]
        del table.stock[:coming]
        table.hands[seat] += [table.pile[-1]] * coming
        if seat in table.debts:
            return weigh_aside(trial, "a debt is paid", seat)
        table.stage = DREW
        return weigh_draw(trial, seat, table.pile[-1], SILENCE)

    def _phrases(self, effects: Sequence[Effect]) -> list[str]:
        round_, seat = self._round, self.seat
        duties = own_duties(round_, seat, effects)
        if round_.table.waiting:
            duties += [duty for duty in round_.table.waiting if duty.seat == seat]
        phrases = [_words_for(duty) for duty in duties if not duty.optional] if duties else []
        for clause in round_.rules.on("order"):
            phrase, place, _ = clause.gives
            phrases.sort(key=lambda said: (words_of(said) == words_of(phrase)) == (place == "last"))
        return phrases


def _words_for(duty: Duty) -> str:
    words = duty.phrases[0].text if duty.phrases else _SOMETHING[duty.gesture]
    return f"*{words}*" if duty.gesture else words
