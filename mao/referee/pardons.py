"""Takes back a penalty, when the table agrees."""

from mao.core.events import Forgiven
from mao.core.table import OVER, Penalty, Table
from mao.core.text import counted
from mao.errors import Refused
from mao.referee.judging import Judging


def forgivable(table: Table) -> Penalty:
    """Return the last penalty that cost a card. Raises `Refused`, for reasons that the whole table can see."""
    if table.stage is OVER:
        raise Refused("This hand is over.")
    penalty = next((each for each in reversed(table.penalties) if each.cards), None)
    if penalty is None:
        raise Refused("There is no penalty in this hand to take back.")
    if table.gifts:
        raise Refused("Wait until the cards have been handed over.")
    if len(table.hands[penalty.seat]) <= len(penalty.cards):
        raise Refused(f"It is too late: that would leave {table.names[penalty.seat]} with no cards.")
    return penalty


def forgive(judging: Judging) -> None:
    table, penalty = judging.table, forgivable(judging.table)
    seat, hand = penalty.seat, table.hands[penalty.seat]
    place = max(place for place, each in enumerate(table.penalties) if each == penalty)
    table.penalties[place] = penalty._replace(cards=())
    for card in penalty.cards:
        # To refuse because the card has gone would tell the table which it was, so the newest goes in its place.
        given_back = hand.pop(hand.index(card) if card in hand else -1)
        # Under the stock, or the player would know the next draw.
        table.stock.insert(0, given_back)
    table.new_penalties = [
        (holder, card) for holder, card in table.new_penalties if card in table.hands[holder]
    ]
    if table.last_drawer == seat:
        table.drawn = tuple(card for card in table.drawn if card in hand)
    if (seat, len(penalty.cards)) in table.given_since:
        table.given_since.remove((seat, len(penalty.cards)))
    if penalty.rule and table.caught.get((penalty.rule, seat)):
        table.caught[penalty.rule, seat] -= 1
    table.stuck = 0
    judging.events.append(Forgiven(seat))
    judging.recount(f"{table.names[seat]} gives back {counted(len(penalty.cards), 'card')}.")
