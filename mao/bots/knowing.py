"""Bots that know every rule. They take the referee's advice, and look at no cards but their own."""

from collections.abc import Sequence
from typing import Any

from mao.bots.luck import Luck
from mao.bots.tactics import Tactics, without
from mao.core.cards import Card
from mao.core.moves import GIVE, SAY, Move
from mao.referee import Referee
from mao.referee.advice import Advice, Pick
from mao.referee.legality import playable
from rules_dsl.words import Type


class RandomBot:
    """A bot for one hand that plays any legal card, and draws only when it has none."""

    def __init__(self, referee: Referee, seat: int, luck: Luck, *, calls_at_once: bool) -> None:
        self.seat = seat
        self.advice = Advice(referee, seat)
        self._judging, self._luck = referee.judging, luck
        # Whether it names a suit in the line that starts the race, where nobody else has a chance.
        self._calls_at_once = calls_at_once
        self._may_group = bool(referee.rules.grouping)

    def take_turn(self) -> Move:
        """Return a play if there is one, or else a draw or a pass."""
        advice = self.advice
        return self.play() or (advice.draw() if advice.may_draw() else advice.pass_())

    def play(self) -> Move | None:
        """Return a play that would stand now, in turn or out of it, or None."""
        fitting = playable(self._judging, self.seat)
        if not fitting:
            return None
        plays: list[tuple[Card, ...]] = [(card,) for card in fitting]
        if self._may_group:
            plays += self.advice.groups()
        if not (plays := self._willing(plays)):
            return None
        cards = self._choose(plays) if len(plays) > 1 else plays[0]
        return self.advice.play(cards, self._picker(cards), self._calls_at_once)

    def name_a_suit(self) -> Move:
        """Return the remark that calls a suit."""
        return Move(SAY, words=self.advice.suit_words(self._picker(())))

    def give(self) -> Move:
        """Choose the card to hand over, when a rule demands one."""
        return Move(GIVE, (self._hand[self._luck.of(self.seat) % len(self._hand)],))

    @property
    def _hand(self) -> list[Card]:
        return self._judging.table.hands[self.seat]

    def _willing(self, plays: list[tuple[Card, ...]]) -> list[tuple[Card, ...]]:
        return plays

    def _choose(self, plays: list[tuple[Card, ...]]) -> tuple[Card, ...]:
        return plays[self._luck.of(self.seat) % len(plays)]

    def _picker(self, cards: tuple[Card, ...]) -> Pick:
        return self._pick

    def _pick(self, _: Type, options: Sequence[Any]) -> Any:
        return options[(self._luck.of(self.seat) >> 16) % len(options)]


class Master(RandomBot):
    """A bot that knows every rule, and chooses the best of its legal plays."""

    def __init__(
        self, referee: Referee, seat: int, luck: Luck, tactics: Tactics, *, calls_at_once: bool
    ) -> None:
        super().__init__(referee, seat, luck, calls_at_once=calls_at_once)
        self._tactics = tactics

    def give(self) -> Move:
        return Move(GIVE, (self._tactics.spare(self._hand),))

    @property
    def _counts(self) -> list[int]:
        return [len(hand) for hand in self._judging.table.hands]

    def _willing(self, plays: list[tuple[Card, ...]]) -> list[tuple[Card, ...]]:
        return self._tactics.willing(self.advice, self._judging.table, plays, self._counts)

    def _choose(self, plays: list[tuple[Card, ...]]) -> tuple[Card, ...]:
        # Luck settles ties, or a table of masters could go round in circles.
        start, counts = self._luck.of(self.seat) % len(plays), self._counts
        return max(
            dict.fromkeys(plays[start:] + plays[:start]),
            key=lambda cards: self._tactics.merit(self.advice, cards, self._hand, counts),
        )

    def _picker(self, cards: tuple[Card, ...]) -> Pick:
        return lambda *asked: self._tactics.pick(without(self._hand, cards), self._counts, *asked)
