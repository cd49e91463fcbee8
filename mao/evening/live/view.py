"""All that a front end draws."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, NamedTuple

from mao.core.cards import Card
from mao.core.events import Event
from mao.core.moves import Verb
from mao.evening.live.questions import Question
from mao.match.view import View


class Presence(Enum):
    """Where someone who plays on a phone is."""

    HERE = "here"
    # The clock stops for them, whoever's turn it is.
    AWAY = "away"
    # They are away, but the table plays on.
    EXCUSED = "excused"


@dataclass(frozen=True, eq=False)
class LogSoFar(Sequence[Event]):
    """The first `length` events of a log. A log only grows, so this stays as it is with nothing copied."""

    log: list[Event]
    length: int

    def __len__(self) -> int:
        return self.length

    def __getitem__(self, place: Any) -> Any:
        places = range(self.length)[place]
        return [self.log[each] for each in places] if isinstance(place, slice) else self.log[places]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, LogSoFar) or self.length != other.length:
            return False
        return self.log is other.log or self[:] == other[:]


class LiveView(NamedTuple):
    """A snapshot of the hand in play as one seat or an onlooker may know it, with all that a front end draws."""

    table: View
    title: str
    # To be sent back with the next move.
    seen: int
    # The seats in this hand that aren't bots.
    people: tuple[int, ...]
    on_phones: Mapping[int, Presence]
    # By seat: five columns of ASCII for a named bot, and otherwise nothing.
    faces: tuple[str, ...]
    seconds_left: int | None
    # The clock is standing still, as it does for a moment for someone who has started on a move.
    clock_is_held: bool

    # Every seat's cards where hands lie face up, and otherwise nothing.
    hands: tuple[tuple[Card, ...], ...]
    # The cards that have come to this seat with its last move, or since.
    fresh: tuple[Card, ...]
    # What has been said and called for in this match. It is the same for every seat.
    heard: tuple[str, ...]

    # The added rules that have not been repealed.
    added_rules: int
    # The plays that have stood in this hand, how long it has taken, and the hands that each seat has won.
    plays: int
    seconds_played: int
    wins: tuple[int, ...]

    # The people that everyone knows the table is waiting for. In a secret game that is never for their turn.
    awaited: tuple[int, ...]
    # Why the bots are holding still: somebody may play out of turn, or may want to call the last move.
    open_to_interruption: bool
    open_to_calls: bool
    # Or they are slow to think, which says nothing of whose turn it is.
    thinking: bool

    # The moves on offer beside this seat's cards, and what it is being asked.
    buttons: tuple[Verb, ...]
    question: Question | None
    may_accuse: bool
    # These are only shown in an open game. `mau` is what the Mau key says.
    may_group: bool
    may_jump_in: bool
    mau: str

    # How to end a Point of Order that nobody is ending; and why the match is not being saved.
    way_out: str
    trouble: str | None
    aloud: bool

    @property
    def at_the_keyboard(self) -> tuple[int, ...]:
        """The seats of the people who are not on phones."""
        return tuple(seat for seat in self.people if seat not in self.on_phones)

    @property
    def away(self) -> tuple[int, ...]:
        """The seats that the clock has stopped for."""
        return tuple(seat for seat, where in self.on_phones.items() if where is Presence.AWAY)
