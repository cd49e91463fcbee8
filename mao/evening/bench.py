"""One player's experiments on one added rule: what the puzzle table needs of the match, and what it leaves there."""

from mao.evening.host import Host
from mao.saves.records import Experiments

CARDS_FOR_A_POINT = 8
PRICE = f"1 insight shows a rule at work and buys {CARDS_FOR_A_POINT} cards to try on it."


def price(cards: int) -> int:
    """Return the insight that it costs to see a rule at work and to try so many cards on it."""
    return max(-(-cards // CARDS_FOR_A_POINT), 1)


class Bench:
    """A seat's place at the puzzle table, for one added rule as it was last played."""

    def __init__(self, host: Host, seat: int, number: int) -> None:
        self.host, self.seat, self.number = host, seat, number
        self.rule = host.added.played_wordings(number)[0]

    @property
    def kept(self) -> Experiments | None:
        """What has been tried so far. A rule that has been mended starts afresh."""
        mine = self.seat, self.number, self.rule
        return next(
            (it for it in self.host.ledger.experiments if (it.seat, it.number, it.rule) == mine), None
        )

    def keep(self, cards: int, state: str, lines: list[str], heard: list[str]) -> None:
        """Save the experiments with the match, which charges for them."""
        ledger, before = self.host.ledger, self.kept
        ledger.experiments = [each for each in ledger.experiments if each is not before]
        ledger.experiments.append(Experiments(self.seat, self.number, self.rule, cards, state, lines, heard))
        self.host.keep()
