"""Defines a scenario as plain data: a fresh pile, and moves made with whatever cards are wanted."""

from typing import NamedTuple

from mao.core.cards import Card
from mao.core.moves import LEFT, Verb

# In alphabetical order, so that a skip or a reversal is plain to see.
SEAT_NAMES = ("Ada", "Ben", "Cal", "Dot", "Eve", "Fay", "Gus", "Hal")
USUAL_SEATS = 4
USUAL_HAND = 5
USUAL_STOCK = 30


class NewPile(NamedTuple):
    """A step that starts a new hand on this card. The last seat deals, so the first seat plays first."""

    card: Card
    seats: int = USUAL_SEATS
    direction: int = LEFT
    # Settles every roll of a die.
    seed: int = 0
    # Whether what rules remember for the match is kept from the last pile.
    same_match: bool = False

    @property
    def top_card(self) -> Card:
        """The card that the pile starts with."""
        return self.card

    def with_top_card(self, card: Card) -> "NewPile":
        """Return the same pile, started with another card."""
        return self._replace(card=card)


class Step(NamedTuple):
    """One move of a scenario, with whatever is out of the ordinary at the table as it is made."""

    verb: Verb
    cards: tuple[Card, ...] = ()
    words: str = ""
    # Who makes it, in seats after the player on turn.
    seats_on: int = 0
    # The top card of the stock.
    coming: Card | None = None
    # How many cards the player holds beside those played, and any of them that matter.
    left: int = USUAL_HAND
    holding: tuple[Card, ...] = ()
    # How many the others hold, clockwise from the player.
    others: tuple[int, ...] = ()
    # Which cards they hold, if that matters. They hold no others.
    others_holding: tuple[tuple[Card, ...], ...] = ()
    stock: int = USUAL_STOCK
    # What some other rule has left the player on turn facing.
    debt: int = 0
    facing_skip: bool = False

    @property
    def top_card(self) -> Card | None:
        """The last card that is played, if any is."""
        return self.cards[-1] if self.cards else None

    def with_top_card(self, card: Card) -> "Step":
        """Return the same play, ending in another card."""
        return self._replace(cards=(*self.cards[:-1], card))


# It starts with a new pile.
Scenario = tuple[NewPile | Step, ...]
