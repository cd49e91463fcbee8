"""How each of the language's facts is looked up."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from mao.cards import Card
from mao.referee.moment import Moment, there
from mao.table import AGAIN, DREW, FACING_SKIP, PLAYING_ON, Duty
from rules_dsl.words import Type

Lookup = Callable[[Moment], Any]


def run_of(moment: Moment, belongs: Callable[[Card], bool]) -> int:
    """Plays in a row of such cards, this one included."""
    if not belongs(there(moment.card)):
        return 0
    return 1 + run_below(moment, belongs)


def run_below(moment: Moment, belongs: Callable[[Card], bool]) -> int:
    count = 0
    for laid in reversed(moment.below):
        if laid.seat is None or not belongs(laid.face):
            break
        count += 1
    return count


def _run_alike(attribute: str) -> Lookup:
    of = attrgetter(attribute)
    return lambda m: run_of(m, lambda card: bool(of(card) == of(m.card)))


def _printed(moment: Moment) -> Card:
    return moment.group[moment.place] if moment.group else there(moment.card)


def _owed(moment: Moment) -> list[Duty]:
    duties = [each for each in moment.effects if isinstance(each, Duty)]
    return [duty for duty in duties if duty.seat == moment.seat and not (duty.optional or duty.gesture)]


def _is_new_penalty(moment: Moment) -> bool:
    """Unless an older twin of it is held too."""
    card, table = _printed(moment), moment.table
    return table.hands[moment.seat].count(card) <= table.new_penalties.count((moment.seat, card))


# These depend only on the card, the card under it and the suit in force, so their answers can be kept.
FIXED: dict[str, Lookup] = {
    "card": lambda m: there(m.card),
    "rank": lambda m: there(m.card).value,
    "value": lambda m: there(m.card).value,
    "suit": lambda m: there(m.card).suit,
    "colour": lambda m: there(m.card).colour,
    "previous card": lambda m: m.back(1).face,
    "previous rank": lambda m: m.back(1).face.value,
    "previous value": lambda m: m.back(1).face.value,
    "previous suit": lambda m: m.suit,
    "previous colour": lambda m: m.back(1).face.colour,
    "clockwise": lambda m: "clockwise",
    "anticlockwise": lambda m: "anticlockwise",
    "true": lambda m: True,
    "false": lambda m: False,
    "nothing": lambda m: None,
}

FACTS: dict[str, Lookup] = FIXED | {
    "printed card": _printed,
    "first card": lambda m: m.group[0] if m.group else there(m.card),
    "the opening card": lambda m: m.below[0].face if m.below else there(m.card),
    "suit streak": _run_alike("suit"),
    "rank streak": _run_alike("value"),
    "colour streak": _run_alike("colour"),
    "hand size": lambda m: len(m.table.hands[m.seat]) - len(m.group),
    "highest value in hand": lambda m: max((card.value for card in m.hand()), default=0),
    "lowest value in hand": lambda m: min((card.value for card in m.hand()), default=0),
    "group size": lambda m: len(m.group),
    "stock size": lambda m: len(m.table.stock),
    "players": lambda m: len(m.table.ring),
    # Whoever jumps in takes over the turn, and its debt.
    "debt": lambda m: m.table.debts.get(m.table.turn if m.group else m.seat, 0),
    "turns": lambda m: m.table.turns,
    "moves since the last play": lambda m: m.table.idle_moves,
    "phrases owed": lambda m: len(_owed(m)),
    "word count": lambda m: len(m.speech.said.words),
    "direction": lambda m: "clockwise" if m.table.direction > 0 else "anticlockwise",
    "the named card": lambda m: m.named(Type.CARD),
    "the named rank": lambda m: m.named(Type.RANK),
    "the named suit": lambda m: m.named(Type.SUIT),
    "the named colour": lambda m: m.named(Type.COLOUR),
    "the named number": lambda m: m.named(Type.NUMBER),
    "the player is playing on": lambda m: m.table.stage is PLAYING_ON,
    "the turn is under way": lambda m: m.table.stage in (AGAIN, DREW, PLAYING_ON),
    "the player faces a skip": lambda m: m.table.stage is FACING_SKIP,
    "the card was just drawn": lambda m: m.table.last_drawer == m.seat and _printed(m) in m.table.drawn,
    "the card is a new penalty": _is_new_penalty,
    "there is a point of order": lambda m: m.table.point_of_order is not None,
    "older rules name the card": lambda m: any(
        phrase.text == there(m.card).name for duty in _owed(m) for phrase in duty.phrases
    ),
    "the player": lambda m: m.seat,
    "the next player": Moment.next_player,
    "the previous player": lambda m: m.seat_on(-1),
    "the named player": lambda m: m.named(Type.PLAYER),
    "the dealer": lambda m: m.table.dealer,
    "the player on turn": lambda m: m.table.turn,
    "the player on the left": lambda m: m.table.seat_from(m.seat, 1),
    "the player on the right": lambda m: m.table.seat_from(m.seat, -1),
    "the player opposite": lambda m: m.table.seat_from(m.seat, len(m.table.ring) // 2),
    "whoever has the most cards": lambda m: max(m.everyone(), key=m.hand_size),
    "whoever has the fewest cards": lambda m: min(m.everyone(), key=m.hand_size),
    "everyone": Moment.everyone,
    "everyone else": lambda m: m.everyone()[1:],
}
