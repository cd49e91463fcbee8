"""Moves cards from the stock. Cards that can't be dealt are forgiven."""

from random import Random

from mao.core.cards import Card
from mao.core.events import Received
from mao.core.table import Table
from mao.referee.judging import Judging
from rules_dsl.words import Occasion


def shuffled(cards: list[Card], seed: int, hand: int) -> list[Card]:
    """Return the cards in the order in which a seed deals them for a hand."""
    cards = cards.copy()
    Random(f"deck {seed} {hand} 0").shuffle(cards)
    return cards


def can_draw(table: Table) -> bool:
    return bool(table.stock) or len(table.pile) > 1


def next_card(judging: Judging, seat: int) -> Card | None:
    table = judging.table
    if not table.stock:
        table.may_repeat = True
        if len(table.pile) < 2:
            return None
        table.shuffles += 1
        table.stock = table.pile[:-1]
        table.generator("deck", table.shuffles).shuffle(table.stock)
        del table.pile[:-1]
        judging.remark("The pile is shuffled into a new stock.")
        judging.happened(Occasion.RESHUFFLED, seat)
    return table.stock.pop()


def take(judging: Judging, seat: int, count: int) -> list[Card]:
    cards: list[Card] = []
    while len(cards) < count and (card := next_card(judging, seat)):
        cards.append(card)
    if cards:
        judging.table.hands[seat] += cards
        judging.happened(Occasion.HAND_CHANGES_SIZE, seat)
        for card in cards:
            judging.happened(Occasion.PICKED_UP, seat, card)
    return cards


def deal_to(judging: Judging, seat: int, count: int) -> None:
    """Deal and announce cards that the player didn't ask for, and that are no penalty."""
    if cards := take(judging, seat, count):
        judging.events.append(Received(seat, len(cards)))
