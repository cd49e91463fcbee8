"""A moment in a short first hand, holding everything that a rule could ask about it."""

from typing import NamedTuple

from mao.core.cards import Card
from mao.core.moves import Verb

# Nobody at the real table is likely to be called these.
NAMES = ("North", "East", "South", "West")
DEALER = 0
SENT_BACK, UNCALLED = "sent back", "uncalled"


class Step(NamedTuple):
    """A move. The cards of a draw are those that came, and the dealer's `look` turns the opening card."""

    seat: int
    verb: Verb
    cards: tuple[Card, ...] = ()
    # What the player chose to say, as against what they had to; and what they named.
    words: str = ""
    named: tuple[str, ...] = ()
    # What became of an earlier step that was a bad card.
    fate: str = ""

    @property
    def laid(self) -> bool:
        return self.verb is Verb.PLAY and self.fate != SENT_BACK


class Situation(NamedTuple):
    """Play runs clockwise from the dealer's left, and no earlier step has upset the turns or the hands."""

    opening: Card
    earlier: tuple[Step, ...]
    move: Step
    # These are as they stand before the move.
    turn: int
    hand: tuple[Card, ...]
    counts: tuple[int, ...]
    stock: int
    # Whether the move would stand without the rule.
    usual: bool = True
    # What some other rule has left the player facing: cards to take, a skip, or phrases to say.
    debt: int = 0
    facing_skip: bool = False
    owes: tuple[str, ...] = ()
    # What any roll of a die comes up, where that is settled.
    roll: int = 0

    @property
    def pile(self) -> tuple[Card, ...]:
        """Before the move, with the last on top."""
        played = (card for step in self.earlier if step.laid for card in step.cards)
        return (self.opening, *played)

    @property
    def hand_size(self) -> int:
        """The cards that a play leaves, as the language counts them."""
        return len(self.hand) - (len(self.move.cards) if self.move.verb is Verb.PLAY else 0)
