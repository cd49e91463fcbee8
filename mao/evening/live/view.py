"""All that a front end draws."""

from typing import NamedTuple

from mao.core.moves import Verb
from mao.evening.live.questions import Question
from mao.match.view import View


class LiveView(NamedTuple):
    table: View
    title: str
    # To be sent back with the next move.
    seen: int
    # The seats in this hand that aren't bots.
    people: tuple[int, ...]
    seconds_left: int | None

    # The people that everyone knows the table is waiting for. In a secret game that is never for their turn.
    awaited: tuple[int, ...]
    # Why the bots are holding still: somebody may play out of turn, or may want to call the last move.
    open_to_interruption: bool
    open_to_calls: bool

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
