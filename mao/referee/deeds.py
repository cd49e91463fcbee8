"""The effects that move cards and seats about."""

from collections.abc import Callable
from random import Random

from mao.cards import Card, shown
from mao.events import NewTop
from mao.referee.effects import EXTRA_TURN, RACE, Deed
from mao.referee.legality import face_of
from mao.referee.moment import Moment
from mao.referee.round import Round
from mao.referee.stock import next_card
from mao.table import DEAL, STOCK, Laid, Race


def do_all(round_: Round, deeds: list[Deed], *, last_card: bool) -> None:
    """A last card swaps and passes nothing."""
    table = round_.table
    whole_hands: dict[int, int] = {}
    for deed in deeds:
        if deed.words in _DEEDS:
            _DEEDS[deed.words](round_, deed)
        elif last_card:
            continue
        elif deed.words == "swaps hands with" and deed.other not in (None, deed.seat):
            assert deed.other is not None
            _hand_over(round_, {deed.seat: deed.other, deed.other: deed.seat})
            round_.recount(f"{table.names[deed.seat]} and {table.names[deed.other]} swap hands.")
        elif deed.words.startswith("passes their hand"):
            whole_hands[deed.seat] = _receiver(round_, deed)
        elif deed.words == "trades a card with the stock" and table.hands[deed.seat]:
            table.gifts[deed.seat] = deed.seat
        elif (receiver := _receiver(round_, deed)) != deed.seat and table.hands[deed.seat]:
            table.gifts[deed.seat] = receiver
    if whole_hands:
        _pass_hands(round_, whole_hands)
    if table.gifts:
        _ask_for_gifts(round_)


def turn_up(round_: Round, card: Card, seat: int) -> None:
    """Put a card on the pile that nobody played."""
    table = round_.table
    face = face_of(round_.rules, Moment(table, seat, card, table.laid, table.suit))
    table.pile.append(card)
    table.laid.append(Laid(face, table.suit))
    table.suit = face.suit


def give(round_: Round, seat: int, card: Card) -> None:
    """Once everyone has chosen, the cards all move at once."""
    table = round_.table
    table.given[seat] = card
    if any(giver not in table.given for giver in table.gifts):
        return
    # A rule may have moved a chosen card in the meantime.
    moving = [(giver, card) for giver, card in table.given.items() if card in table.hands[giver]]
    for giver, card in moving:
        table.hands[giver].remove(card)
    for giver, card in moving:
        receiver = table.gifts[giver]
        if receiver == giver and (new := next_card(round_, giver)):
            table.hands[giver].append(new)
            round_.happened("picked up", giver, new)
            receiver = STOCK
        (table.stock if receiver == STOCK else table.hands[receiver]).insert(0, card)
    for seat in table.ring:
        if sum(table.gifts[giver] == seat for giver, _ in moving) != (seat in table.given):
            round_.happened("a hand changes size", seat)
    table.gifts, table.given = {}, {}
    round_.recount("The cards are handed over.")


def give_for_the_slow(round_: Round) -> None:
    table = round_.table
    chance = Random(f"gifts {table.seed} {table.number} {table.moves}")
    for seat in [giver for giver in table.gifts if giver not in table.given]:
        give(round_, seat, chance.choice(table.hands[seat]))


def _receiver(round_: Round, deed: Deed) -> int:
    if deed.other is not None:
        return deed.other
    if deed.words == "discards a card":
        return STOCK
    table = round_.table
    side = 1 if deed.words.endswith("left") else -1 if deed.words.endswith("right") else table.direction
    return table.seat_from(deed.seat, side)


def _ask_for_gifts(round_: Round) -> None:
    table = round_.table
    # Nobody goes out by giving their last card away.
    while broke := [
        seat for seat in table.gifts if len(table.hands[seat]) + (seat in table.gifts.values()) < 2
    ]:
        del table.gifts[broke[0]]
        table.given.pop(broke[0], None)
    if table.gifts:
        who = (
            "Everyone"
            if len(table.gifts) == len(table.ring)
            else ", ".join(table.names[s] for s in table.gifts)
        )
        round_.remark(f"{who}: choose a card to hand over, with 'give' and the card.")
        names = {STOCK: "the stock"} | dict(enumerate(table.names))
        ways = (
            f"{names[giver]} to {names[STOCK if to == giver else to]}" for giver, to in table.gifts.items()
        )
        round_.explain(f"{', '.join(ways)}.")


def _pass_hands(round_: Round, receivers: dict[int, int]) -> None:
    """Unless hands go all the way round, each giver takes the hand that theirs replaces."""
    if len(receivers) == len(round_.table.ring):
        _hand_over(round_, receivers)
    else:
        for giver, receiver in receivers.items():
            _hand_over(round_, {giver: receiver, receiver: giver})
    round_.recount("Hands are passed on.")


def _hand_over(round_: Round, receivers: dict[int, int]) -> None:
    table = round_.table
    before = table.hands.copy()
    if len(set(receivers.values())) < len(receivers) or not all(before[seat] for seat in receivers):
        return
    for giver, receiver in receivers.items():
        table.hands[receiver] = before[giver]
        if len(before[giver]) != len(before[receiver]):
            round_.happened("a hand changes size", receiver)


def _start_race(round_: Round, deed: Deed) -> None:
    round_.table.race = Race(deed.seat)


def _double(round_: Round, deed: Deed) -> None:
    round_.table.doubled_by = deed.seat


def _miss_a_turn(round_: Round, deed: Deed) -> None:
    to_miss = round_.table.turns_to_miss
    to_miss[deed.seat] = to_miss.get(deed.seat, 0) + 1


def _take_an_extra_turn(round_: Round, deed: Deed) -> None:
    if deed.seat not in round_.table.extra_turns:
        round_.table.extra_turns.append(deed.seat)


def _stay_in(round_: Round, deed: Deed) -> None:
    table = round_.table
    table.finishers = [seat for seat in table.finishers if seat != deed.seat]


def _show(round_: Round, deed: Deed) -> None:
    table = round_.table
    round_.remark(f"{table.names[deed.seat]} shows {shown(sorted(table.hands[deed.seat])) or 'no cards'}.")


def _take_the_card(round_: Round, deed: Deed) -> None:
    table = round_.table
    if len(table.pile) > 1:
        card = table.pile.pop()
        table.suit = table.laid.pop().over_suit
        table.hands[deed.seat].append(card)
        round_.recount(f"{table.names[deed.seat]} picks up the {card}.")
        round_.events.append(NewTop(table.pile[-1]))
        round_.happened("a hand changes size", deed.seat)


def _turn_up_a_card(round_: Round, deed: Deed) -> None:
    if round_.table.stage is not DEAL and (card := next_card(round_, deed.seat)):
        turn_up(round_, card, deed.seat)
        round_.events.append(NewTop(card))
        round_.happened("turned up", deed.seat)


def _swap_seats(round_: Round, deed: Deed) -> None:
    """Only in the order of play. Nobody gets up."""
    assert deed.other is not None
    ring = round_.table.ring
    one, other = ring.index(deed.seat), ring.index(deed.other)
    ring[one], ring[other] = ring[other], ring[one]


_DEEDS: dict[str, Callable[[Round, Deed], None]] = {
    RACE: _start_race,
    "the hand counts double": _double,
    "misses a turn": _miss_a_turn,
    EXTRA_TURN: _take_an_extra_turn,
    "stays in the game": _stay_in,
    "shows their hand": _show,
    "takes the card": _take_the_card,
    "turn up a card": _turn_up_a_card,
    "swaps seats with": _swap_seats,
}
