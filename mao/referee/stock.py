"""Moves cards from the stock. Cards that can't be dealt are forgiven."""

from random import Random

from mao.cards import Card
from mao.events import Received
from mao.referee.round import Round
from mao.table import Table


def shuffled(cards: list[Card], seed: int, hand: int, shuffles: int = 0) -> list[Card]:
    """Each shuffle has a generator of its own, so a copied or saved table needs to keep none."""
    cards = cards.copy()
    Random(f"deck {seed} {hand} {shuffles}").shuffle(cards)
    return cards


def can_draw(table: Table) -> bool:
    return bool(table.stock) or len(table.pile) > 1


def next_card(round_: Round, seat: int) -> Card | None:
    table = round_.table
    if not table.stock:
        table.stock_ran_out = True
        if len(table.pile) < 2:
            return None
        table.shuffles += 1
        table.stock = shuffled(table.pile[:-1], table.seed, table.number, table.shuffles)
        del table.pile[:-1]
        round_.remark("The pile is shuffled into a new stock.")
        round_.happened("the stock is reshuffled", seat)
    return table.stock.pop()


def take(round_: Round, seat: int, count: int) -> list[Card]:
    cards: list[Card] = []
    while len(cards) < count and (card := next_card(round_, seat)):
        cards.append(card)
    if cards:
        round_.table.hands[seat] += cards
        round_.happened("a hand changes size", seat)
        for card in cards:
            round_.happened("picked up", seat, card)
    return cards


def deal_to(round_: Round, seat: int, count: int) -> None:
    """Cards that the player didn't ask for, and that are no penalty."""
    if cards := take(round_, seat, count):
        round_.events.append(Received(seat, len(cards)))
