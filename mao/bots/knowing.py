"""Bots that know every rule. They take the referee's advice, and look at no cards but their own."""

from collections.abc import Sequence
from typing import Any

from mao.bots.tactics import Tactics, without
from mao.cards import Card
from mao.moves import GIVE, SAY, Move
from mao.referee import Referee
from mao.referee.advice import Advice, Pick
from rules_dsl.words import Type


class RandomBot:
    """Plays any legal card, and draws only when it has none. It sits for one hand."""

    def __init__(self, referee: Referee, seat: int, *, calls_at_once: bool) -> None:
        self.seat = seat
        self.advice = Advice(referee, seat)
        self._round = referee.round
        # Whether it names a suit in the line that starts the race, where nobody else has a chance.
        self._calls_at_once = calls_at_once
        self._may_group = bool(referee.round.rules.on("grouping"))

    def take_turn(self, luck: int) -> Move:
        advice = self.advice
        return self.play(luck) or (advice.draw() if advice.may_draw() else advice.pass_())

    def play(self, luck: int) -> Move | None:
        """A play that would stand now, in turn or out of it."""
        advice = self.advice
        playable = advice.playable()
        if not playable:
            return None
        if len(playable) == 1 and not self._may_group:
            cards: tuple[Card, ...] = (playable[0],)
        else:
            cards = self._choose([*zip(playable), *(advice.groups() if self._may_group else ())], luck)
        return advice.play(cards, self._picker(cards, luck), join_race=self._calls_at_once)

    def name_a_suit(self, luck: int) -> Move:
        return Move(SAY, words=self.advice.suit_words(self._picker((), luck)))

    def give(self, luck: int) -> Move:
        return Move(GIVE, (self._hand[luck % len(self._hand)],))

    @property
    def _hand(self) -> list[Card]:
        return self._round.table.hands[self.seat]

    def _choose(self, plays: list[tuple[Card, ...]], luck: int) -> tuple[Card, ...]:
        return plays[luck % len(plays)]

    def _picker(self, cards: tuple[Card, ...], luck: int) -> Pick:
        def pick(_: Type, options: Sequence[Any]) -> Any:
            return options[(luck >> 16) % len(options)]

        return pick


class Master(RandomBot):
    """Has the same options, and takes the best."""

    def __init__(self, referee: Referee, seat: int, tactics: Tactics, *, calls_at_once: bool) -> None:
        super().__init__(referee, seat, calls_at_once=calls_at_once)
        self._tactics = tactics

    def give(self, luck: int) -> Move:
        return Move(GIVE, (self._tactics.spare(self._hand),))

    @property
    def _counts(self) -> list[int]:
        return [len(hand) for hand in self._round.table.hands]

    def _choose(self, plays: list[tuple[Card, ...]], luck: int) -> tuple[Card, ...]:
        # Luck settles ties, or a table of masters could go round in circles.
        start, counts = luck % len(plays), self._counts
        return max(
            dict.fromkeys(plays[start:] + plays[:start]),
            key=lambda cards: self._tactics.merit(self.advice, cards, self._hand, counts),
        )

    def _picker(self, cards: tuple[Card, ...], luck: int) -> Pick:
        return self._tactics.picker(without(self._hand, cards), self._counts)
