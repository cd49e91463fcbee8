"""What the table sees and hears. Every event is public, so none may hold a secret."""

from enum import Enum
from typing import NamedTuple

from mao.core.calls import Call
from mao.core.cards import Card


class Dealt(NamedTuple):
    """A hand was dealt: `each` cards to each of `seats`."""

    number: int
    dealer: int
    seats: tuple[int, ...]
    each: int


class Began(NamedTuple):
    """The opening card was turned, and play started in `direction`."""

    card: Card
    direction: int


class Played(NamedTuple):
    """A player played cards. `stood` is false if the referee sent them back."""

    seat: int
    cards: tuple[Card, ...]
    words: str
    stood: bool = True


class Drew(NamedTuple):
    """A player drew so many cards. `stood` is false if the draw wasn't allowed."""

    seat: int
    cards: int
    words: str
    stood: bool = True


class Passed(NamedTuple):
    """A player passed. `stood` is false if the pass wasn't allowed."""

    seat: int
    words: str
    stood: bool = True


class Said(NamedTuple):
    """A player spoke without making a move."""

    seat: int
    words: str


class Looked(NamedTuple):
    """A player looked at their cards."""

    seat: int


class Gave(NamedTuple):
    """A player has chosen the card that they will hand over."""

    seat: int
    words: str


class Accused(NamedTuple):
    """A player accused another of an offence."""

    seat: int
    accused: int
    words: str


class TimeRanOut(NamedTuple):
    """The turn's clock ran out."""


class Spared(Enum):
    """Why a penalty came with no card."""

    HAND_LIMIT = "the hand is at its limit"
    NO_CARDS = "no card is left to give"
    WARNING = "only a warning"


class Penalised(NamedTuple):
    """A player was given so many penalty cards for an offence."""

    seat: int
    cards: int
    offence: Call
    # The added rule's number, in a game whose calls carry it.
    rule: int = 0
    spared: Spared | None = None

    @property
    def call(self) -> str:
        """The offence as the referee announces it."""
        return str(self.offence)


class Hinted(NamedTuple):
    """The referee gives away a phrase that its calls don't quote."""

    seat: int
    phrase: str
    gesture: bool


class Received(NamedTuple):
    """A player was dealt cards by a rule or for a debt, and not as a penalty."""

    seat: int
    cards: int


class NewTop(NamedTuple):
    """The pile has another top card, though nobody played it."""

    card: Card


class Remark(NamedTuple):
    """The referee speaks, or tells what everybody has just seen."""

    text: str
    # Where cards have changed hands, how many each seat now holds.
    counts: tuple[int, ...] = ()


class HandOver(NamedTuple):
    """The hand ended, with or without a winner."""

    winner: int | None


class CardsDown(NamedTuple):
    """A Point of Order starts."""


class CardsUp(NamedTuple):
    """A Point of Order ends."""


class TakenBack(NamedTuple):
    """The table has agreed to undo the last move."""


class Forgiven(NamedTuple):
    """The table has agreed to take back a penalty."""

    seat: int


# A move that takes a turn, or would have if it had stood.
TurnMove = Played | Drew | Passed
# What somebody did, as against what came of it.
Acted = TurnMove | Said | Looked | Gave | Accused | TimeRanOut
Event = (
    Acted
    | Dealt
    | Began
    | Penalised
    | Hinted
    | Received
    | NewTop
    | Remark
    | CardsDown
    | CardsUp
    | TakenBack
    | Forgiven
    | HandOver
)
